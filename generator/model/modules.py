"""A module: an optional expansion, which stacks on a game."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, InstanceOf
from pydantic.json_schema import SkipJsonSchema

from generator.model.base import Definition, OneOrMore, Origin, mistake, slug
from generator.model.colors import Color
from generator.model.rules import Rules
from generator.model.standing import Figures, Gauges, Goals, OwnDecks, Sentences, StandingRules

MOST_NEEDS = 8


def _check_id(id: str) -> str:
    if id != slug(id) or not re.fullmatch(".{1,40}", id):
        message = "a module's id is up to 40 small letters, digits and hyphens"
        raise mistake("bad-id", message, f"write it like {slug(id)[:40] or 'my-module'}")
    return id


def _with_reasons(names: object) -> object:
    names = [names] if isinstance(names, str) else names
    return dict.fromkeys(map(str, names), "") if isinstance(names, list) else names


class Module(Definition):
    """module.yaml: what an expansion adds to a game, besides its cards and tiles."""

    id: Annotated[str, AfterValidator(_check_id)]
    name: Annotated[str, Field(min_length=1)]
    text: str = ""
    """What it brings, in one line."""
    icon: str = "puzzle"
    color: Color | None = None
    base: str | None = None
    """The built-in game that it is tried on, when a command is given this folder alone."""
    needs: Annotated[tuple[str, ...], Field(max_length=MOST_NEEDS), OneOrMore] = ()
    """The modules and options that come with it. `actions` are public, unless they are mixed."""
    not_with: Annotated[
        dict[str, str],
        Field(max_length=30),
        BeforeValidator(_with_reasons, json_schema_input_type=dict[str, str] | list[str] | str),
    ] = Field(default_factory=dict)
    """The modules and options that it can't go with, such as teams, each with the reason."""
    good_with: Annotated[tuple[str, ...], Field(max_length=8), OneOrMore] = ()
    """The game's other modules that the rulebook suggests mixing it with."""
    order: Annotated[int, Field(ge=1, le=99)] = 99
    """Where the rulebook lists it among the game's modules, which are best tried in that order."""
    rules: Rules | None = None
    """Numbers that differ from the game's."""
    gauges: Gauges = ()
    always: StandingRules = ()
    """Standing rules."""
    figures: Figures = ()
    decks: OwnDecks = ()
    """New kinds of deck. The cards of each are in a file that is named after it."""
    goals: Goals = ()
    setup: Annotated[tuple[str, ...], Field(max_length=8), OneOrMore] = ()
    """Steps for the players, printed after those that follow from its pieces."""
    sentences: Sentences = Field(default_factory=dict)
    """Its own wording of generated sentences, by their ids."""
    origin: SkipJsonSchema[InstanceOf[Origin]] = Field(default=Origin(), exclude=True, repr=False)
    chapter: SkipJsonSchema[tuple[str, str] | None] = Field(default=None, exclude=True, repr=False)
    """The path and the text of its rulebook.md."""

    @property
    def numbers(self) -> dict[str, int]:
        """Those of the rules that it sets."""
        return {key: n for key, n in self.rules or () if ("rules", key) in self.origin.places}

    def why_not(self, name: str) -> str:
        """The end of a sentence that says that it can't go with a module or an option."""
        return f": {reason}" if (reason := self.not_with.get(name)) else ""
