"""Junior Detective on a virtual table, where a card can be read in private but has no decoder.

Looking through a deck would show its clues, so each case comes in a bag with its cards dealt.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Kit, Piece, Sides, ready
from pnp.output.tts.setting_out import booklet, in_a_ring, pieces_of, standee
from pnp.output.tts.tabletop import Bag, Die, Pile, Spot, Tabletop, Thing
from pnp.systems.junior_detective.cases.deduction import Judge
from pnp.systems.junior_detective.clues import Message, clues, message
from pnp.systems.junior_detective.model import Case, Game
from pnp.systems.junior_detective.pieces.cards import clue_back, in_the_clear
from pnp.systems.junior_detective.pieces.pages.twist_page import twist_rules
from pnp.systems.junior_detective.pieces.starter_kit import cards_needed


def tabletop(game: Game, builder: KitBuilder, kit: Kit) -> Tabletop:
    cards = dict(_clue_cards(game, builder))
    cases = Bag(kit.title, list(_cases(game, builder, kit, cards)))
    page = twist_rules(game, builder)
    twists = [booklet(builder.say("twist-rules"), list(page))] if page else []
    if builder.source.pack:
        return Tabletop(kit.title, [cases, *twists])
    assert game.board
    spare = [
        Pile(person.name, hand)
        for person in game.people.values()
        if (hand := [cards[number] for number in sorted(person.cards) if number in cards])
    ]
    pawns = [standee(game.detectives[net.id].name, net) for net in pieces_of(kit, "pawn")]
    tokens: list[Thing] = [
        standee(game.hiding_places[net.id].name, net) for net in pieces_of(kit, "hiding-token")
    ]
    starts = [game.board.spaces[space].at for space in dict.fromkeys(game.board.starts.values())]
    on_board: list[Spot] = [
        *in_a_ring(pawns, game.board.hq.at, max(0.6 * game.board.hq.radius, 4.5 * len(pawns))),
        *zip(tokens, starts, strict=False),
    ]
    beside: list[Thing] = [
        replace(cases, things=[*cases.things, *spare]),
        Die(builder.say("caption-die")),
        Pile(builder.say("sleuth"), pieces_of(kit, "sleuth-card")),
        *tokens[len(starts) :],
        Pile(builder.say("notes"), pieces_of(kit, "notepad"), face_up=True),
        Pile(builder.say("suspects"), pieces_of(kit, "suspect-board"), face_up=True),
        booklet(kit.title, pieces_of(kit, "rulebook")),
        *twists,
    ]
    picture = pieces_of(kit, "board-poster")[0].front
    return Tabletop(kit.title, beside, picture, on_board, game.board.card_room_beside)


def _clue_cards(game: Game, builder: KitBuilder) -> Iterator[tuple[int, Piece]]:
    needed = cards_needed(game, builder.settings.part)
    if builder.source.pack:
        needed &= {card for case in game.cases for card in case.cards}

    def sides(who: str, number: int, said: Message) -> Sides:
        front = builder.face("screen-clue", who=who, message=in_the_clear(builder, said, "flap"))
        return Sides(front, clue_back(builder, who, number))

    for _, who, number, meaning in clues(game):
        if number in needed:
            said, name = message(game, builder, meaning), f"{game.people[who].name} {number}"
            draw = builder.later(Subject(name, *said.source), sides, who, number, said)
            yield number, Piece("clue-card", str(number), draw, name=name)


def _cases(game: Game, builder: KitBuilder, kit: Kit, cards: Mapping[int, Piece]) -> Iterator[Bag]:
    judge, files = Judge(game), {file.id: file for file in pieces_of(kit, "case-file")}

    def solution(case: Case) -> Sides:
        finding = judge.judge(case)
        answer = {"culprit": finding.suspects[0], "hiding": finding.hiding}
        if finding.accomplices:
            answer["accomplice"] = finding.accomplices[0]
        name = "screen-solution-for-two" if finding.accomplices else "screen-solution"
        front = builder.face(name, case=case, **answer)
        return Sides(front, builder.face("screen-solution-back", case=case))

    for index, case in enumerate(game.cases):
        if file := files.get(str(case.number)):
            name = builder.say("case", number=case.number)
            subject = Subject(f"the solution of case {case.number}", "cases", index)
            draw = builder.later(subject, solution, case)
            # On top, it is the last card to show if the pile is turned over by mistake.
            pile = [Piece("solution-card", file.id, draw, name=name)]
            pile += [cards[number] for number in game.deal(case).values()]
            story = replace(file, draw=ready(file.front), name=name)
            yield Bag(f"{name}: {case.title}", [Pile(name, [story], True), Pile(name, pile)])
