"""Reads what a field's text says that the field does. It never sees the board's effect."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from kitgen.language.phrases import language_data
from kitgen.language.reading.claims import Reading
from kitgen.language.reading.echoes import with_echoes_resolved
from kitgen.language.reading.enumerations import with_full_lists_joined
from kitgen.language.reading.grammar import grammar_of
from kitgen.language.reading.interpretation import interpreted
from kitgen.language.reading.items import ItemNames
from kitgen.language.reading.tagger import Tagger
from kitgen.language.reading.tokens import Sentence, Token

_TEXTS_KEPT = 1000
_PHRASE_STAGES = ("idioms", "numbers", "quantities")
_MENTION_STAGES = (*_PHRASE_STAGES, "mentions")
_FACE_STAGES = (*_PHRASE_STAGES, "faces")
_FACT_STAGES = ("throws", "items", "conditions", "actions", "hints")
_RULE_STAGES = (*_FACE_STAGES, *_FACT_STAGES, "leftovers")


class Reader:
    def __init__(self, lang: str, names: Mapping[str, str]) -> None:
        """`names` has each of the game's items, with its name or ""."""
        self._grammar = grammar_of(lang)
        lexicon = self._grammar.lexicon
        declension = language_data(lang, "reading_words")["declension"]
        items = ItemNames(names, declension, lambda word: "OTHER" not in lexicon.look_up(word)[0])
        self._items = frozenset(names)
        self._tagger = Tagger(lexicon, items)
        self.read = lru_cache(maxsize=_TEXTS_KEPT)(self._read)
        self.mentions = lru_cache(maxsize=_TEXTS_KEPT)(self._mentions)

    def _read(self, text: str, own_number: int | None = None) -> Reading:
        """`own_number` is the field's, so that "you land on 19" is not taken for a jump."""
        sentences = [
            with_full_lists_joined(sentence, self._items)
            for sentence in self._tagger.sentences(text)
        ]
        words = tuple(word for sentence in sentences for word in sentence)
        tangle = self._tangle(sentences, "tangled_words")
        phrased = with_echoes_resolved(self._grammar.parsed(s, _FACE_STAGES) for s in sentences)
        faces = tuple(phrase for each in phrased for phrase in each if "FACE" in phrase.tags)
        facts = [self._grammar.parsed(sentence, _FACT_STAGES) for sentence in phrased]
        parsed = [self._grammar.parsed(sentence, ["leftovers"]) for sentence in facts]
        tangle = tangle or self._tangle(facts, "tangled_facts")
        return replace(interpreted(parsed, own_number), words=words, faces=faces, tangle=tangle)

    def _tangle(self, sentences: list[Sentence], stage: str) -> Token | None:
        whole = self._grammar.parsed([token for each in sentences for token in each], [stage])
        return next((token for token in whole if "TANGLE" in token.tags), None)

    def classes(self, word: str) -> frozenset[str]:
        return self._tagger.classes(word)

    def word_classes(self, text: str) -> set[str]:
        sentences = self._tagger.sentences(text)
        return {tag for sentence in sentences for token in sentence for tag in token.tags}

    def facts(self, text: str) -> set[str]:
        """The classes of the text's words, and of all that they make together."""
        return {
            tag
            for sentence in self._tagger.sentences(text)
            for token in (*sentence, *self._grammar.parsed(sentence, _RULE_STAGES))
            for tag in token.tags
        }

    def last_phrase(self, text: str) -> frozenset[str]:
        """The classes of the word or the quantity with which an unfinished sentence ends."""
        sentences = self._tagger.sentences(text)
        last = self._grammar.parsed(sentences[-1], _PHRASE_STAGES) if sentences else []
        return last[-2].tags if last else frozenset()

    def _mentions(self, text: str) -> list[Sentence]:
        """The sentences of any prose, with the fields and the counts that they mention."""
        sentences = self._tagger.sentences(text)
        return [
            self._grammar.parsed(sentence, _MENTION_STAGES)
            for sentence in sentences
            if any(token.numbers for token in sentence)
        ]
