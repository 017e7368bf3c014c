"""Reads the entries of reference lists, in the common styles."""

import re
from dataclasses import dataclass

from graphapi.analysis.results import Work
from graphapi.model import slug, title_key

CAPITAL = "A-ZÀ-ÖØ-ÞĆČĐİŁŚŞŠŻŽ"
PARTICLES = r"(?:(?:van|von|de|der|den|del|della|di|da|dos|du|la|le|ten|ter|el|al) ){0,2}"

_MAX_ENTRY = 3000
_LABEL = re.compile(r"\[([^\]]{1,12})\] ?|(\d{1,3})\. ")
_NAME = rf"[{CAPITAL}][\w'’-]++"
_INITIALS = rf"(?:[{CAPITAL}]\.(?:-[A-Za-z]\.| ?[{CAPITAL}]\.){{0,3}}+)"
_AND = r"(?:,? (?:and|&) |[,;] )"
_OTHERS = r"(?:,? et\.? al\.?|,? and \d* ?others)?"
_SURNAME = rf"{PARTICLES}{_NAME}(?: {PARTICLES}{_NAME}){{0,2}}"
_GIVEN_FIRST = rf"(?:(?:{_INITIALS} ?|{_NAME} |[{CAPITAL}] ){{1,4}}{PARTICLES}{_NAME}(?: Jr\.?)?)"
# Smith, A., and Jones, B. | Smith AB, Jones C | Ann Smith and B. Jones | OpenAI
_AUTHOR_STYLES = tuple(
    (re.compile(rf"(?P<first>{name})(?P<more>(?:{_AND}{name})*+)(?P<others>{_OTHERS}){end} "), surname_first)
    for name, end, surname_first in (
        (rf"{_SURNAME}, {_INITIALS}", r"[:,.]?", True),
        (
            rf"{PARTICLES}{_NAME}(?: {_NAME}(?= [A-Z]))? [A-Z]{{1,3}}(?=[,.:])",
            r"(?:[:,.]|(?<=\.))(?! \w+,| \w+ and )",
            True,
        ),
        (_GIVEN_FIRST, r"(?:[.:,]|(?<=\.)|(?= \())", False),
        (_NAME, r"\.", False),
    )
)
_YEAR_FIRST = re.compile(r"\(?((?:19|20)\d\d)([a-z]?)\)?[.,:]? ")
_YEAR = re.compile(r"(?<![\w./:–-])((?:19|20)\d\d)([a-z]?)(?![\w–-]|\.\d)")
_TITLE = re.compile(
    r"[“\"‘](?P<quoted>[^”\"]{4,400}?)[,.]?[”\"]|(?P<plain>.{4,400}?(?:(?<! vs)(?<! [A-Z])(?=\.(?: |$))|\?(?= In | arXiv| [A-Z][\w ]+, \d)|$))"
)
_TITLE_TAIL = re.compile(r",? \(?(?:[A-Z][a-z]+ )?(?:19|20)\d\d[a-z]?\)?$|,? (?:URL|arXiv preprint) .*|, volume \d+.*")
_VENUE_CUE = re.compile(
    r"arXiv preprint|In Proceedings|Advances in [Nn]eural|Conference on|Journal of|Transactions on"
    r"|, (?:pp\.|pages) \d|:(?<=[\d)]:) ?\d+–\d+, [12]|\. In [A-Z][A-Za-z]+, [12]|\. URL http"
)
_ENTRY_YEAR = re.compile(r"\.(?:(?<=[09]\d\d\.)|(?<=[09]\d\d[a-z]\.)| \([12]\d{3}\))")
_ENTRY_START = re.compile(
    rf"(?:(?:\d[a-z]?|/\S{{1,80}})\.|REFERENCES|References) (?=[{CAPITAL}][\w.-]+,? [{CAPITAL}])(?!URL|ISBN|ISSN|In )|(?:^|\. )(?=\[\d{{1,3}}\] [{CAPITAL}])"
)


@dataclass(frozen=True, slots=True)
class Entry:
    work: Work
    # As printed in brackets: 12.
    label: str | None
    # The b of 2024b.
    letter: str
    # 3 stands for more than two.
    authors: int


def name_key(surname: str, year: int | None) -> str:
    """From the last word of the surname, since styles differ on particles: van den Oord is Oord."""
    return f"{slug(surname.rpartition(' ')[2])[:100]}-{year or 'undated'}"


def looks_like_references(text: str) -> bool:
    start = text[:1500]
    return bool(_ENTRY_YEAR.search(start)) and len(_VENUE_CUE.findall(start)) * 500 >= len(start)


def parse_entry(text: str) -> Entry | None:
    text = " ".join(text[:_MAX_ENTRY].split())
    label = None
    if printed := _LABEL.match(text):
        label, text = printed[1] or printed[2], text[printed.end() :]
    readings = [(found, first) for style, first in _AUTHOR_STYLES if (found := style.match(text))]
    if not readings:
        return None
    authors, surname_first = max(readings, key=lambda reading: reading[0].end())
    rest = text[authors.end() :]
    dated = _YEAR_FIRST.match(rest)
    title = _title(rest[dated.end() :] if dated else rest)
    year, letter = dated.groups() if dated else ([(None, ""), *_YEAR.findall(rest.partition(" Accessed")[0])])[-1]
    if title is None and year is None:
        return None
    names = [authors["first"], *_other_names(authors["more"], surname_first)]
    count = 3 if authors["others"] else min(3, len(names))
    surnames = [_surname(name, surname_first) for name in names[:2]]
    who = f"{surnames[0]} et al." if count == 3 else " & ".join(surnames)
    year = int(year) if year else None
    by_name = name_key(surnames[0], year)
    work = Work(title_key(title) if title else by_name, by_name, f"{who}, {year}" if year else who, year, title)
    return Entry(work, label, letter, count)


def _other_names(text: str, surname_first: bool) -> list[str]:
    names = re.split(_AND, text)[1:]
    return [name for name in names if not re.fullmatch(_INITIALS, name)] if surname_first else names


def _surname(name: str, surname_first: bool) -> str:
    if surname_first:
        return re.sub(r",.*| [A-Z]{1,3}$", "", name)
    last = re.search(rf"\b{PARTICLES}[^ .]+$", re.sub(r" Jr\.?$", "", name))
    return last[0] if last else name


def _title(text: str) -> str | None:
    found = _TITLE.match(text)
    title = _TITLE_TAIL.sub("", found["quoted"] or found["plain"]).strip(" ,") if found else ""
    return title if len(title_key(title)) >= 4 and not title.startswith(("In ", "http", "arXiv", "URL")) else None


def entries_in(text: str) -> list[Entry]:
    """The whole entries in a stretch of a reference list that runs on without line breaks."""
    starts = [match.end() for match in _ENTRY_START.finditer(text)]
    pieces = (text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=False))
    entries = (parse_entry(piece) for piece in pieces if _YEAR.search(piece))
    return [entry for entry in entries if entry and entry.work.title and entry.work.year]
