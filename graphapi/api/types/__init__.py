"""The GraphQL types, one subject a file. Their values are rows from `queries`, never instances."""
