"""Handwritten digits as pen paths, for the European forms that MNIST lacks."""

import random

import numpy as np
from PIL import Image, ImageDraw
from scipy.interpolate import splev, splprep

# Each form is its strokes, between slashes. A point is two figures from 0 to 9: across, then down.
FORMS = {
    1: ["50 49", "14 42 60/60 59", "16 43 60/60 69", "32 50/50 59/29 89", "32 60/60 49", "07 33 50/50 79"],
    2: ["22 40 71 73 46 19/19 58 99", "21 50 72 56 29 08 27 58 89", "12 40 61 54 19/19 89"],
    3: ["21 50 71 63 44/44 75 87 59 18", "10 80/80 44/44 75 77 49 18", "20 60 62 34/34 65 67 39 19"],
    4: ["40 16/16 96/63 69", "60 06/06 96/60 69", "20 14 35 74/70 69", "50 24 16 46 86/74 59"],
    5: ["30 24/24 53 85 78 49 18/30 80", "90 40/40 24/24 65 67 49 18", "30 23 44 76 58 29/31 90"],
    6: ["70 32 16 39 78 76 45 17", "60 24 28 59 87 65 36 38", "50 23 17 49 77 66 27"],
    7: ["10 80/80 39/25 85", "11 40 80/80 54 49/25 94", "10 80/80 49", "12 10/10 80/80 59/35 85"],
    8: ["71 50 21 33 66 68 39 17 45 72 71", "50 21 33 54 73 71 50/54 26 28 59 88 76 54", "60 31 44 67 49 27 54 81"],
    9: ["71 40 12 34 63 71/71 76 59 18", "71 40 12 34 63 71/71 69", "70 31 23 44 72/70 75 68 39 28"],
}
SIDE = 96


def draw_strokes(digit: int, form: float, width: float) -> Image.Image:
    """A mask of the digit. One writer keeps one `form`, from 0 to 1, and one pen `width`."""
    mask = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(mask)
    forms = FORMS[digit]
    strokes = [stroke.split() for stroke in forms[int(form * len(forms))].split("/")]
    # Strokes that meet at a point still meet after it has moved.
    moved = {name: np.random.normal(0, 0.45, 2) for stroke in strokes for name in stroke}
    for stroke in strokes:
        points = np.array([moved[name] + [int(name[0]), int(name[1])] for name in stroke])
        points += np.random.normal(0, 0.1, points.shape)
        if len(points) == 2:
            points = np.insert(points, 1, points.mean(0) + np.random.normal(0, 0.22, 2), axis=0)
        spline, _ = splprep(points.T, s=0, k=min(3, len(points) - 1))
        path = np.array(splev(np.linspace(0, 1, 24), spline)).T * [5.2, 7.5] + [24, 14]
        draw.line(path.ravel().tolist(), fill=random.randint(200, 255), width=round(width), joint="curve")
    return mask
