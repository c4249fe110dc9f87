"""Measures the mod inside the real server: the path search against the engine's, and the cost of 200 active animals.

Usage: luanti_bench.py [paths] [animals]
"""

import statistics
import sys
import tempfile
from pathlib import Path

from luanti_server import Server, at

ROUTES, SHORTEST, LONGEST, MARGIN = 100, 16, 64, 16
STEPS, STEP_SECONDS = 600, 0.09
LOW, HIGH = at(-32, -8, -32), at(79, 63, 79)
# Species, adults and young.
GROUPS = (10 * [["boar", 5, 2]] + 8 * [["badger", 4, 1]] + 6 * [["deer", 6, 2]] + 5 * [["rabbit", 6, 0]]
          + 2 * [["wolf", 6, 0]])


def grown(margin):
    return {axis: LOW[axis] - margin for axis in "xyz"}, {axis: HIGH[axis] + margin for axis in "xyz"}


def report(name, found, theirs, warm, cold):
    print(f"{name:18}{found:>9}{theirs:9.0f}{warm:9.0f} ({theirs / warm:5.1f}x){cold:15.0f} ({theirs / cold:5.1f}x)")


def time_routes(server, name, **job):
    results = server.ask("time_paths", {"count": ROUTES, "shortest": SHORTEST, "longest": LONGEST, "margin": MARGIN,
                                        "starts": [LOW, HIGH], "goals": [LOW, HIGH]} | job)
    times = [1e6 * statistics.median(results[search]["passes"]) for search in ("theirs", "ours", "ours_cold")]
    report(name, f"{results['theirs']['found']:.0f}/{results['ours']['found']:.0f}", *times)
    return times


def paths(server):
    low, high = grown(MARGIN)
    server.ask("emerge", low, high, True)
    print(f"{'mean µs a route':18}{'found':>9}{'engine':>9}{'wildseed':>18}{'with no blocks cached':>24}")
    times = [time_routes(server, "over the ground"), time_routes(server, "to a treetop", to_treetops=True)]
    middle = (LOW["x"] + HIGH["x"]) // 2
    server.ask("fill", low | {"x": middle}, high | {"x": middle}, "default:stone")
    times.append(time_routes(server, "across a wall", starts=[LOW, HIGH | {"x": middle - 1}],
                             goals=[LOW | {"x": middle + 1}, HIGH]))
    report("all", "", *map(statistics.mean, zip(*times)))


def animals(server):
    server.ask("emerge", *grown(0))
    server.ask("set_hour", 21)
    server.ask("time_steps", 100)  # the new land's water and plants settle
    empty = statistics.mean(server.ask("time_steps", STEPS // 4))
    for x in (LOW["x"] + 28, HIGH["x"] - 28):
        for z in (LOW["z"] + 28, HIGH["z"] - 28):
            server.ask("set_watcher", f"{x} {z}", at(x, 0, z))
    server.ask("scatter_groups", grown(-8), GROUPS)
    server.ask("time_steps", 50)
    first = server.ask("active")
    times = sorted(server.ask("time_steps", STEPS))
    last = server.ask("active")
    cost = statistics.mean(times) - empty
    shown = sum("mesh" in animal for animal in last)
    print(f"active animals: {len(first)} at first, {len(last)} at last, {shown} with entities")
    print(f"ms of CPU a step: {1e3 * empty:.2f} without them; with them {1e3 * statistics.mean(times):.2f} on average, "
          f"{1e3 * times[len(times) * 99 // 100]:.2f} at the 99th percentile")
    print(f"they cost {1e3 * cost:.2f} ms, {cost / STEP_SECONDS:.1%} of a step of {1e3 * STEP_SECONDS:.0f} ms")


def main():
    for measure in (paths, animals):
        if len(sys.argv) > 1 and measure.__name__ not in sys.argv:
            continue
        with tempfile.TemporaryDirectory() as folder:
            server = Server(Path(folder), dedicated_server_step=STEP_SECONDS, **{"wildseed.wild_animals": False})
            try:
                server.start()
                measure(server)
            finally:
                server.kill()


if __name__ == "__main__":
    main()
