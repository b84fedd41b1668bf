import os
import signal
import subprocess
import sys

import psutil

from tests.serving.server import Server
from tests.stores import eventually
from trainer.app.server import warmup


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


def test_on_windows_the_compiler_is_kept_from_ctrl_c_too(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
        windows.setattr(subprocess, "Popen", lambda command, **how: how)
        started = warmup._start_compiler()
    assert started["creationflags"] == 0x200  # Windows ignores start_new_session
