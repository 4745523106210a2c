"""The JSON Schema of the content files, generated from the model."""

import ast
import inspect
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic.json_schema import CoreRef, GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from generator.loading.game_file import GameFile
from generator.model.base import FORMAT, OneOrMore, Word
from generator.model.cards import NEIGHBOURS, Square
from generator.model.colors import CODE, color_names, read_color
from generator.model.game import DECKS
from generator.model.layouts import LayoutBox, LayoutKeys
from generator.model.modules import Module
from generator.model.rules import Rules
from generator.model.scenery import Scenery
from generator.model.standing import OwnCard, Rule
from generator.model.words import Reader, vocabulary

_FORMAT = {"description": "The version of this file's format.", "const": FORMAT}
_PLACED = "CardWithDeck"
_YES, _NO = [True, "yes", "on"], [False, "no", "off"]


class _AsTyped(GenerateJsonSchema):
    """Adds the short forms that validators accept, and allows for editors that type scalars."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        plain = type(schema.get("default")) in (str, int, float, bool)
        return super().default_schema(schema) if plain else self.generate_inner(schema["schema"])

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"enum": _YES + _NO}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        is_flag = schema["expected"][0] is True
        return {"enum": _YES} if is_flag else super().literal_schema(schema)

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        if schema["function"]["function"] is read_color:
            return self._color()
        whole = super().function_before_schema(schema)
        if schema["function"]["function"] is OneOrMore.func:
            return {"anyOf": [whole, whole["items"]]}
        return whole

    def function_plain_schema(
        self, schema: core_schema.PlainValidatorFunctionSchema
    ) -> JsonSchemaValue:
        reader = schema["function"]["function"]
        if not isinstance(reader, Reader):
            return super().function_plain_schema(schema)
        name, reference = self.get_cache_defs_ref_schema(CoreRef(reader.kind.__name__))
        if name not in self.definitions:
            words = vocabulary(reader.kind).values()
            self.definitions[name] = {}
            forms = [self.generate_inner(TypeAdapter(word).core_schema) for word in words]
            self.definitions[name] = {"anyOf": forms}
        return reference

    def _color(self) -> JsonSchemaValue:
        """Defined once, as the names are many."""
        name, reference = self.get_cache_defs_ref_schema(CoreRef("Color"))
        code = {"type": ["string", "number"], "pattern": f"^{CODE}$"}
        self.definitions[name] = {"anyOf": [{"enum": list(color_names())}, code]}
        return reference

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        whole, model = super().model_schema(schema), schema["cls"]
        for key, description in descriptions(model).items():
            whole["properties"][key]["description"] = description
        if model is Square:
            return {"anyOf": [{"enum": list(NEIGHBOURS)}, whole]}
        if issubclass(model, Word):
            with suppress(ValidationError):
                model.model_validate({model.word: True})
                bare = {"const": model.word, "description": whole.get("description", "")}
                return {"anyOf": [whole, bare]}
        return whole


def descriptions(model: type[BaseModel]) -> dict[str, str]:
    """The docstring under each key. Left to pydantic, every command would pay for reading them."""
    found = {}
    for kind in reversed(model.__mro__[: model.__mro__.index(BaseModel)]):
        for name, text in _docstrings(kind):
            if (field := model.model_fields.get(name)) and not field.exclude:
                found[field.alias or name] = text
    return found


@cache
def _docstrings(kind: type) -> list[tuple[str, str]]:
    [definition] = ast.parse(inspect.getsource(kind)).body
    found = []
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found.append((name, inspect.cleandoc(text)))
    return found


def json_schema() -> dict[str, Any]:
    """One schema for a deck, game.yaml, module.yaml, scenery.yaml, layouts.yaml and the rules."""
    models: list[type[BaseModel]] = [*DECKS.values(), OwnCard, GameFile, Module, Scenery, Rules]
    models += [LayoutKeys, LayoutBox]
    _, schema = models_json_schema(
        [(model, "validation") for model in models], schema_generator=_AsTyped
    )
    known = schema["$defs"]
    for deck, card in DECKS.items():
        known[card.__name__]["properties"]["deck"] = {"const": deck}
    for name in (*(card.__name__ for card in DECKS.values()), OwnCard.__name__):
        del known[name]["required"]
        known[name]["anyOf"] = [{"required": ["name"]}, {"required": ["extends"]}]
    known[Rule.__name__].pop("required")
    known[_PLACED] = {
        "description": "A card that names its own deck, which may stand among those of any other.",
        "required": ["deck"],
        "anyOf": [_reference(card) for card in DECKS.values()],
    }
    for file in (GameFile, Module, Scenery, Rules):
        known[file.__name__]["properties"]["format"] = _FORMAT
    # A game overrides only the numbers that it wants to.
    rules = _reference(Rules) | {"required": known[Rules.__name__].pop("required")}
    decks = [form for deck, card in DECKS.items() for form in _deck(deck, _reference(card))]
    decks += _deck(None, _reference(OwnCard))
    boxes = known[LayoutKeys.__name__]["properties"]["boxes"]
    boxes["additionalProperties"] = {"anyOf": [_reference(LayoutBox), {"const": "none"}]}
    layouts = {"type": "object", "properties": {"format": _FORMAT}}
    layouts |= {"additionalProperties": _reference(LayoutKeys)}
    return {
        "$schema": _AsTyped.schema_dialect,
        "title": "Naivigation content",
        "anyOf": [
            *decks,
            _reference(GameFile),
            _reference(Module),
            _reference(Scenery),
            layouts,
            rules,
        ],
        "$defs": known,
    }


def _reference(model: type) -> JsonSchemaValue:
    return {"$ref": f"#/$defs/{model.__name__}"}


def _deck(name: str | None, card: JsonSchemaValue) -> list[JsonSchemaValue]:
    """A deck file, and the same as a bare list."""
    cards = {"type": "array", "items": {"anyOf": [card, {"$ref": f"#/$defs/{_PLACED}"}]}}
    which = {"const": name} if name else {"not": {"enum": list(DECKS)}}
    deck = {"description": "Which deck these cards join.", **which}
    usual = {key: {"type": "string"} for key in ("layout", "back", "fit")}
    file = {
        "type": "object",
        "properties": {"format": _FORMAT, "deck": deck, "cards": cards, **usual},
        "required": ["cards"],
        "additionalProperties": {"description": "Holds anchors.", "type": ["object", "array"]},
    }
    return [file, cards]
