"""The files that a translator fills in: each entry under its note and its English."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.loading.languages.locales import Chapter, State, Translation, stamp_of
from generator.loading.languages.originals import Original

_OURS = ("note:", "en:", "was:")
_HOW = (
    "Write each translation after its = sign. Where the English has changed, a '# was:' line\n"
    "shows the old one: delete it once the translation fits again."
)
_OTHERS = (_HOW, "Your own entries, and those that are not needed now")


class Form(NamedTuple):
    id: str
    original: Original | None
    """None for an entry that the translator added, or whose original is gone."""
    written: Translation | None

    @property
    def state(self) -> State:
        if self.original is None:
            return "done"
        return self.written.state(self.original) if self.written else "missing"


def written_out(forms: Iterable[Form]) -> dict[str, str]:
    """The text of each file, by its name. An entry stays in the file that it was written in."""
    files: dict[str, list[str]] = defaultdict(list)
    headings: dict[str, str] = {}
    for form in sorted(forms, key=lambda form: form.original is None):
        name = form.written.file.name if form.written else form.original and form.original.file
        assert name
        about, heading = form.original.headings if form.original else _OTHERS
        if not files[name]:
            files[name].append(_comment("###", "\n".join(dict.fromkeys([about, _HOW]))))
        if heading and headings.get(name) != heading:
            files[name].append(_comment("##", heading))
            headings[name] = heading
        files[name].append("\n".join(_lines(form)))
    return {name: "\n\n".join(filter(None, parts)) + "\n" for name, parts in files.items()}


def _lines(form: Form) -> Iterator[str]:
    original, entry = form.original, form.written and form.written.entry
    comments = entry.comments if entry else ()
    if original:
        yield from filter(None, [_comment("# note:", original.note)])
        if entry and form.state == "stale":
            yield _comment("# was:", "\n".join(entry.comment("was") or entry.comment("en")))
        yield _comment("# en:", original.english)
        comments = tuple(line for line in comments if not line.startswith(_OURS))
    elif entry and not entry.pattern and all(line.startswith(_OURS) for line in comments):
        return
    yield from (f"# {line}".rstrip() for line in comments)
    yield entry.source if entry else f"{form.id} ="


def _comment(opening: str, text: str) -> str:
    return "\n".join(f"{opening} {line}".rstrip() for line in text.splitlines())


def chapter_form(english: str, written: Chapter | None) -> str:
    """It begins as a copy of the English. Its first line says which English it renders."""
    state = written.state(english) if written else "missing"
    text = written.text.lstrip("\n") if written and state != "missing" else english
    stamp = written.stamp if written and state == "stale" else stamp_of(english)
    advice = "Translate all below. If this is stale, mend it and delete this line."
    return f"<!-- en: {stamp} {advice} -->\n{text}"
