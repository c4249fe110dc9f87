"""Joins with the real client under Xvfb, walks up to boars, and checks that it is warned, charged and hurt.

Usage: luanti_client.py FOLDER      Writes warned.png there, and some frames of the charge to choose from.
It needs Debian's minetest, xvfb, libgl1-mesa-dri and imagemagick, so it is not among the tests.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from luanti_server import OFFLINE, Server, at, write_settings

NAME = "visitor"
WIDTH, HEIGHT = 960, 540
CLEARING = (14, 2)
CLIENT_SETTINGS = OFFLINE | {
    "screen_w": WIDTH, "screen_h": HEIGHT, "fov": 60, "viewing_range": 40, "fps_max": 8, "fps_max_unfocused": 8,
    "enable_sound": False, "enable_shaders": False, "enable_clouds": False, "enable_minimap": False,
}


@contextlib.contextmanager
def running(*words, **options):
    with subprocess.Popen(list(map(str, words)), stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Visit:
    def __init__(self, server, environment):
        self.server, self.environment, self.seen = server, environment, []

    def has_seen(self, kind, detail):
        self.seen += self.server.ask("events") or []
        return next((event for event in self.seen if (event["kind"], event["detail"]) == (kind, detail)), None)

    def stand(self, distance):
        """Looking at the first boar."""
        ask = self.server.ask
        self.server.wait_for("a view", lambda: ask("place_player", NAME, ask("active")[0]["pos"], distance))

    def photograph(self, path):
        subprocess.run(["import", "-window", "root", path], env=self.environment, check=True)

    def play(self, folder):
        server = self.server
        home = server.ask("ground", *CLEARING)
        server.wait_for("the client", lambda: server.ask("place_player", NAME, home, 20))
        time.sleep(8)  # the client draws the land
        server.ask("introduce", "boar", home, 3, 0)

        self.stand(6)
        print("warned, because", server.wait_for("a warning", lambda: self.has_seen("start", "warn"))["reason"])
        server.ask("tell", NAME, "why")
        time.sleep(1)
        self.photograph(folder / "warned.png")
        assert server.ask("health", NAME) == 20

        self.stand(2.5)
        print("charged, because", server.wait_for("a charge", lambda: self.has_seen("start", "charge"))["reason"])
        server.ask("tell", NAME, "why")
        server.wait_for("a wound", lambda: server.ask("health", NAME) < 20)
        self.stand(8)
        for frame in range(6):  # a charge is quick, and a blow turns the screen red
            self.photograph(folder / f"charged-{frame}.bmp")
            time.sleep(0.1)
        print("health:", server.ask("health", NAME), "of 20")
        assert server.errors() == [], server.errors()


def main(pictures):
    with tempfile.TemporaryDirectory() as scratch, contextlib.ExitStack() as stack:
        folder = Path(scratch)
        server = Server(folder, enable_damage=True, max_block_generate_distance=3,
                        **{"wildseed.wild_animals": False, "wildseed.show_weather": False})
        stack.callback(server.kill)
        server.start()
        server.ask("emerge", at(CLEARING[0] - 32, -8, CLEARING[1] - 32), at(CLEARING[0] + 32, 40, CLEARING[1] + 32))
        server.ask("set_hour", 17)

        screen = stack.enter_context(running("Xvfb", "-displayfd", 1, "-screen", 0, f"{WIDTH}x{HEIGHT}x24",
                                             "-nolisten", "tcp", stdout=subprocess.PIPE, text=True))
        environment = os.environ | {"DISPLAY": ":" + screen.stdout.readline().strip(), "HOME": scratch}
        write_settings(folder / "client.conf", CLIENT_SETTINGS)
        stack.enter_context(running("/usr/games/minetest", "--config", folder / "client.conf", "--address", "127.0.0.1",
                                    "--port", server.port, "--name", NAME, "--go", "--logfile", "", env=environment))
        Visit(server, environment).play(pictures)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
