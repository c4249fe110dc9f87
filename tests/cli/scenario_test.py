"""The scenario command."""

import codecs
import json
import unittest

from program import ProgramTest

CHARGE = """about = "A boar meets <b>José</b>."
ticks = 200

[[animal]]
species = "boar"
at = [16, 0, 8]

[[player]]
at = [16, 0, 11]

[[expect]]
clause = "attacks"
sometimes = "event(attack)"
"""


class ScenarioTest(ProgramTest):
    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def test_the_status_says_whether_all_hold(self):
        good = self.write("good.toml", CHARGE)
        bad = self.write("bad.toml", CHARGE.replace("sometimes", "never"))
        self.assertRegex(self.output("scenario", good), r"^pass good\n  holds attacks \(line \d+")
        done = self.call("scenario", bad, good)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout, r"^FAIL bad\n  FAILS attacks .*\npass good\n1 of 2 passed\n$")
        done = self.call("scenario", bad, "--events")
        self.assertEqual(done.returncode, 1)
        self.assertIn("attacks", done.stderr)

    def test_a_built_in_scenario_fails_without_its_behaviour(self):
        self.assertTrue(self.answer("scenario", "boar-warns", "--seed", "-3")["passed"])
        done = self.call("scenario", "Boar Warns", "--off", "boar-warns", "--json")
        self.assertEqual(done.returncode, 1)
        self.assertIn(False, [each["holds"] for each in json.loads(done.stdout)["expectations"]])

    def test_tuning_changes_the_outcome(self):
        tuning = self.write("meek.toml", "[boar]\ndanger_distance = 1\n")
        self.assertEqual(self.call("scenario", self.write("a.toml", CHARGE), "--tuning", tuning).returncode, 1)

    def test_the_log_depends_on_the_seed_alone(self):
        logs = [self.output("scenario", "boar-fights", "--events", "--seed", seed) for seed in ("1", "1", "2")]
        self.assertEqual(logs[0], logs[1])
        self.assertNotEqual(logs[0], logs[2])
        events = [json.loads(line) for line in logs[0].splitlines()]
        self.assertEqual([event["tick"] for event in events], sorted(event["tick"] for event in events))
        self.assertIn(("bash", "boar"), [(event["event"], event.get("species")) for event in events])

    def test_lists_the_built_in_scenarios(self):
        rows = [json.loads(line) for line in self.output("scenario", "--list", "--json").splitlines()]
        self.assertIn("badger-sett", [row["scenario"] for row in rows])
        self.assertTrue(all(row["about"] for row in rows))

    def test_reads_files_as_editors_save_them(self):
        clean = self.output("scenario", self.write("a.toml", CHARGE), "--events")
        windows = CHARGE.rstrip().replace("\n", "\r\n")
        for data in (codecs.BOM_UTF8 + windows.encode(), windows.encode("utf-16")):
            (self.folder / "a.toml").write_bytes(data)
            self.assertEqual(self.output("scenario", "a.toml", "--events"), clean)

    def test_pictures(self):
        name = self.write("a.toml", CHARGE.replace("200", "20"))
        self.call("scenario", name, "-o", "a.gif")
        self.assertGreater((self.folder / "a.gif").read_bytes().count(b"\x21\xf9\x04"), 5)
        self.call("scenario", name, "-o", "a.svg")
        self.assertNotIn("<b>", (self.folder / "a.svg").read_text(encoding="utf-8"))

    def test_bad_input_is_refused_before_anything_runs(self):
        good = self.write("good.toml", CHARGE)
        self.assert_refused(["scenario"], "name a scenario")
        self.assert_refused(["scenario", "boar-warms"], "did you mean")
        self.assert_refused(["scenario", good, self.write("b.toml", CHARGE.replace("ticks", "tiks"))], "b.toml:2")
        self.assert_refused(["scenario", good, "--seed", "1.5"], "--seed")
        self.assert_refused(["scenario", good, "--off", "boar-flies"], "flies")
        self.assert_refused(["scenario", good, good, "-o", "a.gif"], "one scenario")
        self.assert_refused(["scenario", good, "-o", "a.txt"], ".gif")
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["b.toml", "good.toml"])


if __name__ == "__main__":
    unittest.main()
