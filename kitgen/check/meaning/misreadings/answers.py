"""How the reader comes to put an effect under the wrong answer, or under one that is not there."""

from kitgen.check.meaning.misreadings.dispute import Dispute
from kitgen.check.meaning.misreadings.surroundings import surroundings
from kitgen.language.reading.answers import is_undeserved
from kitgen.language.reading.tokens import any_has


def unread_condition(dispute: Dispute) -> bool:
    """The board has a condition, and the text's words for it were not all read."""
    if not dispute.has_room:
        return False
    if not dispute.board_asks:
        # A try's prize, cut off from its faces.
        return dispute.about == "branch" and dispute.claim.branch is None and bool(dispute.dice)
    read = {claim.condition for claim in dispute.reading.claims if claim.branch and claim.strength}
    is_unconditional = dispute.claim.branch is None and dispute.about in ("effect", "branch")
    return is_unconditional or len(read) < len(dispute.expected)


def perverse_condition(dispute: Dispute) -> bool:
    """A right answer is punished, or a wrong one rewarded: "in default of a correct reply"."""
    claim, condition = dispute.claim, dispute.claim.condition
    is_failed_try = claim.branch == "failure" and dispute.expected[0].kind == "try"
    if not (condition and claim.branch and (dispute.board_asks or is_failed_try)):
        return False
    around = surroundings(condition, dispute.reading.words)
    is_vague = any_has(around.whole_clause, "OTHER", "NOT")
    is_perverse = is_undeserved(claim, dispute.own_number)
    return is_perverse and (is_vague or claim.start < condition.start)


def imagined_condition(dispute: Dispute) -> bool:
    """As in "he who mistakes a bog for a lawn goes back", or one from an earlier sentence."""
    condition = dispute.claim.condition
    if not (condition and dispute.claim.branch) or "$faces" in condition.tags:
        return False
    around = surroundings(condition, dispute.reading.words)
    stop = next((word for word in around.later if "STOP" in word.tags), None)
    if stop and stop.start < dispute.phrase.start and "QUESTION" not in stop.tags:
        return dispute.has_room
    names_answer = any_has(around.within, "RIGHT", "WRONG", "KNOW", "FAIL", "SUCCEED")
    is_vague = any_has(around.whole_clause, "OTHER") or not names_answer
    is_vague = is_vague and not dispute.reading.asks
    return not dispute.board_asks and (is_vague or "$otherwise" in condition.tags)
