import base64
from itertools import count

import pytest

from trainer.app.runtime.visit import uploaded
from trainer.app.server import transfers
from trainer.app.server.transfers import Transfers
from trainer.core.reason import BadInput

_numbers = count()


def event(action, **value):
    return {"n": str(next(_numbers)), "action": action, "value": value}


def part(at, data):
    return event("upload part", at=at, data=base64.b64encode(data).decode())


def file_from(events, size):
    tab = Transfers()
    for one in events:
        passed_on = tab.receive(one)
        assert passed_on is None or (passed_on["action"], passed_on["quiet"]) == ("", True)
    return uploaded(tab.receive(event("import", name="a.txt", size=size))["value"])


def test_parts_are_joined_though_one_is_resent_and_an_earlier_file_was_abandoned():
    again = part(3, b"def")
    events = [part(0, b"old"), part(0, b"abc"), again, again, part(6, b"g")]
    assert file_from(events, 7) == ("a.txt", b"abcdefg")
    assert file_from([part(0, b"")], 0) == ("a.txt", b"")


@pytest.mark.parametrize(
    "events",
    [[], [part(3, b"def")], [part(0, b"abc")], [event("upload part", at=0, data=None)]],
    ids=["none", "no start", "no end", "no text"],
)
def test_a_file_with_a_part_missing_is_refused(events):
    with pytest.raises(BadInput):
        file_from(events, 6)


def test_no_more_than_the_limit_is_kept(monkeypatch):
    monkeypatch.setattr(transfers, "LARGEST_UPLOAD", 5)
    with pytest.raises(BadInput):
        file_from([part(0, b"abc"), part(3, b"def")], 6)


def test_only_a_large_download_is_fetched_in_parts(monkeypatch):
    monkeypatch.setattr(transfers, "LARGEST_WHOLE", 4)
    tab, small = Transfers(), {"n": "small", "data": "abcd"}
    drawing = tab.send({"effects": [small, {"n": "large", "data": "abcdefgh"}]})
    assert drawing["effects"] == [small, {"n": "large", "length": 8}]
    for name, wanted in (("large", "efgh"), ("unknown", "")):
        tab.receive(event("download part", n=name, at=4, size=40))
        assert tab.send({"effects": []})["part"] == wanted
