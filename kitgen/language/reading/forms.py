"""Spells out the forms of a word, from the short notation of the languages' files."""

import re
from collections.abc import Iterator, Mapping
from itertools import product

from kitgen.language.reading.tokens import unaccented

_BRACKETS = re.compile(r"[()]")


def spellings(entry: str) -> Iterator[str]:
    """`pol(e|a|)` stands for pole, pola and pol."""
    return map("".join, product(*[part.split("|") for part in _BRACKETS.split(entry)]))


class Endings:
    def __init__(self, table: Mapping[str, str]) -> None:
        """Each ending with those that may stand in its place, as in `-ek: ka|ku`."""
        self._table = [
            (unaccented(ending).strip("-"), [*spellings(f"({unaccented(others)})")])
            for ending, others in table.items()
        ]

    def other_forms(self, word: str) -> list[str]:
        return [
            word.removesuffix(ending) + other
            for ending, others in self._table
            if word.endswith(ending) and len(word) > 2
            for other in others
        ]
