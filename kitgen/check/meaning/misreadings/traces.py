"""Looks for the board's effect among a text's words, whatever the reader made of them."""

from collections.abc import Iterator, Set

from kitgen.check.meaning.board import destination
from kitgen.language.reading.claims import Claim, Reading
from kitgen.language.reading.tokens import Token
from kitgen.model.effects import ALL_ITEMS, ANY_ITEM
from kitgen.model.field_id import FieldId
from kitgen.model.game import Game

Trace = list[Token]
"""The words that may be one of the board's values. Without any, the text cannot be right."""

_UNTOLD = {0, 1, ANY_ITEM, ALL_ITEMS}
"""These have too many wordings to look for: "a turn", "the start", "whichever you like"."""
_NAMED = ("count", "target", "item", "faces")


def traces(game: Game, field_id: FieldId, wanted: Claim, reading: Reading) -> list[Trace]:
    """One for each value that a text has to name.

    Where it names none of that sort, they may be in unknown words, so the effect's signs stand in.
    """
    words, values = [*reading.words], [*_values(game, field_id, wanted)]
    sign = f"{wanted.kind.upper()}_SIGN"
    if "faces" in wanted.details:
        # Only phrases hold all the faces of "4 or more".
        dice = [c.source for c in reading.claims if c.source and "faces" in c.details]
        words += [*reading.leftovers, *reading.faces, *dice]
        names_others = bool(dice)
    elif "item" in wanted.details:
        sign = "ITEM_SIGN" if values else sign
        names_others = any(word.items for word in words)
    else:
        sign = "COUNT_SIGN" if values and "count" in wanted.details else sign
        names_others = any(word.numbers > (1,) for word in words)
    found = [[w for w in words if not forms.isdisjoint((*w.numbers, *w.items))] for forms in values]
    if found and (names_others or all(found)):
        return found
    return [[word for word in words if sign in word.tags]]


def has_value(wanted: Claim) -> bool:
    """Whether it cannot be told without a number or an item's name."""
    told = {detail.value for aspect, detail in wanted.details.items() if aspect in _NAMED}
    return bool(told - _UNTOLD)


def _values(game: Game, field_id: FieldId, wanted: Claim) -> Iterator[Set[object]]:
    """Each in all of its forms, as a jump may be told by its length or by its end."""
    if reached := destination(game, field_id, wanted):
        told = {detail.value for aspect, detail in wanted.details.items() if aspect != "direction"}
        if told.isdisjoint(_UNTOLD) and reached != game.finish:
            yield {*told, reached.number, abs(reached.number - field_id.number)}
        return
    for aspect, (value, _, _) in wanted.details.items():
        if isinstance(value, tuple):
            yield from ({face} for face in value)
        elif aspect in ("count", "item") and value not in _UNTOLD:
            yield {value}
