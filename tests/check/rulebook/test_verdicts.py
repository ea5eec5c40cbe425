import textwrap
from dataclasses import replace
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

from kitgen.check.rulebook.verdicts import check_rulebook
from kitgen.check.run import check_against_rulebook, check_game
from kitgen.load.bundled import BUNDLED_LAYOUTS
from kitgen.model.effects import Again, Goto, Miss, Move, Wait
from kitgen.model.field_id import FieldId
from kitgen.model.game import Field, Game, Track

TWO_GAMES = Path(__file__).parent / "samples" / "two-games.txt"
EFFECTS = {4: Miss(1), 6: Goto(12), 9: Move(-2), 20: Again(), 21: Again(), 28: Wait((6,))}
TEXTS = {
    "4": "The ferry has just left, and the next one is a long time coming. Miss a turn.",
    "6": "A kind farmer lets you cross his private bridge, so you may go on to space 12.",
    "9": "You have left your sandwiches under the old oak. Go back 2 spaces.",
    "20, 21": "The wind is behind you and the road is downhill. Roll again.",
    "28": "You tumble into a well. Stay there until you throw a 6.",
}
ENTRIES = "".join(f"{label}. {text}\n" for label, text in TEXTS.items())


@pytest.fixture
def game(tmp_path):
    fields = {FieldId(number): Field(effect) for number, effect in EFFECTS.items()}
    return Game(tmp_path / "ramble", Track(40), fields=fields)


@pytest.fixture
def check(game, tmp_path):
    def checked(content, lang="en", name="rules.txt"):
        file = tmp_path / name
        if content is not None:
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return check_rulebook(game, file, lang, {})[1]

    return checked


def assert_all_verified(verdicts):
    assert verdicts.problems == []
    assert [field_id.number for field_id in verdicts.verified] == list(EFFECTS)


def found(verdicts):
    return [(problem.code, problem.field) for problem in verdicts.problems]


@pytest.mark.parametrize(
    "style",
    [
        "{}. {}",
        "{}.{}",
        "{}: {}",
        "{}) {}",
        "({}) {}",
        "{} {}",
        "{}\t{}",
        "{}\n{}",
        "{}.\n\n{}\n",
        "{} - Halt - {}",
        "{} – Halt\n{}",
        "Field {}, {}",
        "Space {}: {}",
        "Square {} (the halt): {}",
        "No. {} {}",
        "S. {}, the halt, {}",
        "{} • The Halt: {}",
        "#{} {}",
        "- field “{}” - {}",
        "• {}: {}",
        "**{}.** {}",
        "| {} | {} |",
        "The Halt ({}): {}",
        "The Halt - space {} - {}",
        "MILLER'S HALT! (Space {}): {}",
    ],
)
@pytest.mark.parametrize("width", [31, 200])
def test_every_style_of_label_is_found_however_lines_wrap(check, style, width):
    entries = (style.format(label, textwrap.fill(text, width)) for label, text in TEXTS.items())
    assert_all_verified(check("Special spaces\n" + "\n".join(entries)))


@pytest.mark.parametrize(
    "label",
    [
        "#20 & #21",
        "No. 20 and No. 21.",
        "20,21.",
        "20–21.",
        "20-21:",
        "20 and 21.",
        "Spaces 20 to 21:",
    ],
)
def test_a_label_may_list_fields_or_give_a_range(check, label):
    assert_all_verified(check(ENTRIES.replace("20, 21.", label)))


def test_styles_may_be_mixed(check):
    styles = ["nr {} - {}", "- pole „{}” - {}", "Pole {} – {}", "{}: {}", "{}\t{}"]
    texts = ["stoisz kolejkę", "idź na pole 12", "cofasz się o 2 pola", "rzuć jeszcze raz"]
    texts.append("czekasz, aż wyrzucisz 6")
    lines = map(str.format, styles, TEXTS, texts)
    assert_all_verified(check("\n".join(lines), "pl"))


def test_a_word_may_end_the_line_at_any_place(check):
    for width in range(20, 90, 3):
        entries = (textwrap.fill(line, width) for line in ENTRIES.splitlines())
        assert_all_verified(check("\n".join(entries)))


