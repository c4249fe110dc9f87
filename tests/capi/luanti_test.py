"""The mod in the real server. The story is one world's, so its parts run in order in one test."""

import json
import math
import tempfile
import tomllib
import unittest
from pathlib import Path

from luanti_server import PATIENCE, SERVER, Server, at

ORIGIN = at(0, 0, 0)
# Two pens in the sky, out of the wild animals' way. The second is protected.
PEN_Y, REACH = 170, 14
OPEN_PEN, PROTECTED_PEN = -12, 28
SOURCE = Path(__file__).resolve().parents[2]
SPECIES = tomllib.loads((SOURCE / "data/ecology.toml").read_text())["species"]
HABITATS = tomllib.loads((SOURCE / "mods/luanti/ecology.toml").read_text())["biomes"]


def pen_box(x, low=-8, high=3):
    return at(x - REACH, PEN_Y + low, 8 - REACH), at(x + REACH, PEN_Y + high, 8 + REACH)


@unittest.skipUnless(SERVER.exists(), "needs Debian's minetest-server")
class LuantiTest(unittest.TestCase):
    def new_server(self, **settings):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.server = Server(Path(scratch.name), dedicated_server_step=0.02, server_map_save_interval=0.5, **settings)
        self.addCleanup(self.server.kill)
        self.ask = self.server.ask

    def test_the_life_of_a_world(self):
        self.new_server()
        self.server.start()
        self.ask("break_weather", False)
        self.groups_spawn_by_habitat()
        self.a_wild_group_wakes_on_real_ground()
        self.badgers_dig_and_boars_steal_except_where_protected()
        self.a_restart_keeps_every_animal()
        self.a_kill_keeps_every_saved_animal()
        self.assertEqual(self.server.errors(), [])
        self.another_mods_error_is_logged_and_survived()
        self.a_damaged_save_stops_the_server_and_is_left_alone()

    def test_an_untrusted_mod_says_what_to_do(self):
        self.new_server(**{"secure.trusted_mods": ""})
        self.server.start()
        self.assertNotEqual(self.server.process.wait(PATIENCE), 0)
        self.assertIn("secure.trusted_mods = wildseed", self.server.log.read_text())

    def groups_spawn_by_habitat(self):
        corners = [at(x, 0, z) for x in (-1000, 0, 1000) for z in (-1000, 0, 1000)]
        for corner in corners:
            self.ask("set_watcher", str(corner), corner)

        def has_settled():
            self.ask("run", 20)
            return all(self.ask("groups", corner, 700) for corner in corners)

        self.server.wait_for("the first population", has_settled)
        for corner in corners:
            self.ask("set_watcher", str(corner))
        self.groups = [group for group in self.ask("groups", ORIGIN, 5000) if "biome" in group]
        weights = [SPECIES[group["species"]]["habitats"].get(HABITATS[group["biome"]], 0) for group in self.groups]
        self.assertGreater(len(weights), 100)
        self.assertEqual([group for group, weight in zip(self.groups, weights) if weight == 0], [])
        self.assertGreater(len({group["species"] for group in self.groups}), 5)
        self.assertGreater(len({group["biome"] for group in self.groups}), 3)
        self.assertRegex(self.ask("chat", ""), r"Day 1 of spring, year 1: clear, 12 °C.\n.*boar \d+.*deer \d+")

    def a_wild_group_wakes_on_real_ground(self):
        herd = min((group for group in self.groups if group["species"] == "deer"),
                   key=lambda group: math.hypot(group["x"], group["z"]))
        x, y, z = herd["x"], herd["y"], herd["z"]
        self.ask("emerge", at(x - 20, y - 12, z - 20), at(x + 20, y + 16, z + 20))
        self.ask("set_watcher", "wild", at(x, y, z))

        def shown():
            members = [animal for animal in self.ask("active") or [] if animal["group"] == herd["id"]]
            return members if all("mesh" in animal for animal in members) else None

        members = self.server.wait_for("the herd", shown)
        self.assertEqual(len(members), herd["members"])
        for animal in members:
            self.assertEqual(animal["mesh"], "wildseed_deer.b3d")
            self.assertLess(abs(animal["pos"]["y"] - y), 12)
            for axis in "xz":
                self.assertAlmostEqual(animal["shown_at"][axis], animal["pos"][axis], places=2)

    def loot(self, pen):
        """In the chest, in a boar's mouth, and in nests."""
        carried = sum(animal["carrying"] == "default:apple" and abs(animal["pos"]["x"] - pen) <= REACH + 1
                      for animal in self.ask("active"))
        return (*self.ask("count_items", *pen_box(pen), "default:chest"), carried,
                sum(self.ask("count_items", *pen_box(pen), "wildseed:nest") or []))

    def badgers_dig_and_boars_steal_except_where_protected(self):
        self.ask("set_hour", 21)
        self.ask("set_watcher", "pens", at(0, PEN_Y, 0))
        self.ask("protect", *pen_box(PROTECTED_PEN))
        for pen in (OPEN_PEN, PROTECTED_PEN):
            self.ask("build_pen", at(pen, PEN_Y, 8), REACH)
            self.ask("place_chest", at(pen + 10, PEN_Y, 18), "default:chest", "default:apple 5")
            self.ask("introduce", "badger", at(pen, PEN_Y, 4))
            self.ask("introduce", "boar", at(pen, PEN_Y, 18))
        self.ask("events")

        def has_stolen():
            self.ask("run", 400)
            return self.loot(OPEN_PEN)[2]

        self.server.wait_for("a raid", has_stolen)
        self.ask("run", 1200)
        self.assertEqual(self.loot(OPEN_PEN), (4, 0, 1))
        self.assertEqual(self.loot(PROTECTED_PEN), (5, 0, 0))

        digs = [event for event in self.ask("events") if event["kind"] == "dig" and event["pos"]["y"] > PEN_Y - 9]
        self.assertGreater(len(digs), 3)
        self.assertEqual({event["species"] for event in digs}, {"badger"})
        self.assertEqual(self.ask("count_nodes", *pen_box(OPEN_PEN, high=-1), "air"), len(digs))
        self.assertEqual(self.ask("count_nodes", *pen_box(PROTECTED_PEN, high=-1), "air"), 0)

    def a_restart_keeps_every_animal(self):
        self.server.stop()
        before = json.loads((self.server.world / "at_shutdown.json").read_text())
        self.assertGreater(len(before["animals"]), 4)
        self.server.start()
        self.assertEqual(self.ask("population_at_start"), before)

    def a_kill_keeps_every_saved_animal(self):
        self.ask("emerge", *pen_box(OPEN_PEN))
        self.ask("set_watcher", "pens", at(0, PEN_Y, 0))
        newcomer = self.ask("introduce", "deer", at(OPEN_PEN - 10, PEN_Y, 18))[0]
        self.assertTrue(self.ask("set_name", newcomer, "Fern"))
        save = self.server.world / "wildseed/wildlife.sqlite"
        for _ in range(2):
            last_saved = save.stat().st_mtime_ns
            self.server.wait_for("a save", lambda: save.stat().st_mtime_ns != last_saved)
        before = self.ask("population")
        self.server.kill()
        self.server.start()
        after = self.ask("population_at_start")

        def penned(population):
            return {(animal["id"], animal["species"], animal["name"]) for animal in population["animals"]
                    if animal["pos"]["y"] > PEN_Y - 9}

        self.assertIn((newcomer, "deer", "Fern"), penned(after))
        self.assertEqual(penned(after), penned(before))
        # Predators of far land may have been settled since the save.
        kept = {(group["id"], group["species"], group["members"]) for group in after["groups"]}
        self.assertLessEqual({(group["id"], group["species"], group["members"]) for group in self.groups}, kept)
        self.ask("emerge", *pen_box(OPEN_PEN))
        self.assertEqual(sum(self.loot(OPEN_PEN)), 5)

    def another_mods_error_is_logged_and_survived(self):
        self.ask("set_watcher", "pens", at(0, PEN_Y, 0))
        self.ask("break_weather", True)
        self.ask("run", 100)
        self.ask("break_weather", False)
        self.assertRegex("\n".join(self.server.errors()), "`read_weather` returned -1: .*another mod's bug")
        self.assertTrue(self.ask("active"))

    def a_damaged_save_stops_the_server_and_is_left_alone(self):
        self.server.stop()
        save = self.server.world / "wildseed/wildlife.sqlite"
        damaged = save.read_bytes()[:5000]
        save.write_bytes(damaged)
        self.server.start()
        self.assertNotEqual(self.server.process.wait(PATIENCE), 0)
        self.assertIn("wildlife.sqlite", self.server.errors()[-1] + self.server.log.read_text()[-2000:])
        self.assertEqual(save.read_bytes(), damaged)


if __name__ == "__main__":
    unittest.main()
