// The edits behind a bar.

import { ask, gql } from "../core/api.js";
import { h, joined } from "../core/dom.js";
import { count } from "../core/words.js";
import { layoutSwitch } from "../parts/controls.js";
import { editFilter, filterWords } from "../parts/edit-filter.js";
import { EDIT_ROWS, placedEdit } from "../parts/edits.js";
import { venueLink } from "../parts/links.js";
import { pagedRows } from "../parts/more.js";
import { empty, queryLink } from "../parts/states.js";

const EDITS = gql`
  query Edits($where: EditFilter, $venue: String!, $after: String) {
    venue(key: $venue) { key name year }
    edits(where: $where, orderBy: TIME_DESC, first: 25, after: $after) { ...EditRows }
  }
${EDIT_ROWS}`;

export async function editsView(parameters) {
  const variables = { where: editFilter(parameters), venue: parameters.venue ?? "" };
  const { venue, edits } = await ask(EDITS, variables);
  const title = count(edits.totalCount, "content edit");
  const selection = joined([venueLink(venue) ?? parameters.venue, ...filterWords(parameters), "newest first"]);
  const body = h(
    "div.column",
    h("header.title.with-controls", h("div", h("h1", title), h("p.meta", selection)), layoutSwitch()),
    h("h2.unseen", "The edits"),
    edits.totalCount
      ? pagedRows(h("div.rows"), edits, { query: EDITS, variables, pick: (data) => data.edits, draw: placedEdit })
      : empty("No edit fits this address."),
    queryLink(EDITS, variables),
  );
  return { title, body };
}
