"""The HTTP service: the endpoint, GraphiQL and the reader."""
