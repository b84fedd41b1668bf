"""A game with no coach gets a shared table too."""

from tests.app.pages.table.conftest import seeded  # noqa: F401
from tests.app.pages.table.party import Party, look


def test_two_people_play_a_match_with_a_first_deal_face_up(site, uncoached):
    party = Party(site, "duel", target=5)
    assert (
        "Help for"
        not in party.host.press("play-length-is", value="match").press("table-face-up").text
    )
    screen = party.screen()
    party.start(None)
    assert [len(row["cards"]) for row in look(screen).table["scene"]["rows"]] == [3, 3, 0]
    while not party.finish_deal().table.finished:
        for phone in party.phones:
            assert "Review" not in look(phone).text
            phone.press("play-next-deal")
        assert [row["label"] for row in look(screen).table["scene"]["rows"]] == ["Table"]
    assert party.table.deal.number > 1
    assert sorted("You win the match" in phone.text for phone in party.phones) == [False, True]
