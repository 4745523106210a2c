"""The rulebook of one game, in each of its editions."""

import platform
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.documents.rulebook import paper
from generator.documents.rulebook.book import Book
from generator.documents.rulebook.booklet import half_of, impose
from generator.documents.rulebook.examples import find_examples, missing_examples
from generator.documents.rulebook.screen import to_html
from generator.documents.rulebook.start_here import Printing, start_here_pdf
from generator.documents.setups.setup import first_setup
from generator.faces.style import Style
from generator.jobs.check import open_game
from generator.jobs.editions import language_notes
from generator.jobs.output import Output, folder_for
from generator.jobs.requests import TableRequest, modules_for
from generator.loading.reading import Reading
from generator.model.game import Game
from generator.model.options import Options, advice
from generator.model.paper import Page
from generator.problems import ContentError, Problem, errors

START_HERE = "start-here.pdf"
_INSTALL_PANGO = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install pango",
    "apk": "apk add pango",
}


@dataclass(frozen=True)
class Rulebook:
    files: dict[str, bytes]
    """By name. Without Pango there is only the HTML."""
    pages: int
    """Of rulebook.pdf, or 0."""
    warnings: list[Problem]


@dataclass(frozen=True)
class WrittenRulebook:
    folder: Path
    book: Rulebook
    warnings: list[Problem]


def make_rulebook(
    game: Game,
    options: Options,
    page: Page,
    booklet: bool = False,
    printing: Printing | None = None,
) -> Rulebook:
    """Told how the sheets were printed, it makes start-here.pdf too."""
    examples = find_examples(game.base)
    problems = missing_examples(game.base, examples)
    if errors(problems):
        raise ContentError(problems)
    book = Book(game, options, page.ink, examples)
    files = {"rulebook.html": to_html(book).encode()}
    if (library := paper.weasyprint()) is None:
        return Rulebook(files, 0, problems)
    files["rulebook.pdf"], pages = paper.to_pdf(library, book, page)
    if printing:
        setup = first_setup(game, options.players)
        files[START_HERE] = start_here_pdf(library, book, setup, printing, page).pdf
    if booklet:
        files["booklet.pdf"] = impose(paper.to_pdf(library, book, half_of(page)).pdf)
    return Rulebook(files, pages, problems)


def write_rulebook(
    source: str | Path,
    out: Path,
    add: Iterable[Path],
    reading: Reading,
    table: TableRequest,
    page: Page,
    booklet: bool = False,
) -> WrittenRulebook:
    game, warnings = open_game(source, add, reading, Style(page.ink), modules_for(table.with_))
    options, folder = table.options(game), folder_for(out, game.id)
    book = make_rulebook(game, options, page, booklet)
    if book.pages:
        warnings += language_notes(folder / "rulebook.pdf", game.language.code)
    with Output() as output:
        for name, data in book.files.items():
            output.write(folder / name, data)
    return WrittenRulebook(folder, book, [*warnings, *advice(game, options), *book.warnings])


def no_pango(folder: Path, missing: str = "rulebook.pdf was") -> Problem:
    message = f"{missing} not written, because the Pango library is missing"
    if older := [str(path) for name in _PDFS if (path := folder / name).is_file()]:
        message += f". Left from an earlier run, and perhaps out of date: {', '.join(older)}"
    hint = f"rulebook.html has the same rules. For the PDF, {_how_to_install()}"
    return Problem("no-pango", message, hint=hint, severity="warning")


_PDFS = ("rulebook.pdf", "booklet.pdf", START_HERE)


def _how_to_install() -> str:
    if platform.system() == "Darwin":
        return "run: brew install pango"
    if platform.system() == "Windows":
        return "install MSYS2, and in its shell run: pacman -S mingw-w64-x86_64-pango"
    lines = (line for program, line in _INSTALL_PANGO.items() if shutil.which(program))
    return next((f"run: {line}" for line in lines), "install your system's pango package")
