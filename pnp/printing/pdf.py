"""Pages to PDF bytes. The same pages give the same bytes."""

from collections.abc import Sequence
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from pnp.printing.pages import Page, page_nodes
from pnp.printing.painter import Painter
from pnp.printing.pieces import Kit

rl_config.useA85 = 0  # a quarter smaller, and faster


def render_pdf(kit: Kit, pages: Sequence[Page]) -> bytes:
    printout = pages[0].printout
    output = BytesIO()
    canvas = Canvas(
        output,
        invariant=1,
        pageCompression=1,
        pdfVersion=(1, 7),
        # Otherwise an unembedded Helvetica is listed, and print shops refuse the file.
        initialFontName=kit.fonts.face("body", "a").name,  # type: ignore[arg-type]
    )
    canvas.setTitle(f"{kit.title}: {printout.name}")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("pnp")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference(
        "Duplex", "DuplexFlipLongEdge" if "back" in printout.sides else "Simplex"
    )
    painter = Painter(canvas)
    for page in pages:
        _, width, height = page.sheet.paper
        canvas.setPageSize((width * mm, height * mm))
        canvas.transform(mm, 0, 0, -mm, 0, height * mm)
        painter.paint(page_nodes(kit, page))
        canvas.showPage()
    canvas.save()
    return output.getvalue()
