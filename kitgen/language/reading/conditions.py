"""Finds which condition, if any, governs each action of a text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from kitgen.language.reading.claims import Branch, Claim, Strength
from kitgen.language.reading.tokens import Token

PREMISES = frozenset({"$success", "$failure", "$faces", "$holds", "$lacks", "HELD"})
"""What an "otherwise" may answer."""


class Governed(NamedTuple):
    action: Token
    condition: Token | None


def governed_actions(sentences: Iterable[Sequence[Token]]) -> list[Governed]:
    """Each sentence holds only actions and conditions. A known condition outlasts its sentence."""
    found: list[Governed] = []
    standing: Token | None = None
    for facts in sentences:
        found += _in_sentence(facts, standing)
        conditions = [f for f in facts if _is_condition(f) and f.tags.isdisjoint({"$if", "UNTIL"})]
        if not facts and standing and "GUESS" in standing.tags and "$faces" not in standing.tags:
            standing = None
        standing = conditions[-1] if conditions else standing
    return found


def _is_condition(fact: Token) -> bool:
    return "CONDITION" in fact.tags


def _in_sentence(facts: Sequence[Token], standing: Token | None) -> Iterator[Governed]:
    runs = [list(run) for _, run in groupby(facts, _is_condition)]
    if not runs:
        return
    leads_with_action = not _is_condition(runs[0][0])
    conditions_follow = leads_with_action and _is_condition(runs[-1][0])
    for index, run in enumerate(runs):
        if _is_condition(run[0]):
            continue
        after = runs[index + 1] if index + 1 < len(runs) else []
        if conditions_follow:
            condition: Token | None = _clearest(after)
        elif index:
            # In "stay if you are right, but if not, go back" the first belongs to the staying.
            is_shared = leads_with_action and index == 2 and len(runs[1]) > 1
            condition = _clearest((runs[1][1:] if is_shared else runs[index - 1])[::-1])
        elif len(after) > 1 and "FAILING" in after[-1].tags and "$if" not in after[0].tags:
            # "Go on if you are right, otherwise go back."
            condition = after[0]
        else:
            condition = standing
        yield from (Governed(action, condition) for action in run)


def _clearest(conditions: Sequence[Token]) -> Token:
    """The first that was understood, and among those faces, or a sure one, before a guess."""
    return min(
        conditions, key=lambda f: ("$if" in f.tags, "GUESS" in f.tags and "$faces" not in f.tags)
    )


def governed_by(claim: Claim, condition: Token, tokens: Sequence[Token], has_dice: bool) -> Claim:
    branch: Branch | None = "failure" if "$failure" in condition.tags else "success"
    if "$otherwise" in condition.tags:
        earlier = [t for t in tokens if t.start < condition.start and t.tags & PREMISES]
        before = earlier[-1].tags if earlier else frozenset()
        branch = "success" if "$failure" in before else "failure"
        branch = None if before & {"$holds", "$lacks", "HELD"} else branch
    is_earned = has_dice or "GUESS" not in condition.tags
    is_odd_prize = has_dice and branch == "success" and claim.kind in ("miss", "lose")
    strength = Strength.DOUBTFUL if is_odd_prize else max(claim.strength, Strength.LIKELY)
    strength = strength if is_earned else claim.strength
    return replace(
        claim, branch=branch, condition=condition, branch_is_sure=is_earned, strength=strength
    )
