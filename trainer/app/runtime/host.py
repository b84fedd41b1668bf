"""Who runs this server, and where phones reach it."""

from collections.abc import Callable
from hmac import compare_digest

from cachetools.func import ttl_cache

from trainer.core.token import new_token

LOOK_EVERY = 3  # seconds between looks at this machine's addresses, which change with its network


class Host:
    """The browsers that were given this run's secret. A restart forgets both.

    Where a browser is counts for nothing, since a proxy's visitors come from this machine too.
    """

    def __init__(self) -> None:
        self.secret = new_token()
        self.devices: set[str] = set()

    def admit(self, device: str, secret: str) -> bool:
        if is_right := compare_digest(secret.encode(errors="replace"), self.secret.encode()):
            self.devices.add(device)
        return is_right


class Lan:
    """The local network of a server that was started open to it, or closed for good."""

    can_switch = False

    def __init__(
        self,
        find: Callable[[], list[str]] = list,
        port: int = 0,
        is_open: bool = False,
        scheme: str = "http",
        path: str = "",
    ) -> None:
        """`find` gives this machine's IP addresses, the likeliest first."""
        self.is_open, self._port, self._scheme, self._path = is_open, port, scheme, path
        self._find = ttl_cache(ttl=LOOK_EVERY)(find)

    def addresses(self) -> list[str]:
        """Those that phones can open now."""
        return [f"{self._scheme}://{found}:{self._port}{self._path}" for found in self._listening()]

    def turn(self, on: bool) -> None:
        """Lets phones in, or shuts them out, if it `can_switch`. Raises Refusal."""
        raise NotImplementedError

    def _listening(self) -> list[str]:
        return self._find() if self.is_open else []
