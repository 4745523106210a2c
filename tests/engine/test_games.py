"""How each of the five vehicles moves, visits and comes to harm."""

import pytest

from generator.engine.choices import RotateTile
from tests.support.scenario import scenario

STEP = "do: {move: 1}"
AROUND = "do: {turn: around}"


class TestSpaceships:
    def test_wrapping_round_an_edge_costs_one_damage(self):
        table = scenario("spaceships", map=". . . . .\n. . . . >")
        table.execute("thrust")
        assert (table.position, table.damage) == ((1, 0), 1)

    def test_a_diagonal_step_takes_either_axis_by_choice(self):
        table = scenario("spaceships", heading=45)
        table.execute("thrust")
        assert {step.cell for step in table.options} == {7, 13}
        table.steer((2, 3))
        assert (table.position, table.heading) == ((2, 3), 45)

    def test_steering_stays_within_the_arc(self):
        table = scenario("spaceships")
        table.execute("do: {turn: {from: 0, to: 90}}")
        assert [step.heading for step in table.options] == [0, 45, 90]

    def test_drift_goes_toward_the_nearest_planet_whatever_the_heading(self):
        table = scenario("spaceships", map="* . ^ . .\n.\n.\n. . *")
        table.execute("drift")
        assert (table.position, table.heading) == ((0, 1), 0)

    @pytest.mark.parametrize(("rotation", "result"), [(90, ((0, 1), 1, 0)), (0, ((0, 0), 0, 1))])
    def test_a_planet_is_entered_only_with_its_printed_heading(self, rotation, result):
        legend = {"p": ("role: collectible, heading: north", rotation)}
        table = scenario("spaceships", map="> p", legend=legend)
        table.execute("thrust")
        assert (table.position, table.collected, table.damage) == result


class TestCars:
    @pytest.mark.parametrize(("gear", "column"), [(-1, 0), (0, 1), (1, 2), (3, 4)])
    def test_a_car_drives_as_far_as_the_gear(self, gear, column):
        table = scenario("cars", map=". >", gauges={"gear": gear})
        table.execute("drive")
        assert table.position == (0, column)

    def test_cruise_is_one_step_or_a_quarter_turn(self):
        poses = set()
        for branch in range(3):
            table = scenario("cars", gauges={"gear": 3})
            table.execute("cruise")
            table.choose(branch)
            poses.add((table.position, table.heading))
        assert poses == {((1, 2), 0), ((2, 2), 90), ((2, 2), 270)}

    @pytest.mark.parametrize(("gear", "collected"), [(1, 1), (2, 0)])
    def test_a_shop_is_visited_by_stopping_not_by_passing(self, gear, collected):
        table = scenario("cars", map="> *", gauges={"gear": gear})
        table.execute("drive")
        assert table.collected == collected

    def test_a_shop_reached_off_the_road_is_not_visited(self):
        table = scenario("cars", map="> s", legend={"s": "role: collectible, exits: [south]"})
        table.execute(STEP)
        assert (table.position, table.collected) == ((0, 1), 0)

    def test_the_edge_stops_the_car_for_one_damage(self):
        table = scenario("cars", map=". <", gauges={"gear": 3})
        table.execute("drive")
        assert (table.position, table.damage) == ((0, 0), 1)

    def test_leaving_the_road_costs_one_damage_at_the_rounds_end_however_often(self):
        table = scenario("cars", map="> p p", legend={"p": "name: park"})
        table.execute(STEP, STEP, STEP, "do: {turn: any}")
        assert table.damage == 0
        table.choose(0)
        assert table.damage == 1

    def test_roadworks_cost_damage(self):
        table = scenario("cars", map="> r", legend={"r": "exits: [east, west], do: {damage: 1}"})
        table.execute("do: {move: 2}")
        assert (table.position, table.damage) == ((0, 2), 1)


class TestSails:
    def test_the_ship_sails_with_the_wind_whatever_its_heading(self):
        table = scenario("sails", gauges={"wind": 1, "wind-strength": 2})
        table.execute("sail")
        assert (table.position, table.heading) == ((2, 4), 0)

    def test_the_wind_goes_round_and_is_shared_by_the_table(self):
        table = scenario("sails", players=6)
        table.execute("do: {shift: wind, by: -1}")
        assert (table.gauge("wind", 0), table.gauge("wind", 1)) == (3, 3)

    @pytest.mark.parametrize(("heading", "result"), [(90, (1, 0)), (0, (0, 1))])
    def test_a_harbor_is_entered_with_the_bow_toward_its_pier(self, heading, result):
        legend, wind = {"h": "role: collectible, heading: east"}, {"wind": 1, "wind-strength": 1}
        table = scenario("sails", map="> h", legend=legend, gauges=wind, heading=heading)
        table.execute("sail")
        assert (table.collected, table.damage) == result

    @pytest.mark.parametrize("wind", [0, 1])
    def test_land_and_the_edge_stop_the_ship_for_one_damage(self, wind):
        table = scenario("sails", map="> #", gauges={"wind": wind, "wind-strength": 3})
        table.execute("sail")
        assert (table.position, table.damage) == ((0, 0), 1)


