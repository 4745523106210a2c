"""Writing the printer test sheet."""

from pathlib import Path

from generator.documents.sheets.calibration import calibration_pdf
from generator.jobs.output import Output
from generator.model.paper import Paper


def write_test_sheet(paper: Paper, out: Path) -> Path:
    with Output() as output:
        return output.write(out / "calibration.pdf", calibration_pdf(paper))
