"""From a path or uploaded bytes to text."""

import os
import re
import unicodedata
from pathlib import Path

#: A path, or the bytes of an upload.
File = str | os.PathLike[str] | bytes

MAX_BYTES = 100_000_000
MAX_TEXT_BYTES = 6_000_000

_ENCODINGS = ("utf-8", "windows-1252")  # the second holds all of Latin-1's letters
_CONTROL_CODE = re.compile("[\x00-\x08\x0e-\x19]")
# Read as Latin-1, Russian turns into "Âñå ñåìüè", and Mac Roman into "donÕt" and "cafŽ".
_GARBLED = re.compile("[À-ÿ]{4,}|[a-z][À-ÞŠŽ]")
_SAVE_AGAIN = "Save it again as plain text or CSV, in UTF-8"


def read_text(file: File) -> str:
    r"""Any text, the same whatever its encoding, its line ends and its way of storing accents.

    >>> read_text("café\r\n".encode("utf-16")) == read_text("café\n".encode("latin-1"))
    True
    """
    content = read_bytes(file, MAX_TEXT_BYTES, room=2)  # UTF-16 takes twice the room
    text = decoded(content, every_letter_counts=True)
    if (size := len(text.encode())) > MAX_TEXT_BYTES:
        raise ValueError(too_large("the text", size, MAX_TEXT_BYTES))
    return text


def read_bytes(file: File, most: int = MAX_BYTES, room: int = 1) -> bytes:
    """The file's content. One of more than `room` times `most` bytes is refused unread."""
    if isinstance(file, bytes | bytearray | memoryview):
        if len(file) > room * most:
            raise ValueError(too_large("the file", len(file), most))
        return bytes(file)
    if not isinstance(file, str | os.PathLike):
        raise ValueError(f"path must be a path or bytes, but path is {file!r}")
    path = Path(os.path.expanduser(file))
    try:
        if not path.is_file():
            raise ValueError(f"there is no file at {path.absolute()}")
        if path.stat().st_size > room * most:
            raise ValueError(too_large("the file", path.stat().st_size, most))
        return path.read_bytes()
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None


def decoded(content: bytes, every_letter_counts: bool = False) -> str:
    """UTF-16 if a byte-order mark says so, else UTF-8, else Latin-1; with line feeds only."""
    from bs4 import UnicodeDammit

    if not content:
        return ""
    if content.startswith((b"{\\rtf", b"%PDF-", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError(f"the file is a document (Word, RTF, PDF, xls or the like). {_SAVE_AGAIN}")
    result = UnicodeDammit(content, user_encodings=list(_ENCODINGS))
    text, encoding = result.unicode_markup or "", result.original_encoding or "utf-8"
    start = text[:20_000]
    binary = len(_CONTROL_CODE.findall(start)) > max(1, len(start) / 50)
    garbled = encoding in _ENCODINGS[1:] and len(_GARBLED.findall(start)) > 2 + len(start) / 5000
    if (
        binary
        or (garbled and every_letter_counts)
        or not encoding.startswith(("utf-", *_ENCODINGS))
    ):
        known = "UTF-8, Latin-1, or UTF-16 with a byte-order mark"
        raise ValueError(f"the file is not text in {known}. {_SAVE_AGAIN}")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def too_large(what: str, size: int, most: int) -> str:
    return f"{what} takes {size / 1e6:,.1f} MB, and the limit is {most / 1e6:.0f} MB"
