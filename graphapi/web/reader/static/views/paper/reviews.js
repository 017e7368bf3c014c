// The reviewers' points with the edits that seem to answer them, and the rest of the discussion.

import { toEdit, toPaper } from "../../core/addresses.js";
import { allRows, gql } from "../../core/api.js";
import { h, joined } from "../../core/dom.js";
import { count, day, NOTE_TYPES, number, sectionName, versionName, writerName } from "../../core/words.js";
import { fold, pagedRows, someRows } from "../../parts/more.js";
import { gist } from "../../parts/redline.js";
import { caveat, empty, panel } from "../../parts/states.js";

const POINTS = gql`
  query ReviewPoints($key: String!, $after: String) {
    paper(key: $key) {
      reviews(where: { types: [OFFICIAL_REVIEW, META_REVIEW] }, first: 10, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          type writer time rating initialRating confidence
          passages {
            text
            answeredBy(first: 2) {
              edit { id revision { number } section { numbering title } diff { operation text } }
            }
          }
        }
      }
    }
  }
`;

const DISCUSSION = gql`
  query Discussion($key: String!, $after: String) {
    paper(key: $key) {
      reviews(first: 30, after: $after) {
        totalCount
        pageInfo { hasNextPage endCursor }
        nodes { type title writer time rating replyTo { writer } fields { name text } }
      }
    }
  }
`;

const pick = (data) => data.paper.reviews;
const SUGGESTION =
  "Points and edits are matched by their texts. A point may be answered in a reply, or need no change.";

/** Where no edit is known, every point would count as unanswered, and nothing is drawn. */
function withReviews(paper, draw) {
  if (!paper.reviews.totalCount || !paper.edits.totalCount) return null;
  const variables = { key: paper.key };
  return panel(POINTS, variables, async (data) => {
    const reviews = (await allRows(POINTS, variables, pick, pick(data))).filter(({ passages }) => passages.length);
    return reviews.length > 0 && draw(reviews);
  });
}

export function unansweredPoints(paper) {
  return withReviews(paper, (reviews) => {
    const points = reviews.flatMap((review) => review.passages.map((passage) => ({ ...passage, review })));
    const open = points.filter(({ answeredBy }) => !answeredBy.length);
    const draw = ({ text, review }) =>
      h("li", h("span.meta", writerName(review)), h("blockquote", { dir: "auto" }, text));
    const all = h("a", { href: toPaper(paper, { view: "reviews" }) }, "Read the reviews");
    return h(
      "section.unanswered",
      h("h2.ruled", "Review points that no edit seems to answer"),
      h("p.meta", `${number(open.length)} of ${count(points.length, "point")}, over all versions. ${SUGGESTION} `, all),
      someRows(h("ul.points"), open, 8, draw),
    );
  });
}

function point({ text, answeredBy }) {
  const answer = ({ edit }) => {
    const place = h("a", { href: toEdit(edit) }, `${versionName(edit.revision)} · ${sectionName(edit.section)}`);
    return h("div.margin-note", h("p.meta", "Seems answered in ", place), gist(edit));
  };
  const answers = answeredBy.length ? answeredBy.map(answer) : h("p.meta.no-answer", "No edit seems to answer this");
  return h("li", h("blockquote", { dir: "auto" }, text), h("div", answers));
}

function reviewWithAnswers(review) {
  const { rating, initialRating, confidence, passages } = review;
  const facts = [
    NOTE_TYPES[review.type],
    day(review.time),
    rating !== null && `Rating ${rating}${(initialRating ?? rating) === rating ? "" : `, at first ${initialRating}`}`,
    confidence !== null && `Confidence ${confidence}`,
  ];
  return h(
    "section",
    h("h2.ruled", writerName(review), " ", h("span.meta", joined(facts))),
    h("ol.answers", passages.map(point)),
  );
}

/** Scores and other short answers share a line, above the prose. */
function form(fields) {
  const { short = [], long = [] } = Object.groupBy(fields, ({ text }) => (text.length < 40 ? "short" : "long"));
  const named = ({ name }) => name.replaceAll("_", " ");
  return [
    h("p.meta", joined(short.map((field) => [`${named(field)}: `, h("strong", field.text)]))),
    long.map((field) => [h("h3.label", named(field)), h("p.passage.written", { dir: "auto" }, field.text)]),
  ];
}

function note(review) {
  const { type, title, time, rating, replyTo, fields } = review;
  const what = NOTE_TYPES[type] + (replyTo ? ` to ${writerName(replyTo)}` : "");
  const about = joined([what, day(time), rating !== null && `Rating ${rating}`, title]);
  return fold([h("strong", writerName(review)), " · ", about], () => form(fields));
}

export function reviewsTab(paper) {
  const variables = { key: paper.key };
  const discussion = panel(DISCUSSION, variables, (data) =>
    pick(data).totalCount
      ? [
          h("h2.ruled", "The whole discussion"),
          pagedRows(h("div.notes"), pick(data), { query: DISCUSSION, variables, pick, draw: note }),
        ]
      : empty("No review of this paper is loaded."),
  );
  const unmatched =
    paper.reviews.totalCount > 0 && caveat("No edit of content is known, so none can be set beside the reviews.");
  return [
    withReviews(paper, (reviews) => [caveat(SUGGESTION), reviews.map(reviewWithAnswers)]) ?? unmatched,
    discussion,
  ];
}
