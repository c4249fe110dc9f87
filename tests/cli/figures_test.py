"""The random, noise and figure commands."""

import csv
import json
import struct
import unittest
from xml.etree import ElementTree

from program import ProgramTest

# What java.util.Random(42).nextInt() gives.
INTS = [-1170105035, 234785527, -1360544799, 205897768]


class Random(ProgramTest):
    def test_streams_are_those_of_batch(self):
        draws = ["int", "int:10", "long", "float", "gaussian", "double", "gaussian", "bool"]
        for generator in "legacy", "xoroshiro":
            request = json.dumps({"op": "random", "generator": generator, "seed": "-7", "draws": draws})
            self.assertEqual(self.answer("random", "-7", "--generator", generator, "--draw", ",".join(draws))["values"],
                             json.loads(self.output("batch", stdin=request.encode()))["values"])
        self.assertRegex(self.output("random", "42"), rf"1 +int +{INTS[0]} +0x[0-9A-F]{{12}}\n")

    def test_jumps_go_both_ways(self):
        self.assertEqual(self.answer("random", "42", "--jump", "2", "--count", "2")["values"], INTS[2:])
        for generator in "legacy", "xoroshiro":
            start = self.answer("random", "42", "--generator", generator)
            far = self.answer("random", "42", "--generator", generator, "--jump", "2^40")["state"]
            self.assertNotEqual(far, start["state"])
            self.assertEqual(self.answer("random", "--state", far, "--back", "1,099,511,627,776")["values"],
                             start["values"])
            self.assertEqual(self.answer("random", "--state", start["end_state"], "--jump", "-10")["state"],
                             start["state"])

    def test_outputs_give_the_state_away(self):
        for kind, count in ("int", 2), ("long", 1), ("double", 1), ("float", 3):
            values = self.answer("random", "42", "--draw", kind, "--count", str(count + 3))["values"]
            found = self.answer("random", "--recover", *map(str, values[:count]))
            self.assertEqual((found["draw"], [(each["seed"], each["next"]) for each in found["matches"]]),
                             (kind, [("42", values[count:])]))
        self.assertIn(str(INTS[2]), self.output("random", "--recover", f"[{INTS[0]}, {INTS[1]}]"))

    def test_the_spectral_test(self):
        self.assertEqual([each["nu_squared"] for each in self.answer("random", "--spectral")["dimensions"]],
                         [84862060372330, 3489362614, 4788790, 312120, 47650])
        self.assertIn("9 -6 1\n", self.output("random", "--spectral", "--multiplier", "0x10003", "--bits", "31"))

    def test_mistakes(self):
        for line, part in {
            "": "SEED",
            "1 --draw int,dubble --count 1": "did you mean double?",
            "1 --jump 2^128": "limit",
            "1 --count 1000001": "1,000,000",
            "1 --state 5": "not both",
            "--state 0x1234567890123": "not a state",
            "--recover 5": "two successive ints",
            "--recover 1 2": "no state",
            "--recover 1 2 --generator xoroshiro": "only the legacy",
            "--spectral --jump 1": "does not go with",
            "1 --bits 31": "goes with --spectral",
        }.items():
            with self.subTest(line):
                self.assert_refused(["random", *line.split()], part)


class Noise(ProgramTest):
    def test_values_and_their_summary_agree(self):
        words = "Glacier", "--octaves", "2", "--samples", "3", "--radius", "30", "--center", "100,-7", "--values"
        answer = self.answer("noise", *words)
        rows = list(csv.DictReader(self.output("noise", *words).splitlines()))
        self.assertEqual([float(row["value"]) for row in rows], answer["values"])
        self.assertEqual((rows[1]["x"], rows[1]["z"]), ("100", "-27"))
        self.assertEqual((answer["value"], answer["min"]), (answer["values"][4], min(answer["values"])))
        self.assertIsNone(answer["hurst"])

    def test_brownian_noise_has_an_exponent_of_a_half(self):
        answer = self.answer("noise", "1", "--octaves", "10", "--persistence", "0.7071", "--samples", "1")
        self.assertAlmostEqual(answer["hurst"], 0.5, delta=0.06)

    def test_mistakes(self):
        self.assert_refused(["noise", "1", "--persistence", "half"], "--persistence must be a number")
        self.assert_refused(["noise", "1", "--lacunarity", "1", "-o", "a.png"], "from 1.01 to 16")
        self.assert_refused(["noise", "1", "--samples", "4097"], "4,096")
        self.assertEqual(list(self.folder.iterdir()), [])


class Figure(ProgramTest):
    def test_the_list(self):
        figures = self.answer("figure", "--list")["figures"]
        self.assertEqual({each["name"] for each in figures if each["animated"]},
                         {"dragon", "loading", "placement", "salts"})
        self.assertEqual({each["name"] for each in figures if not each["animated"]},
                         {"end", "analysis", "strongholds", "lattice", "octaves"})

    def test_the_extension_picks_the_format(self):
        answer = self.answer("figure", "lattice", "-5", "-o", "a.png")
        self.assertEqual((answer["seed"], answer["frames"]), ("-5", 1))
        self.assertEqual(struct.unpack(">II", (self.folder / "a.png").read_bytes()[16:24]),
                         (answer["width"], answer["height"]))
        self.output("figure", "lattice", "-5", "-o", "a.GIF")
        self.assertTrue((self.folder / "a.GIF").read_bytes().startswith(b"GIF89a"))
        self.assertIn("frame 3 of", self.output("figure", "salts", "1", "--mc", "1.16", "--frame", "3", "-o", "a.svg"))
        self.assertEqual(ElementTree.parse(self.folder / "a.svg").getroot().tag, "{http://www.w3.org/2000/svg}svg")

    def test_mistakes(self):
        for line, part in {
            "": "--list",
            "latice 1 -o a.png": "did you mean lattice?",
            "lattice -o a.png": "SEED",
            "lattice 1": "--output",
            "lattice 1 -o a.jpg": ".png, .svg or .gif",
            "lattice 1 -o none/a.png": "none",
            "lattice 1 -o a.png --frame 2": "--frame",
            "salts 1 -o a.gif --frame 2": "a GIF has them all",
        }.items():
            with self.subTest(line):
                self.assert_refused(["figure", *line.split()], part)
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
