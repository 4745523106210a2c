"""What tests need from the machine."""

import os

import pytest


def require(found, what):
    """Skip where a system library or program is missing. CI installs them all, so there, fail."""
    if found:
        return
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and .ci/run should have installed it")
    pytest.skip(f"{what} is not installed")
