"""Turns one action of a text into claims."""

from collections.abc import Sequence

from kitgen.language.reading.claims import Aspect, Claim, Detail, Kind, Strength
from kitgen.language.reading.tokens import Token, any_has
from kitgen.model.effects import ALL_ITEMS, ANY_ITEM

_NUMBERED: dict[str, tuple[Kind, Aspect]] = {
    "$rolls": ("again", "count"),
    "$miss": ("miss", "count"),
    "$move": ("move", "count"),
    "$goto": ("goto", "target"),
    "$detour": ("detour", "length"),
}
_EXCUSES = frozenset({"$holds", "$lacks", "HELD", "OWNING"})


def action_claims(action: Token, tokens: Sequence[Token]) -> list[Claim]:
    """None for an action that changes nothing, and one for each item that it names."""
    strength = _strength(action, tokens)
    for fact, (kind, aspect) in _NUMBERED.items():
        if fact in action.tags:
            numbers = action.numbers
            is_only = len(set(numbers)) == 1
            details = {aspect: Detail(numbers[-1], action, is_only)} if numbers else {}
            if "THERE" in action.tags:
                places = places_named(tokens)
                if not places and "FAINT" not in action.tags:
                    places = [t for t in tokens if t.tags & {"BARE", "NAMING"} and t.numbers]
                if len(places) != 1:
                    return []
                details = {"target": Detail(places[0].numbers[-1], places[0])}
            if kind == "miss" and action.focus is None and any("TIMES" in t.tags for t in tokens):
                # "Miss your turn" with a stray "twice" may mean two.
                details = {key: detail._replace(sure=False) for key, detail in details.items()}
            return [
                Claim(kind, _completed(details, action, tokens), strength=strength, source=action)
            ]
    if action.tags.isdisjoint({"$gain", "$lose"}):
        return []
    kind = "gain" if "$gain" in action.tags else "lose"
    items = items_meant(action, tokens, unfit=ALL_ITEMS if kind == "gain" else ANY_ITEM)
    if not items and not strength:
        return []
    strength = strength if items else Strength.DOUBTFUL
    named: list[dict[Aspect, Detail]] = [{"item": item} for item in items]
    return [Claim(kind, details, strength=strength, source=action) for details in named or [{}]]


def _completed(
    details: dict[Aspect, Detail], action: Token, tokens: Sequence[Token]
) -> dict[Aspect, Detail]:
    if "$rolls" in action.tags:
        details.setdefault("count", Detail(1, action))
    later = (token for token in tokens if token.start >= action.end)
    if action.tags & {"UNSTATED", "GUESS"} and "AHEAD" in action.tags and any_has(later, "BACK"):
        # "Move 3 spaces. Backwards, mind!"
        return details
    for tag, direction in (("AHEAD", 1), ("ABACK", -1)):
        if tag in action.tags:
            details["direction"] = Detail(direction, action, not action.tags & {"GUESS", "LOOSE"})
    return details


def places_named(tokens: Sequence[Token]) -> list[Token]:
    """Without the finish, which a story often has in sight."""
    return [t for t in tokens if "PLACE" in t.tags and t.numbers and "FINISH" not in t.tags]


def items_meant(fact: Token, tokens: Sequence[Token], unfit: str = ALL_ITEMS) -> list[Detail]:
    """The items that the fact names, or else the one that its pronoun stands for."""
    if fact.items:
        return [Detail(item, fact) for item in fact.items if item != unfit]
    mentions = [token for token in tokens if token.items and token.items[-1] != unfit]
    if fact.tags.isdisjoint(_EXCUSES):
        # The item that excuses a player from a try is its prize only if there is no other.
        mentions = [token for token in mentions if token.tags.isdisjoint(_EXCUSES)] or mentions
    named = [token for token in mentions if token.items[-1] not in (ANY_ITEM, ALL_ITEMS)]
    mentions = named or mentions
    earlier = [token for token in mentions if token.start < fact.start]
    if not mentions:
        whole = [t for t in tokens if t.tags & {"ALL", "THINGS"} and t.start < fact.end]
        return [Detail(ALL_ITEMS, whole[-1], sure=False)] if whole and "$lose" in fact.tags else []
    nearest = earlier[-1] if earlier else mentions[0]
    is_only_one = len({item for token in mentions for item in token.items}) == 1
    sure = is_only_one and (bool(named) or "ACTION" in nearest.tags)
    return [Detail(nearest.items[-1], nearest, sure)]


def _strength(action: Token, tokens: Sequence[Token]) -> Strength:
    if "STORY" in action.tags:
        return Strength.STORY
    if _has_other_subject(action, tokens):
        # A number that was written out is seldom story, but anyone may go back to a start.
        is_plain = action.tags.isdisjoint({"$gain", "$lose", "BARE"}) and action.focus is not None
        return Strength.LIKELY if is_plain else Strength.STORY
    return Strength.LIKELY if action.tags & {"LIKELY", "LOOSE"} else Strength.SURE


def _has_other_subject(action: Token, tokens: Sequence[Token]) -> bool:
    """Whether its clause tells of someone else, as in "the hare leaps 3 spaces"."""
    if "ADDRESSED" in action.tags:
        return False
    found = False
    for token in reversed(tokens[: tokens.index(action)]):
        if "BREAK" in token.tags:
            break
        if "ADDRESSED" in token.tags:
            return False
        found |= "OTHER" in token.tags
    return found
