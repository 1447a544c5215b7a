"""Opens a PNG, JPEG, WebP or HEIC file within the limits, and turns it upright."""

import subprocess
import sys
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from math import ceil
from pathlib import Path

from PIL import ExifTags, Image, UnidentifiedImageError
from PIL.Image import Transpose

from pnp.drawing.scene import DrawingError

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif")
MAX_BYTES = 32 * 2**20
MAX_PIXELS = 50_000_000
_OPEN_HEIC = "import sys, pi_heif; pi_heif.open_heif(sys.argv[1])"

# By EXIF orientation
_FLIPS = {2: Transpose.FLIP_LEFT_RIGHT, 3: Transpose.ROTATE_180, 4: Transpose.FLIP_TOP_BOTTOM}
_TURNS = {
    5: Transpose.TRANSPOSE,
    6: Transpose.ROTATE_270,
    7: Transpose.TRANSVERSE,
    8: Transpose.ROTATE_90,
}


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    """Pillow decodes late, so whatever fails within the block is the file's fault."""
    too_large = DrawingError(
        f"{path} is over the limit of {MAX_PIXELS // 10**6} million pixels; scale it down"
    )
    try:
        if path.stat().st_size > MAX_BYTES:
            raise DrawingError(
                f"{path} is over the limit of {MAX_BYTES // 2**20} MB; scale it down"
            )
        with warnings.catch_warnings(action="ignore"), closing(_by_content(path)) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            yield image
    except (DrawingError, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except (FileNotFoundError, PermissionError) as error:
        raise DrawingError(f"{path} cannot be read ({error.strerror}); save it again") from error
    except Exception as error:  # the decoders fail in many ways
        raise DrawingError(
            f"{path} is damaged, or is no PNG, JPEG, WebP or HEIC; export it again as one of those"
        ) from error


def _by_content(path: Path) -> Image.Image:
    """Phones and browsers often give a file the wrong suffix."""
    try:
        return Image.open(path, formats=("PNG", "JPEG", "WEBP"))
    except UnidentifiedImageError:
        return _heic(path)


def _heic(path: Path) -> Image.Image:
    from pi_heif import HeifImageFile

    saved = path.stat()
    if _crashes_decoder(path.resolve(), (saved.st_mtime_ns, saved.st_size)):
        raise UnidentifiedImageError
    image: Image.Image = HeifImageFile(path)
    return image


@cache
def _crashes_decoder(path: Path, _version: tuple[int, int]) -> bool:
    """Some damaged headers crash pi-heif outright, so another process tries each save once."""
    trial = subprocess.run([sys.executable, "-P", "-c", _OPEN_HEIC, path], capture_output=True)
    return trial.returncode not in (0, 1)  # 1 is an exception, which is safe to meet here


def upright_size(image: Image.Image) -> tuple[int, int]:
    return (image.height, image.width) if _orientation(image) in _TURNS else image.size


def decoded(image: Image.Image, scale: float) -> tuple[Image.Image, float]:
    """It is upright, and L, LA, RGB, RGBA or CMYK. A JPEG comes smaller if `scale` allows.

    The number is the scale at which it came.
    """
    width, turn = image.width, (_FLIPS | _TURNS).get(_orientation(image))
    draft = image.draft(None, (ceil(width * scale), ceil(image.height * scale)))
    image = _eight_bit(image)
    return image if turn is None else image.transpose(turn), draft[1][2] / width if draft else 1


def _orientation(image: Image.Image) -> int:
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, TypeError, ValueError):  # damaged notes spoil no picture
        return 1


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip
        levels = image.convert("I")
        grey = levels.point([round(level / 257) for level in range(2**16)], "L")
        if (clear := grey.info.pop("transparency", None)) is not None:
            opacities = [0 if level == clear else 255 for level in range(2**16)]
            grey.putalpha(levels.point(opacities, "L"))
        return grey
    mode = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
    mode += "A" if image.has_transparency_data else ""
    return image if image.mode == mode else image.convert(mode)
