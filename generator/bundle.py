"""Where the content, templates and fonts that ship with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"
DEFAULT_GAME = (CONTENT / "default-game.txt").read_text("utf-8").strip()


def is_bundled(path: Path) -> bool:
    return any(map(path.absolute().is_relative_to, (CONTENT, TEMPLATES)))
