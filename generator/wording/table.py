"""What the places on a table are called, and who sits at it."""

from string import ascii_uppercase

from generator.model.game import Game
from generator.model.options import TEAM_LETTERS, Options
from generator.wording.grammar import counted, listed


def column_name(column: int) -> str:
    return ascii_uppercase[column]


def cell_name(game: Game, cell: int) -> str:
    row, column = divmod(cell, game.rules.columns)
    return f"{column_name(column)}{row + 1}"


def team_name(crew: int) -> str:
    return f"Team {TEAM_LETTERS[crew]}"


def options_text(options: Options, player: str = "player") -> str:
    names = f", with {listed(options.names)}" if options.names else ""
    return counted(options.players, player) + names
