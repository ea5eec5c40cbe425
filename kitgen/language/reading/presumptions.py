"""What a text with no known instruction may mean by its one field, distance or item.

Such a claim can show that the board has another number or effect. Only a field beside a verb of
going is enough to verify one.
"""

from collections.abc import Sequence

from kitgen.language.reading.actions import places_named
from kitgen.language.reading.claims import Aspect, Claim, Detail, Kind, Strength
from kitgen.language.reading.tokens import Token, any_has

_DOUBTS = ("NOT", "CONDITION", "$nothing", "RIVAL", "QUESTION", "NUMBER", "DICE_WORD", "TURN")


def presumed_claim(
    tokens: Sequence[Token], unread: Sequence[Token], own_number: int | None
) -> tuple[list[Claim], list[Token]]:
    """As in "you don't stop till you hit space 70". With the claim come the words not read."""
    places = [place for place in places_named(tokens) if place.numbers[-1] not in (0, own_number)]
    is_for_the_player = any_has(tokens, "ADDRESSED", "MOVING", "LAND", "PUT", "THERE")
    if len(places) == 1 and is_for_the_player and not unread:
        is_going = any_has(tokens, "MOVING") and any_has(tokens, "ADDRESSED", "THERE")
        is_told = is_going and not any_has(tokens, *_DOUBTS)
        return [_presumed("goto", "target", places[0])], [] if is_told else places
    if len(unread) == 1 and "LENGTH" in unread[0].tags:
        return [_presumed("move", "count", unread[0])], [*unread]
    named = [token for token in tokens if token.items and "ITEM" in token.tags]
    if len({token.items for token in named}) == 1 and is_for_the_player and not unread:
        return [_presumed("gain", "item", named[0])], named[:1]
    return [], [*unread]


def _presumed(kind: Kind, aspect: Aspect, phrase: Token) -> Claim:
    source = phrase._replace(tags=phrase.tags | {"STORY", "FAINT"})
    value = source.items[-1] if aspect == "item" else source.numbers[-1]
    return Claim(kind, {aspect: Detail(value, source)}, strength=Strength.STORY, source=source)
