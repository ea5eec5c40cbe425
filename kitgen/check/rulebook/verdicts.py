"""Level 4: someone else's rulebook against the board."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from kitgen.check.meaning.verdicts import Verdicts, judge_fields, reader_for
from kitgen.check.rulebook.coverage import missing_entries, stray_entries
from kitgen.check.rulebook.disorder import first_disorder
from kitgen.check.rulebook.entries import Entry, EntryFinder
from kitgen.check.rulebook.selection import own_entries
from kitgen.language.codes import LANGUAGES
from kitgen.language.phrases import language_data
from kitgen.language.reading.reader import Reader
from kitgen.load.rulebook.lines import Line, Rulebook, load_rulebook
from kitgen.model.field_id import START, FieldId
from kitgen.model.game import Game
from kitgen.model.texts import Prose, Texts
from kitgen.problems import Place, Problem, error, has_errors

_ADVICE = "compare this entry with the board yourself"
_MIXED_UP = "mixed-columns"
_SAMPLE_LETTERS = 20_000


def check_rulebook(
    game: Game, file: Path, lang: str | None, own_texts: Mapping[str, Texts]
) -> tuple[str, Verdicts]:
    """The language, found out if not given, and the verdicts. `own_texts` lend titles and names."""
    problems: list[Problem] = []
    rulebook = load_rulebook(file, problems)
    if rulebook is None:
        return lang or next(iter(own_texts), LANGUAGES[0]), Verdicts(problems)
    lang = lang or _language_of(rulebook)
    verdicts = _checked(game, rulebook, lang, own_texts)
    # Columns and tables may be stored in another order than they are read.
    if verdicts.problems and (rearranged := load_rulebook(file, [], by_position=True)):
        second = _checked(game, rearranged, lang, own_texts)
        is_mixed = verdicts.problems[0].code == _MIXED_UP and has_errors(second.problems)
        if len(second.verified) > len(verdicts.verified) and not is_mixed:
            verdicts = second
    return lang, verdicts


def _language_of(rulebook: Rulebook) -> str:
    """The language whose game words the text uses most."""
    text = " ".join(line.text for line in rulebook.lines)
    words = Counter(re.findall(r"[^\W\d_]{3,}", text[:_SAMPLE_LETTERS].lower()))

    def known_words(lang: str) -> int:
        reader = Reader(lang, {})
        return sum(count for word, count in words.items() if "OTHER" not in reader.classes(word))

    return max(LANGUAGES, key=known_words)


def _checked(game: Game, rulebook: Rulebook, lang: str, own_texts: Mapping[str, Texts]) -> Verdicts:
    reader = reader_for(game, lang, own_texts.get(lang))
    rulebook, entries = own_entries(game, rulebook, lang, own_texts)
    finder = EntryFinder(rulebook, reader)
    entries = [entry for entry in entries if not _tells_of_an_end(game, entry, finder, reader)]
    if game.effects and not entries:
        return Verdicts([_no_entries(game, rulebook, lang)])
    verdicts = _judged(game, entries, finder, lang, reader)
    omissions = missing_entries(game, entries, rulebook, reader, lang)
    problems = [*omissions, *stray_entries(game, entries, rulebook.file, lang), *verdicts.problems]
    if has_errors(problems) and (line := first_disorder(rulebook, entries, game.effects)):
        unread = tuple(field_id for field_id in game.effects if field_id not in verdicts.verified)
        return Verdicts(
            [rulebook.placed(_mixed_up(line, rulebook, lang))], verdicts.verified, unread
        )
    problems.sort(key=lambda problem: FieldId.parse(problem.field or "") or START)
    doubted = {problem.field for problem in omissions if problem.code == "unverified"}
    unverified = tuple(f for f in game.effects if f in verdicts.unverified or str(f) in doubted)
    return Verdicts([*map(rulebook.placed, problems)], verdicts.verified, unverified)


def _tells_of_an_end(game: Game, entry: Entry, finder: EntryFinder, reader: Reader) -> bool:
    """A list often ends with the finish, and may begin with the start, as field 0 or 1."""
    is_start = entry.label.fields in ((START,), (FieldId(1),))
    if entry.label.fields[0] in game.effects or not (
        is_start or entry.label.fields == (game.finish,)
    ):
        return False
    text = finder.prose(entry.lines).text
    facts = reader.facts(text)
    if is_start:
        return "START" in facts and all(
            claim.is_marked("STORY") for claim in reader.read(text).claims
        )
    return bool(facts & {"GENERAL", "FINISH"}) or not finder.kinds(entry.lines)


def _judged(
    game: Game, entries: Sequence[Entry], finder: EntryFinder, lang: str, reader: Reader
) -> Verdicts:
    """A field with several entries gets the worst of their verdicts."""
    layers: list[dict[FieldId, Prose]] = []
    seen: defaultdict[FieldId, set[str]] = defaultdict(set)
    for entry in entries:
        prose = finder.prose(entry.told)
        for field_id in entry.label.fields if prose.text else ():
            if prose.text not in seen[field_id]:
                layers += [{}] if len(seen[field_id]) == len(layers) else []
                layers[len(seen[field_id])][field_id] = prose
                seen[field_id].add(prose.text)
    problems = [
        problem
        for layer in layers
        for problem in judge_fields(game, layer, lang, reader, _ADVICE).problems
    ]
    wrong = {problem.field for problem in problems if problem.severity == "error"}
    unread = {problem.field for problem in problems if problem.code == "unverified"}
    judged = [f for f in game.effects if f in seen and str(f) not in wrong]
    return Verdicts(
        problems,
        verified=tuple(field_id for field_id in judged if str(field_id) not in unread),
        unverified=tuple(field_id for field_id in judged if str(field_id) in unread),
    )


def _mixed_up(line: Line, rulebook: Rulebook, lang: str) -> Problem:
    return error(
        _MIXED_UP,
        f"in {rulebook.file.name} the fields' numbers have come apart from their texts, "
        "as happens when columns or a table are copied out of a PDF",
        Place(rulebook.file, line.order),
        "give kitgen the PDF itself, or put each entry after its own number",
        lang=lang,
    )


def _no_entries(game: Game, rulebook: Rulebook, lang: str) -> Problem:
    hint = 'kitgen looks for lines that begin with a field\'s number, such as "4." or "Field 4:"'
    written_in = _language_of(rulebook)
    if written_in != lang:
        name = language_data(written_in, "language")["name"]
        hint = f"it seems to be in {name}: try --lang {written_in}"
    message = f"{rulebook.file.name} has no numbered entries for the fields of {game.name}"
    return error("no-entries", message, Place(rulebook.file), hint, lang=lang)
