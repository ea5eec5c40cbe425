"""The board's side of the comparison: an effect as claims, and claims in words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from kitgen.engine.moves import jump_target
from kitgen.language.codes import MESSAGE_LANGUAGE
from kitgen.language.phrases import listing
from kitgen.language.reading.claims import FINISH, Aspect, Branch, Claim, Detail, Kind
from kitgen.model import effects
from kitgen.model.effects import ALL_ITEMS, ANY_ITEM, Effect, outright
from kitgen.model.field_id import FieldId
from kitgen.model.game import Game

_VERBS: dict[object, str] = {1: "go forward", -1: "go back"}
_NAMES: dict[object, str] = {
    0: "the start",
    FINISH: "the finish",
    ANY_ITEM: "any item",
    ALL_ITEMS: "all items",
    None: "an item",
}


def board_claims(effect: Effect) -> list[Claim]:
    """What a text has to say for the effect to be verified."""
    match effect:
        case effects.Again():
            return [_claim("again", {"count": 1})]
        case effects.Miss(turns):
            return [_claim("miss", {"count": turns})]
        case effects.Wait(faces):
            return [_claim("wait", {"faces": faces})]
        case effects.Move(steps):
            return [_claim("move", {"direction": 1 if steps > 0 else -1, "count": abs(steps)})]
        case effects.Goto(target):
            return [_claim("goto", {"target": target})]
        case effects.Gain(item):
            return [_claim("gain", {"item": item})]
        case effects.Lose(item):
            return [_claim("lose", {"item": item})]
        case effects.Try(rolls, faces, reward, unless):
            attempt = _claim("try", {"rolls": rolls, "faces": faces, "unless": unless})
            return [attempt, *_branch(reward, "success")]
        case effects.Detour(length):
            return [_claim("detour", {"length": length})]
        case effects.Task():
            return []
        case effects.Question(right, wrong):
            return [*_branch(right, "success"), *_branch(wrong, "failure")]
        case _:
            assert_never(effect)


def _claim(kind: Kind, values: dict[Aspect, int | str | tuple[int, ...] | None]) -> Claim:
    return Claim(kind, {key: Detail(value) for key, value in values.items() if value is not None})


def _branch(effect: Effect | None, branch: Branch) -> list[Claim]:
    return [replace(claim, branch=branch) for claim in board_claims(effect)] if effect else []


def destination(game: Game, field_id: FieldId, claim: Claim) -> FieldId | None:
    """Where a jump ends, if the claim is one and says enough."""
    numbers = {
        aspect: detail.value
        for aspect, detail in claim.details.items()
        if isinstance(detail.value, int)
    }
    if "target" in numbers:
        target = game.track.length if numbers["target"] == FINISH else numbers["target"]
        return jump_target(game, field_id, effects.Goto(target))
    steps = numbers.get("count", 0) * numbers.get("direction", 0)
    return jump_target(game, field_id, effects.Move(steps)) if steps else None


def fields_reached(game: Game, field_id: FieldId) -> Iterator[FieldId]:
    """The special fields that act in turn after this one's jump."""
    seen = {field_id}
    while True:
        effect = game.effects[field_id]
        jump = outright(effect)
        if not isinstance(jump, effects.Move | effects.Goto):
            return
        field_id = jump_target(game, field_id, jump)
        if field_id in seen or field_id not in game.effects:
            return
        seen.add(field_id)
        yield field_id


def in_words(claims: Sequence[Claim]) -> str:
    """For messages: "2 rolls to throw a 6; on success, gain A"."""
    return "; ".join(
        (f"on {claim.branch}, " if claim.branch else "") + _described(claim) for claim in claims
    )


def _described(claim: Claim) -> str:
    values = {aspect: detail.value for aspect, detail in claim.details.items()}
    faces = values.get("faces")
    throw = f"a {listing(MESSAGE_LANGUAGE, faces, 'or')}" if isinstance(faces, tuple) else ""
    match claim.kind:
        case "again":
            return _counted(values.get("count"), "extra roll")
        case "miss":
            return f"miss {_counted(values.get('count'), 'turn')}"
        case "wait":
            return f"wait for {throw}"
        case "move":
            verb = _VERBS.get(values.get("direction"), "move")
            return f"{verb} {_counted(values.get('count'), 'field')}"
        case "goto":
            return f"go to {_NAMES.get(values['target'], 'field ' + str(values['target']))}"
        case "gain" | "lose":
            item = values.get("item")
            return f"{claim.kind} {_NAMES.get(item, item)}"
        case "try":
            unless = f", unless holding {values['unless']}" if "unless" in values else ""
            return f"{_counted(values.get('rolls'), 'roll')} to throw {throw}{unless}"
        case "detour":
            return f"a detour of {_counted(values.get('length'), 'field')}"
        case _:
            assert_never(claim.kind)


def _counted(count: object, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{'some' if count is None else count} {noun}s"
