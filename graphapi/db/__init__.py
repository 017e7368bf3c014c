"""The driver, the migrations and the managed local server."""
