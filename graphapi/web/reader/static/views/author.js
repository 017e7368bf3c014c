// An author: their papers, and with whom they write.

import { ask, gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { count } from "../core/words.js";
import { authorLink } from "../parts/links.js";
import { pagedRows } from "../parts/more.js";
import { PAPER_ROWS, paperRows } from "../parts/papers.js";
import { caveat, empty, missing, panel, queryLink } from "../parts/states.js";

const AUTHOR = gql`
  query Author($key: String!, $after: String) {
    author(key: $key) {
      name affiliation identified
      papers(orderBy: LAST_REVISED_DESC, first: 20, after: $after) { ...PaperRows }
    }
  }
${PAPER_ROWS}`;

const COAUTHORS = gql`
  query Coauthors($key: String!, $after: String) {
    author(key: $key) {
      coauthors(first: 20, after: $after) {
        totalCount
        pageInfo { hasNextPage endCursor }
        nodes { key name papers(where: { authors: [$key] }) { totalCount } }
      }
    }
  }
`;

function coauthorList(variables) {
  const pick = (data) => data.author.coauthors;
  const draw = (coauthor) => h("li", authorLink(coauthor), h("span", count(coauthor.papers.totalCount, "paper")));
  return panel(COAUTHORS, variables, (data) =>
    pick(data).totalCount
      ? pagedRows(h("ul.tally"), pick(data), { query: COAUTHORS, variables, pick, draw })
      : empty("Nobody."),
  );
}

export async function authorView(parameters, key) {
  const variables = { key };
  const { author } = await ask(AUTHOR, variables);
  if (!author) return missing("author", key);
  const body = [
    h(
      "header.title",
      h("p.meta", "Author"),
      h("h1", author.name),
      author.affiliation && h("p.byline", author.affiliation),
    ),
    !author.identified && caveat("Only the name is known, so these papers may be by several people."),
    h(
      "div.with-rail.rail-last",
      h(
        "section",
        h("h2.ruled", count(author.papers.totalCount, "paper")),
        paperRows(author.papers, { query: AUTHOR, variables, pick: (data) => data.author.papers }),
        queryLink(AUTHOR, variables),
      ),
      h("section", h("h2.ruled", "Writes with"), coauthorList(variables)),
    ),
  ];
  return { title: author.name, body };
}
