"""The squares of a GPS card."""

from collections.abc import Iterator
from functools import lru_cache

from generator.core import operations as op
from generator.core import traits
from generator.core.selectors import Cells, Level
from generator.model.cards import GpsCard, Square
from generator.model.findings import Finding, warning
from generator.model.game import Game


def check_squares(game: Game, card: GpsCard) -> Iterator[Finding]:
    seen: dict[tuple[int, int], str] = {}
    for color, outcome in (("good", "bonus"), ("bad", "penalty")):
        squares: tuple[Square, ...] = getattr(card, color)
        if getattr(card, outcome) and not squares:
            message, hint = f"has a {outcome}, but no {color} square", f"add {color}: [ahead]"
            yield Finding("no-square", (outcome,), message, hint)
        if squares and not getattr(card, outcome) and not card.text:
            message = f"has {color} squares, but no {outcome}"
            yield warning("never-acts", (color,), message, f"add a {outcome}, or a text")
        for index, square in enumerate(squares):
            path, place = (color, index), _place(game, square)
            if reason := _out_of_reach(game, square):
                message = f"has a square that no round can reach: {reason}"
                yield Finding("unreachable-square", path, message, "bring it nearer the vehicle")
            elif seen.get(place) == color:
                message = f"lists a {color} square twice"
                yield warning("repeated-square", path, message, "remove one")
            elif place in seen:
                message = "has a square that is both good and bad"
                yield Finding("good-and-bad", path, message, "keep it in one of the two lists")
            seen[place] = color


def _place(game: Game, square: Square) -> tuple[int, int]:
    """The same for two squares that always fall on one tile."""
    size = game.rules.rows
    if not game.lone and game.driving.edge == "wrap" and size == game.rules.columns:
        return square.ahead % size, square.right % size
    return square.ahead, square.right


def _out_of_reach(game: Game, square: Square) -> str:
    rules = game.rules
    near, far = sorted((abs(square.ahead), abs(square.right)))
    if near >= min(rules.rows, rules.columns) or far >= max(rules.rows, rules.columns):
        return f"the map is only {rules.rows} by {rules.columns}"
    steps = near + far
    if game.driving.edge == "wrap":
        size = min(rules.rows, rules.columns)
        steps = sum(min(tiles % size, -tiles % size) for tiles in (near, far))
    if not game.lone and steps > rules.max_slots and steps > (reach := _reach(game)) > 0:
        return f"it is {steps} steps away, and the longest row moves {reach}"
    return ""


@lru_cache(maxsize=1)
def _reach(game: Game) -> int:
    """How far a full row of the game's fastest card goes."""
    fastest = max((_farthest(game, card.program.do) for card in game.deck("vehicle")), default=0)
    return fastest * game.rules.max_slots


def _farthest(game: Game, ops: op.Ops) -> int:
    across, tiles = game.rules.rows + game.rules.columns, 0
    for part in traits.parts(ops, own=True):
        match part:
            case op.Step(manner="glide") | op.Repeat() | op.Jump(to=Cells(name="any" | "mirror")):
                tiles += across
            case op.Step(tiles=int(steps)):
                tiles += abs(steps)
            case op.Step(tiles=Level(gauge=id)) if gauge := game.gauge(id):
                tiles += max(gauge.max, -gauge.min)
    return tiles
