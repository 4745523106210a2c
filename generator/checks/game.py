"""Every check, in the order that problems are best mended."""

from collections.abc import Iterator
from dataclasses import replace

from generator.checks.borrowing import is_borrowed
from generator.checks.figures import check_figure
from generator.checks.gps import check_squares
from generator.checks.keys import check_keys
from generator.checks.markup import check_markup
from generator.checks.outline import check_outline
from generator.checks.references import check_references
from generator.checks.schema import check_schema
from generator.checks.sentences import check_sentences
from generator.checks.supply import check_supply
from generator.checks.text import check_text
from generator.checks.tiles import check_tile
from generator.checks.timing import check_timing
from generator.loading.grafts import part_of
from generator.model.cards import Card, GpsCard
from generator.model.findings import Finding
from generator.model.game import Game
from generator.model.languages import ENGLISH
from generator.model.standing import Figure, Rule
from generator.model.tiles import Tile
from generator.problems import Problem, errors
from generator.words.use import uses


def check(game: Game) -> list[Problem]:
    problems = list(check_sentences(game))
    if not game.lone:
        problems += [finding.at(game.outline.origin) for finding in check_outline(game)]
        schema = [finding.at(game.outline.origin) for finding in check_schema(game)]
        # Counts and ranges mean nothing against numbers that contradict each other.
        if errors(schema):
            return problems + schema
        problems += schema + list(check_supply(game))
    for card in (*game.cards(), *game.outline.always, *game.outline.figures, *_goals(game)):
        problems += _problems_with(game, card)
    return problems


def _goals(game: Game) -> Iterator[Rule]:
    """Each as a rule with nothing to do, so that its condition is checked."""
    for index, goal in enumerate(game.outline.goals):
        origin = part_of(game.outline.origin, "goals", index)
        yield Rule.model_validate({"name": "goal", "if": goal.condition, "origin": origin})


def _problems_with(game: Game, card: Card) -> Iterator[Problem]:
    for finding in card_findings(game, card):
        problem = finding.about(card)
        if not is_borrowed(game, card) or (
            problem.severity == "error" and card.deck in ("rules", "figures")
        ):
            yield problem
        elif problem.severity == "error":
            entry = f"{{name: {card.id}, count: 0}}"
            hint = f"to leave this built-in card out, add {entry} to your own {card.deck} deck"
            yield replace(problem, hint=hint)


def card_findings(game: Game, card: Card) -> Iterator[Finding]:
    yield from check_keys(game, card)
    yield from check_markup(card)
    if isinstance(card, Tile):
        yield from check_tile(game, card)
    if isinstance(card, GpsCard):
        yield from check_squares(game, card)
    if isinstance(card, Figure):
        yield from check_figure(game, card)
    used = list(uses(game, card))
    for use in used:
        yield from check_references(use)
        yield from use.word.check(use)
        yield from check_timing(use)
    if card.text and used and game.language.code == ENGLISH:
        yield from check_text(card.text, [use.word for use in used])
