"""Calls and noises, synthesised: a buzzing throat and breath, shaped by resonances."""

import math
import random
import struct
from collections.abc import Sequence

RATE = 22050
Samples = list[float]


def along(points: Sequence[float], share: float) -> float:
    """A line through evenly spaced points."""
    index, part = divmod(share * (len(points) - 1), 1)
    return points[int(index)] * (1 - part) + points[int(index) + 1] * part


def resonate(samples: Samples, hertz: float, bandwidth: float) -> Samples:
    radius = math.exp(-math.pi * bandwidth / RATE)
    pull = 2 * radius * math.cos(math.tau * hertz / RATE)
    last = before_last = 0.0
    result = []
    for sample in samples:
        last, before_last = (1 - radius) * sample + pull * last - radius * radius * before_last, last
        result.append(last)
    return result


def voice(seconds: float, pitch: Sequence[float], formants: Sequence[float], breath: float,
          rattle: float = 0) -> Samples:
    """`breath` is the share of noise, and `rattle` the rate in hertz at which the sound flutters."""
    dice = random.Random(3)
    count = round(seconds * RATE)
    phase = 0.0
    source = []
    for i in range(count):
        phase += along(pitch, i / count) * (1 + 0.2 * dice.uniform(-1, 1)) / RATE
        loudness = min(1, i / (0.015 * RATE)) * min(1, 2.5 * (1 - i / count))
        flutter = 0.6 + 0.4 * math.cos(math.tau * rattle * i / RATE)
        source.append(loudness * flutter * ((1 - breath) * (2 * (phase % 1) - 1) + breath * dice.uniform(-1, 1)))
    return [sum(parts) for parts in zip(*(resonate(source, hertz, hertz / 4) for hertz in formants))]


def repeated(samples: Samples, times: int, gap_seconds: float) -> Samples:
    return (samples + [0.0] * round(gap_seconds * RATE)) * times


def all_sounds() -> dict[str, Samples]:
    return {
        "grunt": repeated(voice(0.2, (70, 95, 60), (320, 850), 0.25, 32), 2, 0.09),
        "snort": repeated(voice(0.28, (85, 65), (450, 1300, 2600), 0.7, 45), 2, 0.12),
        "squeal": voice(0.7, (700, 1350, 1250, 1400, 800), (1400, 2700), 0.15, 55),
        "growl": voice(0.9, (85, 110, 105, 80), (420, 1100), 0.3, 24),
        "chitter": repeated(voice(0.05, (620, 480), (1100, 2400), 0.3), 8, 0.03),
        "howl": voice(2.2, (260, 420, 440, 440, 430, 400, 300), (430,), 0.02),
        "bark": voice(0.22, (330, 260, 170), (650, 1500), 0.35),
        "squeak": voice(0.18, (1700, 2300, 1500), (2200,), 0.05),
        "dig": repeated(voice(0.08, (100, 100), (700, 2100), 1, 90), 4, 0.05),
        "chew": repeated(voice(0.06, (100, 100), (1500, 3400), 1, 130), 3, 0.14),
        "splash": voice(0.5, (100, 100), (500, 1200, 2800), 1, 11),
        "thud": voice(0.16, (110, 45), (130, 300), 0.3),
    }


def pcm(samples: Samples) -> bytes:
    """Signed 16-bit values, a little under full scale."""
    gain = 26000 / max(abs(sample) for sample in samples)
    return struct.pack(f"<{len(samples)}h", *(round(sample * gain) for sample in samples))
