"""A game's own rules of moving, visiting and damage, a sentence or two for each."""

from generator.model.game import Game
from generator.model.tiles import Tile
from generator.wording.gauges import gauge_name
from generator.wording.grammar import a, listed, sentence


def moving_rules(game: Game) -> list[str]:
    return list(moving_topics(game).values())


def moving_topics(game: Game) -> dict[str, str]:
    driving, vehicle = game.driving, f"The {game.outline.terms.vehicle}"
    rules = {"steps": f"{vehicle} moves **one tile at a time**. A blocked step ends the move."}
    if driving.headings == 8:
        rules["diagonal"] = "On a **diagonal**, it steps across either side of the corner ahead."
    if driving.network == "roads":
        rules["roads"] = "A step is **on the road** if a road joins the two tiles."
    if driving.network == "rails":
        rules["rails"] = f"{vehicle} **follows the track**, and always points at its way out."
        rules["turns"] = "A turn left or right points it at the **next exit** that way."
    if driving.switch:
        switch = _gauge(game, driving.switch)
        exits = f"an **unmarked exit**, or else at one that matches the **{switch}**"
        rules["switch"] = f"On entering a junction, it points at {exits}."
    if driving.altitude:
        altitude = _gauge(game, driving.altitude)
        rules["altitude"] = f"To cross a tile, the **{altitude}** must be **above its height**."
    if driving.edge == "wrap":
        rules["wrap"] = "The map **wraps**: leave by one edge, and come in at the opposite one."
    if driving.chooser == "player":
        rules["chooser"] = "**Whoever played** a vehicle card makes its choices."
    return rules


def visiting_rules(game: Game) -> list[str]:
    driving, target = game.driving, a(game.outline.terms.collectible)
    how = f"**enter** {target}"
    if driving.visit == "stop":
        how = f"**end an instruction** on {target}"
    ways = []
    if _has_arrows(game):
        ways.append("heading the way **its arrow** points")
    if driving.altitude:
        ways.append("at **exactly its height**")
    if driving.network == "roads":
        ways.append("arriving **by road**")
    return [sentence(", ".join([how, *ways]))]


def damage_rules(game: Game) -> list[tuple[int, str]]:
    """Each way that driving can hurt, with the damage that it does."""
    driving, target = game.driving, a(game.outline.terms.collectible)
    walled = driving.edge == "wall"
    edge = "Hitting the **map's edge** (no move)." if walled else "**Wrapping** round an edge."
    blocked = [f"**{tile.name}**" for tile in game.tiles if tile.blocked]
    crashes = [f"Running into {a(listed(blocked, 'or'))} tile"] if blocked else []
    if _has_arrows(game):
        crashes.append(f"Entering {target} with the **wrong heading**")
    if driving.altitude:
        crashes.append("Entering a tile **too low**")
    if driving.network == "rails":
        crashes.append("Track that **ends or doesn't meet**")
    harms = [(driving.crash_damage, f"{crash} (no move).") for crash in crashes]
    harms.append((driving.edge_damage, edge))
    if driving.network == "roads":
        harms.append((driving.off_road_damage, "**Leaving the road**: once, at the round's end."))
    harms += [(g.strain, f"Pushing the **{gauge_name(g)}** past either end.") for g in game.gauges]
    return [(damage, cause) for damage, cause in harms if damage]


def special_tiles(game: Game) -> list[Tile]:
    """The tiles that do something, block the way or have something written on them."""
    return [tile for tile in game.tiles if tile.do or tile.blocked or tile.enter_if or tile.text]


def _has_arrows(game: Game) -> bool:
    return any(tile.role == "collectible" and tile.heading is not None for tile in game.tiles)


def _gauge(game: Game, id: str) -> str:
    gauge = game.gauge(id)
    return gauge_name(gauge) if gauge else id
