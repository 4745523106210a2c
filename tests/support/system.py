"""What tests need from the machine."""

import os
from pathlib import Path

import pytest


def installed_font(name):
    """One of Debian's, for scripts and formats that the project doesn't ship."""
    found = next(Path("/usr/share/fonts").rglob(name), None)
    require(found, f"The font {name}")
    return found


def installed_profile(name):
    """One of Ghostscript's colour profiles."""
    found = Path("/usr/share/color/icc/ghostscript", name)
    require(found.exists(), f"The colour profile {name}")
    return found.read_bytes()


def require(found, what):
    """Skip where a system library or program is missing. CI installs them all, so there, fail."""
    if found:
        return
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and .ci/run should have installed it")
    pytest.skip(f"{what} is not installed")
