"""All the Cypher that the loaders run."""
