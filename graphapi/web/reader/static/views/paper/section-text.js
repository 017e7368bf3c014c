// The text of the section that the address names.

import { gql } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { sectionName } from "../../core/words.js";
import { empty, panel } from "../../parts/states.js";

const SECTION = gql`
  query SectionText($id: ID!) {
    node(id: $id) { ... on Section { numbering title text } }
  }
`;

export const sectionText = (id) =>
  panel(SECTION, { id }, ({ node: section }) =>
    section?.text
      ? [
          h("h2.ruled", sectionName(section), " ", h("span.meta", "The newest text known")),
          h("p.passage.written", { dir: "auto" }, section.text),
        ]
      : empty("The text of this section is not known."),
  );
