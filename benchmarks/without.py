"""`card-trainer`, less one piece of its machinery: python -m benchmarks.without NAME [FLAGS]."""

import sys
from concurrent.futures import Future
from contextlib import nullcontext
from typing import Any
from unittest.mock import patch

from trainer.cli import main


def _search_in_the_page(_: object, stock: Any) -> bool:
    stock.positions += (next(filter(None, stock.finds)),)
    return True


REPLACEMENTS: dict[str, dict[str, Any]] = {
    "nothing": {},
    "gate": {"trainer.app.server.gate.Gate.turn": lambda _: nullcontext()},
    "throttle": {"trainer.app.server.throttle.Throttle.turn": lambda *_: nullcontext()},
    "coach queue": {
        "trainer.coaching.queue.CoachQueue.run": lambda _, key, work, *__: work(),
        "trainer.coaching.queue.CoachQueue.submit": lambda *_, **__: Future(),
    },
    "prefetcher": {
        "trainer.course.selection.prefetch.Prefetcher.ask_for_more": lambda *_: None,
        "trainer.course.selection.prefetch.Prefetcher.keep_waiting": _search_in_the_page,
    },
    "warm-up": {"trainer.app.server.warmup.warming": nullcontext},
    "gc threshold": {"gc.set_threshold": lambda *_: None},
}

if __name__ == "__main__":
    for target, replacement in REPLACEMENTS[sys.argv.pop(1)].items():
        patch(target, replacement).start()
    main()
