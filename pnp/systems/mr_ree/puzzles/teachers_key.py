"""A class set's key. It is one page, so a larger class or larger print gets shorter rows."""

from collections.abc import Sequence
from math import ceil

from pnp.components.flowing.stacking import GAP, composed, stacked
from pnp.components.puzzle_books.seating import safe_rows
from pnp.drawing.scene import Drawing, DrawingError
from pnp.systems.mr_ree.inquiries.contents import contents
from pnp.systems.mr_ree.inquiries.judge import Finding
from pnp.systems.mr_ree.inquiries.links import Kind, Thing
from pnp.systems.mr_ree.puzzles.blocks import Blocks, zoned

# What a row tells, in what size, and the number of columns. The fullest comes first.
STYLES = (
    ("everyone", 11, 1),
    ("everyone", 9, 1),
    ("murderer", 11, 1),
    ("murderer", 10, 2),
    ("lettered", 10, 2),
    ("lettered", 10, 3),
    ("letters", 10, 4),
    ("letters", 10, 5),
)
_GUTTER = 3.0
_LETTERS = "ABCDEFGHJKLM"
_KINDS = (Kind.SUSPECT, Kind.PLACE, Kind.WEAPON)


def key_page(blocks: Blocks, findings: Sequence[Finding]) -> Drawing:
    head, first = blocks.draw("title", name="key"), findings[0]
    top = head.zones["body"].y
    safe = safe_rows([finding.suspects[0] for finding in findings])
    shown = contents(blocks.game, blocks.words, first)
    for tells, size, count in STYLES:
        above = [
            blocks.draw("key-notes", case=shown.case, grade=shown.grade, safe=safe, tells=tells)
        ]
        if (letters := legend(blocks, first, tells)) is not None:
            above.append(zoned("legend", letters))
        width, depth = (blocks.width + _GUTTER) / count - _GUTTER, ceil(len(findings) / count)
        room = blocks.floor - top - stacked(above).height - GAP
        rows = [row(blocks, n, each, tells, size, width) for n, each in enumerate(findings, 1)]
        if max(each.height for each in rows) * depth <= room:
            pitch = min(room / depth, max(each.height for each in rows) + 3)
            placed = [
                (
                    blocks.draw("key-line", row=each, sheet=n + 1, height=pitch),
                    (n // depth * (width + _GUTTER), n % depth * pitch),
                )
                for n, each in enumerate(rows)
            ]
            table = composed(blocks.width, depth * pitch, placed)
            return blocks.framed(head, stacked([*above, table]), top)
    raise DrawingError("the key does not fit on one page; shorten the names, or split the class")


def row(
    blocks: Blocks, sheet: int, finding: Finding, tells: str, size: float, width: float
) -> Drawing:
    """The murderer comes first."""
    (murderer,), letters, people = finding.suspects, _letters(finding, tells), []
    others = [who for who in finding.case.suspects if who != murderer and tells == "everyone"]
    for who in (murderer, *others):
        things = [Thing(Kind.SUSPECT, who)]
        things += [Thing(kind, ids[0]) for kind, ids in finding.arrangement[who].items()]
        people.append(
            [
                letters.get(thing) or blocks.words.name(thing)
                for thing in things
                if thing.kind in _KINDS or tells == "everyone"
            ]
        )
    return blocks.draw("key-row", sheet=sheet, people=people, tells=tells, size=size, width=width)


def legend(blocks: Blocks, finding: Finding, tells: str) -> Drawing | None:
    letters = _letters(finding, tells)
    groups = [
        [(letters[thing], blocks.words.name(thing)) for thing in letters if thing.kind == kind]
        for kind in _lettered(tells)
    ]
    return blocks.draw("key-legend", groups=groups) if groups else None


def _lettered(tells: str) -> Sequence[Kind]:
    return {"lettered": _KINDS[1:], "letters": _KINDS}.get(tells, ())


def _letters(finding: Finding, tells: str) -> dict[Thing, str]:
    things = [Thing(kind, each) for kind in _lettered(tells) for each in finding.case.cast[kind]]
    return dict(zip(things, _LETTERS, strict=False))
