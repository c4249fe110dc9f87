"""Writes the mod's models, textures and sounds, and media.lua, which describes them.

Usage: make_media.py MOD_FOLDER [OGGENC]      Without the encoder there are no sounds.
"""

import subprocess
import sys
from pathlib import Path

import b3d
import skins
import sounds
from bodies import BODIES
from clips import CLIPS, FRAMES_PER_LOOP, first_frame


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def vorbis(encoder: str, samples: sounds.Samples) -> bytes:
    command = [encoder, "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={sounds.RATE}", "--serial=1", "-"]
    return subprocess.run(command, input=sounds.pcm(samples), stdout=subprocess.PIPE, check=True).stdout


def description() -> str:
    lines = ["-- Written by art/make_media.py.", "return {", "  clips = {"]
    for clip in CLIPS:
        frames = f"{{x = {first_frame(clip)}, y = {first_frame(clip) + FRAMES_PER_LOOP}}}"
        lines.append(f"    {clip.name} = {{frames = {frames}, speed = {clip.loops_per_second * FRAMES_PER_LOOP:g}}},")
    lines += ["  },", "  bodies = {"]
    for name, body in BODIES.items():
        half_width = (body.trunk.high[0] + body.trunk.high[2]) / 2 + 1
        height = body.trunk.high[1] + 2
        is_fish = "false" if "hind_left" in body.joints else "true"
        size = f"half_width = {half_width / 16:g}, height = {height / 16:g}"
        lines.append(f"    {name} = {{{size}, is_fish = {is_fish}}},")
    return "\n".join([*lines, "  },", "}", ""])


def main(folder: Path, encoder: str | None) -> None:
    textures = skins.other_textures()
    for name, body in BODIES.items():
        faces = skins.unfold(body)
        textures[name] = skins.skin(body, faces)
        write(folder / "models" / f"wildseed_{name}.b3d", b3d.model(body, faces))
    for name, image in textures.items():
        write(folder / "textures" / f"wildseed_{name}.png", image.png())
    if encoder:
        for name, samples in sounds.all_sounds().items():
            write(folder / "sounds" / f"wildseed_{name}.ogg", vorbis(encoder, samples))
    write(folder / "media.lua", description().encode())


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2] if len(sys.argv) == 3 else None)
