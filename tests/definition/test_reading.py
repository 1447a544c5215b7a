import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.commands import checked, pnp, refused
from tests.support.games import HAMLET, write

ACCENTED = HAMLET.replace("First", "Café")


@pytest.mark.parametrize(
    "data",
    [
        ACCENTED.encode("utf-8-sig"),
        ACCENTED.encode("utf-16"),
        ACCENTED.encode("utf-16-be"),
        ACCENTED.replace("\n", "\r\n").encode(),
        ACCENTED.replace("é", "e\u0301").encode(),
        ACCENTED.replace("[11, 21,", "['11', 021,").replace("{11:", "{011:").encode(),
        ACCENTED.replace("has cape", "Has  CAPE").replace("[miller]", "[Miller]").encode(),
        ACCENTED.replace("Bob", "No").replace("title: Hamlet", "title: 1984").encode(),
        ACCENTED.replace("name: Smith", "<<: {name: Smith}").encode(),
        f"---\n{ACCENTED}---\n".encode(),
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_result(tmp_path, data):
    (tmp_path / "saved.yaml").write_bytes(data)
    assert checked(tmp_path / "saved.yaml") == checked(write(tmp_path / "clean.yaml", ACCENTED))


def test_windows_1252_is_read_with_a_warning(tmp_path):
    (tmp_path / "saved.yaml").write_bytes(ACCENTED.encode("cp1252"))
    report = checked(tmp_path / "saved.yaml")
    (warning,) = report["warnings"]
    assert "saved.yaml:46:24: " in warning and "as Windows-1252, which gives 'Café'" in warning
    assert report | {"warnings": []} == checked(write(tmp_path / "clean.yaml", ACCENTED))


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Hamlet #2", "3:8: this is read as 'Hamlet', because ' #' starts a comment"),
        ("Hamlet # 2", "to keep '# 2' put the whole text in quotes"),
        ("Little\\nHamlet", "3:8: \\n is printed as it is typed"),
        ("Hamlet # a working name", None),
        ("'Hamlet #2'", None),
        ("Hamlet#2", None),
    ],
)
def test_a_title_that_is_not_read_as_meant_is_a_warning(tmp_path, title, expected):
    base = write(tmp_path / "base.yaml", HAMLET.replace("title: Hamlet", f"title: {title}"))
    game = write(tmp_path / "game.yaml", f"format: 1\nextends: {base.name}\n")
    assert [expected in each for each in checked(game)["warnings"]] == ([True] if expected else [])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("title: Hamlet", "titel: Hamlet", "3:1: unknown key 'titel'; did you mean 'title'?"),
        ("name: Smith", "nmae: Smith", "21:5: unknown key 'nmae'; did you mean 'name'?"),
        ("title: Hamlet", "title:", "3:1: 'title' has no value"),
        (
            "title: Hamlet",
            "title: A\nwords: {town: Here, or there}",
            "4:21: 'or there' has no value; give it one, or if it belongs to the text before",
        ),
        (
            "title: Hamlet",
            "title: A\nsolve-card: big",
            "4:13: expected 'key: value' lines but found 'big'; "
            "indent them under this key, which takes grid, holes",
        ),
        ("title: Hamlet", "title: [a]", "3:1: expected text but found a list"),
        ("title: Hamlet", "title:\xa0Hamlet", "3:7: a no-break space follows this colon"),
        ("format: 1", "```yaml\nformat: 1", "1:1: this is a Markdown code fence"),
        ("title: Hamlet", "title: A: B", "3:9: this is not valid YAML"),
        ("title: Hamlet", "title: !Bang town", "3:8: text that starts with ! is a tag"),
        ("title: Hamlet", 'title: "a\\x01"', "3:8: the control character U+0001"),
        ("    name: Smith", "\tname: Smith", "21:1: this line is indented with a tab"),
        ("12: lacks cape}", "011: lacks cape}", "23:27: '11' is already given on line 23"),
        ("23: lacks cape", "12: lacks cape", "27:45: the card number 12 is used twice"),
        ("11: has cape", "11: has cap", "23:17: there is no trait 'cap'; did you mean 'cape'?"),
        ("11: has cape", "11: cape", "23:17: a clue says 'has TRAIT'"),
        ("name: Bob", "name: ann", "10:13: the suspect's name ann is used twice"),
        ("[miller]", "[miler]", "37:18: there is no witness 'miler'"),
        ("[11, 21,", "[11, 99,", "46:43: there is no card 99"),
        ("[11, 21,", "[11, 12, 21,", "46:31: this case has more than one card of smith (11, 12)"),
        ("41, 52]", "41]", "46:31: this case has no card of spy"),
        ("52]}", "52], answer: {culprit: Bobb}}", "46:78: there is no suspect 'Bobb'"),
        ("52]}", "52], answer: {culprit: 9}}", "46:78: there is no suspect 9"),
        ("number: 1", "number: one", "46:14: expected a whole number but found 'one'"),
        ("cases:", "cases:\n  -", "46:4: this item is empty"),
        ("format: 1", "format: 2", "1:9: this is format 2, and this pnp reads format 1"),
        ("format: 1\n", "", "1:1: 'format' is missing"),
        ("junior-detective", "junior-detectiv", "2:9: there is no system 'junior-detectiv'"),
    ],
)
def test_one_fault_gets_one_located_error(tmp_path, old, new, expected):
    game = write(tmp_path / "game.yaml", HAMLET.replace(old, new))
    (line,) = refused("check", game).splitlines()
    assert line.startswith(f"{game}:{expected}")


