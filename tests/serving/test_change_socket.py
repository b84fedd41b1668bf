import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.app.driver import nodes
from tests.serving.phone import watch_socket
from tests.serving.remote import Remote
from tests.serving.server import Server
from tests.stores import member_of, new_class
from trainer.app.server.change_socket import MOST_TOPICS
from trainer.core.token import new_token
from trainer.store import Store

KEY = "0" * 24


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("watched")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def test_a_phone_hears_of_what_another_process_changes(server):
    with watch_socket(server.url) as socket:  # by now the server has made the database
        store, token = Store(server.folder / "progress.sqlite3"), new_token()
        teacher = store.teacher(new_class(store, "Friday"))
        member_of(store, token).join(teacher.classroom().code, "Ana")
        with Remote(server.url, "/class", token) as phone:
            (mark,) = (node[1] for node in nodes(phone.data["page"]) if "data-watch" in node[1])
            key, pulse = mark["data-watch"], json.dumps({"topics": [mark["data-watch"]], "who": []})
            for answer in ({key: mark["data-version"]}, {}):
                socket.send(pulse)
                assert json.loads(socket.recv(60)) == answer
            teacher.rename("Saturday")
            assert json.loads(socket.recv(60))[key] > mark["data-version"]
            assert "Saturday" in phone.send(mark["data-action"]).text
        store.close()


@pytest.mark.parametrize(
    "message",
    [
        b"\xff",
        "[" * 4000,
        '{"topics": "all", "who": []}',
        '{"topics": [7], "who": []}',
        '{"topics": ["\\u0000"], "who": []}',
        json.dumps({"topics": [KEY] * (MOST_TOPICS + 1), "who": []}),
    ],
    ids=range(6),
)
def test_a_bad_message_closes_the_socket(server, message):
    with watch_socket(server.url) as socket, pytest.raises(ConnectionClosed, match="1008"):
        socket.send(message)
        socket.recv(60)


def test_another_site_cannot_watch(server):
    with pytest.raises(InvalidStatus, match="403"):
        watch_socket(server.url, origin="http://elsewhere.invalid").__enter__()
