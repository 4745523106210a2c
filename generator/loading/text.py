"""Reading a file as text, in whichever encoding it was saved."""

import codecs
import re
from pathlib import Path

from generator.loading import limits
from generator.model.base import composed
from generator.problems import Position, refusal

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_SAVE_AS_UTF8 = "save it again as UTF-8 (in Excel: Save As, CSV UTF-8)"
# An accented letter or a typographer's mark as UTF-8 writes it. No Windows-1252 text has these.
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]|[\xd0\xd1][\x80-\xbf][\xd0\xd1]")
# Western words never have five accented letters in a row, but Cyrillic and Greek code pages do.
_OTHER_SCRIPT = re.compile(rb"[\xc0-\xff]{5}")


def read_bytes(path: Path) -> bytes:
    position = Position(str(path))
    most = limits.FILE_MB * limits.MB
    try:
        # Opening a pipe would wait for ever.
        if not path.is_file():
            raise refusal("unreadable", "this is not a file", position, "remove or rename it")
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, most) + 1)
    except OSError as error:
        hint = "check its permissions, and close any program that has it open"
        message = f"this file can't be read: {error.strerror}"
        raise refusal("unreadable", message, position, hint) from None
    if len(data) > most:
        message = f"this file is over the limit of {limits.FILE_MB} MB"
        raise refusal("too-large", message, position, "split it, or remove what it doesn't need")
    return data


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def decode(data: bytes, file: str) -> str:
    encoding = _encoding(data, file)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        message = "this file has a character that is damaged, or in an encoding that we can't read"
        position = _after(data[: error.start].decode(encoding, "replace"), file)
        raise refusal("bad-encoding", message, position, _SAVE_AS_UTF8) from None
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text:
        raise refusal("bad-encoding", "this is not a text file", Position(file), _SAVE_AS_UTF8)
    return tidy(text)


def tidy(text: str) -> str:
    """One kind of line end, and accents joined to their letters as fonts expect them."""
    text = re.sub("\r\r?\n|[\r\v\x85\u2028\u2029]", "\n", text)
    return text if text.isascii() else composed(text)


def _encoding(data: bytes, file: str) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if abs(even - odd) > len(data[:400]) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        if _UTF8_LETTER.search(data):
            return "utf-8"  # Damaged: as Windows-1252, every other accent would be spoilt.
        if b"\0" not in data and (match := _OTHER_SCRIPT.search(data)):
            message = "this file is in an old encoding, and doesn't say for which alphabet"
            position = _after(data[: match.start()].decode("latin-1"), file)
            raise refusal("bad-encoding", message, position, _SAVE_AS_UTF8) from None
        return "latin-1" if b"\0" in data else "cp1252"
    return "utf-8"


def _after(text: str, file: str) -> Position:
    text = tidy(text)
    return Position(file, text.count("\n") + 1, len(text) - text.rfind("\n"))
