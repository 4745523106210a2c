"""How much content may be asked of us. Below these, cost grows linearly."""

FILE_MB = 20
WORKBOOK_MB = 200
NESTING = 32
NODES = 2_000_000
PIECES = 25_000
PROBLEMS = 1_000
"""For one file. Past this many, more of them help nobody."""

MB = 1024 * 1024
