"""What to make of a game: the whole box, or one of the short ways in."""

from typing import NamedTuple

from pnp.errors import suggest

FORMS = BOX, QUICK, PUZZLES, HUNT = "box", "quick", "puzzles", "hunt"
CLASS_SIZES, PARTY_SIZES = range(2, 61), range(1, 41)


class Form(NamedTuple):
    """`class_set` counts pupils. It, `large_print` and `booklet` are for puzzles alone."""

    name: str = BOX
    class_set: int | None = None
    large_print: bool = False
    booklet: bool = False
    children: int | None = None  # at a hunt

    def options(self) -> dict[str, int]:
        """Those that are given, by their names on the command line."""
        given = self._asdict().items()
        return {key.replace("_", "-"): value for key, value in given if value and key != "name"}

    def folder(self, name: str) -> str:
        """Each form has a folder of its own, so that it never replaces another."""
        kinds = {
            self.name: self.name != BOX,
            "class-set": self.class_set,
            "large-print": self.large_print,
            "booklet": self.booklet,
        }
        return "-".join([name, *(kind for kind, is_so in kinds.items() if is_so)])


WHOLE_BOX = Form()


def read_form(
    name: str, class_set: int | None, large_print: bool, booklet: bool, children: int | None
) -> Form:
    """Raises ValueError."""
    form = Form(name.strip().lower(), class_set, large_print, booklet, children)
    if form.name not in FORMS:
        raise ValueError(f"a game cannot be built as '{name}'; {suggest(name, FORMS)}")
    for option, count, counts in (
        ("--class-set", class_set, CLASS_SIZES),
        ("--children", children, PARTY_SIZES),
    ):
        if count is not None and count not in counts:
            raise ValueError(f"{option} takes a number from {counts[0]} to {counts[-1]}")
    for option, is_given, wanted in (
        ("--class-set", class_set, PUZZLES),
        ("--large-print", large_print, PUZZLES),
        ("--booklet", booklet, PUZZLES),
        ("--children", children, HUNT),
    ):
        if is_given and form.name != wanted:
            raise ValueError(f"{option} is for --as {wanted}; add that, or leave it out")
    if booklet and (class_set or large_print):
        raise ValueError("a class set and large print need whole sheets; leave --booklet out")
    return form
