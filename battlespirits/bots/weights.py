"""What each count in outlook.py adds to the turn player's log-odds, in thousandths.

The first weight is for the turn player's count, the second for the other player's.
benchmarks/fit_outlook.py writes this file, from games that are played as `hard` imagines them.
"""

WEIGHTS: dict[str, tuple[int, int]] = {
    "attackers short -1": (543, -943),
    "attackers short 0": (-132, -569),
    "attackers short 1": (-460, -292),
    "attackers short 2": (-382, 53),
    "attackers short 3": (-217, 314),
    "attackers short 4": (-67, 421),
    "attackers short 5": (255, 555),
    "best BP": (40, -31),
    "burst": (316, -335),
    "crush on a short deck": (-53, 67),
    "early cores": (91, -31),
    "exhausted spirits": (-10, 269),
    "first spirits": (115, -180),
    "last opposing cards": (-168, 63),
    "life 1": (-676, 1402),
    "life 2": (-329, 435),
    "life 3": (25, -249),
    "life 4": (168, -741),
    "life 5": (351, -1308),
    "magic in hand": (195, -198),
    "nexuses": (154, -159),
    "nexuses in hand": (-4, 8),
    "short opposing deck": (219, -157),
    "spirit quality": (12, -15),
    "spirits": (308, -337),
    "spirits above every blocker": (83, -36),
    "spirits in hand": (321, -318),
    "spirits within reach": (337, 106),
    "useful cores": (107, -115),
}
