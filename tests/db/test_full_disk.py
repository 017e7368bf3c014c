"""On a real disk that fills up. Mounting one takes privileges, so the test is given its folder."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

from graphapi.db.connect import open_graph
from graphapi.db.server import ManagedServer
from graphapi.errors import UserError
from tests.homes import quick_home, quiet


@pytest.fixture
def on_small_disk(settings):
    disk = os.environ.get("GRAPHAPI_TEST_SMALL_DISK")
    if not disk or shutil.disk_usage(disk).total > 500_000_000:
        pytest.skip("Set GRAPHAPI_TEST_SMALL_DISK to a file system of 100 to 500 MB, which this test fills.")
    with tempfile.TemporaryDirectory(dir=disk) as home:
        small = settings.model_copy(update={"home": quick_home(Path(home))})
        yield small
        ManagedServer(small, quiet).stop()


def test_a_full_disk_is_named_and_what_was_stored_survives_it(on_small_disk):
    ballast, stored = on_small_disk.home / "ballast", 0
    with pytest.raises(UserError, match="is full"), open_graph(on_small_disk, quiet) as graph:
        ballast.write_bytes(bytes(shutil.disk_usage(on_small_disk.home).free - 2_000_000))
        while True:
            graph.run("CREATE (:Venue {key: $key, name: $name})", key=str(stored), name="x" * 200_000)
            stored += 1
    ballast.unlink()
    ManagedServer(on_small_disk, quiet).stop()
    with open_graph(on_small_disk, quiet) as graph:
        graph.run("CREATE (:Venue {key: 'afterwards'})")
        assert stored
        assert graph.run("MATCH (v:Venue) RETURN count(v) AS venues") == [{"venues": stored + 1}]
