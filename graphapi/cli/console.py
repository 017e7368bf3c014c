"""Messages and progress go to standard error, so that standard output stays fit for a pipe."""

import click


def say(message: str) -> None:
    click.echo(message, err=True)
