"""Writes a body, with its skeleton and all its clips, in the Blitz3D format that Luanti reads."""

import math
import struct

from bodies import Body, Vector
from clips import Bend, Posture, all_frames
from skins import Face

SCALE = 10 / 16  # a node is 10 long in a mesh


def chunk(kind: bytes, *parts: bytes) -> bytes:
    data = b"".join(parts)
    return kind + struct.pack("<i", len(data)) + data


def floats(*values: float) -> bytes:
    return struct.pack(f"<{len(values)}f", *values)


def ints(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}i", *values)


def position(point: Vector) -> bytes:
    return floats(*(SCALE * length for length in point))


def rotation(bend: Bend) -> bytes:
    """Roll, then pitch, then yaw, as the inverse quaternion, which is what the format holds."""
    (cy, sy), (cp, sp), (cr, sr) = ((math.cos(math.radians(angle) / 2), math.sin(math.radians(angle) / 2))
                                    for angle in (bend.yaw, bend.pitch, bend.roll))
    return floats(cy * cp * cr + sy * sp * sr, -(cy * sp * cr + sy * cp * sr),
                  -(sy * cp * cr - cy * sp * sr), -(cy * cp * sr - sy * sp * cr))


def node(name: str, at: Vector, *parts: bytes) -> bytes:
    return chunk(b"NODE", name.encode() + b"\0", position(at), floats(1, 1, 1), rotation(Bend()), *parts)


def mesh(faces: list[Face]) -> bytes:
    with_normals, one_texture, no_brush = 1, (1, 2), -1
    vertices = [position(point) + floats(*(face.sign * (axis == face.axis) for axis in range(3)), *uv)
                for face in faces for point, uv in face.corners()]
    triangles = [ints(i, i + 1, i + 2, i, i + 2, i + 3) for i in range(0, len(vertices), 4)]
    return chunk(b"MESH", ints(no_brush), chunk(b"VRTS", ints(with_normals, *one_texture), *vertices),
                 chunk(b"TRIS", ints(no_brush), *triangles))


def bone(name: str, at: Vector, faces: list[Face], frames: list[Posture], *children: bytes) -> bytes:
    weights = [ints(4 * index + corner) + floats(1)
               for index, face in enumerate(faces) if face.box.bone == name for corner in range(4)]
    position_and_rotation = 5
    keys = []
    for number, posture in enumerate(frames, 1):
        bend = posture.get(name, Bend())
        moved = (at[0] + bend.shift[0], at[1] + bend.shift[1], at[2] + bend.shift[2])
        keys.append(ints(number) + position(moved) + rotation(bend))
    return node(name, at, chunk(b"BONE", *weights), chunk(b"KEYS", ints(position_and_rotation), *keys), *children)


def model(body: Body, faces: list[Face]) -> bytes:
    frames = all_frames(body)
    x, y, z = body.joints["trunk"]
    limbs = [bone(name, (at[0] - x, at[1] - y, at[2] - z), faces, frames)
             for name, at in body.joints.items() if name != "trunk"]
    animation = chunk(b"ANIM", ints(0, len(frames)), floats(30))
    skeleton = bone("trunk", (x, y, z), faces, frames, *limbs)
    return chunk(b"BB3D", ints(1), node("animal", (0, 0, 0), mesh(faces), animation, skeleton))
