"""`--boxes`: adds tuck boxes, dividers and their instructions to any game's kit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pnp.components.boxes.dividers import divider
from pnp.components.boxes.packing import Stack, TuckBox, boxes_for, face_size
from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.nets import NET_BLEED, Net, Panel
from pnp.components.pieces import GUIDE, Kit, Piece, Printout, Sides
from pnp.drawing.lines import Lines
from pnp.drawing.paths import polyline, rectangle
from pnp.drawing.scene import Box, Drawing, Group, Shape
from pnp.language.phrases import short_title
from pnp.settings.paper import SHOP_BLEED
from pnp.settings.part import BOX_NAMES

Stacks = Callable[[Any, KitBuilder, Sequence[Piece]], Sequence[Stack]]


class Drawn(NamedTuple):
    """A box as the page of instructions shows it."""

    box: TuckBox
    label: str
    draw_panels: Callable[[], Mapping[str, Drawing]]
    parts: Sequence[Piece]

    @property
    def panels(self) -> Mapping[str, Drawing]:
        return self.draw_panels()

    @property
    def blank(self) -> Drawing:
        """A panel of the box's colour alone."""
        return Drawing(1, 1, background=self.panels["front"].background)


def with_boxes(kit: Kit, builder: KitBuilder, list_stacks: Stacks) -> Kit:
    if not builder.settings.part.may_want(*BOX_NAMES, "guide", GUIDE):
        return kit
    kit.draw_all(kit.printouts)  # a box is made to measure
    pieces = [piece.harmless for printout in kit.printouts for piece in printout.pieces]
    stacks = [stack for stack in list_stacks(builder.game, builder, pieces) if stack.cards]
    if not stacks:
        return kit
    drawn: list[Drawn] = []
    dividers: list[Piece] = []
    for stack in stacks:
        subject = Subject(f"the box for '{short_title(stack.name)}'", *stack.where)
        with builder.faults.about(subject):
            drawn += [_box(box, builder, subject) for box in boxes_for(stack, builder.settings)]
        dividers += (
            Piece(BOX_NAMES.divider, id, builder.later(subject, _divider, stack, id, builder))
            for id in stack.dividers
        )
    shown = {"boxes": drawn, "dividers": dividers}
    how_to = builder.booklet(BOX_NAMES.how_to, [BOX_NAMES.how_to], shown.copy)
    parts = [part for each in drawn for part in each.parts]
    printouts = [
        *kit.printouts,
        replace(how_to, extra=True),
        Printout(BOX_NAMES.boxes, "card", parts, extra=True),
        Printout(BOX_NAMES.dividers, "card", dividers, extra=True),
    ]
    return replace(
        kit,
        printouts=sorted(printouts, key=lambda each: each.poster),
        record={**kit.record, "boxes": [_record(each) for each in drawn]},
    )


def _record(drawn: Drawn) -> dict[str, object]:
    box = drawn.box
    return {
        "parts": [part.id for part in drawn.parts],
        "size": [round(side, 3) for side in box.size],
        "cards": len(box.cards),
        "dividers": len(box.dividers),
    }


def _box(box: TuckBox, builder: KitBuilder, subject: Subject) -> Drawn:
    label = short_title(box.stack.name)
    if box.of > 1:
        label = builder.say("box-of-several", name=label, number=box.number, boxes=box.of)

    def panel(name: str, at: Box) -> Drawing:
        size = {"width": at.width, "height": at.height}
        return builder.face(BOX_NAMES.box, panel=name, box=box, label=label, **size)

    panels = {name: at for net in box.nets for name, (at, _) in net.panels.items()}
    art = builder.later(subject, lambda: {name: panel(name, at) for name, at in panels.items()})

    def part(net: Net) -> Sides:
        return Sides(_cut_out(net.lines, net.panels, art(), builder), lines=net.lines)

    parts = []
    for number, net in enumerate(box.nets, 1):
        id, caption = box.id, label
        if len(box.nets) > 1:
            id += "/" + "ab"[number - 1]
            caption = builder.say("caption-box-part", name=label, number=number)
        parts.append(Piece(BOX_NAMES.box, id, builder.later(subject, part, net), caption))
    return Drawn(box, label, art, parts)


def _divider(stack: Stack, id: str, builder: KitBuilder) -> Sides:
    ids, cards = list(stack.dividers), stack.dividers[id]
    outline, tab = divider(face_size(stack, builder.settings), ids.index(id), len(ids))
    whole = Box.around(outline)
    art = builder.face(
        BOX_NAMES.divider, id=id, cards=cards, width=whole.width, height=whole.height, tab=tab
    )
    face = _cut_out(Lines(outline), {"front": Panel(whole)}, {"front": art}, builder)
    return Sides(replace(face, zones={"tab": tab}), lines=Lines(outline))


def _cut_out(
    lines: Lines, panels: Mapping[str, Panel], art: Mapping[str, Drawing], builder: KitBuilder
) -> Drawing:
    """The front's background fills the tabs, and bleeds past the cut all the way round."""
    outline, ground = polyline(lines.outline, closed=True), art["front"].background
    bleed = SHOP_BLEED if builder.settings.layout == "single" else NET_BLEED
    placed = [panel.showing(art[name], rectangle(art[name].box)) for name, panel in panels.items()]
    nodes = Shape(outline, ground, ground, 2 * bleed, join=1), Group(tuple(placed), clip=outline)
    bounds, zones = Box.around(lines.outline), {name: at for name, (at, _) in panels.items()}
    return Drawing(bounds.right, bounds.bottom, nodes, zones=zones)
