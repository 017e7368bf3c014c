"""The files that docs/clients.md shows, as a project that the real tools can run in."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

DOC = Path(__file__).parents[2] / "docs" / "clients.md"
DRIVERS = Path(__file__).with_name("drivers")


@pytest.fixture
def documented(tmp_path):
    """documented(url) writes the doc's titled files, pointed at that server, and gives their folder."""

    def write(url):
        for name, text in re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', DOC.read_text("utf-8"), re.M | re.S):
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text.replace("http://127.0.0.1:8000", url), "utf-8")
        return tmp_path

    return write


@pytest.fixture
def run_tool(tmp_path, node_project):
    """Runs node or a tool of the npm project beside the doc's files and the drivers, and gives what it prints."""
    shutil.copytree(DRIVERS, tmp_path, dirs_exist_ok=True)
    (tmp_path / "node_modules").symlink_to(node_project / "node_modules")
    (tmp_path / "package.json").write_text('{"type": "module"}')

    def run(tool, *arguments):
        program = shutil.which(tool, path=node_project / "node_modules" / ".bin") or tool
        done = subprocess.run([program, *arguments], cwd=tmp_path, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run
