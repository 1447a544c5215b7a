"""What a look may say, and how the rest of it is dealt."""

import re
from itertools import combinations

import pytest

from pnp.systems.junior_detective.portraits.dealing import completed
from pnp.systems.junior_detective.portraits.looks import Look
from pnp.systems.junior_detective.portraits.parts import parts
from pnp.systems.junior_detective.portraits.traits import offered_trait_for, offered_traits
from tests.support.commands import refused
from tests.support.games import ROOT, bundled, write
from tests.support.portraits import dealt


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"hair-color": "Blonde", "skin": "dark"}, {"hair-colour": "blond", "skin": "deep"}),
        ({"hair": "long dark brown"}, {"hair": "long", "hair-colour": "dark-brown"}),
        ({"hair": "gray"}, {"hair-colour": "grey"}),
        ({"hair": "Long curly"}, {"hair": "long-curly"}),
        ({"clothes": "red sweater"}, {"clothes": "jumper", "clothes-colour": "red"}),
    ],
)
def test_everyday_words_are_understood(typed, meant):
    assert Look.model_validate(typed).written() == meant


@pytest.mark.parametrize(
    ("look", "said"),
    [
        ("hair: curley", "there is no hair 'curley'; did you mean 'curly'?"),
        ("skin: xyz", "use one of: fair, golden, tan, bronze, deep"),
        ("hair-color: gingr", "did you mean 'ginger'?"),
        ("hair: red bob\n      hair-colour: black", "name two colours"),
        ("hair-color: red\n      hair-colour: red", "are one key"),
        ("cloths: hoodie", "did you mean 'clothes'?"),
    ],
)
def test_a_wrong_look_is_refused_at_its_line(tmp_path, look, said):
    text = f"format: 1\nextends: junior-detective\nsuspects:\n  1:\n    look:\n      {look}\n"
    error = refused("check", write(tmp_path / "mine.yaml", text))
    assert said in error
    assert re.search(r"mine.yaml:[56]", error)


@pytest.mark.parametrize("seed", range(5))
def test_48_dealt_people_differ_and_have_nothing_that_must_be_asked_for(seed):
    looks = dealt([{}] * 48, seed)
    for one, other in combinations(looks, 2):
        assert sum(one[key] != other[key] for key in one) >= 4
        assert any(one[key] != other[key] for key in ("skin", "hair", "hair-colour"))
    assert not any(parts()[key][name].is_asked for look in looks for key, name in look.items())
    assert not any(look["hair-colour"] in ("grey", "white") for look in looks)


def test_every_wish_is_kept_and_survives_being_written():
    wishes = [{key: name} for key in parts() for name in parts()[key]]
    wishes.append({"age": "child", "hair-colour": "white"})
    for place, (wish, look) in enumerate(zip(wishes, dealt(wishes), strict=True)):
        for whole in (look, wish):
            read = completed(Look.model_validate(whole), place).written()
            assert wish.items() <= ({"age": "child", "beard": "none"} | read).items()
            assert parts().keys() - read.keys() <= {"age", "beard"}


def test_a_seed_decides_the_deal():
    assert dealt([{}] * 9, 1) == dealt([{}] * 9, 1) != dealt([{}] * 9, 2)


def test_the_offered_traits_begin_with_the_bundled_six():
    offered = offered_traits()
    words = {id: each.model_dump(include={"name", "has", "lacks"}) for id, each in offered.items()}
    assert list(words.items())[:6] == list(bundled("junior-detective")["traits"].items())
    lengths = [len(sentence) for each in offered.values() for sentence in (each.has, each.lacks)]
    assert len(offered) == 12 and max(lengths) - min(lengths) <= 6
    headings = ["Wears specs?", "ICE CREAM", "Has a dog", "Photo"]
    assert list(map(offered_trait_for, headings)) == ["glasses", "ice-cream", "puppy", None]


def test_the_manual_lists_every_part_and_trait():
    page = (ROOT / "docs" / "portraits.md").read_text("utf-8")
    for key, names in parts().items():
        row = re.search(rf"^\| `{key}` \|(.*)", page, re.MULTILINE)[1]
        assert sorted(re.findall(r"[\w-]+", row)) == sorted(names)
    assert [trait for trait in offered_traits() if f"`{trait}`" not in page] == []
