// A paper's versions in a line. Each that follows another leads to its redline.

import { toHere } from "../../core/addresses.js";
import { h } from "../../core/dom.js";
import { count, day, STAGES, versionName, wordsChanged } from "../../core/words.js";
import { inferred } from "../../parts/states.js";

function change(version, amount) {
  if (!version.previous) return h("span", "Earliest known");
  if (amount) return [h("span", count(amount.edits, "edit")), h("span", wordsChanged(amount))];
  return h("span", version.editsComplete ? "Content unchanged" : "No known change");
}

export function timeline(versions, amounts, current) {
  function stop(version) {
    const { number, stage, stageSource, time } = version;
    const lines = [
      h("p", h("strong", versionName(version)), " ", time && h("span", day(time))),
      h("p.stage", STAGES[stage] ?? "Stage not known", stageSource === "INFERRED" && [" ", inferred()]),
      h(
        "p",
        change(
          version,
          amounts.find((amount) => amount.number === number),
        ),
      ),
    ];
    const link = {
      id: `version-${number}`,
      href: toHere({ version: number, section: null }),
      "aria-current": version === current,
    };
    return h("li", version.previous ? h("a.stop", link, lines) : h("div.stop", lines));
  }
  return h("ol.timeline", { "aria-label": "Versions", "--stops": versions.length }, versions.map(stop));
}
