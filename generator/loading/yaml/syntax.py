"""Saying in plain words where a file isn't YAML."""

import re

import yaml

from generator.loading import limits
from generator.loading.nodes import Source
from generator.loading.yaml.tree import QUOTE_IT
from generator.problems import Problem

_TAB = re.compile(r" *(?:- *)?\t")
_HARD_SPACE = re.compile(r" *(?:- *)?(?:\w+:)?[\xa0\u3000]")
_PROSE = re.compile(r"( *(?:- +)?(?:name|text|tagline|art): +)([^\s|>].*)")
_NO_COLON = re.compile(r" *(?:- +)?(\w+)(:(?=\S)| (?=[^:]*$))")


def mend_quotes(error: yaml.MarkedYAMLError, source: Source, lines: list[str]) -> Problem | None:
    """Text that needed quotes. It gets them in `lines`, so that the rest can still be checked."""
    for mark in (error.problem_mark, error.context_mark):
        if not mark or mark.line >= len(lines) or lines[mark.line] != source.lines[mark.line]:
            continue
        match = _PROSE.fullmatch(lines[mark.line].rstrip())
        if not match or mark.column < match.start(2):
            continue
        value = match[2]
        quoted = "'" + value.replace("'", "''") + "'"
        lines[mark.line] = match[1] + quoted
        example = quoted if '"' in value or "\\" in value else f'"{value}"'
        hint = f"put it in quotes: {example}" if len(value) < 70 else QUOTE_IT
        code, column = "needs-quotes", match.start(2)
        if "escape" in str(error.problem) or "hexdecimal" in str(error.problem):
            message, column = "a backslash has a meaning between double quotes", mark.column
            hint = "use 'single quotes', or / in a path"
        elif value[0] in "\"'":
            message = "the quotes here don't go round the whole value"
            hint = "close them at its end, or put the other kind of quotes round all of it"
        elif value[0] in "*&!%@`[]{},?-":
            message = f"text that starts with '{value[0]}' needs quotes"
        elif colon := re.search(r":(\s|$)", value):
            code, column = "stray-colon", column + colon.start()
            message = "a colon in text needs quotes, or it seems to start another key"
        else:
            return None
        return Problem(code, message, source.position(mark.line, column, 1), hint)
    return None


def explain_syntax(error: yaml.MarkedYAMLError, source: Source) -> list[Problem]:
    mark = error.problem_mark
    assert mark
    here, opening = source.at(mark), source.at(error.context_mark or mark)
    above = source.position(max(mark.line - 1, 0), 0)
    said = f"{error.context} {error.problem}"
    if _TAB.match(here.excerpt) or here.excerpt[mark.column :].startswith("\t"):
        matches = enumerate(map(_TAB.match, source.lines))
        tabs = [source.position(line, match.end() - 1, 1) for line, match in matches if match]
        message = "this line is indented with a tab, which YAML doesn't allow"
        places = tabs[: limits.PROBLEMS] or [here]
        return [Problem("tab", message, place, "use spaces instead") for place in places]
    for line in (opening, here, above):
        if match := _HARD_SPACE.match(line.excerpt):
            message = "this is a no-break space, as web pages and word processors make them"
            position = source.position(line.line - 1, match.end() - 1, 1)
            return [Problem("bad-character", message, position, "type ordinary spaces instead")]
    code, position = "yaml-syntax", here
    if "quoted scalar" in said and "found unexpected" in said:
        message, hint, position = "this quote is never closed", "close it", opening
    elif "flow" in said and "expected" in said:
        message, position = "this bracket isn't closed, or a comma is missing in it", opening
        if not opening.excerpt.strip():  # The end of the file came first.
            last = max(n for n, line in enumerate(source.lines) if "[" in line or "{" in line)
            position = source.position(last, max(map(source.lines[last].rfind, "[{")), 1)
        hint = "write it like [{move: 2}, {damage: 1}], with quotes round text that has : or ,"
    elif "simple key" in said:
        message, position = "this line has no key", opening
        hint = "write a colon and a space after the key, like count: 2"
    elif "mapping values" in said:
        if here.excerpt[: mark.column].count(": "):
            code, message = "stray-colon", "this line has a colon too many"
            hint = "put text in quotes, and effects in brackets, like do: [{move: 2}]"
        elif match := _NO_COLON.match(above.excerpt):
            message, hint = f"'{match[1][:60]}' needs a colon and a space", "write it like count: 2"
            position = source.position(above.line - 1, match.start(1), len(match[1]))
        else:
            message = "this key is indented further than the one above, or text has a stray colon"
            hint = "line it up with the other keys, or put the text in quotes"
    elif "block" in said:
        message = "this doesn't line up with what is above it"
        hint = "start each card with '- ', and indent all of its keys alike"
    elif here.excerpt.startswith("```"):
        message, hint = "this line was copied from round the YAML", "remove each line with ```"
    else:
        message, hint = f"this isn't YAML: {error.problem}", f"if it is text, {QUOTE_IT}"
    return [Problem(code, message, position, hint)]
