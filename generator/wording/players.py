"""How many can play, and when they play in teams."""

from generator.model.game import Game
from generator.model.rules import Rules
from generator.text.messages import messages


def player_range(game: Game, most: int | None = None) -> str:
    say, low, high = messages(game), game.rules.min_players, most or game.rules.max_players
    return say("players-exactly" if low == high else "players-range", count=low, low=low, high=high)


def fewest_in_teams(rules: Rules) -> int | None:
    """None if the table has too few seats for teams."""
    fewest = max(rules.min_team_players, rules.min_players)
    return fewest if fewest <= rules.max_players else None


def when_teams(game: Game) -> str:
    """For a game that can have them."""
    say, rules = messages(game), game.rules
    fewest, usual = fewest_in_teams(rules) or 0, max(rules.teams_from, rules.min_players)

    def at_least(count: int) -> str:
        id = "players-at-least" if count < rules.max_players else "players-exactly"
        return say(id, count=count)

    if usual > rules.max_players:
        return say("teams-optional", players=at_least(fewest))
    fewer = [say("teams-fewest", count=fewest)] * (fewest < usual)
    return " ".join([say("teams-usual", players=at_least(usual)), *fewer])


def who_plays(game: Game) -> str:
    """Unless something else is asked for."""
    say, rules = messages(game), game.rules
    low, high, teams = rules.min_players, rules.max_players, rules.teams_from
    players = low if low == high else say("amount-between", low=low, count=high)
    id = "" if teams > high else "-teams-from" if teams > low else "-in-teams"
    return say(f"who-plays{id}", players=players, count=teams)
