"""Runs the program that the environment variable WILDSEED names, in a scratch folder."""

import contextlib
import json
import os
import pty
import resource
import select
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = str(Path(os.environ["WILDSEED"]).resolve())
PATIENCE = 240  # seconds; only a hang comes near it


def environment(changes):
    return {**{name: value for name, value in os.environ.items() if name != "NO_COLOR"}, "TERM": "xterm", **changes}


def caps(mebibytes, seconds):
    """A `preexec_fn` that caps memory and processor time."""
    def set_caps():
        resource.setrlimit(resource.RLIMIT_DATA, (mebibytes * 2**20, mebibytes * 2**20))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

    # A sanitized program is slower, and reserves terabytes that it does not use.
    code = Path(PROGRAM).read_bytes()
    return None if b"__asan_init" in code or b"__tsan_init" in code else set_caps


def read_until(descriptor, wanted=None):
    """What arrives until `wanted` has, or else until the other side closes."""
    seen = b""
    while wanted is None or wanted not in seen:
        if not select.select([descriptor], [], [], PATIENCE)[0]:
            raise TimeoutError(f"nothing came after {seen!r}")
        try:
            more = os.read(descriptor, 4096)
        except OSError:  # how a terminal tells that it is closed
            break
        if not more:
            break
        seen += more
    return seen


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def call(self, *words, stdin=b"", env=None, **options):
        done = subprocess.run([PROGRAM, *words], input=stdin, capture_output=True, cwd=self.folder, timeout=PATIENCE,
                              env=environment(env or {}), **options)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    def output(self, *words, **options):
        """Of a run that succeeds without a warning."""
        done = self.call(*words, **options)
        self.assertEqual((done.returncode, done.stderr), (0, ""), words)
        return done.stdout

    def answer(self, command, *words, **options):
        return json.loads(self.output(command, "--json", *words, **options))

    def assert_refused(self, words, part, **options):
        done = self.call(*words, **options)
        self.assertEqual((done.returncode, done.stdout), (2, ""), words)
        self.assertRegex(done.stderr, "^error: ")
        self.assertIn(part, done.stderr)

    @contextlib.contextmanager
    def running(self, *words, env=None, **options):
        with subprocess.Popen([PROGRAM, *words], cwd=self.folder, env=environment(env or {}), **options) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextlib.contextmanager
    def on_terminal(self, *words, **options):
        """Gives the process and the descriptor from which its screen is read."""
        screen, device = pty.openpty()
        self.addCleanup(os.close, screen)
        with self.running(*words, stdout=device, stderr=device, **options) as process:
            os.close(device)
            yield process, screen
