"""What the studio asks about one case at a time. This package is the game's `CaseDesk`."""

from pnp.systems.junior_detective.desk.choices import choices
from pnp.systems.junior_detective.desk.judging import deal, judged, rows
from pnp.systems.junior_detective.desk.pictures import file, is_on_table, pictures, portraits
from pnp.systems.junior_detective.desk.reading import next_number

__all__ = [
    "choices",
    "deal",
    "file",
    "is_on_table",
    "judged",
    "next_number",
    "pictures",
    "portraits",
    "rows",
]
