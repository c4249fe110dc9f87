"""Help, mistakes and the terminal."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from program import PATIENCE, PROGRAM, ProgramTest, read_until


class Help(ProgramTest):
    def test_every_help_has_an_example_that_runs(self):
        commands = re.findall(r"^  ([a-z]+) ", self.output("--help").split("Subcommands:")[1].split("\n\n")[0], re.M)
        self.assertLessEqual({"map", "info", "at", "locate", "batch"}, set(commands))
        path = f"{Path(PROGRAM).parent}{os.pathsep}{os.environ['PATH']}"
        # The server never ends by itself; its own test starts and stops it.
        for words in [[], *([command] for command in commands if command != "serve")]:
            example = self.output(*words, "--help").split("Example:\n")[1].splitlines()[0]
            if words[:1] in ([], ["map"], ["section"], ["heightmap"]):  # Whole pictures are slow under sanitizers.
                example = re.sub(r" --radius \d+", "", example) + " --radius 32"
            with self.subTest(example):
                done = subprocess.run(example, shell=True, capture_output=True, cwd=self.folder, timeout=PATIENCE,
                                      env={**os.environ, "PATH": path})
                self.assertEqual((done.returncode, done.stderr), (0, b""))
                self.assertTrue(done.stdout)

    def test_help_is_also_a_command(self):
        self.assertEqual(self.output("help"), self.output("--help"))
        self.assertEqual(self.output("help", "map"), self.output("map", "-h"))

    def test_version(self):
        self.assertRegex(self.output("--version"), r"^wildseed \d+\.\d+\.\d+\n$")


class Mistakes(ProgramTest):
    def check(self, cases):
        for line, part in cases.items():
            with self.subTest(line):
                self.assert_refused(line.split(), part)

    def test_a_misspelt_name_gets_a_suggestion(self):
        self.check({
            "mpa 1": "did you mean map?",
            "at 1 0 0 --jsno": "did you mean --json?",
            "at 1 0 0 -json": "did you mean --json?",
            "at 1 0 0 --dim neter": "did you mean nether?",
            "locate 1 vilage": "did you mean village?",
            "locate 1 chery grove": "did you mean cherry_grove?",
            "locate 1 village --salt vilage=5": "did you mean village?",
        })

    def test_what_is_missing_or_left_over_is_named(self):
        self.check({
            "": "name a command",
            "--json at 1 0 0": "name a command",
            "at": "SEED",
            "at 1": "POSITION",
            "at 1 0 0 --mc": "needs a value",
            "at 1 0 0 --mc= --json": "needs a value",
            "at -abc 0 0": "text seed",
            "locate 1": "structure or biome",
            "map 1": "--output",
            "info two words": "in quotes",
        })

    def test_each_kind_of_wrong_release_has_its_message(self):
        self.check({
            "at 1 0 0 --mc 1.12.2": "older than 1.16",
            "at 1 0 0 --mc 24w14a": "snapshot",
            "at 1 0 0 --mc 1.21.50": "Bedrock",
            "locate 1 cherry grove --mc 1.16": "came in 1.20",
        })

    def test_a_limit_is_named(self):
        self.check({
            "at 1 30000001 0": "30,000,000",
            "locate 1 village --radius 30000001": "30,000,000",
            "at 1 0 0 --threads 0": "1,024",
            "map 1 -o a.png --size 32769": "32,768",
            "map 1 -o a.png --center 30000000,0": "30,000,000",
            "heightmap 1 -o a.png --radius 16385": "32,768",
            "section 1 -o a.png --radius 16385": "32,768",
        })
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_an_unknown_code_path_is_refused(self):
        self.assert_refused(["at", "1", "0", "0"], "WILDSEED_SIMD", env={"WILDSEED_SIMD": "mmx"})

    def test_typed_control_characters_do_not_reach_the_terminal(self):
        self.assertNotIn("\x1b", self.call("locate", "1", "\x1b[2J").stderr)


class Terminal(ProgramTest):
    def screen_of(self, *words, **options):
        with self.on_terminal(*words, **options) as (_, screen):
            return read_until(screen)

    def test_styles_are_for_terminals_that_want_them(self):
        self.assertIn(b"\x1b[", self.screen_of("at", "1", "0", "0"))
        self.assertNotIn("\x1b", self.output("at", "1", "0", "0"))
        plain = self.screen_of("at", "1,234", "0", "0", env={"NO_COLOR": "1"})
        self.assertIn(b"warning:", plain)
        self.assertNotIn(b"\x1b", plain)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs a device that is always full")
    def test_a_full_disk_is_a_failure(self):
        with open("/dev/full", "wb") as full:
            with self.running("at", "1", "0", "0", stdout=full, stderr=subprocess.PIPE) as process:
                self.assertIn(b"cannot write the output", process.stderr.read())
                self.assertEqual(process.wait(), 1)


if __name__ == "__main__":
    unittest.main()
