"""From pages to a document: passages are sorted into sections, and paragraphs joined across pages and floats."""

import re
from dataclasses import dataclass
from itertools import pairwise

from graphapi.analysis.inputs import Block, Document
from graphapi.errors import UserError

from ..outline import Outline
from .columns import reading_order
from .fragments import RAISED_DIGITS
from .furniture import NOTICE, remove_furniture
from .headings import ABSTRACT, Heading, find_headings
from .passages import ITEM, NOTE_MARK, SENTENCE_END, Body, Kind, Passage, body_of, passages_of
from .references import entries_of
from .shapes import Line, Page
from .spelling import Speller
from .tables import rows_of
from .title_block import read_title_block

# Footnotes of the first page that belong to the title block or to the template, and change with anonymity.
_FRONT_NOTE = re.compile(
    r"correspond(?:ence|ing)|equal(?:ly)? contribut|contributed equally|anonymous|@|copyright|©|permission to|"
    r"do not distribute|\bISBN\b|licensed under|authors?[’']s? (?:address|contact)|manuscript received",
    re.IGNORECASE,
)
_LOOK_BACK = 40


@dataclass(slots=True)
class _Draft:
    kind: Kind
    size: float
    lines: list[Line]
    skipped_words: int = 0


def assemble(pages: list[Page]) -> Document:
    banner = remove_furniture(pages)
    stacks = reading_order(pages)
    if not stacks:
        raise UserError("the PDF has no text but its page numbers and running heads: it seems to be scanned")
    body = body_of(stacks)
    speller = Speller(line.text for stack in stacks for line in stack)
    passages = passages_of(stacks, body)
    _drop_note_marks(passages)
    front = read_title_block(passages, body, speller)
    notices = [p.text for p in front.rest if p.kind == "footnote" and p.first.column.page == 1 and NOTICE.match(p.text)]
    passages = _without_front_notes(front.rest)
    texts = [speller.join(line.text for line in passage.lines) for passage in passages]
    headings = find_headings(passages, texts, body)
    if (
        passages
        and (opening := next((i for i, text in enumerate(texts[:30]) if ABSTRACT.match(text)), None)) is not None
    ):
        label = ABSTRACT.match(texts[opening])
        if label and label.end() < len(texts[opening]):
            passages[opening].first.text = passages[opening].first.text[label.end() :]
            passages[opening].kind = "paragraph"
            headings[opening] = Heading("Abstract", None, 1, run_in=-1)
        else:
            headings[opening] = Heading("Abstract", None, 1)
    elif front.abstract in passages and headings and (start := passages.index(front.abstract)) < min(headings):
        headings[start] = Heading("Abstract", None, 1, run_in=-1)
    outline = Outline()
    for start, stop in pairwise([-1, *sorted(headings), len(passages)]):
        heading = headings.get(start)
        if heading:
            outline.begin(heading.title, heading.numbering, heading.level)
        held = passages[start + (not heading or not heading.run_in) : stop]
        if outline.in_references:
            listed, held = _split_references(held)
            outline.references += entries_of(listed, speller)
        drafts = _drafts(held, body)
        if heading and heading.run_in > 0:
            drafts[0].skipped_words = heading.run_in
        outline.blocks.extend(_block(draft, speller) for draft in drafts)
    if notices and not (banner and NOTICE.search(banner)):
        banner = notices[0]
    return outline.document(front.title, front.authors, banner)


def _drop_note_marks(passages: list[Passage]) -> None:
    """A footnote's number changes with every note before it, and is no part of the word that it follows."""
    marks: dict[int, set[str]] = {}
    for passage in passages:
        for line in passage.lines if passage.kind == "footnote" else ():
            if mark := NOTE_MARK.match(line.text):
                marks.setdefault(line.column.page, set()).add(mark[0])
                line.text = line.text[mark.end() :].lstrip() or line.text
    raised = re.compile(rf"(?:(?<=[^\W\d_]{{3}})|(?<=[.,;:?!”’]))[{RAISED_DIGITS}]+")
    for line in (line for passage in passages for line in passage.lines if line.column.page in marks):
        for mark_text in marks[line.column.page] & set(raised.findall(line.text)):
            line.text = raised.sub(lambda found, gone=mark_text: "" if found[0] == gone else found[0], line.text)


def _without_front_notes(passages: list[Passage]) -> list[Passage]:
    return [
        passage
        for passage in passages
        if passage.kind != "footnote"
        or passage.first.column.page > 1
        or not (_FRONT_NOTE.search(passage.text) or NOTICE.match(passage.text))
    ]


