"""Tells a right answer from a wrong one by what it brings, when its own words are unknown."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.language.reading.claims import FINISH, Branch, Claim
from kitgen.language.reading.tokens import Token

_UNEXPLAINED = frozenset({"OTHER", "NOT", "ANSWER", "PRONOUN", "FAINT", "SKIP", "LAND"})


def with_leanings(claims: list[Claim], tokens: Sequence[Token], own_number: int) -> list[Claim]:
    """A prize is taken to be for the right answer, and a penalty for the wrong one."""
    deserts = [_deserved(claim, own_number) for claim in claims]
    asked = next((token.start for token in tokens if "QUESTION" in token.tags), None)
    is_conditional = asked is not None or any(claim.condition for claim in claims)
    is_pair = is_conditional and {"success", "failure"} <= set(deserts)
    found: list[Claim] = []
    for claim, deserved in zip(claims, deserts, strict=True):
        earlier = [other for other in found if other.branch or other.leaning]
        since = earlier[-1].start if earlier else asked
        if claim.condition is None:
            is_price = claim.is_marked("COSTS") and asked is not None and asked < claim.start
            leans = (
                is_pair
                or is_price
                or _may_hold_condition(tokens, since, claim.start, bool(earlier))
            )
        elif "$if" in claim.condition.tags or "$otherwise" in claim.condition.tags:
            leans = "$if" in claim.condition.tags or any(other.leaning for other in earlier)
        else:
            is_shared = any(other.condition == claim.condition for other in earlier)
            is_shared = is_shared and deserved != claim.branch
            leans = is_shared and _may_hold_condition(tokens, since, claim.start, is_second=True)
        found.append(replace(claim, leaning=deserved) if leans else claim)
    return found


def is_perverse(claim: Claim, claims: Sequence[Claim], own_number: int, asks: bool) -> bool:
    """Whether it is undeserved, by a condition in doubt."""
    if claim.condition is None or claim.branch is None or claim.leaning:
        return False
    is_shared = sum(other.condition == claim.condition for other in claims) > 1
    is_guess = asks and (is_shared or "GUESS" in claim.condition.tags)
    is_doubtful = is_guess or bool(claim.condition.tags & {"PRESUMED", "$otherwise"})
    return is_doubtful and is_undeserved(claim, own_number)


def is_undeserved(claim: Claim, own_number: int) -> bool:
    """Whether it punishes a right answer or rewards a wrong one."""
    return _deserved(claim, own_number) not in (None, claim.branch)


def _deserved(claim: Claim, own_number: int) -> Branch | None:
    """The answer that would earn it: the right one for a prize, the wrong one for a penalty."""
    target, direction = claim.details.get("target"), claim.details.get("direction")
    if target and isinstance(target.value, int):
        return "success" if target.value == FINISH or target.value > own_number else "failure"
    if direction:
        return None if not direction.sure else "success" if direction.value == 1 else "failure"
    return "success" if claim.kind == "again" else "failure" if claim.kind == "miss" else None


def _may_hold_condition(
    tokens: Sequence[Token], since: int | None, until: int, is_second: bool
) -> bool:
    """Whether unknown words lead up to the action, as in "a howler costs…" or "stumped? …"."""
    between = [token for token in tokens if since is not None and since < token.start < until]
    for at, token in enumerate(between):
        if not token.tags.isdisjoint(_UNEXPLAINED):
            if is_second:
                return any("BREAK" in other.tags for other in between[:at])
            is_subject = at > 0 and "ARTICLE" in between[at - 1].tags
            return is_subject or any(t.tags & {"BREAK", "MEANS", "BE"} for t in between[at + 1 :])
    return False
