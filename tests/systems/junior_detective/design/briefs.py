"""Briefs to try, and the games that are designed from them."""

import random

import yaml

from pnp.definition.source_reader import read_file
from pnp.systems.junior_detective.design.edition import design
from tests.support.commands import pnp
from tests.support.games import write

_NAMES = (
    "Mia, Leo, Zoë, Sam, Ava, Ben, Noah, Ida, Omar, Yuki, Tom, Will, May, Rose, Kit, Jo, Aarav, "
    "Anne-Marie, Søren, D'Arcy, Chiamaka, Łucja, Nikos, Ольга, Thảo, Ezra, Finn, Gus, Hana, Isla, "
    "Jamal, Kofi, Luz, Maximiliana, Mia B., No"
)
NAMES = _NAMES.split(", ")
WITNESSES = [
    {"name": name, "location": location}
    for name, location in (
        ("Grandpa", "Garage"),
        ("The Dog", "Porch"),
        ("Mrs. Patel", "Room 4"),
        ("Uncle Bob", "Library"),
        ("The Baby", "Upstairs"),
        ("Cook", "Canteen"),
        ("Spy", "Attic"),
        ("Тётя Лидия", "Кухня"),
    )
]
HIDING_PLACES = ["Wardrobe", "Under the Bed", "Tent", "Clown", "Bathtub", "Gorgonzola"]
TRAITS = ["hat", "glasses", "freckles", "scarf", "badge", "balloon", "puppy", "camera"]


def brief(**keys):
    return {"format": 1, "brief": "junior-detective", "title": "Who Did It?"} | keys


def random_brief(seed):
    chance = random.Random(seed)
    guests = [{"name": name} for name in chance.sample(NAMES, chance.randint(1, len(NAMES)))]
    for trait in chance.sample(TRAITS, chance.choice([0, 1, 1, 2, 3])):
        filled, common = chance.choice([0.3, 1]), chance.choice([0.15, 0.5])
        for guest in guests:
            if chance.random() < filled:
                guest[trait] = chance.random() < common
    return brief(
        suspects=guests,
        witnesses=chance.sample(WITNESSES, chance.randint(0, 8)),
        cases=chance.choice([1, 2, 3, 6, 12]),
        **{"hiding-places": chance.sample(HIDING_PLACES, chance.randint(0, 6))},
        **chance.choice([{}, {"sheets": 2}, {"sheets": 4}, {"sheets": 6}]),
        **chance.choice([{}, {}, {"grades": ["hard"]}, {"traits": ["Crown", "Odd socks"]}]),
    )


def designed(folder, content, seed=1):
    """By the command. Returns what it said, and the game's folder."""
    path = write(folder / "brief.yaml", content)
    result = pnp("design", path, "--out", folder / "game", "--seed", seed)
    assert result.exit_code == 0, result.stderr
    assert "warning" not in result.stderr, result.stderr
    return result.stdout, folder / "game"


def drafted(folder, content, seed=1):
    """The game as plain data, and the notes. It is quicker, as no piece is drawn."""
    made = design(read_file(write(folder / "brief.yaml", content)), seed)
    write(folder / "game.yaml", made.text)
    return yaml.safe_load(made.text), "\n".join(made.notes)
