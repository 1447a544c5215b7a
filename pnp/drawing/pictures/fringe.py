"""The edge of a picture that is partly clear."""

from PIL import Image, ImageFilter


def without_fringe(image: Image.Image, alpha: Image.Image) -> Image.Image:
    """Printers blend hidden pixels into the edge, so those take the colours next to them."""
    spread = image.convert("RGBa").filter(ImageFilter.BoxBlur(2)).convert("RGBA")
    spread.paste(image, mask=alpha.point([0] + [255] * 255))
    return spread.convert("RGB")
