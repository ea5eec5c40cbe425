"""What a text says that a field does, and how sure the reader is of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal, NamedTuple

from kitgen.language.reading.tokens import Token

Kind = Literal["again", "miss", "wait", "move", "goto", "gain", "lose", "try", "detour"]
Aspect = Literal["count", "direction", "target", "item", "rolls", "faces", "unless", "length"]
Branch = Literal["success", "failure"]
"""The outcome of a try or of a question."""

FINISH = -1
"""The target of "go to the finish", whose number the reader does not know."""


class Strength(IntEnum):
    STORY = 0
    """Sounds like an effect, but a plainer instruction follows: "A flees! Miss a turn"."""
    DOUBTFUL = 1
    """May be story or instruction."""
    LIKELY = 2
    """An instruction, if the text has no other."""
    SURE = 3


class Detail(NamedTuple):
    value: int | str | tuple[int, ...]
    source: Token | None = None
    sure: bool = True
    """A guess may agree with the board, but never contradicts it."""


@dataclass(frozen=True)
class Claim:
    kind: Kind
    details: Mapping[Aspect, Detail] = field(default_factory=dict)
    """Only those that were read."""
    branch: Branch | None = None
    strength: Strength = Strength.SURE
    source: Token | None = None
    condition: Token | None = None
    """The words that gave it its branch."""
    branch_is_sure: bool = True
    """False after a bare "Wrong!", which may be only a cry in the story."""
    leaning: Branch | None = None
    """Its branch if the field is a question, where the words that say so were not understood."""

    @property
    def start(self) -> int:
        return self.source.start if self.source else 0

    def is_marked(self, tag: str) -> bool:
        return self.source is not None and tag in self.source.tags


@dataclass(frozen=True)
class Reading:
    claims: tuple[Claim, ...]
    unread: tuple[Token, ...]
    """Words that sound like a rule, and were not understood."""
    denials: Mapping[Kind, Token]
    """What the text says does not happen."""
    asks: bool
    """Whether the text puts a question."""
    cues: Mapping[Kind, int]
    """Where the last word left over stands that might be about each kind of effect."""
    leftovers: tuple[Token, ...]
    """The numbers and items that made no firm claim, and might be the rule's own."""
    last_sentence: int
    """Where it starts."""
    words: tuple[Token, ...] = ()
    """The text word by word, as it was before any rule joined or dropped them."""
    faces: tuple[Token, ...] = ()
    """All that has the form of a die's faces, whatever was made of it."""
    tangle: Token | None = None
    """Words that may change what the rest means, so that no claim can be relied on."""
