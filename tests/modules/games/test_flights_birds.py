import pytest

from generator.dealing import deal
from generator.model.options import choose_options
from tests.support.scenario import built_in, scenario

LEGEND = {"W": "woods", "P": "peak", "A": "airport-town"}
KINDS = ["flock", "airship", "tornado"]


def sky(map, altitude=2, **figures):
    figures = {kind: [figures[kind]] if kind in figures else [] for kind in KINDS}
    gauges = {"altitude": altitude}
    return scenario(
        "flights", map, legend=LEGEND, modules=["birds"], gauges=gauges, figures=figures
    )


def test_you_start_with_6_health_and_the_figures_on_three_airports():
    game = built_in("flights", "birds")
    table = deal(game, choose_options(game), "1")
    cells = {stand.cell for stand in table.figures}
    assert [table.map[cell].tile.role for cell in cells] == ["collectible"] * 3
    assert table.options.health == 6


@pytest.mark.parametrize(
    ("kind", "altitude", "damage", "goes_on"),
    [
        ("flock", 1, 1, False),
        ("flock", 5, 1, False),
        ("airship", 2, 0, True),
        ("airship", 3, 0, False),
        ("tornado", 2, 1, True),
        ("tornado", 3, 0, True),
    ],
)
def test_what_flying_into_a_figure_does(kind, altitude, damage, goes_on):
    table = sky(".\n.\n^", altitude, **{kind: (1, 0)})
    table.execute("fly", "bank-right")
    assert (table.damage, table.heading) == (damage, 90 * goes_on)


@pytest.mark.parametrize("kind", KINDS)
def test_a_figure_swings_between_the_tiles_that_differ_most(kind):
    table = sky("^\n. . W\n. . . P", **{kind: (2, 2)})
    table.execute()
    assert table.figures(kind) == [(2, 3)]
    table = sky("^ . . W\n. . W P W\n. . . .", **{kind: (1, 3)})
    table.execute()
    assert table.figures(kind) == [(2, 3)]
    table.execute()
    assert table.figures(kind) == [(1, 3)]


@pytest.mark.parametrize(
    ("map", "start", "end"),
    [
        ("^", (2, 2), (1, 2)),
        ("^", (0, 2), (0, 3)),
        ("^", (0, 4), (1, 4)),
        ("^\n.\n. W\n. . W", (2, 2), (3, 2)),
    ],
)
def test_a_tie_goes_north_or_else_east_south_or_west_and_never_round_the_edge(map, start, end):
    table = sky(map, flock=start)
    table.execute()
    assert (table.round, table.figures("flock")) == (2, [end])


def test_a_figure_that_moves_onto_the_plane_meets_it():
    table = sky("^", flock=(1, 0))
    table.execute()
    assert table.damage == 1


def test_you_take_the_airport_even_if_its_flock_ends_the_round():
    table = sky("A\n^", flock=(0, 0))
    table.execute("fly")
    assert (table.damage, table.collected) == (1, 1)


@pytest.mark.parametrize(
    ("kind", "altitude", "damage"), [("flock", 2, 0), ("airship", 3, 0), ("tornado", 2, 1)]
)
def test_the_horn_may_fly_on_and_clears_the_way_of_all_but_the_tornado(kind, altitude, damage):
    table = sky(".\n.\n^", altitude, **{kind: (1, 0)})
    table.execute("horn", "bank-right")
    table.choose(0)
    assert (table.position, table.heading, table.damage) == ((1, 0), 90, damage)


def test_the_horn_lasts_while_the_figures_move_and_no_longer():
    table = sky("^", flock=(1, 0))
    table.execute("horn")
    table.choose(1)
    assert (table.figures("flock"), table.position, table.damage) == ([(0, 0)], (0, 0), 0)
    table.execute("bank-right", "fly")
    assert table.damage == 1
