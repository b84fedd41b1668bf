"""The wheel, built from a git URL and run away from the checkout, where it cannot write."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from numba.core.caching import UserProvidedCacheLocator
from websockets import InvalidStatus

from tests.app.solver import solve
from tests.serving.remote import Remote, wait_for_coaches
from tests.serving.server import ASSETS, Server, fetch
from tests.serving.watchman import WATCHMAN
from trainer.coaching.compiling import _cache_folder, edition
from trainer.games import GAMES

ROOT = Path(__file__).parents[2]
LEFT_TO_COMPILE = "dealing.best_suits-*"


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True, capture_output=True)


def listing(folder):
    """Root can write anywhere, so the test also looks whether anything was written."""
    files = (path for path in folder.rglob("*.*") if path.suffix != ".pyc")
    return {path: path.stat().st_mtime_ns for path in files}


@pytest.fixture
def installed(tmp_path):
    source, target = tmp_path / "source", tmp_path / "installed"
    for name in ("trainer", "card_trainer", ".streamlit", "lessons", "puzzles"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "all"]):
        run(*git, *step, cwd=source)
    pip, alone = (sys.executable, "-m", "pip"), ("--no-deps", "--no-index", "--no-cache-dir")
    run(*pip, "wheel", *alone, "--no-build-isolation", f"git+{source.as_uri()}", cwd=tmp_path)
    run(*pip, "install", *alone, "--target", target, *tmp_path.glob("*.whl"), cwd=tmp_path)
    shutil.rmtree(source, ignore_errors=True)
    (target / "sitecustomize.py").write_text(WATCHMAN)
    (target / "card_trainer/static/mark.css").write_text("/* installed, and not the checkout */")
    paths = [target, *target.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    yield target
    for path in paths:
        path.chmod(0o755)


def lend_kernels(installed, cache):
    """Copies all but one of the checkout's compiled kernels, which take a minute to make again."""
    place = UserProvidedCacheLocator.get_suitable_cache_subpath
    for game in GAMES:
        own, source = (
            Path(_cache_folder(GAMES[game].folder)),
            f"trainer/games/{game}/coach/kernels/masks.py",
        )
        if (compiled := own / place(ROOT / source)).is_dir():
            lent = cache / own.name / place(installed / source)
            shutil.copytree(compiled, lent, ignore=shutil.ignore_patterns(LEFT_TO_COMPILE))


def test_a_read_only_install_serves_everything_and_asks_no_other_host(installed, tmp_path):
    before, cache = listing(installed), tmp_path / "cache"
    lend_kernels(installed, cache)
    how = {
        "command": [sys.executable, installed / "bin" / "card-trainer"],
        "env": {"PYTHONPATH": str(installed), "NUMBA_CACHE_DIR": str(cache)},
        "cwd": tmp_path,
    }
    with Server(tmp_path / "data", "--lan", **how) as server, Remote(server.url) as learner:
        assert fetch(f"{server.url}{ASSETS}/fonts/Vazirmatn.woff2").read(4) == b"wOF2"
        assert b"installed" in fetch(f"{server.url}{ASSETS}/mark.css").read()
        assert "its twin" in learner.press("home-start", game="Žandari").text
        assert "How it goes" in learner.go("/learn?lesson=first-ten-minutes").text
        assert "Correct!" in solve(learner.go("/puzzles?game=pedro")).text
        with pytest.raises(InvalidStatus):
            Remote(server.url, origin="http://elsewhere.invalid")
        wait_for_coaches(server)
        assert "Show the figures" in learner.go("/ask?game=pedro&ask=bid").text
        assert "خلاصهٔ قانون‌ها" in learner.go("/learn?lang=fa").text
    log = server.log.read_text(encoding="utf-8")
    assert "watching" in log
    assert "OUTSIDE" not in log
    assert "Traceback" not in log
    assert listing(installed) == before
    assert list(cache.rglob(LEFT_TO_COMPILE))


def test_a_change_to_any_kernel_source_makes_a_new_cache(tmp_path):
    source = tmp_path / "coach" / "kernels" / "masks.py"
    source.parent.mkdir(parents=True)
    editions = []
    for text in ("LANE = 1", "LANE = 2", "LANE = 1"):
        source.write_text(text)
        editions.append(edition(tmp_path))
    assert editions[0] == editions[2] != editions[1]
