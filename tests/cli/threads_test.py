"""Every threaded job gives on four threads what it gives on one. scripts/races runs this under ThreadSanitizer."""

import http.client
import json
import subprocess
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from program import PATIENCE, ProgramTest, read_until

WORLD = {"seed": "1", "mc": "1.21.4"}
VILLAGE = '[find.village]\nstructure = "village"\nwithin = 100\n'


class Commands(ProgramTest):
    def outcome(self, line, threads, stdin):
        printed = self.output(*line.split(), "--threads", threads, stdin=stdin)
        return printed, {path.name: path.read_bytes() for path in self.folder.glob("*.png")}

    def check(self, *lines, stdin=b""):
        for line in lines:
            with self.subTest(line):
                self.assertEqual(self.outcome(line, "4", stdin), self.outcome(line, "1", stdin))

    def test_pictures(self):
        self.check("map 1 --radius 3000 --size 600x500 -o a.png", "map 1 --mc 1.16.1 --radius 64 --size 500 -o a.png",
                   "section 1 --radius 32 -o a.png", "heightmap 1 --radius 130 -o a.png")

    def test_reports(self):
        self.check("info 1", "info 1 --mc 1.16.1", "locate 1 cherry_grove", "clusters 1 --radius 60000",
                   "end 1 --mc 1.16.1", "dragon 1 --fights 40 --crystals 2")

    def test_batch(self):
        grid = {**WORLD, "width": 300, "depth": 300}
        requests = [{**grid, "op": "biomes", "cell_x": 0, "cell_y": 16, "cell_z": 0},
                    {**grid, "op": "heights", "x": 0, "z": 0, "depth": 70}, {**WORLD, "op": "strongholds", "count": 9},
                    {**WORLD, "op": "structures", "type": "village", "chunks": [-300, -300, 300, 300]}]
        self.check("batch", stdin="\n".join(map(json.dumps, requests)).encode())

    def test_ecology(self):
        (self.folder / "sparse.toml").write_text("density_scale = 0.5")
        self.check("simulate 3 --radius 1500 --years 3 --tables sparse.toml --json")

    def test_searches(self):
        self.check("search --near village:100 --count 3000 --csv", "search --mc 1.16.1 --near village:100 --limit 4",
                   "search --near village:50 --from 0 --limit 2 --sheet a.png",
                   "search --mc 1.16.1 --near village:100 --near fortress:100 --count 30000 --json")
        self.check("search --near plains:50 --seeds - --csv", stdin="\n".join(map(str, range(600))).encode())

    def test_shards_that_share_a_journal(self):
        search = "search --near village:100 --count 4000 --csv".split()
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda shard: self.output(*search, "--threads", "3", "--journal", "run", "--shard", shard),
                          ["0/2", "1/2"]))
        self.assertEqual(self.output("merge", "run", "--csv"), self.output(*search, "--threads", "1"))

    def test_progress_on_a_terminal(self):
        for line, part in [("map 1 --size 8000 --radius 8000 --structures none -o a.png", b" left"),
                           ("search --near mushroom_fields:0 --near mansion:60", b"/s")]:
            with self.subTest(line), self.on_terminal(*line.split(), "--threads", "4") as (process, screen):
                for _ in range(2):
                    self.assertIn(part, read_until(screen, part))
                self.assertIsNone(process.poll())


class Server(ProgramTest):
    def setUp(self):
        super().setUp()
        self.server = self.enterContext(self.running("serve", "--port", "0", "--json", "--threads", "4",
                                                     stdout=subprocess.PIPE))
        self.url = urlsplit(json.loads(self.server.stdout.readline())["url"])

    def tearDown(self):
        self.assertIsNone(self.server.poll(), "the server has died")

    def response(self, path, body=None):
        """Asks again for as long as the server is too busy."""
        deadline = time.monotonic() + PATIENCE
        while True:
            connection = http.client.HTTPConnection(self.url.hostname, self.url.port, timeout=PATIENCE)
            connection.request("POST" if body else "GET", f"/api/v1/{path}", body and json.dumps(body))
            response = connection.getresponse()
            self.addCleanup(connection.close)
            if response.status not in (429, 503) or time.monotonic() > deadline:
                self.assertEqual(response.status, 200, path)
                return response
            connection.close()
            time.sleep(0.1)

    def answer_to(self, request):
        body = self.response(*request).read()
        return [line for line in body.splitlines() if b'"match"' in line] if request[0] == "search" else body

    def test_clients_at_once_get_the_same_answers(self):
        requests = [("tiles", {**WORLD, "zoom": -2, "side": 64, "tiles": [[0, 0], [1, 0]], "relief": "quick"}),
                    ("tile.png?seed=2&mc=1.16.1&zoom=-3&x=0&z=0&side=32",), ("badge.png?type=village",),
                    ("markers?seed=1&x=0&z=0&side=2048&types=village,stronghold",), ("at?seed=1&x=5&z=5",),
                    ("ask", {**WORLD, "op": "heights", "x": 0, "z": 0, "width": 200, "depth": 200}),
                    ("search", {"query": VILLAGE, "from": "0", "count": 200}), ("catalogue",)]
        with ThreadPoolExecutor(3 * len(requests)) as pool:
            answers = list(pool.map(self.answer_to, 3 * requests))
        self.assertEqual(answers, 3 * answers[:len(requests)])
        self.assertTrue(all(answers))

    def test_a_stream_is_steered_from_other_connections(self):
        def watch(request):
            stream = self.response(*request)
            session = json.loads(stream.readline())["session"]
            for speed in range(1, 6):
                order = {"session": session, "speed": speed, "east": 1}
                self.assertEqual(self.response("control", order).read(), b"{}")
                self.assertNotIn("error", json.loads(stream.readline()))

        with ThreadPoolExecutor() as pool:
            list(pool.map(watch, [("scenario", {"name": "boar-roams"}), ("live", {**WORLD, "x": 160, "z": 160})]))


if __name__ == "__main__":
    unittest.main()