@pytest.mark.parametrize(
    "other",
    [
        "Contents\n1. A board\n2. Four pawns\n3. One die\n",
        "Contents:\n1 Board\n4 Pawns\n16 Tokens\n",
        "How to play\n1. Roll the die.\n2. Move forward.\n3. On a 6, roll again.\n4. Pass on.\n",
        "1) Lay out the board.\n2) Take a pawn.\n3) The youngest starts.\n",
        "The die\n1 - go back 1 space\n6 - roll again\n",
        "Fig. 1. Where the pawns go.\nPage 2 of 4\n",
        "§ 3\n1. The winner gets a book.\n2. The librarian settles disputes.\n",
        "THE RAMBLE\n\n7        THE RAMBLE.\n",
        "Index\nAim ........ 2\nThe spaces ........ 3\n",
        "The end\nWhoever is hit on the last space must go back 5 spaces and miss a turn.\n",
    ],
)
def test_other_numbered_things_are_no_entries(check, other):
    assert_all_verified(check(other + "\n" + ENTRIES))
    assert_all_verified(check(other + ENTRIES))
    assert_all_verified(check(ENTRIES + "\n" + other))


def test_the_last_entry_ends_where_the_general_rules_go_on(check):
    assert_all_verified(check(ENTRIES + "A pawn that is overtaken must go back 3 spaces.\n"))


def test_an_entry_keeps_a_second_instruction_on_its_own_line(check):
    text = ENTRIES.replace("Miss a turn.\n", "Miss a turn.\nThen go back 3 spaces.\n")
    assert found(check(text)) == [("extra-effect", "4")]


def test_a_jumps_target_may_open_the_next_line(check):
    text = (
        "Pole 4 – Prom\nTracisz kolejkę.\nPole 6 – Most\nIdziesz 6 pól do przodu. Przenieś się\n"
        "na pole 12. Szerokiej drogi!\nPole 9 – Wiatr\nCofnij się o 2 pola.\n"
        "Pola 20 i 21 – Górka\nRzuć jeszcze raz.\nPole 28 – Studnia\nCzekaj, aż wyrzucisz 6."
    )
    assert_all_verified(check(text, "pl"))


def test_entries_may_run_on_in_one_paragraph(check):
    assert_all_verified(check(textwrap.fill(ENTRIES, 1000)))


SENTENCES = [
    "The ferry on space 4 delays you one turn.",
    "If you land on space 6, cross the bridge to space 12.",
    "The old oak (space 9) sends you back two spaces.",
    "Landing on spaces 20 and 21 earns another roll.",
    "Space 28 is a well, where you wait for a six.",
    "Everyone hopes for space 40, the finish.",
]


@pytest.mark.parametrize("between", ["\n\n", "\n• ", " "])
def test_a_sentence_that_opens_with_its_field_is_an_entry(check, between):
    assert_all_verified(check(between.join(["The road has its surprises.", *SENTENCES])))


def test_running_text_in_polish(check):
    text = (
        "Po drodze czekają przygody. Kto stanie na polu 4, traci kolejkę. Most na polu nr 6"
        " prowadzi na pole 12. Na polu 9 gubisz kanapki. Cofasz się po nie o 2 pola. Pola 20 i 21"
        " dają dodatkowy rzut. Na polu 28 czekasz, aż wyrzucisz szóstkę."
    )
    assert_all_verified(check(textwrap.fill(text, 50), "pl"))


def test_a_list_within_a_sentence(check):
    text = (
        "Special spaces: 4 - miss a turn; 6 - go to space 12; 9 - go back 2 spaces;"
        " 20, 21 - roll again; 28 - wait until you throw a 6."
    )
    assert_all_verified(check(text))


def test_a_fault_in_running_text_is_reported_at_its_line(check):
    text = textwrap.fill(" ".join(SENTENCES).replace("back two", "back three"), 95)
    assert [(p.code, p.field, p.place.line) for p in check(text).problems] == [
        ("wrong-count", "9", 2)
    ]


def test_run_on_entries_may_have_a_dot_for_a_mark(check):
    text = " ".join(f"{label} • {text.rstrip('.')}" for label, text in TEXTS.items())
    assert_all_verified(check("Play the game as usual. " + text))


