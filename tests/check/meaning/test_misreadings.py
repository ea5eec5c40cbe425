"""A contradiction that may be the reader's own mistake is a warning, and a plain one an error.

"Zork" stands for any word that the reader lacks.
"""

from pathlib import Path

import pytest

from benchmarks.reader import Wording, read_wordings, with_a_word_unknown
from kitgen.check.meaning.misreadings import trial
from kitgen.model.effects import Again, Gain, Goto, Lose, Miss, Move, Question, Try, Wait
from kitgen.model.field_id import FieldId

MISREAD = {
    "mere_hint": ("Deported for having no visa! Zork your journey all over again.", Goto(0)),
    "story_before_rule": ("Your disguise slips. Flee all the way back to Zork.", Goto(0)),
    "cue_left_over": ("He wants it thrown again and again. Your next zork is skipped.", Miss(1)),
    "value_stands_elsewhere": ("Zork flag D. You won it going the wrong way round.", Lose("D")),
    "told_alike": ("That is not how we spell it. Put tile A zork.", Lose("A")),
    "unread_dice": ("Speed trial. One zork only. Five takes cup D.", Try(1, (5,), Gain("D"))),
    "imagined_dice": ("The bridge is closed. Miss a turn, even if you zork a six.", Miss(1)),
    "try_or_wait": ("Make a single roll. If it's a 1, you flee to Zork.", Try(1, (1,), Goto(0))),
    "dice_of_the_story": (
        "Quicksand. Roll once each turn; anything but a 4 and you're still zork.",
        Wait((4,)),
    ),
    "unread_condition": ("What is 6 times 7? Answer zork to roll again.", Question(Again(), None)),
    "perverse_condition": (
        "Who wrote it? Whoever answers free of zork mistakes goes forward six squares.",
        Question(Move(6), None),
    ),
    "number_qualified": (
        "One throw only, and a score zork three earns medal B.",
        Try(1, (4, 5, 6), Gain("B")),
    ),
    "value_follows": ("Go forward 2 spaces, or zork 3 zorks.", Move(3)),
    "extra_roll_taken_for_dice": ("Don't wait for a six, just roll again.", Again()),
    "excuse_taken_for_prize": (
        "Pupils who have kayak A do not throw. The rest roll once, and a six gives you the zork.",
        Try(1, (6,), Gain("D"), "A"),
    ),
    "imagined_condition": ("He who mistakes a bog for a lawn must return five squares.", Move(-5)),
    "rule_is_told_too": ("You dodge, roll again, and hit a wall. Miss a turn.", Miss(1)),
    "value_left_over": ("Two days in bed! Miss a turn zork day.", Miss(2)),
    "item_changes_hands": ("The ogre trips and drops wand C. Zork it.", Gain("C")),
    "one_presumed": ("Miss a turn, then miss zork.", Miss(2)),
    "other_faces_named": (
        "Roll two times. One zork or six spots and gem B is yours!",
        Try(2, (1, 6), Gain("B")),
    ),
    "faces_that_fail": (
        "Roll once: an odd zork sets you back two spaces, an even one has no effect.",
        Try(1, (1, 3, 5), Move(-2)),
    ),
    "direction_borrowed": ("Zork up 3 spaces to let a lorry through.", Move(-3)),
}


def outcome(text, effect):
    return Wording("en", FieldId(30), effect, text).outcome()


@pytest.mark.parametrize("name", MISREAD)
def test_each_misreading_alone_saves_a_text_from_a_false_error(name, monkeypatch):
    assert outcome(*MISREAD[name]) == "unverified"
    fewer = {each: on for each, on in trial.MISREADINGS.items() if each.__name__ != name}
    monkeypatch.setattr(trial, "MISREADINGS", fewer)
    assert outcome(*MISREAD[name]) == "error"


def test_every_misreading_has_its_text():
    assert {each.__name__ for each in trial.MISREADINGS} == {*MISREAD}


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("Go back 3 spaces.", Miss(3)),
        ("Go to space 9.", Move(9)),
        ("You catch thief A.", Lose("A")),
        ("Thief A escapes.", Gain("A")),
        ("Roll twice: a 6 wins A.", Gain("A")),
        ("Roll twice: a 6 wins A.", Wait((6,))),
        ("Stay here until you throw a 6.", Miss(1)),
        ("You catch thief A.", Try(2, (6,), Gain("A"))),
        ("Roll: an odd number takes you on 2 spaces.", Try(1, (2, 4, 6), Move(2))),
        ("Three ducks cross the road. Miss two turns.", Miss(3)),
        ("If you are right, miss a turn.", Question(None, Miss(1))),
    ],
)
def test_a_plain_instruction_is_an_error_though_it_has_the_boards_own_words(text, effect):
    assert outcome(text, effect) == "error"


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("Space 13 is where the trapdoor zorks you.", Goto(13), Goto(14)),
        ("Zork seven squares.", Move(7), Move(6)),
        ("Hedgehog B zorks you.", Gain("B"), Gain("A")),
    ],
)
def test_one_field_distance_or_item_verifies_nothing_but_can_contradict(text, right, wrong):
    assert (outcome(text, right), outcome(text, wrong)) == ("unverified", "error")


def test_an_item_that_is_only_named_may_be_the_story_of_a_rule_without_numbers():
    assert outcome("Thief B tricks you, so you zork.", Miss(1)) == "unverified"


def test_no_unknown_word_makes_a_plain_text_an_error():
    plain = read_wordings(Path(__file__).parent / "wordings" / "plain.tsv")
    garbled = [text for wording in plain for text in with_a_word_unknown(wording)]
    assert len(garbled) > 2 * len(plain)
    assert [wording.text for wording in garbled if wording.outcome() == "error"] == []
