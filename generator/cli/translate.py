"""`naivigation translate`"""

import shlex
from pathlib import Path

import click

from generator.cli.console import counted, notes_record, say, say_json, show_problems, styled
from generator.cli.options import complete_source, examples, json_option, with_option

_MOST_NAMED = 8
_PARTS_FIRST = (
    "Begin with grammar.ftl and nouns.ftl: a sentence prints in English "
    "until the articles and nouns in it are filled in too."
)


@click.command(
    "translate",
    epilog=examples("translate my-game --language fr", "translate cars --language nl --json"),
)
@click.argument("game", shell_complete=complete_source)
@click.option("--language", required=True, metavar="CODE", help="Such as fr or pt-BR.")
@with_option
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="Where a built-in game gets a folder, named like cars-fr.  [default: here]",
)
@json_option
def command(game: str, language: str, with_: tuple[str, ...], out: Path, as_json: bool) -> None:
    """Write or update the files that a translator fills in, and say what is missing or stale.

    A GAME is a built-in game, a game folder or a module's folder. The files go into its locales/.
    A module's hold only its own texts: its game is translated apart.
    """
    from generator.jobs.translate import translate
    from generator.loading.folders import is_game
    from generator.model.languages import read_language

    code = read_language(language)
    done = translate(game, code, with_, out)
    show_problems(done.warnings, as_json)
    if as_json:
        files = sorted(map(str, done.files))
        record = {"language": code, "folder": str(done.folder), "files": files}
        say_json(
            record | {"missing": done.missing, "stale": done.stale} | notes_record(done.warnings)
        )
        return
    for state, ids in (("missing", done.missing), ("stale", done.stale)):
        if ids:
            named = ", ".join(ids[:_MOST_NAMED]) + ", …" * (len(ids) > _MOST_NAMED)
            say(styled(f"{len(ids):,} {state}", "yellow"), f": {named}")
    if done.missing or done.stale:
        for folder in sorted({file.parent for file in done.files if file.name != "game.yaml"}):
            count = sum(file.parent == folder for file in done.files)
            say(f"Fill in {counted(count, 'file')} in ", styled(folder, "cyan"))
        if any(file.name == "nouns.ftl" for file in done.files):
            say(_PARTS_FIRST)
    else:
        say(styled("Nothing is missing or stale.", "green"))
    source, modules = done.folder, list(with_)
    if under := done.game_to_translate:
        first = _command("translate", under, [], code)
        say(f"These are the module's own texts. For those of its game: {first}")
        modules.insert(0, source.as_posix())
        source = under if is_game(under) else Path(f"{under}-{code}")
    say(f"To print {'both' if under else 'it'}: {_command('build', source, modules, code)}")


def _command(name: str, game: Path, modules: list[str], code: str) -> str:
    named = [word for module in modules for word in ("--with", module)]
    return shlex.join(["naivigation", name, game.as_posix(), *named, "--language", code])
