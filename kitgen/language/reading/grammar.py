"""Rewrites a sentence's words into phrases, and its phrases into facts, rule by rule."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kitgen.language.phrases import language_data, packaged_data
from kitgen.language.reading.forms import Endings
from kitgen.language.reading.lexicon import Lexicon
from kitgen.language.reading.patterns import Pattern, next_match, parse_patterns
from kitgen.language.reading.sieve import Sieve
from kitgen.language.reading.tokens import Sentence, Token, unaccented
from kitgen.model.effects import DIE_FACES

Numbers = tuple[int, ...]

COMMON_GRAMMAR = Path(__file__).with_name("common.yaml")

_CERTAINTY = frozenset({"LIKELY", "STORY", "FAINT", "GUESS", "UNITLESS"})
_INHERITED = _CERTAINTY | {"ADDRESSED", "PAST", "ONLY", "COSTS", "ANEW", "EACH_TURN"}


def _faces(test: Callable[[int], bool]) -> Numbers:
    return tuple(filter(test, DIE_FACES))


def _faces_between(numbers: Numbers) -> Numbers:
    """None for a range such as 6-11, which is not a die's."""
    low, high = min(numbers), max(numbers)
    return _faces(lambda face: low <= face <= high) if high in DIE_FACES else ()


_OPERATIONS: Mapping[str, Callable[[Numbers], Numbers]] = {
    "none": lambda numbers: (),
    "half": lambda numbers: (numbers[-1] // 2,),
    "last": lambda numbers: numbers[-1:],
    "same": lambda numbers: numbers[:1] if len(set(numbers)) == 1 else (0,),
    "between": _faces_between,
    "from": lambda numbers: _faces(lambda face: face >= min(numbers)),
    "above": lambda numbers: _faces(lambda face: face > max(numbers)),
    "upto": lambda numbers: _faces(lambda face: face <= max(numbers)),
    "below": lambda numbers: _faces(lambda face: face < min(numbers)),
    "except": lambda numbers: _faces(lambda face: face not in numbers),
}


class Rule(NamedTuple):
    pattern: Pattern
    tags: frozenset[str]
    value: str
    """An operation on the numbers, else the numbers or the item to use where there are none."""

    def phrase(self, parts: list[Token]) -> Token:
        numbers = tuple(number for part in parts for number in part.numbers)
        items = tuple(dict.fromkeys(item for part in parts for item in part.items))
        if self.value in _OPERATIONS:
            numbers = _OPERATIONS[self.value](numbers) if numbers else ()
            items = () if "OTHER" in self.tags else items
        elif self.value[-1:].isdigit():
            numbers = numbers or tuple(map(int, self.value.split(",")))
        elif self.value:
            items = items or (self.value,)
        inherited = _INHERITED - {"ANEW"} if self.value == "none" else _INHERITED
        tags = self.tags.union(*(part.tags & inherited for part in parts))
        focus = next((part.focus for part in parts if part.focus is not None), None)
        start, end = min(part.start for part in parts), max(part.end for part in parts)
        return Token(tags, start, end, numbers, items, focus)


class Grammar:
    def __init__(self, lexicon: Lexicon, stages: Mapping[str, Iterable[str]]) -> None:
        self.lexicon = lexicon
        self._rules: list[Rule] = []
        self._stages: dict[str, int] = {}
        """A bit for each of a stage's rules, as the sieve gives them."""
        for stage, lines in stages.items():
            first = len(self._rules)
            self._rules += [
                rule for line in map(unaccented, lines) for rule in self._rules_in(line)
            ]
            self._stages[stage] = (1 << len(self._rules)) - (1 << first)
        self._sieve = Sieve([rule.pattern for rule in self._rules])

    def _rules_in(self, line: str) -> list[Rule]:
        source, _, result = line.partition(" -> ")
        classes, _, value = result.partition(" = ")
        tags = self.lexicon.widened(*classes.split())
        return [Rule(pattern, tags, value) for pattern in parse_patterns(source)]

    def parsed(self, sentence: Sentence, stages: Iterable[str]) -> Sentence:
        """The stages run in the grammar's order."""
        waiting = sum(map(self._stages.__getitem__, stages))
        candidates = self._sieve.candidates(sentence)
        while due := candidates & waiting:
            done = (due & -due).bit_length()
            waiting = waiting >> done << done
            rewritten = _rewritten(self._rules[done - 1], sentence)
            if rewritten is not sentence:
                sentence, candidates = rewritten, self._sieve.candidates(rewritten)
        return sentence


def _rewritten(rule: Rule, sentence: Sentence) -> Sentence:
    """Each match becomes one token where its first one stood. What its gaps skipped stays."""
    at = 0
    while found := next_match(rule.pattern, sentence, at):
        began, taken = found
        at, first, last = began + 1, taken[0], taken[-1]
        phrase = rule.phrase([sentence[index] for index in taken])
        skipped = [sentence[index] for index in range(first, last) if index not in taken]
        sentence = [*sentence[:first], *_in_order(phrase, skipped), *sentence[last + 1 :]]
    return sentence


def _in_order(phrase: Token, skipped: Sentence) -> Sentence:
    """A phrase that reaches over many words is LOOSE, and one around a "not" is denied."""
    if not skipped:
        return [phrase]
    if sum("OTHER" in token.tags for token in skipped) > 1 or len(skipped) > 4:
        phrase = phrase._replace(tags=phrase.tags | {"LOOSE"})
    if "NOT" in skipped[-1].tags and "CONDITION" not in phrase.tags:
        return [skipped[-1], phrase, *skipped[:-1]]
    return [phrase, *skipped]


@cache
def grammar_of(lang: str) -> Grammar:
    """The common grammar, with the language's own rules first in each stage."""
    common = packaged_data(COMMON_GRAMMAR)
    words, own_rules = language_data(lang, "reading_words"), language_data(lang, "reading_rules")
    classes = [*common["classes"].items(), *words["classes"].items()]
    stages = {name: [*own_rules.get(name, ()), *rules] for name, rules in common["rules"].items()}
    conjugation = Endings(words.get("conjugation", {}))
    return Grammar(Lexicon(classes, words["numbers"], conjugation), stages)
