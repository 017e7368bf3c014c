// The shortest chain from this paper to one that the user looks up.

import { toHere } from "../../core/addresses.js";
import { ask, gql } from "../../core/api.js";
import { h, joined } from "../../core/dom.js";
import { venueName } from "../../core/words.js";
import { viewForm } from "../../parts/controls.js";
import { paperLink } from "../../parts/links.js";
import { decisionMark } from "../../parts/papers.js";
import { caveat, empty, panel, pending } from "../../parts/states.js";
import { REASON, reasonLines } from "./reasons.js";

export const NODE = gql`
  fragment PaperNode on Paper { id key label decision venue { key name year } }
`;

const CANDIDATES = gql`
  query FindPaper($text: String!) {
    byKey: paper(key: $text) { key label }
    search(text: $text, types: [PAPER], first: 6) { node { ... on Paper { key label } } }
  }
`;

const TARGET = gql`
  query Target($key: String!) {
    paper(key: $key) { id label }
  }
`;

const PATH = gql`
  query Path($from: ID!, $to: ID!, $via: [Relation!]) {
    path(from: $from, to: $to, via: $via) {
      reason { ...Why }
      paper { ...PaperNode }
    }
  }
${NODE}${REASON}`;

// Naming the relations lets the path run through bare names too.
const LOOSE = ["SHARED_AUTHOR", "SHARED_CITATION", "SHARED_TOPIC", "CITES", "CITED_BY"];

export const paperNode = (paper) =>
  h(
    "div.node",
    paperLink(paper),
    h("p.meta", joined([paper.venue && venueName(paper.venue), decisionMark(paper.decision)])),
  );

function candidates(paper, text) {
  return panel(CANDIDATES, { text }, ({ byKey, search }) => {
    const found = (byKey ? [byKey] : search.map(({ node }) => node)).filter(({ key }) => key !== paper.key);
    const row = ({ key, label }) =>
      h("li", h("a", { href: toHere({ to: key, find: null }), "data-returns": "find" }, label));
    return found.length ? h("ul.candidates", found.map(row)) : empty("No other paper matches.");
  });
}

async function pathTo(paper, { to, links }) {
  const { paper: target } = await ask(TARGET, { key: to });
  if (!target) return empty("The graph holds no paper under ", h("code", to), ".");
  const loose = links === "loose";
  const step = ({ reason, paper: next }) => h("li", h("p.step", reasonLines([reason])), paperNode(next));
  const tryLoose = h(
    "a",
    { href: toHere({ links: "loose" }), "data-returns": "find" },
    "Try links through bare names too",
  );
  return panel(PATH, { from: paper.id, to: target.id, via: loose ? LOOSE : null }, ({ path }) => [
    loose && caveat("A link by name only may join two people, or two works, that share it."),
    path
      ? h("ol.chain", h("li", h("div.node.hub", paper.label)), path.map(step))
      : empty(`No path leads to “${target.label}”. `, !loose && tryLoose),
  ]);
}

export function pathFinder(paper, parameters) {
  const { find, to } = parameters;
  const input = h("input", { id: "find", name: "find", type: "search", value: find, required: true });
  return [
    viewForm(
      "form.inline-form",
      ["view"],
      h("label", "Its title, words or key", input),
      h("button", { "data-returns": "find" }, "Find"),
    ),
    find ? candidates(paper, find) : to && pending(() => pathTo(paper, parameters)),
  ];
}
