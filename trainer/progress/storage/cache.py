"""The last thing read for each device, to fall back on while the database is out."""

from threading import Lock
from typing import Generic, TypeVar

from trainer.progress.models.values import keep_newest

T = TypeVar("T")

MOST_DEVICES = 250  # more than one process can serve at a time


class Cache(Generic[T]):
    def __init__(self, most: int = MOST_DEVICES) -> None:
        self._most = most
        self._items: dict[str, T] = {}
        self._lock = Lock()

    def get(self, key: str) -> T | None:
        with self._lock:
            return self._items.get(key)

    def put(self, key: str, item: T) -> T:
        with self._lock:
            keep_newest(self._items, key, item, self._most)
        return item

    def forget(self, key: str) -> None:
        with self._lock:
            self._items.pop(key, None)
