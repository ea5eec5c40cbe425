"""How the reader comes to take the story for the rule, or one effect for another."""

from kitgen.check.meaning.misreadings.dispute import DICE, Dispute
from kitgen.language.reading.claims import Strength
from kitgen.language.reading.tokens import any_has

_TOLD_ALIKE = ({"gain", "lose"}, {"miss", "again"}, {"move", "detour"}, {"goto", "detour"})
_WORDS_OF_THE_OTHER = {
    "miss": ("ANEW",),
    "again": ("LOSE", "LOST", "SKIP", "DEPRIVE", "NOT"),
    "move": ("EXTRA", "PATH", "SIDE", "ASIDE"),
    "gain": ("TO_YOU", "YOUR", "FROM", "LOST", "NOT"),
    "lose": ("TO_YOU",),
}
_PARTS = {"try": ("again", "miss"), "wait": ("again", "miss", "move"), "detour": ("move", "goto")}
"""What the telling of an effect may be mistaken for."""


def rule_is_told_too(dispute: Dispute) -> bool:
    """As in "the parrot says: miss a turn! Roll again", where the board has the roll.

    A second effect is believed only if it is joined to the board's by "and", or ends the text.
    """
    told = [claim.source for claim in dispute.agreeing if claim.source]
    if not told:
        return dispute.about == "extra"
    claim, around = dispute.claim, dispute.around
    is_reason = claim.is_marked("PAST") or claim.is_marked("UNITLESS")
    is_part = claim.kind in _PARTS.get(dispute.expected[0].kind, ()) and not claim.branch
    is_unsure = dispute.reading.unread or claim.kind in DICE or not dispute.is_whole_clause
    if is_reason or is_part or is_unsure or dispute.phrase in told:
        return True
    start, end = (
        min(each.end for each in [dispute.phrase, *told]),
        max(each.start for each in [dispute.phrase, *told]),
    )
    between = [word for word in dispute.reading.words if start <= word.start < end]
    is_joined = any_has(between, "AND") and not any_has(between, "OTHER", "STOP", "BUT")
    is_added = dispute.closes_text and not any_has(around.sentence, "OTHER")
    return not (is_joined or is_added)


def mere_hint(dispute: Dispute) -> bool:
    """As in "the leaves turn gold", beside an instruction in unknown words."""
    claim = dispute.claim
    if not dispute.is_weak:
        return False
    is_early = claim.is_marked("FAINT") and not (dispute.closes_text or claim.branch)
    if is_early or claim.kind in DICE:
        return True
    if claim.is_marked("ITEM"):
        # It is only named, and may be a part of the story.
        return not dispute.lacks_value
    if not dispute.names_value:
        is_spelt_out = not claim.is_marked("FAINT") or any_has(dispute.reading.words, "ALL", "ANY")
        return not (dispute.lacks_value and is_spelt_out)
    last = dispute.reading.last_sentence
    is_near = any(word.start >= last or word.numbers > (1,) for word in dispute.trace_words)
    return dispute.has_room and (is_near or not dispute.closes_text)


def excuse_taken_for_prize(dispute: Dispute) -> bool:
    """As in "who has the kayak does not roll", where the try's prize is in unknown words."""
    excuses = [wanted.details.get("unless") for wanted in dispute.expected]
    item = dispute.claim.details.get("item")
    is_excuse = item is not None and any(each and each.value == item.value for each in excuses)
    is_held = any_has(dispute.around.whole_clause, "HAVE", "HOLDER", "WITHOUT")
    return is_excuse and is_held and dispute.claim.source == dispute.phrase


def story_before_rule(dispute: Dispute) -> bool:
    """As in "you return all the books. Help yourself to seconds!"."""
    if dispute.is_whole_clause or dispute.claim.kind in DICE or dispute.claim.condition:
        return False
    last = dispute.reading.last_sentence
    later = [] if dispute.closes_text else dispute.around.later
    ending = [word for word in later if word.start >= last and dispute.is_spare(word)]
    if not (dispute.names_value or dispute.is_plain):
        return bool(dispute.spare_traces) or (any_has(ending, "YOU") and not dispute.lacks_value)
    return any(word in ending for word in dispute.spare_traces)


def cue_left_over(dispute: Dispute) -> bool:
    """Words of the board's effect are unexplained. Stories come first, so early ones may be."""
    claim, reading = dispute.claim, dispute.reading
    is_sure = claim.strength is Strength.SURE
    since = claim.start if is_sure else reading.last_sentence if dispute.closes_text else 0
    cued = {kind for kind, start in reading.cues.items() if start >= since}
    if claim.kind in DICE and is_sure:
        # Turns and throws are how these are told.
        cued -= {"again", "miss"}
    rivals = {wanted.kind for wanted in dispute.against if wanted.branch in (claim.branch, None)}
    return dispute.has_room and not cued.isdisjoint(rivals)


def value_stands_elsewhere(dispute: Dispute) -> bool:
    """The board's own number or item is in the text, outside the phrase or loosely in it."""
    if dispute.claim.kind in DICE or (dispute.claim.branch and dispute.about == "target"):
        return False
    values = [word for word in dispute.trace_words if word.numbers > (1,) or word.items]
    is_outside = any(word not in dispute.around.within for word in values)
    return dispute.has_room and bool(values) and (is_outside or not dispute.is_tight)


def told_alike(dispute: Dispute) -> bool:
    """A guess between two effects that use the same words, as a gain and a loss do."""
    claim = dispute.claim
    if dispute.board_kinds | {claim.kind} not in _TOLD_ALIKE:
        return False
    if claim.kind == "detour":
        has_letters = any_has(dispute.around.within, "SIDE_FIELD")
        return claim.is_marked("STORY") or (dispute.has_room and not has_letters)
    clause = dispute.around.whole_clause
    if claim.kind == "miss" and not (dispute.is_plain and any_has(clause, "LOSE", "SKIP", "WAIT")):
        clause += dispute.around.sentence
    if any_has(clause, *_WORDS_OF_THE_OTHER.get(claim.kind, ())):
        return dispute.has_room
    is_bare_roll = claim.kind == "again" and not claim.is_marked("ANEW")
    is_guess = dispute.is_weak or claim.is_marked("GUESS") or claim.is_marked("LOOSE")
    return dispute.has_room and (is_guess or is_bare_roll)


def item_changes_hands(dispute: Dispute) -> bool:
    """As in "the ogre drops wand C. Grab it": one's loss is another's gain."""
    claim, around = dispute.claim, dispute.around
    kind = dispute.expected[0].kind
    if {kind, claim.kind} != {"gain", "lose"} or not dispute.has_room:
        return False
    if any(other.kind == kind for other in dispute.reading.claims):
        return True
    is_told_of = not (dispute.is_plain or claim.is_marked("ADDRESSED"))
    if is_told_of and any_has(around.within, "HANDING"):
        return True
    after = [word for word in around.clause if word.start > claim.start] + around.later
    is_own_deed = dispute.is_plain and claim.is_marked("ADDRESSED")
    return not is_own_deed and any_has(filter(dispute.is_spare, after), "YOU", "PRONOUN")