def test_running_text_that_names_a_field_without_a_known_rule_is_a_warning(check):
    vague = "Nobody likes the ferry (space 4) on a cold morning."
    verdicts = check(" ".join([vague, *SENTENCES[1:]]))
    assert found(verdicts) == [("unverified", "4")]
    assert verdicts.unverified == (FieldId(4),)


def test_running_text_that_names_a_field_only_as_a_target_has_left_it_out(check):
    aside = "Whoever oversleeps goes to space 4."
    assert found(check(" ".join([*SENTENCES[1:], aside]))) == [("missing-text", "4")]


def test_a_sentence_that_only_names_fields_takes_no_rule_from_the_next_bullet(check):
    text = "- Spaces 4 and 6 are special.\n- A player rolls the die once a turn and moves on.\n- "
    problems = check(text + "\n- ".join(SENTENCES)).problems
    assert [problem for problem in problems if problem.severity == "error"] == []


def test_a_list_of_numbers_may_stand_far_from_the_word_for_fields(game, tmp_path):
    geese = {FieldId(number): Field(Again()) for number in (14, 17)}
    file = tmp_path / "rules.txt"
    remark = "The spaces with a goose are usually 14, 17, 20, and 21. They give another roll."
    file.write_text(f"{remark}\n\n{without('20, 21')}")
    _, verdicts = check_rulebook(replace(game, fields={**game.fields, **geese}), file, "en", {})
    assert (verdicts.problems, len(verdicts.verified)) == ([], len(EFFECTS) + 2)


def test_one_field_named_in_running_text_makes_no_list(check):
    text = "Take a pawn each. The ferry on space 4 delays you one turn. The first home wins."
    assert found(check(text)) == [("no-entries", None)]


def test_a_passing_mention_does_not_stand_in_for_an_entry_left_out(check):
    text = "Take a pawn each. Say that Ann lands on space 4 and misses a turn.\n\n"
    assert found(check(text + ENTRIES.partition("\n")[2])) == [("missing-text", "4")]


def without(label):
    return ENTRIES.replace(f"{label}. {TEXTS[label]}\n", "")


@pytest.mark.parametrize(
    "remark",
    [
        "IV. A goose is painted on spaces 20 and\n21. Whoever stops there throws again.",
        "Pawns may share. Roll again if you land on 20 or 21, where the road is good.",
        "Pawns may share. You get another roll on these spaces: 20, 21.",
    ],
)
def test_a_rule_for_several_fields_may_stand_beside_the_list(check, remark):
    assert_all_verified(check(f"{remark}\n\n{without('20, 21')}"))
    assert_all_verified(check(f"{without('20, 21')}\nNotes\n{remark}"))
    wrong = remark.replace("21", "22")
    assert found(check(f"{wrong}\n\n{without('20, 21')}")) == [
        ("missing-text", "21"),
        ("text-on-plain-field", "22"),
    ]


def test_an_example_with_several_fields_is_no_rule(check):
    example = "Be quick. For example, on spaces 20 and 21 you might roll again.\n\n"
    assert [code for code, _ in found(check(example + without("20, 21")))] == ["missing-text"] * 2


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("above", ["Roll again on any of these spaces:", "ROLL AGAIN"])
def test_entries_may_share_the_rule_above_them(check, above, gap):
    group = f"{gap}{above}\n20. The wind is behind you,\n21. The road is downhill.\n"
    assert_all_verified(check(without("20, 21") + group))
    wrong = group.replace("Roll again", "Miss a turn").replace("ROLL AGAIN", "MISS A TURN")
    assert found(check(without("20, 21") + wrong)) == [
        ("wrong-effect", "20"),
        ("wrong-effect", "21"),
    ]


@pytest.mark.parametrize(
    "table",
    [
        "From\tTo\n6\t12\n9\t7\n",
        "| On | Why | Go to space |\n|---|---|---|\n| 6 | A bridge | 12 |\n| 9 | An oak | 7 |\n",
        "Land on Why Move\nto\n6 A farmer has\na bridge.\n12\n9 You left 2 apples behind. 7\n",
    ],
)
def test_a_table_may_give_targets_as_bare_numbers(check, table):
    rest = without("6").replace(f"9. {TEXTS['9']}\n", "") + "\n"
    assert_all_verified(check(rest + table))
    assert found(check(rest + table.replace("12", "13"))) == [("wrong-target", "6")]


