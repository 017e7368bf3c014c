"""Removes what the template puts around the text: line and page numbers, running heads and margin notes."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from .line_numbers import remove_line_numbers
from .shapes import Fragment, Page

# What a template prints on the first page alone.
NOTICE = re.compile(
    r"(?:preprint|preliminary work|under review|submitted to|accepted (?:at|to|for|by|as)|published (?:as|at|in)|"
    r"to appear|proceedings of|in proceedings|\d+(?:st|nd|rd|th) (?:\w+ ){0,3}(?:conference|workshop|symposium)|"
    r"anonymous \w+ submission|confidential|manuscript submitted)\b",
    re.IGNORECASE,
)
_PAGE_NUMBER = re.compile(r"(?:page )?[-– ]*(?:[a-z]?\d{1,5}|[ivx]{1,5})[-– ]*(?:(?:of|/) ?\d+)?", re.IGNORECASE)
_EDGE_ROWS = 3


def remove_furniture(pages: list[Page]) -> str | None:
    """Returns the running head, or the first page's notice where only that tells of a venue."""
    remove_line_numbers(pages, text_areas(pages))
    heads = _remove_running_heads(pages)
    areas = text_areas(pages)
    for page in pages:
        _remove(page, _margin_notes(page, *areas[page.number]))
    return next((head for head in heads if NOTICE.search(head)), heads[0] if heads else None)


def text_areas(pages: list[Page]) -> dict[int, tuple[float, float]]:
    """The left and right edge of the text on each page. Facing pages may differ."""
    kinds = defaultdict(list)
    for page in pages:
        kinds[page.number % 2, round(page.width)].append(page)
    areas = {}
    for alike in kinds.values():
        prose = [part for page in alike for part in page.prose()]
        lefts, rights = sorted(part.left for part in prose), sorted(part.right for part in prose)
        outliers = len(prose) // 12
        left, right = (lefts[outliers], rights[-1 - outliers]) if prose else (0, alike[0].width)
        # Short or ragged lines say little of the right edge, but margins are seldom far from even.
        if len(prose) < 20 or right < 0.7 * alike[0].width:
            right = max(right, alike[0].width - left)
        areas.update({page.number: (left, right) for page in alike})
    return areas


def _remove(page: Page, fragments: list[Fragment]) -> None:
    unwanted = set(map(id, fragments))
    page.fragments = [part for part in page.fragments if id(part) not in unwanted]


def _remove_running_heads(pages: list[Page]) -> list[str]:
    """Rows at a page's top or foot that recur at the same height, but for their digits."""
    edges = [(page, rows) for page in pages for rows in _edge_rows(page)]
    seen = Counter(key for _, rows in edges for row in rows for key in {_key(row, shift) for shift in (-1, 0, 1)})
    heads = []
    for page, rows in edges:
        for row, inner in pairwise([*rows, []]):
            text = " ".join(part.text for part in row)
            apart = not inner or abs(inner[0].y - row[0].y) > 1.6 * row[0].size
            recurs = seen[_key(row, 0)] >= (2 if apart and len(pages) < 8 else max(3, len(pages) // 5))
            notice = page.number == 1 and apart and row is rows[0] and NOTICE.match(text)
            if not (notice or (recurs and len(row) <= 4) or (apart and _PAGE_NUMBER.fullmatch(text))):
                break
            _remove(page, row)
            if words := " ".join(part.text for part in row if not _PAGE_NUMBER.fullmatch(part.text)):
                heads.append(words)
    return heads


def _key(row: list[Fragment], shift: int) -> tuple[str, int]:
    return re.sub(r"[\d\s]", "", "".join(part.text for part in row)), round(row[0].y) + shift


def _edge_rows(page: Page) -> list[list[list[Fragment]]]:
    """The first rows from the top, and the first from the foot."""
    rows: list[list[Fragment]] = []
    for part in sorted((part for part in page.fragments if not part.runs[0].style.inset), key=lambda part: part.y):
        if rows and part.y - rows[-1][0].y < 0.4 * part.size:
            rows[-1].append(part)
        else:
            rows.append([part])
    for row in rows:
        row.sort(key=lambda part: part.left)
    top = [row for row in rows[:_EDGE_ROWS] if row[0].y < 0.16 * page.height]
    return [top, [row for row in rows[: -_EDGE_ROWS - 1 : -1] if row[0].y > 0.8 * page.height]]


def _margin_notes(page: Page, left: float, right: float) -> list[Fragment]:
    """Text beside the text area, unless it is a hanging section number or the end of an overwide table."""
    prose = page.prose()
    if len(prose) >= 5:
        left = min(left, sorted(part.left for part in prose)[2])
        right = max(right, sorted(part.right for part in prose)[-3])
    outside = [part for part in page.fragments if part.right < left - 1 or part.left > right + 1]
    notes = []
    for note in outside:
        row = [part for part in page.fragments if part is not note and abs(part.y - note.y) < 0.5]
        alike = [part for part in row if part.size == note.size]
        hangs = note.right < left and any(
            part.runs[0].style.bold and note.runs[0].style.bold and part.left - note.right < 2 * note.size
            for part in alike
        )
        cells = sum(part.width < 0.22 * page.width for part in alike)
        overflows = cells >= 2 or (bool(alike) and not re.search(r"[^\W\d_]", note.text))
        if not hangs and not overflows and note.width < 0.22 * page.width:
            notes.append(note)
    return notes
