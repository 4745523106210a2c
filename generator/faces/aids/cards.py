"""Player aids: the rules in brief, worded from the game's data."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from generator.drawing.picture import Picture
from generator.faces.aids import art
from generator.faces.aids.layout import Aid, Entry, Page, aid_face, paginate
from generator.faces.cards.backs import card_back
from generator.faces.gauge_signs import gauge_icon
from generator.faces.icons import drawable, known_icon
from generator.faces.palette import DECK_LOOKS, deck_look
from generator.faces.piece import BASE, EXPANSIONS, Piece, module_section
from generator.faces.style import Style
from generator.model.cards import DeckName
from generator.model.first_game import kit_game
from generator.model.game import Game
from generator.model.modules import Module
from generator.model.tiles import Tile
from generator.text.messages import messages
from generator.wording import (
    card_text,
    damage_rules,
    gauge_text,
    moving_topics,
    reminders,
    round_steps,
    special_tiles,
    visiting_rules,
)
from generator.wording.modules import Source, tiles_of, topics

_SLATE = DECK_LOOKS["tiles"].color
_PARTS: tuple[DeckName | Literal["teams"], ...] = ("health", "teams", *EXPANSIONS)
_ICONS = {
    "steps": "shoe-print", "diagonal": "arrow-top-right-thick", "roads": "road-variant",
    "rails": "fence", "turns": "arrow-decision", "switch": "call-split",
    "altitude": "image-filter-hdr", "wrap": "arrow-u-left-top-bold", "chooser": "account",
    "damage": "heart-broken", "handicap": "layers-triple", "repair": "wrench", "stuck": "cancel",
    "rows": "swap-vertical", "collision": "flash-alert", "win": "trophy", "public": "eye",
    "mixed": "shuffle-variant", "waiting": "dots-horizontal", "draw": "navigation",
    "good": "check-bold", "bad": "close-thick", "reveal": "timer-sand", "pay": "heart-broken",
    "regain": "clock-plus",
}  # fmt: skip


def aids(game: Game, style: Style) -> list[Piece]:
    """An aid that is too long for one card goes on over several."""
    # Modules leave the game's own aids as they are. Added files don't.
    base = game.base
    tiles = [it for it in special_tiles(game) if not it.origin.module or game.original(it)]
    homes = [(base, aid) for aid in (*_own(base, tiles, style), *_shared(base))]
    homes += [(game, _of_module(game, module, style)) for module in game.modules]
    return [
        Piece(
            page.aid.id,
            "aids",
            page.aid.title,
            "card",
            style.card_size,
            front=partial(_front, home, page, style),
            back=partial(card_back, game, "aids", style),
            section=aid.section,
            shared=aid.shared,
            first_game=int(aid.first_game),
            module=module_section(aid.module) if aid.module else None,
        )
        for home, aid in homes
        for page in paginate(home, aid, style)
    ]


def _front(game: Game, page: Page, style: Style, _copy: int) -> Picture:
    return aid_face(game, page, style)


def _own(game: Game, special: Sequence[Tile], style: Style) -> Iterator[Aid]:
    color, say = game.outline.color, messages(game)
    moving = _entries(moving_topics(game))
    moving += [
        Entry(art.symbol(gauge_icon(game, gauge)), gauge_text(game, gauge)) for gauge in game.gauges
    ]
    yield Aid(
        "aid-moving", say("aid-moving"), "navigation", color, moving, partial(art.journey, game)
    )

    goal = say("aid-goal", needed=game.rules.collectibles)
    if any(own.alone for own in game.outline.goals):
        goal = ""
    visits = [Entry(art.symbol("star"), " ".join([goal, *visiting_rules(game)]).strip())]
    visits += [Entry(art.harm(damage), cause) for damage, cause in damage_rules(game)]
    goals = partial(art.collectibles, game, style)
    yield Aid("aid-visits", say("aid-visits"), "star", color, visits, goals)

    rules, badge = (
        _topics(game, game.outline),
        partial(art.badge, drawable(game, game.outline.icon)),
    )
    yield Aid("aid-rules", say("module-aid-own"), "gavel", color, rules, badge, first_game=True)

    tiles = [_tile(game, tile, style) for tile in special]
    yield Aid("aid-tiles", say("aid-tiles"), "map", color, tiles, partial(art.world, game, style))


def _of_module(game: Game, module: Module, style: Style) -> Aid:
    entries = _topics(game, module) + [_tile(game, it, style) for it in tiles_of(game, module)]
    icon = known_icon(game, module.icon) or "puzzle"
    color, badge = module.color or game.outline.color, partial(art.badge, icon)
    aid = Aid(
        f"aid-module-{module.id}", module.name, module.icon, color, entries, badge, module=module
    )
    return aid._replace(first_game=bool(kit_game(game).modules))


def _topics(game: Game, source: Source) -> list[Entry]:
    return [
        Entry(art.token(game, figure), text, 1.7)
        if figure
        else Entry(art.symbol(known_icon(game, icon) or "gavel"), text)
        for icon, text, figure in topics(game, source)
    ]


def _tile(game: Game, tile: Tile, style: Style) -> Entry:
    return Entry(art.thumbnail(game, tile, style), f"**{tile.name}**\n{card_text(game, tile)}", 2.3)


def _shared(game: Game) -> Iterator[Aid]:
    steps = [
        Entry(art.numeral(n), step) for n, step in enumerate(round_steps(game, shared=True), 1)
    ]
    row, say = partial(art.row, game.rules.slots), messages(game, shared=True)
    yield Aid(
        "aid-round", say("aid-round"), "sync", _SLATE, steps, row, shared=True, first_game=True
    )
    texts = reminders(game)
    for part in _PARTS:
        if not (game.rules.most_crews > 1 if part == "teams" else game.deck(part)):
            continue
        title, icon, section = say("aid-teams"), "account-group", BASE
        if part != "teams":
            look = deck_look(game, part)
            title, icon = say("aid-deck", deck=part), look.icon
            section = EXPANSIONS.get(part, BASE)
        # In its deck's colour, an aid would get shuffled into that deck.
        entries, badge = _entries(texts[part]), partial(art.badge, drawable(game, icon))
        yield Aid(f"aid-{part}", title, icon, _SLATE, entries, badge, True, section)


def _entries(texts: dict[str, str]) -> list[Entry]:
    return [Entry(art.symbol(_ICONS[topic]), text) for topic, text in texts.items()]
