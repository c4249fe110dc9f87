"""The animals' shapes and colours. Lengths are sixteenths of a node; x is to the right, y up and z forward."""

from dataclasses import dataclass, field

Vector = tuple[float, float, float]
Colour = int  # 0xRRGGBB

LEGS = ("front_left", "front_right", "hind_left", "hind_right")
DARK = 0x17120F
IVORY = 0xF2EBD3
WHITE = 0xECE9E2


@dataclass(frozen=True)
class Box:
    bone: str
    low: Vector
    high: Vector
    colour: Colour

    def holds(self, point: Vector) -> bool:
        return all(low - 0.01 <= at <= high + 0.01 for low, at, high in zip(self.low, point, self.high))


@dataclass
class Body:
    """Boxes that hang on bones, and marks: regions of a bone's boxes that are painted in another colour."""

    coat: Colour
    joints: dict[str, Vector] = field(default_factory=dict)
    boxes: list[Box] = field(default_factory=list)
    marks: list[Box] = field(default_factory=list)
    tail_droop: float = 0  # degrees below level, at rest

    def placed(self, bone: str, centre: Vector, size: Vector, colour: Colour) -> list[Box]:
        """`centre` is measured from the bone's joint. Whatever lies off the middle comes as a pair."""
        joint = self.joints[bone]
        boxes = []
        for side in (1, -1) if centre[0] else (1,):
            x, y, z = joint[0] + side * centre[0], joint[1] + centre[1], joint[2] + centre[2]
            dx, dy, dz = (length / 2 for length in size)
            boxes.append(Box(bone, (x - dx, y - dy, z - dz), (x + dx, y + dy, z + dz), colour))
        return boxes

    def add(self, bone: str, centre: Vector, size: Vector, colour: Colour | None = None) -> "Body":
        self.boxes += self.placed(bone, centre, size, self.coat if colour is None else colour)
        return self

    def mark(self, bone: str, centre: Vector, size: Vector, colour: Colour) -> "Body":
        self.marks += self.placed(bone, centre, size, colour)
        return self

    def add_leg(self, bone: str, hip: Vector, width: float, colour: Colour, foot: Colour) -> None:
        self.joints[bone] = hip
        self.add(bone, (0, 0.5 - hip[1] / 2, 0), (width, hip[1] + 1, width), colour)
        self.mark(bone, (0, -hip[1], 0), (width, 2, width), foot)

    def add_head(self, joint: Vector, size: Vector, neck: float = 0) -> None:
        self.joints["head"] = joint
        if neck:
            self.add("head", (0, neck / 2 - 1, 0.25), (size[0] - 1, neck + 2, 3.5))
        self.add("head", (0, neck, size[2] / 2 - 1), size)
        self.mark("head", (size[0] / 2, neck + size[1] / 5, size[2] - 2), (1, 1, 1), DARK)

    @property
    def trunk(self) -> Box:
        return self.boxes[0]


def quadruped(coat: Colour, trunk: Vector, legs: tuple[float, float], head: Vector, tail: tuple[float, float, float],
              neck: float = 0, shins: Colour | None = None) -> Body:
    """`legs` is width and length; `tail` is width, length and droop."""
    width, height, length = trunk
    body = Body(coat, {"trunk": (0, legs[1] + height / 2, 0)}, tail_droop=tail[2])
    body.add("trunk", (0, 0, 0), trunk)
    body.add_head((0, legs[1] + height * (0.8 if neck else 0.6), length / 2), head, neck)
    body.joints["tail"] = (0, legs[1] + height - tail[0] / 2 - 0.5, -length / 2)
    body.add("tail", (0, 0, -tail[1] / 2), (tail[0], tail[0], tail[1]))
    x, z = (width - legs[0]) / 2 - 0.25, (length - legs[0]) / 2 - 0.75
    for bone, (hip_x, hip_z) in zip(LEGS, ((-x, z), (x, z), (-x, -z), (x, -z))):
        body.add_leg(bone, (hip_x, legs[1], hip_z), legs[0], coat if shins is None else shins, DARK)
    return body


def bird(coat: Colour, trunk: Vector, tail: tuple[float, float], beak: Colour) -> Body:
    body = Body(coat, {"trunk": (0, 3 + trunk[1] / 2, 0), "tail": (0, 2 + trunk[1], -trunk[2] / 2)}, tail_droop=tail[1])
    body.add("trunk", (0, 0, 0), trunk).add("trunk", (trunk[0] / 2, 0, -0.5), (1, trunk[1] - 1.5, trunk[2] - 2))
    body.add_head((0, 2 + trunk[1], trunk[2] / 2 - 1), (3, 3.5, 3), neck=2.5)
    body.add("head", (0, 2.25, 2.75), (1, 1, 1.5), beak).add("tail", (0, 0, -tail[0] / 2), (2.5, 1, tail[0]))
    for bone, x in (("hind_left", -1), ("hind_right", 1)):
        body.add_leg(bone, (x, 3, 0), 0.5, beak, beak)
    return body


