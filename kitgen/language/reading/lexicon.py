"""The word classes and number words of a language."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from kitgen.language.reading.forms import Endings, spellings
from kitgen.language.reading.tokens import folded, unaccented

_SHORTEST_VERB = 3


class Lexicon:
    """An entry is a word, a `stem*`, an `*ending`, or another class or a `$fact` to include."""

    def __init__(
        self,
        classes: Iterable[tuple[str, str]],
        numbers: Mapping[str, Mapping[str, str]],
        conjugation: Endings,
    ) -> None:
        """An unknown word is looked up again in the other forms that `conjugation` gives."""
        self._conjugation = conjugation
        self._classes: dict[str, tuple[str, ...]] = {}
        self._values: dict[str, int] = {}
        for name, entries in classes:
            self._add(name, entries)
        for name, by_value in numbers.items():
            for value, entries in by_value.items():
                self._values |= dict.fromkeys(self._add(name, entries), int(value))
        self._stems: dict[str, list[str]] = {}
        """By their first three letters, which is the least that a stem may have."""
        self._endings: dict[str, list[str]] = {}
        """By their last two."""
        for entry in self._classes:
            if entry[-1] == "*":
                self._stems.setdefault(entry[:3], []).append(entry)
            elif entry[0] == "*":
                self._endings.setdefault(entry[-2:], []).append(entry)
        self._of_word = cache(self._with_other)
        self.look_up = lru_cache(maxsize=20_000)(self._look_up)
        self.widened = cache(self._widened)

    def _add(self, name: str, entries: str) -> list[str]:
        words: list[str] = []
        for entry in unaccented(entries).split():
            words += spellings(entry) if "(" in entry else (entry,)
        for word in words:
            self._classes[word] = (*self._classes.get(word, ()), name)
        return words

    def _look_up(self, text: str) -> tuple[frozenset[str], int | None]:
        """A word's classes and its folded spelling, and its value if it is a number word."""
        word, known = folded(text), self._classes
        found = [word] if word in known else []
        found += [stem for stem in self._stems.get(word[:3], ()) if word.startswith(stem[:-1])]
        value = next(filter(None, map(self._values.get, found)), None)
        forms = () if found else self._conjugation.other_forms(word)
        verb = next((form for form in forms if form in known and len(form) >= _SHORTEST_VERB), "")
        found += [verb] if verb else []
        form = verb or word
        found += [end for end in self._endings.get(form[-2:], ()) if form.endswith(end[1:])]
        return self._of_word(*[name for key in found for name in known[key]]) | {word}, value

    def _with_other(self, *classes: str) -> frozenset[str]:
        is_open = all("OPEN" in self.widened(name) for name in classes)
        return self.widened(*classes, *(["OTHER"] if is_open else []))

    def _widened(self, *classes: str) -> frozenset[str]:
        """The classes, with every class that includes them."""
        wider = [self.widened(*self._classes[name]) for name in classes if name in self._classes]
        return frozenset(classes).union(*wider)