@pytest.mark.parametrize(
    "finish", ["40. Home at last, and you win!", "The first to reach Home (40) is the winner."]
)
def test_the_finish_may_have_an_entry(check, finish):
    assert_all_verified(check(ENTRIES + finish))


def test_the_finish_may_not_have_a_rule(check):
    assert found(check(ENTRIES + "40. Miss a turn.")) == [("text-on-plain-field", "40")]


@pytest.mark.parametrize("start", ["0. The start.\n", "1. Here the walk begins - the start.\n"])
def test_the_start_may_have_an_entry(check, start):
    assert_all_verified(check(start + ENTRIES))


@pytest.mark.parametrize("entry", ["1. Go back to the start.\n", "1. A pretty meadow.\n"])
def test_any_other_entry_for_the_first_field_is_an_error(check, entry):
    assert found(check(entry + ENTRIES)) == [("text-on-plain-field", "1")]


def test_a_bullet_may_name_its_field_by_landing(check):
    text = without("28") + "• Land on 28 and you are in the well. Stay until you throw a 6."
    assert_all_verified(check(text))


def test_a_tables_first_row_follows_its_headings(check):
    rows = "".join(f"{label} {text}\n" for label, text in TEXTS.items())
    steps = "1. Take a pawn.\n2. Roll and move.\nSquare Where are you? Do this\n"
    assert_all_verified(check(steps + rows.replace("Go back 2", "\nThen go back\n2")))


def test_a_cell_of_a_table_ends_a_clause(check):
    assert_all_verified(check(without("9") + "9\tYou nap instead of walking\t2 spaces back"))


def test_numbered_chapters_are_no_entries(check):
    text = "1. WHAT YOU NEED\nA die.\n\n2. MOVING\nRoll and move.\n\n3. THE SPACES\n"
    assert_all_verified(check(f"{text}{ENTRIES}\n4. THE END\nIf you overshoot, go back 2 spaces."))


def test_a_caption_is_no_part_of_the_entry_above(check):
    assert_all_verified(check(ENTRIES + "fig. 2 - go back 3 spaces from the well\n"))


def test_a_number_in_a_story_may_begin_a_line(check):
    items = "".join(f"- field {label} - {text}\n" for label, text in TEXTS.items())
    story = items.replace(
        "The ferry has just left", "You just missed ferry boat\nnumber 33. It has left"
    )
    assert_all_verified(check(story))


def test_a_heading_like_the_title_does_not_cut_off_the_lists_above(check):
    lines = ENTRIES.splitlines(keepends=True)
    assert_all_verified(check("".join(["The ride\n", *lines[1::2], "The ramble\n", *lines[::2]])))


def test_an_item_without_a_number_is_no_part_of_the_entry_above(check):
    items = [f"- field {label} - {text}" for label, text in TEXTS.items()]
    items.insert(2, "- a field with a boot - go back 3 spaces")
    assert_all_verified(check("\n".join(items)))


def test_a_table_whose_labels_sometimes_stand_alone(check):
    text = ENTRIES.replace("4. ", "4\n").replace("6. ", "6 ").replace("9. ", "9\n")
    assert_all_verified(check(text.replace("20, 21. ", "20,\n21\n").replace("28. ", "28 ")))


def test_lists_under_several_headings_are_all_taken(check):
    lines = ENTRIES.splitlines(keepends=True)
    assert_all_verified(check("".join(["RAMBLE\nLUCK\n", *lines[1::2], "MISHAPS\n", *lines[::2]])))


def test_faults_are_reported_at_their_lines(check):
    text = ENTRIES.replace("4. ", "5. ").replace(" Go back 2", "\nGo back 3") + "77. Roll again."
    verdicts = check(text)
    assert [(p.code, p.field, p.place.line) for p in verdicts.problems] == [
        ("missing-text", "4", None),
        ("text-on-plain-field", "5", 1),
        ("wrong-count", "9", 4),
        ("no-such-field", "77", 7),
    ]
    assert verdicts.problems[2].marks == ("back 3 spaces",)


