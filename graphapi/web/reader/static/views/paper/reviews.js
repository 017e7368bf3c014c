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
        nodes { type title writer time replyTo { writer } fields { name text } }
      }
    }
  }
`;

const pick = (data) => data.paper.reviews;
const SUGGESTION = "Points and edits are matched by their texts. A point may be answered in a reply, or need no change.";

function withReviews(paper, draw) {
  const variables = { key: paper.key };
  return panel(POINTS, variables, async (data) => {
    const reviews = await allRows(POINTS, variables, pick, pick(data));
    return draw(reviews.filter(({ passages }) => passages.length));
  });
}

export function unansweredPoints(paper) {
  return withReviews(paper, (reviews) => {
    const points = reviews.flatMap((review) => review.passages.map((passage) => ({ ...passage, review })));
    const open = points.filter(({ answeredBy }) => !answeredBy.length);
    const draw = ({ text, review }) => h("li", h("span.meta", writerName(review)), h("blockquote", { dir: "auto" }, text));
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
  return h("section", h("h2.ruled", writerName(review), " ", h("span.meta", joined(facts))), h("ol.answers", passages.map(point)));
}

function note({ type, title, time, replyTo, fields, ...signed }) {
  const about = joined([NOTE_TYPES[type] + (replyTo ? ` to ${writerName(replyTo)}` : ""), day(time), title]);
  const field = ({ name, text }) => [h("h3.label", name.replaceAll("_", " ")), h("p.passage.written", { dir: "auto" }, text)];
  return fold([h("strong", writerName(signed)), " · ", about], () => fields.map(field));
}

export function reviewsTab(paper) {
  const variables = { key: paper.key };
  const discussion = panel(DISCUSSION, variables, (data) =>
    pick(data).totalCount
      ? [h("h2.ruled", "The whole discussion"), pagedRows(h("div.notes"), pick(data), { query: DISCUSSION, variables, pick, draw: note })]
      : empty("No review of this paper is loaded."),
  );
  if (!paper.reviews.totalCount) return discussion;
  return [withReviews(paper, (reviews) => reviews.length > 0 && [caveat(SUGGESTION), reviews.map(reviewWithAnswers)]), discussion];
}
