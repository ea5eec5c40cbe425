"""How the reader comes to see a die that is not there, or to miss or mistake the one that is."""

from itertools import pairwise

from kitgen.check.meaning.misreadings.dispute import DICE, Dispute
from kitgen.check.meaning.misreadings.surroundings import surroundings
from kitgen.language.reading.claims import Claim
from kitgen.language.reading.tokens import any_has
from kitgen.model.effects import DIE_FACES


def unread_dice(dispute: Dispute) -> bool:
    """The board has faces to throw, which the text may give in unknown words."""
    return dispute.has_room and not dispute.dice and not dispute.board_kinds.isdisjoint(DICE)


def imagined_dice(dispute: Dispute) -> bool:
    """As in "a 3-0 win! Move up to square 60"."""
    dice, words = _disputed_dice(dispute), dispute.reading.words
    if not (dice and dice.source):
        return False
    if dice.kind == "wait" and not any_has(words, "HOLDING_UP"):
        return True
    if not dispute.has_room:
        return False
    is_stuck = dice.is_marked("UNTIL") or any_has(words, "WAIT", "STUCK", "LEAVE", "EACH", "MERELY")
    if dice.kind == "wait" and not is_stuck:
        return True
    around = surroundings(dice.source, words)
    has_value = any(word.numbers > (1,) for word in dispute.trace_words)
    if not any_has(words, "DICE_WORD"):
        is_sought = any_has(around.within, "IF") or any_has([dice.source], "UNTIL", "NEEDED")
        return has_value or not is_sought or dice.kind == "try"
    if dice.kind == "try":
        rolls = dice.details.get("rolls")
        return not (rolls and rolls.source and dispute.is_rewarded and not dice.is_marked("BARE"))
    return has_value or (dice.is_marked("GUESS") and not dice.is_marked("CAUSE"))


def extra_roll_taken_for_dice(dispute: Dispute) -> bool:
    """As in "don't wait for a six, just roll again", where the faces win nothing."""
    is_anew = any({"$rolls", "ANEW"} <= token.tags for token in dispute.reading.leftovers)
    is_dice = dispute.claim is dispute.dice
    return is_dice and is_anew and not dispute.is_rewarded and "again" in dispute.board_kinds


def try_or_wait(dispute: Dispute) -> bool:
    """The two differ by a word or two, unless a try has several rolls or a wait its "until"."""
    dice = dispute.dice
    if dice is None or dispute.board_kinds.isdisjoint(DICE):
        return False
    if dice.kind == "wait":
        has_same_faces = any(_faces_of(wanted) == _faces_of(dice) for wanted in dispute.against)
        return dispute.has_room or (has_same_faces and not dice.is_marked("UNTIL"))
    rolls = dice.details.get("rolls")
    return dispute.has_room and not (rolls and rolls.sure and rolls.value != 1)


def dice_of_the_story(dispute: Dispute) -> bool:
    """As in "the picture shows four. Roll the die", where the game's die is in another sentence."""
    if dispute.claim is not dispute.dice:
        return False
    around = dispute.around
    sentence = around.whole_sentence
    elsewhere = [word for word in dispute.reading.words if word not in sentence]
    does_nothing = all(map(dispute.is_spare, around.sentence))
    if dispute.about == "rolls":
        is_told_at_length = sum("OTHER" in word.tags for word in around.clause) > 1
        return dispute.wanted == 1 and does_nothing and is_told_at_length
    is_rule = any_has(sentence, "UNTIL", "IF", "LEAVE", "QUESTION", "DIE")
    is_vague = any_has(around.clause, "OTHER") or not any_has(sentence, "DICE_WORD", "MEANS")
    if is_rule or not (does_nothing and is_vague):
        return False
    if not dispute.has_room:
        is_sought_later = any_has(around.later, "UNTIL") and not any_has(sentence, "DICE_WORD")
        return dispute.about == "faces" and is_sought_later and dispute.claim.is_marked("BARE")
    if dispute.about == "effect" and dispute.board_kinds.isdisjoint(DICE):
        return "again" in dispute.board_kinds and any_has(elsewhere, "ANEW")
    return any_has(elsewhere, "DICE_WORD", "COME_UP", "UNTIL")


def other_faces_named(dispute: Dispute) -> bool:
    """As in "if you count 2, 4 or 6 spots", where only the 2 was taken for a face."""
    said, wanted = _faces_of(dispute.claim), _faces_of(dispute.against[0])
    others = [t for t in dispute.reading.leftovers if "$faces" in t.tags and t != dispute.phrase]
    if any({*t.numbers} in (wanted, {*DIE_FACES} - wanted) for t in dispute.other_faces):
        return True
    if said == {1} and any({*t.numbers} <= wanted for t in dispute.other_faces):
        # "Until you get one"
        return True
    if any_has(dispute.around.clause, "OTHER") and any({*t.numbers} == wanted for t in others):
        return True
    near = {
        word.numbers[0]
        for word, after in pairwise([*dispute.around.sentence, dispute.phrase])
        if "NUMERAL" in word.tags
        and dispute.is_spare(word)
        and not any_has([after], "ROLL", "ATTEMPT", "TIME", "TURN")
    }
    is_near = bool(wanted - said) and wanted - said <= near
    return is_near and (said < wanted or dispute.claim.is_marked("GUESS"))


def faces_that_fail(dispute: Dispute) -> bool:
    """As in "on an even number you stay", where the board has all of the other faces."""
    is_rest = _faces_of(dispute.claim) == set(DIE_FACES) - _faces_of(dispute.against[0])
    return is_rest and any_has(dispute.reading.words, "NOT", "NOTHING", "UNLESS", "WAIT", "FAIL")


def _disputed_dice(dispute: Dispute) -> Claim | None:
    """The text's try or wait, if the dispute is about it or about its prize."""
    return dispute.dice if dispute.claim is dispute.dice or dispute.claim.branch else None


def _faces_of(claim: Claim) -> set[int]:
    faces = claim.details.get("faces")
    return set(faces.value) if faces and isinstance(faces.value, tuple) else set()
