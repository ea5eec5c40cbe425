"""The words in and around a phrase of a text."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from kitgen.language.reading.tokens import Token


class Surroundings(NamedTuple):
    within: list[Token]
    clause: list[Token]
    """The rest of its clause, on both sides."""
    sentence: list[Token]
    """The rest of its sentence, on both sides."""
    later: list[Token]
    """All that follows its clause."""

    @property
    def whole_clause(self) -> list[Token]:
        return self.within + self.clause

    @property
    def whole_sentence(self) -> list[Token]:
        return self.within + self.sentence


def surroundings(phrase: Token, words: Sequence[Token]) -> Surroundings:
    before = [word for word in reversed(words) if word.start < phrase.start]
    within = [word for word in words if phrase.covers(word)]
    after = [word for word in words if word.start >= phrase.end]
    closing = _up_to("BREAK", after)
    return Surroundings(
        within,
        clause=_up_to("BREAK", before)[::-1] + closing,
        sentence=_up_to("STOP", before)[::-1] + _up_to("STOP", after),
        later=after[len(closing) :],
    )


def _up_to(tag: str, words: Iterable[Token]) -> list[Token]:
    return list(takewhile(lambda word: tag not in word.tags, words))
