#!/usr/bin/env python3
"""Starts a server on loopback, and loads it with 64 clients, some of them slow, rude or over the limits.

Usage: bench/serve_load.py [PROGRAM [SECONDS]]
"""

import http.client
import json
import random
import re
import socket
import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

MOST_MEBIBYTES = 512
RARE = '[find.a]\nbiome = "mushroom_fields"\n[find.b]\nstructure = "mansion"\nwithin = 60\n'


class Client:
    """Each kind of behaviour is a method that does one exchange, and says how it ended."""

    def __init__(self, port: int, number: int) -> None:
        self.port = port
        self.dice = random.Random(number)

    def send(self, route: str, body: dict[str, object] | bytes | None = None) -> http.client.HTTPConnection:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=90)
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", f"/api/v1/{route}", data)
        return connection

    def exchange(self, route: str, body: dict[str, object] | bytes | None = None, seconds: float = 90,
                 pause: float = 0) -> str:
        connection = self.send(route, body)
        response = connection.getresponse()
        until = time.monotonic() + seconds
        while time.monotonic() < until and response.read1(4096 if pause else 1 << 20):
            time.sleep(pause)
        connection.close()
        return str(response.status)

    def tiles(self) -> dict[str, object]:
        seed, zoom, x, z = (self.dice.randint(*ends) for ends in [(1, 40), (-8, 2), (-9, 9), (-9, 9)])
        return {"seed": str(seed), "zoom": zoom, "tiles": [[x, z], [x + 1, z]], "relief": "quick"}

    def grid(self, side: int, step: int) -> dict[str, object]:
        return {"op": "biomes", "seed": str(self.dice.getrandbits(31)), "cell_x": 0, "cell_y": 16, "cell_z": 0,
                "width": side, "depth": side, "cell_step": step}

    def browses(self) -> str:
        return self.exchange("tiles", self.tiles())

    def asks(self) -> str:
        return self.exchange("ask", self.grid(16, 1))

    def asks_for_the_most(self) -> str:
        return self.exchange("ask", self.grid(4096, self.dice.choice([1, 16, 256])))

    def reads_slowly(self) -> str:
        return self.exchange("ask", self.grid(1024, 256), seconds=30, pause=0.5)

    def writes_slowly(self) -> str:
        with socket.create_connection(("127.0.0.1", self.port), timeout=0.5) as stream:
            head = b"POST /api/v1/ask HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000\r\n\r\n"
            stream.sendall(self.dice.choice([head[:30], head + b" " * 999_000]))
            while True:
                try:
                    return stream.recv(12)[9:].decode()
                except TimeoutError:
                    stream.sendall(b" ")

    def hangs_up(self) -> str:
        connection = self.send(*self.dice.choice([("tiles", self.tiles()), ("ask", self.grid(4096, 64))]))
        time.sleep(self.dice.random())
        connection.close()
        return "hung up"

    def breaks_limits(self) -> str:
        bodies: list[dict[str, object] | bytes] = [b" " * (3 << 20), self.grid(5000, 1), b"[" * 100_000]
        return self.exchange("ask", self.dice.choice(bodies))

    def searches(self) -> str:
        return self.exchange("search", {"query": RARE}, seconds=3)

    def watches_animals(self) -> str:
        return self.exchange("live", {"seed": "1", "x": self.dice.randint(-9999, 9999), "z": 0}, seconds=10)

    def checks_status(self) -> str:
        return self.exchange("status")


CROWD: dict[Callable[[Client], str], int] = {
    Client.browses: 16, Client.asks: 6, Client.asks_for_the_most: 4, Client.reads_slowly: 6, Client.writes_slowly: 8,
    Client.hangs_up: 8, Client.breaks_limits: 6, Client.searches: 4, Client.watches_animals: 5, Client.checks_status: 1}


def load(port: int, seconds: float) -> dict[tuple[str, str], list[float]]:
    """The seconds that each exchange took, by behaviour and outcome."""
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    end = time.monotonic() + seconds

    def keep_on(client: Client, behaviour: Callable[[Client], str]) -> None:
        while (start := time.monotonic()) < end:
            try:
                outcome = behaviour(client)
            except (OSError, http.client.HTTPException) as error:
                outcome = type(error).__name__
            times[behaviour.__name__, outcome].append(time.monotonic() - start)
            time.sleep(0.2)

    behaviours = [behaviour for behaviour, count in CROWD.items() for _ in range(count)]
    threads = [threading.Thread(target=keep_on, args=(Client(port, n), each)) for n, each in enumerate(behaviours)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return times


def main() -> int:
    program = sys.argv[1] if len(sys.argv) > 1 else "build/release/bin/wildseed"
    with subprocess.Popen([program, "serve", "--port", "0", "--json"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            port = urlsplit(json.loads(server.stdout.readline())["url"]).port
            times = load(port, float(sys.argv[2]) if len(sys.argv) > 2 else 120)
            last = Client(port, 0).browses()
            peak = int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]) // 1024
        finally:
            server.kill()
    print(f"{'Client':20}{'Outcome':20}{'Count':>7}{'Median s':>10}{'Longest s':>11}")
    for (behaviour, outcome), spans in sorted(times.items()):
        print(f"{behaviour:20}{outcome:20}{len(spans):7}{sorted(spans)[len(spans) // 2]:10.2f}{max(spans):11.2f}")
    print(f"The server's memory peaked at {peak} MiB, and afterwards a tile got status {last}.")
    return 0 if peak < MOST_MEBIBYTES and last == "200" else 1


if __name__ == "__main__":
    sys.exit(main())