def fish(coat: Colour, trunk: Vector, fins: Colour) -> Body:
    width, height, length = trunk
    body = Body(coat, {"trunk": (0, 4 + height / 2, 0), "tail": (0, 4 + height / 2, -length / 2)})
    body.add("trunk", (0, 0, 0), trunk).add("trunk", (0, height * 0.7, 0), (0.5, height * 0.4, length / 4), fins)
    body.add_head((0, 4 + height / 2, length / 2), (width - 0.5, height - 1, 2 + length / 6))
    body.add("tail", (0, 0, -length / 6), (0.5, height, length / 3), fins)
    return body.mark("trunk", (0, -height / 2, 0), (width, height / 2, length), WHITE)


def boar() -> Body:
    body = quadruped(0x54402F, (9, 9, 15), (2.5, 4.5), (7, 7, 6), (1, 5, 75), shins=0x382A20)
    body.add("trunk", (0, 0.75, 3.5), (10, 9.5, 7), 0x493728).add("trunk", (0, 5.5, 1.5), (2, 2.5, 11), 0x281E17)
    body.add("head", (0, -1.5, 6.75), (4, 3.5, 4), 0x6B5645).mark("head", (0, -1.5, 8.75), (4, 3.5, 0.5), 0xB8877C)
    body.mark("head", (0.75, -1.5, 8.75), (0.5, 1, 0.5), DARK).mark("head", (2.5, 1.25, 5), (1, 1, 0.5), DARK)
    body.add("head", (2.4, -1.25, 7), (0.8, 3, 0.8), IVORY).add("head", (2.75, 4.5, 1), (2, 2.5, 1), 0x382A20)
    return body.add("tail", (0, 0, -5), (1.5, 1.5, 1.5), 0x281E17)


def badger() -> Body:
    body = quadruped(0x85837E, (8, 5, 12), (2, 2.5), (5, 4, 5), (2, 3.5, 25), shins=0x262422)
    body.mark("trunk", (0, -2.5, 0), (8, 2.5, 12), 0x2E2C2A).add("head", (0, -0.75, 5), (3, 2.5, 2.5))
    body.mark("head", (0, 0, 3), (6, 5, 9), WHITE).mark("head", (1.5, 1, 2.5), (1, 2.5, 7), 0x1F1D1C)
    body.mark("head", (2.5, 0.75, 2), (1, 1.5, 6), 0x1F1D1C).mark("head", (0, -0.25, 6.25), (1.5, 1.5, 0.5), DARK)
    for paw in ("front_left", "front_right"):
        body.add(paw, (0, -2.25, 1.5), (1.5, 0.5, 1), IVORY)
    return body.add("head", (2.25, 2.25, 0), (1.5, 1.5, 0.5), WHITE)


def deer() -> Body:
    body = quadruped(0xA56B3A, (6, 7, 15), (1.5, 10), (4, 4, 5), (2, 3, 50), neck=5.5)
    body.add("head", (0, 4.75, 5), (2.5, 2.5, 2.5)).mark("head", (0, 5.25, 6.25), (2.5, 1.5, 0.5), DARK)
    body.add("head", (3, 7, 0), (2.5, 1.5, 0.5)).add("head", (1.25, 10, 1), (0.6, 5, 0.6), 0xD6C49E)
    body.add("head", (2.5, 10.5, 1), (2.5, 0.6, 0.6), 0xD6C49E).add("head", (3.5, 12, 1), (0.6, 3, 0.6), 0xD6C49E)
    body.mark("trunk", (0, -3.5, 0), (6, 2, 15), 0xDCC7A5).mark("trunk", (0, 0.5, -7.5), (4, 5, 0.5), WHITE)
    return body.mark("tail", (0, -1, -1.5), (2, 1, 3), WHITE)


def rabbit() -> Body:
    body = quadruped(0xA08768, (4, 4, 6), (1, 1.5), (3.5, 3, 3.5), (2, 1.5, 0), neck=1)
    body.add("head", (1, 4.25, 0), (1, 4, 0.5)).mark("head", (1, 4.5, 0.25), (0.5, 3, 0.2), 0xD9A7A0)
    body.add("trunk", (2, -0.75, -1.5), (1, 2.5, 2.5)).mark("head", (0, 0.75, 2.5), (1, 0.5, 0.2), 0xD9A7A0)
    return body.mark("tail", (0, 0, -1), (3, 3, 3), WHITE)


def canine(coat: Colour, size: float, tail_tip: Colour) -> Body:
    body = quadruped(coat, (6 * size, 6 * size, 14 * size), (2 * size, 7 * size), (5, 5, 5), (2.5, 8 * size, 50),
                     neck=1)
    body.add("trunk", (0, 0.25, 4 * size), (7 * size, 7.5 * size, 5 * size)).add("head", (1.5, 4.5, 0.5), (1.5, 2, 1))
    body.add("head", (0, 0, 5.5), (2.5, 2.5, 3), 0xD8D3C8).mark("head", (0, 0.75, 7), (1.5, 1, 0.5), DARK)
    body.mark("head", (1.5, 2, 4), (1, 1, 0.2), 0xD9A51E).mark("trunk", (0, -4 * size, 0), (8, 4 * size, 16), 0xD8D3C8)
    return body.mark("tail", (0, 0, -8 * size), (3, 3, 4), tail_tip)


