"""Real Bosnian messages decline, agree and count as a speaker would."""

import re

import pytest

from tests.app.driver import Driver
from trainer.app.runtime.session import Session
from trainer.app.runtime.site import Site
from trainer.app.runtime.visit import Tab
from trainer.core.cards import Suit
from trainer.core.fields import read_card, read_cards
from trainer.core.reason import Either, Reason
from trainer.games import GAMES
from trainer.language import language
from trainer.language.catalogue import FOLDER
from trainer.matches.names import among_bots
from trainer.store import Store

say = language("bs").strictly()
KING, FIVE = read_cards("KH 5D")


@pytest.mark.parametrize(
    ("reason", "told"),
    [
        (Reason("progress-title", game=Reason("game-zandari")), "Vaš napredak u Žandarima"),
        (Reason("pedro-column-make-bid", bid=8, suit=Suit("D")), "Prolazi 8 u karu"),
        (Reason("pedro-fact-top-held", count=2), "Imate 2 najjača aduta."),
        (Reason("fact-stock", count=21), "21 karta u špilu"),
        (Reason("fact-stock", count=32), "32 karte u špilu"),
        (Reason("fact-stock", count=12), "12 karata u špilu"),
        (Reason("notes-ask-hand", count=1), "Dodirnite 1 kartu koju ste dobili."),
        (Reason("teach-practise", count=3), "Napravi zbirku za 3 najčešće greške"),
        (
            Reason("notes-draw-size", seat=1, kept=2, due=4, drew=3),
            "Zadržavate 2 karte, pa vučete 4, a ne 3.",
        ),
    ],
)
def test_a_sentence_has_the_right_forms(reason, told):
    assert say.fact(reason) == told


def test_spelling_and_terms_follow_the_glossary():
    lessons = FOLDER.parents[1] / "lessons" / "bs"
    files = [*(FOLDER / "bs").glob("*.ftl"), *lessons.glob("*/*.md")]
    words = set(re.findall(r"\w+", " ".join(path.read_text("utf-8") for path in files).lower()))
    assert {"bit", "snopiće"} <= words
    fused_futures = {word for word in words if re.fullmatch(r"\w+[ai]će(te|mo)?", word)}
    assert fused_futures <= {"kraće", "kolačiće", "snopiće"}  # an adjective and two nouns
    assert [word for word in words if word.startswith(("posljednj", "uopšte", "poen"))] == []


def test_each_name_in_a_list_is_declined():
    ranks = Either(tuple(Reason("zandari-coach-rank", rank=rank) for rank in (7, 13)))
    told = say("zandari-fact-dead-rank", ranks=ranks, card="", poor="", count=1)
    assert "nema sedmicu ili kralja da" in told


def test_the_verb_fits_the_reader_and_a_name_is_left_as_it_is():
    game = GAMES["pedro"]
    named = among_bots(say, game, game.rules.read())
    told = [
        named("play-pedro-luck-trick", who=Reason("pedro-seat", seat=seat), card=KING, caught=())
        for seat in ("you", "left")
    ]
    assert told == ["Vi uzimate štih sa K♥.", "Lija uzima štih sa K♥."]


def test_pages_decline_the_name_of_the_game(tmp_path):
    reader = Driver(Site(store := Store(str(tmp_path / "db"))))
    pages = ("/", "/learn", "/play", "/progress", "/house-rules", "/table")
    texts = [reader.go(f"{page}?lang=bs&game=zandari").text for page in pages]
    store.close()
    assert "Naučite Žandare" in texts[1]
    assert re.findall(r"(?:Naučite|Igrajte|partije| u| za) Žandari\b", " ".join(texts)) == []


def test_the_cards_that_its_messages_suggest_typing_are_read():
    assert "10 karo, as pik" in say("ask-type-cards")
    assert read_cards("10 karo, as pik") == read_cards("10D AS")
    assert read_card("as pik") == read_card("AS")


@pytest.mark.parametrize(
    ("browser", "name"),
    [("bs-BA", "Lekcije"), ("hr-HR,en;q=0.8", "Lekcije"), ("sr-Cyrl", "Lekcije"), ("sl", "Learn")],
)
def test_croatian_and_serbian_browsers_get_bosnian(tmp_path, browser, name):
    site = Site(store := Store(str(tmp_path / "db")))
    reader = Driver(site)
    reader.session = Session(site, Tab(reader.token, languages=browser))
    assert name in reader.go("/").text
    store.close()


def test_a_spoken_number_card_fits_any_case():
    assert [say.spoken(card) for card in (FIVE, KING)] == ["pet karo", "kralj herc"]
