"""Suggests which edits answer which points of a review. docs/answers.md gives the method and how well it does."""

from graphapi.analysis.answers.inputs import EditText, ReviewText
from graphapi.analysis.answers.links import Link, link_answers
from graphapi.analysis.answers.passages import split_passages

__all__ = ["EditText", "Link", "ReviewText", "link_answers", "split_passages"]
