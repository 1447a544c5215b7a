"""The case files, and the Solve card that reads them."""

from collections.abc import Iterator

from pnp.decoders.grille import SYMBOL, Grille
from pnp.drawing.scene import Drawing
from pnp.games.junior_detective.deduction import Judge
from pnp.games.junior_detective.model import Game
from pnp.games.workshop import Workshop
from pnp.printing.pieces import Piece


def grille_of(game: Game) -> Grille:
    assert game.solve_card
    return Grille(*game.solve_card.grid, game.solve_card.holes)


def solution_space(game: Game, shop: Workshop, culprit: int, hiding: str, seed: str) -> Drawing:
    grille = grille_of(game)
    kinds: list[list[int | str]] = [[*sorted(game.suspects)], [*sorted(game.hiding_places)]]
    cells = grille.conceal([culprit, hiding], kinds, seed)
    symbols = [(symbol, grille.box(cell).centre) for cell, symbol in cells.items()]
    return shop.face(
        "solution-space",
        size=grille.size,
        outline=grille.lines.outline,
        symbols=symbols,
        symbol_size=SYMBOL,
    )


def case_files(game: Game, shop: Workshop) -> Iterator[Piece]:
    judge = Judge(game)
    for index, case in enumerate(game.cases):
        if not shop.settings.part.has_case(case.number):
            continue
        finding, cards = judge.judge(case), game.deal(case)
        with shop.making(f"case file {case.number}", "cases", index):
            seed = f"{game.edition} {case.number} {sorted(case.cards)}"
            space = solution_space(game, shop, finding.suspects[0], finding.hiding, seed)
            front = shop.face("case-front", case=case, cards=cards, grade=finding.difficulty)
            back = shop.face("case-back", case=case, space=space, grade=finding.difficulty)
            yield Piece("case-file", str(case.number), front, back)


def solve_card(game: Game, shop: Workshop) -> Iterator[Piece]:
    grille = grille_of(game)
    with shop.making("the Solve card", "solve-card"):
        holes = [grille.box(hole) for hole in grille.holes]
        face = shop.face("solve-card", size=grille.size, outline=grille.lines.outline, holes=holes)
        yield Piece(
            "solve-card", "1", face, lines=grille.lines, caption=shop.say("caption-solve-card")
        )
