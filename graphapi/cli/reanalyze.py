"""graphapi reanalyze"""

import click

from graphapi.cli.console import say


@click.command()
def reanalyze() -> None:
    """Analyse all stored papers again, keeping their ids.

    Run it after an upgrade. It needs none of the files that were loaded.
    """
    from graphapi.cli.reporting import summarise, watching
    from graphapi.db.connect import open_graph
    from graphapi.settings import read_settings
    from loaders import pipeline

    with open_graph(read_settings(), say) as graph, watching() as watcher:
        report = pipeline.reanalyze(graph, watcher)
    if not summarise(report):
        raise SystemExit(1)
