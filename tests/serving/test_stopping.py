import os
import signal

import psutil

from tests.progress.helpers import eventually
from tests.serving.server import Server


def compiler_of(server):
    """Waits until the child process has loaded numba."""
    children = psutil.Process(server.process.pid).children
    eventually(lambda: any("llvmlite" in m.path for one in children() for m in one.memory_maps()))
    [compiler] = children()
    return compiler


def test_ctrl_c_while_the_coach_compiles_stops_everything_quietly(tmp_path):
    empty_cache = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    with Server(tmp_path, env=empty_cache, start_new_session=True) as server:
        compiler = compiler_of(server)
        os.killpg(server.process.pid, signal.SIGINT)  # as a terminal does
        server.process.wait(30)
        assert not compiler.is_running() or compiler.status() == psutil.STATUS_ZOMBIE
    assert "Traceback" not in server.log.read_text()
