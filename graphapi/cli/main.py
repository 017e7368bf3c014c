"""The entry point. A command is the function of its name in the module of its name."""

from importlib import import_module
from typing import Any

import click

from graphapi.errors import UserError

_COMMANDS = (
    "serve",
    "load",
    "query",
    "diff",
    "stats",
    "export",
    "remove",
    "reanalyze",
    "embed",
    "harvest",
    "schema",
    "db",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"graphapi.cli.{cmd_name}"), cmd_name) if cmd_name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="graphapi", prog_name="graphapi")
def main() -> None:
    """What did the authors really change, where, why, and who else did the same?"""
