"""Tells a try from a wait, and finds the item that excuses a player from a try."""

from collections.abc import Sequence

from kitgen.language.reading.actions import items_meant
from kitgen.language.reading.claims import Aspect, Claim, Detail, Strength
from kitgen.language.reading.rolls import rolls_allowed
from kitgen.language.reading.tokens import Token, any_has, split_sentences
from kitgen.model.effects import ANY_ITEM, DIE_FACES

_STUCK = ("$stay", "$leave", "EACH_TURN")


def dice_claim(faces: Token, is_only_one: bool, rewarded: bool, tokens: Sequence[Token]) -> Claim:
    """A try if the faces earn something, and a wait if the pawn is stuck without them."""
    is_unrivalled = is_only_one and not any(_is_rival(token, faces) for token in tokens)
    is_sure = "GUESS" not in faces.tags or (is_unrivalled and "STORY" not in faces.tags)
    details: dict[Aspect, Detail] = {
        "faces": Detail(tuple(sorted(set(faces.numbers))), faces, is_sure)
    }
    rolls = rolls_allowed(faces, tokens)
    is_rolled = rolls is not None and rolls.source is not None
    is_repeated = rolls is not None and rolls.sure and rolls.value != 1
    is_thrown = "GUESS" not in faces.tags or "CAUSE" in faces.tags
    is_named = faces.tags.isdisjoint({"BARE", "STORY"})
    has_items = any(token.items for token in tokens)
    # "You catch A only if you throw a 6" is a try; "go on only if…" is a wait.
    lasts = "UNTIL" in faces.tags and not (rewarded and "ONLY" in faces.tags)
    if not is_repeated and (lasts or (not rewarded and any_has(tokens, *_STUCK))):
        strength = Strength.LIKELY if is_named and not has_items else Strength.DOUBTFUL
        strength = Strength.SURE if is_thrown or is_rolled else strength
        return Claim("wait", details, strength=strength, source=faces)
    if not (rewarded or is_rolled or has_items or any_has(tokens, "$unread")):
        # Nothing is there to be won, so it can only be the way out.
        strength = Strength.LIKELY if is_thrown else Strength.DOUBTFUL
        return Claim("wait", details, strength=strength, source=faces)
    if rolls:
        details["rolls"] = rolls
    excuse = excusing_words(tokens)
    held = items_meant(excuse, tokens) if excuse else _item_beside_refusal(tokens)
    if held and held[0].value != ANY_ITEM:
        details["unless"] = held[0]
    is_plain = rewarded and (is_thrown or is_repeated or (is_rolled and is_named))
    return Claim("try", details, None, Strength.SURE if is_plain else Strength.DOUBTFUL, faces)


def _is_rival(token: Token, faces: Token) -> bool:
    """Other numbers that might just as well be the faces, as after a countdown in the story."""
    could_be_faces = "$faces" in token.tags and "STORY" not in token.tags
    return could_be_faces and bool(set(token.numbers) & set(DIE_FACES) - set(faces.numbers))


def excusing_words(tokens: Sequence[Token]) -> Token | None:
    """Those that spare an item's holder the rolls: "if you lack C", "if you have C, do not"."""
    is_refused = any_has(tokens, "$nothing", "$otherwise", "$stay", "SKIP")
    last_effect = max((token.start for token in tokens if "EFFECT" in token.tags), default=0)
    for token in tokens:
        if "$lacks" in token.tags:
            return token
        if "$holds" in token.tags and (is_refused or token.start > last_effect):
            return token
        if token.tags & {"HELD", "OWNING"} and _is_refused_near(token, tokens):
            return token
    return None


def _is_refused_near(held: Token, tokens: Sequence[Token]) -> bool:
    """Whether "do not roll" is said in the same sentence, or in answer to it."""
    stops = [
        t.start for t in tokens if "STOP" in t.tags and "QUESTION" not in t.tags and t.end > t.start
    ]
    start = max((stop for stop in stops if stop <= held.start), default=0)
    end = min((stop for stop in stops if stop > held.start), default=tokens[-1].end)
    return any(t.tags & {"$nothing", "SKIP"} and start <= t.start < end for t in tokens)


def _item_beside_refusal(tokens: Sequence[Token]) -> list[Detail]:
    """As in "nobody flies with dumbbell C, so its bearer may not roll": the item with no part."""
    for sentence in split_sentences(tokens):
        items = [token for token in sentence if token.items and "ACTION" not in token.tags]
        is_refused = any_has(sentence, "$nothing") or (
            any_has(sentence, "NOT", "SKIP") and any_has(sentence, "DICE_WORD")
        )
        if len(items) == 1 and is_refused and not any_has(sentence, "$faces", "REWARD"):
            return [Detail(items[0].items[-1], items[0], sure=False)]
    return []
