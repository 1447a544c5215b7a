import os
import re
import subprocess
import sys
from itertools import islice

import pytest
import yaml

from pnp.definition.source_reader import read_source
from pnp.errors import InputError
from pnp.systems.junior_detective.cases.storytelling.stories import tell
from pnp.systems.junior_detective.model import load
from tests.support.commands import pnp
from tests.support.games import HAMLET, ROOT, bundled, extending, write

pytestmark = pytest.mark.slow

FOLDER = ROOT / "templates" / "junior-detective"
GIVEAWAYS = (
    r"hats?|caps?|glasses|freckle\w*|scar(f|ves)|badges?|balloons?|clowns?|mascots?|lions?"
    r"|pizza box\w*|carts?|lie[sd]?|lying|liars?|fib\w*|saw"
)


def stories(game, count, seed=1, taken=()):
    source = read_source(str(game))
    return list(islice(tell(load(source), source, seed, taken), count))


def with_grammar(folder, grammar, **changes):
    write(folder / "stories.yaml", grammar)
    return extending(folder, "junior-detective", changes)


def one_plot(text, **rules):
    return {"plots": {"only": {"titles": ["Title"], "text": text, "rules": rules}}}


def numbered_plots(count):
    text = "{a/b/c/d/e} {a/b/c/d/e}"
    return {"plots": {f"p{n}": {"titles": [f"{n}"], "text": f"{n} {text}"} for n in range(count)}}


@pytest.fixture(scope="module")
def many():
    return stories("junior-detective", 10_000)


def test_a_thousand_titles_and_ten_thousand_texts_are_all_different(many):
    assert len({story.title for story in many[:1000]}) == 1000
    assert len({story.text for story in many}) == 10_000


def test_every_story_fits_a_case_file(many):
    for title, text, *_ in many:
        assert len(title) <= 32, title
        assert len(text) <= 480 and 60 <= len(text.split()) <= 90, text


def test_every_plot_has_an_ending_and_a_picture_of_its_own(many):
    drawn = {f"plots/{file.stem}" for file in (FOLDER / "art" / "plots").glob("*.svg")}
    assert {story.picture for story in many[:50]} == drawn and len(drawn) == 50
    for story in many:
        assert 100 < len(story.ending) <= 300, story.ending
        assert story.accomplice_ending.startswith(story.ending + " ")


@pytest.mark.parametrize("word", ["somebody", "detectives"])
def test_few_plots_lean_on_the_same_word(many, word):
    assert sum(word in story.text.lower() for story in many[:50]) <= 5


@pytest.mark.parametrize(
    "fault",
    [
        rf"(?i)\b({GIVEAWAYS})\b",
        r"\b({})\b".format(
            "|".join(s["name"] for s in bundled("junior-detective")["suspects"].values())
        ),
        r"(?i)\ba (?!uk)[aeiou]|\ban (?!hour|X)[^aeiou]",
        r"[{}|/\"'—]|  | [,.!?] ",
        r"(?<!\.\.)[.!?] [a-z]|^[a-z]",
    ],
    ids=["clue", "suspect", "article", "punctuation", "capital"],
)
def test_no_story_has_a_fault_of(many, fault):
    lines = [line for s in many[:2000] for line in (s.title, s.text, s.accomplice_ending)]
    assert [line for line in lines if re.search(fault, line)] == []


def test_a_seed_tells_the_same_stories_in_another_process(many):
    code = f"from {__name__} import stories; print(ascii(stories('junior-detective', 60)))"
    other = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": "7"}, text=True
    )
    assert other.strip() == ascii(many[:60])
    assert stories("junior-detective", 60, seed=2) != many[:60]


def test_what_is_taken_is_not_told_again(many):
    taken = [line for story in many[:200] for line in story[:2]]
    again = stories("junior-detective", 200, taken=taken)
    assert not set(taken) & {line for story in again for line in story[:2]}


def test_a_chain_of_packs_tells_every_plot_before_any_returns(tmp_path):
    game, plots = "junior-detective", []
    for seed, count in enumerate((30, 8, 22)):
        pack = tmp_path / f"pack-{seed}.yaml"
        assert pnp("generate", game, "--count", count, "--seed", seed, "--out", pack).exit_code == 0
        cases = yaml.safe_load(pack.read_text("utf-8"))["cases"]
        assert all(case["ending"] for case in cases)
        game, plots = pack, plots + [case["picture"] for case in cases]
    assert len(set(plots[:50])) == 50
    assert all(len(set(plots[start : start + 40])) == 40 for start in range(21))


