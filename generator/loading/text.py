"""Reading a file as text, in whichever encoding it was saved."""

import re
from pathlib import Path

from generator.bundle import is_bundled
from generator.loading import limits
from generator.model.base import composed
from generator.problems import Position, Problem, refusal

# Windows-1251 is left out, as short French files are mistaken for it. See docs/files.md.
_ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32",
    "cp1250", "cp1252", "cp1253", "cp1254", "cp932", "gb18030",
)  # fmt: skip
_HEAD_START = {"Windows-1252": 0.025}
"""It is by far the commonest, so it wins where a word or two leave little to choose."""
_SETTLE_IT = (
    "save it again as UTF-8 (in Excel: Save As, CSV UTF-8), "
    "or name its encoding, as in --encoding windows-1252 (Western) or windows-1251 (Cyrillic)"
)
_FOREIGN_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f][^\0-@]{0,20}")


def read_bytes(path: Path) -> bytes:
    position, most = Position(str(path)), limits.FILE_MB * limits.MB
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


def read_text(path: Path, problems: list[Problem], encoding: str | None = None) -> str:
    data, file = read_bytes(path), str(path)
    if data.startswith(b"PK\x03\x04"):
        message = f"this is a workbook, though its name ends in {path.suffix}"
        hint = "rename it to end in .xlsx or .ods"
        raise refusal("wrong-file-type", message, Position(file), hint)
    taken = encoding or ("utf-8" if is_bundled(path) else _detect(data))
    try:
        text = tidy(data.decode(taken).lstrip("\ufeff").rstrip("\x1a\0"))
    except UnicodeError as error:
        before = tidy(data[: getattr(error, "start", 0)].decode("utf-8", "replace"))
        message = f"this file has a character that is damaged, or isn't {taken}"
        position = position_in(file, before, len(before))
        raise refusal("bad-encoding", message, position, _SETTLE_IT) from None
    if (null := text.find("\0")) >= 0:
        message = "this is not a text file, or is damaged: it has a null character"
        raise refusal("bad-encoding", message, position_in(file, text, null), _SETTLE_IT)
    if not encoding and "utf" not in taken.lower() and (word := _FOREIGN_WORD.search(text)):
        message = f"this file isn't Unicode. It is read as {taken}, which gives '{word[0]}'"
        position, hint = position_in(file, text, word.start()), f"if that is wrong, {_SETTLE_IT}"
        problems.append(Problem("guessed-encoding", message, position, hint, "note"))
    return text


def tidy(text: str) -> str:
    """One kind of line end, and accents joined to their letters as fonts expect them."""
    text = re.sub("[\r\v\x85\u2028\u2029](?:(?<=\r)\r?\n)?", "\n", text)
    return text if text.isascii() else composed(text)


def _detect(data: bytes) -> str:
    if data.isascii() and b"\0" not in data:  # UTF-16 has nulls
        return "utf-8"
    from chardet import detect_all  # A tenth of a second, which most files can do without.

    found = detect_all(data, True, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    best = max(found, key=lambda it: it["confidence"] + _HEAD_START.get(it["encoding"] or "", 0))
    return best["encoding"] or "utf-8"


def position_in(file: str, text: str, index: int, length: int = 1) -> Position:
    start = text.rfind("\n", 0, index) + 1
    line = text[start:].partition("\n")[0]
    return Position(file, text.count("\n", 0, start) + 1, index - start + 1, length, line)
