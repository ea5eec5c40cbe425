"""Tries a contradiction against each misreading that could have made it."""

from collections.abc import Callable, Mapping

from kitgen.check.meaning.misreadings import answers, details, dice, story
from kitgen.check.meaning.misreadings.dispute import Dispute

MISREADINGS: Mapping[Callable[[Dispute], bool], str] = {
    story.rule_is_told_too: "effect branch extra count direction target item length",
    story.mere_hint: "effect branch target",
    story.excuse_taken_for_prize: "effect item",
    story.story_before_rule: "effect count direction target length",
    story.cue_left_over: "effect branch",
    story.value_stands_elsewhere: "effect target",
    story.told_alike: "effect",
    story.item_changes_hands: "effect extra",
    dice.unread_dice: "effect branch",
    dice.imagined_dice: "effect branch extra",
    dice.extra_roll_taken_for_dice: "effect",
    dice.try_or_wait: "effect branch",
    dice.dice_of_the_story: "effect rolls faces",
    dice.other_faces_named: "faces",
    dice.faces_that_fail: "faces",
    answers.unread_condition: "effect branch count direction target",
    answers.perverse_condition: "effect branch count direction target",
    answers.imagined_condition: "branch count direction target",
    details.value_left_over: "count target item rolls faces unless length",
    details.value_follows: "count target rolls faces length",
    details.number_qualified: "faces",
    details.one_presumed: "count rolls",
    details.direction_borrowed: "direction",
}
"""Each with what the contradictions that it can make are about."""


def may_be_misread(dispute: Dispute) -> bool:
    return any(
        explains(dispute)
        for explains, abouts in MISREADINGS.items()
        if dispute.about in abouts.split()
    )
