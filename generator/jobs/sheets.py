"""The sheets of a whole box, of a part of it, or of what has changed in it."""

import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from generator.documents.sheets.advice import InkjetRisk, inkjet_risk, offset_warnings
from generator.documents.sheets.copies import Copy, Key, copies_of, select
from generator.documents.sheets.document import PageRange, Part, Printed, print_sheets
from generator.documents.sheets.manifest import (
    Manifest,
    Printing,
    Removal,
    Share,
    compare,
    fingerprints_of,
    manifest_json,
    style_flags,
)
from generator.documents.sheets.mismatches import Mismatch, mismatches
from generator.documents.sheets.outlines import outlines_svg
from generator.documents.sheets.press import Press
from generator.documents.sheets.tuck_box import tuck_boxes
from generator.faces.palette import deck_look
from generator.faces.piece import BASE, FIRST_GAME, REST, Piece, Section
from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.jobs.editions import language_notes
from generator.jobs.output import Output, folder_for
from generator.jobs.records import read_record
from generator.loading.limits import PIECES
from generator.model.game import Game
from generator.problems import NaivigationError, OptionError, Problem
from generator.text.messages import messages

_CHOSEN, _REPRINT = Section("chosen", "Chosen pieces"), Section("reprint", "Reprint")


@dataclass(frozen=True, slots=True)
class Extras:
    """What to write beside the sheets."""

    cut_files: bool = False
    tuck_box: bool = False


@dataclass(frozen=True)
class Sheets:
    """What was written, and what to tell whoever prints it."""

    pdf: Path | None
    """None if a reprint found nothing new."""
    manifest: Path | None
    ranges: list[PageRange]
    inkjet_risk: InkjetRisk | None
    warnings: list[Problem]
    cut_files: list[Path]
    tuck_box: Path | None
    removals: list[Removal] = field(default_factory=list)


def write_sheets(
    game: Game,
    out: Path | str = "output",
    style: Style | None = None,
    press: Press | None = None,
    only: Iterable[str] = (),
    changed_since: Path | None = None,
    extras: Extras | None = None,
) -> Sheets:
    """Write sheets.pdf, or only.pdf, or reprint.pdf, for a game that has been checked."""
    job = SheetJob(game, Path(out), style or Style(), press or Press(), extras or Extras())
    only = tuple(only)
    if only and changed_since:
        hint = "leave one out: a reprint's manifest has to stand for the whole box"
        raise OptionError("--only and --changed-since can't go together", hint)
    with Output() as output:
        if only:
            return job.only(output, only)
        if changed_since:
            return job.reprint(output, changed_since)
        return job.whole(output)


