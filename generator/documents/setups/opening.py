"""What the top handicaps make of a fresh table. The engine is asked, so the two can't disagree."""

from typing import NamedTuple

from generator.documents.setups.setup import Setup
from generator.engine.filling import LayRow, lay_row
from generator.engine.hands import pile_is_face_up
from generator.engine.play import lay_out
from generator.engine.state import Cause
from generator.model.lasting import HandLimit


class Opening(NamedTuple):
    slots: tuple[int, ...]
    """In each crew's row, before any time card is turned up."""
    pile_face_up: bool
    hand_limited: bool


def opening_of(setup: Setup) -> Opening:
    state = lay_out(setup.game, setup.table, setup.seed)
    for crew in state.crews:
        lay_row(LayRow(), state, Cause(crew.number))
    return Opening(
        tuple(len(crew.row) for crew in state.crews),
        pile_is_face_up(state),
        any(crew.law(HandLimit) for crew in state.crews),
    )
