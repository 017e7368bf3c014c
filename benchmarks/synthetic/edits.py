"""Invented edits, in the shape, sizes and mix of noise that a crawler of PDFs records."""

from collections.abc import Callable

from .prose import Writer, citation, reference

# The text before and after. One change may show as several edits.
Sides = list[tuple[str, str]]

UNDER_REVIEW = "Under review as a conference paper at SYNTH 2025"
PUBLISHED = "Published as a conference paper at SYNTH 2025"
SECTIONS = (
    "1 INTRODUCTION",
    "2 RELATED WORK",
    "3 METHOD",
    "3.1 PROBLEM SETTING",
    "3.2 TRAINING OBJECTIVE",
    "4 EXPERIMENTS",
    "4.1 MAIN RESULTS",
    "4.2 ABLATION STUDY",
    "5 CONCLUSION",
    "A PROOFS",
)


def _furniture(writer: Writer, banner: str) -> str:
    page = writer.random.randint(1, 18)
    numbered = banner == UNDER_REVIEW and writer.random.random() < 0.7
    margin = [f"{line:03}" for line in range(54 * page, 54 * page + 54)] if numbered else []
    return " ".join([str(page), banner, *margin])


def _reworded(writer: Writer) -> Sides:
    before = writer.text(writer.length(230))
    words = before.split()
    for _ in range(1 + len(words) // 30):
        start = writer.random.randrange(1, len(words) - 1)
        words[start : start + writer.random.randint(0, 3)] = writer.words(writer.random.randint(1, 4))
    return [(before, " ".join(words))]


def _rewritten(writer: Writer) -> Sides:
    kept = writer.sentence()
    return [(f"{kept} {writer.text(writer.length(250))}", f"{kept} {writer.text(writer.length(450))}")]


def _added(writer: Writer) -> Sides:
    topical = " in an ablation study" if writer.random.random() < 0.1 else ""
    return [("", f"{writer.sentence(topical)} {writer.text(writer.length(350))}")]


def _removed(writer: Writer) -> Sides:
    return [(writer.text(writer.length(250)), "")]


def _corrected(writer: Writer) -> Sides:
    start, end, term = writer.sentence()[:-1], " ".join(writer.words(6)), writer.random.choice(writer.terms)
    return [(f"{start} {term}{term[-1]} {end}", f"{start} {term} {end}")]


def _new_value(writer: Writer) -> Sides:
    start, value = f"{writer.sentence()[:-1]} with an accuracy of", writer.random.uniform(40, 95)
    return [(f"{start} {value:.1f}%.", f"{start} {value + writer.random.uniform(0.2, 3):.1f}%.")]


def _cited(writer: Writer) -> Sides:
    text, work = writer.text(writer.length(150)), writer.work()
    entry = [("", reference(work))] if writer.random.random() < 0.3 else []
    return [(text, f"{text[:-1]} ({citation(work)})."), *entry]


def _linked(writer: Writer) -> Sides:
    text = writer.sentence()
    return [(text, f"{text} Code is available at https://code.example/{'/'.join(writer.terms[-2:])}.")]


def _renumbered(writer: Writer) -> Sides:
    start = f"{writer.sentence()[:-1]} in {writer.random.choice(('Table', 'Figure', 'Section', 'Equation'))}"
    number = writer.random.randint(1, 9)
    return [(f"{start} {number}.", f"{start} {number + 1}.")]


def _moved(writer: Writer) -> Sides:
    text = writer.text(writer.length(330))
    return [(text, ""), (_furniture(writer, UNDER_REVIEW), text)]


def _hyphenated(writer: Writer) -> Sides:
    start, term = writer.text(writer.length(100))[:-1], writer.random.choice(writer.terms)
    return [(f"{start} {term[:2]}- {term[2:]}", f"{start} {term}")]


def _page_break(writer: Writer) -> Sides:
    return [(_furniture(writer, UNDER_REVIEW), "")]


def _table_cells(writer: Writer) -> Sides:
    return [(" ".join(f"{writer.random.uniform(10, 99):.1f}" for _ in range(2 + writer.length(20))), "")]


def _blank(_writer: Writer) -> Sides:
    return [("", "")]


_MIX: dict[Callable[[Writer], Sides], int] = {
    _reworded: 15,
    _rewritten: 8,
    _added: 8,
    _removed: 4,
    _corrected: 3,
    _new_value: 2,
    _cited: 5,
    _linked: 1,
    _renumbered: 7,
    _moved: 13,
    _hyphenated: 7,
    _page_break: 14,
    _table_cells: 9,
    _blank: 4,
}


def revision_content(writer: Writer, *, camera_ready: bool) -> list[dict[str, object]]:
    """One revision's edits, in document order. A fifth of all revisions record none."""
    random = writer.random
    count = 0 if random.random() < 0.2 else 1 + int(random.expovariate(1 / 10.5))
    sides = [pair for change in random.choices(list(_MIX), list(_MIX.values()), k=count) for pair in change(writer)]
    if camera_ready and sides:
        sides[0] = (f"{UNDER_REVIEW} {sides[0][0]}", f"{PUBLISHED} {sides[0][1]}")
    paragraphs = sorted(random.choices(range(3, 3 + 8 * len(SECTIONS)), k=len(sides)))
    return [_entry(writer, *pair, paragraph) for pair, paragraph in zip(sides, paragraphs, strict=True)]


def _entry(writer: Writer, before: str, after: str, paragraph: int) -> dict[str, object]:
    # The crawler falls back to the abstract for every deletion, and for some other edits.
    placed = bool(after) and writer.random.random() < 0.88
    section = SECTIONS[(paragraph - 3) // 8] if placed else None
    return {
        "section": section or "Abstract",
        "after_section": section,
        "context_after": f"{writer.text(writer.length(130))[:450]} ",
        "paragraph_idx": paragraph if placed else 2,
        "before_section": section if before else None,
        "context_before": f"{writer.text(writer.length(130))[-300:]} ",
        "modified_lines": after and f"{after} ",
        "original_lines": before and f"{before} ",
        "after_paragraph_idx": paragraph if placed else None,
        "before_paragraph_idx": paragraph if placed and before else None,
    }
