"""What the bundled town lends to a brief, in the brief's language."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from pnp.bundle import bundled_yaml
from pnp.definition.fields import Said
from pnp.definition.yaml_reader import read_yaml
from pnp.language.catalogue import Catalogue
from pnp.language.phrases import Phrase, fill
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.model import Trait
from pnp.systems.junior_detective.places import spare_witnesses
from pnp.systems.junior_detective.portraits.traits import offered_traits
from pnp.systems.junior_detective.town_files import FOLDER, bundled, data_in

Entry = dict[str, Any]
Entries = dict[str, Entry]
FILE = "design.yaml"
_TRAIT_TEXTS = ("name", "has", "lacks")


@cache
def _additions() -> dict[str, Any]:
    return bundled_yaml(FOLDER / FILE)


class Stock:
    """Each text is as the catalogue gives it, or else English."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, added, town = catalogue, _additions(), bundled()
        self._wording = added | data_in(catalogue.code, FILE)
        self.town = self._word("words.town", added["town"])
        self.townspeople = [self._word("suspect.name", name) for name in added["townspeople"]]
        self.elsewhere = {
            who: self._word(f"{who}.location", place) for who, place in added["elsewhere"].items()
        }
        self.traits = {
            id: {key: self._word(f"trait.{key}", getattr(trait, key)) for key in _TRAIT_TEXTS}
            for id, trait in offered_traits().items()
        }
        self.locals = {who: self._named(who, town[who]) for who in (WISE, SPY)}
        witnesses = town["witnesses"] | spare_witnesses()
        self.witnesses = {who: self._named("witness", keys) for who, keys in witnesses.items()}
        self.hiding_places = {
            id: self._named("hiding-place", keys) for id, keys in town["hiding-places"].items()
        }

    @property
    def labels_traits(self) -> bool:
        """Whether a trait with only a name gets a label, since its gender cannot be guessed."""
        return "labelled" in self._wording

    def home_of(self, name: str) -> str:
        for article, home in self._wording.get("homes", {}).items():
            if name.casefold().replace("'", "\u2019").startswith(article):
                return fill(home, name=name[len(article) :])
        return fill(self._wording["home"], name=name)

    def trait_named(self, name: str) -> Entry:
        if self.labels_traits:
            slots = {"thing": _capital(name)}
            sentences = self._wording["labelled"]
        else:
            thing = name[0].lower() + name[1:] if name[1:] == name[1:].lower() else name.lower()
            thing = thing.removeprefix("a ").removeprefix("an ")
            last = thing.split()[-1]
            is_plural = last.endswith("s") and not last.endswith("ss")
            is_some = is_plural or last in self._wording["uncounted"]
            slots = {"thing": thing, "article": "an" if thing[0] in "aeiou" else "a"}
            sentences = self._wording["some-of" if is_some else "one-of"]
        said = {key: fill(sentence, **slots) for key, sentence in sentences.items()}
        return {"name": _capital(slots["thing"])} | said

    def _word(self, context: str, text: str) -> str:
        return self.catalogue.word(Phrase(context, text))

    def _named(self, kind: str, keys: Mapping[str, Any]) -> Entry:
        said = (key for key in ("name", "location") if key in keys)
        kept = {key: value for key, value in keys.items() if key != "cards"}
        return kept | {key: self._word(f"{kind}.{key}", keys[key]) for key in said}


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def stock_phrases() -> Iterator[Phrase]:
    """For the bundled catalogues: what a designed edition may print, beyond the town's own."""
    names = (FILE, "traits.yaml", "places.yaml")
    roots = {name: read_yaml(FOLDER / name, []) for name in names}

    def phrase(context: str, note: str, file: str, route: Sequence[str | int]) -> Phrase:
        node = roots[file].find(tuple(route))
        return Phrase(context, str(node.value), node.position, note)

    yield phrase("words.town", "The town of an edition made from a guest list", FILE, ["town"])
    for id in offered_traits():
        for key in _TRAIT_TEXTS:
            note = next(m.note for m in Trait.model_fields[key].metadata if isinstance(m, Said))
            yield phrase(f"trait.{key}", note, "traits.yaml", [id, key])
    note = "A spare suspect, drawn as a man or a woman by chance: a trade and a name to suit both"
    for index in range(len(_additions()["townspeople"])):
        yield phrase("suspect.name", note, FILE, ["townspeople", index])
    for who in _additions()["elsewhere"]:
        yield phrase(f"{who}.location", "A spare sign on the board", FILE, ["elsewhere", who])
    for who in spare_witnesses():
        for key in ("name", "location"):
            note = f"A spare witness's {key} ({who})"
            yield phrase(f"witness.{key}", note, "places.yaml", ["spare-witnesses", who, key])
