"""A real Luanti server on loopback, with the built mod and a probe mod that does what this script asks."""

import json
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("WILDSEED_BUILD", HERE.parents[1] / "build/release")).resolve()
SERVER = Path("/usr/lib/minetest/minetestserver")
PATIENCE = 120  # seconds; only a hang comes near it

# For the client too: nothing may be asked of, or told to, any other machine.
OFFLINE = {"serverlist_url": "", "contentdb_url": "", "update_information_url": "", "server_announce": False}
SETTINGS = OFFLINE | {
    "bind_address": "127.0.0.1",
    "ipv6_server": False,
    "secure.trusted_mods": "wildseed",
    "max_forceloaded_blocks": 10000,
    "server_unload_unused_data_timeout": 3600,
    "mg_name": "v7",
    "mg_flags": "nocaves,nodungeons,noores,light,decorations,biomes",
    "fixed_map_seed": 31,  # hilly forest around the origin
    "time_speed": 0,
}


def write_settings(path, settings):
    path.write_text("".join(f"{key} = {str(value).lower() if isinstance(value, bool) else value}\n"
                            for key, value in settings.items()))


def free_port():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder, **settings):
        self.folder, self.world, self.log = folder, folder / "world", folder / "server.log"
        self.settings = SETTINGS | settings
        self.process = None
        shutil.copytree(BUILD / "mods/wildseed", self.world / "worldmods/wildseed")
        shutil.copytree(HERE / "probe", self.world / "worldmods/probe")

    def start(self):
        self.port = free_port()
        write_settings(self.folder / "server.conf", self.settings | {"port": self.port})
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [SERVER, "--config", self.folder / "server.conf", "--world", self.world, "--gameid", "minetest",
                 "--logfile", "", "--color", "never"],
                stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=os.environ | {"HOME": str(self.folder)})

    def stop(self):
        self.process.terminate()
        if self.process.wait(PATIENCE) != 0:
            raise AssertionError(self.log.read_text())

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def wait_for(self, what, condition):
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise AssertionError(f"gave up waiting for {what}:\n{self.log.read_text()[-3000:]}")
            time.sleep(0.01)
        return value

    def ask(self, function, *arguments):
        """Calls a function of the probe, or else of the mod, and gives its first result. An empty table is None."""
        draft, reply = self.world / "request.draft", self.world / "reply.json"
        draft.write_text(json.dumps([function, *arguments]))
        draft.rename(self.world / "request.json")
        self.wait_for(function, reply.exists)
        answer = json.loads(reply.read_text())
        reply.unlink()
        return (answer or {}).get("value")

    def errors(self):
        return [line for line in self.log.read_text().splitlines() if "ERROR" in line or "WARNING" in line]


def at(x, y, z):
    return {"x": x, "y": y, "z": z}
