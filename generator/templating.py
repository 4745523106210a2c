"""Jinja as every page uses it: users' text is escaped, and a misspelt name is an error."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.bundle import TEMPLATES


def environment(folder: str, trim_blocks: bool = True) -> Environment:
    return Environment(
        loader=FileSystemLoader(TEMPLATES / folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=trim_blocks,
        lstrip_blocks=trim_blocks,
    )
