"""All Cypher that reads for the API. It knows nothing of GraphQL."""
