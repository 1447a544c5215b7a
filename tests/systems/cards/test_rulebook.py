"""A rulebook from Markdown."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.components.flowing.paging import Strip, height, paged, without_widows
from pnp.drawing.scene import Drawing
from pnp.systems.cards.rulebook.tables import column_widths
from tests.support.commands import built, checked, pnp, proved, refused
from tests.support.games import ROOT, write

FILE = "rulebook.pdf"
PIECES = {
    "decks": {
        "cargo": {"back": "Hold", "cards": [{"title": "Green Tea", "count": 3}, {"title": "Rope"}]},
        "buoy": {"shape": "circle", "size": [18, 18], "cards": [{"title": "77"}]},
    },
    "standees": {"captain": {"cards": [{"title": "Ahab"}]}},
    "dice": {"wind": {"faces": ["N", "E", "S", "W", "Calm", "Storm"]}},
    "boards": {"bay": {"size": [200, 150], "name": "Lagoon"}},
}


def game(folder, rules, **more):
    write(folder / "rules.md", rules)
    data = {"format": 1, "system": "cards", "title": "G", "rulebook": "rules.md", **more}
    return write(folder / "g.yaml", data)


def printed(folder, rules, *options, warned=False, **more):
    file = game(folder, rules, **more)
    return built(file, folder / "out", "--only", "rulebook", *options, warned=warned)


def pages(kit):
    faces = [face for face in kit.manifest["faces"] if face["component"] == "rulebook"]
    return [kit.text(face) for face in faces]


def box_of(kit, word, page=1):
    letters = kit.letters(FILE, page)
    start = "".join(letter for letter, _ in letters).index(word)
    boxes = [box for _, box in letters[start : start + len(word)]]
    return min(x for x, *_ in boxes), max(x + width for x, _, width, _ in boxes), boxes[0][1]


@given(st.lists(st.integers(1, 30), min_size=1, max_size=12), st.integers(4, 20))
def test_no_page_ends_or_begins_with_a_lone_line(lengths, room):
    strips = [
        line
        for number, length in enumerate(lengths)
        for line in without_widows([Strip(Drawing(1, 1), number) for _ in range(length)])
    ]
    found = list(paged(strips, room))
    assert [strip for page in found for strip in page] == strips
    for page in found:
        owners = [strip.x for strip in page]
        assert height(page) <= room
        assert all(owners.count(each) >= min(2, lengths[each]) for each in owners)


@given(st.lists(st.tuples(st.floats(1, 90), st.floats(0, 400)), min_size=1, max_size=12))
def test_columns_fit_and_break_no_word_needlessly(columns):
    least, most = [low for low, _ in columns], [low + more for low, more in columns]
    widths = column_widths(least, most, 150)
    assert sum(widths) == pytest.approx(min(150, sum(most)))
    assert sum(least) > 150 or all(a >= b - 1e-6 for a, b in zip(widths, least, strict=True))


def test_a_page_of_the_manual_loses_no_word(tmp_path):
    text = (ROOT / "docs" / "printing.md").read_text("utf-8")
    text = re.sub(r"!\[.*|(?<=\])\([^)]*\)|(?<=```)\w+", "", text)
    found = iter(re.findall(r"[A-Za-z]", " ".join(pages(printed(tmp_path, text)))))
    assert all(letter in found for letter in re.findall(r"[A-Za-z]", text))


def test_headings_keep_with_their_text_and_a_table_repeats_its_header(tmp_path):
    sections = "".join(f"## Head{n}\n\nBody{n} {'word ' * (n * 7 % 60)}\n\n" for n in range(30))
    table = "| Roll | Gives |\n|---|--:|\n" + "".join(f"| Row{n} | {n} |\n" for n in range(60))
    found = pages(printed(tmp_path, sections + table))
    for number, page in enumerate(found, 1):
        assert re.findall(r"Head(\d+)", page) == re.findall(r"Body(\d+)", page)
        assert page.count("Roll Gives") == ("Row" in page)
        assert page.startswith(f"G {number} ")
    assert sum("Row" in page for page in found) > 1
    assert re.findall(r"Row(\d+)", " ".join(found)) == list(map(str, range(60)))


def test_text_stays_text(tmp_path):
    rules = (
        "{{ 6 * 7 }} <b>x</b> &lt; \\:coin: 10:30:15 :nope: [site](https://example.org) a:coin:b"
        "<!-- unseen -->\n\n`\\newpage` 2 * 3\n"
    )
    (page,) = pages(printed(tmp_path, rules, warned=True))
    assert "{{ 6 * 7 }} <b>x</b> < :coin: 10:30:15 :nope: site (https://example.org) a b" in page
    assert page.endswith("\\newpage 2 * 3") and "unseen" not in page
    html, icon = checked(tmp_path / "g.yaml")["warnings"]
    assert "rules.md:1:1: HTML prints as it is typed" in html
    assert "rules.md:1:1: :nope: is no icon" in icon


@pytest.mark.parametrize("mark", ["\\newpage", "\\pagebreak", "<!-- page break -->"])
def test_a_page_break_starts_a_page_and_leaves_none_empty(tmp_path, mark):
    found = pages(printed(tmp_path, f"One\n{mark}\n\n{mark}\nTwo\n\n{mark}\n"))
    assert [page.split()[-1] for page in found] == ["One", "Two"]


def test_lists_nest_and_columns_align(tmp_path):
    rules = "7. Outer\n   - Inner\n8. Next\n\n| A | B |\n|---|--:|\n| Left | 1000 |\n| Lo | 50 |\n"
    kit = printed(tmp_path, rules)
    assert "7 Outer Inner 8 Next" in pages(kit)[0]
    assert box_of(kit, "Inner")[0] > box_of(kit, "Outer")[0] + 5
    assert box_of(kit, "1000")[1] == pytest.approx(box_of(kit, "50")[1], abs=0.1)
    assert box_of(kit, "Left")[0] == pytest.approx(box_of(kit, "Lo")[0], abs=0.1)


def test_right_to_left_lists_and_tables_begin_at_the_right(tmp_path):
    kit = printed(tmp_path, "77. שלום\n\n| אחד | שני |\n|---|---|\n| 111 | 222 |\n")
    assert box_of(kit, "77")[0] > 180
    assert box_of(kit, "111")[0] > box_of(kit, "222")[1]


def test_what_is_too_long_for_a_line_or_a_page_is_parted(tmp_path):
    rules = f"{'z' * 400}\n\n> {'qq ' * 2000}\n\n| A | B |\n|-|-|\n| x | {'jj ' * 3000} |\n"
    text = " ".join(pages(printed(tmp_path, rules)))
    assert (text.count("z"), text.count("qq"), text.count("jj")) == (400, 2000, 3000)


@pytest.mark.parametrize(
    ("name", "shown", "unshown"),
    [
        ("piece:cargo", "Green Tea Rope", "Hold"),
        ("piece:cargo/green-tea", "Green Tea", "Rope"),
        ("<piece:Cargo/Green Tea>", "Green Tea", "Rope"),
        ("piece:cargo/back", "Hold", "Rope"),
        ("piece:cargo/Rope/back", "Hold", "Rope"),
        ("piece:buoy/77", "77", "Rope"),
        ("piece:captain", "Ahab", "Rope"),
        ("piece:wind/Storm", "Storm", "Calm"),
        ("piece:bay", "Lagoon", "Rope"),
    ],
)
def test_a_picture_can_be_a_piece(tmp_path, name, shown, unshown):
    _, page = pages(printed(tmp_path, f"Hi\n\\newpage\n![Look]({name})", **PIECES))
    assert shown in page and unshown not in page and page.endswith("Look")


@pytest.mark.slow
@pytest.mark.parametrize("decoder", ["red", "mirror", "light", "flap"])
def test_a_pictured_card_is_the_same_whatever_its_secret(tmp_path, decoder):
    files = []
    for secret in ("dig under the oak", "oak under the dig"):  # decoys take the deck's letters
        deck = {"decoder": decoder, "back": "B", "cards": [{"title": "Pilot", "secret": secret}]}
        kit = printed(tmp_path, "![](piece:rumour) ![](piece:rumour/back)", decks={"rumour": deck})
        assert "Pilot" in pages(kit)[0]
        files.append((kit.folder / FILE).read_bytes())
    assert files[0] == files[1]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("![](lost.png)", "there is no picture"),
        ("![](../g.png)", "outside the game's folders"),
        ("![](https://example.org/a.png)", "opens no web address"),
        ("![](piece:carg)", "did you mean 'cargo'"),
        ("![](piece:cargo/Rop)", "did you mean 'Rope'"),
        ("![](piece:buoy/back)", "no such back"),
        ("![](piece:cargo/Green Tea)", "write (<piece:cargo/Green Tea>)"),
        ("and **漢** too", "U+6F22"),
        ("&#x6f22;", "U+6F22"),
    ],
)
@pytest.mark.parametrize("lead", ["# T\n\nOne\ntwo\n", "| A |\n|---|\n| b |\n| c |\n"])
def test_a_fault_is_at_its_line_of_the_markdown(tmp_path, lead, line, said):
    file = game(tmp_path, f"{lead}{line}\nmore words, that are longer than the rest\n", **PIECES)
    error = refused("build", file, "--out", tmp_path / "out", "--only", "rulebook")
    assert f"{tmp_path / 'rules.md'}:5:1: " in error and said in error
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("", "1:1: the rulebook is empty"),
        ("word " * 40_001, "1:200001: the rulebook is over the limit of 200,000 characters"),
        ("".join(f"{'  ' * n}- a\n" for n in range(30)), "7:1: lists and quotes go 6 deep"),
        ("a\n" * 10_001, "10001:1: the rulebook is over the limit of 10,000 lines"),
        ("a\n\n" + "[" * 190_000, "3:5001: the rulebook is over the limit of 5,000 [ signs"),
        (("![a](" * 100 + "\n\n") * 300, "101:2: the rulebook is over the limit of 5,000 [ signs"),
        ("| a |\n|---|\n| b | c |\n", "3:1: this row has more cells than the header"),
        (f"{'|a' * 13}|\n{'|-' * 13}|\n", "1:1: this table is over the limit of 12 columns"),
        ("a\n\\newpage\n" * 101, "201:1: the rulebook passes the limit of 100 pages here"),
        ("a\n\n## " + "long " * 3000, "3:1: this is taller than a page"),
    ],
    ids=lambda text: text[-12:],
)
def test_limits_are_refused(tmp_path, rules, said):
    file = game(tmp_path, rules)
    assert f"rules.md:{said}" in refused("build", file, "--out", tmp_path, "--only", "rulebook")


def test_a_file_saved_on_windows_with_hard_spaces_reads_the_same(tmp_path):
    file = game(tmp_path, "")
    text = "---\r\ntitle: x\r\n---\r\n#\xa0Café\r\n\r\n##\xa0Turns\r\n"
    (tmp_path / "rules.md").write_bytes(text.encode("utf-16"))
    assert checked(file)["rulebook"]["headings"] == ["Café", "Turns"]


def test_a_missing_file_is_at_the_games_line(tmp_path):
    error = refused("check", game(tmp_path, "Hi", rulebook="rule.md"))
    assert "g.yaml:4:11: there is no file 'rule.md'; did you mean 'rules.md'?" in error


def test_a_template_gives_the_page_and_the_room_for_its_text(tmp_path):
    write(
        tmp_path / "pages" / "own.svg",
        '<svg viewBox="0 0 120 180"><zone name="text" x="40" y="20" width="75" height="150"/>'
        '<text x="5" y="10">{{ number }} of {{ pages }}</text></svg>',
    )
    kit = printed(tmp_path, "word " * 300, rulebook={"file": "rules.md", "template": "own"})
    assert [page[:6] for page in pages(kit)] == ["1 of 2", "2 of 2"]
    left = kit.faces("rulebook", "back")["1"]["box"][0]
    assert box_of(kit, "word", 2)[0] == pytest.approx(left + 40, abs=0.5)


@pytest.mark.slow
def test_the_proof_finds_a_changed_word(tmp_path):
    file = game(tmp_path, "Draw two cards.\n\\newpage\nThe end.")
    kit = built(file, tmp_path / "out", "--paper", "letter", "--flip", "short-edge")
    assert "rulebook: 2 of 2 pages." in proved(kit.folder, "--game", file).said
    write(tmp_path / "rules.md", "Draw six cards.\n\\newpage\nThe end.")
    result = pnp("proof", kit.folder, "--game", file)
    assert result.exit_code == 1 and result.output.count("not this page of rules.md") == 1