@dataclass(frozen=True)
class SheetJob:
    game: Game
    out: Path
    style: Style
    press: Press
    extras: Extras

    def whole(self, output: Output, share: Share = "all") -> Sheets:
        copies, folder = self._copies(share), self._folder(share)
        printed = self._print(self._parts(copies), share)
        # Bleed is cut away, so it must not count as a change to a face.
        faces = self._fingerprints(share) if self.style.bleed else printed.fingerprints
        pdf = output.write(folder / "sheets.pdf", printed.pdf)
        manifest = self._manifest(copies, faces, printed, pdf.name, share)
        return self._finish(output, folder, printed, pdf, manifest)

    def only(self, output: Output, names: Sequence[str]) -> Sheets:
        copies = copies_of(select(self._pieces("all", self.style), names))
        printed = self._print([self._part(_CHOSEN, copies)], "all")
        folder = self._folder("all")
        pdf = output.write(folder / "only.pdf", printed.pdf)
        return self._finish(output, folder, printed, pdf, None)

    def reprint(self, output: Output, since: Path) -> Sheets:
        hint = "give the manifest.json that was written with the earlier sheets"
        earlier = read_record(since, Manifest, "a manifest", hint)
        copies, faces = self._copies(earlier.share), self._fingerprints(earlier.share)
        folder = self._folder(earlier.share)
        missing, removals = compare(earlier, copies, faces)
        printed = (
            self._print([self._part(_REPRINT, missing)], earlier.share) if missing else Printed()
        )
        pdf = output.write(folder / "reprint.pdf", printed.pdf) if missing else None
        first = (earlier.first_print or earlier) if len(missing) < len(copies) else None
        manifest = self._manifest(copies, faces, printed, "reprint.pdf", earlier.share, first)
        report = self._finish(output, folder, printed, pdf, manifest)
        found = list(mismatches(earlier, missing, self.style, self.press, self.game.language.code))
        warnings = report.warnings + _advise(found, output, since, folder)
        if not missing and (older := folder / "reprint.pdf").exists():
            message = f"{older} is out of date: an earlier run wrote it"
            hint = "delete it, unless you have yet to print that run's pieces"
            warnings.append(Problem("old-reprint", message, None, hint, "warning"))
        return replace(report, removals=removals, warnings=warnings)

    def _parts(self, copies: list[Copy]) -> list[Part]:
        if self.game.lone:
            deck = copies[0].piece.deck
            heading = messages(self.game)("part-deck", deck=deck_look(self.game, deck).name)
            return [Part(f"{deck} deck", heading, copies)]
        kit = [copy for copy in copies if copy.first_game]
        rest: dict[Section, list[Copy]] = {BASE: []}
        for copy in copies:
            if not copy.first_game:
                rest.setdefault(copy.section, []).append(copy)
        parts = [self._part(FIRST_GAME, kit)] if kit else []
        for section, some in rest.items():
            if some:
                parts.append(self._part(REST if kit and section == BASE else section, some))
        return parts

    def _part(self, section: Section, copies: list[Copy]) -> Part:
        return Part(section.title, section.heading(self.game), copies, section.id)

    def _folder(self, share: Share) -> Path:
        return folder_for(self.out, "shared" if share == "shared" else self.game.id)

    def _pieces(self, share: Share, style: Style) -> list[Piece]:
        return [
            piece
            for piece in pieces(self.game, style)
            if share in ("all", "shared" if piece.shared else "own")
        ]

    def _copies(self, share: Share) -> list[Copy]:
        copies = copies_of(self._pieces(share, self.style))
        if not copies:
            hint = "give at least one card a count above 0"
            raise NaivigationError(f"{self.game.name} has nothing to print", hint)
        return copies

    def _fingerprints(self, share: Share) -> dict[Key, str]:
        return fingerprints_of(copies_of(self._pieces(share, replace(self.style, bleed=0))))

    def _print(self, parts: list[Part], share: Share) -> Printed:
        total = sum(len(part.copies) for part in parts)
        if total > PIECES:
            message = f"{total:,} pieces are more than the limit of {PIECES:,} in one run"
            raise NaivigationError(message, "print a part at a time with --only")
        title = messages(self.game)("sheets-shared") if share == "shared" else self.game.name
        return print_sheets(parts, self.game, title, self.press, self.style.bleed)

    def _manifest(
        self,
        copies: list[Copy],
        faces: dict[Key, str],
        printed: Printed,
        file: str,
        share: Share,
        first: Printing | None = None,
    ) -> str:
        heading: dict[str, object] = {
            "game": None if share == "shared" else self.game.id,
            "share": share,
            "language": self.game.language.code,
            "style": style_flags(self.style),
            "paper_mm": [float(side) for side in self.press.paper],
            "backs": self.press.backs,
            "cuts": _cuts(printed),
        }
        if first:
            heading["first_print"] = {"paper_mm": first.paper_mm, "backs": first.backs}
        sides = printed.fronts, printed.backs
        return manifest_json(heading, copies, faces, sides, file, self.press)

    def _finish(
        self, output: Output, folder: Path, printed: Printed, pdf: Path | None, manifest: str | None
    ) -> Sheets:
        box, record = None, folder / "manifest.json"
        replaced = language_notes(record, self.game.language.code) if manifest else []
        if self.extras.tuck_box and pdf:
            copies = chain.from_iterable(printed.copies)
            boxes = tuck_boxes(self.game, copies, self.style, self.press)
            box = output.write(folder / "tuck-box.pdf", boxes)
        return Sheets(
            pdf,
            output.write(record, manifest) if manifest else None,
            printed.ranges,
            inkjet_risk(printed.sheets, self.press),
            [*offset_warnings(printed.sheets), *replaced],
            _write_outlines(output, folder / "cut", printed) if self.extras.cut_files else [],
            box,
        )


def _write_outlines(output: Output, folder: Path, printed: Printed) -> list[Path]:
    """Those of an earlier, longer run would cut the wrong places, so they go."""
    for earlier in folder.glob("sheet-*.svg"):
        if re.fullmatch(r"sheet-\d+", earlier.stem):
            output.remove(earlier)
    return [
        output.write(folder / f"sheet-{number}.svg", outlines_svg(*sheet))
        for number, sheet in enumerate(zip(printed.sheets, printed.copies, strict=True), 1)
    ]


def _cuts(printed: Printed) -> dict[str, int]:
    kit = (pages.cuts for pages in printed.ranges if pages.id == FIRST_GAME.id)
    return {"first_game": sum(kit), "all": sum(pages.cuts for pages in printed.ranges)}


def _advise(found: list[Mismatch], output: Output, since: Path, folder: Path) -> list[Problem]:
    """A second try needs the earlier manifest, so it is kept if this run would replace it."""
    again = ""
    if found and since.resolve() == (folder / "manifest.json").resolve():
        kept = output.write(folder / "earlier-manifest.json", since.read_bytes())
        again = f" --changed-since {shlex.quote(kept.as_posix())}"
    return [
        Problem(code, message, None, f"to match it, add {flags}{again}", "warning")
        for code, message, flags in found
    ]
