"""Counts the rolls that a try allows."""

from collections.abc import Sequence
from itertools import pairwise

from kitgen.language.reading.claims import Detail
from kitgen.language.reading.tokens import Token, any_has, sentence_start, split_sentences

_REPEATING = frozenset({"EITHER", "AGAIN", "PER_ROLL", "REPEAT"})
_RETRY = frozenset({"$failure", "EXTRA", "LAST"})


def rolls_allowed(faces: Token, tokens: Sequence[Token]) -> Detail | None:
    """None where the text has several and does not say how many."""
    rolls = [token for token in tokens if "$rolls" in token.tags]
    retries = _retries(rolls, tokens)
    first = [token for token in rolls if token not in retries]
    counted = [token for token in first if token.numbers]
    told = [token for token in counted if "STORY" not in token.tags]
    counted = _beside_faces(told, faces, tokens) or told or counted
    counts = {token.numbers[-1] for token in counted}
    if retries and counts <= {1}:
        return Detail(1 + sum(max(token.numbers, default=1) for token in retries), rolls[0], False)
    is_retried = _hints_at_more(faces, tokens)
    if counts == {1} and is_retried:
        return None
    if counted:
        most = max(counted, key=lambda token: token.numbers[-1])
        is_sure = len(counts - {1}) == 1 or (counts == {1} and not any_has(tokens, "SEVERAL"))
        return Detail(max(counts), most, is_sure and (bool(told) or counted == first))
    loose = _loose_counts(faces, tokens)
    if len(loose) == 1:
        return Detail(loose[0].numbers[-1], loose[0], sure="SEVERAL" in loose[0].tags)
    is_several = any_has(tokens, "SEVERAL") or (not rolls and any_has(tokens, "TIMES"))
    if loose or is_retried or is_several:
        return None
    is_only_number = not any_has(tokens, "TIMES", "NUMBER", "COUNTED", "ORDINAL")
    return Detail(1, rolls[0] if rolls else None, sure=bool(rolls) and is_only_number)


def _hints_at_more(faces: Token, tokens: Sequence[Token]) -> bool:
    """Whether words that were not read may allow a second roll: "and if you fluff it, one more"."""
    first = next(t for t in tokens if t.tags & {"$rolls", "THROW"} or t == faces)
    since = sentence_start(first, tokens)
    prize = max((token.start for token in tokens if "REWARD" in token.tags), default=0)
    last_faces = max(token.start for token in tokens if "$faces" in token.tags)
    for token, after in pairwise(token for token in tokens if token.start >= since):
        is_count = bool(token.tags & {"TIMES", "TURNS"}) or (
            "ORDINAL" in token.tags and "OTHER" not in after.tags
        )
        is_retry = first.start < token.start < min(prize, last_faces) and bool(token.tags & _RETRY)
        if token.tags & _REPEATING or is_retry or (is_count and token.numbers > (1,)):
            return True
    return any_has(tokens, "FIRST") and any_has(tokens, "$failure")


def _beside_faces(rolls: Sequence[Token], faces: Token, tokens: Sequence[Token]) -> list[Token]:
    """Those from the faces' own sentence on, as earlier ones may be the story's."""
    start = sentence_start(faces, tokens)
    return [roll for roll in rolls if roll.start >= start]


def _retries(rolls: Sequence[Token], tokens: Sequence[Token]) -> Sequence[Token]:
    """The rolls that follow a failure, or a first roll: "roll, and roll again if need be"."""
    if not rolls:
        return []
    failures = [t.start for t in tokens if "$failure" in t.tags and t.start > rolls[0].start]
    if retries := [token for token in rolls if failures and token.start > failures[0]]:
        return retries
    has_first = len(rolls) > 1 or any(
        "THROW" in token.tags and after.tags & {"BREAK", "BY"}
        for token, after in pairwise(tokens[: tokens.index(rolls[-1]) + 1])
    )
    return rolls[-1:] if has_first and "RETRY" in rolls[-1].tags else []


def _loose_counts(faces: Token, tokens: Sequence[Token]) -> list[Token]:
    """The numbers that may count the rolls: in a sentence about the die, or the only such words."""
    found = [
        token
        for sentence in split_sentences(tokens)
        if faces in sentence or any_has(sentence, "$rolls", "THROW", "SEVERAL", "DIE")
        for token in sentence
        if token.tags & {"TIMES", "ALLOWANCE"}
        or ("BARE" in token.tags and token != faces and (1,) < token.numbers < (7,))
    ]
    if found or any_has(tokens, "$rolls"):
        return found
    return [token for token in tokens if "ALLOWANCE" in token.tags]
