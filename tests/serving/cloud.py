"""A stand-in for Streamlit Community Cloud, as Streamlit's docs and source describe it."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from tests.serving.proxy import nginx
from tests.serving.server import Server, free_port

SCRIPT = Path(__file__).parents[2] / "streamlit_app.py"
# The service overrides these, whatever the app's config.toml says.
FORCED = {
    "STREAMLIT_RUNNER_FAST_RERUNS": "true",
    "STREAMLIT_SERVER_ENABLE_XSRF_PROTECTION": "true",
    "STREAMLIT_CLIENT_SHOW_ERROR_DETAILS": "false",
}
# Shows the app in a frame, and keeps its own address in step with what the app tells it.
SHELL = """<!doctype html><meta name=viewport content="width=device-width"><body style="margin:0">
<iframe title=app style="border:0;width:100vw;height:100vh;display:block" sandbox="allow-forms
allow-modals allow-popups allow-same-origin allow-scripts allow-downloads"></iframe><script>
document.querySelector("iframe").src = "/~/+" + location.pathname + location.search + location.hash;
onmessage = ({ data: { type, currentPageName, queryParams, hash } }) => {
  const url = new URL(location);
  if (type === "SET_CURRENT_PAGE_NAME") url.pathname = currentPageName;
  if (type === "SET_QUERY_PARAM") url.search = queryParams;
  if (type === "UPDATE_HASH") url.hash = hash;
  history.replaceState(null, "", url);
};</script>"""
SITE = """server {{
  listen 127.0.0.1:{port};
  listen 127.0.0.2:{port};
  location / {{ root {folder}; default_type text/html; try_files /shell.html =404; }}
  location /~/+/ {{
    proxy_pass {app}/;
    proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection upgrade;
    proxy_set_header Host $http_host;
    proxy_set_header X-Forwarded-For $remote_addr;
    proxy_set_header Cookie "";
  }}
}}"""


class Cloud:
    """`secrets` is the text of the app's secrets."""

    def __init__(self, folder, secrets=""):
        self._disk = folder / "disk"
        (folder / ".streamlit").mkdir()
        (folder / ".streamlit" / "secrets.toml").write_text(secrets)
        (folder / "shell.html").write_text(SHELL)
        env = FORCED | {"CARD_TRAINER_DATA": "", "XDG_DATA_HOME": str(self._disk)}
        self.app = Server.by_streamlit(folder, SCRIPT, env, cwd=folder)
        port = free_port()
        self.url = f"http://127.0.0.2:{port}"  # which the app takes for a public address
        self._proxy = nginx(folder, SITE.format(port=port, folder=folder, app=self.app.url), port)

    def reboot(self):
        """With a new disk."""
        self.app.stop()
        shutil.rmtree(self._disk, ignore_errors=True)
        self.app.start()

    @contextmanager
    def running(self):
        with self.app, self._proxy:
            yield self
        assert "Traceback" not in self.app.log.read_text()
