import pytest

from trainer.course.lessons.glossary import Glossary, Term, glossary
from trainer.course.lessons.library import shelf
from trainer.course.lessons.markdown import texts
from trainer.games import GAMES
from trainer.language import language, language_codes

PEDRO = GAMES["pedro"]
PAGE = """\
---
game: pedro
part: reference
---
# Our words

## Words {#glossary-ours}

- **Sweep,** or **clean sheet:** taking all {top_bid} points. {also: swept}
- **Up:** short of a bid. {only: go up, went up}

## {#glossary-nine variant=pitch}

- **Niner:** a bid of everything.
"""


def linked(words, text, used=None):
    pieces = words.split(text, used)
    assert "".join(piece if isinstance(piece, str) else piece[0] for piece in pieces) == text
    return [(piece[0], piece[1].name) for piece in pieces if not isinstance(piece, str)]


def glossary_of(code, *names):
    endings = tuple(language(code)("language-word-endings").split())
    return Glossary(tuple(Term(name, "", (name,)) for name in names), endings)


def test_only_the_first_use_of_a_whole_word_is_split_off():
    words, used = glossary_of("en", "Bid", "Bidders", "Capture", "Side", "Side suit"), set()
    assert linked(words, "Forbid the Bidders' bidding, a bid, or capturing a side suit.", used) == [
        ("Bidders", "Bidders"),
        ("bidding", "Bid"),
        ("capturing", "Capture"),
        ("side suit", "Side suit"),
    ]
    assert linked(words, "Both sides bid.", used) == [("sides", "Side")]


def test_persian_endings_are_found_and_longer_words_are_not():
    words = glossary_of("fa", "حکم", "دست")
    text = "دستور دست\u200cکم حکم\u200cهای شما در دستِ اول"
    assert linked(words, text) == [("حکم\u200cهای", "حکم"), ("دستِ", "دست")]


def test_an_entry_can_list_its_forms_which_are_never_shown(tmp_path):
    (tmp_path / "words.md").write_text(PAGE)
    rules = PEDRO.rules.read()
    words = glossary(PEDRO, language(), rules, tmp_path)
    assert words.terms[-2:] == (
        Term("Sweep", "Taking all 14 points.", ("Sweep", "clean sheet", "swept")),
        Term("Up", "Short of a bid.", ("go up", "went up")),
    )
    page = shelf(PEDRO, tmp_path).find(PEDRO, "words")
    assert "{" not in "".join(texts(page.text(page.steps[0], language(), rules).prose))


def test_a_link_in_a_lesson_is_left_whole():
    prose = (("p", (("a", ("/rules?bid", "a bid")), ("em", ("Bid", " to bid")))),)
    assert glossary_of("en", "Bid").mark(prose) == (
        ("p", (prose[0][1][0], ("em", (("term", ("Bid", "Bid", "")), " to bid")))),
    )


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_its_terms_in_every_language(game, code):
    terms = glossary(game, language(code), game.rules.read()).terms
    assert len({term.name for term in terms}) == len(terms) >= 15
    assert all(term.meaning and "{" not in term.meaning for term in terms)


def test_the_terms_follow_the_rules_in_force(tmp_path):
    (tmp_path / "words.md").write_text(PAGE)

    def names(**options):
        words = glossary(PEDRO, language(), PEDRO.rules.read(options), tmp_path)
        return {term.name for term in words.terms}

    assert "Niner" in names(variant="pitch") - names()


@pytest.mark.parametrize(
    ("game", "code", "text", "links"),
    [
        ("pedro", "en", "The deal passes to the left.", []),
        ("pedro", "en", "The deal passes on after three passes.", ["Pass"]),
        ("pedro", "en", "The team in the lead felt safe, and the leaders lost.", []),
        ("pedro", "en", "Right goes on drawing your trumps.", ["Draw trumps"]),
        ("pedro", "en", "Hand over your five as the new cards go out.", []),
        ("pedro", "en", "Too few are out to match the draws.", ["Draw"]),
        ("zandari", "en", "Some tables let an ace count 11.", []),
        ("zandari", "en", "Take a matching card from the table.", ["Matching card", "Table"]),
        ("pedro", "bs", "Ostaju praznih ruku.", []),
        ("pedro", "bs", "Dopunite ruku.", ["Ruka"]),
        ("zandari", "bs", "Prije dijeljenja igrač desno siječe.", ["Sječenje"]),
        ("pedro", "fa", "پنج‌لویتان را از دست می‌دهید.", []),
        ("pedro", "fa", "بعد از دست آخر", ["دست"]),
        ("pedro", "fa", "از چنگ حریف دور نگه دارید.", []),
        ("pedro", "fa", "شما می‌برید.", []),  # you win
        ("pedro", "fa", "شما می‌بُرید.", ["بریدن"]),  # you trump
    ],
)
def test_a_term_is_linked_only_in_its_own_sense(game, code, text, links):
    words = glossary(GAMES[game], language(code), GAMES[game].rules.read())
    assert [name for _, name in linked(words, text)] == links