def feline(coat: Colour, stripes: Colour) -> Body:
    body = quadruped(coat, (4, 4, 10), (1.5, 4), (4, 3.5, 4), (1, 7, 20), neck=1)
    body.add("head", (1.25, 3.25, 0.5), (1, 1.5, 1))
    for z in (-3, -1, 1, 3):
        body.mark("trunk", (0, 1, z), (4, 3, 0.6), stripes)
    return body


def bear() -> Body:
    body = quadruped(0x55371F, (13, 12, 21), (4.5, 7), (8, 7, 7), (2, 2, 30)).add("head", (3, 4.25, 1), (2, 2, 1))
    return body.add("head", (0, -1.5, 7.25), (4, 3, 3), 0x94714C).mark("head", (0, -0.5, 8.75), (2, 1, 0.5), DARK)


def horse() -> Body:
    body = quadruped(0x7B4A28, (8, 9, 20), (2.5, 12), (4.5, 4.5, 10), (2, 11, 70), neck=7)
    body.add("head", (0, 4, -2), (1.5, 11, 1.5), DARK).add("head", (1.5, 10, 0), (1, 2, 1))
    return body.mark("tail", (0, 0, -6), (3, 3, 12), DARK).mark("head", (0, 9.25, 5), (1.5, 0.5, 7), WHITE)


def cattle() -> Body:
    body = quadruped(0x4A3426, (11, 11, 19), (3.5, 8), (7, 7, 6), (1, 9, 85)).add("head", (4, 4, 1.5), (1, 3, 1), IVORY)
    body.mark("trunk", (4, 2, 3), (5, 7, 6), WHITE).mark("trunk", (5, -2, -5), (4, 5, 5), WHITE)
    return body.add("head", (0, -2, 5.75), (5, 3, 2), 0xC9A095)


def sheep() -> Body:
    body = quadruped(0xE3DFD2, (9, 8, 13), (2, 6), (4.5, 5, 6), (2, 3, 70), neck=1.5, shins=0x4B423B)
    return body.mark("head", (0, 1, 4.5), (5, 4, 2), 0x6B5F55).add("head", (3, 2.5, 1), (2, 1, 1), 0x4B423B)


def goat() -> Body:
    body = quadruped(0xD8D2C2, (6, 7, 13), (2, 7), (4, 4, 6), (1.5, 3, -40), neck=3)
    return body.add("head", (1.25, 7, 0), (1, 4, 1), 0x5A5046).add("head", (0, 0, 4), (1, 2.5, 1))


def llama() -> Body:
    body = quadruped(0xCDB28A, (8, 9, 15), (2.5, 10), (5, 4, 7), (2, 3, 45), neck=9)
    return body.add("head", (1.5, 12.5, 0), (1, 3, 1))


def pig() -> Body:
    body = quadruped(0xE2A39B, (9, 8, 14), (2.5, 4), (7, 6, 6), (1, 2.5, -30)).add("head", (2.75, 3.5, 1.5), (2, 2, 1))
    return body.add("head", (0, -1, 5.75), (3.5, 2.5, 1.5), 0xCC8580).mark("head", (0.75, -1, 6.5), (0.5, 1, 0.2), DARK)


BODIES = {
    "boar": boar(),
    "badger": badger(),
    "deer": deer(),
    "rabbit": rabbit(),
    "wolf": canine(0x7C7B79, 1, 0x33312F),
    "fox": canine(0xC9632A, 0.7, WHITE),
    "bear": bear(),
    "cat": feline(0x8B8680, 0x4B4743),
    "ocelot": feline(0xD5A94F, 0x4A3216),
    "horse": horse(),
    "cattle": cattle(),
    "sheep": sheep(),
    "goat": goat(),
    "llama": llama(),
    "pig": pig(),
    "chicken": bird(0xB06C32, (5, 5, 6), (3, -50), 0xE0AE2E).add("head", (0, 4.75, 0.5), (0.5, 1.5, 2), 0xC42B20),
    "parrot": bird(0xC93226, (3, 4, 5), (6, 25), 0x3A3632).mark("trunk", (2, 0, -1), (1.2, 4, 4), 0x2B62C4),
    "cod": fish(0x9C8F68, (2.5, 4, 8), 0x746A4C),
    "salmon": fish(0xA9574B, (2.5, 4, 10), 0x4F6458),
    "tropical_fish": fish(0xF08A1D, (1.5, 4, 4), 0x2468C9),
    "dolphin": fish(0x7C93A6, (7, 7, 18), 0x627889).add("head", (0, -1.5, 5.5), (2, 1.5, 3)),
}
