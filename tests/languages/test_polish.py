"""A card with only a behaviour prints Polish that agrees in number, case and gender."""

from functools import cache

import pytest

from generator.wording import card_text
from tests.support.languages import in_language, without_english
from tests.support.wording import card

MOVED = {"cars": "auto przebyło", "spaceships": "rakieta przebyła", "flights": "samolot przebył"}
polish = cache(lambda name, *modules: in_language(name, "pl", *modules))


def printed(keys, *game):
    with without_english():
        return card_text(polish(*game), card("vehicle", keys)).replace("**", "")


@pytest.mark.parametrize(
    ("count", "tiles", "damage", "cards"),
    [
        (1, "1 pole", "1 uszkodzenie", "1 karcie"),
        (2, "2 pola", "2 uszkodzenia", "2 karty"),
        (5, "5 pól", "5 uszkodzeń", "5 kart"),
    ],
)
def test_a_command_agrees_with_its_count(count, tiles, damage, cards):
    assert [printed(f"do: {{{it}: {count}}}", "cars") for it in ("move", "damage", "draw")] == [
        f"Przesuńcie auto o {tiles} do przodu.",
        f"Otrzymujecie {damage}.",
        f"Dobierzcie po {cards} ponad limit.",
    ]


@pytest.mark.parametrize(
    ("count", "tiles", "taken"),
    [
        (1, "pole", ["sklep", "planetę", "lotnisko"]),
        (2, "pola", ["sklepy", "planety", "lotniska"]),
        (5, "pól", ["sklepów", "planet", "lotnisk"]),
        (12, "pól", ["sklepów", "planet", "lotnisk"]),
        (22, "pola", ["sklepy", "planety", "lotniska"]),
    ],
)
def test_a_condition_agrees_with_its_count_and_each_gender(count, tiles, taken):
    games = {
        "cars": "auto przebyło",
        "spaceships": "rakieta przebyła",
        "flights": "samolot przebył",
    }
    for (name, moved), collectibles in zip(games.items(), taken, strict=True):
        assert (
            printed(f"if: {{count: moves, at_most: {count}}}, do: win", name)
            == f"Jeśli {moved} w tej rundzie najwyżej {count} {tiles}, wygrywacie."
        )
        assert (
            printed(f"if: {{count: collected, at_most: {count}}}, do: win", name)
            == f"Jeśli macie łącznie najwyżej {count} {collectibles}, wygrywacie."
        )


@pytest.mark.parametrize(
    ("name", "facing", "back", "toward"),
    [
        (
            "flights",
            "Jeśli samolot jest zwrócony na północ, wygrywacie.",
            "Ustawcie samolot tak, jak stał na początku rundy.",
            "Przeskoczcie samolotem o 2 pola w stronę najbliższego lotniska.",
        ),
        (
            "spaceships",
            "Jeśli rakieta jest zwrócona na północ, wygrywacie.",
            "Ustawcie rakietę tak, jak stała na początku rundy.",
            "Przeskoczcie rakietą o 2 pola w stronę najbliższej planety.",
        ),
        (
            "cars",
            "Jeśli auto jest zwrócone na północ, wygrywacie.",
            "Ustawcie auto tak, jak stało na początku rundy.",
            "Przeskoczcie autem o 2 pola w stronę najbliższego sklepu.",
        ),
    ],
)
def test_a_vehicle_of_each_gender_is_inflected(name, facing, back, toward):
    assert printed("if: {facing: north}, do: win", name) == facing
    assert printed("do: {rewind: round}", name) == f"{back} Niczego więcej nie cofajcie."
    jump = printed("do: {move: 2, jump: true, toward: collectible}", name)
    assert jump.startswith(toward)


@pytest.mark.parametrize(
    ("game", "figure", "nearest"),
    [
        (("sails", "pirates"), "pirate", "najbliższego Pirata"),
        (("trains", "leaders"), "wagon", "najbliższy Wagon"),
        (("trains", "animals"), "cow", "najbliższą Krowę"),
    ],
)
def test_a_masculine_figure_that_is_alive_has_its_own_accusative(game, figure, nearest):
    assert printed(f"do: {{remove: {figure}}}", *game) == f"Zdejmijcie z mapy {nearest}."
