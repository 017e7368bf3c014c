"""graphapi against @neo4j/graphql on one graph. The floor is one hand-written statement through the bare driver."""

import statistics
import subprocess
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import click
import orjson
import uvloop
from neo4j import AsyncDriver

from graphapi.db.driver import Address, async_driver

from .chart import ratio_chart
from .questions import QUESTIONS, Question, comparable
from .serving import (
    Call,
    Server,
    connected,
    environment,
    folder_option,
    generated_graph,
    graphapi_server,
    started,
    timings,
)

_PEER = Path(__file__).with_name("peer")
_CLIENTS = 16
_SIDES = ("graphapi", "peer", "floor")


@asynccontextmanager
async def _over_http(server: Server, query: Callable[[Question], str], question: Question) -> AsyncIterator[Any]:
    async with connected(server) as connection:
        yield partial(connection.ask, query(question))


@asynccontextmanager
async def _over_bolt(driver: AsyncDriver, question: Question) -> AsyncIterator[Any]:
    async def ask(variables: dict[str, Any]) -> Any:
        async with driver.session(database="neo4j", fetch_size=-1) as session:
            return (await (await session.run(question.cypher, variables)).single())["found"]

    yield ask


async def _measure(ours: Server, peer: Server, address: Address, papers: int, seconds: float, rounds: int) -> Any:
    """For each question and side: the median over the rounds of latency with one client, and of throughput."""
    random, results = Random(0), defaultdict(list)
    async with async_driver(address) as driver:
        clients = {
            "graphapi": partial(_over_http, ours, lambda question: question.ours),
            "peer": partial(_over_http, peer, lambda question: question.peers),
            "floor": partial(_over_bolt, driver),
        }

        async def run(side: str, question: Question, count: int) -> tuple[float, float]:
            async with AsyncExitStack() as stack:
                asks = [await stack.enter_async_context(clients[side](question)) for _ in range(count)]
                calls: list[Call] = [lambda ask=ask: ask(question.variables(random, papers)) for ask in asks]
                start = time.perf_counter()
                taken = await timings(calls, seconds)
                return statistics.median(taken), len(taken) / (time.perf_counter() - start)

        for question in QUESTIONS:
            await _check_agreement(clients, question, papers)
        # The first two rounds only warm up Node's and Java's compilers.
        for turn in range(-2, rounds):
            for question in QUESTIONS:
                for side in _SIDES[turn % 3 :] + _SIDES[: turn % 3]:
                    throughput = (await run(side, question, _CLIENTS))[1]
                    if turn >= 0:
                        results[question.name, side].append(((await run(side, question, 1))[0], throughput))
    return {key: tuple(map(statistics.median, zip(*runs, strict=True))) for key, runs in results.items()}


async def _check_agreement(clients: dict[str, Any], question: Question, papers: int) -> None:
    for seed in range(10):
        variables, answers = question.variables(Random(seed), papers), []
        for client in clients.values():
            async with client(question) as ask:
                answer = await ask(variables)
                answers.append(
                    comparable(orjson.loads(answer)["data"]["found"] if isinstance(answer, bytes) else answer)
                )
        if not answers[0] or answers.count(answers[0]) != len(answers):
            raise click.ClickException(f"The answers differ, or are empty: {question.name}, {variables}")


def _report(results: Any) -> dict[str, tuple[float, float]]:
    click.echo(
        "| Question | Median ms, 1 client: graphapi | peer | floor | Requests/s, 16 clients: graphapi | peer | floor |"
    )
    click.echo("|---|---|---|---|---|---|---|")
    ratios = {}
    for question in QUESTIONS:
        ours, peer, floor = (results[question.name, side] for side in _SIDES)
        cells = [f"{side[0]:.2f}" for side in (ours, peer, floor)] + [f"{side[1]:,.0f}" for side in (ours, peer, floor)]
        click.echo(f"| {question.name} | {' | '.join(cells)} |")
        ratios[question.name] = (peer[0] / ours[0], ours[1] / peer[1])
    latency, throughput = map(statistics.geometric_mean, zip(*list(ratios.values())[:5], strict=True))
    click.echo(f"\nGeometric mean of the first five: {latency:.2f} times in latency, {throughput:.2f} in throughput.")
    return ratios


@click.command(help=__doc__)
@folder_option
@click.option("--papers", default=10_000, show_default=True)
@click.option("--seconds", default=1.5, show_default=True, help="The length of one turn.")
@click.option("--rounds", default=3, show_default=True)
@click.option("--chart", type=click.Path(dir_okay=False, path_type=Path), help="Write the ratios as an SVG file.")
def main(folder: Path, papers: int, seconds: float, rounds: int, chart: Path | None) -> None:
    subprocess.run(["npm", "ci", "--silent"], cwd=_PEER, check=True)
    with generated_graph(folder, papers) as (home, graph):
        address = graph.address
        login = {"NEO4J_URI": address.uri, "NEO4J_USERNAME": address.username, "NEO4J_PASSWORD": address.password}
        variables = environment(home) | login | {"NODE_ENV": "production"}
        with graphapi_server(home) as ours, started(["node", str(_PEER / "server.mjs")], variables) as peer:
            ratios = _report(uvloop.run(_measure(ours, peer, address, papers, seconds, rounds)))
    if chart:
        chart.write_text(ratio_chart(ratios), encoding="utf-8")


if __name__ == "__main__":
    main()
