// A paper's head, and the view of it that the address chooses.

import { toPaper } from "../../core/addresses.js";
import { allRows, ask, gql } from "../../core/api.js";
import { h, joined } from "../../core/dom.js";
import { DECISIONS, number } from "../../core/words.js";
import { authorLink, topicLink, venueLink, webLink } from "../../parts/links.js";
import { decisionMark } from "../../parts/papers.js";
import { inferred, missing } from "../../parts/states.js";
import { changesTab } from "./changes.js";
import { comparisonTab } from "./comparison.js";
import { relatedTab } from "./related.js";
import { reviewsTab } from "./reviews.js";

const PAPER = gql`
  query Paper($key: String!, $after: String) {
    paper(key: $key) {
      id key title label abstract url decision decisionText meanRating venueSource authorsComplete
      venue { key name year }
      authors(first: 100) { totalCount nodes { key name } }
      topics { key name }
      reviews { totalCount }
      edits(where: { kinds: [CONTENT] }) { totalCount }
      revisions(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { key number time stage stageSource pdfUrl editsComplete previous { number } }
      }
    }
  }
`;

const TABS = {
  changes: ["Changes", changesTab],
  compare: ["First against last", comparisonTab],
  reviews: ["Reviews", reviewsTab],
  related: ["Related papers", relatedTab],
};

function head(paper, open) {
  const { venue, authors, topics } = paper;
  const facts = [
    venue && [venueLink(venue), paper.venueSource === "INFERRED" && [" ", inferred()]],
    decisionMark(paper.decision, DECISIONS[paper.decision] ?? paper.decisionText),
    paper.meanRating !== null && `Mean rating ${number(paper.meanRating)}`,
    !paper.title && inferred("no title known: its key and typical words stand in"),
    webLink(paper.url, "Its page"),
  ];
  const cut = !paper.authorsComplete || authors.totalCount > authors.nodes.length;
  const about = [
    paper.abstract && h("p.passage", { dir: "auto" }, paper.abstract),
    topics.length > 0 && h("p.meta", "Topics: ", joined(topics.map(topicLink))),
    paper.decisionText && h("p.meta", `The decision, as the venue words it: ${paper.decisionText}`),
  ];
  return h(
    "header.title.paper-title",
    h("p.meta", joined(facts)),
    h("h1", { dir: "auto" }, paper.label),
    authors.totalCount > 0 && h("p.byline", joined(authors.nodes.map(authorLink), ", "), cut && " and others"),
    about.some(Boolean) &&
      h("details.about", { open }, h("summary", paper.abstract ? "Abstract and topics" : "About it"), about),
  );
}

function tabs(paper, current) {
  const tab = ([view, [words]]) => {
    const href = toPaper(paper, { view: view === "changes" ? null : view });
    return h("a", { id: `tab-${view}`, href, "aria-current": view === current && "page" }, words);
  };
  return h("nav.tabs", { "aria-label": "Views of this paper" }, Object.entries(TABS).map(tab));
}

export async function paperView(parameters, key) {
  const { paper } = await ask(PAPER, { key });
  if (!paper) return missing("paper", key);
  const versions = await allRows(PAPER, { key }, (data) => data.paper.revisions, paper.revisions);
  const view = Object.hasOwn(TABS, parameters.view) ? parameters.view : "changes";
  const [words, tab] = TABS[view];
  const nothingElseToRead = view === "changes" && versions.length < 2 && !parameters.section;
  return {
    title: `${paper.label} · ${words}`,
    body: [head(paper, nothingElseToRead), tabs(paper, view), tab({ ...paper, versions }, parameters)],
  };
}
