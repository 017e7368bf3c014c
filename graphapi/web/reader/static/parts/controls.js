// Controls whose state is a parameter of the address.

import { currentParameters, toHere } from "../core/addresses.js";
import { h } from "../core/dom.js";

/** `options` are pairs of a value and its words. A value of the address that is not among them is added. */
export function choice(name, label, options) {
  const chosen = currentParameters()[name] ?? "";
  const all = options.some(([value]) => value === chosen) ? options : [...options, [chosen, chosen]];
  const items = all.map(([value, words]) => h("option", { value, selected: value === chosen }, words));
  const onchange = ({ target }) => target.form.requestSubmit();
  return h("div.field", h("label", { for: name }, label), h("select", { id: name, name, onchange }, items));
}

export const anyOf = (words, any = "Any") => [["", any], ...Object.entries(words)];

/** A form that leads to this view again. Of its present parameters, only those in `kept` stay. */
export function viewForm(selector, kept, ...controls) {
  const parameters = currentParameters();
  const hidden = kept.map((name) => h("input", { type: "hidden", name, value: parameters[name] }));
  return h(selector, { action: location.pathname }, hidden, controls);
}

export function layoutSwitch() {
  const current = currentParameters().layout === "side" ? "side" : null;
  const link = (layout, words) =>
    h("a", { id: `layout-${layout ?? "inline"}`, href: toHere({ layout }), "aria-current": layout === current }, words);
  return h("div.switch", { role: "group", "aria-label": "Layout" }, link(null, "Inline"), link("side", "Side by side"));
}
