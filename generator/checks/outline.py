"""The gauges, the decks and the driving rules of game.yaml."""

from collections.abc import Iterator

from generator.checks.references import gauge_hint
from generator.core.operations import DIRECTIONS, Chart, Flip
from generator.core.traits import every
from generator.model.driving import Gauge
from generator.model.findings import Finding, warning
from generator.model.game import Game


def check_outline(game: Game) -> Iterator[Finding]:
    yield from _check_gauges(game)
    yield from _check_growth(game)
    yield from _check_decks(game)
    driving = game.driving
    for key, id in (("altitude", driving.altitude), ("switch", driving.switch)):
        if id is not None and not game.gauge(id):
            message = f"this game has no gauge '{id}'"
            yield Finding("unknown-gauge", ("driving", key), message, gauge_hint(game, id))
    if (altitude := game.gauge(driving.altitude)) and altitude.kind != "scale":
        message = f"an altitude can't be a {altitude.kind}"
        hint = f"give the gauge '{altitude.id}' kind: scale"
        yield Finding("wrong-gauge", ("driving", "altitude"), message, hint)
    elif altitude:
        yield from _check_take_off(game, altitude)
    if driving.switch and driving.network != "rails":
        message, hint = "only rails have a use for a switch", "add network: rails, or remove this"
        yield warning("never-acts", ("driving", "switch"), message, hint)
    if driving.headings == 8 and driving.network == "rails":
        message = "a vehicle on rails can't have diagonal headings"
        yield Finding("bad-heading", ("driving", "headings"), message, "write headings: 4")


def _check_growth(game: Game) -> Iterator[Finding]:
    rules, path = game.rules, ("rules", "uncharted")
    if not rules.uncharted:
        return
    if not (rules.rows % 2 and rules.columns % 2) or min(rules.rows, rules.columns) < 5:
        message = f"a map grows from its middle, so it can't be {rules.rows} by {rules.columns}"
        yield Finding("bad-rules", path, message, "make rows and columns odd, and 5 or more")
    elif (rules.uncharted + 1) * rules.collectibles > (room := rules.rows * rules.columns - 9):
        message = f"the last collectible could lie too deep in the pile for {room} empty places"
        yield Finding("bad-rules", path, message, "lower uncharted, or raise rows and columns")
    if game.driving.network != "none":
        message = f"{game.driving.network} wouldn't meet on a map that grows"
        yield Finding("bad-rules", path, message, "remove uncharted")
    if not every(Chart, [card.program for card in (*game.cards(), *game.outline.always)]):
        message, hint = "nothing lays the uncharted tiles", "add {when: step, do: {chart: near}}"
        yield Finding("bad-rules", path, message, f"{hint} under always")


def _check_decks(game: Game) -> Iterator[Finding]:
    """A deck's own cards can't be the first to turn it up."""
    outline = game.outline
    for index, deck in enumerate(outline.decks):
        cards = (*game.cards(), *outline.always, *outline.figures)
        flips = every(Flip, [card.program for card in cards if card.deck != deck.id])
        if all(flip.deck != deck.id for flip in flips):
            message = f"nothing turns up a card of the deck '{deck.id}'"
            rule = f"{{when: round-start, do: {{flip: {deck.id}}}}}"
            hint = f"add {rule} under always, or let a card flip it"
            yield warning("never-acts", ("decks", index, "id"), message, hint)


def _check_take_off(game: Game, altitude: Gauge) -> Iterator[Finding]:
    heights = [tile.height for tile in game.tiles if tile.role == "plain" and not tile.blocked]
    if heights and altitude.start != "random" and altitude.start <= min(heights):
        message = f"'{altitude.id}' starts at {altitude.start}, where every move is a crash"
        hint = f"it must be above a tile's height to enter it: start at {min(heights) + 1} or more"
        path = ("gauges", game.gauges.index(altitude), "start")
        yield warning("grounded", path, message, hint)


def _check_gauges(game: Game) -> Iterator[Finding]:
    ids = [gauge.id for gauge in game.gauges]
    for index, gauge in enumerate(game.gauges):
        path = ("gauges", index, "id")
        if gauge.id in ids[:index]:
            message = f"two gauges have the id '{gauge.id}'"
            yield Finding("duplicate-id", path, message, "give each its own")
        if gauge.kind == "compass" and gauge.id in (*DIRECTIONS, "collectible"):
            message = f"'toward: {gauge.id}' already means something else"
            yield Finding("bad-gauge", path, message, "give this compass another id")
        if gauge.strain and gauge.kind != "scale":
            message = f"a {gauge.kind} goes round, so it is never strained"
            hint = "remove strain, or write kind: scale"
            yield warning("never-acts", ("gauges", index, "strain"), message, hint)
