"""A file per input format, and detection. Nothing here knows of Neo4j."""