def test_all_errors_come_at_once_in_order(tmp_path):
    text = HAMLET.replace("title: Hamlet", "title:").replace("has cane", "has can")
    text = text.replace("location: Mill", "place: Mill").replace("[11, 21,", "[11, 99,")
    error = refused("check", write(tmp_path / "game.yaml", text))
    assert re.findall(r"yaml:(\d+):", error) == ["3", "24", "26", "31", "46"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "the file is empty"),
        ("just words", "start it with 'format: 1'"),
        ("a: " + "[" * 5000, "nested deeper than the limit"),
        (
            "a0: &a0 [x]\n"
            + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i},' * 9}]\n" for i in range(12)),
            "values, counting aliases",
        ),
        ("a: &a [*a]", "nothing above is marked &a"),
        ("#" * (16 * 2**20 + 1), "over the limit of 16 MB"),
        (
            HAMLET.replace(
                "suspects:\n", "suspects:\n" + "".join(f"  {n}: x\n" for n in range(8, 1002))
            ),
            "1,001 entries are over the limit of 1,000",
        ),
        (HAMLET + "".join(f"key{n}: x\n" for n in range(600)), "there are more errors"),
        (HAMLET + "---\na: b", "a second document"),
    ],
    ids=range(9),
)
def test_what_is_no_game_or_past_a_limit_is_refused(tmp_path, text, expected):
    assert expected in refused("check", write(tmp_path / "game.yaml", text))


def test_damaged_utf8_is_not_misread_as_another_encoding(tmp_path):
    (tmp_path / "game.yaml").write_bytes(ACCENTED.encode() + b"# \xe9\n")
    assert "47:3: this is not text in a known encoding" in refused("check", tmp_path)


@given(
    st.lists(
        st.tuples(
            st.integers(0, len(HAMLET)),
            st.integers(0, 12),
            st.sampled_from(
                ["", "\n", " ", ": ", "[", "{}", "[]", "null", "-", "0", "²", "&a ", "*a"]
            ),
        ),
        min_size=1,
        max_size=3,
    )
)
def test_no_slip_of_the_keyboard_gives_a_traceback(tmp_path_factory, slips):
    text = HAMLET
    for at, length, typed in slips:
        text = text[:at] + typed + text[at + length :]
    result = pnp("check", write(tmp_path_factory.getbasetemp() / "slip.yaml", text))
    if result.exit_code == 2:
        assert all(
            re.search(r"slip\.yaml:\d+:\d+: .+; .+", line) for line in result.stderr.splitlines()
        )
    else:
        assert "cases solvable" in result.stdout
