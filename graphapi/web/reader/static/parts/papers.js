// Papers as rows of a list.

import { gql } from "../core/api.js";
import { h, joined } from "../core/dom.js";
import { count, DECISIONS, number } from "../core/words.js";
import { paperLink, venueLink } from "./links.js";
import { pagedRows } from "./more.js";

export const PAPER_ROWS = gql`
  fragment PaperRows on PaperConnection {
    totalCount
    pageInfo { hasNextPage endCursor }
    nodes {
      key label decision authorsComplete
      venue { key name year }
      authors(first: 4) { totalCount nodes { name } }
      revisions { totalCount }
      edits { totalCount }
      content: edits(where: { kinds: [CONTENT] }) { totalCount }
    }
  }
`;

export const decisionMark = (decision, words = DECISIONS[decision]) =>
  words && h("span.decision", { "data-decision": decision }, words);

function byline({ authors, authorsComplete }) {
  if (!authors.totalCount) return null;
  const cut = !authorsComplete || authors.totalCount > authors.nodes.length;
  return h("p.byline", authors.nodes.map(({ name }) => name).join(", "), cut && " and others");
}

function amount({ revisions, edits, content }, most) {
  const versions = count(revisions.totalCount, "version");
  if (!edits.totalCount)
    return h("div.amount", revisions.totalCount > 1 ? `${versions}, no edit known` : "No revision known");
  const others = edits.totalCount - content.totalCount;
  const share = (part) => ({ "--share": Math.min(1, part / most) });
  return h(
    "div.amount",
    h("span", h("strong", count(content.totalCount, "content edit")), others > 0 && `, ${number(others)} other`),
    h("span.meter", h("span.bar", share(content.totalCount)), h("span.bar.rest", share(others))),
    h("span", versions),
  );
}

/** `page` spreads PaperRows, and `source` is its query, variables and pick. */
export function paperRows(page, source) {
  const most = Math.max(...page.nodes.map(({ edits }) => edits.totalCount), 1);
  const draw = (paper) =>
    h(
      "li.paper-row",
      h(
        "div",
        h("h3", paperLink(paper)),
        byline(paper),
        h("p.meta", joined([venueLink(paper.venue), decisionMark(paper.decision)])),
      ),
      amount(paper, most),
    );
  return pagedRows(h("ol.rows"), page, { ...source, draw });
}
