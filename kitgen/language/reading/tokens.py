"""A word or a phrase of a text, with what is known about it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

_ACCENTS = re.compile("[\u0300-\u036f]")


class Token(NamedTuple):
    tags: frozenset[str]
    """Its word classes in capitals, its facts after a `$`, and for a word its folded spelling."""
    start: int
    end: int
    numbers: tuple[int, ...] = ()
    items: tuple[str, ...] = ()
    focus: int | None = None
    """Where its first number or item stands in the text."""

    def covers(self, word: "Token") -> bool:
        return self.start <= word.start < self.end


Sentence = list[Token]


def any_has(tokens: Iterable[Token], *tags: str) -> bool:
    """Whether one of the tokens has one of the tags."""
    return any(not token.tags.isdisjoint(tags) for token in tokens)


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    # Unicode does not decompose a stroked letter.
    plain = _ACCENTS.sub("", unicodedata.normalize("NFD", text))
    return plain.replace("ł", "l").replace("Ł", "L").replace("’", "'")


@lru_cache(maxsize=20_000)
def folded(text: str) -> str:
    """The spelling by which words are compared, as people often type without accents."""
    return unaccented(text).lower()


def split_sentences(tokens: Iterable[Token]) -> list[Sentence]:
    """Without their stops."""
    runs = groupby(tokens, lambda token: "STOP" in token.tags)
    return [list(run) for is_stop, run in runs if not is_stop]


def sentence_start(token: Token, tokens: Iterable[Token]) -> int:
    return max(t.start for t in tokens if "STOP" in t.tags and t.start <= token.start)
