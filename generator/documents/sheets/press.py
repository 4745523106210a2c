"""How pieces go onto paper."""

from dataclasses import dataclass
from typing import Literal

from generator.model.paper import PAPERS, Margins, Paper
from generator.problems import OptionError

Backs = Literal["none", "long-edge", "short-edge", "fold"]
Marks = Literal["ticks", "outside", "lines", "none"]


@dataclass(frozen=True, slots=True)
class Press:
    paper: Paper = Paper()  # noqa: RUF009
    margins: Margins = Margins()  # noqa: RUF009
    backs: Backs = "none"
    back_offset: tuple[float, float] = (0, 0)
    """Millimetres right and down, as seen on the back page."""
    scale: float = 1
    """How long the printer draws a length of 1. Pages make up for it."""
    marks: Marks = "ticks"
    fold_gap: float = 0
    """Between a front and its back, with the fold in the middle."""

    def __post_init__(self) -> None:
        if self.fold_gap and self.backs != "fold":
            raise OptionError("--fold-gap leaves room at a fold", "add --backs fold")

    @property
    def duplex(self) -> Literal["long-edge", "short-edge"] | None:
        return self.backs if self.backs in ("long-edge", "short-edge") else None


def paper_flag(paper: Paper) -> str:
    """The option that chooses it, as it would be typed."""
    names = (name for name, size in PAPERS.items() if size == paper)
    return f"--paper {next(names, f'{paper.width:g}x{paper.height:g}')}"
