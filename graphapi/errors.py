"""The one kind of error that a user is meant to read."""


class UserError(Exception):
    """Names the cause and, where there is one, the fix. Commands print it without a traceback."""
