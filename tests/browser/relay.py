"""A loopback proxy in front of the test's server, standing in for a poor network."""

import socket
import threading
import time
from contextlib import contextmanager, suppress


class Relay:
    """Only the app's websockets are held up, slowed, cut and counted."""

    def __init__(self, port):
        self._port, self._listener = port, socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.sockets = self.bytes_up = self.bytes_down = 0
        self.bytes_per_second = None
        self._dead, self._ends, self._flowing = 0, [], threading.Event()
        self._flowing.set()

    @contextmanager
    def held(self):
        """Nothing passes until the block ends, so all taps in it come before the first reply."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    def go_dead(self):
        """The open sockets carry nothing more, and neither end is told. New ones work."""
        self._dead = self.sockets

    def _accept(self):
        with suppress(OSError):
            while True:
                _in_thread(self._connect, self._listener.accept()[0])

    def _connect(self, browser):
        self._ends.append(browser)
        with suppress(OSError):
            number = None
            if browser.recv(64, socket.MSG_PEEK).startswith(b"GET /_stcore/stream"):
                number = self.sockets = self.sockets + 1
            self._ends.append(server := socket.create_connection(("127.0.0.1", self._port)))
            _in_thread(self._forward, server, browser, number, "bytes_down")
            self._forward(browser, server, number, "bytes_up")

    def _forward(self, source, sink, number, counter):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError):
            while data := source.recv(65536):
                if number:
                    self._flowing.wait()
                    if number <= self._dead:
                        return
                    setattr(self, counter, getattr(self, counter) + len(data))
                    time.sleep(len(data) / self.bytes_per_second if self.bytes_per_second else 0)
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def __enter__(self):
        _in_thread(self._accept)
        return self

    def __exit__(self, *_):
        for end in (self._listener, *self._ends):
            with end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


def _in_thread(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
