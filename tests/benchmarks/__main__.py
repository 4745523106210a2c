"""`make bench` measures speed. `make bench ARGS=NAME` runs another module of this folder."""

import sys
from importlib import import_module

name, *sys.argv[1:] = sys.argv[1:] or ["speed"]
import_module(f"tests.benchmarks.{name}").main()
