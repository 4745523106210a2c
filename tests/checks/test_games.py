"""The checks on a game as a whole, each on a small game that is sound but for one change."""

import pytest

from generator.checks import check
from generator.loading import built_in_games, load

SOUND = {
    "game.yaml": """\
id: rafts
name: Rafts
rules: {slots: 5}
driving: {edge: wall}
gauges:
  - {id: speed, name: Speed, max: 3}
""",
    "tiles.yaml": """\
- {name: Jetty, role: start}
- {name: Buoy, role: collectible, count: 5}
- {name: Water, count: 5}
- {name: Weed, count: 19, do: {turn: left}}
""",
    "vehicle.yaml": "- {name: Paddle, count: 40, do: [{move: 1}, {turn: any}]}\n",
    "health.yaml": "- {name: Leak, count: 5, text: Bail.}\n",
}


def problems(folder, old="", new="", **more):
    files = SOUND | {f"{name}.yaml": text for name, text in more.items()}
    assert not old or sum(text.count(old) for text in files.values()) == 1
    for name, text in files.items():
        (folder / name).write_text(text.replace(old, new))
    loaded = load(folder)
    assert loaded.problems == []
    return check(loaded.game)


def test_the_small_game_is_sound(tmp_path):
    assert problems(tmp_path) == []


@pytest.mark.parametrize("game", built_in_games())
def test_our_own_games_have_no_problems_and_no_warnings(game):
    assert check(load(game).game) == []


GAUGE = "{id: speed, name: Speed, max: 3}"


@pytest.mark.parametrize(
    ("old", "new", "code", "place"),
    [
        ("slots: 5", "slots: 9", "bad-rules", "game.yaml:3:16"),
        ("slots: 5", "spares: 4", "bad-rules", "game.yaml:3:17"),
        ("slots: 5", "min_team_players: 1", "bad-rules", "game.yaml:3:27"),
        ("slots: 5", "rows: 2, columns: 2", "bad-rules", "game.yaml:3:15"),
        ("role: start", "role: plain", "tile-count", "tiles.yaml:4:23"),
        ("collectible, count: 5", "collectible, count: 4", "tile-count", "tiles.yaml:4:23"),
        ("collectible, count: 5", "collectible, count: 6", "tile-count", "tiles.yaml:2:22"),
        ("count: 19", "count: 18", "too-few-tiles", "tiles.yaml:4:23"),
        ("Water, ", "Water, blocked: true, ", "too-few-spares", "tiles.yaml:4:23"),
        ("count: 40", "count: 39", "too-few-cards", "vehicle.yaml:1:25"),
        ("count: 40", "count: 40, needs: teams", "too-few-cards", "vehicle.yaml:1:25"),
        ("slots: 5", "hand: 5", "too-few-cards", "vehicle.yaml:1:25"),
        ("Leak, count: 5", "Leak, count: 4", "too-few-cards", "health.yaml:1:23"),
        ("slots: 5", "health: 20", "too-few-cards", "health.yaml:1:23"),
        ("slots: 5", "time: 90", "too-few-cards", "game.yaml:3:8"),
        ("slots: 5", "max_actions: 200", "too-few-cards", "game.yaml:3:8"),
        ("{move: 1}, ", "", "cannot-move", "vehicle.yaml:1:25"),
        ("text: Bail.", "while: {must_play: gauge}", "never-acts", "health.yaml:1:45"),
        ("edge: wall", "altitude: sped", "unknown-gauge", "game.yaml:4:21"),
        ("edge: wall", "switch: speed", "never-acts", "game.yaml:4:19"),
        (GAUGE, f"{GAUGE}\n  - {GAUGE}", "duplicate-id", "game.yaml:7:10"),
        ("Weed, ", "Weed, blocked: true, ", "never-acts", "tiles.yaml:4:46"),
        ("id: speed,", "id: left, kind: compass,", "bad-gauge", "game.yaml:6:10"),
        ("id: speed,", "strain: 1, kind: dial, id: speed,", "never-acts", "game.yaml:6:14"),
    ],
)
def test_one_change_gives_one_problem_where_it_can_be_mended(tmp_path, old, new, code, place):
    (problem,) = problems(tmp_path, old, new)
    file, line, column = problem.position[:3]
    assert (problem.code, f"{file}:{line}:{column}") == (code, str(tmp_path / place))
    assert problem.hint


def test_the_shared_vehicle_cards_help_to_fill_larger_hands(tmp_path):
    assert problems(tmp_path, "slots: 5", "hand: 4") == []


def test_an_altitude_must_be_a_scale(tmp_path):
    game = SOUND["game.yaml"].replace("edge: wall", "altitude: speed")
    assert problems(tmp_path, "max: 3", "max: 3, start: 1", game=game) == []
    assert [p.code for p in problems(tmp_path, "max: 3", "max: 3, kind: dial", game=game)] == [
        "wrong-gauge"
    ]


def test_an_altitude_that_starts_too_low_for_any_tile_is_warned_of(tmp_path):
    game = SOUND["game.yaml"].replace("edge: wall", "altitude: speed")
    (problem,) = problems(tmp_path, "max: 3", "max: 3, start: 0", game=game)
    assert (problem.code, problem.severity, problem.position.line) == ("grounded", "warning", 6)
    assert "start at 1 or more" in problem.hint


def test_rails_have_no_diagonals(tmp_path):
    def codes(driving):
        return [problem.code for problem in problems(tmp_path, "edge: wall", driving)]

    assert "bad-heading" in codes("network: rails, headings: 8")
    assert "bad-heading" not in codes("network: rails")


def test_cards_with_only_text_may_be_what_moves_the_vehicle(tmp_path):
    assert problems(tmp_path, "do: [{move: 1}, {turn: any}]", "text: Paddle on.") == []


def test_a_gps_square_can_be_too_far_for_the_longest_row(tmp_path):
    gps = "- {name: Far, good: {ahead: 4, right: 4}, bonus: {repair: 1}}"
    assert problems(tmp_path, gps=gps) == []
    (problem,) = problems(tmp_path, "slots: 5", "max_slots: 7", gps=gps)
    assert problem.code == "unreachable-square"
    assert "8 steps away" in problem.message


def test_a_card_cannot_need_an_expansion_that_was_emptied(tmp_path):
    shared = load("cars").game.deck("action")
    action = "\n".join(f"- {{name: {card.id}, count: 0}}" for card in shared)
    needy = ("Leak, ", "Rust Bucket, needs: actions}\n- {name: Leak, ")
    assert problems(tmp_path, *needy) == []
    assert [p.code for p in problems(tmp_path, *needy, action=action)] == ["missing-expansion"]


def test_a_shared_card_that_breaks_the_games_rules_can_be_left_out_as_the_hint_says(tmp_path):
    found = problems(tmp_path, "slots: 5", "min_slots: 5")
    assert {problem.code for problem in found} == {"bad-slots"}
    decks = {}
    for problem in found:
        deck, entry = problem.card[0], problem.hint.partition("add ")[2].partition(" to your")[0]
        decks[deck] = decks.get(deck, SOUND.get(f"{deck}.yaml", "")) + f"- {entry}\n"
    after = problems(tmp_path, "slots: 5", "min_slots: 5, time: 15", **decks)
    assert after == []
