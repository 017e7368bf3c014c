"""The manual's queries run, its links lead somewhere, and it lists every setting."""

import json
import re
from pathlib import Path

import pytest

from graphapi.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# A block of JSON straight after a query is its answer.
QUERY = re.compile(r"```graphql\n(.*?)```(?:\s*```json\n(.*?)```)?", re.DOTALL)
QUERIES = {
    f"{page.name}-{number}": found
    for page in PAGES
    for number, found in enumerate(QUERY.findall(page.read_text(encoding="utf-8")), 1)
}


@pytest.mark.parametrize("name", QUERIES)
def test_each_query_has_an_answer_on_the_demo_data(demo_graph, ask, name):
    query, printed = QUERIES[name]
    data = ask(query)
    assert all(value and (not isinstance(value, dict) or value.get("nodes") != []) for value in data.values())
    if printed:
        assert json.loads(printed) == {"data": data}


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings_that_exist(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_every_setting_is_listed_with_its_default():
    rows = dict(re.findall(r"(?m)^\| `(\w+)` \|([^|]*)\|", (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")))
    fields = {
        field.validation_alias or f"GRAPHAPI_{name.upper()}": field for name, field in Settings.model_fields.items()
    }
    assert rows.keys() == fields.keys()
    for name, field in fields.items():
        if isinstance(field.default, str | int | float):
            assert rows[name].strip(" `") == str(field.default).lower()