def test_a_field_with_two_entries_must_be_right_in_both(check):
    verdicts = check(ENTRIES + "\nIn short:\n4. Miss a turn.\n9. Go back 3 spaces.\n")
    assert found(verdicts) == [("wrong-count", "9")]
    assert FieldId(9) not in verdicts.verified


@pytest.mark.parametrize("title", ["RAMBLE", "Ramble", "Game 2: “Ramble”", "R A M B L E"])
@pytest.mark.parametrize("other_title", ["SAFARI", "Safari"])
def test_only_the_section_under_the_title_counts(check, title, other_title):
    other = f"{other_title}\nA drive.\n4. Roll again.\n7. Miss a turn.\n9. Go to space 30.\n\n"
    own = f"{title}\nA walk in the hills.\n{ENTRIES}\n"
    assert_all_verified(check(own + other))
    assert_all_verified(check(other + own))


def test_a_translation_beside_the_rules_is_left_out(check):
    polish = "RAMBLE\n4. Tracisz kolejkę.\n6. Idź na pole 12.\n9. Cofnij się o 2 pola.\n\n"
    assert_all_verified(check(polish + "RAMBLE\n" + ENTRIES))


def test_no_entries_is_said_once(check):
    assert found(check("Ramble\n1. Take a pawn.\n2. Roll the die.\n")) == [("no-entries", None)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250", "iso-8859-2"])
def test_a_booklet_of_two_games_in_any_encoding(tmp_path, encoding):
    text = TWO_GAMES.read_text("utf-8")
    if encoding == "iso-8859-2":
        text = text.replace("„", ",,").replace("”", '"')
    file = tmp_path / "rules.txt"
    file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    checked = check_against_rulebook(BUNDLED_LAYOUTS / "detektyw", file, ())
    assert checked.problems == []
    assert len(checked.verdicts["pl"].verified) == 23


def test_a_game_explained_by_pictures_does_not_get_its_neighbours_entries():
    checked = check_against_rulebook(BUNDLED_LAYOUTS / "zoo", TWO_GAMES, ["pl"])
    assert [problem.code for problem in checked.problems] == ["no-entries"]


def test_a_neighbours_entries_are_left_out_though_the_own_title_is_a_picture(tmp_path):
    file = tmp_path / "rules.txt"
    file.write_text(TWO_GAMES.read_text("utf-8").replace("ZOO", ""), "utf-8")
    checked = check_against_rulebook(BUNDLED_LAYOUTS / "zoo", file, ["pl"])
    assert [problem.code for problem in checked.problems] == ["no-entries"]


def test_the_neighbours_title_need_not_be_known(tmp_path):
    zoo = check_game(BUNDLED_LAYOUTS / "zoo", ["pl"]).game
    detective, _, park = TWO_GAMES.read_text("utf-8").rpartition("INSTRUKCJA")
    file = tmp_path / "rules.txt"
    file.write_text((park + detective).replace("DETEKTYW", "INSPEKTOR"), "utf-8")
    verdicts = check_rulebook(replace(zoo, folder=tmp_path / "zoo"), file, "pl", {})[1]
    assert found(verdicts) == [("no-entries", None)]


def two_columns():
    lines = [line for entry in ENTRIES.splitlines() for line in textwrap.wrap(entry, 34)]
    half = (len(lines) + 1) // 2
    return list(zip(lines[:half], [*lines[half:], ""], strict=False))


def test_two_columns_of_plain_text(check):
    rows = [f"{left:40}{right}" for left, right in two_columns()]
    assert_all_verified(
        check("\n".join(["The special spaces of this game and what they do", *rows]))
    )


def test_a_table_copied_with_its_labels_amid_the_rows_gets_one_message(check):
    rows = []
    for label, text in TEXTS.items():
        first, *rest = textwrap.wrap(text, 40)
        rows += [f"      {first}", f"{label}.", *(f"      {line}" for line in rest)]
    assert found(check("\n".join(rows))) == [("mixed-columns", None)]


def test_labels_copied_apart_from_their_texts_get_one_message(check):
    cells = [f"{label}." for label in TEXTS]
    texts = list(TEXTS.values())
    copied = [cells[0], texts[0], cells[1], cells[2], cells[3], *texts[1:4], cells[4], texts[4]]
    assert found(check("\n\n".join(copied))) == [("mixed-columns", None)]


def test_a_wrong_entry_in_a_copied_table_is_still_found(check):
    table = "\n\n".join(f"{label}.\n\n{text}" for label, text in TEXTS.items())
    assert found(check(table.replace("back 2", "back 3"))) == [("wrong-count", "9")]


def test_numbered_steps_that_speak_of_dice_are_no_entries(game, tmp_path):
    steps = (
        "1. Choose a pawn.\n2. The youngest begins.\n3. To begin, roll a 6 in three tries.\n"
        "4. A six gives no extra roll.\n5. Go round the track.\n\nTHE SPECIAL SPACES\n\n"
    )
    fields = {**game.fields, FieldId(3): Field(Again()), FieldId(5): Field(Again())}
    (tmp_path / "rules.txt").write_text(steps + "3, 5. Roll again.\n" + ENTRIES, encoding="utf-8")
    verdicts = check_rulebook(replace(game, fields=fields), tmp_path / "rules.txt", "en", {})[1]
    assert verdicts.problems == []


def write_pdf(file, pages):
    canvas = Canvas(str(file))
    for page in pages:
        for x, row, text in page:
            canvas.drawString(x, 800 - 15 * row, text)
        canvas.showPage()
    canvas.save()


def test_two_columns_drawn_across_the_page(check, tmp_path):
    rows = list(enumerate(two_columns()))
    page = [(x, at, text) for at, row in rows for x, text in zip((50, 300), row, strict=True)]
    write_pdf(tmp_path / "rules.pdf", [page])
    assert_all_verified(check(None, name="rules.pdf"))


def test_a_table_drawn_column_by_column(check, tmp_path):
    page = [(50, 2 * at, label) for at, label in enumerate(TEXTS)]
    page += [(110, 2 * at, text) for at, text in enumerate(TEXTS.values())]
    write_pdf(tmp_path / "rules.pdf", [page])
    assert_all_verified(check(None, name="rules.pdf"))


def test_entries_carry_on_past_page_numbers_and_running_heads(check, tmp_path):
    lines = [line for entry in ENTRIES.splitlines() for line in textwrap.wrap(entry, 24)]
    lines[lines.index("4. The ferry has just") + 3] = "coming. Miss 2 turns."
    pages = [
        [(50, at, text) for at, text in enumerate(["Hill Games", *lines[first:][:3], str(number)])]
        for number, first in enumerate(range(0, len(lines), 3), 1)
    ]
    write_pdf(tmp_path / "rules.pdf", pages)
    [problem] = check(None, name="rules.pdf").problems
    assert (problem.field, problem.excerpt) == ("4", "coming. Miss 2 turns.")
    assert problem.message.endswith("(page 2)")


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("rules.txt", None, "unreadable-file"),
        ("rules.pdf", None, "unreadable-file"),
        ("rules.pdf", b"%PDF-1.4 and no more", "unreadable-file"),
        ("rules.docx", b"PK\x03\x04\x14\x00", "not-text"),
        ("rules.txt", b" \n\n", "empty-rulebook"),
        ("rules.txt", b"page\f" * 201, "limit"),
    ],
)
def test_a_file_that_cannot_be_used_is_one_error(check, name, content, code):
    assert found(check(content, name=name)) == [(code, None)]


def test_a_pdf_of_too_many_pages_is_refused(check, tmp_path):
    write_pdf(tmp_path / "rules.pdf", [[]] * 201)
    [problem] = check(None, name="rules.pdf").problems
    assert "200" in problem.message


@pytest.mark.parametrize("lang", ["pl", "en"])
@pytest.mark.parametrize("name", ["detektyw", "zoo", "drabiny"])
def test_each_built_booklet_passes_as_a_rulebook(built, name, lang):
    checked = check_against_rulebook(BUNDLED_LAYOUTS / name, built(name, lang) / "rules.pdf", ())
    assert checked.problems == []
    assert checked.verdicts[lang].verified == tuple(checked.game.effects)
