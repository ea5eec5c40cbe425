"""Reads a list of all the game's items, as "A, B, C or D" is, as any one or as all of them."""

from collections.abc import Set
from itertools import groupby

from kitgen.language.reading.tokens import Sentence, Token, any_has
from kitgen.model.effects import ALL_ITEMS, ANY_ITEM

_LINKS = frozenset({"COMMA", "AND", "OR"})


def with_full_lists_joined(sentence: Sentence, items: Set[str]) -> Sentence:
    if len(items) < 3 or sum(bool(token.items) for token in sentence) < len(items):
        return sentence
    runs = groupby(sentence, lambda token: bool(token.items or token.tags & _LINKS))
    return [token for _, run in runs for token in _joined(list(run), items)]


def _joined(run: list[Token], items: Set[str]) -> list[Token]:
    places = [at for at, token in enumerate(run) if token.items]
    if {run[at].items[0] for at in places} != items:
        return run
    first, last = places[0], places[-1]
    tag, item = ("CHOICE", ANY_ITEM) if any_has(run[first:last], "OR") else ("EVERY", ALL_ITEMS)
    whole = run[first]._replace(tags=frozenset({"ITEM", "OBJECT", tag}), items=(item,))
    return [*run[:first], whole._replace(end=run[last].end), *run[last + 1 :]]
