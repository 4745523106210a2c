"""How many can play, and when they play in teams."""

from generator.model.rules import Rules
from generator.wording.grammar import counted


def player_range(rules: Rules) -> str:
    low, high = rules.min_players, rules.max_players
    return counted(low, "player") if low == high else f"{low} to {high} players"


def fewest_in_teams(rules: Rules) -> int | None:
    """None if the table has too few seats for teams."""
    fewest = max(rules.min_team_players, rules.min_players)
    return fewest if fewest <= rules.max_players else None


def when_teams(rules: Rules) -> str:
    """For a game that can have them."""
    fewest, usual = fewest_in_teams(rules) or 0, max(rules.teams_from, rules.min_players)

    def at_least(players: int) -> str:
        return f"With {players}{' or more' * (players < rules.max_players)} players"

    if usual > rules.max_players:
        return f"{at_least(fewest)}, you may race in two teams."
    fewer = f" As few as {fewest} can do so." * (fewest < usual)
    return f"{at_least(usual)}, race in two teams.{fewer}"


def who_plays(rules: Rules) -> str:
    """Unless something else is asked for."""
    low, high = rules.min_players, rules.max_players
    teams = ", in teams" * (rules.teams_from <= high)
    teams += f" from {rules.teams_from}" * (low < rules.teams_from <= high)
    return f"{low if low == high else f'{low} to {high}'} can play{teams}."
