"""Pages to PDF bytes. The same pages give the same bytes."""

from io import BytesIO

from reportlab import rl_config
from reportlab.lib.units import mm

from pnp.components.pieces import Kit
from pnp.drawing.scene import Box
from pnp.output.imposition.layouts import Document
from pnp.output.pdf.pages import page_nodes
from pnp.output.pdf.painting.painter import Painter
from pnp.output.pdf.reportlab_internals import FontlessCanvas
from pnp.output.pdf.shop_page import shop_page_nodes
from pnp.settings.paper import INCH, PRINT_DPI, SHOP_BLEED

rl_config.useA85 = 0  # a quarter smaller, and faster

_DUPLEX = {None: "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


def render_pdf(kit: Kit, document: Document, for_shop: bool) -> bytes:
    output = BytesIO()
    canvas = FontlessCanvas(
        output, invariant=1, pageCompression=1, pdfVersion=(1, 7), lang=kit.fonts.language
    )
    canvas.setTitle(f"{kit.title}: {document.printout.name}{document.suffix}")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("pnp")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[document.flip])
    painter = Painter(canvas)
    for number, page in enumerate(document.pages, 1):
        _, width, height = page.paper
        canvas.setPageSize((width * mm, height * mm))
        canvas.transform(mm, 0, 0, -mm, 0, height * mm)
        if for_shop:
            trim = Box(0, 0, width, height).grown(-SHOP_BLEED)
            canvas.setBleedBox((0, 0, width * mm, height * mm))
            canvas.setTrimBox([edge * mm for edge in (trim.x, trim.y, trim.right, trim.bottom)])
        nodes = shop_page_nodes(page) if for_shop else page_nodes(kit, document, number)
        painter.paint(nodes, PRINT_DPI / INCH)
        canvas.showPage()
    painter.finish()
    canvas.save()
    return output.getvalue()
