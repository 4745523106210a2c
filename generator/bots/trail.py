"""What happens along a way, packed into one number so that a row's trail is a plain sum."""

from collections.abc import Iterable

from generator.engine.board import Pose
from generator.engine.lookahead import Way

Trail = int

FIELD = 0x3FF
DAMAGE, REPAIRS, MOVES, TURNS = 0, 10, 20, 30
"""Where each count begins. After them comes a small count of the entries into each cell."""
_CELLS, _CELL_BITS = 40, 5
_MOST = 30  # of anything in one way, so that the longest row can't overflow a field


def trail_of(start: Pose, way: Way) -> Trail:
    turned = way.pose.heading != start.heading and not way.entered
    return min(abs(way.damage), _MOST) << (DAMAGE if way.damage > 0 else REPAIRS) | trail_so_far(
        way.entered, turned
    )


def trail_so_far(entered: tuple[int, ...], turns: int) -> Trail:
    trail = min(len(entered), _MOST) << MOVES | min(turns, _MOST) << TURNS
    for cell in entered:
        trail |= 1 << _CELLS + _CELL_BITS * cell
    return trail


def cell_mask(cells: Iterable[int]) -> int:
    """A trail shares a bit with this if it entered any of the cells."""
    return sum((1 << _CELL_BITS) - 1 << _CELLS + _CELL_BITS * cell for cell in set(cells))
