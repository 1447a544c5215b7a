"""Comparing pictures by the shape of their ink."""

from importlib.resources import files

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

DISPLAY = str(files("fontpkg_lilita_one") / "files" / "LilitaOne-Regular.ttf")
BOLD = str(files("fontpkg_fira_sans") / "files" / "FiraSans-Bold.ttf")


def ink(pixels, below=128):
    return pixels.mean(axis=2) < below


def shape(mask, size=(48, 48)):
    """The inked part of a mask, cropped, scaled and softened, as a unit vector."""
    rows, columns = np.nonzero(mask)
    cut = mask[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    image = Image.fromarray((cut * 255).astype("uint8")).resize(size, Image.Resampling.BOX)
    values = np.asarray(image.filter(ImageFilter.GaussianBlur(0.8)), float).ravel()
    return (values - values.mean()) / np.linalg.norm(values - values.mean())


def best_match(mask, references, size=(48, 48)):
    return max(references, key=lambda name: shape(mask, size) @ shape(references[name], size))


def lines_of(mask):
    rows = np.flatnonzero(np.diff(np.r_[0, mask.any(axis=1), 0]))
    return [mask[top:bottom] for top, bottom in zip(rows[::2], rows[1::2], strict=True)]


def in_one_line(mask):
    """Lines of capitals, joined into the one that they were broken from."""
    lines = [
        line[:, np.flatnonzero(line.any(axis=0))[0] : np.flatnonzero(line.any(axis=0))[-1] + 1]
        for line in lines_of(mask)
    ]
    height = max(len(line) for line in lines)
    return np.hstack([np.pad(line, ((0, height - len(line)), (0, height // 3))) for line in lines])


def typeset(text, font_file):
    image = Image.new("L", (60 * len(text), 120))
    ImageDraw.Draw(image).text((10, 10), text, 255, ImageFont.truetype(font_file, 60))
    return np.asarray(image) > 127
