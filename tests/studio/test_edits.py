import copy
import difflib
import random
import re

import pytest
import yaml

from pnp.bundle import TEMPLATES
from pnp.definition.yaml_writer import OneLine
from pnp.studio.editing.edits import Delete, Insert, Set, edited

GAME = """\
# My game
title: "Old"   # keep me
spaces:
  1: {at: [10, 20], to: [2]}  # the start
  2: {at: [30, 40], to: []}

cases:
  # the first
  - title: One
    cards: [1, 2]
    story: >-  # told aloud
      Long ago
      and far away.

  - title: Two
    cards: [3]
# the end
"""


def changes(before, after):
    return [
        line for line in difflib.ndiff(before.split("\n"), after.split("\n")) if line[0] in "+-"
    ]


@pytest.mark.parametrize(
    ("edit", "lines"),
    [
        (
            Set(("title",), "Nëw: #1"),
            ['- title: "Old"   # keep me', '+ title: "Nëw: #1"   # keep me'],
        ),
        (Set(("title",), "Old"), []),
        (
            Set(("spaces", 2), {"at": [30, 41], "to": [1]}),
            ["-   2: {at: [30, 40], to: []}", "+   2: {at: [30, 41], to: [1]}"],
        ),
        (Set(("spaces", 3), {"at": [1, 2]}), ["+   3: {at: [1, 2]}"]),
        (Set(("cases", 1, "a", "b"), OneLine(["x"])), ["+     a:", "+       b: [x]"]),
        (Insert(("cases", 1, "cards", 0), 9), ["-     cards: [3]", "+     cards: [9, 3]"]),
        (Insert(("cases", 2), {"title": "no"}), ["+   - title: 'no'"]),
        (Delete(("spaces", 1)), ["-   1: {at: [10, 20], to: [2]}  # the start"]),
        (Delete(("cases", 1)), ["- ", "-   - title: Two", "-     cards: [3]"]),
        (Delete(("absent",)), []),
    ],
)
def test_an_edit_changes_only_its_lines(edit, lines):
    assert changes(GAME, edited(GAME, [edit])) == lines
    crlf = edited(GAME.replace("\n", "\r\n"), [edit])
    assert crlf == edited(GAME, [edit]).replace("\n", "\r\n")


def test_a_folded_story_stays_folded_with_its_comment():
    text = edited(GAME, [Set(("cases", 0, "story"), "word " * 30 + "end")])
    assert "    story: >-  # told aloud\n      word word" in text


def test_a_value_that_an_alias_shares_is_refused():
    text = "a: &x [1]\nb: *x\n"
    for path in [("a", 0), ("b", 0)]:
        with pytest.raises(ValueError, match="cannot be changed by itself"):
            edited(text, [Set(path, 2)])
    assert edited(text, [Set(("b",), [2])]) == "a: &x [1]\nb: [2]\n"


VALUES = [
    *[
        "plain",
        "a: b",
        "x #y",
        "",
        " lead",
        "it's",
        "é😀",
        "two\nlines",
        "ends\n\n",
        "[a], b",
        "null",
    ],
    *[
        "long words " * 12 + "end",
        "- x",
        "\u2028",
        "007",
        [],
        {},
        ["a", "b, c"],
        [["1"], {"k": "v"}],
    ],
    {"name": "N", "deep": {"list": ["1", "2"], "text": "one\ntwo\n"}},
]


def read(text):
    return yaml.load(text, yaml.CBaseLoader)


def marks(node, path=()):
    """Every path, with the first and last lines of its entry."""
    if isinstance(node, yaml.MappingNode):
        parts = [(key.value, key, value) for key, value in node.value]
    else:
        parts = [(n, each, each) for n, each in enumerate(node.value) if node.id == "sequence"]
    for step, key, value in parts:
        yield (*path, step), key.start_mark.line, value.end_mark.line
        yield from marks(value, (*path, step))


@pytest.mark.parametrize(
    "file", sorted(TEMPLATES.glob("*/*.yaml")), ids=lambda f: f"{f.parent.name}/{f.name}"
)
def test_any_edit_of_our_own_files_means_what_it_says_and_keeps_the_rest(file, rounds=6):
    text, dice = file.read_text("utf-8"), random.Random(file.name)
    if re.search(r"[:-] [&*]\w", text):
        return pytest.skip("it has aliases")
    data, places, old = (
        read(text),
        list(marks(yaml.compose(text, yaml.CBaseLoader))),
        text.split("\n"),
    )
    for _ in range(rounds):
        (path, first, last), value, meant = (
            dice.choice(places),
            dice.choice(VALUES),
            copy.deepcopy(data),
        )
        parent = meant
        for step in path[:-1]:
            parent = parent[step]
        kind = dice.choice([Set, Insert, Delete][: 3 if len(parent) > 1 else 2])
        if kind is Delete:
            edit = Delete(path)
            del parent[path[-1]]
        elif kind is Insert and isinstance(parent, list):
            edit = Insert(path, value)
            parent.insert(path[-1], value)
        else:
            edit = Set(path, value)
            parent[path[-1]] = value
        after = edited(text, [edit])
        assert read(after) == meant, edit
        kept, new = iter(after.split("\n")), old[: max(first - 1, 0)] + old[last + 2 :]
        assert all(line in kept for line in new), edit
    return None
