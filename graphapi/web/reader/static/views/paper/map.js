// Sections against versions. A cell holds its number of content edits, and is shaded by the words that they change.

import { toHere } from "../../core/addresses.js";
import { h } from "../../core/dom.js";
import { count, number, sectionName, versionName } from "../../core/words.js";
import { caveat } from "../../parts/states.js";

/** Stands for the edits that are in no known section. */
export const NO_SECTION = { id: "none", title: sectionName(null) };

// The most groups that editStats gives.
const MOST_CELLS = 1000;
// The fewest words for each shade. They are the same for all papers, so that maps compare.
const SHADES = [0, 15, 60, 300];
const shadeOf = (words) => SHADES.findLastIndex((least) => words >= least);

const legend = () =>
  h(
    "p.legend",
    "Words changed",
    SHADES.map((least, shade) => h("span", { "data-shade": shade }, `${least || 1}+`)),
  );

export function sectionMap({ sections, revised, cells, version, section }) {
  const columns = revised.filter((each) => each === version || cells.some((cell) => cell.number === each.number));
  const byPlace = new Map(cells.map((cell) => [`${cell.number}-${cell.sectionId}`, cell]));

  function cellAt(row, column) {
    const place = `${column.number}-${row.id}`;
    const cell = byPlace.get(place);
    const link = cell && {
      id: `cell-${place}`,
      href: toHere({ version: column.number, section: row.id }),
      "data-shade": shadeOf(cell.words),
      "data-reveals": "version-heading",
      "aria-current": column === version && row === section,
      title: `${versionName(column)}, ${sectionName(row)}: ${count(cell.edits, "edit")}, ${count(cell.words, "word")}`,
    };
    return h(
      column === version ? "td.current" : "td",
      cell && h("a", { ...link, "aria-label": link.title }, cell.edits),
    );
  }

  function rowOf(row) {
    const name = h(row.parent ? "th.subsection" : "th", { scope: "row", title: sectionName(row) }, sectionName(row));
    return h(
      "tr",
      name,
      columns.map((column) => cellAt(row, column)),
    );
  }

  const rows = cells.some(({ sectionId }) => sectionId === NO_SECTION.id) ? [...sections, NO_SECTION] : sections;
  const heads = columns.map((column) =>
    h(column === version ? "th.current" : "th", { scope: "col" }, `v${column.number}`),
  );
  const table = h("table.map", h("thead", h("tr", h("td"), heads)), h("tbody", rows.map(rowOf)));
  // On a narrow screen the map would stand between the timeline and the text.
  const open = matchMedia("(min-width: 60rem)").matches || Boolean(section);
  return h(
    "details.map-box",
    { open, "--columns": columns.length },
    h("summary.label", "Edits by section"),
    cells.length === MOST_CELLS && caveat(`Only the ${number(MOST_CELLS)} fullest cells are shown.`),
    cells.length ? [h("div.map-scroll", table), legend()] : h("p.meta", "No edit of content is known."),
  );
}
