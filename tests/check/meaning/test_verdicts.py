"""The reader and the comparison, on single texts. The wordings are model-written and -labelled."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.reader import ITEMS, Wording, changed_effects, measure, read_wordings
from kitgen.check.meaning.verdicts import check_meaning
from kitgen.language.codes import LANGUAGES
from kitgen.language.reading.tokens import unaccented
from kitgen.language.writing.effects import rule_sentence
from kitgen.model.effects import (
    DIE_FACES,
    Again,
    Detour,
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

WORDINGS = Path(__file__).parent / "wordings"
AGREEING = [f for f in sorted(WORDINGS.glob("*.tsv")) if f.stem not in ("disagreeing", "tangled")]
PLACE = Place(Path("en.yaml"), 7)
NAMES = {
    "pl": {"A": "Szybki Lis", "B": "trzy monety", "C": "Pani Zosia", "D": "rzut oka"},
    "en": {"A": "Quick Fox", "B": "three coins", "C": "Miss Turner", "D": "spring roll"},
}


@pytest.mark.parametrize("file", AGREEING, ids=lambda file: file.stem)
def test_wordings_are_verified_with_and_without_accents(file):
    wordings = read_wordings(file)
    wordings += [replace(w, text=unaccented(w.text)) for w in wordings if not w.text.isascii()]
    assert [wording.text for wording in wordings if wording.outcome() != "verified"] == []


def test_wrong_boards_are_caught_and_none_passes():
    counts = measure(read_wordings(WORDINGS / "plain.tsv")[::3], [])
    assert counts["changed verified"] + counts["other verified"] == 0
    assert counts["changed error"] > 0.97 * counts["changed"]
    assert counts["other error"] > 0.9 * counts["other"]


def test_a_text_that_says_more_or_something_else_is_never_verified():
    wordings = read_wordings(WORDINGS / "disagreeing.tsv")
    assert [wording.text for wording in wordings if wording.outcome() == "verified"] == []


def test_a_tangled_text_is_no_error_and_passes_no_wrong_board():
    wordings = read_wordings(WORDINGS / "tangled.tsv")
    assert [wording.text for wording in wordings if wording.outcome() == "error"] == []
    counts = measure(wordings, [])
    assert counts["changed verified"] + counts["other verified"] == 0


def test_a_tangle_is_quoted():
    (problem,) = judged("Miss a turn, make that two.", Miss(1)).problems
    assert problem.code == "unverified"
    assert '"make that two" may change what the rule means' in problem.message


counts = st.integers(1, 25)
items = st.sampled_from(ITEMS)
faces = st.sets(st.sampled_from(DIE_FACES), min_size=1).map(lambda found: tuple(sorted(found)))
jumps = st.builds(Move, counts | counts.map(int.__neg__)) | st.builds(Goto, st.integers(0, 90))
gains = st.builds(Gain, items | st.just("any"))
consequences = jumps | st.just(Again()) | st.builds(Miss, counts)
effects = st.one_of(
    consequences,
    gains,
    st.builds(Wait, faces),
    st.builds(Lose, items | st.just("all")),
    st.builds(Try, counts, faces, jumps | gains, st.none() | items),
    st.builds(Detour, counts),
    st.builds(Question, consequences, st.none() | consequences),
    st.builds(Question, st.none(), consequences),
)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(effects, st.sampled_from(LANGUAGES), st.booleans())
def test_any_effect_written_and_read_again_is_the_same(effect, lang, is_named):
    names = NAMES.get(lang, NAMES["en"]) if is_named else {}
    prose = {item: Prose(name, PLACE) for item, name in names.items()}
    sentence = rule_sentence(effect, Texts(lang, PLACE.file, Prose("Game", PLACE), names=prose))
    wording = Wording(lang, FieldId(100), effect, sentence, names)
    assert wording.outcome() == "verified", sentence
    for other in changed_effects(effect):
        assert wording.outcome(other) == "error", (sentence, other)


@pytest.mark.parametrize("lang", ["pl", "en"])
@pytest.mark.parametrize(
    "names",
    [
        {"1": "", "2": ""},
        {"a": "", "i": ""},
        {"A1": "", "A2": ""},
        {"red-key": "", "blue_key": ""},
        {"🔑": "", "💎": ""},
        {"A": "Dr. No", "B": "The Pirate's Map, Part 2"},
        {"A": "kostka", "B": "die"},
        {"A": "Aleksander", "B": "Aleksandra"},
        {"A": "klucz", "B": "key"},
        {"A": "Nie!", "B": "Go"},
    ],
    ids=lambda names: "-".join(name or item for item, name in names.items()),
)
def test_the_written_rule_is_read_whatever_the_items_are_called(names, lang):
    prose = {item: Prose(name, PLACE) for item, name in names.items() if name}
    texts = Texts(lang, PLACE.file, Prose("Game", PLACE), names=prose)
    first, second = names
    for effect in (Again(), Gain(first), Lose(second), Try(1, (2,), Gain(second), first)):
        wording = Wording(lang, FieldId(9), effect, rule_sentence(effect, texts), names)
        assert wording.outcome() == "verified", wording.text
        for other in changed_effects(effect, tuple(names)):
            assert wording.outcome(other) == "error", (wording.text, other)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.data(), effects)
def test_any_jumble_of_game_words_gets_a_verdict(data, effect):
    wording = data.draw(st.sampled_from(SAMPLES))
    words = st.sampled_from([*wording.text.split(), "0", "7", "(", ")", "-", "?", "12c", "→", "A"])
    text = " ".join(data.draw(st.lists(words, min_size=1, max_size=14)))
    verdicts = replace(wording, text=text).judged(effect)
    assert len(verdicts.verified) + len(verdicts.problems) == 1


SAMPLES = [wording for file in AGREEING for wording in read_wordings(file)]


def judged(text, effect, **others):
    """On field 12 of a loop, whose other special fields are given as `on18=…`."""
    fields = {FieldId(int(key[2:])): Field(other) for key, other in others.items()}
    fields[FieldId(12)] = Field(effect)
    game = Game(Path("game"), Track(31, "loop"), collect=ITEMS, fields=fields)
    prose = text if isinstance(text, Prose) else Prose(text, PLACE)
    entries = {FieldId(12): FieldText(PLACE, prose)}
    return check_meaning(game, Texts("en", PLACE.file, Prose("Game", PLACE), fields=entries))


def codes(verdicts):
    return [problem.code for problem in verdicts.problems]


@pytest.mark.parametrize(
    ("text", "effect", "code"),
    [
        ("Go back 3 spaces.", Move(-2), "wrong-count"),
        ("Go back 2 spaces.", Move(2), "wrong-direction"),
        ("Go to space 19.", Goto(18), "wrong-target"),
        ("Go to space 9.", Move(-2), "wrong-target"),
        ("You catch A.", Gain("B"), "wrong-item"),
        ("Roll twice: a 6 wins A.", Try(3, (6,), Gain("A")), "wrong-rolls"),
        ("Roll twice: a 6 wins A.", Try(2, (1, 6), Gain("A")), "wrong-faces"),
        ("Unless you have B, roll: a 6 wins A.", Try(1, (6,), Gain("A"), "C"), "wrong-unless"),
        ("Take the side path of 4 spaces.", Detour(5), "wrong-length"),
        ("Roll again.", Miss(1), "wrong-effect"),
        ("You do not miss a turn.", Miss(1), "wrong-effect"),
        ("If you are wrong, roll again.", Question(Again(), None), "wrong-branch"),
        ("Miss a turn and go back 2 spaces.", Miss(1), "extra-effect"),
        ("Cool your heels for a spell.", Miss(1), "unverified"),
        ("Miss a turn, and draw a card.", Miss(1), "unverified"),
    ],
)
def test_each_disagreement_has_its_code(text, effect, code):
    assert codes(judged(text, effect)) == [code]


def test_a_contradiction_quotes_both_sides_at_its_own_line():
    prose = Prose("You forgot your hat. Go back 3 spaces.", PLACE, later_lines=((21, 8),))
    [problem] = judged(prose, Move(-2)).problems
    assert '"back 3 spaces"' in problem.message
    assert "go back 2 fields" in problem.message
    assert (problem.place.line, problem.marks, problem.field) == (8, ("back 3 spaces",), "12")


def test_a_move_and_the_field_that_it_reaches_are_the_same_jump():
    assert judged("Go back to space 10.", Move(-2)).verified
    assert judged("Go forward 6 spaces.", Goto(18)).verified
    assert judged("Go back to space 29.", Move(-15)).verified


def test_a_text_may_tell_what_the_field_reached_does():
    attempt, arrest = Try(3, (6,), Goto(18)), Gain("C")
    beside = "Roll 3 times. On a 6, go to space 18, where you arrest C."
    assert judged(beside, attempt, on18=arrest).verified
    assert not judged(beside, attempt, on18=Gain("B")).verified
    in_its_place = judged("Roll 3 times. On a 6 you arrest C.", attempt, on18=arrest)
    assert codes(in_its_place) == ["unverified"]


def test_a_task_is_verified_by_having_a_text():
    assert judged("Hop three times and sing.", Task()).problems == []
    verdicts = judged("Sing, then move forward 2 spaces.", Task())
    assert verdicts.verified
    assert [problem.severity for problem in verdicts.problems] == ["warning"]


def test_a_penalty_under_unknown_words_is_for_the_wrong_answer():
    text = "If you are right, go on 2 spaces. A howler {}."
    assert judged(text.format("costs a turn"), Question(Move(2), Miss(1))).verified
    assert judged(text.format("is 1 back"), Question(Move(2), Move(-1))).verified
    assert not judged(text.format("costs a turn"), Question(Move(2), None)).verified
    assert not judged(text.format("costs a turn"), Question(Miss(1), Move(2))).verified


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("Each hiccup jerks you a square backwards, seven squares in all.", Move(-7)),
        ("Pan for gold three times, one roll a panful. A 3 wins A.", Try(3, (3,), Gain("A"))),
        ("You will be fit again after eschewing one throw.", Miss(1)),
        ("You dropped key A in the grass. Go back 2 spaces.", Move(-2)),
        ("Galumph on ten.", Move(10)),
        ("A pickpocket takes a fancy to jewel A, and you must kiss it.", Lose("A")),
    ],
)
def test_a_reading_that_is_not_certain_is_no_error(text, effect):
    assert codes(judged(text, effect)) == ["unverified"]


@pytest.mark.parametrize("steps", [3, -3])
def test_an_unknown_verb_gives_no_direction(steps):
    assert codes(judged("You galumph by three spaces.", Move(steps))) == ["unverified"]
    assert codes(judged("You galumph by four spaces.", Move(steps))) == ["wrong-count"]


def test_a_countdown_in_the_story_is_not_held_against_the_faces():
    text = (
        "Odliczanie: 3, 2, 1! Dwa rzuty kostką – jeśli choć w jednym będzie 6, lecisz 8 pól dalej."
    )
    wording = Wording("pl", FieldId(10), Try(2, (6,), Move(8)), text)
    assert wording.outcome() != "error"
