"""Long work shows on a terminal. Each job here would take many seconds, and is ended once it has shown."""

import math
import unittest

from program import ProgramTest, read_until


class Progress(ProgramTest):
    def assert_shows(self, part, *words):
        with self.on_terminal(*words, "--threads", "1") as (_, screen):
            self.assertIn(part, read_until(screen, part))

    def test_throws_that_each_point_elsewhere_get_a_bar(self):
        turns = [i * math.tau / 16 for i in range(16)]
        throws = [f"{3e4 * math.cos(turn):.0f} {3e4 * math.sin(turn):.0f} {math.degrees(turn) + 90}" for turn in turns]
        self.assert_shows(b" left", "eye", "--sigma", "5", *throws)

    def test_a_scenario_gets_a_bar(self):
        herd = "animal = {species = 'deer', at = [9, 0, 9], count = 999}"
        (self.folder / "a.toml").write_text("ticks = 2_400_000\n" + herd)
        self.assert_shows(b" left", "scenario", "a.toml")

    def test_a_step_without_a_measure_counts_the_seconds(self):
        self.assert_shows(b"Working, for 1 s", "search", "--near", "village:200", "--explain", "--time", "1h")


if __name__ == "__main__":
    unittest.main()
