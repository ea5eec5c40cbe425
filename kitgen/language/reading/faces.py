"""Tells which of a text's numbers are the faces of a die."""

from collections.abc import Sequence

from kitgen.language.reading.tokens import Token, any_has, sentence_start
from kitgen.model.effects import DIE_FACES


def face_conditions(tokens: Sequence[Token]) -> list[Token]:
    """The faces that are surely a die's, else the numbers which their place makes so."""
    faces = [
        token
        for token in tokens
        if "$faces" in token.tags and token.numbers and set(token.numbers) <= set(DIE_FACES)
    ]
    sure = [token for token in faces if "GUESS" not in token.tags]
    if sure or not faces:
        return sure
    if any_has(tokens, "EACH_TURN") and not any_has(tokens, "REWARD") and _named(faces):
        return _named(faces)
    rolls = [token for token in tokens if "$rolls" in token.tags]
    told = [token for token in rolls if "STORY" not in token.tags]
    if not told and (found := _without_rolls(faces, tokens)):
        return found
    return _beside_roll(faces, (told or rolls)[0], tokens) if rolls else []


def _without_rolls(faces: Sequence[Token], tokens: Sequence[Token]) -> list[Token]:
    is_settled = any("EFFECT" in t.tags and not t.tags & {"FAINT", "$rolls"} for t in tokens)
    if not is_settled and any_has(tokens, "$leave", "$stay"):
        return _named(faces) or _plain(faces)
    if is_settled and not any_has(tokens, "REWARD"):
        return []
    if any_has(tokens, "THROW", "DIE", "ATTEMPT", "ROLL", "$rolls", "ALLOWANCE") and _named(faces):
        return _named(faces)
    return [token for token in _plain(faces) if "CAUSE" in token.tags]


def _beside_roll(faces: Sequence[Token], roll: Token, tokens: Sequence[Token]) -> list[Token]:
    stop = sentence_start(roll, tokens)
    if any_has((t for t in tokens if stop <= t.start < roll.start), "$success", "$failure"):
        # The roll is itself the prize of a question, and the numbers are the question's.
        return []
    prizes = [t for t in tokens if t.tags & {"REWARD", "$leave", "$stay"} and "THERE" not in t.tags]
    later = [token for token in faces if token.start > roll.start]
    near = later or [token for token in faces if token.start >= stop]
    if "ANEW" not in roll.tags:
        if named := _named(later) or _named(near) or _named(faces):
            return named
    elif not prizes:
        # Beside an extra roll a face may be story: "Roll again, because you got a six in maths."
        has_stake = any(token.items or token.tags & {"PLACE", "LENGTH"} for token in tokens)
        near = [
            token for token in later if has_stake or "CAUSE" in token.tags or roll.numbers > (1,)
        ]
    is_earned = any("ANEW" not in roll.tags or "FAINT" not in token.tags for token in prizes)
    if is_earned or (later and any(t.items and t.start > later[0].start for t in tokens)):
        return _named(near) or _plain(near) or near
    return _named(near) or (_plain(near) if roll.numbers > (1,) else [])


def _plain(faces: Sequence[Token]) -> list[Token]:
    return [token for token in faces if "STORY" not in token.tags]


def _named(faces: Sequence[Token]) -> list[Token]:
    """Those in the form of a face, as "a six" and "4 or more" are, and not bare numbers."""
    return [token for token in _plain(faces) if "BARE" not in token.tags]
