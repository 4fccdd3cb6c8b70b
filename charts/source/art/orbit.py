"""A ship climbing from a blue world towards a ringed planet."""

import numpy as np

from .paint import (
    Field,
    Image,
    X,
    Y,
    distance,
    fractal,
    inside,
    over,
    ramp,
    shine,
    smooth,
    stars,
)

GIANT = (1.36, 0.38, 0.195)
TILT = 0.38
LIGHT = (-0.8, -0.35, 0.48)


def _space() -> Image:
    warp = fractal(X * 2, Y * 2, 1, 4)
    gas = fractal(X * 2.2 + 0.4 * warp, Y * 2.2 - 0.4 * warp, 2, 7)
    band = np.exp(-(((Y - 0.12 - 0.4 * X + 0.12 * warp) / 0.3) ** 2))
    stops = {0.0: "060818", 0.3: "15144a", 0.6: "45247c", 0.9: "a03c98", 1.3: "ff9ab0"}
    image = ramp(band * (0.55 + 0.5 * gas), stops)
    wisps = smooth(fractal(X * 1.7 - 0.5 * warp, Y * 1.7, 3), -0.1, 1.2)
    shine(image, "1080b8", 0.45 * wisps * (1 - 0.7 * band))
    shine(image, "dce6ff", stars(4, 2400))
    return image


def _daylight(x: float, y: float, radius: float) -> Field:
    """How squarely the sun strikes each point of a ball."""
    u, v = (X - x) / radius, (Y - y) / radius
    facing = u * LIGHT[0] + v * LIGHT[1] + np.sqrt(np.maximum(1 - u**2 - v**2, 0)) * LIGHT[2]
    return 0.012 + smooth(facing, -0.15, 1.0)


def _giant(image: Image) -> None:
    x, y, radius = GIANT
    u = ((X - x) * np.cos(TILT) - (Y - y) * np.sin(TILT)) / radius
    v = ((X - x) * np.sin(TILT) + (Y - y) * np.cos(TILT)) / radius
    out = np.hypot(u, v)
    latitude = v - 0.24 * np.sqrt(np.maximum(1 - out**2, 0)) + 0.025 * fractal(u * 4, v * 9, 5, 4)
    belts = fractal(u * 0.2, latitude * 4, 6, 4)
    ball = ramp(belts, {-0.9: "8a3f7c", -0.3: "e07a78", 0.2: "ffb58a", 0.8: "ffe8c8"})
    disc = inside((1 - out) * radius)
    shine(image, "ff90a0", 0.3 * np.exp(-np.abs(out - 1) * 16) * smooth(u + 0.6 * v, 0.5, -1))
    over(image, ball * _daylight(*GIANT)[..., None], disc)
    ring = np.hypot(u, v / 0.24)
    dust = np.clip(0.6 + 0.5 * fractal(ring * 7, np.zeros(1), 7, 3), 0, 1)
    dust *= smooth(ring, 1.28, 1.4) * smooth(ring, 2.15, 2.08)
    dust *= smooth(np.abs(ring - 1.82), 0.015, 0.04) * np.where(v < 0, 1 - disc, 1)
    shadow = 1 - 0.93 * smooth(u, 0, 0.3) * smooth(np.abs(v / 0.24 + 0.55 * u), 1.15, 1.0)
    over(image, ramp(ring, {1.3: "ffd0b0", 2.1: "b8a0f0"}) * shadow[..., None], 0.85 * dust)


def _moon(image: Image, x: float, y: float, radius: float) -> None:
    rock = ramp(fractal(X * 40, Y * 40, 8, 4), {-1.0: "8088b8", 1.0: "e8e8ff"})
    over(image, rock * _daylight(x, y, radius)[..., None], inside(radius - distance(x, y)))


def _home(image: Image) -> None:
    altitude = distance(0.1, 2.5) - 1.76
    away = np.sqrt(np.maximum(-altitude, 0) + 0.002)
    weather = fractal(X * 7 + 3 * away, away * 26, 9)
    ground = ramp(weather, {-0.6: "06204c", 0.1: "0c4684", 0.8: "a8d4f4"})
    over(image, ground * (0.1 + np.exp(altitude / 0.08))[..., None], inside(-altitude))
    air = 0.8 * np.exp(-np.abs(altitude) / 0.006) + 0.3 * np.exp(-np.abs(altitude) / 0.035)
    shine(image, "48b8ff", air * (0.35 + smooth(X, 1.2, 0)))


def _ship(image: Image) -> None:
    start, end = 0.14, 0.52
    flown = (X - start) / (end - start)
    path = 0.8 - 0.52 * np.sqrt(np.maximum(flown, 1e-6))
    slope = 0.26 / np.sqrt(np.maximum(flown, 1e-3)) / (end - start)
    aside = np.abs(Y - path) / np.hypot(1, slope)
    burn = smooth(flown, 0, 0.9) ** 0.6 * smooth(flown, 1.01, 0.99)
    shine(image, "90e8ff", burn * (1.6 * np.exp(-aside / 0.0014) + 0.25 * np.exp(-aside / 0.008)))
    right, down = np.abs(X - end), np.abs(Y - 0.28)
    rays = np.exp(-right / 0.03 - down / 0.001) + np.exp(-right / 0.001 - down / 0.02)
    shine(image, "e0f8ff", 6 * np.exp(-distance(end, 0.28) / 0.005) + 2 * rays)


def paint() -> Image:
    image = _space()
    _giant(image)
    _moon(image, 1.63, 0.74, 0.035)
    _home(image)
    _ship(image)
    return image
