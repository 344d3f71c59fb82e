"""Moving the cursor among the hand and the two fields, as the layout places them."""

from battlespirits.engine.board import SEATS
from battlespirits.ui.board import Scene, Spot
from battlespirits.ui.board.scene import Area
from battlespirits.ui.clicks import WHEEL

ARROWS = ("up", "down", "left", "right")
PAGE = 5
NEAR_KEY, FAR_KEY, ROW_KEY = "<", ">", ";"  # each goes straight to one area
AREA_KEYS = f"{NEAR_KEY} {FAR_KEY} {ROW_KEY}"


def moved(scene: Scene, cursor: Spot | None, key: str, *, large: bool) -> Spot | None:
    """Where a key takes the cursor; None if the key does not move it, or there is no card to go to."""
    near, far = (SEATS[player] for player in scene.seats)
    order: tuple[Area, ...] = (far, near, "row") if large else (near, far, "row")
    areas = [area for area in order if scene.count(area)]
    direct: dict[str, Area] = {NEAR_KEY: near, FAR_KEY: far, ROW_KEY: "row"}
    if direct.get(key) in areas:
        return cursor if cursor and cursor.area == direct[key] and scene.at(cursor) else Spot(direct[key], 0)
    if not areas or key not in (*ARROWS, *WHEEL, "home", "end", "pageup", "pagedown"):
        return None
    if cursor is None or cursor.area not in areas:
        return Spot(near if near in areas else areas[-1], 0)
    if scene.at(cursor) is None:
        return Spot(cursor.area, 0)

    area, place = cursor
    last = scene.count(area) - 1
    leaps = {"home": -last, "end": last, "pageup": -PAGE, "pagedown": PAGE, **WHEEL}
    if key in leaps:
        return Spot(area, max(0, min(place + leaps[key], last)))
    step = 1 if key in ("down", "right") else -1
    if large and key in ("left", "right"):
        return Spot(area, (place + step) % (last + 1))
    if large:
        # Rows are centred, so the card straight across is as far from its row's middle.
        other = areas[(areas.index(area) + step) % len(areas)]
        return _nearest(scene, other, place + (scene.count(other) - last - 1) // 2)
    if key in ("left", "right"):
        column = last // 2 + 1  # the hand lies in two
        if area == "row" and last and not scene.two_hands and (place < column) == (step > 0):
            return _nearest(scene, area, place + step * column)
        # Past the hand's edge, each of these keys leads to the field on its own side.
        other = areas[(areas.index(area) + (-step if area == "row" else step)) % len(areas)]
        return _nearest(scene, other, place if "row" not in (area, other) else 0)
    if 0 <= place + step <= last:
        return Spot(area, place + step)
    other = areas[0] if area == "row" else "row" if "row" in areas else area
    return Spot(other, 0 if step > 0 else scene.count(other) - 1)


def leads_to_a_card(key: str) -> bool:
    """Whether the key names a card or an area outright, wherever the cursor is."""
    return key in (NEAR_KEY, FAR_KEY, ROW_KEY) or Spot.clicked(key) is not None


def _nearest(scene: Scene, area: Area, place: int) -> Spot:
    return Spot(area, max(0, min(place, scene.count(area) - 1)))
