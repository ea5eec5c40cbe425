"""Measures the rule reader on labelled sentences: python benchmarks/reader.py FILE.tsv [--failures]

The columns are lang, field, effect (as in game.yaml) and text, and optionally names (as in a
texts file). Each text is checked against its own effect, then against wrong boards: the effect
with one thing changed, and effects of the other kinds. Two harder trials follow: the effect of
another row as the board, and the text with one word replaced by a word that the reader lacks.
"""

import argparse
import csv
import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from kitgen.check.meaning.verdicts import Verdicts, check_meaning
from kitgen.language.reading.reader import Reader
from kitgen.model.effects import (
    DIE_FACES,
    Again,
    Detour,
    Effect,
    Faces,
    Gain,
    Goto,
    Lose,
    Miss,
    Move,
    Question,
    Task,
    Try,
    Wait,
)
from kitgen.model.field_id import FieldId
from kitgen.model.game import Field, Game, Track
from kitgen.model.texts import FieldText, Prose, Texts
from kitgen.problems import Place

ITEMS = ("A", "B", "C", "D")
_SIMPLE = {"miss": Miss, "move": Move, "goto": Goto, "gain": Gain, "lose": Lose, "detour": Detour}
_CLOSED_CLASSES = (
    "AND OR BUT IF UNLESS UNTIL OTHERWISE NOT TO ON BY FROM WITH OF THAN ARTICLE PRONOUN WHO BE"
    " NUMBER ORDINAL TIMES HIGHER LOWER EXCEPT AT_LEAST AT_MOST OTHER"
)
"""No writer coins a new word for these, and an OTHER word is unknown already."""


@dataclass(frozen=True)
class Wording:
    lang: str
    field_id: FieldId
    effect: Effect
    text: str
    names: dict[str, str] = field(default_factory=dict)

    def judged(self, effect: Effect | None = None) -> Verdicts:
        """On a board whose only special field is this one, with its own effect or another."""
        place = Place(Path(f"{self.lang}.yaml"), 1)
        fields = {self.field_id: Field(effect or self.effect)}
        game = Game(Path("game"), Track(200), collect=tuple(self.names) or ITEMS, fields=fields)
        texts = Texts(
            self.lang,
            place.file,
            Prose("Game", place),
            names={item: Prose(name, place) for item, name in self.names.items()},
            fields={self.field_id: FieldText(place, Prose(self.text, place))},
        )
        return check_meaning(game, texts)

    def outcome(self, effect: Effect | None = None) -> str:
        verdicts = self.judged(effect)
        return "verified" if verdicts.verified else "unverified" if verdicts.unverified else "error"


