"""Player aids: the rules in brief, worded from the game's data."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from generator.drawing.picture import Picture
from generator.faces.aids import art
from generator.faces.aids.layout import Aid, Entry, Page, aid_face, paginate
from generator.faces.cards.backs import card_back
from generator.faces.gauge_signs import gauge_icon
from generator.faces.icons import drawable
from generator.faces.palette import DECK_LOOKS, deck_look
from generator.faces.piece import BASE, EXPANSIONS, Piece
from generator.faces.style import Style
from generator.model.cards import DeckName
from generator.model.game import Game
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
    return [
        Piece(
            page.aid.id,
            "aids",
            page.aid.title,
            "card",
            style.card_size,
            front=partial(_front, game, page, style),
            back=partial(card_back, game, "aids", style),
            section=aid.section,
            shared=aid.shared,
            first_game=int(aid.first_game),
        )
        for aid in (*_own(game, style), *_shared(game))
        for page in paginate(game, aid, style)
    ]


def _front(game: Game, page: Page, style: Style, _copy: int) -> Picture:
    return aid_face(game, page, style)


def _own(game: Game, style: Style) -> Iterator[Aid]:
    color, terms = game.outline.color, game.outline.terms
    moving = _entries(moving_topics(game))
    moving += [
        Entry(art.symbol(gauge_icon(game, gauge)), gauge_text(gauge)) for gauge in game.gauges
    ]
    yield Aid("aid-moving", "Moving", "navigation", color, moving, partial(art.journey, game))

    goal = f"Take **all {game.rules.collectibles} {terms.collectibles}** to win."
    if game.rules.collectibles == 1:
        goal = f"Take **the {terms.collectible}** to win."
    visits = [Entry(art.symbol("star"), " ".join([goal, *visiting_rules(game)]))]
    visits += [Entry(art.harm(damage), cause) for damage, cause in damage_rules(game)]
    goals = partial(art.collectibles, game, style)
    yield Aid("aid-visits", "Visits & Damage", "star", color, visits, goals)

    tiles = [
        Entry(art.thumbnail(game, tile, style), f"**{tile.name}**\n{card_text(game, tile)}", 2.3)
        for tile in special_tiles(game)
    ]
    yield Aid("aid-tiles", "Special Tiles", "map", color, tiles, partial(art.world, game, style))


def _shared(game: Game) -> Iterator[Aid]:
    steps = [Entry(art.numeral(n), step) for n, step in enumerate(round_steps(game.rules), 1)]
    row = partial(art.row, game.rules.slots)
    yield Aid("aid-round", "A Round", "sync", _SLATE, steps, row, shared=True, first_game=True)
    topics = reminders(game.rules)
    for part in _PARTS:
        if not (game.rules.most_crews > 1 if part == "teams" else game.deck(part)):
            continue
        title, icon, section = "Teams", "account-group", BASE
        if part != "teams":
            look = deck_look(game, part)
            title, icon = f"{look.name} Cards", look.icon
            section = EXPANSIONS.get(part, BASE)
        # In its deck's colour, an aid would get shuffled into that deck.
        entries, badge = _entries(topics[part]), partial(art.badge, drawable(game, icon))
        yield Aid(f"aid-{part}", title, icon, _SLATE, entries, badge, True, section)


def _entries(topics: dict[str, str]) -> list[Entry]:
    return [Entry(art.symbol(_ICONS[topic]), text) for topic, text in topics.items()]
