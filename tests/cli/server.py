"""Runs one server for a class of tests, and asks it things."""

import http.client
import json
import subprocess
import time
from urllib.parse import urlsplit

from program import PATIENCE, PROGRAM, ProgramTest


class ServerTest(ProgramTest):
    options = ["--allow-host", "Maps.example"]
    caps = None

    @classmethod
    def setUpClass(cls):
        cls.server = subprocess.Popen([PROGRAM, "serve", "--port", "0", "--json", *cls.options],
                                      stdout=subprocess.PIPE, preexec_fn=cls.caps)
        cls.url = urlsplit(json.loads(cls.server.stdout.readline())["url"])

    @classmethod
    def tearDownClass(cls):
        with cls.server:
            has_died = cls.server.poll() is not None
            cls.server.kill()
        assert not has_died, "the server has died"

    def begin(self, path, body=None, method=None, **headers):
        connection = http.client.HTTPConnection(self.url.hostname, self.url.port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        connection.request(method or ("GET" if body is None else "POST"), path if path[0] == "/" else f"/api/v1/{path}",
                           json.dumps(body) if isinstance(body, dict) else body,
                           {name.replace("_", "-"): value for name, value in headers.items()})
        return connection

    def fetch(self, *words, **options):
        connection = self.begin(*words, **options)
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def json_of(self, *words, **options):
        response = self.fetch(*words, **options)
        self.assertEqual(response.status, 200, response.body)
        return json.loads(response.body)

    def assert_error(self, response, status, part):
        self.assertEqual(response.status, status, response.body)
        self.assertIn(part, json.loads(response.body)["error"])

    def await_status(self, key, value):
        deadline = time.monotonic() + PATIENCE
        while self.json_of("status")[key] != value:
            self.assertLess(time.monotonic(), deadline, key)
            time.sleep(0.02)
