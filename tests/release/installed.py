"""An install of the build folder that the environment variable WILDSEED_BUILD names."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("WILDSEED_BUILD", ROOT / "build/release")).resolve()
PATIENCE = 240  # seconds; only a hang comes near it


def output(*words, **variables):
    done = subprocess.run(words, capture_output=True, text=True, env=os.environ | variables, timeout=PATIENCE)
    if done.returncode != 0:
        raise AssertionError(f"{words} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class InstalledTest(unittest.TestCase):
    """Has a scratch `folder` with the install's `prefix` in it."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        # An installed copy must work wherever it is moved.
        output("cmake", "--install", BUILD, "--prefix", cls.folder / "first")
        cls.prefix = (cls.folder / "first").rename(cls.folder / "prefix")
        cls.library = next(cls.prefix.glob("lib*/**/libwildseed.so.0"))
        cls.path = f"{cls.prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"
