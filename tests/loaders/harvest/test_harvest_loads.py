"""`load` reads what `harvest` wrote."""

import json

import pytest

from graphapi.errors import UserError
from tests.loaders.harvest.stand_in import DAY, START, VENUE, edit, review, submission
from tests.pdfs import Heading, prose, write_pdf

FORUM = "aB3aaaaaa1"


@pytest.fixture
def load(harvest, empty_graph, run_graphapi):
    def run():
        done = run_graphapi("load", harvest.out)
        assert done.returncode == 0, done.stderr
        return empty_graph.run("""
            MATCH (p:Paper)-[:HAS_REVISION]->(r)
            RETURN p.key AS paper, r.key AS key, r.document IS NOT NULL AS read,
                COLLECT { MATCH (r)-[:HAS_EDIT]->(e) RETURN e.addedText } AS added
            ORDER BY paper, r.number
        """)

    return run


@pytest.fixture
def pdf(tmp_path):
    def typeset(hours):
        parts = [Heading("1 Introduction"), prose(1), f"The tide turns after {hours} hours. {prose(2)}", prose(3)]
        write_pdf(tmp_path / "paper.pdf", "Tides", parts)
        return (tmp_path / "paper.pdf").read_bytes()

    return typeset


def test_pdfs_become_the_texts_of_their_edits_and_of_later_snapshots(site, harvest, load, pdf, empty_graph):
    site.notes = [submission(FORUM, "/pdf/b.pdf", day=2) | {"details": {"replies": [review(FORUM, 4, day=1)]}}]
    site.history[FORUM] = [edit("editOne111", FORUM, "/pdf/a.pdf", 0), edit("editTwo222", FORUM, "/pdf/b.pdf", 2)]
    site.pdfs = {"editOne111": pdf("five"), "editTwo222": pdf("six")}
    harvest(pdfs=True)
    site.notes = [submission(FORUM, "/pdf/c.pdf", day=9) | {"details": {"replies": [review(FORUM, 8, day=9)]}}]
    site.history, site.pdfs = {}, {FORUM: pdf("seven")}
    harvest(pdfs=True)

    revisions = load()
    assert [(one["paper"], one["read"], one["added"]) for one in revisions] == [
        (FORUM, True, []),
        (FORUM, True, ["six"]),
        (FORUM, True, ["seven"]),
    ]
    assert [one["key"] for one in revisions[:2]] == ["editOne111", "editTwo222"]
    assert empty_graph.run("MATCH (r:Review) RETURN [r.initialRating, r.rating] AS both") == [{"both": [4, 8]}]


def test_a_v1_originals_references_belong_to_the_public_forum(site, harvest, load, pdf):
    def note(key, forum, invitation, pdf, day):
        content = {"title": "Tides", "abstract": "We time the tides.", "pdf": pdf}
        times = dict.fromkeys(("tcdate", "tmdate"), START + day * DAY)
        return {"id": key, "forum": forum, "invitation": f"{VENUE}/-/{invitation}", "content": content} | times

    site.version = "v1"
    site.notes = [
        note(FORUM, FORUM, "Blind_Submission", "/pdf/b.pdf", 3),
        note("hidden1111", "hidden1111", "Submission", "/pdf/b.pdf", 3),
    ]
    site.history[FORUM] = [
        note(key, "hidden1111", "Submission", path, day) | {"referent": "hidden1111"}
        for key, path, day in (("refTwo2222", "/pdf/b.pdf", 3), ("refOne1111", "/pdf/a.pdf", 0))
    ]
    site.pdfs = {"refOne1111": pdf("five"), "refTwo2222": pdf("six")}
    assert harvest(pdfs=True).papers == 1
    assert load() == [
        {"paper": FORUM, "key": "refOne1111", "read": True, "added": []},
        {"paper": FORUM, "key": "refTwo2222", "read": True, "added": ["six"]},
    ]


def test_saved_replies_and_errors_replay(site, harvest, load, shared_data, empty_graph):
    def saved(name):
        return json.loads((shared_data / "openreview/api-v2" / f"{name}.json").read_bytes())

    venue, forum = "ICLR.cc/2025/Conference", "odjMSBSWRt"
    edits, replies = saved(f"iclr2025-note-edits-{forum}"), saved(f"iclr2025-replies-{forum}")
    own = next(note for note in replies if note["id"] == forum)
    replies.remove(own)
    notes = [*saved("iclr2025-submissions-17"), own | {"details": {"replies": replies}}]
    site.history[forum] = edits
    limited = 429, saved("error-429"), {"Date": "Mon, 31 Aug 2026 07:59:12 GMT"}
    site.scripted["/notes"] = [limited, (200, {"notes": notes}, {})]
    assert harvest(venue=venue).papers == 18
    assert harvest.waits == [3615]
    assert {one["key"] for one in load() if one["paper"] == forum} >= {one["id"] for one in edits}
    assert empty_graph.run("MATCH (r:Review) RETURN count(r) AS replies") == [{"replies": len(replies)}]

    site.scripted["/notes"] = [(403, saved("error-403-challenge"), {})]
    with pytest.raises(UserError, match="challenge"):
        harvest(venue=venue)
