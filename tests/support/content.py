"""Write content files as a designer would, and see what loading makes of them."""

from functools import cache
from pathlib import Path
from textwrap import dedent
from xml.sax.saxutils import escape
from zipfile import ZipFile

import openpyxl

from generator.loading import load
from generator.loading.modules import Wanted
from generator.loading.reading import choose_reading


@cache
def built_in(name):
    return load(name).game


def save(path, content):
    """Text is dedented and saved as UTF-8, with its line ends as they are."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, str):
        content = dedent(content).removeprefix("\n").encode()
    path.write_bytes(content)
    return path


def save_workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return Path(path)


def save_ods(path, hidden=(), **sheets):
    """A cell is its text, or else its XML if that starts with <table:."""

    def cell(text):
        if text.startswith("<table:"):
            return text
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.splitlines())
        return f"<table:table-cell>{lines}</table:table-cell>"

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    xml = f'<office:document-content {spaces}><style:style style:name="True">'
    xml += '<style:table-properties table:display="false"/></style:style>'
    for title, rows in sheets.items():
        xml += f'<table:table table:name="{title}" table:style-name="{title in hidden}">'
        for row in rows:
            cells = "".join(map(cell, row))
            xml += row if isinstance(row, str) else f"<table:table-row>{cells}</table:table-row>"
        xml += "</table:table>"
    with ZipFile(path, "w") as archive:
        archive.writestr("content.xml", xml + "</office:document-content>")
    return path


def save_game(folder, base="spaceships", more="", **decks):
    save(folder / "game.yaml", f"format: 1\nid: mine\nname: Mine\nbase: {base}\n{more}")
    for name, text in decks.items():
        save(folder / f"{name}.yaml", text)
    return folder


def save_module(folder, more="", **files):
    """Its id and its name are those of its folder."""
    head = f"id: {folder.name}\nname: {folder.name.title()}\n"
    save(folder / "module.yaml", head + dedent(more).removeprefix("\n"))
    for name, text in files.items():
        save(folder / f"{name}.yaml", text)
    return folder


def with_modules(game, *modules):
    return load(game, modules=Wanted(modules))


def cards_in(source, add=(), **options):
    """The cards of a source that has no problems at all."""
    loaded = load(source, add, choose_reading(**options))
    assert loaded.problems == []
    return list(loaded.game.cards())


def only_problem(source, add=(), **options):
    problems = load(source, add, choose_reading(**options)).problems
    assert len(problems) == 1, problems
    return problems[0]


def told(problem):
    """Its code, line and column."""
    return problem.code, problem.position.line, problem.position.column