def _split_references(passages: list[Passage]) -> tuple[list[Passage], list[Passage]]:
    """The list itself, and the floats that landed in it or after it."""
    texts = [passage for passage in passages if passage.kind not in ("caption", "graphic")]
    size = texts[0].size if texts else 0
    listed = [
        passage
        for passage in texts
        if abs(passage.size - size) < 0.3
        and passage.first.indent < 5
        and (
            passage.kind != "table"
            or all(len(line.fragments) <= 2 for line in passage.lines)
            or re.search(r"\b(?:19|20)\d\d\b|://", passage.text)
        )
    ]
    known = set(listed)
    return listed, [passage for passage in passages if passage not in known]


def _drafts(passages: list[Passage], body: Body) -> list[_Draft]:
    drafts: list[_Draft] = []
    for index, passage in enumerate(passages):
        kind, last = passage.kind, drafts[-1] if drafts else None
        if kind == "graphic":
            # The labels in a plot are no text of the paper's, but a sentence in a diagram is.
            worded = [line for line in passage.lines if len(re.findall(r"\b[a-z]{2,}", line.text)) >= 6]
            drafts += [_Draft("caption", passage.size, passage.lines)] if worded else []
            continue
        if kind == "paragraph" and _continue_paragraph(drafts, passage):
            continue
        if kind in ("paragraph", "formula") and _is_float_matter(passage, last, passages[index + 1 : index + 2], body):
            kind = "table"
        if (last and last.kind == kind and kind in ("table", "formula") and _adjoins(last.lines, passage)) or (
            last and last.kind == "caption" and kind == "paragraph" and _adjoins(last.lines, passage, 1.35)
        ):
            last.lines += passage.lines
        else:
            drafts.append(_Draft(kind, passage.size, list(passage.lines)))
    return drafts


def _adjoins(lines: list[Line], passage: Passage, ems: float = 3) -> bool:
    last, first = lines[-1], passage.first
    return (
        last.column.page == first.column.page
        and -8 * first.size < first.y - last.y < ems * first.size
        and (ems > 2 or first.y > last.y)
    )


def _is_float_matter(passage: Passage, last: _Draft | None, following: list[Passage], body: Body) -> bool:
    """Labels in a drawing, and the rows of a table that have one cell."""
    small = passage.size < 0.93 * body.size
    beside_table = (last and last.kind == "table" and _adjoins(last.lines, passage, 2)) or any(
        other.kind == "table" and _adjoins(passage.lines, other, 2) for other in following
    )
    if passage.kind == "formula":
        return bool(beside_table) and not any(line.slack < 1 and line.text.endswith(")") for line in passage.lines)
    if beside_table and passage.first.indent > 3:
        return True
    return (
        not passage.is_prose
        and not ITEM.match(passage.text)
        and bool(small or beside_table or passage.first.indent > 6)
    )


def _continue_paragraph(drafts: list[_Draft], passage: Passage) -> bool:
    """Adds the passage to the paragraph that a page's end, a column's end or a float broke off, if there is one."""
    first = passage.first
    lower = first.text[0].islower()
    if (ITEM.match(first.text) and not lower) or (first.indent > 6 and len(passage.lines) == 1):
        return False
    passed: list[_Draft] = []
    for draft in drafts[: -_LOOK_BACK - 1 : -1]:
        if draft.kind == "paragraph" and abs(draft.size - passage.size) < 0.05 * passage.size:
            if _is_broken_off(draft, passed, first):
                draft.lines += passage.lines
                for floating in passed:
                    floating.kind = "caption" if floating.kind == "paragraph" else floating.kind
                return True
            # Only a word in mid-sentence shows that the paragraphs before it were those of a float.
            if not lower or draft.lines[-1].column != first.column:
                return False
        passed.append(draft)
    return False


def _is_broken_off(draft: _Draft, passed: list[_Draft], following: Line) -> bool:
    last, lower = draft.lines[-1], following.text[0].islower()
    kinds = {other.kind for other in passed}
    if "caption" not in kinds and any(
        o.kind == "formula" or (o.kind, o.size) == ("paragraph", draft.size) for o in passed
    ):
        return False
    widest = max(line.right for line in draft.lines[-3:] if line.column == last.column)
    full = last.slack < 7 or (len(draft.lines) > 1 and widest - last.right < last.size)
    unfinished = not SENTENCE_END.search(last.text) or (lower and last.text[-1] in ".:" and last.slack < 1)
    elsewhere = last.column != following.column or bool(passed) or lower
    return full and unfinished and elsewhere and not (passed and passed[-1].kind == "formula")


def _block(draft: _Draft, speller: Speller) -> Block:
    if draft.kind == "table":
        return Block("\n".join(rows_of(draft.lines, speller)), "table")
    text = speller.join(line.text for line in draft.lines).split(" ", draft.skipped_words)[-1]
    return Block(text, "caption" if draft.kind == "graphic" else draft.kind)
