"""Poses and gaits. Each is a function of the phase, so one set serves every body."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from bodies import LEGS, Body, Vector

FRAMES_PER_LOOP = 8


@dataclass(frozen=True)
class Bend:
    """Degrees. Positive pitch lowers the front of a part, or swings a leg back."""

    pitch: float = 0
    yaw: float = 0
    roll: float = 0
    shift: Vector = (0, 0, 0)


Posture = dict[str, Bend]


@dataclass(frozen=True)
class Clip:
    name: str
    loops_per_second: float
    posture: Callable[[Body, float], Posture]  # of a body and a wave from -1 to 1


def hanging_tail(body: Body, yaw: float) -> Bend:
    return Bend(-body.tail_droop, yaw)


def trot(swing: float) -> Posture:
    return dict(zip(LEGS, (Bend(swing), Bend(-swing), Bend(-swing), Bend(swing))))


def gallop(wave: float) -> Posture:
    legs = dict(zip(LEGS, (Bend(50 * wave), Bend(42 * wave), Bend(-50 * wave), Bend(-42 * wave))))
    return legs | {"trunk": Bend(4 * wave, shift=(0, 0.6 * abs(wave), 0))}


def stand(body: Body, wave: float) -> Posture:
    return {"head": Bend(0, 7 * wave), "tail": hanging_tail(body, 10 * wave)}


def walk(body: Body, wave: float) -> Posture:
    return trot(28 * wave) | {"head": Bend(5 + 2 * wave), "tail": hanging_tail(body, 20 * wave)}


def run(body: Body, wave: float) -> Posture:
    return gallop(wave) | {"head": Bend(8), "tail": Bend(-body.tail_droop / 3, 25 * wave)}


def feed(body: Body, wave: float) -> Posture:
    reach = 105 if body.joints["head"][1] > 15 else 45  # a tall animal swings its whole neck down
    return {"head": Bend(reach + 5 * wave), "tail": hanging_tail(body, 15 * wave)}


def dig(_: Body, wave: float) -> Posture:
    paws = {"front_left": Bend(-25 + 45 * wave), "front_right": Bend(-25 - 45 * wave)}
    return paws | {"trunk": Bend(14), "head": Bend(20), "tail": Bend(15)}


def threaten(_: Body, wave: float) -> Posture:
    return {"head": Bend(26, 5 * wave), "tail": Bend(70), "front_right": Bend(18 + 18 * wave)}


def circle(_: Body, wave: float) -> Posture:
    return trot(24 * wave) | {"head": Bend(26), "tail": Bend(70)}


def charge(_: Body, wave: float) -> Posture:
    return gallop(wave) | {"head": Bend(24), "tail": Bend(40)}


def strike(_: Body, wave: float) -> Posture:
    lunge = Bend(-5 * wave, shift=(0, 0, 1.5 * wave))
    return trot(12 * wave) | {"trunk": lunge, "head": Bend(-30 * wave), "tail": Bend(40)}


def on_side(body: Body, roll: float, kick: float) -> Posture:
    trunk = Bend(roll=roll, shift=(0, body.trunk.high[0] - body.joints["trunk"][1], 0))
    return trot(kick) | {"trunk": trunk, "head": Bend(12), "tail": hanging_tail(body, 0)}


def sleep_on_side(body: Body, wave: float) -> Posture:
    return on_side(body, 88 + 1.5 * wave, 10)


def wallow(body: Body, wave: float) -> Posture:
    return on_side(body, 100 + 25 * wave, 25 * wave)


def lie(body: Body, wave: float) -> Posture:
    tucked = dict(zip(LEGS, (Bend(88), Bend(88), Bend(-88), Bend(-88))))
    return tucked | {"trunk": Bend(shift=(0, 0.3 - body.trunk.low[1] + 0.15 * wave, 0)), "tail": Bend(-20)}


def sleep_curled(body: Body, wave: float) -> Posture:
    return lie(body, wave) | {"head": Bend(12, 105, shift=(1.5, -0.5, 0)), "tail": Bend(-10, -80)}


def rub(body: Body, wave: float) -> Posture:
    return {"trunk": Bend(roll=8, shift=(0, 0, 1.5 * wave)), "head": Bend(-15), "tail": hanging_tail(body, 25 * wave)}


CLIPS = (
    Clip("stand", 0.3, stand),
    Clip("walk", 1.4, walk),
    Clip("run", 2.6, run),
    Clip("feed", 2, feed),
    Clip("dig", 4, dig),
    Clip("threaten", 1.5, threaten),
    Clip("circle", 1.6, circle),
    Clip("charge", 3, charge),
    Clip("strike", 2.5, strike),
    Clip("lie", 0.3, lie),
    Clip("sleep_on_side", 0.3, sleep_on_side),
    Clip("sleep_curled", 0.3, sleep_curled),
    Clip("wallow", 0.6, wallow),
    Clip("rub", 1.5, rub),
)


def first_frame(clip: Clip) -> int:
    """A clip's last frame repeats its first."""
    return CLIPS.index(clip) * (FRAMES_PER_LOOP + 1)


def all_frames(body: Body) -> list[Posture]:
    return [clip.posture(body, math.sin(math.tau * frame / FRAMES_PER_LOOP))
            for clip in CLIPS for frame in range(FRAMES_PER_LOOP + 1)]
