"""The numbers of the rules schema, against each other."""

from collections.abc import Iterator

from generator.model.base import KeyPath
from generator.model.findings import Finding
from generator.model.game import Game

_ASCENDING = (
    ("min_slots", "slots"),
    ("slots", "max_slots"),
    ("min_players", "players"),
    ("players", "max_players"),
    ("min_team_players", "teams_from"),
    ("min_actions", "actions"),
    ("actions", "max_actions"),
    ("team_collectibles", "collectibles"),
    ("collectibles", "spares"),
)


def check_schema(game: Game) -> Iterator[Finding]:
    rules = game.rules
    for lower, upper in _ASCENDING:
        low, high = getattr(rules, lower), getattr(rules, upper)
        if low > high:
            message = f"'{lower}' is {low}, which is more than the {high} of '{upper}'"
            hint = f"under rules, write {lower}: {high} or {upper}: {low}"
            yield Finding("bad-rules", _written(game, lower, upper), message, hint)
    if rules.min_team_players < 2:
        message, hint = "two teams need at least 2 players", "write min_team_players: 2"
        yield Finding("bad-rules", ("rules", "min_team_players"), message, hint)
    if rules.collectibles >= rules.rows * rules.columns:
        message = (
            f"a map of {rules.rows} by {rules.columns} has no room for "
            f"{rules.collectibles} collectibles and a start"
        )
        path = _written(game, "collectibles", "rows", "columns")
        yield Finding("bad-rules", path, message, "add rows or columns")


def _written(game: Game, *keys: str) -> KeyPath:
    """The first of these numbers that the game sets for itself."""
    paths = [("rules", key) for key in keys]
    return next((path for path in paths if path in game.outline.origin.places), ("rules",))
