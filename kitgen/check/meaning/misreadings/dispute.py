"""A contradiction, with all that tells how far its reading can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from kitgen.check.meaning.misreadings.surroundings import Surroundings, surroundings
from kitgen.check.meaning.misreadings.traces import Trace, has_value
from kitgen.language.reading.claims import Claim, Reading, Strength
from kitgen.language.reading.tokens import Token, any_has

DICE = frozenset({"try", "wait"})


@dataclass(frozen=True)
class Dispute:
    about: str
    claim: Claim
    phrase: Token
    """The words that contradict the board."""
    against: Sequence[Claim]
    """What the board has in their place."""
    expected: Sequence[Claim]
    """All that the board has."""
    agreeing: Sequence[Claim]
    """The claims that say all of that, if the text has them too."""
    traces: Sequence[Trace]
    reading: Reading
    own_number: int

    @cached_property
    def around(self) -> Surroundings:
        return surroundings(self.phrase, self.reading.words)

    @property
    def has_room(self) -> bool:
        """Whether the text, however it is read, has the words to say what the board says."""
        return all(self.traces)

    @property
    def lacks_value(self) -> bool:
        """Whether the board has a number or an item, and the text no room for it."""
        return not self.has_room and any(map(has_value, self.expected))

    @property
    def trace_words(self) -> list[Token]:
        return [word for trace in self.traces for word in trace]

    @property
    def spare_traces(self) -> list[Token]:
        """Those that no claim has used, if there is room."""
        return [word for word in self.trace_words if self.has_room and self.is_spare(word)]

    def is_spare(self, word: Token) -> bool:
        return not any(phrase.covers(word) for phrase in self._used_phrases)

    @cached_property
    def _used_phrases(self) -> list[Token]:
        claims = [claim for claim in self.reading.claims if claim.strength]
        excuses = [claim.details["unless"].source for claim in claims if "unless" in claim.details]
        return [*filter(None, [*(claim.source for claim in claims), *excuses])]

    @property
    def is_weak(self) -> bool:
        return self.claim.is_marked("FAINT") or self.claim.strength < Strength.LIKELY

    @property
    def is_tight(self) -> bool:
        """Whether all of the phrase's words are known, but for the noun in "acorn B"."""
        words = [*self.around.within, self.phrase._replace(items=())]
        return all("OTHER" not in word.tags or after.items for word, after in pairwise(words))

    @property
    def is_plain(self) -> bool:
        is_sure = self.claim.strength is Strength.SURE and not self.claim.is_marked("GUESS")
        return is_sure and self.is_tight

    @property
    def is_whole_clause(self) -> bool:
        """Whether it is plain, with a verb and no unknown word that might make it story."""
        has_verb = any_has(self.around.whole_clause, "RULE_VERB")
        return self.is_plain and has_verb and not any_has(self.around.clause, "OTHER")

    @property
    def names_value(self) -> bool:
        """Whether the claim has a number or an item of its own, as story words seldom do."""
        sources = [self.phrase, *(d.source for d in self.claim.details.values() if d.source)]
        within = [
            word for each in sources for word in surroundings(each, self.reading.words).within
        ]
        return any(word.numbers or word.items for word in within)

    @property
    def closes_text(self) -> bool:
        return self.phrase.start >= self.reading.last_sentence

    @property
    def board_kinds(self) -> set[str]:
        return {wanted.kind for wanted in self.against}

    @property
    def board_asks(self) -> bool:
        return all(wanted.branch for wanted in self.expected)

    @property
    def dice(self) -> Claim | None:
        """The try or the wait that was read in the text."""
        return next((claim for claim in self.reading.claims if claim.kind in DICE), None)

    @property
    def is_rewarded(self) -> bool:
        """Whether the text makes an effect hang on the dice."""
        return any(claim.branch for claim in self.reading.claims)

    @property
    def other_faces(self) -> list[Token]:
        """Those outside the disputed phrase."""
        return [faces for faces in self.reading.faces if not self.phrase.covers(faces)]

    @property
    def said(self) -> object:
        return self._value_in(self.claim)

    @property
    def wanted(self) -> object:
        return self._value_in(self.against[0])

    def _value_in(self, claim: Claim) -> object:
        return next((d.value for aspect, d in claim.details.items() if aspect == self.about), None)
