"""Sets up Card Trainer in `.venv`, then runs it. It needs nothing but Python 3.11 or newer.

python3 run.py [ARGUMENTS]        the same as `card-trainer [ARGUMENTS]`
python3 run.py test [ARGUMENTS]   runs the tests, passing any arguments to pytest
"""

from __future__ import annotations  # so that an old Python gets as far as being told

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
NO_BROWSER = "The tests need Chromium or Chrome. Install one, or set CHROMIUM to its path."
NO_PIP = (
    "This Python cannot set up pip in .venv, because it lacks the ensurepip module. "
    "On Debian or Ubuntu, run `sudo apt install python3-venv`, and try again."
)
NO_WHEEL = (
    "{package} is not published for this computer with the Python in .venv. {advice} "
    "Then delete the .venv folder, and try again with that Python."
)
NOT_INSTALLED = (
    "The packages could not be installed, for the reason above. "
    "If it speaks of a connection, check the network and try again."
)
# Building any of these from source takes long, and fails without special tools.
ONLY_WHEELS = ("--only-binary=numba", "--only-binary=llvmlite", "--only-binary=pyarrow")


def succeeds(*command: str) -> bool:
    # Standard output is kept for the app, whose answers may be piped on.
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def error_of(*command: str) -> str:
    """Runs a command silently. Gives its complaint, which is empty only if it succeeds."""
    try:
        done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        return str(error)
    return (done.stderr.decode(errors="replace") or "failed") if done.returncode else ""


def prepare_venv() -> None:
    """Makes `.venv`, or repairs what an earlier try left of it."""
    if error_of(PYTHON, "-c", ""):
        # On macOS, a copy of uv's or mise's Python cannot find its library.
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    if error_of(PYTHON, "-m", "pip", "--version") and (
        error := error_of(PYTHON, "-m", "ensurepip")
    ):
        sys.exit(NO_PIP if "No module named ensurepip" in error else error)


def explain(uv_error: str) -> str:
    """pip reports a missing wheel as a conflict of versions, so uv's words are read."""
    if not (found := re.search(r"Wheels are required for `(.+?)`", uv_error)):
        return NOT_INSTALLED
    advice = "Install a 64-bit Python 3.13."
    if sysconfig.get_platform() == "win-arm64":
        advice = "Install Python for x64, not for ARM64: Windows 11 runs it too."
    return NO_WHEEL.format(package=found[1], advice=advice)


def install(extra: str) -> None:
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    # .venv links to its Python, so an upgrade of that leaves the packages behind.
    wanted += bytes(ROOT) + sysconfig.get_python_version().encode()
    stamp = VENV / f"installed{extra}-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if stamp.exists() and Path(PYTHON).exists():
        return
    print("Setting up, which happens only once...", file=sys.stderr)
    prepare_venv()
    pip = (PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check")
    uv = (PYTHON, "-m", "uv", "pip", "install", "-q", "--python", PYTHON)
    if extra:  # worth its time only for the tests, which start many processes
        uv += ("--compile-bytecode",)
    project = (*ONLY_WHEELS, "-c", "constraints.txt", "-e", f".[{extra}]" if extra else ".")
    # uv is many times faster, but only pip knows of a mirror set in pip's own configuration.
    uv_error = error_of(*pip, "-c", "constraints.txt", "uv") or error_of(*uv, *project)
    if uv_error and not succeeds(*pip, *project):
        sys.exit(explain(uv_error))
    stamp.touch()


def find_or_install_chromium() -> None:
    probe = "from tests.browser.harness import find_chromium as f; raise SystemExit(not f())"
    if succeeds(PYTHON, "-c", probe):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        packages = ("chromium", "fonts-liberation")
        debian = ("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)
        if succeeds("apt-get", "update", "-qq") and succeeds(*debian) and shutil.which("chromium"):
            return
    if not succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        sys.exit(NO_BROWSER)


def test(arguments: list[str]) -> int:
    install("test")
    find_or_install_chromium()
    # Compiled once here, and not by each worker and each server that the tests start.
    with ThreadPoolExecutor() as pool:
        for game in (ROOT / "trainer" / "games").glob("*/coach"):
            pool.submit(succeeds, PYTHON, "-m", "trainer.games", game.parent.name)
    workers = ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]
    return subprocess.call([PYTHON, "-m", "pytest", *(arguments or ["-q", *workers])], cwd=ROOT)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Card Trainer needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    install("")
    command = [PYTHON, "-m", "trainer", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)  # so that a signal reaches the app itself
    # Ctrl+C reaches the app too, which needs a moment to store its last answers.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
