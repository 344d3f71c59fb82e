"""What each count in outlook.py adds to the turn player's log-odds, in thousandths.

The first weight is for the turn player's count, the second for the other player's.
benchmarks/fit_outlook.py writes this file, from games that are played as `hard` imagines them.
"""

WEIGHTS: dict[str, tuple[int, int]] = {
    "attackers short -1": (906, -606),
    "attackers short 0": (329, -444),
    "attackers short 1": (-272, -203),
    "attackers short 2": (-370, 53),
    "attackers short 3": (-217, 297),
    "attackers short 4": (-212, 406),
    "attackers short 5": (-166, 495),
    "best BP": (31, 4),
    "burst": (72, -214),
    "crush on a short deck": (31, 3),
    "early cores": (178, -129),
    "exhausted spirits": (-763, 134),
    "first spirits": (102, -82),
    "last opposing cards": (602, -407),
    "life 1": (-930, 1640),
    "life 2": (-556, 726),
    "life 3": (51, -178),
    "life 4": (436, -697),
    "life 5": (997, -1494),
    "magic in hand": (201, -214),
    "nexuses": (-29, -12),
    "nexuses in hand": (-190, 193),
    "short opposing deck": (-107, 145),
    "spirit quality": (18, -26),
    "spirits": (343, -387),
    "spirits above every blocker": (129, -66),
    "spirits in hand": (198, -163),
    "spirits within reach": (397, -96),
    "useful cores": (116, -130),
}
