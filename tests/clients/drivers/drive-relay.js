// Pages and refetches with the compiled fragments, by the same calls that Relay's hooks make.

import relay from "relay-runtime";
import count from "./src/__generated__/Paper_count.graphql.js";
import edits from "./src/__generated__/Paper_edits.graphql.js";
import query from "./src/__generated__/PaperQuery.graphql.js";
import { environment } from "./src/environment.js";

const fetched = (request, variables) => relay.fetchQuery(environment, request, variables).toPromise();
const read = (fragment, reference) => environment.lookup(relay.getSelector(fragment, reference)).data;

const { paper } = await fetched(query, { key: process.argv[2] });

const { paginationRequest } = relay.getPaginationMetadata(edits, "test");
const sizes = [];
for (;;) {
  const {
    id,
    edits: { edges, pageInfo },
  } = read(edits, paper);
  sizes.push(edges.length);
  if (!pageInfo.hasNextPage) break;
  await fetched(paginationRequest, { id, first: 10, after: pageInfo.endCursor });
}

const { refetchableRequest } = relay.getRefetchMetadata(count, "test");
const { node } = await fetched(refetchableRequest, { id: read(count, paper).id, kinds: ["CONTENT"] });

const ids = read(edits, paper).edits.edges.map((edge) => edge.node.id);
const counts = [paper, node].map((reference) => read(count, reference).counted.totalCount);
console.log(JSON.stringify({ sizes, ids, counts }));
