// Runs in a page of another origin than the API's.

import { gql } from "@apollo/client";
import { client, PAPERS } from "./apollo.js";

const ONE = gql`
  query One($key: String!) {
    paper(key: $key) { id decision }
  }
`;
const FROM_BOTH_QUERIES = gql`
  fragment Both on Paper { label decision }
`;

globalThis.drive = async () => {
  await client.query({ query: PAPERS });
  const watched = client.watchQuery({ query: PAPERS });
  const cached = () => client.readQuery({ query: PAPERS }).papers;
  const sizes = [cached().edges.length];
  while (cached().pageInfo.hasNextPage) {
    await watched.fetchMore({ variables: { after: cached().pageInfo.endCursor } });
    sizes.push(cached().edges.length);
  }
  const papers = cached().edges.map(({ node }) => node);
  await client.query({ query: ONE, variables: { key: papers[0].key } });
  const merged = client.readFragment({ id: `Paper:${papers[0].id}`, fragment: FROM_BOTH_QUERIES });
  return { sizes, keys: papers.map(({ key }) => key), merged };
};
