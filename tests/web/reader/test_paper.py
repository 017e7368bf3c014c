import re

from playwright.sync_api import expect

from tests.web.reader.driving import PAPER

EDITS = """
query($key: String!) {
  revision(key: $key) {
    edits(first: 100) {
      nodes { id kind before after diff { operation text } section { id title } raw { before after } }
    }
  }
}
"""


def edits_of(ask, revision, *kinds):
    return [edit for edit in ask(EDITS, key=revision)["revision"]["edits"]["nodes"] if edit["kind"] in kinds]


def segments(edits, operation):
    return [part["text"] for edit in edits for part in edit["diff"] if part["operation"] == operation]


def test_the_redline_holds_every_change_of_content_in_order(reader, ask):
    reader.visit(f"{PAPER}?version=2")

    edits = edits_of(ask, "tidal-attention-v2", "CONTENT")
    assert reader.texts(".redline ins") == segments(edits, "ADD") != []
    assert reader.texts(".redline del") == segments(edits, "REMOVE") != []


def test_side_by_side_has_removals_left_and_additions_right_and_survives_a_reload(reader, ask):
    reader.visit(f"{PAPER}?version=2")
    reader.click("Side by side").reload()
    reader.settled()

    edits = edits_of(ask, "tidal-attention-v2", "CONTENT")
    assert reader.texts(".sides > :first-child :is(ins, del)") == segments(edits, "REMOVE")
    assert reader.texts(".sides > :last-child :is(ins, del)") == segments(edits, "ADD")


def test_the_timeline_starts_at_the_largest_revision_and_leads_to_the_others(reader):
    page = reader.visit(PAPER)
    heading = page.locator("#version-heading")
    expect(heading).to_have_text("Version 1 against version 0")

    page.locator(".timeline").get_by_role("link", name="Version 3").click()
    expect(heading).to_have_text("Version 3 against version 2")
    page.go_back()
    expect(heading).to_have_text("Version 1 against version 0")


def test_the_map_counts_each_versions_edits_and_a_cell_leads_to_its_own(reader, ask):
    page = reader.visit(PAPER)
    for version in (1, 2, 3):
        cells = reader.texts(f".map tbody td:nth-of-type({version}) a")
        assert sum(map(int, cells)) == len(edits_of(ask, f"tidal-attention-v{version}", "CONTENT"))

    for version, section in ((2, "4.4 Speed"), (3, "No known section")):
        cell = page.get_by_role("link", name=f"Version {version}, {section}")
        edits = int(cell.text_content())
        cell.click()
        reader.settled()
        assert reader.texts(".section-heading") == [section]
        expect(page.locator(".redline .edit")).to_have_count(edits)


def test_noise_is_counted_and_one_click_from_its_raw_text(reader, ask):
    [largest] = ask("{ editStats(where: {kinds: [LAYOUT]}, groupBy: [PAPER, REVISION_NUMBER], first: 1) { key } }")[
        "editStats"
    ]
    paper, version = largest["key"]
    noise = edits_of(ask, f"{paper}-v{version}", "LAYOUT", "RENUMBER", "MOVE")
    page = reader.visit(f"/papers/{paper}?version={version}")
    expect(page.locator("pre")).to_have_count(0)
    expect(page.get_by_text("This list may be incomplete")).to_be_visible()

    page.get_by_text(re.compile(f"^{len(noise)} edits? folded away")).click()
    expect(page.locator(".fold li")).to_have_count(len(noise))
    assert reader.texts(".fold pre") == [text for edit in noise for text in edit["raw"].values() if text.strip()]


def test_values_and_citations_come_first_and_lead_to_their_edit(reader):
    page = reader.visit(PAPER)
    highlights = page.locator(".highlights")
    assert highlights.bounding_box()["y"] < page.locator(".redline").bounding_box()["y"]
    assert "82.9% → 84.1% +1.2" in reader.texts(".value")
    expect(highlights.get_by_role("link", name="Brandvold et al., 2023")).to_have_count(1)

    highlights.get_by_role("link", name="4.2 Main results").click()
    expect(page.locator(".edit:focus")).to_contain_text("On LedgerQA")


def test_a_review_passage_stands_beside_its_edit_and_the_unanswered_are_listed(reader, ask):
    page = reader.visit(PAPER)
    edit = page.locator(".edit", has=page.locator("ins", has_text="We choose the threshold"))
    text, note = edit.locator(".edit-text").bounding_box(), edit.locator(".margin").bounding_box()
    expect(edit.locator(".margin")).to_contain_text("How was the threshold of the controller chosen")
    assert note["x"] >= text["x"] + text["width"]

    reviews = ask("""{ paper(key: "tidal-attention") {
      reviews(where: {types: [OFFICIAL_REVIEW, META_REVIEW]}) { nodes { passages { text answeredBy { score } } } }
    } }""")
    passages = [passage for review in reviews["paper"]["reviews"]["nodes"] for passage in review["passages"]]
    unanswered = [passage["text"] for passage in passages if not passage["answeredBy"]]
    assert reader.texts(".points blockquote") == unanswered[:8] != []

    reader.click("Reviews")
    assert reader.texts(".answers li:has(.no-answer) > blockquote") == unanswered


def test_first_against_last_needs_the_texts_and_says_so(reader):
    page = reader.visit(f"{PAPER}?view=compare")
    expect(page.get_by_role("heading", name="Version 3 against version 0")).to_be_visible()
    assert {"82.9% → 84.1% +1.2", "17.5 → 15.8 −1.7"} <= {text.replace(" GB", "") for text in reader.texts(".value")}

    reader.visit("/papers/sparse-ledger?view=compare")
    expect(page.get_by_role("heading", name="The full texts are not known")).to_be_visible()


def test_what_is_inferred_says_so(reader, ask):
    revisions = ask("{ revisions(first: 100) { nodes { stageSource paper { key } } } }")["revisions"]["nodes"]
    keys = [revision["paper"]["key"] for revision in revisions if revision["stageSource"] == "INFERRED"]

    reader.visit(f"/papers/{keys[0]}")
    assert len(reader.texts(".timeline .inferred")) == keys.count(keys[0])
    reader.visit(PAPER)
    assert reader.texts(".timeline .inferred") == []


def test_related_papers_have_a_reason_on_each_link(reader, ask):
    related = ask('{ paper(key: "tidal-attention") { related(first: 6) { paper { label } } } }')["paper"]["related"]
    page = reader.visit(f"{PAPER}?view=related")

    assert reader.texts(".fan li .node > a") == [each["paper"]["label"] for each in related]
    expect(page.locator(".fan li:has(.reason)")).to_have_count(len(related))
    expect(page.locator(".fan path")).to_have_count(len(related))
    assert "Both by Tobias Lindqvar" in " ".join(reader.texts(".reason"))


def test_the_path_to_a_paper_that_is_looked_up(reader):
    page = reader.visit(f"{PAPER}?view=related")
    page.get_by_label("Its title, words or key").fill("flood forecasts")
    reader.click("Find", "button").locator(".candidates a").first.click()
    reader.settled().reload()
    reader.settled()

    papers = reader.texts(".chain .node")
    assert papers[0].startswith("Tidal Attention")
    assert papers[-1].startswith("River Graphs")
    assert len(reader.texts(".chain .reason")) == len(papers) - 1
