"""A GraphQL API over a Neo4j graph of papers, their revisions, edits and reviews."""
