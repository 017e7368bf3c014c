// A paper's versions in a line. Each that follows another leads to its redline.

import { toHere } from "../../core/addresses.js";
import { h, joined } from "../../core/dom.js";
import { count, day, STAGES, versionName, wordsChanged } from "../../core/words.js";
import { inferred } from "../../parts/states.js";

function change(version, amount) {
  if (!version.previous) return "Earliest known";
  if (amount) return joined([count(amount.edits, "edit"), wordsChanged(amount)]);
  return version.editsComplete ? "No change of content" : "No content edit recorded";
}

export function timeline(versions, amounts, current) {
  function stop(version) {
    const { number, stage, stageSource, time } = version;
    const lines = [
      h("span.stop-name", h("strong", versionName(version)), " ", STAGES[stage], stageSource === "INFERRED" && [" ", inferred()]),
      h("span", day(time) ?? "Date not known"),
      h("span", change(version, amounts.find((amount) => amount.number === number))),
    ];
    const link = { id: `version-${number}`, href: toHere({ version: number, section: null }), "aria-current": version === current };
    return h("li", version.previous ? h("a.stop", link, lines) : h("div.stop", lines));
  }
  return versions.length > 0 && h("ol.timeline", { "aria-label": "Versions" }, versions.map(stop));
}
