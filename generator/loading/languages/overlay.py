"""Laying a language over a game."""

from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, islice
from pathlib import Path

from generator.bundle import is_bundled
from generator.loading import limits
from generator.loading.findings import Findings
from generator.loading.languages.locales import Locales, Translation, languages_of
from generator.loading.languages.originals import (
    Original,
    chapters,
    originals,
    retold,
    retold_module,
)
from generator.model.cards import Card
from generator.model.game import Game, Terms
from generator.model.languages import ENGLISH, Language, codes_for
from generator.model.modules import Module
from generator.problems import OptionError, Problem, closest
from generator.text.catalogues import english, entry, key_for, literal
from generator.text.messages import MessageError, Messages, messages
from generator.text.proofreading import proofread, tried


def translated(game: Game, code: str, findings: Findings) -> Game:
    """What has no translation, or a stale one, stays as it was written."""
    if codes_for(code)[-1] == ENGLISH:
        return game
    known = languages_of(game)
    if set(known).isdisjoint(codes_for(code)):
        hint = f"choose from: {', '.join(known)}; or begin one with `naivigation translate`"
        raise OptionError(f"{game.name} has no translation into '{code}'", hint)
    locales = Locales(game, code, findings)
    findings.problems += islice(mistakes(game, locales), limits.PROBLEMS)
    whole, lacking = _overlaid(game, code, locales)
    if lacking:
        texts = "1 text has" if lacking == 1 else f"{lacking:,} texts have"
        message = f"{texts} no current translation into '{code}', and will print in English"
        hint = f"`naivigation translate GAME --language {code}` lists them, ready to fill in"
        at = game.outline.origin.at("name")
        findings.problems.append(Problem("untranslated", message, at, hint, "warning"))
    return replace(whole, unstacked=game.unstacked and _overlaid(game.unstacked, code, locales)[0])


def translated_module(game: Game, module: Module) -> Module:
    """One that the game offers, but that isn't stacked on it."""
    return retold_module(game, module, lambda original, text: _told(game, original, text))


def mistakes(
    game: Game, locales: Locales, folders: Container[Path] | None = None
) -> Iterator[Problem]:
    """In these folders, or else in all but those of our own translations, which the tests read."""
    wanted = originals(game)
    written = {id for id, found in locales.written.items() if any(it.entry.pattern for it in found)}
    sources = {id: found[0].entry.source for id, found in locales.written.items() if id in written}
    trial, ids = Messages(ENGLISH, english() | sources, Terms()), written | wanted.keys()
    if folders is None:
        folders = {folder for _, folder in locales.folders if not is_bundled(folder)}
    for it in (it for found in locales.written.values() for it in found):
        if it.file.parent not in folders:
            continue
        id, original = it.entry.id, wanted.get(it.entry.id)
        if not it.entry.pattern or (original and it.state(original) == "stale"):
            continue
        values = original and original.values
        if slip := proofread(it.entry.source, values, ids) or tried(trial, id, values):
            yield Problem("bad-message", f"'{id}' {slip.message}", it.at(slip.offset), slip.hint)
        elif (
            not original
            and not it.entry.comment("en")
            and (meant := _slip_for(it, wanted, written))
        ):
            message, hint = f"nothing has the id '{id[:60]}'", f"did you mean '{meant}'?"
            yield Problem("unknown-sentence", message, it.at(), hint, "warning")


def _slip_for(unknown: Translation, wanted: dict[str, Original], written: set[str]) -> str | None:
    """A translator may add entries of their own, so only a near miss of a missing one is told."""
    return closest(unknown.entry.id, islice((id for id in wanted if id not in written), 2000))


def in_columns(game: Game, code: str) -> dict[str, str]:
    """What cards translate themselves, under keys such as name_de, by the ids of the entries."""
    found = {}
    for card in game.cards():
        id = key_for(card.deck, card.id)
        for key, entry_id in (("name", f"-{id}"), ("text", f"{id}-text")):
            if text := _column(card, key, code):
                found[entry_id] = text
    return found


def _column(card: Card, key: str, code: str) -> str | None:
    keys = (f"{key}_{it.lower().replace('-', '_')}" for it in codes_for(code))
    return next(filter(None, map(card.translations.get, keys)), None)


def _overlaid(game: Game, code: str, locales: Locales) -> tuple[Game, int]:
    """And how many of its texts stay English."""
    wanted = originals(game)
    own = {id: found[0] for id, found in locales.written.items() if found and id not in wanted}
    found = own | {id: it for id, original in wanted.items() if (it := locales.current(original))}
    entries = {id: it.entry.source for id, it in found.items() if it.entry.pattern}
    entries |= {id: entry(id, literal(text)) for id, text in in_columns(game, code).items()}
    game = replace(game, language=Language(code, entries))
    whole = retold(game, lambda original, text: _told(game, original, text))
    told = {
        file: next(
            ((str(it.file), it.text) for it in locales.chapters(file) if it.state(text) == "done"),
            None,
        )
        for file, text in chapters(game)
    }
    own_chapters = [told[file] or (file, text) for file, text in game.chapters]
    starts = accumulate((len(text) for _, text in own_chapters), initial=0)
    whole = replace(
        whole,
        decks={
            name: tuple(_with_own_text(c, code) for c in deck) for name, deck in whole.decks.items()
        },
        chapter="".join(text for _, text in own_chapters),
        chapter_files={start: file for start, (file, _) in zip(starts, own_chapters, strict=False)},
        modules=tuple(
            it.model_copy(update={"chapter": told[it.chapter[0]] or it.chapter})
            if it.chapter
            else it
            for it in whole.modules
        ),
    )
    return whole, len(wanted.keys() - entries.keys()) + list(told.values()).count(None)


def _with_own_text(card: Card, code: str) -> Card:
    """text_de can stand in for a generated text. A tile that does nothing must stay a spare."""
    text = _column(card, "text", code)
    return card.worded(text=text) if text and not card.text and card.do else card


def _told(game: Game, original: Original, text: str) -> str:
    if original.id in game.language.entries:
        with suppress(MessageError):
            return messages(game).strictly(original.id) or text
    return text
