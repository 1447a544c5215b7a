"""A user's file as text, however their editor saved it."""

import codecs
from pathlib import Path

from pnp.errors import InputError, Position, Problem

MAX_BYTES = 16 * 2**20
_USUAL_BYTES = 2**16
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(_USUAL_BYTES)  # room is set aside for all that is asked for
            if len(data) == _USUAL_BYTES:
                data += file.read(MAX_BYTES)
    except OSError as error:
        message = f"cannot be read ({error.strerror}); check the path and its permissions"
        raise InputError(Problem(path, message)) from error
    if len(data) > MAX_BYTES:
        message = f"the file is over the limit of {MAX_BYTES // 2**20} MB; split it up"
        raise InputError(Problem(Position(path), message))
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path)
    try:
        return data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        column = error.start - data.rfind(b"\n", 0, error.start)
        message = "this is not text in a known encoding; save the file as UTF-8"
        raise InputError(Problem(Position(path, line, column), message)) from error


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    text = data.decode("utf-8", "replace")
    # One good multi-byte letter means UTF-8 with damage, which another encoding would misread.
    is_utf8 = "\ufffd" not in text or not text.replace("\ufffd", "").isascii()
    return "utf-8" if is_utf8 else "cp1252"
