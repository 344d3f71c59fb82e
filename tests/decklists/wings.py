"""The deck that every file in samples/ holds."""

from pathlib import Path

from battlespirits.cards.deck import Deck

SAMPLES = Path(__file__).parent / "samples"
WINGS = Deck(
    "Wings and Whiskers",
    {
        "ST03-002": 3,
        "ST04-002": 3,
        "ST04-004": 4,
        "ST04-006": 4,
        "ST04-012": 2,
        "ST04-016": 4,
        "ST05-001": 2,
        "ST05-003": 4,
        "ST05-006": 4,
        "ST05-007": 4,
        "ST05-009": 4,
        "ST05-010": 4,
        "ST05-013": 3,
        "ST05-015": 4,
        "ST06-015": 1,
    },
    {"ST03-014": 3, "ST06-015": 2},
)
SHAPES = (
    *("bssdb-text.txt", "bssdb-tts.txt", "companion.csv", "companion.json", "companion.txt"),
    *("typed.txt", "format-1.yaml"),
)


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


def codes(problems):
    return [(problem.line, problem.code) for problem in problems]
