"""A rulebook's paragraphs and sentences, whatever the lines into which they were broken."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kitgen.check.rulebook.entries import EntryFinder
from kitgen.check.rulebook.labels import is_bulleted
from kitgen.language.reading.reader import Reader
from kitgen.load.rulebook.lines import Line, Rulebook

_GAP = re.compile(r"\b(\w+)[)”\"]*(?:[.!?;]+[)”\"]* +(?=\w)|(?P<colon>: +(?=\d)))")


class Sentence(NamedTuple):
    line: Line
    """The whole sentence, at the place of the line on which it begins."""
    last_order: int
    opens_line: bool


def paragraphs(rulebook: Rulebook, finder: EntryFinder) -> Iterator[list[Line]]:
    paragraph: list[Line] = []
    for line in rulebook.lines:
        if paragraph and _begins_paragraph(line, paragraph[-1], finder):
            yield paragraph
            paragraph = []
        if line.text and not line.is_furniture:
            paragraph.append(line)
    if paragraph:
        yield paragraph


def _begins_paragraph(line: Line, above: Line, finder: EntryFinder) -> bool:
    if not line.text or (is_bulleted(line.text) and above.text[-1] in ".!?:;"):
        return True
    return line.text[0].isupper() and finder.is_heading(above)


def sentences(
    paragraph: Sequence[Line], rulebook: Rulebook, reader: Reader, *, at_colons: bool = False
) -> Iterator[Sentence]:
    """With `at_colons`, a number after a colon begins a sentence too."""
    prose = rulebook.prose(paragraph)
    line_starts = {0, *(offset for offset, _ in prose.later_lines)}
    starts = [
        gap.end()
        for gap in _GAP.finditer(prose.text)
        if "ABBREVIATION" not in reader.classes(gap[1]) and (at_colons or not gap["colon"])
    ]
    for start, end in pairwise([0, *starts, len(prose.text)]):
        text = prose.text[start:end].strip()
        first, last = (prose.place_at(at).line or 0 for at in (start, start + len(text) - 1))
        yield Sentence(rulebook.lines[first]._replace(text=text), last, start in line_starts)
