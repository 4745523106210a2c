"""Reading a folder's layouts.yaml and icons/, on top of those that it inherits."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from generator.bundle import CONTENT
from generator.loading.findings import Findings
from generator.loading.nodes import KEY, Places
from generator.loading.paths import YAML, files_in, is_inside
from generator.loading.validation import validate
from generator.loading.yaml.file import read_keys
from generator.model.base import Origin, slug
from generator.model.layouts import (
    AXES,
    CONTENTS,
    MAX_BOXES,
    Layout,
    LayoutBox,
    LayoutKeys,
    Styling,
)
from generator.problems import ContentError, Position, Problem, closest, errors, refusal, suggest

MAX_LAYOUTS = 100
_ICON_SUFFIXES = (".svg", ".png")
_SEEN = {*CONTENTS, "fill", "stroke"}
_REMOVED = ("none", "no", "false", "off")


@cache
def built_in_layouts() -> Mapping[str, Layout]:
    problems: list[Problem] = []
    layouts = _read_layouts(CONTENT / "layouts.yaml", {}, problems)
    if problems:
        raise ContentError(problems)
    return layouts


def read_styling(folder: Path, inherited: Styling, findings: Findings) -> Styling:
    home = str(folder.resolve())
    if inherited.folder == home:  # A deck that is given by name may lie in the game's folder.
        inherited = inherited.inherited or Styling()
    layouts, icons = dict(inherited.layouts), dict(inherited.icons)
    is_whole = False
    with findings.reading():
        for path in files_in(folder):
            if path.stem.lower() == "layouts" and path.suffix.lower() in YAML:
                if not is_inside(path, folder):
                    message = f"'{path.name}' is a link to something outside its folder"
                    hint = "put a copy in its place"
                    raise refusal("outside-folder", message, Position(str(path)), hint)
                layouts |= _read_layouts(path, {**built_in_layouts(), **layouts}, findings.problems)
            elif path.name.lower() == "icons" and path.is_dir() and is_inside(path, folder):
                origin = Origin(folder.absolute(), folder.absolute())
                files = (file for file in files_in(path) if file.suffix.lower() in _ICON_SUFFIXES)
                icons |= {slug(file.stem): (f"{path.name}/{file.name}", origin) for file in files}
        is_whole = inherited.is_whole
    return Styling(layouts, icons, home, inherited, is_whole)


def _read_layouts(
    path: Path, known: Mapping[str, Layout], problems: list[Problem]
) -> dict[str, Layout]:
    """A layout with mistakes keeps its sound parts, so that its cards can still be checked."""
    data, origin = read_keys(path, problems)
    if len(data) > MAX_LAYOUTS:
        message = f"there are over {MAX_LAYOUTS} layouts here"
        raise refusal("too-large", message, origin.at(), "remove those that no card uses")
    layouts: dict[str, Layout] = {}
    for id, written in data.items():
        reader = _LayoutReader(_within(origin, id), problems)
        layouts[id] = reader.read(id, written, {**known, **layouts})
    return layouts


def _within(origin: Origin, key: str) -> Origin:
    """What a merge key brings in has no place of its own, and stands at the mapping round it."""
    places = origin.places
    assert isinstance(places, Places)
    return replace(origin, places=places.within(key) if (key,) in places else places)


class _LayoutReader:
    def __init__(self, origin: Origin, problems: list[Problem]) -> None:
        self._origin = origin
        self._problems = problems
        self._boxes: dict[str, LayoutBox] = {}

    def read(self, id: str, written: object, known: Mapping[str, Layout]) -> Layout:
        if not isinstance(written, dict):
            hint = "under its name, write 'extends: standard' or 'boxes:'"
            self._report("bad-value", f"the layout '{id[:60]}' needs keys", self._origin.at(), hint)
            return Layout(id)
        before = len(self._problems)
        keys, problems, _ = validate(LayoutKeys, written, self._origin)
        self._problems += problems
        keys = keys or LayoutKeys()
        base = known.get(keys.extends or "", Layout(id))
        if keys.extends and keys.extends not in known:
            message = f"there is no layout '{keys.extends[:60]}' before this one"
            hint = suggest(keys.extends, known)
            self._report("unknown-layout", message, self._origin.at("extends"), hint)
            return base  # Its boxes would all seem to lack what they inherit.
        self._boxes = dict(base.boxes)
        for name, box in keys.boxes.items() if "boxes" in written else ():
            self._add(name, box, _within(self._origin, "boxes"))
        if len(self._boxes) > MAX_BOXES:
            message = f"with what it extends, this layout has over {MAX_BOXES} boxes"
            self._report("too-large", message, self._origin.at(), "remove some")
            return base
        self._untangle()
        border = base.border if keys.border is None else keys.border
        is_sound = base.is_sound and not errors(self._problems[before:])
        return Layout(id, keys.size or base.size, border, self._boxes, is_sound)

    def _add(self, name: str, written: object, boxes: Origin) -> None:
        if isinstance(written, str) and written.lower() in _REMOVED:
            if self._earlier(name, boxes.at(name, KEY)):
                self._remove(name)
            return
        if not isinstance(written, dict):
            hint = 'write it like {text: "{name}", top: 3, height: 10}, or none to remove it'
            self._report("bad-value", f"the box '{name[:60]}' needs keys", boxes.at(name), hint)
            return
        box, problems, _ = validate(LayoutBox, written, _within(boxes, name))
        self._problems += problems
        if box is None:
            return
        self._problems += _clashes(box)
        base = self._earlier(box.extends, box.origin.at("extends")) or self._boxes.get(name)
        if not (base or box.model_fields_set & _SEEN) and (meant := closest(name, self._boxes)):
            message = f"the new box '{name[:60]}' has nothing to show"
            hint = f"did you mean '{meant}'?"
            self._problems.append(
                Problem("unknown-box", message, boxes.at(name, KEY), hint, "warning")
            )
        self._boxes[name] = _merged(base or LayoutBox(), box)
        if box.under != name and self._earlier(box.under, box.origin.at("under")):
            order = [other for other in self._boxes if other != name]
            order.insert(order.index(str(box.under)), name)
            self._boxes = {other: self._boxes[other] for other in order}

    def _earlier(self, name: str | None, at: Position | None) -> LayoutBox | None:
        if name and name not in self._boxes:
            hint = suggest(name, self._boxes) or "a layout inherits boxes with `extends`"
            self._report("unknown-box", f"there is no box '{name[:60]}' before this one", at, hint)
        return self._boxes.get(name or "")

    def _remove(self, name: str) -> None:
        """Whatever touched it takes its room."""
        gone = self._boxes.pop(name)
        for other, box in self._boxes.items():
            edges = {side: getattr(gone, side) for side, to in _touched(box) if to == name}
            self._boxes[other] = box.model_copy(update=edges)

    def _untangle(self) -> None:
        """Free each edge that touches no box, or that touches one which waits for it in turn."""
        for name, box in self._boxes.items():
            for side, other in _touched(box):
                if other not in self._boxes:
                    hint = suggest(other, self._boxes) or "write a length, or the name of a box"
                    message = f"there is no box '{other[:60]}' to touch"
                    self._free(name, side, "unknown-box", message, hint)
        for axis in AXES:
            while loop := self._loop(axis):
                name = max(loop, key=list(self._boxes).index)
                touched = _touched(self._boxes[name])
                side = next(side for side, to in touched if side in axis and to in loop)
                message = f"these boxes are placed by one another: {', '.join(loop)}"
                self._free(name, side, "box-loop", message, "give one of them a length instead")

    def _loop(self, axis: tuple[str, ...]) -> list[str]:
        waits = {
            name: [other for side, other in _touched(box) if side in axis]
            for name, box in self._boxes.items()
        }
        try:
            TopologicalSorter(waits).prepare()
        except CycleError as error:
            return list(error.args[1][1:])
        return []

    def _free(self, name: str, side: str, code: str, message: str, hint: str) -> None:
        box = self._boxes[name]
        self._report(code, message, box.origin.at(side), hint)
        self._boxes[name] = box.model_copy(update={side: None})

    def _report(self, code: str, message: str, at: Position | None, hint: str) -> None:
        self._problems.append(Problem(code, message, at, hint))


def _touched(box: LayoutBox) -> list[tuple[str, str]]:
    """Each of its sides that is placed by another box, and that box."""
    edges = ((side, getattr(box, side)) for axis in AXES for side in axis[:2])
    return [(side, edge) for side, edge in edges if isinstance(edge, str)]


def _clashes(box: LayoutBox) -> Iterator[Problem]:
    written = box.model_fields_set
    for axis in AXES:
        if written.issuperset(axis):
            message = "a box can't have all of '{}', '{}' and '{}'".format(*axis)
            hint = "any two of them settle the third, so remove one"
            yield Problem("bad-box", message, box.origin.at(axis[2], KEY), hint)
    if len(held := [key for key in CONTENTS if key in written]) > 1:
        message = f"a box can't hold both '{held[0]}' and '{held[1]}'"
        yield Problem("bad-box", message, box.origin.at(held[1], KEY), "give each a box of its own")
    if len(box.radius) in (2, 3):
        hint = "give one, or four: clockwise from the top left"
        yield Problem("bad-box", "a rectangle has four corners", box.origin.at("radius"), hint)


def _merged(base: LayoutBox, box: LayoutBox) -> LayoutBox:
    """Of an edge, the edge across from it and the length between, the newest two hold."""
    written = box.model_fields_set
    keys: dict[str, Any] = {key: getattr(box, key) for key in written}
    if held := [key for key in CONTENTS if key in written]:
        keys |= {key: None for key in CONTENTS if key != held[0]}
    for start, end, length in AXES:
        given = [key for key in (length, start, end) if keys.get(key, getattr(base, key))]
        keys |= dict.fromkeys(sorted(given, key=lambda key: key not in written)[2:])
    # A picture's path starts from the file that names it, and a mistake lies where it was written.
    home = base.origin if base.picture and not held else box.origin
    places = ChainMap[Any, Position](box.origin.places, base.origin.places)  # type: ignore[arg-type]
    return base.model_copy(update=keys | {"origin": replace(home, places=places)})
