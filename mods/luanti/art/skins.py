"""Unfolds a body's boxes onto one texture and paints it. Also the mod's few other textures."""

import math
import random
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from bodies import Body, Box, Colour, Vector

SKIN_WIDTH, SKIN_HEIGHT = 256, 128
TEXELS_PER_UNIT = 2
MUD = 0x4A3724


class Image:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.rows = [bytearray(4 * width) for _ in range(height)]

    def put(self, x: int, y: int, colour: Colour, light: float = 1) -> None:
        channels = (min(255, round(channel * light)) for channel in colour.to_bytes(3, "big"))
        self.rows[y][4 * x:4 * x + 4] = bytes((*channels, 255))

    def png(self) -> bytes:
        def chunk(kind: bytes, data: bytes) -> bytes:
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0)
        pixels = zlib.compress(b"".join(b"\0" + row for row in self.rows), 9)
        return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


@dataclass
class Face:
    """One side of a box. Its texels run along the two axes that follow `axis`."""

    box: Box
    axis: int
    sign: int
    left: int = 0
    top: int = 0

    def texels(self, along: int) -> int:
        axis = (self.axis + along) % 3
        return math.ceil((self.box.high[axis] - self.box.low[axis]) * TEXELS_PER_UNIT)

    def point(self, u: float, v: float) -> Vector:
        shares = {self.axis: float(self.sign > 0), (self.axis + 1) % 3: u, (self.axis + 2) % 3: v}
        low, high = self.box.low, self.box.high
        x, y, z = (low[axis] + shares[axis] * (high[axis] - low[axis]) for axis in range(3))
        return x, y, z

    def corners(self) -> Iterator[tuple[Vector, tuple[float, float]]]:
        """With their texture coordinates, in the order that faces outward."""
        for u, v in ((0, 0), (1, 0), (1, 1), (0, 1))[::self.sign]:
            inset_u, inset_v = 0.05 + u * (self.texels(1) - 0.1), 0.05 + v * (self.texels(2) - 0.1)
            yield self.point(u, v), ((self.left + inset_u) / SKIN_WIDTH, (self.top + inset_v) / SKIN_HEIGHT)


def unfold(body: Body) -> list[Face]:
    """Lays the faces on shelves, tallest first."""
    faces = [Face(box, axis, sign) for box in body.boxes for axis in range(3) for sign in (1, -1)]
    left = top = next_top = 0
    for face in sorted(faces, key=lambda each: -each.texels(2)):
        if left + face.texels(1) > SKIN_WIDTH:
            left, top = 0, next_top
        face.left, face.top = left, top
        left += face.texels(1)
        next_top = max(next_top, top + face.texels(2))
    return faces


def skin(body: Body, faces: list[Face]) -> Image:
    image = Image(SKIN_WIDTH, SKIN_HEIGHT)
    dice = random.Random(1)
    for face in faces:
        marks = [mark for mark in reversed(body.marks) if mark.bone == face.box.bone]
        shade = (0.92, 1 + 0.15 * face.sign, 1)[face.axis]  # a client without shaders lights every side alike
        for column in range(face.texels(1)):
            for row in range(face.texels(2)):
                point = face.point((column + 0.5) / face.texels(1), (row + 0.5) / face.texels(2))
                colour = next((mark.colour for mark in marks if mark.holds(point)), face.box.colour)
                image.put(face.left + column, face.top + row, colour, shade * (0.9 + 0.2 * dice.random()))
    return image


def speckles(width: int, height: int, colour: Colour, cover: float, grain: int) -> Image:
    """Squares of `grain` pixels over a share of the image; the rest is clear."""
    image = Image(width, height)
    dice = random.Random(2)
    for x in range(0, width, grain):
        for y in range(0, height, grain):
            if dice.random() < cover:
                light = 0.75 + 0.5 * dice.random()
                for offset in range(grain * grain):
                    image.put(x + offset % grain, y + offset // grain, colour, light)
    return image


def raindrop() -> Image:
    image = Image(16, 16)
    for y in range(16):
        image.put(8, y, 0x8FB0DC)
    return image


def other_textures() -> dict[str, Image]:
    return {
        "mud": speckles(16, 16, MUD, 1, 1),
        "muddy_coat": speckles(SKIN_WIDTH, SKIN_HEIGHT, 0x33261A, 0.6, 4),
        "straw": speckles(16, 16, 0xA98F4C, 1, 1),
        "raindrop": raindrop(),
        "snowflake": speckles(1, 1, 0xFFFFFF, 1, 1),
    }
