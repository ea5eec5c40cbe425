"""Knows a game's items by their names, in any grammatical case."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from kitgen.language.reading.forms import Endings
from kitgen.language.reading.pieces import pieces_of
from kitgen.language.reading.tokens import folded

_LONGEST_NAME = 20


class ItemNames:
    def __init__(
        self,
        names: Mapping[str, str],
        declension: Mapping[str, str],
        is_common: Callable[[str], bool],
    ) -> None:
        """`names` has every item, with its name or ""; `is_common` tells a word of the grammar."""
        self.letters = {folded(item): item for item in names if _is_letter(item)}
        self._declension = Endings(declension)
        self._whole: dict[str, list[tuple[str, list[str], list[set[str]]]]] = {}
        self._parts: defaultdict[str, set[str]] = defaultdict(set)
        self._proper: set[str] = set()
        self._initialled: set[str] = set()
        for item, name in names.items():
            for known_as in (name, "" if _is_letter(item) else item):
                words = [piece[0] for piece in pieces_of(known_as)]
                self._learn(item, words[:_LONGEST_NAME], is_common)
        self.forms = self._whole.keys() | self._parts.keys()
        """No other folded word names an item, or begins to."""

    def _learn(self, item: str, words: list[str], is_common: Callable[[str], bool]) -> None:
        forms = [self._forms(folded(word)) for word in words]
        for first in forms[0] if forms else ():
            self._whole.setdefault(first, []).append((item, [*map(folded, words)], forms))
        if len(words) > 1 and len(words[0]) == 1 and words[0].isupper() and words[1].isdigit():
            self._initialled.add(item)
        is_proper = len(words) > 1 and words[-1].istitle()
        for word, its_forms in zip(words, forms, strict=True):
            if len(word) > 2 and not is_common(folded(word)):
                for form in its_forms:
                    self._parts[form].add(item)
                if is_proper:
                    self._proper |= its_forms

    def _forms(self, word: str) -> set[str]:
        return {word, *self._declension.other_forms(word)}

    def whole_name(self, words: Sequence[str], at: int, is_small: bool) -> tuple[str, int] | None:
        """The item whose name begins at that folded word, and how many words the name has.

        A small first letter keeps "throw a 2" from naming the item A2.
        """
        if words[at] not in self._whole:
            return None
        found: defaultdict[tuple[int, bool], set[str]] = defaultdict(set)
        for item, name, forms in self._whole[words[at]]:
            if not (is_small and item in self._initialled):
                here = list(words[at : at + len(forms)])
                if len(here) == len(forms) and all(map(set.__contains__, forms, here)):
                    found[len(forms), here == name].add(item)
        if not found:
            return None
        # The longest name wins, then the one that is not inflected: Aleksandra over Aleksander.
        (length, _), items = max(found.items(), key=lambda pair: pair[0])
        return (items.pop(), length) if len(items) == 1 else None

    def named_by(self, word: str) -> str | None:
        """The one item that has this word in its name. A part of a proper name needs a capital."""
        form = folded(word)
        items = self._parts.get(form, ())
        if len(items) != 1 or (form in self._proper and not word[0].isupper()):
            return None
        return next(iter(items))


def _is_letter(item: str) -> bool:
    return len(item) == 1 or item.isdigit()
