"""Ideas that designers have: each is a line of YAML, which prints as a sentence and is played."""

from generator.engine.choices import Decline
from generator.wording import card_text
from tests.support.content import save, save_module
from tests.support.scenario import built_in, card, scenario


def printed(keys, deck="vehicle", game=("plain",)):
    return card_text(built_in(*game), card(keys, deck)).replace("**", "")


def test_move_until_stopped():
    idea = "do: glide"
    assert printed(idea) == (
        "Move forward until stopped. Stop unharmed before the edge or an obstacle. "
        "Stop on a planet, or before it if your heading is wrong."
    )
    for row, stop, taken in [("> . . . #", 3, 0), ("> . * . .", 2, 1), ("> . . . .", 4, 0)]:
        table = scenario(map=row)
        table.execute(idea)
        assert (table.position, table.collected, table.damage) == ((0, stop), taken, 0)


def test_jump_to_a_named_tile():
    idea = "do: {warp: start}"
    assert printed(idea) == "Jump to the starting tile."
    table = scenario(map="> . .")
    table.execute("forward", "forward", idea)
    assert (table.position, table.heading) == ((0, 0), 90)
    assert printed("do: {warp: island}", game=["sails"]) == "Jump to any Island tile."
    table = scenario(map="> # . o", legend={"o": "name: Oasis, do: {damage: 1}"})
    table.execute("do: {warp: oasis}")
    assert (table.position, table.damage) == ((0, 3), 0)


def test_jump_to_a_chosen_tile():
    idea = "do: {warp: any, within: 2}"
    assert printed(idea) == "Jump to any tile within 2 steps."
    table = scenario(map="> # .")
    table.execute(idea)
    offered = {table.state.board.position(table.after(it).cell) for it in table.options}
    assert offered - {(0, 0)} == {(0, 2), (1, 0), (1, 1), (2, 0)}
    table.steer((0, 2))
    assert table.position == (0, 2)


def test_jump_to_the_mirrored_tile():
    idea = "do: {warp: mirror}"
    assert printed(idea).startswith("Jump to the opposite tile. The opposite tile lies across")
    table = scenario(map=". >")
    table.execute(idea)
    assert table.position == (4, 3)


def test_move_once_for_each_card_of_a_name_in_the_row():
    idea = "do: {for_each: left, do: {move: 1}}"
    assert printed(idea) == "For each left card turned up so far this round, move 1 tile forward."
    table = scenario(map="<")
    table.execute("left", "wait", "left", idea, "left")
    assert (table.position, table.heading) == ((0, 2), 0)


def test_roll_a_die():
    idea = "do: {roll: [{damage: 1}, [], {move: 2}]}"
    assert printed(idea) == (
        "Roll a die: on 1–2, take 1 damage; on 3–4, nothing happens; on 5–6, move 2 tiles forward."
    )

    def rolled(seed):
        table = scenario(map=">", seed=str(seed))
        table.execute(idea)
        return table.damage, table.position

    results = [rolled(seed) for seed in range(20)]
    assert set(results) == {(1, (0, 0)), (0, (0, 0)), (0, (0, 2))}
    assert results[:5] == [rolled(seed) for seed in range(5)]


def test_every_left_turn_becomes_a_right():
    idea = "while: {turns: right}"
    assert printed(idea, "health") == "On cards, every left turn becomes a right turn."
    table = scenario(health=[idea])
    table.execute("left", "right")
    assert table.heading == 180


def test_hand_limit_1_less():
    idea = "while: {extra_hand: -1}"
    assert printed(idea, "health") == "Your hand limit is 1 less."
    table = scenario(health=[idea])
    table.execute()
    assert table.hand_sizes == [2, 2, 2]


def test_repair_if_next_to_a_planet():
    idea = "if: {near: collectible}, do: {repair: 1}"
    assert printed(idea) == "If the spaceship is next to a planet, repair 1 damage."
    for row, damage in [("^ *", 0), ("^ . *", 1)]:
        table = scenario(map=row)
        table.execute("do: {damage: 1}", idea)
        assert table.damage == damage


def test_collect_at_a_distance():
    idea = "do: {collect: 2}"
    assert printed(idea) == "Take 1 planet within 2 steps."
    for row, taken in [("^ # *", 1), ("^ . . *", 0)]:
        table = scenario(map=row)
        table.execute(idea)
        assert (table.position, table.collected) == ((0, 0), taken)


def test_after_every_card_drift_east():
    idea = "while: {when: instruction, do: {move: 1, toward: east}}"
    assert printed(idea, "health") == (
        "After every instruction, move 1 tile east. Keep your heading."
    )
    table = scenario(map="v", health=[idea])
    table.execute("forward", "do: {move: 1, toward: west}")
    assert (table.position, table.heading, table.damage) == ((1, 4), 180, 0)


def test_swap_two_tiles():
    idea = "do: {swap_tiles: near}"
    assert printed(idea) == (
        "You may swap 2 tiles next to the spaceship. "
        "Neither may be a planet, or have a piece on it."
    )
    table = scenario(map="> #")
    table.execute(idea, "forward")
    while table.decision.question != "play":
        table.choose(next(it for it in table.options if it != Decline()))
    assert table.ground(1, 0).tile.blocked
    assert (table.position, table.damage) == ((0, 1), 0)


def test_ice_slides_you_on_the_way_you_came():
    ice = "do: slide"
    assert printed(ice, "tiles") == (
        "On entering, slide 1 more tile the way you were going. "
        "As an exception, the tile that you slide onto acts too."
    )
    table = scenario(map="< i i . .", legend={"i": ice})
    table.execute("do: {move: -1}")
    assert (table.position, table.heading) == ((0, 3), 270)


def test_a_bridge_falls_once_you_leave_it():
    bridge = "when: leave, do: collapse"
    assert printed(bridge, "tiles") == (
        "On leaving, remove this tile from the map. It leaves a hole."
    )
    table = scenario(map="> b . . .\n* * * * *", legend={"b": bridge})
    table.execute("forward")
    assert not table.ground(0, 1).hole
    table.execute("forward", "do: {move: -1}")
    assert (table.position, table.damage) == ((0, 2), 1)


def test_a_gate_needs_a_key(tmp_path):
    module = save_module(tmp_path / "locks", "decks: [{id: key, name: Key}]")
    save(module / "key.yaml", "- {name: Brass Key, text: It opens gates.}")
    legend = {"g": "enter_if: {holding: key}", "k": "do: {flip: key}"}
    assert printed(legend["g"], "tiles", ["spaceships", module]) == (
        "The spaceship can enter only if you hold a Key card. Otherwise, trying costs 1 damage."
    )
    table = scenario("spaceships", "k > g", legend=legend, modules=[module])
    table.execute("do: {move: 1}")
    assert (table.position, table.damage) == ((0, 1), 1)
    table.execute("do: {move: -1}", "do: {move: 2}")
    assert (table.position, table.damage, table.held("key")) == ((0, 2), 1, ["brass-key"])
