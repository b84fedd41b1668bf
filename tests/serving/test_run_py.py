"""`run.py` on other systems. Each test has its own copy, and nothing is downloaded."""

import importlib.util
import os
import shutil
import signal
import sysconfig
import tomllib
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
# As uv 0.13 prints it.
NO_WHEEL = """error: No solution found when resolving dependencies
hint: Wheels are required for `{0}` because building from source is disabled for `{0}`"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def fail(run, commands):
    """Replaces every command. `commands` has a word of each one that fails, and its complaint."""

    def error_of(*command):
        return next((error for word, error in commands.items() if word in command), "")

    run.error_of, run.succeeds = error_of, lambda *command: not error_of(*command)


def test_a_copied_python_that_aborts_is_replaced_by_a_link(run):
    python = Path(run.PYTHON)
    python.parent.mkdir(parents=True)
    python.write_text("#!/bin/sh\nexit 134\n")
    python.chmod(0o755)
    real = run.error_of
    run.error_of = lambda *command: "" if "pip" in command else real(*command)
    run.prepare_venv()
    assert python.is_symlink() and real(run.PYTHON, "-c", "") == ""


def test_a_venv_without_pip_names_the_package_and_is_repaired_once_that_is_there(run):
    venv.create(run.VENV, symlinks=True)
    real, debian = run.error_of, "python: No module named ensurepip"
    run.error_of = lambda *command: debian if "ensurepip" in command else real(*command)
    with pytest.raises(SystemExit, match="apt install python3-venv"):
        run.prepare_venv()
    run.error_of = real
    run.prepare_venv()
    assert real(run.PYTHON, "-m", "pip", "--version") == ""


@pytest.mark.parametrize(
    ("system", "error", "said"),
    [
        ("win-arm64", NO_WHEEL.format("pyarrow"), "pyarrow is not published.*Python for x64"),
        ("macosx-13.0-x86_64", NO_WHEEL.format("numba"), "numba is not published.*Python 3.13"),
        ("linux-x86_64", "error: Failed to fetch", "check the network"),
    ],
)
def test_a_failed_install_names_its_cause(run, monkeypatch, system, error, said):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: system)
    fail(run, {"--only-binary=numba": error})
    with pytest.raises(SystemExit, match=said):
        run.install("")


def test_packages_are_installed_once_and_again_when_python_changes(run, monkeypatch, capsys):
    venv.create(run.VENV, symlinks=True)
    fail(run, {"uv": "only pip knows the mirror"})
    for version, installs in [("3.11", True), ("3.11", False), ("3.12", True)]:
        monkeypatch.setattr(sysconfig, "get_python_version", lambda version=version: version)
        run.install("")
        assert ("Setting up" in capsys.readouterr().err) is installs


def test_on_windows_ctrl_c_is_left_to_the_app(run):
    run.install, run.os = lambda extra: None, SimpleNamespace(name="nt")
    run.subprocess = SimpleNamespace(call=lambda command: os.kill(os.getpid(), signal.SIGINT) or 7)
    before = signal.getsignal(signal.SIGINT)
    try:
        assert run.main([]) == 7
    except KeyboardInterrupt:
        pytest.fail("run.py would have killed the app")
    finally:
        signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(("machine", "old"), [("x86_64", True), ("arm64", False)])
def test_intel_macs_get_the_last_numba_that_has_wheels_for_them(machine, old):
    mac = {"sys_platform": "darwin", "platform_machine": machine}
    pins = map(Requirement, (ROOT / "constraints.txt").read_text().splitlines()[1:])
    [numba] = [pin for pin in pins if pin.name == "numba" and pin.marker.evaluate(mac)]
    assert ("0.62.1" in numba.specifier) is old


def test_no_psycopg_is_allowed_whose_waits_cannot_be_limited():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [psycopg] = map(Requirement, project["optional-dependencies"]["postgres"])
    assert not list(psycopg.specifier.filter(f"3.2.{patch}" for patch in range(11)))
