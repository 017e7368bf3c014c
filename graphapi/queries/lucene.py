"""A user's words and "quoted phrases" as a Lucene query, in which nothing that they typed is an operator."""

import re

_TERM = re.compile(r'"([^"]*)"|([^\s"]+)')
_WORD = re.compile(r"\w+")
_MOST_WORDS = 500


def all_of(text: str, field: str) -> str:
    """Matches where the field holds every word and phrase."""
    terms = [" ".join(_WORD.findall(phrase or word)) for phrase, word in _TERM.findall(text)]
    return " ".join(f'+{field}:"{term}"' for term in terms[:_MOST_WORDS] if term) or f'{field}:""'
