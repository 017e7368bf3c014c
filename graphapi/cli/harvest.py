import shlex
import sys
from pathlib import Path

import click

from graphapi.cli.console import say


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Lets one --paper take several ids, which may begin with a dash."""
        options = {name for parameter in self.get_params(ctx) for name in parameter.opts}
        spelt_out: list[str] = []
        listing = False
        for argument in args:
            if argument.partition("=")[0] in options or "/" in argument:
                listing = argument.partition("=")[0] == "--paper"
            elif listing and spelt_out[-1] != "--paper":
                spelt_out.append("--paper")
            spelt_out.append(argument)
        return super().parse_args(ctx, spelt_out)


@click.command(cls=_Command)
@click.argument("venue")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder to fill.")
@click.option("--paper", "forums", multiple=True, metavar="ID...", help="Only these papers, by forum id.")
@click.option("--pdfs", is_flag=True, help="Also fetch each version's PDF. For a whole venue this takes days.")
def harvest(venue: str, out: Path, forums: tuple[str, ...], pdfs: bool) -> None:
    """Save a venue's papers, reviews and history from OpenReview.

    Logs in with OPENREVIEW_USERNAME and OPENREVIEW_PASSWORD. Run again, it resumes, and adds what has changed.
    """
    from loaders.harvest.run import harvest_venue

    summary = harvest_venue(venue.strip().strip("/"), out, forums, pdfs=pdfs, say=say)
    say(f"Papers: {summary.papers:,}. New snapshots: {summary.snapshots:,}. New PDFs: {summary.pdfs:,}.")
    if summary.without_history:
        say(f"Papers whose history this account cannot see: {summary.without_history:,}. Regular runs record it.")
    if summary.hidden_pdfs:
        say(f"PDFs that this account cannot see: {summary.hidden_pdfs:,}.")
    if summary.papers:
        say(f"Load it with: graphapi load {shlex.quote(str(out))}")
    if summary.failures:
        say(f"Failures, listed above: {summary.failures:,}. Another run tries them again.")
        sys.exit(1)
