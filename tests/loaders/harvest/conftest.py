import threading

import pytest

from loaders.harvest.run import harvest_venue
from tests.loaders.harvest.stand_in import PASSWORD, VENUE, StandIn


@pytest.fixture(autouse=True)
def site(monkeypatch):
    """Always used, so that no test can reach the real service."""
    with StandIn() as stand_in:
        threading.Thread(target=stand_in.serve_forever, args=(0.01,), daemon=True).start()
        for version in ("v1", "v2"):
            monkeypatch.setenv(
                f"OPENREVIEW_API_{version.upper()}", f"http://127.0.0.1:{stand_in.server_port}/{version}"
            )
        monkeypatch.setenv("OPENREVIEW_USERNAME", "ana@example.org")
        monkeypatch.setenv("OPENREVIEW_PASSWORD", PASSWORD)
        yield stand_in
        stand_in.shutdown()


@pytest.fixture
def harvest(tmp_path):
    """Harvests into harvest.out, and notes in harvest.said and harvest.waits instead of printing and sleeping."""

    def run(*forums, venue=VENUE, pdfs=False):
        return harvest_venue(venue, run.out, forums, pdfs=pdfs, say=run.said.append, sleep=run.waits.append)

    run.out, run.said, run.waits = tmp_path / "out", [], []
    return run
