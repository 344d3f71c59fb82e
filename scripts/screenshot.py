"""Redraw the README's screenshots in docs/images: `python -m scripts.screenshot`.

Each is the table's own frame, after real moves from a fixed position. It needs the `test` and `pictures`
extras, and the fonts that scripts/picture.py names.
"""

from pathlib import Path

from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup
from battlespirits.text.phrase import Lang
from battlespirits.ui.table import TableScreen
from scripts.picture import picture, save
from tests.ui.driver import Driver

IMAGES = Path(__file__).parents[1] / "docs" / "images"

POSITION = {
    "turn": 9,
    "active": 1,
    "step": "main",
    "p1": {
        "life": 3,
        "reserve": 7,
        "soul": "p1:ST01-003",
        "hand": ["ST01-011", "ST01-014", "ST01-001", "ST01-015", "ST01-006", "ST01-013", "ST01-016"],
        "deck": ["ST01-005"] * 33,
        "trash": ["ST01-004", "ST01-010", "ST01-014"],
        "field": [
            {"card": "ST01-003", "cores": 3},
            {"card": "ST01-009", "cores": 1},
            {"card": "ST01-012", "cores": 0},
        ],
    },
    "p2": {
        "life": 4,
        "reserve": 2,
        "spent": 3,
        "soul": "reserve",
        "hand": ["ST06-001", "ST06-010", "ST06-016"],
        "deck": ["ST06-009"] * 37,
        "trash": ["ST06-008", "ST06-011"],
        "burst": "ST06-015",
        "field": [
            {"card": "ST06-002", "cores": 4},
            {"card": "ST06-004", "cores": 1, "exhausted": True},
            {"card": "ST06-006", "cores": 1},
            {"card": "ST06-012", "cores": 0},
        ],
    },
}
MAIN_STEP = ["play ST01-011", "set ST01-015"]
BATTLE = [
    *MAIN_STEP,
    *("end", "attack p1:ST01-009", "pass", "pass", "take", "pass"),
    *("attack p1:ST01-003", "pass", "pass", "block p2:ST06-002", "pass"),
]


def shoot(name: str, lang: Lang, size: tuple[int, int], moves: list[str], keys: list[str]) -> None:
    seats = (Seat(name="Alice"), Seat(name="Bob"))
    live = LiveGame.start(Setup(seats, seed=0, position=POSITION), save=False)
    for move in moves:
        live.play(move)
    driver = Driver(TableScreen(live), lang=lang, size=size)
    driver.press(*keys)
    save(picture(driver.ansi()), IMAGES / name)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    shoot("table.png", "en", (110, 36), BATTLE, ["1", "tab"])
    shoot("table-zh.png", "zh", (110, 36), BATTLE, ["1", "tab"])
    shoot("compact.png", "en", (80, 24), MAIN_STEP, ["tab", "3"])


if __name__ == "__main__":
    main()
