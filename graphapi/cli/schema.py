import click


@click.command()
def schema() -> None:
    """Print the GraphQL schema."""
    from graphapi.api.schema import schema as served

    click.echo(served.as_str())
