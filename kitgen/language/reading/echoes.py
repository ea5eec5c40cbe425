"""Finds the number that a pronoun stands for: "a six, so wait for one", "go back that far"."""

from collections.abc import Iterable
from itertools import pairwise

from kitgen.language.reading.tokens import Sentence, Token
from kitgen.model.effects import DIE_FACES


def with_echoes_resolved(sentences: Iterable[Sentence]) -> list[Sentence]:
    named: set[tuple[int, ...]] = set()
    distance: Token | None = None
    resolved = []
    for sentence in sentences:
        tokens = sentence[:1]
        for before, token in pairwise(sentence):
            if "SAME_STEPS" in token.tags and distance:
                tokens.append(token._replace(tags=distance.tags, numbers=distance.numbers))
            else:
                tokens.append(_resolved(token, named) if "ECHO" in token.tags else token)
            distance = token if "STEPS" in token.tags else distance
            if _names_face(before, token):
                named.add(token.numbers)
        resolved.append(tokens)
    return resolved


def _names_face(before: Token, token: Token) -> bool:
    if "ECHO" in token.tags or not token.numbers or not set(token.numbers) <= set(DIE_FACES):
        return False
    is_sought = "NUMBER" in token.tags and bool(before.tags & {"THROW", "NEED", "COME_UP"})
    return is_sought or bool(token.tags & {"FACE", "NO_FACE"})


def _resolved(echo: Token, named: set[tuple[int, ...]]) -> Token:
    """After no face it is a number, and after different ones it is unclear."""
    if not named:
        return echo
    if len(named) > 1:
        return echo._replace(tags=frozenset({"$unread"}), numbers=())
    return echo._replace(tags=echo.tags - {"NUMBER", "ONE"} | {"FACE"}, numbers=min(named))
