"""Joins the parts of an upload, and cuts a large download into parts, for `static/files.js`.

Parts go over the tab's own socket, so they reach its process behind any proxy. Pages see only
whole files.
"""

from collections.abc import Mapping
from typing import Any

from trainer.progress_file import LARGEST_FILE

LARGEST_UPLOAD = LARGEST_FILE  # bytes; no page takes more
# These two count characters of base64. A larger message would hold up the socket's heartbeat.
LARGEST_WHOLE = 256 * 1024
LARGEST_PART = 1024 * 1024


class Transfers:
    """One tab's files on their way."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._size = 0  # bytes in `_parts`
        self._downloads: dict[str, str] = {}
        self._wanted: str | None = None  # the part that the last event asked for
        self._last: Any = None  # the number of that event

    def receive(self, event: Any) -> Any:
        """The event as a Session takes it. A part becomes one that does nothing."""
        if not isinstance(event, Mapping) or event.get("n") == self._last:
            return None
        self._last, self._wanted = event.get("n"), None
        action, value = event.get("action"), event.get("value")
        if not isinstance(value, Mapping):
            return event
        if action == "upload part":
            self._add(value.get("at"), value.get("data"))
        elif action == "download part":
            self._wanted = self._cut(value.get("n"), value.get("at"), value.get("size"))
        elif value.keys() == {"name", "size"}:
            data = "".join(self._parts) if value["size"] == self._size else None
            self._parts, self._size = [], 0
            return {**event, "value": {"name": value["name"], "data": data}}
        else:
            return event
        return {**event, "action": "", "value": None, "quiet": True}

    def send(self, drawing: dict[str, Any]) -> dict[str, Any]:
        """The drawing with only the length of a large download, and the part that is asked for."""
        effects = []
        for file in drawing["effects"]:
            if (length := len(file.get("data", ""))) > LARGEST_WHOLE:
                self._downloads[file["n"]] = file["data"]
                file = {key: v for key, v in file.items() if key != "data"} | {"length": length}
            effects.append(file)
        # The one before the newest may still be on its way.
        self._downloads = dict(list(self._downloads.items())[-2:])
        return drawing | {"effects": effects, "part": self._wanted}

    def _add(self, at: Any, data: Any) -> None:
        if at == 0:
            self._parts, self._size = [], 0
        if at == self._size and isinstance(data, str):
            size = len(data) * 3 // 4 - data[-2:].count("=")
            if size > 0 and self._size + size <= LARGEST_UPLOAD:
                self._parts.append(data)
                self._size += size

    def _cut(self, name: Any, at: Any, size: Any) -> str:
        if not (isinstance(name, str) and isinstance(at, int) and isinstance(size, int)):
            return ""
        return self._downloads.get(name, "")[at : at + size][:LARGEST_PART]
