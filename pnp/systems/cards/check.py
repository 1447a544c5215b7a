"""`pnp check` for plain decks. They have no rules to break, so it lists what was read."""

from pnp.definition.source import Source
from pnp.language.english import counted
from pnp.systems.cards.card import Card
from pnp.systems.cards.model import Game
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


def check(game: Game, source: Source, spoilers: bool) -> Report:
    report = Report(warnings=list(game.warnings), notes=list(game.notes), details={"decks": {}})
    for key, deck in game.decks.items():
        cards, (width, height) = game.cards(key), deck.size
        sides = "with backs" if any(card.has_back for card in cards) else "one-sided"
        total = counted(game.total(key), "card")
        report.lines.append(f"{key}: {total}, {width:g} x {height:g} mm, {sides}")
        report.lines += map(_line, cards)
        report.details["decks"][key] = {
            "size": [width, height],
            "cards": [{**_written(card), "count": card.copies} for card in cards],
        }
    if game.boards:
        from pnp.systems.cards.boards.check import check_boards

        check_boards(game, report)
    total = counted(sum(map(game.total, game.decks)), "card")
    report.summary = f"{total} in {counted(len(game.decks), 'deck')}."
    return report
