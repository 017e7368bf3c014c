"""The JavaScript tools of the tests: one npm project, installed when a test first needs it."""

import shutil
import subprocess
from pathlib import Path

import pytest

from graphapi.db.files import locked
from tests.homes import quiet

PROJECT = Path(__file__).parent


@pytest.fixture(scope="session")
def node_project():
    """The folder whose node_modules holds exactly what the lock file names."""
    npm = shutil.which("npm")
    if npm is None:
        pytest.skip("npm is not on the PATH.")
    wanted = (PROJECT / "package-lock.json").read_bytes()
    installed = PROJECT / "node_modules" / ".installed-lock.json"
    with locked(PROJECT / ".install.lock", quiet, "Waiting for another worker to install…"):
        if not installed.exists() or installed.read_bytes() != wanted:
            command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
            done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, timeout=600)
            assert done.returncode == 0, done.stderr
            installed.write_bytes(wanted)
    return PROJECT
