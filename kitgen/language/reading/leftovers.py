"""What the words that made no claim may yet be about."""

from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from kitgen.language.reading.claims import Claim, Kind
from kitgen.language.reading.tokens import Token, any_has

_KINDS: tuple[Kind, ...] = get_args(Kind)
_CUES = {f"{kind.upper()}_CUE": kind for kind in _KINDS}
_FAINT_CUES = _CUES | {f"${kind}": kind for kind in _KINDS}
_DENIALS = {f"NO_{kind.upper()}": kind for kind in _KINDS}
_COUNTS = frozenset({"TIMES", "ALLOWANCE", "$unread", "NUMBER", "COUNTED", "$faces"})
_VALUES = _COUNTS | {"PLACE", "ITEM", "ANY", "ALL", "FAINT", "$rolls"}
_OF_DICE = frozenset({"$faces", "$stay", "$leave", "$nothing"})


def cues(tokens: Sequence[Token], has_dice: bool) -> dict[Kind, int]:
    return {
        kind: token.start
        for token in tokens
        if not has_dice or token.tags.isdisjoint(_OF_DICE)
        for kind in _cued(token.tags)
    }


@lru_cache(maxsize=20_000)
def _cued(tags: frozenset[str]) -> list[Kind]:
    kinds = _FAINT_CUES if "FAINT" in tags and "THERE" not in tags else _CUES
    return [kinds[tag] for tag in kinds.keys() & tags]


def denials(tokens: Sequence[Token]) -> dict[Kind, Token]:
    denied = [token for token in tokens if "$nothing" in token.tags]
    return {kind: token for token in denied for tag, kind in _DENIALS.items() if tag in token.tags}


def values(tokens: Sequence[Token]) -> tuple[Token, ...]:
    return tuple(token for token in tokens if not token.tags.isdisjoint(_VALUES))


def loose_ends(claims: Sequence[Claim], tokens: Sequence[Token]) -> list[Token]:
    """Words that show a plain effect to be a part of something more: a wait, a try, a question."""
    rolls = [claim for claim in claims if claim.kind == "again"]
    signs = {"EACH_TURN"} if rolls else set()
    if rolls and not any(claim.is_marked("ANEW") or claim.branch for claim in rolls):
        signs |= {"$faces", "FACE"}
    if claims and all(claim.kind == "miss" and claim.is_marked("GUESS") for claim in claims):
        # A turn that is only named may as well be one that is given.
        signs |= {"PLUS", "BOON", "EXTRA", "AGAIN"}
    if claims and any_has(tokens, "QUESTION") and not any(claim.condition for claim in claims):
        signs |= {"ANSWER"}
    return [token for token in tokens if token.tags & signs] + _after_gain(claims, tokens)


def _after_gain(claims: Sequence[Claim], tokens: Sequence[Token]) -> list[Token]:
    """What befalls an item that was won in the story: "you won A, and now the goat eats it"."""
    last = max(claims, key=lambda claim: claim.start, default=None)
    if not (last and last.source and last.kind == "gain"):
        return []
    later = [token for token in tokens if token.start >= last.source.end]
    is_told = last.is_marked("PAST") or last.is_marked("STORY")
    signs = {"RUIN", "LOST", "ESCAPE", "$lose"} if is_told else set()
    signs |= {"PRONOUN", "RETREAT"} if last.is_marked("PAST") else set()
    return [token for token in later if token.tags & signs]
