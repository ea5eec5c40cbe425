"""Cuts a rulebook into labelled entries: where each begins, and where its text ends."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from kitgen.check.rulebook.headings import chapter_headings, running_heads
from kitgen.check.rulebook.labels import Label, find_label, find_subject, is_bulleted
from kitgen.check.rulebook.tidying import tidied
from kitgen.language.reading.reader import Reader
from kitgen.load.limits import MAX_FIELD_TEXT
from kitgen.load.rulebook.lines import Line, Rulebook
from kitgen.model.effects import DIE_FACES
from kitgen.model.field_id import FieldId
from kitgen.model.texts import Prose

_SENTENCE_END = re.compile(r"[.!?…;][)”“\"'*\s|]*$")
_BARE_NUMBER = re.compile(r"[-–—\s]*\d{1,3}[-–—\s]*")
_LONGEST_HEADING = 50
_LONGEST_ENTRY = 40
"""In lines."""


@dataclass
class Entry:
    label: Label
    lines: list[Line]
    """The first is without its label."""
    followed_by: list[Line] = field(default_factory=list)
    """What stands between this entry and the next."""
    introduction: list[Line] = field(default_factory=list)
    """The rule above a group of entries that give only their stories."""

    @property
    def told(self) -> list[Line]:
        if not self.introduction:
            return self.lines
        *story, last = [line for line in self.lines if line.text] or self.lines
        return [*story, last._replace(text=last.text.rstrip(",;.") + "."), *self.introduction]

    @property
    def number(self) -> int:
        return self.label.fields[0].number


def without_entry(special: Collection[FieldId], entries: Sequence[Entry]) -> set[FieldId]:
    return set(special).difference(*(entry.label.fields for entry in entries))


class EntryFinder:
    def __init__(self, rulebook: Rulebook, reader: Reader) -> None:
        self._rulebook = rulebook
        self._reader = reader
        self._kinds: dict[str, set[str]] = {}

    def entries(self, special: Collection[FieldId]) -> list[Entry]:
        """Everything that has a label: numbered steps and contents too."""
        entries: list[Entry] = []
        lines = [*tidied(self._rulebook.lines, self._reader)]
        labels = self._labels(lines, special)
        for at, (line, label) in enumerate(zip(lines, labels, strict=True)):
            if label and not self._carries_on(label, lines, at, entries):
                if not _is_page_number(line, labels[at : at + _LONGEST_ENTRY], entries):
                    entries.append(Entry(label, [line._replace(text=label.rest)]))
            elif entries and (label or not _BARE_NUMBER.fullmatch(line.text)):
                entries[-1].lines.append(line)
        for entry, following in pairwise([*entries, None]):
            if entry:
                end = self._end(entry, following)
                entry.lines, entry.followed_by = entry.lines[:end], entry.lines[end:]
        return entries

    def prose(self, lines: Sequence[Line]) -> Prose:
        prose = self._rulebook.prose(lines, lambda word: "OTHER" not in self._reader.classes(word))
        return Prose(prose.text[:MAX_FIELD_TEXT], prose.place, prose.later_lines)

    def kinds(self, lines: Sequence[Line]) -> set[str]:
        """The kinds of effect that these lines seem to tell of."""
        text = self.prose(lines).text
        if text not in self._kinds:
            claims = self._reader.read(text).claims
            self._kinds[text] = {claim.kind for claim in claims if claim.strength}
        return self._kinds[text]

    def is_heading(self, line: Line) -> bool:
        text = line.text.strip(" \t*#=_")
        if not text or len(text) > _LONGEST_HEADING or text[0].islower() or text[-1] in ",-":
            return False
        is_shouted = text.isupper() and len(text) > 2
        return (is_shouted or not _SENTENCE_END.search(text)) and not self.kinds([line])

    def _labels(self, lines: Sequence[Line], special: Collection[FieldId]) -> list[Label | None]:
        labels = [self._label_at(lines, at, special) for at in range(len(lines))]
        headings = {
            at: label
            for at, label in enumerate(labels)
            if label
            and (label.rest.isupper() or self.is_heading(lines[at]._replace(text=label.rest)))
        }
        plain = [line.text for line, label in zip(lines, labels, strict=True) if not label]
        false = chapter_headings(headings, special) | running_heads(headings, plain, special)
        return [None if at in false else label for at, label in enumerate(labels)]

    def _label_at(
        self, lines: Sequence[Line], at: int, special: Collection[FieldId]
    ) -> Label | None:
        """A paragraph or bullet may name its field in passing, which counts for a special one."""
        if label := find_label(lines[at].text, self._reader):
            return label
        label = find_subject(lines[at].text, self._reader)
        if label is None or not (label.bullet or at == 0 or not lines[at - 1].text):
            return None
        below = [line for line in lines[at + 1 : at + 2] if not _has_bullet(line, label.bullet)]
        is_rule = label.tells_arrival or self.kinds([lines[at], *below])
        return label if is_rule and set(label.fields) <= set(special) else None

    def _carries_on(
        self, label: Label, lines: Sequence[Line], at: int, entries: Sequence[Entry]
    ) -> bool:
        if at == 0 or self._heads_table(lines[at - 1], label):
            return False
        if self._ends_mid_sentence(lines[at - 1], lines[at]):
            return True
        return bool(entries) and self._is_wrapped(label, lines[at], entries[-1])

    def _heads_table(self, above: Line, label: Label) -> bool:
        """A row of column headings, such as "Square  Place  Do this", may end with any word."""
        first = above.text.split()[0] if above.text else ""
        is_row = not label.style.mark and label.rest[:1].isupper()
        return is_row and first.istitle() and "FIELD" in self._reader.classes(first)

    def _ends_mid_sentence(self, above: Line, line: Line) -> bool:
        """Whether prose breaks off before a number or a field, as "…and stop on" does."""
        text = above.text.strip()
        if _SENTENCE_END.search(text) or not (len(text) > _LONGEST_HEADING or text[:1].islower()):
            return False
        last = self._reader.last_phrase(text) if text[-1] != ":" else frozenset()
        return "DANGLING" in last or ("ON" in last and line.text.lstrip()[0].islower())

    def _is_wrapped(self, label: Label, line: Line, entry: Entry) -> bool:
        """Whether what looks like a label only carries on the entry above it."""
        above = entry.lines[-1]
        if not above.text:
            if label.style.mark == "sentence":
                return not any(line.text for line in entry.lines)
            return len(entry.lines) == 1 and label.style != entry.label.style
        count = len(entry.lines)
        if count > _LONGEST_ENTRY or self._heading_at(entry.lines, count - 1):
            return False
        if label.bullet and label.style.names_field:
            return False
        number = label.fields[-1].number
        is_foreign = label.style != entry.label.style
        is_face = number in DIE_FACES and number <= entry.number and not label.style.names_field
        if is_foreign and is_face and self.kinds(entry.lines) & {"again", "try"}:
            return not label.rest[:1].isupper() or above.text.endswith(":")
        if _SENTENCE_END.search(above.text) or above.text.endswith(":"):
            return is_foreign and {"NUMBERED", "ABBREVIATION"} <= self._reader.classes(
                above.text.split()[-1][:-1]
            )
        last = self._reader.last_phrase(self.prose(entry.lines[-2:]).text)
        if "PLURAL_FIELD" in last and len(entry.lines) > 1 and self.is_heading(above):
            return False
        is_out_of_place = is_foreign or number <= entry.number or not label.rest
        if "DANGLING" in last or ("MAY_DANGLE" in last and is_out_of_place):
            return True
        closes_sentence = label.style.mark == "." and not above.text.endswith(",")
        opens_small = is_foreign and line.text.lstrip()[0].islower()
        if opens_small and (closes_sentence or not self.kinds(entry.lines)):
            return True
        is_unfinished = number <= entry.number or not (label.rest and self.kinds(entry.lines))
        return is_foreign and is_unfinished and not label.rest[:1].isupper()

    def _heading_at(self, lines: Sequence[Line], at: int) -> bool:
        if at == 0:
            return False
        above, text = lines[at - 1].text, lines[at].text
        below = lines[at + 1].text.lstrip() if at + 1 < len(lines) else ""
        stands_apart = not above or bool(_SENTENCE_END.search(above)) or text.isupper()
        stands_apart = stands_apart or (text.endswith(":") and bool(self.kinds(lines[:at])))
        if not stands_apart or (below[:1].islower() and not text.endswith(":")):
            return False
        last = self._reader.last_phrase(text)
        runs_on = not text.endswith(":") and "DANGLING" in last and "PLURAL_FIELD" not in last
        runs_on = runs_on or ("MAY_DANGLE" in last and below[:1].isdigit())
        return not runs_on and "THROW" not in last and self.is_heading(lines[at])

    def _end(self, entry: Entry, following: Entry | None) -> int:
        """How many of the lines up to the next label are the entry's own."""
        lines = entry.lines[:_LONGEST_ENTRY]
        is_last = following is None or following.number < entry.number or len(lines) > 10
        is_last = is_last or any(self._heading_at(lines, at) for at in range(len(lines)))
        for at in range(1, len(lines)):
            above, line = lines[at - 1], lines[at]
            if not line.text or not any(earlier.text for earlier in lines[:at]):
                continue
            is_next_bullet = _has_bullet(line, entry.label.bullet)
            if is_next_bullet and (above.text.endswith(".") or self.kinds(lines[:at])):
                return at
            if following and self._introduces(lines, at):
                return at
            is_heading = self._heading_at(lines, at)
            if is_heading and not (self._is_full(line, lines) and self._resumes(lines, at + 1)):
                return at
            is_apart = not above.text or (is_last and self._begins_paragraph(lines, at))
            if is_apart and not self._resumes(lines, at):
                return at
        return len(lines)

    def _introduces(self, lines: Sequence[Line], at: int) -> bool:
        """Whether the last line is a sentence that leads up to the next entries."""
        is_last = not any(line.text for line in lines[at + 1 :])
        is_new = not lines[at - 1].text or bool(_SENTENCE_END.search(lines[at - 1].text))
        return is_last and is_new and lines[at].text.endswith(":")

    def _is_full(self, line: Line, lines: Sequence[Line], room: int = 12) -> bool:
        near = self._rulebook.lines[max(line.order - 12, 0) : lines[0].order + 1]
        width = max(len(other.text) for other in (*near, line))
        return len(self._rulebook.lines[line.order].text) + room > 0.9 * width

    def _begins_paragraph(self, lines: Sequence[Line], at: int) -> bool:
        """Whether the line begins a sentence that would have fitted on the one above."""
        above, text = lines[at - 1], lines[at].text
        if not text[0].isupper():
            return False
        is_general = "GENERAL" in self._reader.facts(text)
        if not _SENTENCE_END.search(above.text):
            return (is_general or not self._is_full(above, lines)) and bool(self.kinds(lines[:at]))
        return is_general or not self._is_full(above, lines, len(text.split()[0]))

    def _resumes(self, lines: Sequence[Line], at: int) -> bool:
        """Whether a new paragraph still belongs to the entry, which it has left unfinished."""
        if at >= len(lines) or not lines[at].text:
            return False
        above = next((line.text for line in reversed(lines[:at]) if line.text), "")
        said = self.kinds(lines[:at])
        if not said and above.endswith(".") and is_bulleted(lines[at].text):
            return False
        facts = self._reader.facts(self.prose(lines[at : at + 2]).text)
        if lines[at].text.lstrip()[:1].islower():
            return True
        if not said:
            return bool(self.kinds(lines[at : at + 2]) - {"detour"}) and "GENERAL" not in facts
        if "FAILING" in facts or ("ITEM" in facts and "GENERAL" not in facts):
            return True
        return said <= {"again", "try"} and {"REWARD", "CONDITION"} <= facts


def _has_bullet(line: Line, bullet: str) -> bool:
    return bool(bullet) and line.text.lstrip().startswith(bullet)


def _is_page_number(line: Line, labels: Sequence[Label | None], entries: Sequence[Entry]) -> bool:
    """A number alone on a line is a label only among other bare ones, with a text below it."""
    if not _BARE_NUMBER.fullmatch(line.text):
        return False
    if line.text.strip()[0] in "-–—" or len(labels) < 2 or labels[1]:
        return True
    neighbours = [label for label in labels[1:] if label][:1] + [e.label for e in entries[-1:]]
    return all(label.style.mark for label in neighbours)
