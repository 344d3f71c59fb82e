"""What each count in outlook.py adds to the turn player's odds, in thousandths of their logarithm.

The first weight is for the turn player's count, the second for the other player's.
benchmarks/fit_outlook.py writes this file, from games that the rules of thumb play against themselves.
"""

WEIGHTS: dict[str, tuple[int, int]] = {
    "attackers short -1": (1280, -738),
    "attackers short 0": (111, -349),
    "attackers short 1": (-222, -217),
    "attackers short 2": (-384, 79),
    "attackers short 3": (-484, 266),
    "attackers short 4": (-401, 351),
    "attackers short 5": (-274, 235),
    "best BP": (67, -51),
    "burst": (259, -233),
    "crush on a short deck": (-28, 76),
    "early cores": (155, -42),
    "exhausted spirits": (-205, 44),
    "first spirits": (101, -225),
    "last opposing cards": (-4, -7),
    "life 1": (-920, 1212),
    "life 2": (-284, 178),
    "life 3": (-66, -137),
    "life 4": (373, -657),
    "life 5": (524, -969),
    "magic in hand": (159, -184),
    "nexuses": (-13, -22),
    "nexuses in hand": (-128, 131),
    "short opposing deck": (214, -178),
    "spirit quality": (41, -46),
    "spirits": (185, -202),
    "spirits above every blocker": (31, 1),
    "spirits in hand": (255, -253),
    "spirits within reach": (132, 104),
    "useful cores": (144, -153),
}
