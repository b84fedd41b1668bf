"""Puts names in the order of the reader's alphabet.

PyICU would do this, but it has no wheels, and `locale` needs each language installed on the host.
"""

import re
import sys
from collections.abc import Callable
from functools import cache
from string import ascii_lowercase

from trainer.core.text import plain

_OWN_LATIN = {"bs": [*"abcčćd", "dž", *"đefghijkl", "lj", *"mn", "nj", *"opqrsštuvwxyzž"]}
# Whatever the reader's language, these scripts keep their own order, which is not Unicode's.
_CYRILLIC = "абвгдђежзијклљмнњопрстћуфхцчџш"
_PERSIAN = "آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"
_READ_AS = str.maketrans("đيك", "dیک")


@cache
def alphabetical(code: str) -> Callable[[str], tuple[list[int], str]]:
    """A key for sorting. A letter that the alphabet lacks counts as it would without its accent."""
    letters = [*_OWN_LATIN.get(code, ascii_lowercase), *_CYRILLIC, *_PERSIAN]
    places = {letter: place for place, letter in enumerate(letters)}
    next_letter = re.compile("|".join((*sorted(letters, key=len, reverse=True), ".")))

    def place(letter: str) -> int:
        bare = letter if letter in places else plain(letter).translate(_READ_AS)[:1] or " "
        if bare in places:
            return places[bare]
        # Spaces and digits come first, and other scripts last.
        return ord(bare) + (len(places) if bare.isalpha() else -sys.maxunicode)

    return lambda name: ([*map(place, next_letter.findall(name.lower()))], name)
