"""The invented world: which clips there are, and how each detector responds to them."""

from typing import NamedTuple

# The real and the synthetic clips of each source, by split. In the inner split the source gives the label away.
SOURCES = {
    "inner": {"studio": (1300, 300), "audiobook": (500, 400), "web": (200, 1300)},
    "holdout": {"studio": (500, 500), "audiobook": (500, 500), "web": (500, 500)},
    "wild": {"podcast": (900, 300), "broadcast": (700, 300), "phone": (500, 300)},
    "test": {"audiobook": (450, 200), "web": (400, 150), "podcast": (200, 100)},
    "nonspeech": {"silence": (14, 6), "music": (14, 6), "static": (7, 3), "undecodable": (7, 3)},
}
GENERATORS = {
    "inner": ["vocoder", "diffusion", "conversion", "splice"],
    "holdout": ["codec", "flow", "autoregressive"],
    "wild": ["cloned", "dubbed", "laundered"],
    "test": ["codec", "flow", "cloned"],
    "nonspeech": ["laundered"],
}
CLIPS_PER_SPEAKER = 25


class Detector(NamedTuple):
    gap: float  # between the means of the two classes, in units of the noise
    shared: float  # how much of its noise is the clip's own difficulty, which all detectors feel
    shifts: dict[str, float]  # of a generator's fakes, or of a source's real clips
    nonspeech: float  # its mean score where there is no speech to go by


DETECTORS = {
    "alder": Detector(4.2, 0.7, {"splice": -0.9, "flow": -0.3, "dubbed": -0.3, "laundered": -1.7, "phone": 0.2}, 2.2),
    "birch": Detector(
        4.1,
        0.8,
        {
            "conversion": -3.2,
            "splice": -1.2,
            "codec": -0.2,
            "flow": 0.2,
            "podcast": 0.7,
            "broadcast": 0.3,
            "phone": 1.7,
        },
        2.4,
    ),
    "cedar": Detector(2.9, 0.4, {"diffusion": -0.6, "codec": -0.3, "laundered": -1.2, "phone": 0.3}, 1.2),
    "elm": Detector(3.2, 0.5, {"vocoder": -0.4, "autoregressive": -0.3, "laundered": -0.7, "podcast": 0.3}, 1.6),
    "holly": Detector(2.6, 0.1, {"podcast": -0.3, "broadcast": -0.3, "phone": -0.3}, 0.5),
}

# The layer of each probe's encoder that separates the classes best.
LAYERS = 25
BEST_LAYER = {"alder": 7, "birch": 10}

# Birch's first pass over the wild split lost these rows, and scored silence in their place.
FAILED_ROWS = {*range(1410, 1438), 212, 655, 1902, 2240, 2731, 2960}
SCORE_OF_SILENCE = 6.25
