"""Using the virtual table as a player does."""

from io import BytesIO

import numpy as np
from PIL import Image

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}


def button(page, name):
    return page.get_by_role("button", name=name).first


def piece(page, name):
    return page.locator(".piece").filter(has=page.get_by_alt_text(name))


def decoder(page):
    """The one that is out of the tray."""
    return page.locator(".tool:visible")


def status(page):
    return page.inner_text("#status")


def turned(page):
    labels = page.locator("img[alt$='turned over']").evaluate_all("all => all.map((i) => i.alt)")
    return [label.split(",")[0] for label in labels]


def seen(page, element):
    page.wait_for_function("[...loaded.values(), ...document.images].every((i) => i.complete)")
    page.evaluate("new Promise(requestAnimationFrame)")
    shot = page.screenshot(clip=element.bounding_box())
    return np.asarray(Image.open(BytesIO(shot)).convert("RGB"))


def middle(element):
    """A redraw may replace the element between finding and measuring it, which gives no box."""
    box = next(filter(None, (element.bounding_box() for _ in range(20))))
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def is_in_view(page, element):
    box = element.bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= page.locator("#dock").bounding_box()["y"]


def drag(page, start, *way):
    """Briskly: the mouse jumps from each point to the next."""
    page.mouse.move(*start)
    page.mouse.down()
    for point in way:
        page.mouse.move(*point)
    page.mouse.up()


def swipe(page, start, *way):
    touch = page.context.new_cdp_session(page)
    for kind, points in [("Start", [start]), *(("Move", [point]) for point in way), ("End", [])]:
        fingers = [{"x": x, "y": y} for x, y in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
