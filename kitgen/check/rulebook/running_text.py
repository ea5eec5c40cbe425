"""Finds the fields that a rulebook tells of in running text, and not in a list."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from kitgen.check.rulebook.entries import Entry, EntryFinder, without_entry
from kitgen.check.rulebook.labels import fields_stood_on, find_label, find_mention, find_subject
from kitgen.check.rulebook.sentences import Sentence, paragraphs, sentences
from kitgen.language.reading.reader import Reader
from kitgen.load.rulebook.lines import Line, Rulebook
from kitgen.model.field_id import FieldId

_LONGEST_REMARK = 3
"""In sentences."""


def by_sentence(rulebook: Rulebook, reader: Reader) -> Rulebook:
    """A sentence a line, and a new paragraph at each that opens with a field."""
    lines: list[Line] = []
    for paragraph in paragraphs(rulebook, EntryFinder(rulebook, reader)):
        for at, (line, _, _) in enumerate(sentences(paragraph, rulebook, reader, at_colons=True)):
            if at == 0 or find_label(line.text, reader) or find_subject(line.text, reader):
                lines.append(line._replace(text="", order=len(lines)))
            lines.append(line._replace(order=len(lines)))
    return replace(rulebook, lines=tuple(lines))


def with_remarks(
    entries: Sequence[Entry], rulebook: Rulebook, reader: Reader, special: Collection[FieldId]
) -> list[Entry]:
    """Adds rules given beside the list, as in "A goose on 5, 9 or 14 gives another throw"."""
    found = list(entries)
    if not (entries and without_entry(special, entries)):
        return found
    for remark, last_order in _remarks(rulebook, reader, special):
        fields = {entry.label.fields[0] for entry in remark}
        orders = range(remark[0].lines[0].order, last_order + 1)
        # Where its numbers wrap, the part on either line may have passed for a label.
        others = [
            entry
            for entry in found
            if not (entry.lines[0].order in orders and fields > set(entry.label.fields))
        ]
        is_listed = any(line.order == orders[0] for entry in others for line in entry.lines)
        is_of_this_game = 2 * len(fields.intersection(special)) >= len(fields)
        if is_of_this_game and fields & without_entry(special, others) and not is_listed:
            found = [*others, *remark]
    return sorted(found, key=lambda entry: entry.lines[0].order)


def told_in_passing(
    entries: Sequence[Entry], rulebook: Rulebook, reader: Reader
) -> dict[FieldId, Line]:
    """The fields that a rulebook with no list names, where an entry may have gone unseen."""
    styles = {entry.label.style for entry in entries}
    if not all(style.names_field and style.mark in ("sentence", "") for style in styles):
        return {}
    told = [
        (field_id, sentence.line)
        for paragraph in paragraphs(rulebook, EntryFinder(rulebook, reader))
        for sentence in sentences(paragraph, rulebook, reader)
        for field_id in fields_stood_on(sentence.line.text, reader)
    ]
    return dict(reversed(told))


def _remarks(
    rulebook: Rulebook, reader: Reader, special: Collection[FieldId]
) -> Iterator[tuple[list[Entry], int]]:
    """Each as an entry for every field, with the last line of the sentence that names them."""
    finder = EntryFinder(rulebook, reader)
    for paragraph in paragraphs(rulebook, finder):
        told = list(sentences(paragraph, rulebook, reader))
        for at, sentence in enumerate(told):
            mention = find_mention(sentence.line.text, reader)
            if not mention or (len(mention.fields) == 1 and not _is_about_field(sentence, reader)):
                continue
            labels = [mention.label(field_id) for field_id in mention.fields]
            openings = [sentence.line._replace(text=label.rest) for label in labels]
            rest: list[Line] = []
            for later, _, _ in told[at + 1 : at + _LONGEST_REMARK]:
                if finder.kinds([openings[0], *rest]) - {"try"} or find_mention(later.text, reader):
                    break
                rest.append(later)
            is_listing = len(mention.fields) > 2 and set(mention.fields) <= set(special)
            if is_listing or finder.kinds([openings[0], *rest]):
                pairs = zip(labels, openings, strict=True)
                yield [Entry(label, [line, *rest]) for label, line in pairs], sentence.last_order


def _is_about_field(sentence: Sentence, reader: Reader) -> bool:
    """One field named in passing is more often an example than a rule."""
    return sentence.opens_line and find_subject(sentence.line.text, reader) is not None
