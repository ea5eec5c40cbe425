"""A rulebook has an entry for each special field, and for no other."""

from collections.abc import Sequence
from pathlib import Path

from kitgen.check.coverage import no_such_field, text_on_plain_field
from kitgen.check.rulebook.entries import Entry
from kitgen.check.rulebook.running_text import told_in_passing
from kitgen.language.reading.reader import Reader
from kitgen.load.rulebook.lines import Rulebook
from kitgen.model.field_id import START, FieldId
from kitgen.model.game import Game
from kitgen.problems import Place, Problem, error, warning


def stray_entries(game: Game, entries: Sequence[Entry], file: Path, lang: str) -> list[Problem]:
    on_board = {START, *game.field_ids}
    return [
        text_on_plain_field(field_id, place, lang)
        if field_id in on_board
        else no_such_field(game, field_id, place, lang)
        for field_id, place in _places(entries, file).items()
        if field_id not in game.effects
    ]


def missing_entries(
    game: Game, entries: Sequence[Entry], rulebook: Rulebook, reader: Reader, lang: str
) -> list[Problem]:
    places = _places(entries, rulebook.file)
    missing = [field_id for field_id in game.effects if field_id not in places]
    told = told_in_passing(entries, rulebook, reader) if missing else {}
    return [
        _unseen(field_id, Place(rulebook.file, told[field_id].order), lang)
        if field_id in told
        else _omitted(field_id, Place(rulebook.file), lang)
        for field_id in missing
    ]


def _places(entries: Sequence[Entry], file: Path) -> dict[FieldId, Place]:
    return {
        field_id: Place(file, entry.lines[0].order)
        for entry in reversed(entries)
        if any(line.text for line in entry.lines)
        for field_id in entry.label.fields
    }


def _omitted(field_id: FieldId, place: Place, lang: str) -> Problem:
    message = f"field {field_id} is special, but the rulebook has no entry for it"
    hint = "add one, or look for an entry with a wrong number"
    return error("missing-text", message, place, hint, field=field_id, lang=lang)


def _unseen(field_id: FieldId, place: Place, lang: str) -> Problem:
    message = "the rulebook names this field, but no rule for it could be made out"
    hint = "compare this passage with the board yourself"
    return warning("unverified", message, place, hint, field=field_id, lang=lang)
