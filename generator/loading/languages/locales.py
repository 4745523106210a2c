"""Reading the translations in locales/CODE of a game, its base, its modules, and ours."""

import re
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from generator.bundle import CONTENT
from generator.loading.findings import Findings
from generator.loading.languages.originals import Original
from generator.loading.paths import files_in, is_inside
from generator.loading.text import read_text
from generator.model.game import Game
from generator.model.languages import ENGLISH, codes_for, language_code
from generator.problems import Position, Problem, refusal
from generator.text.catalogues import Entry, read_entries

MOST_ENTRIES = 50_000
State = Literal["done", "stale", "missing"]
_STAMP = re.compile(r"<!-- en: (\w+)[^\n]*-->")


class Translation(NamedTuple):
    entry: Entry
    file: Path

    def state(self, original: Original) -> State:
        """One that doesn't say which English it renders is taken on trust."""
        if not self.entry.pattern:
            return "missing"
        rendered = " ".join(self.entry.comment("en")).split()
        changed = rendered and rendered != original.english.split()
        return "stale" if changed or self.entry.comment("was") else "done"

    def at(self, offset: int = 0) -> Position:
        source = self.entry.source
        number, start = source.count("\n", 0, offset), source.rfind("\n", 0, offset) + 1
        line = source[start:].partition("\n")[0]
        return Position(str(self.file), self.entry.line + number, offset - start + 1, 1, line)


class Chapter(NamedTuple):
    """A translation of a rulebook.md."""

    file: Path
    text: str
    stamp: str
    """Of the English that it renders, if it says."""

    def state(self, english: str) -> State:
        if self.text.split() in ([], english.split()):
            return "missing"
        return "done" if self.stamp in ("", stamp_of(english)) else "stale"


class Locales:
    """All that has been written in one language. The last folder to be read comes first."""

    def __init__(self, game: Game, code: str, findings: Findings) -> None:
        self._findings = findings
        self.folders = [
            (home, folder)
            for home in reversed(homes_of(game))
            for wanted in codes_for(code)
            if (folder := locale_folders(home).get(wanted))
        ]
        self.written: dict[str, list[Translation]] = defaultdict(list)
        for home, folder in self.folders:
            for file in files_in(folder):
                if file.suffix.lower() == ".ftl":
                    with findings.reading():
                        self._read(file, home)

    def _read(self, file: Path, home: Path) -> None:
        for entry in read_entries(self._text(file, home)):
            found, others = Translation(entry, file), self.written[entry.id]
            if not entry.id:
                hint = (
                    "write id = text. Indent its further lines with spaces, and begin a note with #"
                )
                raise refusal("bad-message", "this line belongs to no message", found.at(), hint)
            if len(self.written) > MOST_ENTRIES:
                message = f"a language has at most {MOST_ENTRIES:,} entries"
                raise refusal("too-large", message, found.at(), "remove those that aren't used")
            if others and others[-1].file.parent == file.parent:
                where = f"line {others[-1].entry.line} of {others[-1].file.name}"
                message = f"'{entry.id[:60]}' is already on {where}"
                self._findings.problems.append(
                    Problem("duplicate-id", message, found.at(), "keep just one")
                )
            else:
                others.append(found)

    def _text(self, file: Path, home: Path) -> str:
        if not is_inside(file, home):
            message = f"'{file.name}' is a link to something outside the game's folder"
            raise refusal("outside-folder", message, Position(str(file)), "put a copy in its place")
        return read_text(file, self._findings.problems)

    def current(self, original: Original) -> Translation | None:
        found = self.written.get(original.id, ())
        return next((it for it in found if it.state(original) == "done"), None)

    def chapters(self, english_file: str) -> Iterator[Chapter]:
        for home, folder in self.folders:
            if (file := folder / chapter_name(english_file, home)).is_file():
                with self._findings.reading():
                    text = self._text(file, home)
                    stamp = _STAMP.match(text)
                    yield Chapter(
                        file, text[stamp.end() :] if stamp else text, stamp[1] if stamp else ""
                    )


def chapter_name(english_file: str, home: Path) -> str:
    owner = Path(english_file).parent.resolve()
    return "rulebook.md" if owner == home.resolve() else f"rulebook-{owner.name}.md"


def stamp_of(english: str) -> str:
    return sha256(" ".join(english.split()).encode()).hexdigest()[:8]


def homes_of(game: Game) -> list[Path]:
    """Lowest first. A module that isn't stacked still translates its own name."""
    homes = {Path(home).resolve(): Path(home) for home in game.homes}
    offered = [Path(it) for it in game.on_offer.values() if Path(it).resolve() not in homes]
    return [CONTENT, *offered, *homes.values()]


def locale_folders(home: Path) -> dict[str, Path]:
    parents = (path for path in files_in(home) if path.name.lower() == "locales" and path.is_dir())
    folders = (it for parent in parents for it in files_in(parent) if it.is_dir())
    codes = {language_code(folder.name): folder for folder in folders}
    return {code: folder for code, folder in codes.items() if code and code != ENGLISH}


def languages_of(game: Game | None = None) -> list[str]:
    """Those that it has any words of, English first."""
    codes = {
        code for home in (homes_of(game) if game else [CONTENT]) for code in locale_folders(home)
    }
    cards = game.cards() if game else ()
    codes |= {language_code(key[5:]) or ENGLISH for card in cards for key in card.translations}
    return [ENGLISH, *sorted(codes - {ENGLISH})]
