// @neo4j/graphql over graphapi's own graph, at its best: plain lists, the stored counts and sort keys, no extra features.
import { createServer } from "node:http";
import { Neo4jGraphQL } from "@neo4j/graphql";
import { createYoga } from "graphql-yoga";
import neo4j from "neo4j-driver";

const typeDefs = `
  type Paper @node {
    key: String!
    title: String
    revisionCount: Int!
    authors: [Author!]! @relationship(type: "WROTE", direction: IN)
    revisions: [Revision!]! @relationship(type: "HAS_REVISION", direction: OUT)
  }
  type Author @node {
    name: String!
    papers: [Paper!]! @relationship(type: "WROTE", direction: OUT)
  }
  type Revision @node {
    number: Int!
    paper: [Paper!]! @relationship(type: "HAS_REVISION", direction: IN)
    edits: [Edit!]! @relationship(type: "HAS_EDIT", direction: OUT)
  }
  type Edit @node {
    index: Int!
    operation: String!
    before: String!
    after: String!
    bySize: String!
    revision: [Revision!]! @relationship(type: "HAS_EDIT", direction: IN)
    section: [Section!]! @relationship(type: "IN_SECTION", direction: OUT)
  }
  type Section @node {
    title: String
  }
`;

const { NEO4J_URI, NEO4J_USERNAME, NEO4J_PASSWORD } = process.env;
const driver = neo4j.driver(NEO4J_URI, neo4j.auth.basic(NEO4J_USERNAME, NEO4J_PASSWORD), {
  notificationFilter: { minimumSeverityLevel: "OFF" },
});
const schema = await new Neo4jGraphQL({ typeDefs, driver }).getSchema();
const yoga = createYoga({ schema, logging: false, context: { sessionConfig: { database: "neo4j" } } });
const server = createServer(yoga).listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}/graphql`);
});
