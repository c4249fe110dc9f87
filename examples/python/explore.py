"""wildseed from Python, with nothing but ctypes: a JSON operation, a grid and a search.

Usage: explore.py [PATH_OF_LIBRARY]
"""

import ctypes as c
import json
import sys
from collections import Counter
from typing import Any

library = c.CDLL(sys.argv[1] if len(sys.argv) > 1 else "libwildseed.so.0")
library.wildseed_last_error.restype = c.c_char_p


def call(function: str, *arguments: Any) -> None:
    if library[f"wildseed_{function}"](*arguments) != 0:
        raise RuntimeError(library.wildseed_last_error().decode())


class Handle(c.Structure):
    _fields_ = [("id", c.c_uint64)]


class Def(c.Structure):
    """A definition begins with its size. Zero is the default of every other field."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(size=c.sizeof(self), **fields)


class EngineDef(Def):
    _fields_ = [("size", c.c_size_t), ("threads", c.c_int32)]


class WorldDef(Def):
    _fields_ = [("size", c.c_size_t), ("seed", c.c_int64), ("seed_text", c.c_char_p), ("release", c.c_char_p),
                ("dimension", c.c_char_p), ("salts", c.c_char_p), ("threads", c.c_int32), ("large_biomes", c.c_bool)]


class Grid(c.Structure):
    _fields_ = [(name, c.c_int32) for name in ("x", "y", "z", "width", "depth", "step")]


# The first field of a WildseedMatch is its seed.
OnMatch = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.POINTER(c.c_int64))


class SearchDef(Def):
    _fields_ = [("size", c.c_size_t), ("query", c.c_char_p), ("release", c.c_char_p), ("seeds", c.c_void_p),
                ("first_seed", c.c_int64), ("seed_count", c.c_uint64), ("limit", c.c_uint64), ("seconds", c.c_double),
                ("journal", c.c_char_p), ("user", c.c_void_p), ("on_match", OnMatch), ("on_progress", c.c_void_p),
                ("on_warning", c.c_void_p), ("threads", c.c_int32), ("hasty", c.c_bool)]


def ask(**request: Any) -> Any:
    engine, answer = Handle(), c.c_char_p()
    call("engine_create", c.byref(EngineDef()), c.byref(engine))
    try:
        call("ask", engine, json.dumps(request).encode(), c.byref(answer))
        return json.loads(answer.value or b"")
    finally:
        call("engine_destroy", engine)


def commonest_biomes(seed: int) -> dict[str, int]:
    """Among 256 by 256 cells around the origin. A NumPy array would do as the buffer too."""
    world, name = Handle(), c.c_char_p()
    call("world_create", c.byref(WorldDef(seed=seed, release=b"1.21.4")), c.byref(world))
    try:
        cells = (c.c_uint8 * (256 * 256))()
        call("fill_biomes", world, c.byref(Grid(-128, 79, -128, 256, 256, 1)), cells, c.c_size_t(len(cells)))
        counts = {}
        for biome, count in Counter(bytes(cells)).most_common(3):
            call("biome_name", world, c.c_uint8(biome), c.byref(name))
            counts[(name.value or b"").decode()] = count
        return counts
    finally:
        call("world_destroy", world)


def search(query: str, first_seed: int, seed_count: int) -> list[int]:
    seeds = []

    def on_match(_user: Any, match: Any) -> int:
        seeds.append(match[0])
        return 0  # WILDSEED_YES: go on

    definition = SearchDef(query=query.encode(), first_seed=first_seed, seed_count=seed_count,
                           on_match=OnMatch(on_match))
    call("search", c.byref(definition), None)
    return seeds


print("strongholds:", ask(op="strongholds", mc="1.21.4", seed="1", count=3)["chunks"])
print("biomes:", commonest_biomes(1))
print("seeds:", search('mc = "1.21.4"\n[find.home]\nstructure = "village"\nwithin = 64', 0, 300))
