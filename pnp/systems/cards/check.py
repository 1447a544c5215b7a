"""`pnp check` for plain decks. They have no rules to break, so it lists what was read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pnp.definition.source import Source
from pnp.language.english import counted, listed
from pnp.systems.cards.card import SECRET, Card
from pnp.systems.cards.model import Deck, Game
from pnp.systems.cards.upright.model import Dice, Standees
from pnp.systems.report import Report


def _written(card: Card) -> dict[str, str]:
    return {name: str(text) for name, text in card.columns.items() if text and name != "count"}


def _line(card: Card) -> str:
    """A cell that a template gets under two names is listed once."""
    cells = {
        cell.at if (cell := card.row.get(name)) and cell.value else name: text
        for name, text in _written(card).items()
    }
    if count := card.row.get("count"):
        cells.pop(count.at, None)
    texts = (" / ".join(text.splitlines()) for text in cells.values())
    return f"{card.copies:>5} x {' | '.join(texts)}"


def _told(card: Card) -> Card:
    return replace(card, columns={**card.columns, SECRET: card.secret}) if card.secret else card


def amount(number: int, kind: str) -> str:
    return f"{number:,} dice" if kind == "die" and number != 1 else counted(number, kind)


def all_pieces(game: Game) -> str:
    """Such as "7 cards, 18 tokens and 1 die"."""
    totals: Counter[str] = Counter()
    for key in game.listings:
        totals[game.kind(key)] += game.total(key)
    return listed(amount(number, kind) for kind, number in totals.items())


def _form(entry: Deck | Standees | Dice, cards: Sequence[Card]) -> str:
    if isinstance(entry, Dice):
        return f"{entry.size:g} mm"
    size = "{:g} x {:g} mm".format(*entry.size)
    if isinstance(entry, Standees):
        return size
    sides = "with backs" if any(card.has_back for card in cards) else "one-sided"
    if entry.decoder:
        sides = f"with secrets for the {entry.decoder} decoder (--spoilers lists them)"
    return f"{size} {entry.shape or ''}".rstrip() + f", {sides}"


def check(game: Game, source: Source, spoilers: bool) -> Report:
    report = Report(warnings=list(game.warnings), notes=list(game.notes), details={"decks": {}})
    for key, entry in game.listings.items():
        cards, kind = game.cards(key), game.kind(key)
        part = {"die": "dice", "standee": "standees"}.get(kind, "decks")
        report.lines.append(f"{key}: {amount(game.total(key), kind)}, {_form(entry, cards)}")
        if spoilers:
            cards = [_told(card) for card in cards]
        report.lines += map(_line, cards)
        rows = [{**_written(card), "count": card.copies} for card in cards]
        details: dict[str, object] = {"faces": rows, "size": entry.size, "count": game.total(key)}
        if not isinstance(entry, Dice):
            details = {"size": list(entry.size), "cards": rows}
        if isinstance(entry, Deck) and entry.shape:
            details["shape"] = entry.shape
        if isinstance(entry, Deck) and entry.decoder:
            details["decoder"] = entry.decoder
        report.details.setdefault(part, {})[key] = details
    if game.boards:
        from pnp.systems.cards.boards.check import check_boards

        check_boards(game, report)
    if game.rulebook:
        from pnp.systems.cards.rulebook.check import check_rulebook

        check_rulebook(game.rulebook, source, report)
    report.summary = f"{all_pieces(game)}."
    if not game.listings:
        boards = counted(len(game.boards), "board") if game.boards else ""
        parts = boards, "1 rulebook" if game.rulebook else ""
        report.summary = f"{listed(filter(None, parts))}."
    elif all(game.kind(key) == "card" for key in game.listings):
        report.summary = f"{all_pieces(game) or '0 cards'} in {counted(len(game.decks), 'deck')}."
    return report
