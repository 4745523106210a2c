"""File names made from what users typed."""

import re
import unicodedata
from itertools import count

_DEVICES = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³])(\.|$)", re.IGNORECASE)


def file_name(name: str) -> str:
    """A name that is legal on every system, and can't lead out of its folder."""
    name = re.sub(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]', "-", name)
    name = name.encode()[:100].decode(errors="ignore").strip(". ") or "unnamed"
    return f"_{name}" if _DEVICES.match(name) else name


class FileNames:
    """Hands out names that stay distinct where case and the spelling of accents are ignored."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, folder: str, name: str, suffix: str) -> str:
        stem = f"{file_name(folder)}/{file_name(name)}"
        paths = (f"{stem}{suffix}" if n == 1 else f"{stem}~{n}{suffix}" for n in count(1))
        path = next(path for path in paths if _folded(path) not in self._taken)
        self._taken.add(_folded(path))
        return path


def _folded(path: str) -> str:
    return unicodedata.normalize("NFKC", path).upper().casefold()
