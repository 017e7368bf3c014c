// What comes before a redline: the values that changed, and the citations that came and went.

import { toEdit } from "../../core/addresses.js";
import { focusOn, h, joined } from "../../core/dom.js";
import { difference, leadingIn, opening, sectionName, trailingOff } from "../../core/words.js";
import { workLink } from "../../parts/links.js";
import { someRows } from "../../parts/more.js";

/** Leads to the edit on this page where it is drawn already, and else to its own page. */
function placeOf(change) {
  const name = opening(sectionName(change.section), 28);
  function onclick(event) {
    const entry = document.getElementById(change.id);
    if (!entry) return;
    event.preventDefault();
    focusOn(entry);
  }
  return change.id ? h("a", { href: toEdit(change), onclick }, name) : name;
}

function valueRow({ before, after, delta, context, change }) {
  return h(
    "li",
    h("span.value", h("del", before), " → ", h("ins", after), delta ? h("span.delta", ` ${difference(delta)}`) : null),
    h("span.value-context", { dir: "auto" }, leadingIn(trailingOff(opening(context, 140)))),
    h("span.meta", placeOf(change)),
  );
}

// An edit's citation is a work, and a comparison's only a label.
function citations(verb, works) {
  const distinct = [...new Map(works.map((work) => [work.id ?? work, work])).values()];
  const names = joined(distinct.map((work) => (work.id ? workLink(work) : work)));
  return distinct.length > 0 && [h("h3.label", `Citations ${verb}`), h("p.citations", names)];
}

export function highlights(changes) {
  const values = changes.flatMap((change) => (change.valueChanges ?? []).map((value) => ({ ...value, change })));
  const parts = [
    values.length > 0 && [h("h3.label", "Changed values"), h("div", someRows(h("ul.values"), values, 5, valueRow))],
    citations(
      "added",
      changes.flatMap((change) => change.citationsAdded ?? []),
    ),
    citations(
      "removed",
      changes.flatMap((change) => change.citationsRemoved ?? []),
    ),
  ];
  return parts.some(Boolean) && h("div.highlights", parts);
}
