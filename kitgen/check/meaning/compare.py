"""Compares what was read in a field's text with what the field does on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from kitgen.check.meaning.board import board_claims, destination, fields_reached
from kitgen.check.meaning.contradictions import (
    JUMPS,
    Contradiction,
    Match,
    wrong_claims,
    wrong_details,
)
from kitgen.check.meaning.misreadings.dispute import Dispute
from kitgen.check.meaning.misreadings.traces import traces
from kitgen.check.meaning.misreadings.trial import may_be_misread
from kitgen.language.reading.claims import Claim, Detail, Reading, Strength
from kitgen.language.reading.tokens import Token, any_has
from kitgen.model.effects import Detour, Gain, Move, Question, Try, Wait
from kitgen.model.field_id import FieldId
from kitgen.model.game import Game

_HEDGES = ("WHO", "IF", "QUESTION", "BUT")


class Doubt(NamedTuple):
    missing: Sequence[Claim] = ()
    """What the board says, and the text was not seen to."""
    source: Token | None = None
    """Words that say something more, or something unclear."""


def compare(game: Game, field_id: FieldId, reading: Reading) -> Contradiction | Doubt | None:
    """None when all of the effect was read, agrees, and is all that the text asks for."""
    expected = board_claims(game.effects[field_id])
    if reading.tangle:
        return Doubt(source=reading.tangle)
    reading = _settled(reading, expected)
    claims = reading.claims
    fits = [[*_matches(game, field_id, wanted, claims)] for wanted in expected]
    agreeing = [match.claim for matches in fits for match in matches if not match.wrong]
    others = [
        claim
        for claim in claims
        if claim.strength and claim not in agreeing and not _is_aside(game, field_id, claim)
    ]
    missing = [
        wanted
        for wanted, matches in zip(expected, fits, strict=True)
        if not any(match.complete and not match.wrong for match in matches)
    ]
    for found in chain(wrong_details(fits, others), wrong_claims(expected, fits, others)):
        if _is_certain(game, field_id, found, expected, reading):
            return found
    denial = reading.denials.get(expected[0].kind) if len(expected) == 1 else None
    if denial and _is_all_that_is_said(denial, reading):
        return Contradiction("negation", None, denial)
    unclear = [claim.source for claim in others] + list(reading.unread)
    return Doubt(missing, unclear[0] if unclear else None) if missing or unclear else None


def _is_certain(
    game: Game, field_id: FieldId, found: Contradiction, expected: Sequence[Claim], reading: Reading
) -> bool:
    if not (found.claim and found.source):
        return True
    dispute = Dispute(
        about=found.about,
        claim=found.claim,
        phrase=found.source,
        against=found.against,
        expected=expected,
        agreeing=_told_in_full(game, field_id, expected, reading),
        traces=[trace for wanted in expected for trace in traces(game, field_id, wanted, reading)],
        reading=reading,
        own_number=field_id.number,
    )
    return not may_be_misread(dispute)


def _told_in_full(
    game: Game, field_id: FieldId, expected: Sequence[Claim], reading: Reading
) -> list[Claim]:
    """The claims that say all the board does, if conditions from other sentences are let go."""
    freed = [
        replace(c, branch=None) for c in reading.claims if c.branch and _stands_apart(c, reading)
    ]
    claims = [*reading.claims, *freed]
    told = [
        [match.claim for match in _matches(game, field_id, wanted, claims) if not match.wrong]
        for wanted in expected
    ]
    return [claim for found in told for claim in found] if all(told) else []


def _stands_apart(claim: Claim, reading: Reading) -> bool:
    if claim.condition is None:
        return True
    start, end = sorted((claim.start, claim.condition.start))
    return any("STOP" in word.tags and start < word.start < end for word in reading.words)


def _is_all_that_is_said(denial: Token, reading: Reading) -> bool:
    is_last = denial.start >= reading.last_sentence
    is_unclear = reading.claims or reading.unread or any_has(reading.words, *_HEDGES)
    return is_last and not (is_unclear or "STORY" in denial.tags)


def _settled(reading: Reading, expected: Sequence[Claim]) -> Reading:
    """What may be a condition is one where the board has a question."""
    if not (expected and all(wanted.branch for wanted in expected)):
        return replace(
            reading, claims=tuple(_unasked(c, expected, reading) for c in reading.claims)
        )
    explained = [claim.condition for claim in reading.claims if claim.leaning]
    return replace(
        reading,
        claims=tuple(replace(c, branch=c.leaning or c.branch) for c in reading.claims),
        unread=tuple(token for token in reading.unread if token not in explained),
    )


def _unasked(claim: Claim, expected: Sequence[Claim], reading: Reading) -> Claim:
    """On a field without a question, a bare "Wrong!" is story."""
    if claim.branch_is_sure:
        return claim
    kinds = {wanted.kind for wanted in expected}
    may_agree = claim.kind in kinds or (claim.kind in JUMPS and not kinds.isdisjoint(JUMPS))
    if reading.asks and may_agree:
        return replace(claim, strength=Strength.DOUBTFUL)
    return replace(claim, branch=None)


def _matches(
    game: Game, field_id: FieldId, wanted: Claim, claims: Sequence[Claim]
) -> Iterator[Match]:
    for claim in claims:
        if claim.branch == wanted.branch and (match := _match(game, field_id, wanted, claim)):
            yield match


def _match(game: Game, field_id: FieldId, wanted: Claim, claim: Claim) -> Match | None:
    if {wanted.kind, claim.kind} <= JUMPS:
        reached = destination(game, field_id, claim)
        if wanted.kind != claim.kind or claim.kind == "goto":
            if reached == destination(game, field_id, wanted):
                return Match(claim, wanted, {}, complete=True)
            sure = all(detail.sure for detail in claim.details.values()) and reached is not None
            return Match(claim, wanted, {"target": Detail(0, claim.source, sure)}, complete=True)
    if wanted.kind != claim.kind:
        return None
    wrong = {
        aspect: detail
        for aspect, detail in claim.details.items()
        if aspect not in wanted.details or detail.value != wanted.details[aspect].value
    }
    if "unless" in wrong and "unless" not in wanted.details:
        effect = game.effects[field_id]
        # To roll for an item that one holds changes nothing, so a text may as well forbid it.
        if isinstance(effect, Try) and effect.reward == Gain(str(wrong["unless"].value)):
            del wrong["unless"]
    return Match(
        claim, wanted, wrong, complete=wanted.details.keys() - {"length"} <= claim.details.keys()
    )


def _is_aside(game: Game, field_id: FieldId, claim: Claim) -> bool:
    """Whether the claim truly tells what comes next: after a jump, a detour or a wait."""
    effect = game.effects[field_id]
    if isinstance(effect, Detour):
        if claim.kind == "goto":
            return claim.details["target"].value == field_id.number + 1
        direction = claim.details.get("direction")
        is_walk = claim.kind == "move" and not (direction and direction.sure)
        return is_walk and claim.details["count"].value == effect.length
    if isinstance(effect, Wait) and len(effect.faces) == 1:
        (by_the_face,) = board_claims(Move(effect.faces[0]))
        match = _match(game, field_id, by_the_face, claim)
        return claim.kind == "move" and claim.branch == "success" and not (match and match.wrong)
    if isinstance(effect, Question):
        return False
    return any(
        (match := _match(game, reached, wanted, claim)) and not match.wrong
        for reached in fields_reached(game, field_id)
        for wanted in board_claims(game.effects[reached])
        if wanted.branch in (None, claim.branch)
    )
