"""Cuts a text into sentences of words, each with its classes, its number and its item."""

from collections.abc import Iterator

from kitgen.language.reading.items import ItemNames
from kitgen.language.reading.lexicon import Lexicon
from kitgen.language.reading.pieces import Piece, is_quoted, pieces_of
from kitgen.language.reading.tokens import Sentence, Token, folded
from kitgen.model.effects import DIE_FACES

_COUNTABLE = frozenset({"FIELD", "TIME", "OTHER"})
_PAUSES = {",": "COMMA", "(": "BRACKET", ")": "BRACKET", "→": "ARROW_MARK"}


class Tagger:
    def __init__(self, lexicon: Lexicon, items: ItemNames) -> None:
        self._lexicon = lexicon
        self._items = items

    def sentences(self, text: str) -> list[Sentence]:
        """Each sentence stands between two tokens of the class STOP."""
        sentences: list[Sentence] = [[self._mark("STOP", 0, 0)]]
        for token in self._tokens(pieces_of(text)):
            sentence = sentences[-1]
            if token.numbers:
                if _continues_number(sentence[-1], token, text):
                    token = _compound(sentence.pop(), token)
                if "NUMBER" in token.tags and token.numbers[0] > max(DIE_FACES):
                    token = token._replace(tags=token.tags | {"LARGE"})
            sentence.append(token)
            if "STOP" in token.tags:
                sentences.append([self._mark("STOP", token.end, token.end)])
        sentences[-1].append(self._mark("STOP", len(text), len(text)))
        return [sentence for sentence in sentences if len(sentence) > 2]

    def classes(self, word: str) -> frozenset[str]:
        return self._lexicon.look_up(word)[0]

    def _tokens(self, pieces: list[Piece]) -> Iterator[Token]:
        words = [folded(piece[0]) for piece in pieces]
        at, in_names = 0, self._items.forms
        while at < len(pieces):
            piece, length = pieces[at], 1
            if piece.lastgroup == "word" and len(words[at]) > 1 and words[at] not in in_names:
                yield self._word(piece[0], *piece.span())
            elif name := self._items.whole_name(words, at, pieces[at][0].islower()):
                item, length = name
                start, end = pieces[at].start(), pieces[at + length - 1].end()
                # A name of one word may be a word of the rules as well, as "kostka" is.
                is_plain = length == 1 and not is_quoted(pieces[at])
                also = self.classes(pieces[at][0]) - {"OTHER"} if is_plain else frozenset()
                named = self._item(item, start, end)
                yield named._replace(tags=named.tags | also)
            elif token := self._token(pieces, at):
                yield token
            at += length

    def _token(self, pieces: list[Piece], at: int) -> Token | None:
        piece = pieces[at]
        text, (start, end) = piece[0], piece.span()
        match piece.lastgroup:
            case "word":
                item = self._letter(pieces, at) if len(text) == 1 else self._items.named_by(text)
                if item is None:
                    return self._word(text, start, end)
                return self._item(item, start, end, "LETTER" if len(text) == 1 else "ITEM")
            case "number" if text in self._items.letters and self._follows_noun(pieces, at):
                return self._item(text, start, end)
            case "symbol" if text in self._items.letters:
                return self._item(text, start, end)
            case "number":
                classes = ["NUMBER", "DIGITS", *(["QUOTED"] if is_quoted(piece) else [])]
                return Token(self._lexicon.widened(*classes), start, end, (int(text),), focus=start)
            case "side_field":
                step = ord(text[-1]) - ord("a") + 1
                tags = self._lexicon.widened("SIDE_FIELD") | {f"-{text[-1]}"}
                return Token(tags, start, end, (step,), focus=start)
            case "suffix":
                return self._word("-" + text.lstrip("-"), start, end)
            case "die" | "range" | "or_more" as kind:
                return self._mark(kind.upper(), start, end)
            case "sign":
                return self._mark("PLUS" if text == "+" else "MINUS", start, end)
            case "stop":
                return self._stop(pieces, at)
            case "pause":
                return self._mark(_PAUSES.get(text, "DASH"), start, end)
        return self._word(text, start, end)

    def _stop(self, pieces: list[Piece], at: int) -> Token | None:
        """A full stop may also end an abbreviation, or make an ordinal."""
        piece = pieces[at]
        if piece[0] == "." and 0 < at < len(pieces) - 1:
            before, after = pieces[at - 1], pieces[at + 1][0]
            if (
                before.lastgroup == "number"
                and after.islower()
                and self.classes(after) & _COUNTABLE
            ):
                return self._mark("ORDINAL_MARK", *piece.span())
            if self._is(before[0], "ABBREVIATION") and not after[0].isupper():
                return None
        return self._mark("QUESTION" if "?" in piece[0] else "STOP", *piece.span())

    def _letter(self, pieces: list[Piece], at: int) -> str | None:
        """The item that a lone letter names, unless it is a word such as the article "A"."""
        piece = pieces[at]
        letter = piece[0]
        item = self._items.letters.get(folded(letter))
        after = pieces[at + 1] if at + 1 < len(pieces) else None
        if after and after.lastgroup == "number" and after.start() == piece.end():
            # A road or a paper size, as A4.
            return None
        if not self._is(letter, "LETTER_WORD"):
            return item or (letter if letter.isupper() else None)
        if is_quoted(piece) or after is None or after.lastgroup in ("stop", "pause"):
            return item
        before = pieces[at - 1] if at else None
        begins = before is None or before.lastgroup == "stop" or before[0] in ":–—-…"
        if letter.isupper() and not begins and not (before and before[0][1:].isupper()):
            return item
        follows_noun = self._follows_noun(pieces, at)
        is_verb = not self.classes(after[0]).isdisjoint({"PREDICATE", "INFLECTED"})
        is_subject = is_verb and (letter.isupper() or follows_noun)
        return item if is_subject or (follows_noun and letter.isupper()) else None

    def _follows_noun(self, pieces: list[Piece], at: int) -> bool:
        return at > 0 and not self.classes(pieces[at - 1][0]).isdisjoint({"THING", "TOKEN"})

    def _word(self, text: str, start: int, end: int) -> Token:
        tags, value = self._lexicon.look_up(text)
        if value is None:
            return Token(tags, start, end)
        return Token(tags, start, end, (value,), focus=start)

    def _is(self, text: str, word_class: str) -> bool:
        return word_class in self.classes(text)

    def _mark(self, word_class: str, start: int, end: int) -> Token:
        return Token(self._lexicon.widened(word_class), start, end)

    def _item(self, item: str, start: int, end: int, word_class: str = "ITEM") -> Token:
        return self._mark(word_class, start, end)._replace(items=(item,), focus=start)


def _continues_number(first: Token, second: Token, text: str) -> bool:
    """Whether two number words make one number, as "twenty-one" and "two hundred" do."""
    if not (first.numbers and text[first.start].isalpha()):
        return False
    if not text[second.start].isalpha() or {"FACE", "TIMES"} & (first.tags | second.tags):
        return False
    high, low = first.numbers[0], second.numbers[0]
    return (high >= 20 and high % 10 ** len(str(low)) == 0) or (low == 100 and high < 10)


def _compound(first: Token, second: Token) -> Token:
    high, low = first.numbers[0], second.numbers[0]
    value = high * low if high < low else high + low
    return second._replace(start=first.start, numbers=(value,), focus=first.start)
