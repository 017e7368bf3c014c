import re

import pytest

from benchmarks.quality.edit_data import read_labels, read_papers
from graphapi.analysis.paper import analyse_paper

NOISE = re.compile(
    r"(?:Under review|Published) as a|\(cid:|\b\d\d0 \d\d1 \d\d2 \d\d3\b|[a-z]{2}- (?!and|or|to|vs)[a-z]"
)


@pytest.fixture(scope="module")
def edits(shared_data):
    return {
        (key, index): edit
        for paper in read_papers(shared_data)
        for key, analysed in zip(paper, analyse_paper(list(paper.values()), []).lists, strict=True)
        for index, edit in enumerate(analysed.edits)
    }


def test_no_page_noise_is_left(edits):
    texts = [
        text for edit in edits.values() for text in (edit.before, edit.after, edit.context_before, edit.context_after)
    ]
    assert len(edits) == 885
    assert [found[0] for found in map(NOISE.search, texts) if found] == []


def test_kinds_agree_with_the_labels(edits, shared_data):
    kinds = [(label["kind"], edits[key].kind) for key, label in read_labels(shared_data).items()]
    content = [found for true, found in kinds if true == "CONTENT"]
    assert sum(true == found for true, found in kinds) >= 0.92 * len(kinds)
    assert content.count("CONTENT") >= 0.98 * len(content)
