"""A real server in a process of its own, for tests and benchmarks."""

import os
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

TRAINER = (sys.executable, "-m", "trainer")
ASSETS = "/_stcore/bidi-components/card-trainer.page"
fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`card-trainer`, keeping its data in `folder`. `how` goes to `Popen`."""

    def __init__(self, folder, *options, command=TRAINER, env=None, **how):
        self.folder, self.port, self._how = Path(folder), free_port(), how
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.folder / f"server-{self.port}.log"
        self._command = [*command, "--no-browser", "--port", str(self.port), *options]
        self._env = os.environ | {"CARD_TRAINER_DATA": str(self.folder)} | (env or {})

    @classmethod
    def by_streamlit(cls, folder, script, env, **how):
        """`streamlit run` with no flags."""
        server = cls(folder, env=env, **how)
        server._command = [sys.executable, "-m", "streamlit", "run", script]
        server._env["STREAMLIT_SERVER_PORT"] = str(server.port)
        server.url += f"/{env.get('STREAMLIT_SERVER_BASE_URL_PATH', '')}".rstrip("/")
        return server

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, env=self._env, stdout=log, stderr=log, **self._how
            )
        for _ in range(6000):
            assert self.process.poll() is None, self.log.read_text()
            try:
                fetch(f"{self.url}/_stcore/health", timeout=5).close()
            except OSError:
                time.sleep(0.01)
            else:
                return self
        self.stop()
        raise TimeoutError(self.log.read_text())

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
