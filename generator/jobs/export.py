"""Writing a game as images, for Tabletop Simulator or for a print service."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Literal

from generator.documents.exports.designs import File
from generator.documents.exports.images import images
from generator.documents.exports.services import DPI, SERVICES, for_service
from generator.documents.exports.tabletop import tabletop
from generator.documents.setups.setup import open_code
from generator.documents.sheets.copies import copies_of, select
from generator.documents.sheets.document import Part, print_sheets
from generator.documents.sheets.press import Press
from generator.faces.piece import Piece
from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.jobs.check import open_source
from generator.jobs.output import Output, folder_for
from generator.jobs.requests import modules_for
from generator.loading.reading import UNAIDED, Reading
from generator.model.game import Game
from generator.model.paper import Paper, Size
from generator.problems import NaivigationError, OptionError, Problem
from generator.text.messages import messages

Target = Literal["png", "tts", "tgc", "mpc"]

_INDEX = ".exported"
"""Lists an export's files, so that the next one clears those away and no others."""


@dataclass(frozen=True)
class Exported:
    folder: Path
    files: list[str]
    warnings: list[Problem]


def export(
    source: str | Path,
    to: Target,
    out: Path | str = "output",
    *,
    add: Iterable[Path] = (),
    reading: Reading = UNAIDED,
    only: Sequence[str] = (),
    code: str | None = None,
    card_size: Size | None = None,
    with_: Iterable[str] = (),
    dpi: int | None = None,
    paper: Paper | None = None,
    base_url: str | None = None,
) -> Exported:
    if dpi is not None and to != "png":
        raise OptionError("--dpi is only for --to png", "the other formats fix their own sizes")
    if paper is not None and to not in SERVICES:
        raise OptionError("--paper is only for the tokens of --to tgc and --to mpc")
    if base_url is not None and to != "tts":
        raise OptionError("--base-url is only for --to tts")
    if base_url is not None and not base_url.startswith(("http://", "https://", "file://")):
        raise OptionError(f"'{base_url}' is not a web address", "begin it with https://")
    if code is not None and to != "tts":
        raise OptionError("--code is only for --to tts", "choose pieces with --only")
    if code is not None and only:
        raise OptionError("--code lays a whole table, so it can't go with --only", "leave one out")
    card_size = card_size or Style().card_size
    style = SERVICES[to].style(card_size) if to in SERVICES else Style(card_size=card_size)
    game, warnings = open_source(source, add, reading, style, modules_for(with_, code, only))
    folder, box = folder_for(out, game.id) / to, _chosen(game, style, only)
    if not box:
        raise NaivigationError(f"{game.name} has nothing to export", "give a card a count above 0")
    if to == "png":
        files = images(box, dpi or DPI)
    elif to == "tts":
        setup = None if code is None else open_code(game, code)
        files = tabletop(box, game.id, game.name, base_url or folder.resolve().as_uri(), setup)
    else:
        files = chain(for_service(box, SERVICES[to]), _tokens(game, only, paper or Paper()))
    with Output() as output:
        written = {name: output.write(folder / name, data) for name, data in files}
        for stale in _exported_before(folder):
            output.remove(stale)
        output.write(folder / _INDEX, "\n".join(written) + "\n")
    return Exported(folder, list(written), warnings)


def _chosen(game: Game, style: Style, only: Sequence[str]) -> list[Piece]:
    return select(pieces(game, style), only) if only else pieces(game, style)


def _tokens(game: Game, only: Sequence[str], paper: Paper) -> Iterator[File]:
    """A service makes no pieces this small, so they are printed at home."""
    rest = copies_of(piece for piece in _chosen(game, Style(), only) if piece.kind == "token")
    if rest:
        parts, press = [Part("Tokens", messages(game)("part-tokens"), rest)], Press(paper)
        yield "tokens.pdf", print_sheets(parts, game, game.name, press, 0).pdf


def _exported_before(folder: Path) -> list[Path]:
    if not (folder / _INDEX).is_file():
        return []
    names = (folder / _INDEX).read_text("utf-8", "replace").replace("\0", "").split("\n")
    paths = (folder / name for name in names if name)
    return [path for path in paths if path.resolve().is_relative_to(folder.resolve())]
