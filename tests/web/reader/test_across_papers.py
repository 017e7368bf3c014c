import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.web.reader.driving import PAPER


def labels(ask, **where):
    query = "query($where: PaperFilter) { papers(where: $where, orderBy: EDIT_COUNT_DESC) { nodes { label } } }"
    return [paper["label"] for paper in ask(query, where=where)["papers"]["nodes"]]


def test_home_says_what_is_loaded(reader, ask):
    reader.visit("/")

    lists = ask("{ papers { totalCount } revisions { totalCount } edits { totalCount } reviews { totalCount } }")
    assert reader.texts(".figures dd")[:4] == [str(each["totalCount"]) for each in lists.values()]
    assert reader.texts(".paper-row h3") == labels(ask)


def test_filters_combine_and_survive_a_reload(reader, ask):
    reader.visit("/")
    reader.choose("Venue", "LUMEN 2025")
    reader.choose("Decision", "Accepted")
    reader.choose("Topic", "Language models")
    page = reader.choose("Change", "A changed value")
    page.reload()
    reader.settled()

    venue = page.get_by_label("Venue", exact=True).input_value()
    wanted = labels(
        ask, venues=[venue], decisions=["ACCEPTED"], topics=["language-models"], hasEdit={"changesValue": True}
    )
    assert reader.texts(".paper-row h3") == wanted
    assert 0 < len(wanted) < len(labels(ask, venues=[venue]))

    reader.choose("Decision", "Desk-rejected")
    expect(page.get_by_text("No paper fits these filters")).to_be_visible()


def test_search_marks_its_matches_and_leads_to_the_hit(reader):
    page = reader.visit("/")
    page.get_by_role("searchbox").fill('"ablation study"')
    page.keyboard.press("Enter")
    reader.settled()
    reader.choose("Look in", "Edits")
    assert {word for mark in reader.texts("mark") for word in mark.lower().split()} == {"ablation", "study"}

    page.locator(".rows h3 a").first.click()
    expect(page.get_by_role("heading", name="Raw text")).to_be_visible()
    expect(page.locator(".edit").first).to_contain_text("ablation study", ignore_case=True)


def test_a_hit_in_a_section_leads_to_its_text(reader):
    page = reader.visit("/?q=host+memory+quantised&type=SECTION")
    page.locator(".rows h3 a").first.click()

    expect(page.locator(".written")).to_contain_text("An evicted block is quantised")


def test_every_bar_leads_to_as_many_edits_as_it_counts(reader):
    reader.visit("/")
    reader.click("TERRA 2024")
    page = reader.choose("Stage", "Rebuttal")
    rows = page.locator(".chart tbody tr")
    bars = rows.evaluate_all("rows => rows.map(row => [row.querySelector('a').href, row.cells[2].textContent])")
    assert reader.texts(".charts h2") == ["By section", "By stage", "By intent", "By decision", "Citations most added"]

    for address, edits in bars:
        reader.visit(address)
        heading = reader.texts("h2")[0].removeprefix("Added by ") if "/works/" in address else reader.texts("h1")[0]
        assert heading.split()[0] == edits, address


def test_an_authors_page_lists_their_papers_and_coauthors(reader, ask):
    reader.visit(PAPER)
    page = reader.click("Imara Oyelaran")

    assert sorted(reader.texts(".paper-row h3")) == sorted(labels(ask, authors=["~Imara_Oyelaran1"]))
    expect(page.locator(".tally li", has_text="Tobias Lindqvar")).to_contain_text("2 papers")


def test_a_works_page_shows_the_edits_that_add_it(reader):
    reader.visit(PAPER)
    reader.click("Brandvold et al., 2023")

    added = reader.texts(".panel:has(> h2:text('Added by')) .edit .passage")
    assert len(added) >= 2
    assert all("Brandvold" in text for text in added)


def test_a_query_link_holds_the_query_that_was_asked(reader, server):
    page = reader.visit(PAPER)

    links = page.get_by_role("link", name="Open this query in GraphiQL").evaluate_all("all => all.map(a => a.href)")
    assert len(links) == 3
    for link in links:
        assert link.startswith(f"{server.url}/graphql?")
        given = parse_qs(urlsplit(link).query)
        assert {"query": given["query"][0], "variables": json.loads(given["variables"][0])} in reader.queries
