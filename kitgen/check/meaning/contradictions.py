"""Lists the differences between what was read in a text and what the board says."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.language.reading.claims import Aspect, Claim, Detail, Strength
from kitgen.language.reading.tokens import Token

JUMPS = {"move", "goto"}


class Match(NamedTuple):
    """How a claim of the text fits one of the board's of the same kind."""

    claim: Claim
    wanted: Claim
    wrong: dict[Aspect, Detail]
    complete: bool


class Contradiction(NamedTuple):
    about: str
    """An aspect, or else "effect", "branch", "negation" or "extra"."""
    claim: Claim | None
    source: Token | None
    against: Sequence[Claim] = ()
    """What the board has in its place."""


def wrong_details(
    fits: Sequence[Sequence[Match]], others: Sequence[Claim]
) -> Iterator[Contradiction]:
    """The right kind of effect, with a wrong number, direction, face or item."""
    for matches in fits:
        is_also_right = any(not m.wrong and m.complete and m.claim.strength for m in matches)
        least = Strength.SURE if is_also_right else Strength.DOUBTFUL
        for match in matches:
            if match.claim in others and match.claim.strength >= least:
                for aspect, detail in match.wrong.items():
                    if detail.sure:
                        yield Contradiction(aspect, match.claim, detail.source, [match.wanted])


def wrong_claims(
    expected: Sequence[Claim], fits: Sequence[Sequence[Match]], others: Sequence[Claim]
) -> Iterator[Contradiction]:
    """Another kind of effect, in place of the board's or beside it."""
    absent = [wanted for wanted, matches in zip(expected, fits, strict=True) if not matches]
    fitting = [match.claim for matches in fits for match in matches]
    for claim in others:
        if claim not in fitting:
            is_swapped = any(wanted.kind == claim.kind for wanted in expected)
            about = "extra" if not absent else "branch" if is_swapped else "effect"
            yield Contradiction(about, claim, claim.source, absent)
