"""Analyses all that is known of one paper."""

from collections.abc import Sequence

from graphapi.analysis.diff import find_changes, join_changes, segments_of
from graphapi.analysis.headings import parse_heading, role_of
from graphapi.analysis.inputs import Document, EditList, RawEdit
from graphapi.analysis.results import AnalysedEdits, Edit, PaperAnalysis, Section
from graphapi.analysis.words import count_words
from graphapi.model import EditKind, EditOperation, Provenance, SegmentOperation, slug

# Raised whenever the same input would give another result, so that stored graphs can tell that they are out of date.
ANALYSIS_VERSION = 1


def analyse_paper(lists: Sequence[EditList], documents: Sequence[Document]) -> PaperAnalysis:
    """Both oldest first. The documents are all known texts of the paper, partial ones too."""
    sections: dict[str, Section] = {}

    def section(numbering: str | None, title: str | None, text: str | None) -> str:
        key = slug(title or numbering or "text")
        sections[key] = Section(key, (key,), title, numbering, role_of(title, numbering), text, None)
        return key

    def edit(raw: RawEdit) -> Edit:
        before, after = raw.before.strip(), raw.after.strip()
        diff = segments_of(before, after, join_changes(before, find_changes(before, after)))
        heading = parse_heading(raw.section or "")
        place = section(heading.numbering, heading.title, None) if heading else None
        added, removed = (
            sum(count_words(part.text) for part in diff if part.operation is operation)
            for operation in (SegmentOperation.ADD, SegmentOperation.REMOVE)
        )
        operation = list(EditOperation)[2 if before and after else 1 if before else 0 if after else 3]
        kind = EditKind.LAYOUT if before == after else EditKind.UNCLEAR
        source = Provenance.STATED if place else Provenance.UNKNOWN
        contexts = raw.context_before, raw.context_after
        return Edit(
            operation, before, after, *contexts, kind, None, place, source, diff, added, removed, (), (), (), (), (), ()
        )

    analysed = tuple(AnalysedEdits(tuple(map(edit, each.edits)), None, None) for each in lists)
    for document in documents:
        for part in document.sections:
            section(part.numbering, part.title, "\n\n".join(block.text for block in part.blocks))
    return PaperAnalysis(analysed, tuple(sections.values()), (), ())
