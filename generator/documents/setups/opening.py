"""What the top handicaps make of a fresh table. The engine is asked, so the two can't disagree."""

from typing import NamedTuple

from generator.documents.setups.setup import Setup
from generator.engine.filling import row_length
from generator.engine.hands import pile_is_face_up
from generator.engine.play import lay_out


class Opening(NamedTuple):
    slots: tuple[int, ...]
    """In each crew's row, before any time card is turned up."""
    pile_face_up: bool
    hand_limited: bool


def opening_of(setup: Setup) -> Opening:
    state = lay_out(setup.game, setup.table, setup.seed)
    return Opening(
        tuple(row_length(state, crew) for crew in state.crews),
        pile_is_face_up(state),
        any(state.law(crew, "hand_limit") for crew in state.crews),
    )
