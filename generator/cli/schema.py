"""`naivigation schema`"""

import click

from generator.cli.console import say_json
from generator.cli.options import examples


@click.command("schema", epilog=examples("schema > naivigation.schema.json"))
def command() -> None:
    """Print the JSON Schema of decks, game.yaml and scenery.yaml.

    With it, an editor completes keys and effects, and underlines mistakes as you type. A folder
    from `naivigation new` already has a copy.
    """
    from generator.loading.schema import json_schema

    say_json(json_schema())
