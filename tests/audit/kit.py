"""What the audit's scenarios share.

The audit is a random sample of the cards outside the first six starters. Each scenario was written from the
printed card alone, without sight of our data, so it checks that data by a second reading.
"""

from types import SimpleNamespace

from tests.scenario import Scenario, Side, card

# Spirits without effects, by colour and cost, with their family and their BP at each count of cores.
RED1 = "ST01-004"  # Star Dragon 1:1000 2:3000 3:4000
RED3 = "ST01-011"  # Dragonoid 1:3000 2:4000 4:7000
RED4 = "BSS01-011"  # Terrasaur 1:3000 3:6000
PURPLE1 = "ST02-005"  # Undead 1:1000 2:2000 3:3000
PURPLE4 = "ST02-006"  # Undead 1:3000 3:5000 4:6000
WHITE3 = "ST03-009"  # Giant Beast 1:3000 3:6000
WHITE4 = "ST03-006"  # Mecha 1:4000 3:7000
WHITE5 = "ST03-007"  # Machine Beast 1:5000 3:8000
WHITE8 = "BSS05-061"  # Armored Dragon 1:7000 4:12000
YELLOW2 = "BSS02-072"  # Fabled Beast 1:2000 3:3000 4:4000
YELLOW4 = "BSS01-090"  # Fabled Beast 1:4000 3:6000
GREEN0 = "BSS02-091"  # Insectoid 1:1000 3:3000
GREEN2 = "ST05-009"  # Carapite 1:3000 2:4000
GREEN3 = "ST05-003"  # Preybird 1:3000 3:6000
BLUE3 = "ST06-009"  # Aberration 1:3000 5:6000
BLUE6 = "ST06-007"  # Golem 1:6000 3:9000; decks are filled with it
WALL = f"{WHITE8} 4"

# Spirits with one keyword or effect.
PURPLE7 = "BSS05-024"  # Curse, 5000 BP
CURSED = "ST02-007"  # Curse; costs 4, 3000 BP
ASCENDED = "BSS04-041"  # Ascend; yellow, costs 6, two symbols, 4000 BP
ASTRAL = "PR-069"  # Astral at all times; costs 7, 6000 BP
HERALD = "BSS01-046"  # draws a card when summoned; purple, costs 4
HYDRA = "BSS04-086"  # when it attacks, destroys a spirit of the defender's choice

# Nexuses that do nothing at level 1, and two that do little.
RUBY, AMETHYST, TOPAZ, DIAMOND, EMERALD = "BSS03-106", "BSS03-108", "BSS03-110", "BSS03-112", "BSS03-114"
NEXUS3, NEXUS4 = "ST01-013", "ST06-012"  # red of cost 3, blue of cost 4
SHINJI = "ST07-012"

# Magic.
BOOST = "BSS04-118"  # red 3: any spirit gains 4000 BP
SAP = "ST04-016"  # yellow 2: an opposing spirit loses 2000 BP
TIRE = "ST05-015"  # green 3: exhausts an opposing spirit
BOUNCE = "ST03-015"  # white 5: returns an opposing spirit to the hand
DRAIN = "ST02-014"  # purple 5: takes a core from any spirit
FLOOD = "ST06-014"  # blue 5: destroys opposing spirits that cost up to 5 in all
DRAW = "ST01-014"  # red 4: its first effect draws two cards
RAZE = "CB01-069"  # red 5: its first effect destroys an opposing nexus

_SELECTING = {
    "red": BOOST,
    "purple": DRAIN,
    "white": BOUNCE,
    "yellow": SAP,
    "green": TIRE,
    "blue": "ST06-015",
}


