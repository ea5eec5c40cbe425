import pytest

from kitgen.language.codes import LANGUAGES
from kitgen.language.phrases import language_data, packaged_data
from kitgen.language.reading.forms import Endings
from kitgen.language.reading.grammar import COMMON_GRAMMAR, Grammar
from kitgen.language.reading.items import ItemNames
from kitgen.language.reading.lexicon import Lexicon
from kitgen.language.reading.patterns import parse_patterns
from kitgen.language.reading.reader import Reader
from kitgen.language.reading.tagger import Tagger

FROM_THE_TAGGER = {"OTHER", "ITEM", "DIGITS", "QUOTED", "COMMA", "BRACKET", "QUESTION", "RANGE"}
FROM_THE_TAGGER |= {"PLUS", "MINUS", "SIDE_FIELD", "ARROW_MARK", "LARGE", "LETTER", "OR_MORE"}
IN_ONE_LANGUAGE_ONLY = {"OF", "INSTEAD", "AT_LEAST", "AT_MOST"}
IN_ONE_LANGUAGE_ONLY |= {"INDEFINITE", "INFLECTED", "REJOIN", "YET"}
LEXICON = Lexicon(
    [("PET", "cat(|s) dog*"), ("BREAK", "STOP COMMA")],
    {"NUMBER": {"2": "two"}},
    Endings({"-kin": "|s"}),
)


def rewritten(rule, text):
    [sentence] = Tagger(LEXICON, ItemNames({}, {}, bool)).sentences(text)
    parsed = Grammar(LEXICON, {"only": [rule]}).parsed(sentence, ["only"])
    return [(text[token.start : token.end], token.numbers) for token in parsed if "X" in token.tags]


@pytest.mark.parametrize(
    ("rule", "text", "expected"),
    [
        ("NUMBER big* PET -> X", "two big big doggies", [("two big big doggies", (2,))]),
        ("(NUMBER) PET -> X = 7", "two cats see cats", [("cats", (7,))]),
        ("~NUMBER PET ~PET -> X", "two cats see cats", [("cats", ())]),
        ("PET .. NUMBER -> X", "cat with very big 3", []),
        ("PET ... NUMBER -> X", "cat with very big 3", [("cat with very big 3", (3,))]),
        ("PET ... NUMBER -> X", "cat, 3", []),
        ("PET >> NUMBER -> X", "cat, 3", [("cat, 3", (3,))]),
        ("PET & NUMBER -> X = above", "4 big cats", [("4 big cats", (5, 6))]),
    ],
)
def test_the_notation(rule, text, expected):
    assert rewritten(rule, text) == expected


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_class_that_a_rule_asks_for_exists(lang):
    common, words = packaged_data(COMMON_GRAMMAR), language_data(lang, "reading_words")
    stages = [*common["rules"].values(), *language_data(lang, "reading_rules").values()]
    rules = [rule.split(" -> ") for stage in stages for rule in stage]
    known = {*common["classes"], *words["classes"], *words["numbers"]}
    known |= {name for _, result in rules for name in result.split()}
    known |= FROM_THE_TAGGER | IN_ONE_LANGUAGE_ONLY
    asked = {
        tag
        for source, _ in rules
        for pattern in parse_patterns(source)
        for element in pattern
        for tag in element.tags
    }
    assert {tag for tag in asked if tag.isupper() or tag[0] == "$"} - known == set()
    assert language_data(lang, "reading_rules").keys() <= common["rules"].keys()


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("Marek", "Marka"),
        ("Dorotka", "Dorotce"),
        ("Barbara", "Barbarę"),
        ("pies", "psa"),
        ("lew", "lwa"),
        ("Wróbel", "Wróbla"),
        ("Czarny Kot", "Czarnego Kota"),
        ("złote jabłko", "zlotego jablka"),
    ],
)
def test_a_polish_name_is_known_in_any_case(name, form):
    [claim] = Reader("pl", {"A": "Inny", "B": name}).read(f"Tracisz {form}.").claims
    assert claim.details["item"].value == "B"


def test_an_unknown_word_is_looked_up_in_its_other_forms():
    assert "PET" in LEXICON.look_up("catkin")[0]
    assert "OTHER" in LEXICON.look_up("napkin")[0]