class TestFlights:
    def fly(self, tile, altitude, card="fly"):
        table = scenario("flights", map="> t", legend={"t": tile}, gauges={"altitude": altitude})
        table.execute(card)
        return table.position[1], table.collected, table.damage

    def test_a_tile_is_entered_only_from_above(self):
        assert self.fly("height: 2", 3) == (1, 0, 0)
        assert self.fly("height: 2", 2) == (0, 0, 1)

    def test_an_airport_is_visited_at_exactly_its_height(self):
        airport = "role: collectible, height: 2"
        assert [self.fly(airport, at) for at in (1, 2, 3)] == [(0, 0, 1), (1, 1, 0), (1, 0, 0)]

    def test_a_stunt_is_one_step_at_any_height(self):
        assert self.fly("height: 4", 1, "stunt") == (1, 0, 0)
        assert self.fly("role: collectible, height: 4", 1, "stunt") == (1, 0, 0)

    def test_the_plane_climbs_in_odd_slots_and_sinks_in_even_ones(self):
        table = scenario("flights", gauges={"altitude": 2})
        table.execute("elevator", "wait", "elevator", "elevator")
        assert [event.amount for event in table.events("gauge")] == [3, 4, 3]

    @pytest.mark.parametrize(("altitude", "by"), [(5, 1), (1, -1)])
    def test_leaving_1_to_5_costs_one_damage(self, altitude, by):
        table = scenario("flights", gauges={"altitude": altitude})
        table.execute(f"do: {{shift: altitude, by: {by}}}")
        assert (table.gauge("altitude"), table.damage) == (altitude, 1)

    def test_wrapping_costs_one_damage(self):
        table = scenario("flights", map="^")
        table.execute("fly")
        assert (table.position, table.damage) == ((4, 0), 1)


class TestTrains:
    TRACK = (
        ("c", "exits: [west, south]"),
        ("|", "exits: [north, south]"),
        ("-", "exits: [east, west]"),
        ("y", "exits: [west, east, south], signs: {east: 0, south: 1}"),
        ("s", "role: collectible, exits: [east, west]"),
    )

    def railway(self, map, switch=0):
        return scenario("trains", map=map, legend=dict(self.TRACK), gauges={"switch": switch})

    def test_a_train_follows_a_curve(self):
        table = self.railway("> c\n. |")
        table.execute("steam", "steam")
        assert (table.position, table.heading) == ((1, 1), 180)

    @pytest.mark.parametrize(("switch", "heading"), [(0, 90), (1, 180)])
    def test_the_switch_picks_the_exit_as_the_train_enters(self, switch, heading):
        table = self.railway("> y", switch)
        table.execute("steam", "throw-switch")
        assert (table.heading, table.gauge("switch")) == (heading, 1 - switch)

    def test_from_a_leg_of_the_points_the_train_takes_the_unmarked_exit(self):
        table = self.railway(". y <", switch=1)
        table.execute("steam")
        assert table.heading == 270

    def test_whoever_played_the_card_picks_between_two_exits_with_the_symbol(self):
        table = self.railway(".\n> .")
        table.execute("wait", "wait", "steam")
        assert table.asked == ("step", 2)
        assert {step.heading for step in table.options} == {0, 180}

    def test_reversing_faces_the_other_end_of_the_track(self):
        table = self.railway("> c")
        table.execute("steam", AROUND)
        assert table.heading == 270

    def test_backing_up_follows_the_track_and_keeps_facing_forward(self):
        table = self.railway("> c\n. |")
        table.execute("do: {move: 2}", "do: {move: -2}")
        assert (table.position, table.heading) == ((0, 0), 90)

    def test_a_quarter_turn_faces_the_next_exit_that_way(self):
        table = self.railway("> y")
        table.execute("steam", "do: {turn: left}")
        assert table.heading == 270

    @pytest.mark.parametrize("map", ["> |", "<"])
    def test_track_that_ends_or_does_not_meet_costs_one_damage(self, map):
        table = self.railway(map)
        table.execute("steam")
        assert (table.position, table.damage) == ((0, 0), 1)

    def test_rotating_a_tile_makes_the_track_meet(self):
        table = self.railway("> |")
        table.execute("do: {rotate: near}", "steam")
        table.choose(RotateTile(1, 90))
        assert (table.position, table.damage) == ((0, 1), 0)

    @pytest.mark.parametrize(("tiles", "collected"), [(1, 1), (2, 0)])
    def test_a_station_is_visited_by_ending_an_instruction_there(self, tiles, collected):
        table = self.railway("> s -")
        table.execute(f"do: {{move: {tiles}}}")
        assert table.collected == collected
