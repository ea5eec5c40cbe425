"""Readies a rulebook's lines for finding labels at their starts."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kitgen.language.reading.reader import Reader
from kitgen.load.rulebook.lines import Line

_SHORTEST_ENTRY = 13
_RUN_ON_LABEL = re.compile(
    r"""(?<=[\w”][.!?:]) [ ]+ (?= \d{1,3} (?: ,[ ]? \d{1,3} )* \. [ ]+ [^\W\d_a-z] )
      | (?<=[^\s,]) [ ]+ (?= \d{1,3} (?: (?: ,[ ]? | [ ][^\W\d_]{1,3}[ ] ) \d{1,3} )* [ ] • )""",
    re.VERBOSE,
)
_WRAPPED_LABEL = re.compile(r"\s*(\d{1,3}[a-z]?, ?)+")
_FOLIO = re.compile(r"[-–—\s]*(\w+)\.? \d{1,3}( ?(/|\w+) ?\d{1,3})?[-–—\s]*")
_CAPTION = re.compile(r"\s*(?P<noun>\w+)\.? ?\d{1,2}(?: ?(?P<mark>[-–—:.]) .+)?\.?")


def tidied(lines: Sequence[Line], reader: Reader) -> Iterator[Line]:
    """Without furniture or captions, with a wrapped label joined and run-on entries parted."""
    carried = ""
    for line in lines:
        near = lines[max(line.order - 2, 0) : line.order + 3]
        at_page_break = any(other.page != line.page or other.is_furniture for other in near)
        if line.is_furniture or (at_page_break and not line.text):
            continue
        if _is_folio(line.text, reader) or _is_caption(line.text, reader):
            continue
        if _WRAPPED_LABEL.fullmatch(line.text):
            carried += line.text + " "
            continue
        yield from (line._replace(text=text) for text in _parted(carried + line.text, reader))
        carried = ""


def _parted(text: str, reader: Reader) -> list[str]:
    text_start = len(text) - len(text.lstrip())
    starts = [
        gap.end()
        for gap in _RUN_ON_LABEL.finditer(text)
        if gap.start() > text_start + _SHORTEST_ENTRY
        and not _leads_on(text[: gap.start()].split()[-1], reader)
    ]
    return [text[start:end].rstrip() for start, end in pairwise([0, *starts, len(text)])]


def _leads_on(word: str, reader: Reader) -> bool:
    """Whether a number after it is no new label, as after "no." or after "50 and"."""
    return "AND" in reader.classes(word) or "ABBREVIATION" in reader.classes(word[:-1])


def _is_folio(text: str, reader: Reader) -> bool:
    found = _FOLIO.fullmatch(text)
    return found is not None and "PAGE" in reader.classes(found[1])


def _is_caption(text: str, reader: Reader) -> bool:
    found = _CAPTION.fullmatch(text)
    if found is None or "FIGURE" not in reader.classes(found["noun"]):
        return False
    # "…as in / fig. 2. Miss a turn" only wraps there.
    may_wrap = found["mark"] == "." and found["noun"].islower()
    return not (may_wrap and "EFFECT" in reader.facts(text))
