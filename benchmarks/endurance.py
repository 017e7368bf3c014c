"""The API as the graph grows tenfold, its memory over many requests, and how soon it refuses or fails."""

import asyncio
import statistics
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random

import click
import orjson
import psutil
import uvloop

from .questions import QUESTIONS
from .serving import Connection, Server, connected, folder_option, generated_graph, graphapi_server, median_of, timings

_SIZES = (1_000, 10_000)
_MULTIPLYING = "".join(
    f"fragment F{n} on Topic {{ a: parent {{ ...F{n + 1} }} b: parent {{ ...F{n + 1} }} }}" for n in range(15)
)
_HOSTILE_QUERIES = {
    "5,000 aliases": "{" + " ".join(f"a{n}: __typename" for n in range(5000)) + "}",
    "fragments that multiply": f'{{ topic(key: "a") {{ ...F0 }} }} {_MULTIPLYING} fragment F15 on Topic {{ key }}',
    "one field 900 times": "{" + " __typename" * 900 + "}",
    "a filter 100 deep": "{ papers(where: " + "{not: " * 100 + "{}" + "}" * 100 + ") { totalCount } }",
    "a forged cursor": '{ papers(after: "forged") { nodes { id } } }',
    "a forged id": '{ node(id: "forged") { id } }',
    "a reply of 100 MB": """{ papers(first: 100) { nodes { authors(first: 10) { nodes { papers(first: 10) { nodes {
        edits(first: 100) { nodes { before after raw { before after } } } } } } } } } }""",
}
_HOSTILE = {
    "invalid UTF-8": b'{"query": "\xff"}',
    "deep JSON": b"[" * 100_000,
    "a huge integer": b'{"query": "{ __typename }", "variables": ' + b"9" * 5000 + b"}",
} | {name: orjson.dumps({"query": query}) for name, query in _HOSTILE_QUERIES.items()}


async def _growth(servers: dict[int, Server]) -> None:
    random, medians = Random(0), {}
    # In turns, and only the last counts: the earlier ones warm up.
    for _ in range(4):
        for question in QUESTIONS:
            for papers, server in servers.items():
                async with connected(server) as connection:
                    call = lambda: connection.ask(question.ours, question.variables(random, papers))  # noqa: B023, E731
                    medians[question.name, papers] = statistics.median(await timings([call], 1.5))
    for question in QUESTIONS:
        small, large = (medians[question.name, papers] for papers in _SIZES)
        click.echo(f"{question.name}: {small:.2f} ms, then {large:.2f} ms ({large / small:.2f} times)")


async def _memory(server: Server, requests: int) -> None:
    random, process = Random(0), psutil.Process(server.pid)

    async def client(connection: Connection) -> None:
        for question in random.choices(QUESTIONS, [60, 10, 3, 1, 20, 6], k=requests // 160):
            await connection.ask(question.ours, question.variables(random, _SIZES[-1]))

    async with AsyncExitStack() as stack:
        connections = [await stack.enter_async_context(connected(server)) for _ in range(16)]
        sizes = []
        for _ in range(10):
            await asyncio.gather(*map(client, connections))
            sizes.append(round(process.memory_info().rss / 1e6))
    click.echo(f"Resident MB after each tenth of {requests:,} requests: {sizes}")


async def _refusals(server: Server) -> None:
    async with connected(server) as connection:
        for name, body in _HOSTILE.items():
            code = orjson.loads(await connection.post(body))["errors"][0]["extensions"]["code"]
            click.echo(f"{name}: {code} in {await median_of(partial(connection.post, body), 5):.1f} ms")


async def _crash(server: Server, home: Path) -> None:
    body = orjson.dumps({"query": "{ papers { totalCount } }"})
    [database] = (
        each for each in psutil.process_iter(["name", "cwd"]) if each.info["cwd"] == str((home / "neo4j").resolve())
    )
    async with connected(server) as connection:
        database.kill()
        killed, slowest = time.perf_counter(), 0.0
        while (start := time.perf_counter()) < killed + 120 and b"DATABASE_UNAVAILABLE" in await connection.post(body):
            slowest = max(slowest, time.perf_counter() - start)
            await asyncio.sleep(0.2)
    click.echo(
        f"Neo4j killed: the slowest failure took {slowest:.2f} s; back after {time.perf_counter() - killed:.0f} s."
    )


@click.command(help=__doc__)
@folder_option
@click.option("--requests", default=100_000, show_default=True)
def main(folder: Path, requests: int) -> None:
    with generated_graph(folder, _SIZES[1]) as (home, _), graphapi_server(home) as large:
        with generated_graph(folder, _SIZES[0]) as (small_home, _), graphapi_server(small_home) as small:
            uvloop.run(_growth(dict(zip(_SIZES, (small, large), strict=True))))
        uvloop.run(_memory(large, requests))
        uvloop.run(_refusals(large))
        uvloop.run(_crash(large, home))


if __name__ == "__main__":
    main()