class Table(Scenario):
    """A Scenario whose areas hold card numbers."""

    def _side(self, seat):
        side = self.position[seat]
        return SimpleNamespace(**side | {"field": [entry["card"] for entry in side["field"]]})

    def attack(self, spirit, then="", **stop):
        """End the main step and attack."""
        return self.play(f"end; attack {spirit}; {then}", **stop)

    def bp(self, *spirits):
        return [self[spirit].bp for spirit in spirits]

    @property
    def offered(self):
        """The numbers of the cards that the open decision chooses from."""
        return {getattr(each, "card", each) for each in self.game.decision.candidates}

    def can(self, verb):
        """The numbers of the cards that the open decision lets attack, block or be played."""
        words = [option.split() for option in self.options]
        return {each[1].split(":")[-1] for each in words if each[0] == verb and len(each) > 1}


def defending(p1, p2):
    """The second player's turn, so that the card under test is still the first player's."""
    return Table(p1, p2, active=2)


def _number(spirit):
    return spirit.split()[0]


# Each keyword is told by what it does. `spirit` is a field card as Side takes it.


def armor(spirit, *others):
    """The colours whose magic cannot select it."""
    side = Side(spirit, *others, WHITE5, WHITE8)
    return {
        colour
        for colour, magic in _SELECTING.items()
        if _number(spirit)
        not in defending(side, Side(hand=[magic])).play(f"play {magic}", until="targets").offered
    }


def confronts(spirit, *others, foe=BLUE6, **side):
    game = Table(Side(spirit, *others, **side), Side(foe))
    return "take" not in game.attack(_number(spirit), until="block").options


def curses(spirit, *others):
    return Table(Side(spirit, *others), Side(WALL)).attack(_number(spirit), f"block {WHITE8}").p2.field == []


def blesses(spirit):
    return Table(Side(spirit)).attack(_number(spirit)).p1.life == 6


def lusters(spirit):
    game = Table(Side(spirit, hand=[TIRE], reserve=3)).attack(_number(spirit), f"play {TIRE}")
    return game.p1.hand == [TIRE]


def blockers(spirit, *others, against):
    """Which of `against` may block it."""
    return Table(Side(spirit, *others), Side(*against)).attack(_number(spirit), until="block").can("block")


def stops_astral(spirit):
    return blockers(ASTRAL, against=[spirit]) == {_number(spirit)}


def is_swift(number):
    game = defending(Side(hand=[number]), Side(BLUE6)).attack(BLUE6, f"play {number}", until="block")
    return number in game.can("block")


def awakens(number):
    game = Table(Side(number, f"{WHITE5} 3"))
    game.attack(number, f"awaken {number} with p1:{WHITE5}=2", until="flash")
    return (game[number].cores, game[WHITE5].cores) == (3, 1)


def has_at_field(number):
    """It outlives a spirit's destruction effect with the soul core, and only then, and never magic."""
    held, bare = (defending(Side(each), Side(HYDRA)) for each in (f"{number} 1 soul", number))
    for game in (held, bare):
        game.attack(HYDRA, "take")
    magic = defending(Side(f"{number} 1 soul exhausted"), Side(hand=["BSS04-123"]))
    magic.play("play BSS04-123 effect 1")
    return (held.p1.field, bare.p1.field, magic.p1.field) == ([number], [], [])


def ascends(number, fit, unfit):
    """It is summoned over `fit`, and not over `unfit`."""
    Table(Side(unfit, hand=[number], reserve=15)).refuses(f"play {number}", "needs_ascend")
    game = Table(Side(fit, hand=[number], reserve=15)).play(f"play {number}")
    return (game.p1.field, game.p1.trash) == ([number], [fit])


def flash_gain(magic):
    """The BP that it gives, in a flash window, to an opposing spirit of its user's choice."""
    game = Table(Side(BLUE6, hand=[magic]), Side(WHITE5))
    game.attack(BLUE6, f"play {magic}; choose {WHITE5}; take")
    gain = game[WHITE5].bp - card(WHITE5).levels[0].bp
    assert game.play("end").bp(BLUE6, WHITE5) == [6000, 5000]
    return gain
