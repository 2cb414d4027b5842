"""What tests need from outside the repository."""

import os
import shutil
from pathlib import Path

import pytest

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"


def missing(reason):
    """Skip for want of a system program, except in CI, which installs them all."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def program(name, *folders):
    """The path of a system program, looked for on PATH and then in `folders`."""
    search = os.pathsep.join([os.environ["PATH"], *map(str, folders)])
    return shutil.which(name, path=search) or missing(f"{name} is not installed")


needs_data = pytest.mark.skipif(not SHARED_DATA.is_dir(), reason="the data sets are not present")
