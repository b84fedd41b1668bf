"""Sets up Card Trainer in `.venv`, then runs it. It needs nothing but Python 3.11 or newer.

python3 run.py [ARGUMENTS]        the same as `card-trainer [ARGUMENTS]`
python3 run.py test [ARGUMENTS]   runs the tests, passing any arguments to pytest
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
NO_BROWSER = "The tests need Chromium or Chrome. Install one, or set CHROMIUM to its path."


def succeeds(*command: str) -> bool:
    # Standard output is kept for the app, whose answers may be piped on.
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def install(extra: str) -> None:
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = VENV / f"installed{extra}-{hashlib.sha256(wanted + bytes(ROOT)).hexdigest()[:12]}"
    if stamp.exists():
        return
    print("Setting up, which happens only once...", file=sys.stderr)
    if not Path(PYTHON).exists():
        venv.create(VENV, with_pip=True)
    pip = (PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check")
    uv = (PYTHON, "-m", "uv", "pip", "install", "-q", "--python", PYTHON)
    if extra:  # worth its time only for the tests, which start many processes
        uv += ("--compile-bytecode",)
    project = ("-c", "constraints.txt", "-e", f".[{extra}]" if extra else ".")
    # uv is many times faster, but only pip knows of a mirror set in pip's own configuration.
    quickly = succeeds(*pip, "-c", "constraints.txt", "uv") and succeeds(*uv, *project)
    if not quickly and not succeeds(*pip, *project):
        sys.exit("The packages could not be installed. Check the network and try again.")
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
    succeeds(PYTHON, "-m", "trainer.games")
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
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
