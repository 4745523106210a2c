"""What the page shows, carried over from one save to the next."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.bundle import CONTENT
from generator.drawing.picture import Box, Picture
from generator.faces.cards.fitting import fitted
from generator.faces.cards.metrics import BORDER
from generator.faces.palette import DeckLook, deck_looks
from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.jobs.check import check_loaded
from generator.loading import load
from generator.loading.modules import NO_MODULES, Wanted
from generator.loading.reading import Reading
from generator.model.game import Game
from generator.problems import NaivigationError, Problem, errors
from generator.text.markup import plain
from generator.wording import card_text


@dataclass(frozen=True)
class Face:
    deck: str
    id: str
    name: str
    count: int
    picture: Picture | None
    """None if it has never been fit to draw."""
    text: str = ""
    own: bool = False
    """It comes from the user's files."""
    stale: bool = False
    """It is as it was before a mistake."""
    back: Picture | None = None
    boxes: tuple[tuple[str, Box], ...] = ()
    """Those of its layout, by name."""


@dataclass(frozen=True)
class Gallery:
    title: str
    faces: dict[tuple[str, str], Face] = field(default_factory=dict)
    problems: Sequence[Problem] = ()
    stale: bool = False
    """The files can't be read just now, so all the faces are from an earlier save."""
    looks: Mapping[str, DeckLook] = field(default_factory=dict)


def refreshed(
    last: Gallery,
    source: str | Path,
    add: Sequence[Path],
    reading: Reading,
    style: Style,
    modules: Wanted = NO_MODULES,
) -> Gallery:
    try:
        loaded = load(source, add, reading, modules)
    except NaivigationError as error:  # Some editors save by removing the file first.
        problem = Problem("missing-file", error.message, None, error.hint)
        return replace(last, problems=[problem], stale=bool(last.faces))
    game, problems = check_loaded(loaded, style)
    if game is None or (last.faces and not loaded.complete):
        return replace(last, problems=problems, stale=bool(last.faces))
    faces = _faces(game, replace(style, bleed=style.bleed or BORDER))
    for key in {problem.card for problem in errors(problems)}:
        if key in faces and key in last.faces and last.faces[key].picture:
            faces[key] = replace(last.faces[key], stale=True)
    return Gallery(game.name, faces, problems, looks=deck_looks(game))


def _faces(game: Game, style: Style) -> dict[tuple[str, str], Face]:
    cards = {(str(card.deck), card.id): card for card in game.cards()}
    faces = {}
    for piece in pieces(game, style):
        picture = back = None
        with suppress(NaivigationError):  # The print check has said why.
            picture = piece.front(0)
            back = piece.back() if piece.back else None
        key = piece.deck, piece.id
        face = Face(*key, piece.name, piece.count, picture, back=back)
        if card := cards.get(key):
            own = not card.origin.root.is_relative_to(CONTENT)
            face = replace(face, text=plain(card_text(game, card)), own=own)
            if piece.kind == "card":
                boxes = fitted(game, card, style.card_size).arrangement.boxes.items()
                face = replace(face, boxes=tuple((part.name, box) for part, box in boxes))
        faces[key] = face
    return faces
