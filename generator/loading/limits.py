"""How much content may be asked of us. Below these, cost grows linearly."""

from generator.problems import ContentError, Position, refusal

FILE_MB = 20
WORKBOOK_MB = 200
ROWS = 1_048_576
CELLS = 16_384
"""In a row. These two are Excel's own."""
MERGES = 250_000
MODULES = 16
BASES = 8
"""Games that each lie inside the one that extends them."""
NESTING = 32
NODES = 2_000_000
PIECES = 25_000
PROBLEMS = 1_000
"""For one file. Past this many, more of them help nobody."""

MB = 1024 * 1024


def too_many_pieces(position: Position | None) -> ContentError:
    message = f"this card is past the limit of {PIECES:,} pieces in one run"
    hint = "lower some counts, or split the cards over several runs"
    return refusal("too-many-pieces", message, position, hint)


def too_many_problems(position: Position | None) -> ContentError:
    message = f"reading stopped here, after {PROBLEMS:,} problems"
    return refusal("too-many-problems", message, position, "mend those first")