def read_wordings(file: Path) -> list[Wording]:
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return [
            Wording(
                row["lang"],
                FieldId.parse(row["field"]) or FieldId(1),
                parse_effect(yaml.safe_load(row["effect"])),
                row["text"],
                yaml.safe_load(row.get("names") or "{}"),
            )
            for row in csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


def parse_effect(keys: dict[str, Any]) -> Any:
    match keys:
        case {"again": _}:
            return Again()
        case {"wait": faces}:
            return Wait(tuple(sorted(faces)))
        case {"try": {"rolls": rolls, "faces": faces} as attempt}:
            return Try(rolls, tuple(sorted(faces)), parse_effect(attempt), attempt.get("unless"))
        case {"task": True}:
            return Task()
        case {"task": branches}:
            return Question(*(parse_effect(branches.get(key, {})) for key in ("right", "wrong")))
    return next((kind(keys[key]) for key, kind in _SIMPLE.items() if key in keys), None)


def changed_effects(effect: Any, items: tuple[str, ...] = ITEMS) -> Iterator[Any]:
    """The effect with one number, direction, face or item changed."""
    match effect:
        case Miss(turns):
            yield from (Miss(other) for other in (turns + 1, turns - 1) if other)
        case Move(steps):
            yield from (Move(other) for other in (steps + 1, steps - 1, -steps) if other)
        case Goto(target):
            yield from (Goto(other) for other in (target + 1, target - 1) if other >= 0)
        case Gain(item):
            yield from (Gain(other) for other in _others(item, items, "any"))
        case Lose(item):
            yield from (Lose(other) for other in _others(item, items, "all"))
        case Wait(faces):
            yield from map(Wait, _changed_faces(faces))
        case Try(rolls, faces, reward, unless):
            yield from (replace(effect, rolls=other) for other in (rolls + 1, rolls - 1) if other)
            yield from (replace(effect, faces=other) for other in _changed_faces(faces))
            yield from (replace(effect, reward=other) for other in changed_effects(reward, items))
            if unless:
                yield from (replace(effect, unless=other) for other in _others(unless, items))
        case Question(right, wrong):
            yield from (Question(other, wrong) for other in changed_effects(right))
            yield from (Question(right, other) for other in changed_effects(wrong))
            yield from [Question(wrong, right)] if right != wrong else []


def _others(item: str, items: tuple[str, ...], *more: str) -> list[str]:
    return [other for other in items if other != item][:1] + [m for m in more if m != item]


def _changed_faces(faces: Faces) -> list[Faces]:
    spare = tuple(face for face in DIE_FACES if face not in faces)[:1]
    changed = (faces + spare, faces[1:] + spare, faces[1:])
    return [*dict.fromkeys(tuple(sorted(other)) for other in changed if other and other != faces)]


def other_kinds(wording: Wording) -> list[Effect]:
    item = next(iter(wording.names), ITEMS[0])
    # A move that ends on a jump's own target would be no wrong board.
    move = Move(18 if wording.effect == Goto(wording.field_id.number + 17) else 17)
    kinds: list[Effect] = [Again(), Miss(1), move, Gain(item), Try(2, (6,), Gain(item))]
    return [other for other in kinds if type(other) is not type(wording.effect)]


def with_a_word_unknown(wording: Wording) -> Iterator[Wording]:
    """The text once for each verb, noun or adverb, with a nonsense word in its place."""
    classes = Reader(wording.lang, {}).classes
    for word in re.finditer(r"\b[^\W\d_]{3,}\b(?!['’]t)", wording.text):
        if classes(word[0]).isdisjoint(_CLOSED_CLASSES.split()):
            before, after = wording.text[: word.start()], wording.text[word.end() :]
            yield replace(wording, text=f"{before}zork{after}")


def strangers(wordings: list[Wording]) -> Iterator[tuple[Wording, Effect]]:
    """Each text with the effect of a row drawn by lot, where the two differ in kind."""
    plain = [w for w in wordings if not (w.names or isinstance(w.effect, Task))]
    for wording, other in zip(plain, random.Random(0).sample(plain, len(plain)), strict=True):
        kinds = {type(wording.effect), type(other.effect)}
        if len(kinds) == 2 and kinds != {Move, Goto}:
            yield wording, other.effect


def measure(wordings: list[Wording], failures: list[str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for wording in wordings:
        outcome = wording.outcome()
        counts.update(["texts", outcome])
        if outcome != "verified":
            message = wording.judged().problems[0].message
            failures.append(f"{outcome}: {wording.text}\n    {message}")
        if isinstance(wording.effect, Task):
            continue
        changed = [*changed_effects(wording.effect, tuple(wording.names) or ITEMS)]
        for sort, boards in (("changed", changed), ("other", other_kinds(wording))):
            for board in boards:
                wrong = wording.outcome(board)
                counts.update([sort, f"{sort} {wrong}"])
                if wrong == "verified" or (wrong == "unverified" and outcome == "verified"):
                    failures.append(f"wrong board {wrong}: {wording.text}\n    {board}")
    return counts


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({100 * part / max(whole, 1):.1f}%)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--failures", action="store_true", help="list what went wrong")
    arguments = parser.parse_args()
    wordings = [wording for file in arguments.files for wording in read_wordings(file)]
    for lang in dict.fromkeys(wording.lang for wording in wordings):
        failures: list[str] = []
        own = [wording for wording in wordings if wording.lang == lang]
        n = measure(own, failures)
        swapped = [wording.outcome(effect) for wording, effect in strangers(own)]
        garbled = [text.outcome() for wording in own for text in with_a_word_unknown(wording)]
        if arguments.failures:
            print(*failures, sep="\n")
        caught, boards = n["changed error"] + n["other error"], n["changed"] + n["other"]
        print(f"{lang}: false errors        {_share(n['error'], n['texts'])}")
        print(f"{lang}: verified            {_share(n['verified'], n['texts'])}")
        print(f"{lang}: wrong boards caught {_share(caught, boards)}")
        print(f"      one thing changed {_share(n['changed error'], n['changed'])}")
        print(f"      another kind      {_share(n['other error'], n['other'])}")
        print(f"      passed silently   {n['changed verified'] + n['other verified']}")
        print(f"{lang}: another row's board {_share(swapped.count('error'), len(swapped))} caught")
        print(f"{lang}: one word unknown    {_share(garbled.count('error'), len(garbled))} errors")


if __name__ == "__main__":
    main()
