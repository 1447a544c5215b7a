"""The README's pictures: a kit's real pieces, laid on a table."""

from PIL import Image, ImageFilter

from tests.looks import picture

SIZE = (1200, 760)
SHARP = 2  # drawn at twice the size, for smooth slanted edges
# The table's colour, then each piece: component, id, side, its long side, its middle, its tilt.
SPREADS = {
    "junior": (
        "#f3e3c3",
        [
            ("board-poster", None, "front", 760, (405, 380), 0),
            ("suspect-board", None, "front", 380, (965, 212), -3),
            ("case-file", "1", "front", 320, (850, 580), 4),
            ("witness-card", "13", "front", 180, (1118, 425), -9),
            ("witness-card", "28", "back", 180, (1030, 645), 3),
            ("sleuth-card", None, "front", 180, (1122, 640), -7),
        ],
    ),
    "party": (
        "#f6d9e0",
        [
            ("board-poster", None, "front", 760, (405, 380), 0),
            ("suspect-board", None, "front", 380, (965, 212), -3),
            ("case-file", "1", "front", 320, (870, 580), 4),
            ("witness-card", None, "back", 200, (1090, 610), -7),
        ],
    ),
    "ree": (
        "#24354f",
        [
            ("board-poster", None, "front", 760, (405, 380), 0),
            ("rulebook", None, "front", 400, (1030, 228), -3),
            ("character-card", None, "front", 240, (845, 270), 7),
            ("playing-card", None, "back", 240, (840, 600), 9),
            ("playing-card", "5", "front", 240, (965, 590), 0),
            ("playing-card", "1", "front", 240, (1085, 600), -9),
        ],
    ),
}


def spread(kit, colour, pieces):
    table = Image.new("RGB", [side * SHARP for side in SIZE], colour)
    for component, id, side, length, (x, y), tilt in pieces:
        piece = picture(kit, component, id, side, length * SHARP).convert("RGBA")
        piece = piece.rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        left, top = x * SHARP - piece.width // 2, y * SHARP - piece.height // 2
        shadow = Image.new("L", table.size)
        shadow.paste(110, (left + 4, top + 8), piece)
        table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(9)))
        table.paste(piece, (left, top), piece)
    return table.reduce(SHARP)
