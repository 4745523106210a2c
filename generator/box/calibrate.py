"""Writing the printer test sheet."""

from pathlib import Path

from generator.box.output import Output
from generator.model.paper import Paper
from generator.sheets.calibration import calibration_pdf


def write_test_sheet(paper: Paper, out: Path) -> Path:
    with Output() as output:
        return output.write(out / "calibration.pdf", calibration_pdf(paper))
