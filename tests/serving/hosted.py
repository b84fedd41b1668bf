"""A real server whose network is whichever loopback addresses a test gives it."""

import re
import sys

from tests.serving.server import Server
from tests.stores import eventually

_ON_NETWORK = """
import pathlib, trainer.cli, trainer.cli.network
trainer.cli.network.lan_addresses = lambda: pathlib.Path({file!r}).read_text().split()
trainer.cli.main()
"""


class Hosted(Server):
    def __init__(self, folder, *options):
        self._network = folder / "network"
        self.move_to("127.0.0.2")
        command = [sys.executable, "-c", _ON_NETWORK.format(file=str(self._network))]
        super().__init__(folder, *options, command=command)

    def move_to(self, *addresses):
        self._network.write_text(" ".join(addresses))

    def at(self, address):
        return f"http://{address}:{self.port}"

    @property
    def secret(self):
        """The last that the console has shown."""
        eventually(lambda: "#key=" in self.log.read_text())
        return re.findall(r"/#key=(\S+)", self.log.read_text())[-1]
