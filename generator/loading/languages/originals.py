"""All that there is to translate in a game, and the game with other words in their places."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from generator.bundle import CONTENT
from generator.model.base import Origin, slug
from generator.model.cards import Card
from generator.model.game import Game, Outline, Terms
from generator.model.layouts import PLACEHOLDER, Layout
from generator.model.modules import Module
from generator.model.standing import Goal
from generator.text.catalogues import english_files, key_for, literal, read_entries
from generator.text.messages import OWN, capitalized, term_noun
from generator.text.proofreading import values_for

Holder = TypeVar("Holder", Outline, Module)

_NAMES = (
    "Names begin with a hyphen. One may have a .gender on its next line, and forms that are\n"
    "chosen by the $case and the $number that your own sentences ask for."
)


class Original(NamedTuple):
    id: str
    english: str
    """As a Fluent pattern."""
    note: str
    owner: Path
    """The folder that brings it."""
    file: str = "game.ftl"
    headings: tuple[str, str] = (_NAMES, "")
    values: tuple[str, ...] = ()
    """Those that it is given."""


Tell = Callable[[Original, str], str]
"""Given a text and what it is, gives the text to print."""


def originals(game: Game) -> dict[str, Original]:
    found = dict(_messages())

    def note(original: Original, text: str) -> str:
        found.setdefault(original.id, original)
        return text

    retold(game, note)
    outline = game.outline
    for terms, owner in ((Terms(), CONTENT), (outline.terms, outline.origin.root)):
        for key, word in terms:
            about = (
                f"What the {key} {'are' if key.endswith('s') else 'is'} called, in mid-sentence."
            )
            note(_original(term_noun(word).id, word, about, owner, "Terms"), word)
    for id in sorted(outline.sentences.keys() & found.keys()):
        own = {"english": outline.sentences[id].strip(), "note": f"This game's own '{id}'."}
        where = _original(OWN + id, "", "", _owner(outline.origin, "sentences", id), "Sentences")
        found[OWN + id] = where._replace(values=found[id].values, **own)  # type: ignore[arg-type]
    return found


@cache
def _messages() -> dict[str, Original]:
    return {
        it.id: Original(
            it.id,
            it.pattern,
            "\n".join(it.comments),
            CONTENT,
            file,
            it.headings,
            (*values_for(it),),
        )
        for file, text in english_files().items()
        for it in read_entries(text)
    }


def retold(game: Game, tell: Tell) -> Game:
    teller, outline = _Teller(tell, game), game.outline
    words = {
        key: teller.text(f"game-{key}", getattr(outline, key), f"The game's {key}.", outline.origin)
        for key in ("name", "tagline")
    }
    teller.holders[outline.name] = words["name"]
    modules = tuple(map(teller.module, game.modules))
    layouts = {id: teller.layout(layout) for id, layout in game.styling.layouts.items()}
    return replace(
        game,
        outline=teller.lists(outline).model_copy(update=words),
        modules=modules,
        decks={name: tuple(map(teller.card, deck)) for name, deck in game.decks.items()},
        styling=replace(game.styling, layouts=layouts),
    )


def retold_module(game: Game, module: Module, tell: Tell) -> Module:
    return _Teller(tell, game).module(module)


def chapters(game: Game) -> Iterator[tuple[str, str]]:
    """The path and the text of each rulebook.md."""
    yield from game.chapters
    yield from (module.chapter for module in game.modules if module.chapter)


class _Teller:
    def __init__(self, tell: Tell, game: Game) -> None:
        self._tell, self._game = tell, game
        self.holders: dict[str, str] = {}
        """The names of the game and its modules, which a rule with no name goes by."""

    def text(self, id: str, text: str, note: str, origin: Origin, *path: str | int) -> str:
        return self._told(id, text, note, _owner(origin, *path), "The game")

    def _told(self, id: str, text: str, note: str, owner: Path, heading: str) -> str:
        return self._tell(_original(id, text, note, owner, heading), text) if text.strip() else text

    def module(self, module: Module) -> Module:
        def told(key: str, text: str, note: str) -> str:
            return self.text(f"{key_for('module', module.id)}-{key}", text, note, module.origin)

        words: dict[str, Any] = {
            "name": told("name", module.name, "A module's name."),
            "text": told("text", module.text, "What the module brings."),
            "setup": tuple(
                told(f"setup-{number}", step, "A step in setting the module up.")
                for number, step in enumerate(module.setup, 1)
            ),
            "not_with": {
                id: told(key_for("not-with", id), reason, "Why not. It follows a colon.")
                for id, reason in module.not_with.items()
            },
        }
        self.holders[module.name] = words["name"]
        return self.lists(module).model_copy(update=words)

    def lists(self, holder: Holder) -> Holder:
        def named(key: str, note: str) -> Iterator[Any]:
            for index, it in enumerate(getattr(holder, key)):
                id = key_for(f"-{key[:-1]}", it.id)
                name = self.text(id, it.name, note, holder.origin, key, index)
                yield it if name == it.name else it.model_copy(update={"name": capitalized(name)})

        def goal(index: int, it: Goal) -> Goal:
            id = key_for("goal", slug(it.text or "")[:40])
            text = it.text and self.text(id, it.text, "A goal.", holder.origin, "goals", index)
            return it.model_copy(update={"text": text})

        lists = {
            "gauges": named("gauges", "A gauge, as it is written in mid-sentence."),
            "decks": named("decks", "A deck."),
            "always": map(self.card, holder.always),
            "figures": map(self.card, holder.figures),
            "goals": (goal(index, it) for index, it in enumerate(holder.goals)),
        }
        return holder.model_copy(update={key: tuple(items) for key, items in lists.items()})

    def card(self, card: Card) -> Card:
        if not card.count:
            return card
        id, owner = key_for(card.deck, card.id), _owner(card.origin)
        heading = f"Deck: {card.deck}"

        def told(id: str, text: str, note: str) -> str:
            return self._told(id, text, note, owner, heading)

        unnamed = card.deck == "rules" and card.name in self.holders
        words: dict[str, Any] = {
            "name": self.holders[card.name] if unnamed else told(f"-{id}", card.name, "A name."),
            "text": card.text and told(f"{id}-text", card.text, f"The text of {card.name}."),
            "fields": {
                key: value and told(key_for(f"{id}-field", key), value, f"Printed as '{key}'.")
                if any(map(str.isalpha, value or "")) and key not in self._files(card)
                else value
                for key, value in card.fields.items()
            },
        }
        changed = {key: value for key, value in words.items() if value != getattr(card, key)}
        return card.worded(**changed) if changed else card

    def _files(self, card: Card) -> set[str]:
        """The fields that name an icon or a picture, and so are no words."""
        layouts = self._game.styling.layouts.values()
        boxes = (box for layout in layouts for box in layout.boxes.values() if box.text)
        return card.fields.keys() - {name for box in boxes for name in box.fields}

    def layout(self, layout: Layout) -> Layout:
        boxes = dict(layout.boxes)
        for name, box in boxes.items():
            if box.text and any(map(str.isalpha, PLACEHOLDER.sub("", box.text))):
                id, note = key_for("layout", f"{layout.id}-{name}"), "Keep each name in braces."
                text = self._told(id, box.text, note, _owner(box.origin), "Layouts")
                boxes[name] = box.model_copy(update={"text": text})
        return layout if boxes == layout.boxes else replace(layout, boxes=boxes)


def _original(id: str, text: str, note: str, owner: Path, heading: str) -> Original:
    file = "shared.ftl" if owner == CONTENT else "game.ftl"
    return Original(id, literal(text), note, owner, file, (_NAMES, heading))


def _owner(origin: Origin, *path: str | int) -> Path:
    """The lists of an outline are put together from several files."""
    if origin.shared:
        return CONTENT
    position = origin.at(*path) if path else None
    return Path(position.file).parent.resolve() if position else origin.root
