import os
import signal
import time

import psutil

from tests.serving.server import Server


def compiler_of(server):
    """Waits until the child process has loaded numba."""
    for _ in range(600):
        for child in psutil.Process(server.process.pid).children():
            if any("llvmlite" in loaded.path for loaded in child.memory_maps()):
                return child
        time.sleep(0.05)
    raise TimeoutError(server.log.read_text())


def test_ctrl_c_while_the_coach_compiles_stops_everything_quietly(tmp_path):
    empty_cache = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    with Server(tmp_path, env=empty_cache, start_new_session=True) as server:
        compiler = compiler_of(server)
        os.killpg(server.process.pid, signal.SIGINT)  # as a terminal does
        server.process.wait(30)
        assert not compiler.is_running() or compiler.status() == psutil.STATUS_ZOMBIE
    assert "Traceback" not in server.log.read_text()
