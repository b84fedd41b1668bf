"""A real nginx with HTTPS, set up with the very lines that the hosting page gives."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.programs import do_without
from tests.serving.server import free_port
from tests.stores import eventually

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
CERTIFICATE = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout cards.key -out cards.pem"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def proxy(folder, one, other):
    """Gives its address."""
    if not shutil.which("openssl"):
        do_without("HOSTING IS NOT TESTED: it needs openssl on PATH")
    subprocess.run(["openssl", *CERTIFICATE.split()], cwd=folder, check=True, capture_output=True)
    port = free_port()
    [site] = re.findall("```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.DOTALL)
    ours = {":8501": f":{one.port}", ":8502": f":{other.port}", "443": f"127.0.0.1:{port}"}
    ours["/etc/ssl"] = ours["/var/log/nginx"] = str(folder)
    site = re.sub("|".join(ours), lambda found: ours[found[0]], site)
    with nginx(folder, site, port):
        yield f"https://127.0.0.1:{port}"


@contextmanager
def nginx(folder, site, port):
    if not shutil.which("nginx"):
        do_without("HOSTING IS NOT TESTED: it needs nginx on PATH")
    paths = "".join(f"{name}_temp_path {folder}/{name};" for name in TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ access_log off; {paths}\n{site}}}"
    )
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            eventually(lambda: _answers(port))
            yield
        finally:
            process.terminate()
