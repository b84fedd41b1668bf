"""The host lets phones in and shuts them out, on a running server."""

import signal
import socket

import psutil
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from tests.serving.hosted import Hosted
from tests.serving.remote import Remote
from tests.stores import eventually


def listening(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    return {one.laddr.ip for one in sockets if one.status == psutil.CONN_LISTEN}


def test_phones_come_in_only_while_the_host_lets_them(tmp_path):
    with Hosted(tmp_path) as server, Remote(server.url, "/host") as host:
        lan = server.at("127.0.0.2")
        assert not host.send("phones True").offers("host-let-in")  # though it is on loopback
        assert listening(server) == {"127.0.0.1"}
        host.send("secret", server.secret)

        with socket.create_server(("127.0.0.2", server.port)):
            assert "another program uses port" in host.press("host-let-in").text
        assert lan in host.press("host-let-in").text
        watch = connect(lan.replace("http", "ws") + "/ui/watch", proxy=None)
        with watch, Remote(lan, "/host") as phone:
            assert "whoever started the trainer" in phone.send("phones False").text
            assert lan not in host.press("host-let-in").text
            assert listening(server) == {"127.0.0.1"}
            for opened in (watch, phone.socket):
                with pytest.raises(ConnectionClosed):
                    while True:
                        opened.recv(timeout=10)

        host.press("host-let-in")
        server.move_to()
        eventually(lambda: "on no network" in host.send("look-again").text)
        server.move_to("127.0.0.3")
        eventually(lambda: server.at("127.0.0.3") in host.send("look-again").text)
        assert listening(server) == {"127.0.0.1", "127.0.0.3"}
        with Remote(server.at("127.0.0.3")):
            server.process.send_signal(signal.SIGINT)
            server.process.wait(20)
    assert "Traceback" not in server.log.read_text()
