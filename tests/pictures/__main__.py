"""Remake every picture in docs/images: `make pictures`, or name the modules to run."""

import sys
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).parent
FOLDER = HERE.parent.parent / "docs" / "images"

FOLDER.mkdir(exist_ok=True)
for name in sys.argv[1:] or sorted(path.stem for path in HERE.glob("[!_]*.py")):
    print(name)
    import_module(f"tests.pictures.{name}").draw(FOLDER)
