"""Puts a text's facts together: actions under their conditions, and dice with their rewards."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from kitgen.language.reading import leftovers
from kitgen.language.reading.actions import action_claims
from kitgen.language.reading.answers import is_perverse, with_leanings
from kitgen.language.reading.asides import without_asides
from kitgen.language.reading.claims import Claim, Reading
from kitgen.language.reading.conditions import Governed, governed_actions, governed_by
from kitgen.language.reading.dice import dice_claim, excusing_words
from kitgen.language.reading.faces import face_conditions
from kitgen.language.reading.headings import with_headings_paired
from kitgen.language.reading.presumptions import presumed_claim
from kitgen.language.reading.rewards import with_rewards
from kitgen.language.reading.tokens import Sentence, Token, any_has
from kitgen.language.reading.weighing import (
    doubting_premises,
    doubting_unfinished,
    weighed,
    without_faint,
)

_FACTS = frozenset({"ACTION", "CONDITION", "LENGTH"})


def interpreted(parsed: Iterable[Sentence], own_number: int | None) -> Reading:
    sentences = with_headings_paired(without_asides(parsed, own_number))
    tokens = [token for sentence in sentences for token in sentence]
    faces = face_conditions(tokens)
    governed = governed_actions([_facts(sentence, faces) for sentence in sentences])
    claims, unread = _claims(governed, faces, tokens)
    if not claims:
        claims, unread = presumed_claim(tokens, unread, own_number)
    last_sentence = sentences[-1][0].start if sentences else 0
    claims = weighed(claims, last_sentence)
    asks = any_has(tokens, "QUESTION", "ANSWER", "CHALLENGE")
    if not faces and own_number is not None and (asks or any(c.condition for c in claims)):
        claims = with_leanings(claims, tokens, own_number)
        misread = [claim for claim in claims if is_perverse(claim, claims, own_number, asks)]
        unread += [claim.source for claim in misread if claim.source]
        claims = [claim for claim in claims if claim not in misread]
    return Reading(
        tuple(claims),
        tuple(unread),
        denials=leftovers.denials(tokens),
        asks=asks,
        cues=leftovers.cues(tokens, bool(faces)),
        leftovers=leftovers.values([t for t in tokens if t not in faces[:1]]),
        last_sentence=last_sentence,
    )


def _facts(sentence: Sentence, faces: Sequence[Token]) -> list[Token]:
    """The actions and conditions. Beside faces to throw, the rolls are a part of the try."""
    facts = [
        token
        for token in sentence
        if (token in faces if "$faces" in token.tags else not token.tags.isdisjoint(_FACTS))
        and not (faces and "$rolls" in token.tags)
    ]
    if not any("EFFECT" in fact.tags and not fact.tags & {"FAINT", "GUESS"} for fact in facts):
        return facts
    # A faint hint must not come between a plain action and its condition.
    return [f for f in facts if "FAINT" not in f.tags or f.tags & {"CONDITION", "PLACE"}]


def _claims(
    governed: Sequence[Governed], faces: Sequence[Token], tokens: Sequence[Token]
) -> tuple[list[Claim], list[Token]]:
    """The claims, and the words that were not understood."""
    unread = [token for token in tokens if "$unread" in token.tags]
    claims: list[Claim] = []
    rewarding: list[Token] = []
    excuse = excusing_words(tokens) if faces else None
    for action, condition in governed:
        if (excuse and "HELD" in action.tags) or _is_no_loss(action, condition):
            continue
        found = action_claims(action, tokens)
        if found and condition and "$if" in condition.tags:
            clause = condition._replace(end=max(condition.end, action.start))
            if _retells_faces(condition, faces, tokens):
                claims += found
                continue
            unread += [] if "STORY" in action.tags else [clause]
            if "THE_REST" not in condition.tags:
                found = [replace(claim, condition=clause) for claim in found]
        elif found and condition:
            found = [governed_by(claim, condition, tokens, bool(faces)) for claim in found]
            rewarding += [condition] if condition in faces else []
        claims += found
    claims = doubting_premises(doubting_unfinished(without_faint(claims), tokens), tokens)
    if {"success", "failure"} <= {claim.branch for claim in claims if claim.strength}:
        claims = [replace(claim, branch_is_sure=True) for claim in claims]
    holding = [token for token in tokens if token.tags & {"$holds", "$lacks"}]
    if faces:
        chosen = (rewarding or faces)[0]
        explained = [condition for _, condition in governed]
        is_only_one = all(token == chosen or token in explained for token in faces)
        claims = with_rewards(claims, chosen, tokens)
        is_rewarded = any(claim.branch == "success" for claim in claims)
        claims = [dice_claim(chosen, is_only_one, is_rewarded, tokens), *claims]
        unread += [token for token in rewarding if token.numbers != rewarding[0].numbers]
        holding = [] if "unless" in claims[0].details else holding
    else:
        unread += leftovers.loose_ends(claims, tokens)
    if not any(claim.kind in ("gain", "lose") for claim in claims):
        unread += [token for token in holding if token.items]
    return _with_lengths(claims, unread, tokens)


def _retells_faces(condition: Token, faces: Sequence[Token], tokens: Sequence[Token]) -> bool:
    """In a try, "if the door opens" is the story's way of saying that the faces came up."""
    if not faces or condition.tags & {"THE_REST", "UNLESS"}:
        return False
    following = tokens[tokens.index(condition) + 1 :]
    clause = takewhile(lambda token: token.tags.isdisjoint({"BREAK", "ACTION"}), following)
    return not any_has(clause, "NOT", "HAVE", "RIVAL", "ITEM")


def _is_no_loss(action: Token, condition: Token | None) -> bool:
    """A try never costs an item, so in "a six cracks it" the guess at a loss was wrong."""
    is_guess = "$lose" in action.tags and bool(action.tags & {"GUESS", "FAINT"})
    return is_guess and condition is not None and "$faces" in condition.tags


def _with_lengths(
    claims: list[Claim], unread: list[Token], tokens: Sequence[Token]
) -> tuple[list[Claim], list[Token]]:
    """Beside a detour or a path, a bare number of fields is its length."""
    lengths = [token for token in unread if "LENGTH" in token.tags]
    is_walk = not claims and any_has(tokens, "PATH", "SIDE")
    if not (is_walk or any(claim.kind == "detour" for claim in claims)):
        return claims, unread
    tags = frozenset({"$detour", "STORY", "FAINT"} if is_walk else {"$detour", "ADDRESSED"})
    detours = [token._replace(tags=tags) for token in lengths]
    found = [claim for token in detours for claim in action_claims(token, [token])]
    return claims + found, [token for token in unread if token not in lengths]
