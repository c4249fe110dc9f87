#!/usr/bin/env python3
"""Runs each command that has a size at ten times its usual one or more, under caps on memory and processor time.

Usage: bench/large_jobs.py [PROGRAM [COMMAND...]]
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

MOST_BYTES, MOST_SECONDS = 2**30, 900
REQUESTS = "".join(json.dumps({"op": "biome", "seed": i, "x": i, "y": 64, "z": 0}) + "\n" for i in range(100_000))
SCENARIO = "ticks = 12000\nworld.size = [320, 320]\nanimal = {species = 'boar', at = [0, 0, 0], count = 100}\n"
JOBS = [
    "map Glacier --radius 20480 --size 10240 -o map.png",
    "section Glacier --radius 2560 -o section.png",
    "heightmap Glacier --radius 5120 -o heights.png",
    "info Glacier --radius 500000",
    "locate Glacier mansion --radius 500000 --count 50",
    "locate Glacier mushroom_fields --radius 160000",
    "search --near village:200 --near plains:100 --count 1000000 --journal run",
    "merge run --csv",
    "clusters Glacier huts --radius 1000000 --count 30",
    "eye 0 0 45 300 0 52 --sigma 1 --count 50",
    "dragon Glacier --fights 10000",
    "random 1 --count 1000000",
    "noise Glacier --samples 4096 -o noise.png",
    "populate Glacier --radius 20000 -o animals.png",
    "simulate Glacier --radius 6400 -o census.png",
    "simulate Glacier --years 200 -o census.gif",
    "scenario herd.toml",
    "batch requests.jsonl",
]


def set_caps() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))


def passes(program: Path, job: str, folder: Path) -> bool:
    process = subprocess.Popen([program, *job.split()], cwd=folder, stdout=subprocess.DEVNULL, preexec_fn=set_caps)
    _, status, usage = os.wait4(process.pid, 0)
    verdict = "FAILED" if status else "ok"
    print(f"{verdict:6}{usage.ru_utime + usage.ru_stime:7.1f} s{usage.ru_maxrss / 1024:6.0f} MiB  {job}", flush=True)
    return status == 0


def main() -> int:
    program = Path(sys.argv[1] if len(sys.argv) > 1 else "build/release/bin/wildseed").resolve()
    jobs = [job for job in JOBS if len(sys.argv) < 3 or job.split()[0] in sys.argv[2:]]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "requests.jsonl").write_text(REQUESTS)
        (folder / "herd.toml").write_text(SCENARIO)
        failures = [job for job in jobs if not passes(program, job, folder)]
    return 1 if failures or not jobs else 0


if __name__ == "__main__":
    sys.exit(main())
