"""From files to the graph. Private to graphapi: its commands are the only callers."""
