import os
import signal
import subprocess
import sys
import threading

import psutil

from tests.serving.server import Server
from tests.stores import eventually
from trainer.app.server import warmup
from trainer.coaching import compiling


def compilers_of(server):
    """Waits until a child process has loaded numba."""
    children = psutil.Process(server.process.pid).children
    eventually(lambda: any("llvmlite" in m.path for one in children() for m in one.memory_maps()))
    return children()


def test_ctrl_c_while_the_coach_compiles_stops_everything_quietly(tmp_path):
    empty_cache = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    with Server(tmp_path, env=empty_cache, start_new_session=True) as server:
        compilers = compilers_of(server)
        os.killpg(server.process.pid, signal.SIGINT)  # as a terminal does
        server.process.wait(30)
        assert not any(compiler.is_running() for compiler in compilers)
    assert "Traceback" not in server.log.read_text()


def test_on_windows_the_compiler_is_kept_from_ctrl_c_too(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
        windows.setattr(subprocess, "Popen", lambda command, **how: how)
        started = warmup._start_compiler("pedro", 0)
    assert started["creationflags"] == 0x200  # Windows ignores start_new_session


def test_the_coach_that_a_page_waits_for_is_compiled_and_ready_first(monkeypatch):
    started = []

    def start(game, part):
        started.append((game, part))
        return subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)

    def finished(game, part):
        (compiler := start(game, part)).communicate(b"\n")
        return compiler

    monkeypatch.setattr(compiling, "is_compiled", lambda folder: False)
    monkeypatch.setattr(warmup, "cores", lambda: 2)
    monkeypatch.setattr(warmup, "wanted", {"pedro"})
    monkeypatch.setattr(
        warmup,
        "_start_compiler",
        lambda game, part: (finished if game == "pedro" else start)(game, part),
    )
    games = warmup._compiled(threading.Event())
    assert next(games).id == "pedro"
    assert started == [("pedro", 0), ("pedro", 1), ("zandari", 0)]
    games.close()
