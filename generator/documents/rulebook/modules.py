"""A chapter for each module, and one for a game's own figures, decks, standing rules and goals."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.checks import check
from generator.documents.rulebook.highlights import module_example
from generator.documents.rulebook.kit import Figure, Kit
from generator.documents.rulebook.markdown import opening_of
from generator.documents.rulebook.spreads import piece_figure
from generator.documents.rulebook.walkthroughs import Walkthrough
from generator.faces.tokens.figures import figure_id
from generator.loading import each_alone, modules_on_offer
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.modules import Module
from generator.model.options import NEEDABLE
from generator.problems import errors
from generator.text.messages import messages
from generator.wording.modules import Source, Topic, cards_of, explanations, setup_steps, topics

OWN_RULES = "more-rules"
"""The chapter on what a game adds to the usual rules by itself."""
_MOST_PICTURED = 18


class Chapter(NamedTuple):
    id: str
    name: str
    title: str
    icon: str
    texts: tuple[str, str]
    """Markdown, for before the rest and after it."""
    company: list[str]
    """What it is played with, and what not."""
    numbers: Mapping[str, int]
    """Those of the rules that it changes."""
    steps: list[str]
    rules: list[tuple[Figure, str]]
    cards: list[Card]
    has_more: bool
    example: Walkthrough | None
    explanations: list[str]


def chapters(kit: Kit) -> list[Chapter]:
    examples = {id: _example(kit, id, alone) for id, alone in each_alone(kit.game).items()}
    modules = sorted(kit.game.modules, key=lambda module: module.order)
    sources: list[Source] = [kit.game.base.outline, *modules]
    found = [_chapter(kit, source, examples) for source in sources]
    return found if found[0].rules or found[0].steps else found[1:]


def _example(kit: Kit, id: str, alone: Game) -> Walkthrough | None:
    """It is played without the other modules, unless this one's rules speak of theirs."""
    if alone is not kit.game and not errors(check(alone)):
        kit = Kit(alone, kit.ink)
    module = next(it for it in kit.game.modules if it.id == id)
    return module_example(kit, module)


def _chapter(kit: Kit, source: Source, examples: Mapping[str, Walkthrough | None]) -> Chapter:
    game, say = kit.game, messages(kit.game)
    if isinstance(source, Module):
        id, title = f"module-{source.id}", say("module-chapter", name=source.name)
        opening, rest = opening_of(source.chapter[1]) if source.chapter else ("", "")
        texts, company = (opening or source.text, rest), list(_company(game, source))
        cards, example = cards_of(game, source), examples[source.id]
        numbers = {k: n for k, n in source.numbers.items() if n != getattr(game.base.rules, k)}
    else:
        id, title = OWN_RULES, say("module-chapter-own", name=source.name)
        texts, company, numbers, example = ("", ""), [], {}, None
        cards = [card for deck in source.decks for card in game.base.deck(deck.id)]
    shown, steps = cards[:_MOST_PICTURED], setup_steps(game, source)
    rules = [(_emblem(kit, topic), topic.text) for topic in topics(game, source, shown)]
    head = id, source.name, title, source.icon, texts, company, numbers
    return Chapter(*head, steps, rules, shown, shown != cards, example, explanations(game, source))


def on_offer(game: Game) -> list[tuple[Module, str]]:
    """The game's own modules, in the order to try them, each with the mixes that go well."""
    modules = modules_on_offer(game)
    return [(module, _mixes(game, module, modules)) for module in modules]


def _mixes(game: Game, module: Module, others: list[Module]) -> str:
    say = messages(game)
    names = [it.name for it in others if it.id in module.good_with or module.id in it.good_with]
    return say("module-good-with", names=say.listed(names)) if names else ""


def _company(game: Game, module: Module) -> Iterator[str]:
    say, offered = messages(game), modules_on_offer(game)
    names = {id: say("module-option", option=id) for id in NEEDABLE}
    names |= {it.id: it.name for it in (*offered, *game.modules)}
    if module.needs:
        yield say("module-needs", names=say.listed([names.get(id, id) for id in module.needs]))
    if mixes := _mixes(game, module, offered):
        yield mixes
    if module.figures and not game.bars_teams(module):
        yield say("module-teams")
    for id, reason in module.not_with.items():
        if id in names:
            message = "module-not-with-because" if reason else "module-not-with"
            yield say(message, name=names[id], reason=reason.rstrip("."))


def _emblem(kit: Kit, topic: Topic) -> Figure:
    if figure := topic.figure:
        return piece_figure(kit.token(figure_id(figure.id)), figure.name, 11)
    return kit.emblem(topic.icon, kit.color(), 7)
