import ast
import csv

import pytest

from benchmarks.generate import HUB_NAME, HUB_TOPIC, HUB_WORK, generate, paper_key, revision_key

PAPERS = 200


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    csv.field_size_limit(max(csv.field_size_limit(), 10**7))
    paths = generate(tmp_path_factory.mktemp("venue"), PAPERS)
    return {path.stem.removeprefix("openreview_"): list(csv.DictReader(lines(path))) for path in paths}


def lines(path):
    return path.read_text("utf-8").splitlines(keepends=True)


def column(rows, name):
    return {row[f"{name}_openreview_id"] for row in rows}


def test_the_seed_alone_decides_the_files(tmp_path):
    first, again, other = (
        [path.read_bytes() for path in generate(tmp_path / folder, 5, seed)]
        for folder, seed in (("first", 1), ("again", 1), ("other", 2))
    )
    assert first == again != other


def test_the_tables_join_on_keys_that_follow_from_the_index(tables):
    keys = {paper_key(index) for index in range(PAPERS)}
    assert column(tables["papers"], "paper") == column(tables["papers_revisions"], "paper") == keys
    assert {row["forum"].split("=")[1] for row in tables["paper_list"]} == keys
    assert column(tables["papers_authors"], "author") == column(tables["authors"], "author")
    assert column(tables["papers_revisions"], "revision") == column(tables["revisions"], "revision")
    assert {revision_key(index, 0) for index in range(PAPERS)} <= column(tables["revisions"], "original")


def test_edits_have_the_stated_number_and_size(tables):
    edits = [edit for row in tables["revisions"] for edit in ast.literal_eval(row["content"])]
    assert len(edits) / PAPERS == pytest.approx(25, rel=0.15)
    assert len(repr(edits)) / len(edits) == pytest.approx(1500, rel=0.15)
    assert sum(edit["section"] == "Abstract" for edit in edits) / len(edits) == pytest.approx(0.44, abs=0.05)


def test_the_venue_has_hubs(tables):
    assert sum(HUB_TOPIC in row["keywords"] for row in tables["paper_list"]) == PAPERS / 5
    assert sum(HUB_NAME in row["authors"] and not row["author_ids"] for row in tables["paper_list"]) >= 5
    citing = {row["revision_openreview_id"][3:] for row in tables["revisions"] if HUB_WORK in row["content"]}
    assert len(citing) > 0.75 * PAPERS
