"""What decks, standees and dice have in common: each is drawn from the rows of a list."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from pnp.definition.decoding import encoding_named
from pnp.definition.fields import Framing, Model, Text
from pnp.definition.framing import Bleed, Fit, Focus

Headings = Annotated[
    list[Text],
    BeforeValidator(
        lambda value: [value] if isinstance(value, str) else value,
        json_schema_input_type=str | list[str],
    ),
]
Rows = Annotated[Any, Field(repr=False, description="A spreadsheet, YAML or JSON file, or a list")]


class Listing(Model):
    """From `template` on, each key is the default for the rows' column of that name."""

    name: Text | None = None
    sheet: Text | None = None
    encoding: Annotated[str, AfterValidator(encoding_named)] | None = None
    columns: Annotated[dict[str, Headings], Field(description="Your headings: {title: Goods}")] = {}
    template: Text | None = None
    color: Text | None = None
    picture: Text | None = None
    picture_fit: Fit | None = None
    picture_focus: Focus | None = None
    picture_bleed: Bleed | None = None

    @property
    def framing(self) -> Framing:
        return Framing.model_construct(
            fit=self.picture_fit, focus=self.picture_focus, bleed=self.picture_bleed
        )


class TwoSided(Listing):
    cards: Rows
    back: Text | None = None
    back_color: Text | None = None
    back_picture: Text | None = None
    back_template: Text | None = None
