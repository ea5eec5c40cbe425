"""Level 2: each special field's text says what the board says."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from kitgen.check.meaning.board import board_claims, in_words
from kitgen.check.meaning.compare import Doubt, compare
from kitgen.check.meaning.contradictions import Contradiction
from kitgen.language.reading.claims import Reading, Strength
from kitgen.language.reading.reader import Reader
from kitgen.language.reading.tokens import Token
from kitgen.model.effects import Task
from kitgen.model.field_id import FieldId
from kitgen.model.game import Game
from kitgen.model.texts import Prose, Texts
from kitgen.problems import Place, Problem, error, warning

_CODES = {"extra": "extra-effect", "negation": "wrong-effect"}
_ADVICE = "word it more plainly, or write {{ rule }} to have the rule worded for you"


@dataclass(frozen=True)
class Verdicts:
    """A special field with a text is verified, unverified, or has an error among the problems."""

    problems: list[Problem]
    verified: tuple[FieldId, ...] = ()
    unverified: tuple[FieldId, ...] = ()


def check_meaning(game: Game, texts: Texts) -> Verdicts:
    written = {field_id: entry.text for field_id, entry in texts.fields.items() if entry.text}
    return judge_fields(game, written, texts.lang, reader_for(game, texts.lang, texts), _ADVICE)


def reader_for(game: Game, lang: str, texts: Texts | None) -> Reader:
    names = texts.names if texts else {}
    return _reader(
        lang, *((item, names[item].text if item in names else "") for item in game.collect)
    )


@lru_cache(maxsize=8)
def _reader(lang: str, *names: tuple[str, str]) -> Reader:
    """A reader remembers its texts, so that the preview reads only the one that was edited."""
    return Reader(lang, dict(names))


def judge_fields(
    game: Game, written: Mapping[FieldId, Prose], lang: str, reader: Reader, advice: str
) -> Verdicts:
    """`advice` is the hint for a text that cannot be read."""
    problems: list[Problem] = []
    verified: list[FieldId] = []
    unverified: list[FieldId] = []
    for field_id, effect in game.effects.items():
        prose = written.get(field_id)
        if prose is None or not prose.text.strip():
            continue
        reading = reader.read(prose.text, field_id.number)
        report = _Report(game, field_id, prose, lang)
        if isinstance(effect, Task):
            problems += report.moves_in_task(reading)
            verified.append(field_id)
            continue
        match compare(game, field_id, reading):
            case None:
                verified.append(field_id)
            case Doubt() as doubt:
                problems.append(report.doubt(doubt, advice))
                unverified.append(field_id)
            case Contradiction() as contradiction:
                problems.append(report.contradiction(contradiction))
    return Verdicts(problems, tuple(verified), tuple(unverified))


def quotation(prose: Prose, token: Token) -> str:
    words = prose.text[token.start : token.end].replace("*", "")
    return '"' + " ".join(words.split()).rstrip(",:") + '"'


def located(prose: Prose, token: Token | None) -> tuple[Place, list[str]]:
    """The source line that holds the heart of the phrase, and the phrase's words on that line."""
    if token is None:
        return prose.place, []
    focus = token.start if token.focus is None else token.focus
    cuts = [offset for offset, _ in prose.later_lines]
    start = max([token.start, *(cut for cut in cuts if cut <= focus)])
    end = min([token.end, *(cut for cut in cuts if cut > focus)])
    return prose.place_at(focus), [prose.text[start:end].strip()]


@dataclass(frozen=True)
class _Report:
    game: Game
    field_id: FieldId
    prose: Prose
    lang: str

    @property
    def _board(self) -> str:
        return in_words(board_claims(self.game.effects[self.field_id])) or "nothing happens"

    @property
    def _on_board(self) -> str:
        place = self.game.place_of(self.field_id)
        return f"field {self.field_id} in {place.file.name}" + (
            f" (line {place.line})" if place.line else ""
        )

    def contradiction(self, found: Contradiction) -> Problem:
        place, marks = located(self.prose, found.source)
        said = [quotation(self.prose, found.source)] if found.source else []
        if found.claim and not found.claim.is_marked("ITEM"):
            said.append(f"({in_words([found.claim])})")
        says = "also says" if found.about == "extra" else "says"
        return error(
            _CODES.get(found.about, f"wrong-{found.about}"),
            f"the text {says} {' '.join(said)}, but the board has: {self._board}",
            place,
            f"correct the text, or {self._on_board}",
            field=self.field_id,
            lang=self.lang,
            marks=marks,
        )

    def doubt(self, doubt: Doubt, advice: str) -> Problem:
        place, marks = located(self.prose, doubt.source)
        if doubt.missing:
            message = f"could not find this in the text: {in_words(doubt.missing)}"
        else:
            quoted = quotation(self.prose, doubt.source) if doubt.source else "the text"
            is_tangle = doubt.source and "TANGLE" in doubt.source.tags
            fear = "change what the rule means" if is_tangle else "be a rule that the board lacks"
            message = f"{quoted} may {fear}; the board has: {self._board}"
        return warning(
            "unverified", message, place, advice, field=self.field_id, lang=self.lang, marks=marks
        )

    def moves_in_task(self, reading: Reading) -> list[Problem]:
        """A task is verified by having a text, but one that moves the pawn is worth a word."""
        for claim in reading.claims:
            moves = claim.kind in ("move", "goto", "miss")
            if moves and claim.source and claim.strength is Strength.SURE:
                place, marks = located(self.prose, claim.source)
                problem = warning(
                    "effect-in-task",
                    f"the text says {quotation(self.prose, claim.source)}, "
                    "but a plain task changes nothing in play",
                    place,
                    f"if it should, give {self._on_board} a right or a wrong branch, "
                    "as in  task: {right: {move: 2}}",
                    field=self.field_id,
                    lang=self.lang,
                    marks=marks,
                )
                return [problem]
        return []
