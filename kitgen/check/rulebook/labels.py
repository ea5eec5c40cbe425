"""Recognises the label that opens a field's entry: `4.`, `2,3.`, `Pole 7 –`, `Space 6:`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kitgen.language.reading.reader import Reader
from kitgen.model.field_id import FieldId

_LONGEST_RANGE = 100
_FEWEST_COMMAS = 2
"""In a list of numbers that are fields wherever their sentence says "fields"."""
_REACH_OF_VERB = 6
"""In words."""
FIELD_NOUNS = frozenset({"FIELD", "NUMBERED"})
_WORD = r"[^\W\d_]+"
_NUMBER = r"""[„“"'«]? \d{1,3} (?:[a-z]\b)? (?!\d) [”“"'»]?"""
_JOINT = r"\s* (?: ,? \s [^\W\d_]{1,4} \s | [,;/&+÷–-] ) \s*"
_NUMBERS = rf"(?P<numbers> {_NUMBER} (?: {_JOINT} {_NUMBER} )* )"
_BULLET = r"""[^\w\s„“"'«(\[\#§]"""
_OPENING = rf"""
    [\s|]* (?P<bullet> {_BULLET} \s* )? [*(\[]*
    (?P<name> {_WORD} (?: [ '’-]{_WORD} ){{0,4}} [!?]? [ ] (?: \( | [-–—][ ] (?=[^\W\d_]) ) )?
    (?P<prefix> (?: (?:{_WORD}|\#) [.:]? \s* (?<![^\W\d_]) ){{0,3}}? )
    (?P<numbers> {_NUMBER} (?: {_JOINT} (?P=prefix)? {_NUMBER} )* ) \**
"""
_MARKED = re.compile(
    _OPENING
    + r"""(?P<mark> [.:](?!\d) | [)\]] | \s*[-–—|=•](?!\d) | \s*(?=→) | \t | [ ]{2}
                  | ,(?=\s) (?! \s* \d+ (?: $ | , | \s+[^a-z] ) ) )""",
    re.VERBOSE,
)
_UNMARKED = re.compile(_OPENING + r"(?P<mark> [ ] | $ )", re.VERBOSE)
_SUBJECT = re.compile(
    rf"\s* (?P<bullet> {_BULLET} \s* )? (?P<lead> (?: {_WORD} [ ,.(]+ ){{2,9}} ) {_NUMBERS}",
    re.VERBOSE,
)
_BULLETED = re.compile(r"\s*[-–•*] ")
_MENTION = re.compile(_NUMBERS, re.VERBOSE)
_AFTER_LABEL = re.compile(r"[\s*:|–—]*(?:-\s+)?")


class Style(NamedTuple):
    names_field: bool
    """Whether a word such as "Field" or "No." stands before the number."""
    mark: str


_IN_SENTENCE = Style(names_field=True, mark="sentence")


class Label(NamedTuple):
    fields: tuple[FieldId, ...]
    style: Style
    rest: str
    bullet: str = ""
    tells_arrival: bool = False
    """Whether its sentence begins as "whoever arrives at number 31" does."""


class Mention(NamedTuple):
    before: str
    fields: tuple[FieldId, ...]
    after: str

    def label(self, field_id: FieldId) -> Label:
        """The sentence as it would be of this field alone."""
        return Label((field_id,), _IN_SENTENCE, f"{self.before}{field_id} {self.after}")


def is_bulleted(line: str) -> bool:
    return _BULLETED.match(line) is not None


def find_label(line: str, reader: Reader) -> Label | None:
    """The longest, since in "Fields 4, 15 and 29" the comma is no mark."""
    matches = filter(None, (pattern.match(line[:300]) for pattern in (_MARKED, _UNMARKED)))
    labels = filter(None, (_label(found, line, reader) for found in matches))
    return max(labels, key=lambda label: len(label.fields), default=None)


def find_mention(sentence: str, reader: Reader) -> Mention | None:
    """The first fields that a sentence names as where a pawn stands."""
    for found, lead in _numbers_with_leads(sentence, reader):
        fields = _fields(found["numbers"], reader)
        is_list = found["numbers"].count(",") >= _FEWEST_COMMAS and any(
            word & FIELD_NOUNS for word in lead
        )
        if fields and (is_list or _leads_to_field(lead)):
            return Mention(sentence[: found.start()], fields, sentence[found.end() :])
    return None


def fields_stood_on(sentence: str, reader: Reader) -> Iterator[FieldId]:
    """Every field that the sentence names, but not as the end of a jump or in an example."""
    for found, lead in _numbers_with_leads(sentence, reader):
        if _leads_to_field(lead) and not any("MOVING" in word for word in lead[-_REACH_OF_VERB:]):
            yield from _fields(found["numbers"], reader)


def _numbers_with_leads(
    sentence: str, reader: Reader
) -> Iterator[tuple[re.Match[str], list[frozenset[str]]]]:
    """Each run of numbers with the words before it, up to where an example begins."""
    for found in _MENTION.finditer(sentence):
        lead = classes_by_word(sentence[: found.start()], reader)
        if any("EXAMPLE" in word for word in lead):
            return
        yield found, lead


def classes_by_word(text: str, reader: Reader) -> list[frozenset[str]]:
    return [reader.classes(word) for word in re.findall(_WORD, text)]


def _leads_to_field(words: Sequence[frozenset[str]]) -> bool:
    """Whether a number after these words is a field's, as after "space" or "land on"."""
    is_landing = len(words) > 1 and "LAND" in words[-2] and "ON" in words[-1]
    return is_landing or bool(words and words[-1] & FIELD_NOUNS)


def find_subject(line: str, reader: Reader) -> Label | None:
    """The fields that a sentence is about: "The bridge on space 6 takes you to space 12"."""
    found = _SUBJECT.match(line[:300])
    if found is None or not found["lead"][0].isupper():
        return None
    lead = classes_by_word(found["lead"], reader)
    # After an article, "the slide" is no verb.
    verbs = [
        word for before, word in pairwise([frozenset(), *lead[:-1]]) if "ARTICLE" not in before
    ]
    if not _leads_to_field(lead) or any(word & {"MOVING", "EXAMPLE"} for word in verbs):
        return None
    fields = _fields(found["numbers"], reader)
    bullet = (found["bullet"] or "").strip()
    arrives = any("WHO" in word for word in lead[:2]) and any(w & {"LAND", "GET"} for w in lead)
    label = Label(fields, _IN_SENTENCE, line[found.start("lead") :], bullet, arrives)
    return label if fields else None


def _label(found: re.Match[str], line: str, reader: Reader) -> Label | None:
    prefix = [reader.classes(word) for word in re.findall(rf"{_WORD}|#", found["prefix"])]
    if prefix and not (all("LABEL_WORD" in word for word in prefix) and prefix[-1] & FIELD_NOUNS):
        return None
    mark = re.sub("[–—•]", "-", found["mark"].strip())
    rest = line[found.end() :]
    rest = rest[len(after[0]) :] if (after := _AFTER_LABEL.match(rest)) else rest
    if name := found["name"]:
        # "The Inn (19)" or "The Inn - space 19 -"
        is_headed = name[0].isupper() and bool(prefix) and mark in ("-", ":")
        if not (mark == ")" if name.endswith("(") else is_headed):
            return None
    if mark == "," and not prefix:
        return None
    if found["mark"] == " ":
        # "2 turns" may begin a wrapped line; "2 Miss a turn" and "Field 2 is…" begin an entry.
        opens = bool(prefix) and (found["prefix"][0].isupper() or bool(found["bullet"]))
        if not (opens or rest.lstrip('(„“"')[:1].isupper()):
            return None
    bullet = (found["bullet"] or "").strip()
    fields = _fields(found["numbers"], reader)
    return Label(fields, Style(bool(prefix), mark), rest, bullet) if fields else None


def _fields(numbers: str, reader: Reader) -> tuple[FieldId, ...]:
    """Nothing for what only looks like a list or a range, such as a postcode."""
    joints_and_numbers = re.split(r"(\d+(?:[a-z]\b)?)", numbers)
    fields: list[FieldId] = []
    for joint, number in zip(joints_and_numbers[::2], joints_and_numbers[1::2], strict=False):
        field_id = FieldId.parse(number)
        words = classes_by_word(joint, reader)
        classes = next((word for word in words if not word & FIELD_NOUNS), frozenset())
        if field_id is None or (classes and not classes & {"AND", "OR", "TO"}):
            return ()
        if "AND" not in classes and ("TO" in classes or re.search("[-–÷]", joint)):
            if not 0 <= field_id.number - fields[-1].number <= _LONGEST_RANGE:
                return ()
            fields += _between(fields[-1], field_id)
        fields.append(field_id)
    return tuple(dict.fromkeys(fields))


def _between(first: FieldId, last: FieldId) -> list[FieldId]:
    if first.number == last.number:
        return [FieldId(first.number, step) for step in range(first.detour_step, last.detour_step)]
    return [FieldId(number) for number in range(first.number + 1, last.number)]
