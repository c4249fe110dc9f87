"""Installs the build into a scratch folder, and builds and runs the examples against that copy alone."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["WILDSEED_BUILD"]).resolve()
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
STRICT_C = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]


def output(*words, **variables):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, env=os.environ | variables, timeout=240)
    if done.returncode != 0:
        raise AssertionError(f"{words} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class InstallTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        # An installed copy must work wherever it is moved.
        output("cmake", "--install", BUILD, "--prefix", cls.folder / "first")
        cls.prefix = (cls.folder / "first").rename(cls.folder / "prefix")
        cls.library = next(cls.prefix.glob("lib*/**/libwildseed.so")).with_suffix(".so.0")
        cls.examples = cls.folder / "examples"
        output("cmake", "-G", "Ninja", "-S", EXAMPLES / "c", "-B", cls.examples, f"-DCMAKE_PREFIX_PATH={cls.prefix}",
               "-DCMAKE_C_FLAGS=" + " ".join(STRICT_C))
        output("cmake", "--build", cls.examples)

    def program(self, *words):
        return [json.loads(line) for line in output(self.prefix / "bin/wildseed", *words, "--json").splitlines()]

    def test_the_library_exports_the_header_and_nothing_else(self):
        header = (self.prefix / "include/wildseed/wildseed.h").read_text()
        declared = set(re.findall(r"^(?:WildseedStatus|const char\*) (\w+)\(", header, re.M))
        symbols = [line.split() for line in output("nm", "-D", "--defined-only", self.library).splitlines()]
        self.assertEqual({name for _, kind, name in symbols if kind != "A"}, {f"{name}@@WILDSEED_0" for name in declared})
        self.assertIn("[libwildseed.so.0]", output("readelf", "-d", self.library))

    def test_the_world_example_agrees_with_the_program(self):
        text = output(self.examples / "world", "Glacier")
        spawn = self.program("info", "Glacier", "--mc", "1.21.4")[0]["spawn"]
        self.assertIn(f"spawn at {spawn['x']}, {spawn['z']} in {spawn['biome']}\n", text)
        self.assertEqual(text.count("village at"), 3)

    def test_pkg_config_is_enough_to_build(self):
        flags = output("pkg-config", "--cflags", "--libs", "wildseed", PKG_CONFIG_PATH=str(self.library.parent / "pkgconfig"))
        output("cc", *STRICT_C, EXAMPLES / "c/world.c", "-o", self.folder / "world", *flags.split())
        self.assertEqual(output(self.folder / "world", "1", LD_LIBRARY_PATH=str(self.library.parent)),
                         output(self.examples / "world", "1"))


if __name__ == "__main__":
    unittest.main()
