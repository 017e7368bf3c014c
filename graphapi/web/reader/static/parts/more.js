// Long lists, a part at a time.

import { ask } from "../core/api.js";
import { append, fill, focusOn, h } from "../core/dom.js";
import { number } from "../core/words.js";
import { failure } from "./states.js";

/** A part is { rows, more }. `next` is async, and gives the part after the rows that are shown. */
function growing(list, { first, total, next, draw }) {
  const foot = h("div.more");
  let shown = 0;

  function add(part) {
    append(list, part.rows.map(draw));
    shown += part.rows.length;
    const button = h("button", { onclick: showMore }, "Show more");
    fill(foot, part.more && [button, h("span", `${number(shown)} of ${number(total)} shown`)]);
  }

  async function showMore({ target }) {
    const last = list.lastElementChild;
    target.disabled = true;
    try {
      add(await next(shown));
      focusOn(last?.nextElementSibling, { preventScroll: true });
    } catch (error) {
      fill(foot, failure(error, showMore));
    }
  }

  add(first);
  return [list, foot];
}

/** Fills `list` from a connection's first `page`, and from later ones on demand. `pick` finds it in an answer. */
export function pagedRows(list, page, { query, variables, pick, draw }) {
  const total = page.totalCount;
  const part = () => ({ rows: page.nodes, more: page.pageInfo.hasNextPage });
  async function next() {
    page = pick(await ask(query, { ...variables, after: page.pageInfo.endCursor }));
    return part();
  }
  return growing(list, { first: part(), total, next, draw });
}

/** Fills `list` with the first few of rows that are all at hand, and with a hundred more on each demand. */
export function someRows(list, all, few, draw) {
  const part = (from, size) => ({ rows: all.slice(from, from + size), more: from + size < all.length });
  return growing(list, { first: part(0, few), total: all.length, next: async (shown) => part(shown, 100), draw });
}

/** Folded content, which is made when it is first opened. */
export function fold(summary, content) {
  const details = h("details.fold", h("summary", summary));
  details.addEventListener("toggle", () => append(details, content()), { once: true });
  return details;
}
