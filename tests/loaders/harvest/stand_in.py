"""A stand-in for both of OpenReview's APIs, on loopback. Its own notes are invented."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

VENUE = "Example.org/2031/Conference"
PASSWORD = "an invented password"
DAY = 86_400_000
START = 1_930_000_000_000


def submission(forum, pdf="/pdf/first.pdf", day=0):
    fields = {"title": f"Tides of {forum}", "abstract": "We time the tides.", "authors": ["Ana Ruiz"], "pdf": pdf}
    return {
        "id": forum,
        "forum": forum,
        "domain": VENUE,
        "invitations": [f"{VENUE}/-/Paper"],
        "tcdate": START,
        "tmdate": START + day * DAY,
        "content": {name: {"value": value} for name, value in fields.items()},
    }


def edit(key, forum, pdf, day):
    note = {"id": forum, "content": submission(forum, pdf)["content"]}
    return {"id": key, "domain": VENUE, "invitation": f"{VENUE}/-/Revision", "tcdate": START + day * DAY, "note": note}


def review(forum, rating, day):
    return submission(forum, day=day) | {
        "id": "reviewAAAA",
        "replyto": forum,
        "invitations": [f"{VENUE}/Paper1/-/Official_Review"],
        "content": {"rating": {"value": rating}, "summary": {"value": "Please time the neap tides too."}},
    }


class StandIn(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.version = "v2"
        self.notes, self.history, self.pdfs = [], {}, {}
        # By path, replies to give before the usual one: (status, body, headers), or None for the usual one.
        self.scripted = {}
        self.asked, self.tokens = [], []

    def answer(self, version, path, query):
        if path == "/groups":
            content = {"submission_name": {"value": "Paper"}}
            group = {"domain": query["id"], "content": content} if self.version == "v2" else {}
            return (404, {"name": "NotFoundError"}) if "/" not in query["id"] else (200, {"groups": [group | query]})
        if path == "/notes":
            return 200, {"notes": self._notes(query) if version == self.version else []}
        if (version, path) in (("v2", "/notes/edits"), ("v1", "/references")):
            found = self.history.get(query.get("note.id") or query["referent"], [])
            return 200, {path.rpartition("/")[2]: found[int(query["offset"]) :][: int(query["limit"])]}
        own = "/notes/edits/attachment" if version == "v2" else "/references/pdf"
        if path in (own, "/pdf") and query["id"] in self.pdfs:
            return 200, self.pdfs[query["id"]]
        return 403, {"name": "ForbiddenError", "message": "Not a reader"}

    def _notes(self, query):
        if "id" in query:
            return [note for note in self.notes if note["id"] == query["id"]]
        invited = [
            note for note in self.notes if query["invitation"] in (note.get("invitations") or [note["invitation"]])
        ]
        later = [note for note in invited if note["id"] > query.get("after", "")]
        return sorted(later, key=lambda note: note["id"])[:2]  # Fewer than asked for, as a server may give.


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        form = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.tokens.append(f"token{len(self.server.asked)}")
        refusal = 400, {"message": "Invalid username or password"}
        self._reply("/login", (200, {"token": self.server.tokens[-1]}) if form["password"] == PASSWORD else refusal)

    def do_GET(self):
        url = urlsplit(self.path)
        version, path = url.path[1:3], url.path[3:]
        if self.headers["Authorization"].removeprefix("Bearer ") in self.server.tokens:
            self._reply(path, self.server.answer(version, path, dict(parse_qsl(url.query))))
        else:
            self._reply(path, (403, {"name": "ChallengeRequiredError"}))

    def _reply(self, path, usual):
        self.server.asked.append(path)
        status, body, headers = (self.server.scripted.get(path) or [None]).pop(0) or (*usual, {})
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())