def test_a_story_that_was_touched_up_still_counts_as_its_plot(many):
    edited = [f"Listen! {story.text[:-60]} Off you go." for story in many[:30]]
    again = stories("junior-detective", 20, seed=2, taken=edited)
    assert len({story.picture for story in many[:30] + again}) == 50


def test_handwritten_stories_use_up_no_plot(many):
    games = ("junior-detective", "junior-detective-2")
    written = [case["story"] for game in games for case in bundled(game)["cases"]]
    assert stories("junior-detective", 50, taken=written) == many[:50]


def test_a_grammar_without_endings_gives_none(tmp_path):
    (story,) = stories(with_grammar(tmp_path, one_plot("A tale")), 1)
    assert story.for_case(has_accomplice=True) == {"picture": "cases/mystery", "story": "A tale"}


def test_any_forty_in_a_row_have_different_plots(tmp_path):
    plots = [story.title for story in stories(with_grammar(tmp_path, numbered_plots(44)), 264)]
    assert all(len(set(plots[start : start + 40])) == 40 for start in range(225))
    assert plots[:44] != plots[44:88]


def test_a_small_grammar_tells_all_it_has_and_then_repeats(tmp_path):
    texts = [story.text for story in stories(with_grammar(tmp_path, numbered_plots(2)), 120)]
    assert len(set(texts[:50])) == len(set(texts)) == 50


def test_a_renamed_witness_is_printed_as_typed(tmp_path):
    game = extending(tmp_path, "junior-detective", {"witnesses": {"chip": {"name": "de {day}"}}})
    told = " ".join(story.text for story in stories(game, 100))
    assert "de {day}" in told and "Chip Scoops" not in told


def test_another_town_gets_its_own_people(tmp_path):
    told = stories(write(tmp_path / "hamlet.yaml", HAMLET + "words: {town: Elsinore}\n"), 200)
    text = " ".join(story.text for story in told)
    assert all(name in text for name in ("Miller", "Forge", "Sage", "Elsinore"))
    assert not re.search("Chip|Dottie|Mrs. Wise|Maple Hollow", text)
    assert not {story.picture for story in told} & {"buildings/miller", "buildings/chip"}


def test_a_suspect_is_not_named_by_accident(tmp_path):
    game = with_grammar(tmp_path, one_plot("{Hugo/Rex} has {1/2/3/4/5/6/7/8/9}"))
    assert all(story.text.startswith("Rex") for story in stories(game, 9))


def test_the_manuals_example_remembers_its_choices(tmp_path):
    example = (
        (ROOT / "docs" / "stories.md").read_text("utf-8").split("# stories.yaml")[1].split("```")[0]
    )
    told = stories(with_grammar(tmp_path, example), 20)
    assert {"The Old Owl Who Came to Tea", "Meh!"} <= {story.title for story in told}
    for story in told:
        assert re.search("a goat.*MEH.*the goat|an old owl.*HOO.*the old owl", story.text)
        assert ("goat" in story.ending) == ("goat" in story.text)


@pytest.mark.parametrize(
    ("grammar", "message"),
    [
        (one_plot("A {anmal}", animal=["cat"]), "unknown slot 'anmal'; did you mean 'animal'"),
        (one_plot("A {a}", a=["x {b}"], b=["y {a}"]), r"calls itself \(a -> b -> a\)"),
        (one_plot("A {cat"), "a brace has no partner"),
        (one_plot("A {a}", **{"a | b": ["x"]}), "has 1 parts"),
        (one_plot("{r0}", r30=["x"], **{f"r{n}": [f"{{r{n + 1}}}"] for n in range(30)}), "20 deep"),
        (one_plot("{a}" * 30, a=["{b}" * 30], b=["long" * 30]), "5,000 characters"),
        ({"people": ["zed"], **one_plot("A {zed}")}, "every plot needs someone"),
        ({"plots": {"p": {"titles": ["T"], "text": "A", "picture": "sleuth/owel"}}}, "sleuth/owl"),
        ({"plots": {"p": {"titles": ["T"], "text": "A", "ending": "{b}"}}}, "unknown slot 'b'"),
        ({"plot": {}}, "did you mean 'plots'"),
        ("- a list", "needs 'plots:'"),
    ],
)
def test_a_faulty_grammar_gets_a_located_error(tmp_path, grammar, message):
    with pytest.raises(InputError, match=rf"stories\.yaml:\d+:\d+: .*{message}"):
        stories(with_grammar(tmp_path, grammar), 1)
