import pytest

from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.faces.tiles.front import tile_face
from generator.loading import built_in_games
from generator.model.tiles import Tile
from tests.support.content import built_in
from tests.support.faces import letters

SMALLEST = Style(tile_size=25)


@pytest.mark.parametrize("game", built_in_games())
def test_the_smallest_tiles_and_their_pawns_have_no_letter_under_six_points(game):
    every = pieces(built_in(game), SMALLEST)
    small = [piece for piece in every if piece.deck == "tiles" or piece.id.startswith("pawn-")]
    printed = letters(*(piece.front(0) for piece in small))
    assert "START" in "".join(letter["text"] for face in printed for letter in face)
    for piece, face in zip(small, printed, strict=True):
        assert min(letter["size"] for letter in face) >= 6, piece.id


def test_a_start_with_no_room_for_its_word_shows_only_its_flag():
    tile = Tile(name="Dock", role="start", text="Cast off, and mind the ropes and the oars.")
    (face,) = letters(tile_face(built_in("sails"), tile, 0, SMALLEST))
    assert "START" not in "".join(letter["text"] for letter in face)
    assert min(letter["size"] for letter in face) >= 6
