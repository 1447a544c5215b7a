"""What a game file may say of how somebody looks."""

from pnp.definition.fields import Model, Text
from pnp.definition.framing import Focus


class Look(Model):
    skin: Text | None = None
    hair: Text | None = None
    hair_colour: Text | None = None
    face: Text | None = None
    clothes: Text | None = None


class Portrayed(Model):
    photo: Text | None = None
    focus: Focus | None = None
    look: Look | None = None
