"""Portraits of a cast that need not make a sound game."""

import random

import numpy as np

from pnp.output.pdf.rendering import Shot, pixels_for, rendered
from pnp.pipeline.loading import LoadedGame
from pnp.settings.printer import Settings
from pnp.systems.junior_detective.portraits.dealing import deal_looks
from pnp.systems.junior_detective.portraits.looks import Look
from pnp.systems.junior_detective.portraits.traits import offered_traits
from tests.support.games import extending

FIRST = 100
TWELVE = list(offered_traits())


def dealt(wishes, seed=1):
    looks = deal_looks([Look.model_validate(wish) for wish in wishes], random.Random(seed))
    return [look.written() for look in looks]


def cast(folder, suspects, traits=TWELVE, **more):
    """The bundled game, with these suspects added from the number FIRST."""
    changes = {
        "traits": {trait: {"has": "It was so.", "lacks": "It was not."} for trait in traits},
        "suspects": {n: {"name": f"No. {n}", **each} for n, each in enumerate(suspects, FIRST)},
    }
    return extending(folder, "junior-detective", changes | more)


def pixels(drawings, per_mm=4):
    shots = [Shot(drawing, pixels_for(drawing, per_mm)) for drawing in drawings]
    return [np.array(image).astype(int) for image in rendered(shots)]


def portraits(game, per_mm=4, ink="color"):
    """Those of the added suspects, as arrays."""
    with LoadedGame(str(game)).builder(Settings(ink=ink)) as builder:
        numbers = [number for number in builder.game.suspects if number >= FIRST]
        return pixels([builder.templates.part("frames/suspect", number=n) for n in numbers], per_mm)


def changed(one, other, by=40):
    return np.abs(one - other).max(axis=2) > by
