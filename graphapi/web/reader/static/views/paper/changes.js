// The Changes tab: the timeline, the map, and the redline of one version.

import { allRows, ask, gql } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { sum } from "../../core/words.js";
import { empty, pending, queryLink } from "../../parts/states.js";
import { NO_SECTION, sectionMap } from "./map.js";
import { unansweredPoints } from "./reviews.js";
import { sectionText } from "./section-text.js";
import { timeline } from "./timeline.js";
import { versionRedline } from "./version.js";

const AMOUNTS = gql`
  query Amounts($where: EditFilter) {
    versions: editStats(where: $where, groupBy: [REVISION_NUMBER], first: 1000) {
      key edits wordsAdded wordsRemoved
    }
    cells: editStats(where: $where, groupBy: [REVISION_NUMBER, SECTION], first: 1000) {
      key edits wordsAdded wordsRemoved
      nodes { id }
    }
  }
`;

const SECTIONS = gql`
  query Sections($key: String!, $after: String) {
    paper(key: $key) {
      sections(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { id numbering title parent { id } }
      }
    }
  }
`;

const amountOf = ({ key, nodes, edits, wordsAdded, wordsRemoved }) => ({
  number: Number(key[0]),
  sectionId: nodes?.[1]?.id ?? NO_SECTION.id,
  edits,
  wordsAdded,
  wordsRemoved,
  words: wordsAdded + wordsRemoved,
});

/** The version that the address names, or else the one that changed most words, in the section if one is chosen. */
function chosenVersion(revised, cells, { version, section }) {
  const relevant = cells.filter(({ sectionId }) => !section || sectionId === section);
  const words = ({ number }) => sum(relevant, (cell) => (cell.number === number ? cell.words : 0));
  const largest = () => revised.reduce((best, each) => (words(each) >= words(best) ? each : best));
  return revised.find(({ number }) => String(number) === version) ?? largest();
}

async function changes(paper, parameters) {
  const variables = { where: { paper: { keys: [paper.key] }, kinds: ["CONTENT"] } };
  const revised = paper.versions.filter(({ previous }) => previous);
  if (!revised.length) {
    const known = paper.versions.length
      ? "Only one version of this paper is known"
      : "No version of this paper is loaded";
    const rest = parameters.section ? sectionText(parameters.section) : queryLink(AMOUNTS, variables);
    return [empty(`${known}, so there are no changes to show.`), rest];
  }
  const [amounts, sections] = await Promise.all([
    ask(AMOUNTS, variables),
    allRows(SECTIONS, { key: paper.key }, (data) => data.paper.sections),
  ]);
  const cells = amounts.cells.map(amountOf);
  const version = chosenVersion(revised, cells, parameters);
  const section = [...sections, NO_SECTION].find(({ id }) => id === parameters.section);
  const closing = section ? section !== NO_SECTION && sectionText(section.id) : unansweredPoints(paper);
  return [
    timeline(paper.versions, amounts.versions.map(amountOf), version),
    h(
      "div.with-rail.changes",
      h("div.rail", sectionMap({ sections, revised, cells, version, section }), queryLink(AMOUNTS, variables)),
      h("div", versionRedline(version, section), closing),
    ),
  ];
}

export const changesTab = (paper, parameters) => pending(() => changes(paper, parameters));
