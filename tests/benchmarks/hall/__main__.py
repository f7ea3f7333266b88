"""A hall of phones against the real server: `python -m tests.benchmarks.hall`.

docs/performance.md gives the method and the figures.
"""

import argparse
import asyncio
import gc
import json
import os
import platform
import sys
from itertools import count
from statistics import median, quantiles

from tests.benchmarks.hall import measures
from tests.benchmarks.hall.manage import COMMAND
from tests.server import POSTGRESQL, Server

_TABLES = 50
_TURNS = 4


def row(name, figures, value, target, unit="×"):
    met = value <= target
    verdict = "met" if met else f"missed by {value / target - 1:.0%}"
    shown = f"{value:.2f}" if unit == "×" else f"{value:.1f}" if unit else value
    print(f"| {name} | {figures} | {shown}{unit} | {target}{unit} | {verdict} |", flush=True)
    return met


def ratio(name, seconds, baseline, target):
    figures = f"{1000 * seconds:.1f} ms against {1000 * baseline:.1f} ms"
    return row(name, figures, seconds / baseline, target)


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


async def floor(server, options):
    await measures.against_the_floor(server.port, 50)  # Compiles the templates.
    taps, floors = await measures.against_the_floor(server.port, 600)
    yield ratio("A step against the floor, median", median(taps), median(floors), 3)
    yield ratio("The same, mean", sum(taps) / len(taps), sum(floors) / len(floors), 3)


async def length(server, options):
    early, late = await measures.early_and_late(server.port, fights=6)
    yield ratio("Step 300 against step 10", median(late), median(early), 1.2)


async def load(server, options):
    one, full, seeds = measures.Tally(), measures.Tally(), count(1)
    await measures.hall(server.port, 10, 2, measures.Tally(), seeds)
    for _ in range(_TURNS):
        await measures.hall(server.port, 1, options.seconds, one, seeds)
        await measures.hall(server.port, _TABLES, options.seconds, full, seeds)
    name = f"Tap to the other phones, {_TABLES} tables against 1, 95th percentile"
    yield ratio(name, p95(full.delays), p95(one.delays), 3)
    errors = one.errors + full.errors
    yield row("Errors", "; ".join(errors[:3]) or f"{full.steps:,} steps", len(errors), 0, "")
    if peak := json.loads(server.request("/hall/usage/").body)["peak_bytes"]:
        yield row("The server's peak memory", "", peak / 1e6, 150, " MB")
    typical = f"median {median(full.sizes) / 1000:.1f} kB"
    yield row("The largest step on the wire", typical, max(full.sizes) / 1000, 10, " kB")
    yield row("A first visit", "", await measures.first_visit(server.port) / 1000, 150, " kB")
    for tables, tally in ((1, one), (_TABLES, full)):
        waits = [wait for wait, _, status in tally.odds if status == 200]
        options.notes.append(
            f"At {tables}: median {1000 * median(tally.delays):.1f} ms, "
            f"worst {1000 * max(tally.delays):.0f} ms; "
            f"{1000 * tally.cpu / tally.steps:.1f} ms of the server's CPU a step; "
            f"odds on {len(waits)} of {len(tally.odds)} requests, "
            f"in {1000 * median(waits):.0f} ms (95th percentile {1000 * p95(waits):.0f} ms, "
            f"largest {max(size for _, size, _ in tally.odds) / 1000:.1f} kB)."
        )


_PARTS = {part.__name__: part for part in (floor, length, load)}


async def run(server, options):
    print("| Measure | Figures | Result | At most | |\n|---|---|--:|--:|---|")
    parts = [options.only] if options.only else _PARTS
    return all([met for name in parts async for met in _PARTS[name](server, options)])


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.hall")
    parser.add_argument("--only", choices=_PARTS)
    parser.add_argument(
        "--seconds",
        type=int,
        choices=range(5, 121),
        default=20,
        metavar="5..120",
        help=f"the length of each of the load's {2 * _TURNS} turns (default: %(default)s)",
    )
    options = parser.parse_args(namespace=argparse.Namespace(notes=[]))
    database = "PostgreSQL" if POSTGRESQL else "SQLite"
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, ", end="")
    print(f"{os.cpu_count()} cores, {database}\n")
    gc.freeze()
    with Server(COMMAND) as server:
        met = asyncio.run(run(server.start(), options))
        faults = [line for line in server.output.splitlines() if " ERROR " in line]
    print("", *options.notes, *faults, sep="\n")
    sys.exit(0 if met and not faults else 1)


if __name__ == "__main__":
    main()
