"""Game files for tests."""

from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]

HAMLET = """\
format: 1
system: junior-detective
title: Hamlet
traits:
  cape: {has: A cape., lacks: No cape.}
  boots: {has: Boots., lacks: No boots.}
  cane: {has: A cane., lacks: No cane.}
suspects:
  1: {name: Ann, traits: [cape, boots, cane]}
  2: {name: Bob, traits: [cape, boots]}
  3: {name: Cal, traits: [cape, cane]}
  4: {name: Dot, traits: [cape]}
  5: {name: Eve, traits: [boots, cane]}
  6: {name: Fay, traits: [boots]}
  7: {name: Guy, traits: [cane]}
hiding-places:
  barrel: {name: Barrel}
  hay: {name: Haystack}
witnesses:
  smith:
    name: Smith
    location: Forge
    cards: {11: has cape, 12: lacks cape}
  miller:
    name: Miller
    location: Mill
    cards: {21: has boots, 22: lacks boots, 23: lacks cape}
  cook:
    name: Cook
    location: Inn
    cards: {31: has cane, 32: lacks cane, 33: nothing}
wise:
  name: Sage
  location: Tower
  cards:
    41: {lying: []}
    42: {lying: [miller]}
    43: {lying: [cook]}
spy:
  name: Scout
  location: Hill
  cards:
    51: {hiding: barrel}
    52: {hiding: hay}
cases:
  - {number: 1, title: First, cards: [11, 21, 32, 41, 52]}
"""


def bundled(name):
    return yaml.safe_load((ROOT / "templates" / name / "game.yaml").read_text("utf-8"))


def write(path, content):
    """`content` is the file's text, or data to write as YAML."""
    text = content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def extending(folder, base, changes):
    return write(folder / "mine.yaml", {"format": 1, "extends": base, **changes})


def small_pack(folder, **case):
    """One case for the bundled box, which builds in a moment."""
    cards = [28, 88, 30, 60, 54, 14, 32, 90]
    cases = [{"number": 41, "title": "Extra", "cards": cards, **case}]
    return write(
        folder / "extra.yaml", {"format": 1, "pack-for": "junior-detective", "cases": cases}
    )
