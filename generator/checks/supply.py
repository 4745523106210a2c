"""Whether the decks hold enough of everything that the rules deal."""

from collections.abc import Iterable, Iterator

from generator.checks.borrowing import is_borrowed
from generator.model.cards import EXPANSIONS, Card, DeckName, Need
from generator.model.findings import Finding
from generator.model.game import Game
from generator.problems import Problem

_SHARED_THREE: tuple[Need, ...] = ("discuss", "wildcard", "speedup")
"""They count toward the hands, as any table can have them."""
_RAISE = "raise the count of one that you wrote"
"""To list a built-in card with only a new count would replace it by a blank one."""


def check_supply(game: Game) -> Iterator[Problem]:
    yield from _check_tiles(game)
    yield from _check_decks(game)
    cards = _always(game.deck("vehicle"))
    # Cards with only a text may well move the vehicle: people can read them.
    if cards and all(card.simulated and "moving" not in card.kinds for card in cards):
        message = f"no vehicle card of {game.name} moves the {game.outline.terms.vehicle}"
        yield _at_deck(game, "vehicle", "cannot-move", message, "give one do: [{move: 1}]")


def _check_tiles(game: Game) -> Iterator[Problem]:
    rules, tiles = game.rules, game.tiles
    for role, wanted in (("collectible", rules.collectibles), ("start", 1)):
        found = [tile for tile in tiles if tile.role == role]
        count = _count(found)
        if count == wanted:
            continue
        message = f"tiles with 'role: {role}' must number exactly {wanted}, not {count}"
        if count < wanted:
            hint = f"add {wanted - count} to the tiles, or {_RAISE}"
            yield _at_deck(game, "tiles", "tile-count", message, hint)
        elif is_borrowed(game, found[-1]):
            hint = f"take out {count - wanted}: list a tile's name with count: 0 in your own tiles"
            yield _at_deck(game, "tiles", "tile-count", message, hint)
        else:
            message, hint = f"is one too many: {message}", f"take out {count - wanted}"
            yield Finding("tile-count", ("role",), message, hint).about(found[-1])
    plain = [tile for tile in tiles if tile.role == "plain"]
    count, wanted = _count(_always(plain)), rules.rows * rules.columns - rules.collectibles - 1
    if count < wanted + rules.spares:
        message = (
            f"there are too few plain tiles: {count}, for {wanted} on the map "
            f"and {rules.spares} spares"
        )
        hint = f"add {wanted + rules.spares - count}, or {_RAISE}"
        yield _at_deck(game, "tiles", "too-few-tiles", message, hint)
    spares = _count(tile for tile in plain if game.driving.is_spare(tile))
    if spares < rules.spares:
        message = f"{rules.spares} tiles must be fit to replace a collectible, and {spares} are"
        exits = "" if game.driving.network == "none" else "four exits and "
        hint = f"add {rules.spares - spares} plain tiles with {exits}no height, text or effect"
        yield _at_deck(game, "tiles", "too-few-spares", message, hint)


def _check_decks(game: Game) -> Iterator[Problem]:
    rules = game.rules
    crews = 1 if any(map(game.bars_teams, game.modules)) else rules.most_crews
    each = "each team" if crews == 2 else "a game"
    table = rules.max_players * rules.hand + crews * rules.slots
    demands: dict[DeckName, tuple[int, int, str]] = {
        "vehicle": (rules.min_vehicle_cards, table, f"{rules.max_players} hands and the slots"),
        "health": (rules.min_health_cards, crews * rules.health, f"{rules.health} for {each}"),
        "action": (0, rules.max_actions, "the most that a game should use"),
        "gps": (0, crews, f"1 for {each}"),
        "time": (0, crews * rules.time, f"{rules.time} for {each}"),
    }
    for deck, (wanted_own, wanted, purpose) in demands.items():
        besides = _SHARED_THREE if deck == "vehicle" else (EXPANSIONS.get(deck),)
        cards = _always(game.deck(deck), besides)
        count, own = _count(cards), _count(card for card in cards if not card.origin.shared)
        if own < wanted_own:
            short, reason = (
                wanted_own - own,
                f"{own} of its own, and a game must bring {wanted_own}",
            )
        elif count < wanted and (game.deck(deck) or deck in ("vehicle", "health")):
            short, reason = wanted - count, f"{count}, and it takes {wanted} ({purpose})"
        else:
            continue
        message = f"{game.name} has too few {deck} cards: {reason}"
        hint = f"add {short}, or {_RAISE}; cards with 'needs' aren't counted"
        if deck == "vehicle" and own >= wanted_own:
            hint = f"add {short}, {_RAISE}, or lower max_players under rules"
        yield _at_deck(game, deck, "too-few-cards", message, hint)


def _always(cards: Iterable[Card], besides: tuple[Need | None, ...] = ()) -> list[Card]:
    """The cards that are dealt whatever the options, once their own deck is in use."""
    return [card for card in cards if all(need in besides for need in card.needs)]


def _count(cards: Iterable[Card]) -> int:
    return sum(card.count for card in cards)


def _at_deck(game: Game, deck: DeckName, code: str, message: str, hint: str) -> Problem:
    """A problem with a whole deck, shown at the last card of it that the designer wrote.

    A shortage is shown where they left cards out, if they did.
    """
    cards = game.decks.get(deck, ())
    own = [card for card in cards if not card.origin.shared and not is_borrowed(game, card)]
    own = [card for card in own if not card.count] or [c for c in own if c.extends == c.id] or own
    position = own[-1].origin.at("count") if own else game.outline.origin.at("rules")
    return Problem(code, message, position, hint)
