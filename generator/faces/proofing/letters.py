"""Finding the letters and icons that can't be printed."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from generator.drawing.icons import icon_names, is_icon
from generator.model.base import Origin
from generator.problems import Position, Problem, closest
from generator.text.fonts import Typeface, Weight
from generator.text.lines import weight_of
from generator.text.markup import parse

_MOST_SUGGESTIONS = 25  # each one searches thousands of names
_BROWSE = "icons have the names of Material Design Icons, such as rocket-launch"
_ICONS_FOR_NOUNS = {
    "automobile": "car", "die": "dice-5", "face": "emoticon", "locomotive": "train",
    "sailboat": "sail-boat", "ship": "ferry", "hourglass": "timer-sand", "money": "cash",
    "cross": "close", "droplet": "water", "house": "home", "pump": "gas-station", "ornament": "",
}  # fmt: skip


class Proofreader:
    def __init__(self, typeface: Typeface, own_icons: Collection[str] = ()) -> None:
        self._own_icons = own_icons
        self._typeface = typeface
        self._hints: dict[str, str] = {}

    def plain(
        self, text: str, weight: Weight, what: str, origin: Origin, *path: str | int
    ) -> Iterator[Problem]:
        if not _is_simple(text):
            yield from self._letters([(text, weight)], what, origin.at(*path))

    def marked_up(
        self, text: str, what: str, origin: Origin, *path: str | int
    ) -> Iterator[Problem]:
        if _is_simple(text) and ":" not in text:
            return
        spans = parse(text)
        runs = [(span.text, weight_of(span)) for span in spans if not span.icon]
        yield from self._letters(runs, what, origin.at(*path))
        for name in dict.fromkeys(span.text for span in spans if span.icon):
            yield from self.icon(name, origin, *path)

    def icon(self, name: str | None, origin: Origin, *path: str | int) -> Iterator[Problem]:
        if name and name not in self._own_icons and not is_icon(name):
            at = _narrowed(origin.at(*path), f":{name}:")
            yield Problem("unknown-icon", f"there is no icon '{name}'", at, self._hint(name))

    def _hint(self, name: str) -> str:
        if name not in self._hints and len(self._hints) < _MOST_SUGGESTIONS:
            word = "-".join(name.lower().replace("_", " ").split()).strip(":").removeprefix("mdi-")
            within = (known for known in icon_names() if f"-{word}-" in f"-{known}-")
            near = closest(word, self._own_icons) or min(within, key=len, default=None)
            near = near or closest(word, icon_names())
            self._hints[name] = f"did you mean '{near}'?" if near else _BROWSE
            if name.lower().endswith((".png", ".jpg", ".jpeg", ".svg")):
                self._hints[name] = (
                    "a picture goes under `art`, or in icons/ to be used by its name"
                )
        return self._hints.get(name, _BROWSE)

    def _letters(
        self, runs: Iterable[tuple[str, Weight]], what: str, at: Position | None
    ) -> Iterator[Problem]:
        if missing := sorted({it for run in runs for it in self._typeface.missing(*run)}):
            listed = ", ".join(map(_described, missing[:4]))
            more = f" and {len(missing) - 4} more" * (len(missing) > 4)
            like = next(filter(None, map(_icon_like, missing[:4])), None)
            instead = f"write :{like}: for an icon" if like else "use an :icon:"
            hint = f"{instead}, or name a font that has it under `fonts` in game.yaml"
            message = f"{what} has what the font can't print: {listed}{more}"
            yield Problem("missing-glyph", message, _narrowed(at, missing[0]), hint)


@lru_cache(maxsize=256)
def _icon_like(symbol: str) -> str | None:
    """By its Unicode name, in which the noun is mostly last: GAME DIE, FUEL PUMP, RED APPLE."""
    if unicodedata.category(symbol) != "So":
        return None
    words = unicodedata.name(symbol, "").lower().partition(" with ")[0].split()
    names = ["-".join(words), *reversed(words)]
    found = (_ICONS_FOR_NOUNS.get(name, name) for name in names)
    return next(filter(is_icon, found), None)


def _is_simple(text: str) -> bool:
    """Our own fonts, which stand behind any others, have all of ASCII."""
    return text.isascii() and text.isprintable()


def _described(letter: str) -> str:
    code = f"U+{ord(letter):04X}"
    return f"'{letter}' ({code})" if unicodedata.category(letter)[0] not in "CZ" else code


def _narrowed(at: Position | None, culprit: str) -> Position | None:
    """Point at the culprit itself, where the line of a YAML file shows it."""
    if at is None or not at.file.lower().endswith((".yaml", ".yml")):
        return at
    found = at.excerpt.find(culprit, at.column - 1)
    return at if found < 0 else at._replace(column=found + 1, length=len(culprit))
