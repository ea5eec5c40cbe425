"""How the reader comes to get a number, a direction or an item wrong."""

from kitgen.check.meaning.misreadings.dispute import Dispute
from kitgen.language.reading.tokens import any_has
from kitgen.model.effects import ALL_ITEMS, ANY_ITEM, DIE_FACES

_WORDS_FOR: dict[object, str] = {ANY_ITEM: "ANY", ALL_ITEMS: "ALL"}
_DIRECTIONS: dict[object, tuple[str, ...]] = {
    1: ("FORWARD", "ADVANCE"),
    -1: ("BACK", "RETREAT", "LOSE"),
}


def value_left_over(dispute: Dispute) -> bool:
    """The board's own value is in the text too, in words that were not understood."""
    claim, wanted = dispute.claim, dispute.wanted
    left = [t for t in dispute.reading.leftovers if t not in (dispute.phrase, claim.source)]
    if dispute.about == "count" and any_has(dispute.around.within, "ORDINAL"):
        return True
    if dispute.about == "item":
        is_told = any(wanted in t.items or _WORDS_FOR.get(wanted) in t.tags for t in left)
        spare = filter(dispute.is_spare, dispute.reading.words)
        is_named = any(wanted in word.items and "DICE_WORD" not in word.tags for word in spare)
        return is_named or (is_told and claim.is_marked("STORY"))
    # "One" is as often "one of them" or "one for each", and a story's number may be any noun's.
    is_shaky = dispute.said in (1, (1,)) or claim.is_marked("STORY")
    same = [token for token in left if token.numbers in (wanted, (wanted,))]
    if dispute.about == "rolls" and any_has(same, "$rolls"):
        return True
    loose = [token for token in same if "$rolls" not in token.tags]
    return (is_shaky and bool(loose)) or any_has(loose, "TIMES", "ALLOWANCE", "$unread")


def value_follows(dispute: Dispute) -> bool:
    """As in "go on 2 spaces, or rather 3". Stories come first, so an earlier number may be one."""
    wanted = dispute.wanted
    later = [word for word in dispute.reading.words if word.start >= dispute.phrase.end]
    return wanted not in (1, (1,)) and any(
        word.numbers in (wanted, (wanted,)) for word in filter(dispute.is_spare, later)
    )


def number_qualified(dispute: Dispute) -> bool:
    """As in "a score topping three", where an unknown word may turn one face into several."""
    said, wanted = dispute.said, dispute.wanted
    if not (isinstance(said, tuple) and isinstance(wanted, tuple)):
        return False
    if sum(map(dispute.phrase.covers, dispute.reading.faces)) > 1:
        return True
    words, within = dispute.reading.words, dispute.around.within
    if said == (1, *wanted) and any_has(within[-1:], "ONE"):
        return True
    at = next((words.index(word) for word in within if word.numbers == said), None)
    if at is None or wanted not in _ways_from(said[0]):
        return False
    return any_has(words[max(at - 2, 0) : at + 2], "OTHER")


def _ways_from(face: int) -> list[tuple[int, ...]]:
    """The faces that one face can be the bound of, the divisor of, or the exception to."""
    runs = [range(face + 1, 7), range(1, face), range(1, face + 1), range(face, 7, face)]
    runs += [range(face, last + 1) for last in range(face + 2, 7)] + [range(face, 7)]
    return [*map(tuple, runs), tuple(other for other in DIE_FACES if other != face)]


def one_presumed(dispute: Dispute) -> bool:
    """As in "neither next turn nor the next", where no number says how many."""
    around = dispute.around
    if dispute.said != 1:
        return False
    if dispute.reading.unread and dispute.about == "count":
        return True
    is_retried = any_has(dispute.reading.words, "ANEW", "SECOND", "FAIL", "EITHER")
    if dispute.about == "rolls" and (is_retried or "ANEW" in dispute.phrase.tags):
        return True
    if any(word.numbers for word in around.within):
        return False
    sentence = around.whole_sentence
    if any(word.numbers == (dispute.wanted,) and dispute.is_spare(word) for word in sentence):
        return True
    if dispute.about == "rolls":
        return any_has(around.whole_clause, "OTHER")
    after = [word for word in around.sentence if word.start >= dispute.phrase.end]
    is_added_to = any_has(after, "SEQUEL", "SKIP", "ONE", "EXTRA", "OR")
    is_listed = any_has(sentence, "AND", "OR") and any_has(around.within, "BREAK")
    return dispute.claim.kind == "miss" and (is_listed or (dispute.wanted == 2 and is_added_to))


def direction_borrowed(dispute: Dispute) -> bool:
    """As in "who takes the bottles back advances 6 spaces", or "he sets you down 2 spaces on"."""
    around = dispute.around
    clause = around.whole_clause
    later = filter(dispute.is_spare, around.later)
    if any_has([*clause, *later], *_DIRECTIONS[dispute.wanted]):
        return True
    after = [word for word in around.clause if word.start >= dispute.phrase.end]
    if any_has(after[:2], "FROM"):
        # "Six spaces further from the goal"
        return True
    is_stated = any_has(clause, *_DIRECTIONS[dispute.said], "START", "FINISH")
    return not is_stated and any_has(around.clause, "OTHER")
