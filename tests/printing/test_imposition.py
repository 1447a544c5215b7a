from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.drawing.scene import Box, Drawing, DrawingError
from pnp.printing.imposition import impose
from pnp.printing.paper import PAPERS
from pnp.printing.pieces import Lines, Piece, Printout

papers = st.sampled_from(list(PAPERS.values()))
batches = st.lists(
    st.tuples(st.integers(15, 190), st.integers(15, 255), st.integers(1, 14), st.booleans()),
    min_size=1,
    max_size=4,
)


def pieces_of(batches):
    for batch, (width, height, count, shaped) in enumerate(batches):
        face = Drawing(width, height)
        lines = Lines(face.box.corners if shaped else ())
        yield from (Piece("x", f"{batch}-{i}", face, face, lines) for i in range(count))


@given(papers, batches)
def test_every_piece_is_placed_once_whole_and_inside_the_margin(paper, batches):
    pieces = list(pieces_of(batches))
    sheets = impose(Printout("x", "card", pieces), paper)
    assert sorted(p.piece.id for s in sheets for p in s.placements) == sorted(p.id for p in pieces)
    for sheet in sheets:
        for place in sheet.placements:
            assert place.piece.front.box.through(place.transform) == pytest.approx(place.box)
            assert Box(0, 0, paper.width, paper.height).grown(-5).contains(place.box)
        for a, b in combinations(sheet.placements, 2):
            assert not a.box.grown(-0.01).overlaps(b.box)


@given(papers, batches)
def test_a_cards_top_left_corner_is_behind_the_top_right_of_its_back(paper, batches):
    for sheet in impose(Printout("x", "card", list(pieces_of(batches))), paper):
        for place in sheet.placements:
            x, y = place.transform.transformPoint((0, 0))
            behind = place.behind(paper, (0, 0)).transform.transformPoint((place.piece.size[0], 0))
            assert behind == pytest.approx((paper.width - x, y))


@pytest.mark.parametrize("shaped", [True, False])
def test_a_piece_larger_than_the_paper_is_refused(shaped):
    with pytest.raises(DrawingError, match="x 0-0 is 200 x 300 mm, and A4 paper holds 190 x 282"):
        impose(Printout("x", "card", list(pieces_of([(200, 300, 1, shaped)]))), PAPERS["a4"])
