"""Follow a page of the manual as a reader would, from top to bottom.

In a ```sh block, `naivigation`, `cd` and `cp` are run. A command must exit 0, unless its line ends
like `# exits 1`. A block with `title="PATH"` after its language is a file that the reader saves.
Each line of a ```text output block must be in what the command before it printed.
"""

import re
import shlex
import shutil
from pathlib import Path
from textwrap import dedent

from tests.support.cli import run
from tests.support.content import save
from tests.support.system import require

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^ *```(?P<info>.*)\n(?P<body>(?:.*\n)*?) *```$", re.MULTILINE)


def follow(text, folder):
    """Returns how many commands were run."""
    home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "APPDATA"), folder / ".home")
    printed, commands = "", 0
    for block in BLOCK.finditer(text):
        info, body = block["info"].strip(), dedent(block["body"])
        if title := re.search(r'title="(.+?)"', info):
            save(folder / title[1], body)
        elif info == "text output":
            missing = [line for line in body.splitlines() if line.strip() not in printed]
            assert missing == [], printed
        for line in body.replace("\\\n", " ").splitlines() if info == "sh" else []:
            match shlex.split(line, comments=True):
                case ["cd", path]:
                    folder = folder / path
                case ["cp", source, target]:
                    shutil.copy(folder / source, folder / target)
                case ["naivigation", *arguments]:
                    printed = _run(line, arguments, folder, home)
                    commands += 1
    return commands


def _run(line, arguments, folder, env):
    assert "preview" not in arguments[:1], "preview never ends, so show it in a ```text block"
    target = None
    if ">" in arguments:
        *arguments, _, target = arguments
    result = run(*arguments, cwd=folder, env=env, status=None)
    printed = result.stdout + result.stderr
    require(result.status == 0 or "Pango" not in result.stderr, "Pango")
    exits = re.search(r"# exits (\d)", line)
    assert result.status == (int(exits[1]) if exits else 0), f"{line}\n{printed}"
    if target:
        save(folder / target, result.stdout.encode())
    return printed.replace("\\", "/")
