"""A small position for each kind of reason, with the sentence that a player should read there."""

from typing import NamedTuple

from battlespirits import Game, load_deck
from battlespirits.bots.plans import Plan
from battlespirits.bots.playout import Line
from battlespirits.bots.search import Finding
from battlespirits.bots.winning import winning_line
from battlespirits.engine.actions import Play
from tests.coach.cases import Case
from tests.scenario import Scenario, Side, card, notation


class Example(NamedTuple):
    start: object  # makes the game
    moves: str  # "BETTER", or "BETTER | OTHER"
    sentence: str
    plan: tuple[str, ...] | None = None  # the cards that follow, in a planned main step
    chances: int = 600
    close: bool = False
    win: str = ""  # "sure", or "open" if a hidden card might stop it

    def case(self):
        game = self.start()
        better, *other = (game.exact(notation(move)) for move in self.moves.split(" | "))
        line = Line(better)
        if self.win:
            line = winning_line(game.view(game.decision.player), better, 2000)
        elif self.plan is not None:
            first = [Play(better.card, better.effect)] if isinstance(better, Play) else []
            line = Line(Plan((*first, *(_deed(game, name) for name in self.plan))))
        others = [Finding(move, Line(move), self.chances - 50) for move in other]
        found = Finding(better, line, self.chances)
        return Case(game, found, *others, close=self.close, forced=self.win == "sure")


def _deed(game, name):
    plays = (each for each in game.decision.options if isinstance(each, Play))
    return next(Play(each.card, each.effect) for each in plays if each.card == card(name).id)


def at(p1, p2=None, script="", until=None, active=1):
    return lambda: Scenario(p1, p2, active=active).play(script, until=until).game


def holding(*hand, p2=None, field=(), **more):
    return at(Side(*field, hand=hand, **more), p2)


def attacking(p1, p2=None):
    return at(p1, p2, "end")


def attacked(p1, p2, until="block", script=""):
    """By the opponent's first spirit."""
    return at(p1, p2, f"end; attack p2:{card(p2.field[0].split(' lv')[0]).id}; {script}", until, active=2)


def opening(*hand, choosing=False):
    """The first deal of a mirror match that gives such a hand."""

    def start():
        for seed in range(3000):
            game = Game.new(load_deck("ST01"), load_deck("ST01"), seed=seed, choosing=choosing)
            held = game.view("all").to_dict()[f"p{game.decision.player}"]["hand"]
            if all(any(test(card(each)) for each in held) == wanted for test, wanted in hand):
                return game
        raise AssertionError("no such hand")

    return start


SPIRIT, NO_SPIRIT = ((lambda each: each.type == "spirit", wanted) for wanted in (True, False))
EARLY, NOTHING_EARLY = (
    (lambda each: bool(each.levels) and each.cost + each.min_cores <= 4, wanted) for wanted in (True, False)
)
CAPTAIN, AWAKENER = "Dragron Captain", "PR-021"

EXAMPLES = [
    # Before the first turn
    Example(opening(choosing=True), "first", "The first player's cards reach the field a turn sooner."),
    Example(opening(choosing=True), "second", "The second player gets the first new core and attack."),
    Example(
        opening(SPIRIT, EARLY),
        "keep",
        "The opening 4 cores can play Quicksand Dragon, and keeping draws a fifth card.",
    ),
    Example(
        opening(SPIRIT, NOTHING_EARLY),
        "keep",
        "The cheapest spirit, Moonbow Dragoon, needs 5 cores, "
        "but keeping draws a fifth card and a mulligan does not.",
    ),
    Example(
        opening(NO_SPIRIT, NOTHING_EARLY), "keep", "Keeping draws a fifth card, and a mulligan does not."
    ),
    Example(
        opening(SPIRIT, NOTHING_EARLY), "mulligan", "The cheapest spirit, Moonbow Dragoon, needs 5 cores."
    ),
    Example(opening(NO_SPIRIT), "mulligan", "The hand has no spirit."),
    # Playing a card
    Example(
        holding("Raineedle", CAPTAIN),
        "play Raineedle",
        "This summons Raineedle at 1000 BP, and lets Dragron Captain follow at cost 2, not 3.",
        plan=(CAPTAIN,),
    ),
    Example(
        holding(CAPTAIN, CAPTAIN),
        f"play {CAPTAIN}",
        "This summons Dragron Captain at 3000 BP, and lets another follow at cost 2, not 3.",
        plan=(CAPTAIN,),
    ),
    Example(
        holding("Jason", CAPTAIN),
        "play Jason",
        "This summons Giant Captain Jason at 4000 BP, and leaves enough for Dragron Captain next.",
        plan=(CAPTAIN,),
    ),
    Example(
        holding("Raineedle", CAPTAIN, reserve=4),
        f"play Raineedle | play {CAPTAIN}",
        "This summons Raineedle at 1000 BP, and lets Dragron Captain follow at cost 2, not 3; "
        "playing Dragron Captain first would leave too few spare cores for Raineedle.",
        plan=(CAPTAIN,),
    ),
    Example(
        holding("Jason", CAPTAIN, reserve=5),
        f"play Jason | play {CAPTAIN}",
        "This summons Giant Captain Jason at 4000 BP, and makes it 1 spirit to the opponent's 0.",
        plan=(),
    ),
    Example(
        holding(CAPTAIN, p2=Side("Raineedle")),
        f"play {CAPTAIN} with reserve=2",
        "This summons Dragron Captain at 4000 BP, over the opponent's best of 1000, "
        "and makes it 1 spirit to the opponent's 1.",
    ),
    Example(
        holding("Andromeda", p2=Side(CAPTAIN)),
        "play Andromeda",
        "This destroys Dragron Captain, and summons Nebula Dragon Andromeda at 4000 BP, "
        "over the opponent's best of 3000.",
    ),
    Example(
        holding("Andromeda", p2=Side("Brontech")),
        "play Andromeda",
        "This summons Nebula Dragon Andromeda at 4000 BP, and makes it 1 spirit to the opponent's 1.",
    ),
    Example(
        holding("CB01-015", p2=Side(CAPTAIN, "Jason"), reserve=12),
        "play CB01-015",
        "This destroys Giant Captain Jason, "
        "and makes it 1 spirit to the opponent's 1 in 10 of 10 trial deals.",
    ),
    Example(holding("Charged Draw"), "play Charged Draw effect 1", "This draws 2 cards."),
    Example(
        holding("Pentan", deck=["Axe Angel"] * 9),
        "play Pentan",
        "This summons Prince Pentan at 1000 BP, and looks at 1 card of the deck.",
    ),
    Example(
        holding("BSS03-127"),
        "play BSS03-127 effect 1",
        "This adds 1 card to the hand in 7 of 10 trial deals.",
    ),
    Example(
        holding("ST07-013", deck=["ST07-001"] * 9),
        "play ST07-013",
        "This adds 1 card to the hand in 9 of 10 trial deals.",
    ),
    Example(
        holding("BSS03-125", trash=["Camelot Knight"]),
        "play BSS03-125 effect 1",
        "This adds Camelot Knight to the hand.",
    ),
    Example(
        holding("BSS03-109", trash=["Okapandle"]),
        "play BSS03-109",
        "This puts Palace of the Serpentine Cult and its symbol on the field, "
        "and leaves Okapandle to be drawn next.",
    ),
    Example(
        holding("Dark Grail", "Segro Snake"),
        "play Dark Grail",
        "This puts Dark Grail and its symbol on the field, and cuts the cost of Segro Snake from 3 to 2.",
    ),
    Example(
        holding("ST03-015", p2=Side(CAPTAIN)), "play ST03-015", "This sends Dragron Captain back to the hand."
    ),
    Example(
        holding("BSS06-110", p2=Side(CAPTAIN)), "play BSS06-110", "This sends Dragron Captain off the field."
    ),
    Example(
        holding("BSS06-067", p2=Side(CAPTAIN, "Jason")),
        "play BSS06-067",
        "This exhausts Dragron Captain and Giant Captain Jason, "
        "and summons Woodpath Ninja Hagakure Hanzo at 4000 BP.",
    ),
    Example(
        holding("BSS03-123", p2=Side("Brontech 6")), "play BSS03-123", "This takes 2 cores off Brontech."
    ),
    Example(holding("ST04-016", p2=Side("Brontech")), "play ST04-016", "This takes 2000 BP off Brontech."),
    Example(
        holding("BSS03-136"), "play BSS03-136 effect 1", "This discards 3 cards from the opponent's deck."
    ),
    Example(
        holding("BSS02-088", p2=Side(hand=["Jason"] * 5)),
        "play BSS02-088 pay reserve=2 soul",
        "This makes the opponent discard 1 card, "
        "and makes it 1 spirit to the opponent's 0 in 10 of 10 trial deals, barring hidden cards.",
    ),
    Example(holding("BSS04-129", life=2), "play BSS04-129 effect 1", "This gains 1 life."),
    Example(
        holding("BSS03-135", field=[CAPTAIN]),
        "play BSS03-135 effect 2",
        "This gives Dragron Captain 3000 more BP.",
    ),
    Example(
        holding("BSS05-126", field=["Winged Godmech Grand Woden exhausted"]),
        "play BSS05-126",
        "This refreshes Winged Godmech Grand Woden, and makes Winged Godmech Grand Woden harder to block.",
    ),
    Example(
        attacking(Side("BSS02-023 lv3"), Side("Brontech")),
        "attack BSS02-023",
        "This takes 1 life, and restricts the blocks of Brontech.",
    ),
    Example(
        holding("ST05-016", field=[CAPTAIN]),
        "play ST05-016",
        "This gains 1 core, and raises Dragron Captain to level 2 and 4000 BP.",
    ),
    Example(holding("BSS03-130"), "play BSS03-130", "This puts the effect of Eternal Shield in force."),
    Example(
        holding("Ritual Fire"), "set Ritual Fire", "This readies Ritual Fire for free, for when life is lost."
    ),
    Example(
        holding("ST07-014"),
        "set ST07-014",
        "This readies Don't Order Me Around! for free, for when a spirit is destroyed.",
    ),
    Example(
        holding("BSS01-129"),
        "set BSS01-129",
        'This readies Counter Sword for free, for an opposing "when summoned" effect.',
    ),
    Example(
        holding("Core Drain", p2=Side("Brontech 6")),
        "play Core Drain effect 1 | end",
        "The search puts the chance to win at 60%, against 55% for ending the main step.",
    ),
    # Moving cores
    Example(
        at(Side(CAPTAIN)),
        f"move reserve=3 to p1:{CAPTAIN}",
        "This raises Dragron Captain to level 3 and 7000 BP.",
    ),
    Example(
        at(Side(CAPTAIN), Side("Brontech")),
        f"move reserve=3 to p1:{CAPTAIN}",
        "This raises Dragron Captain to level 3 and 7000 BP, over the opponent's best of 5000.",
    ),
    Example(at(Side("Dark Grail")), "move reserve=3 to p1:Dark Grail", "This raises Dark Grail to level 2."),
    Example(
        at(Side("Segro Snake")),
        "move soul to p1:Segro Snake",
        "This gives Segro Snake the soul core, which an effect looks for.",
    ),
    Example(
        at(Side("Mummirra soul", "Segro Snake", reserve=3)),
        "move reserve=1 to p1:Mummirra",
        "This brings Mummirra to 2 of the 3 cores for level 2, and lets the soul core leave it safely.",
        plan=(),
    ),
    # Ending the main step
    Example(holding("Landmine"), "end", "This leaves 3 cores in the reserve for Landmine as a flash."),
    Example(
        holding("Brontech", reserve=2),
        "end",
        "The cheapest card in hand, Brontech, needs 6 cores, and only 2 can be spared.",
    ),
    Example(
        holding("Protection Aura", field=["Brontech"], reserve=0),
        "end",
        "The cheapest card in hand, Protection Aura, needs 3 cores, and none can be spared.",
    ),
    Example(
        at(Side("Brontech", reserve=0)),
        "end",
        "The nearest level, on Brontech, is 2 cores away, and the reserve has 0.",
    ),
    Example(
        at(Side(f"{CAPTAIN} lv3")),
        "end",
        "The hand is empty, and every card has the cores for its top level.",
    ),
    Example(
        holding("Protection Aura", field=["Brontech 4"], reserve=0),
        "end",
        "The search puts the chance to win at 60%.",
    ),
    Example(
        holding(CAPTAIN, field=["Brontech 4"], reserve=0),
        f"end | play {CAPTAIN}",
        "This saves Dragron Captain for later; playing it would give up Brontech to pay.",
    ),
    Example(
        holding("Raineedle", field=["Brontech lv2"], reserve=0),
        "end | play Raineedle",
        "This saves Raineedle for later; playing it would lower the level of Brontech.",
    ),
    Example(
        at(Side(f"{CAPTAIN} lv3", "Jason", reserve=0)),
        f"end | move p1:{CAPTAIN}=2 to p1:Jason",
        "This keeps Dragron Captain at its level; moving cores to Giant Captain Jason is about as good.",
        close=True,
    ),
    # Attacks
    Example(
        attacking(Side(CAPTAIN)),
        f"attack {CAPTAIN} | end",
        "The opponent has no spirit, and this takes 1 life.",
    ),
    Example(
        attacking(Side(CAPTAIN), Side(hand=["Jason"])),
        f"attack {CAPTAIN} | end",
        "The opponent has no spirit, and this takes 1 life, barring hidden cards.",
    ),
    Example(
        attacking(Side(CAPTAIN), Side("Jason exhausted", "Brontech exhausted", life=1)),
        f"attack {CAPTAIN}",
        "Both opposing spirits are exhausted, and this takes the opponent's last life.",
    ),
    Example(
        attacking(Side("Jason"), Side("Brontech exhausted")),
        "attack Jason",
        "The only opposing spirit is exhausted, "
        "and this takes 1 life and discards 2 cards from the opponent's deck, barring hidden cards.",
    ),
    Example(
        attacking(Side(CAPTAIN, "Jason"), Side(*["Brontech exhausted"] * 3, life=2)),
        f"attack {CAPTAIN}",
        "All 3 opposing spirits are exhausted, "
        "and this leads to an all-out attack that takes the last 2 life, unless a hidden card stops it.",
    ),
    Example(
        attacking(Side("Trooper"), Side("Florence")),
        "attack Trooper",
        "This takes life or beats any blocker with its 3000 BP.",
    ),
    Example(
        attacking(Side("Okapandle"), Side("Brontech")),
        "attack Okapandle",
        "This takes life or destroys its blocker.",
    ),
    Example(
        attacking(Side("Brontech", CAPTAIN), Side("Greygarmr lv2")),
        "attack Brontech",
        "2 attackers face 1 blocker, and this takes life or draws out a blocker.",
    ),
    Example(
        attacking(Side("Brontech"), Side("Greygarmr lv2")),
        "end | attack Brontech",
        "This leaves 1 blocker to guard 5 life against 1 spirit; "
        "attacking with Brontech could lose that spirit (5000 BP to 6000).",
    ),
    Example(
        attacking(Side("Brontech", life=2), Side(hand=["Jason"])),
        "end | attack Brontech",
        "This leaves 1 blocker to guard 2 life, with 1 card in the opponent's hand; "
        "attacking with Brontech would give the opponent 1 core for the life it takes, barring hidden cards.",
    ),
    Example(
        attacking(Side("BSS01-072 lv3", spent=3), Side("Mithril Golem")),
        "attack BSS01-072",
        "This brings back 1 core already spent.",
    ),
    Example(
        attacking(Side("Jason"), Side(deck=["Jason"], life=3)),
        "attack Jason",
        "This empties the opponent's deck before their turn, and leads to a win this turn, "
        "unless a hidden card stops it.",
        win="open",
    ),
    # Blocks
    Example(
        attacked(Side("Raineedle", life=1), Side("Brontech")),
        "block Raineedle | take",
        "This gives up Raineedle to hold life at 1; not blocking would lose the game.",
    ),
    Example(
        attacked(Side("Raineedle"), Side("Brontech")),
        "block Raineedle | take",
        "This gives up Raineedle to hold life at 5; not blocking would drop life to 4.",
    ),
    Example(
        attacked(Side("Raineedle", hand=["Landmine"]), Side("Brontech"), script="no flash"),
        "block Raineedle",
        "This risks Raineedle to hold life at 5.",
    ),
    Example(
        attacked(Side("Raineedle"), Side("Brontech")),
        "take | block Raineedle",
        "This gains 1 core for going down to 4 life; "
        "blocking with Raineedle would lose that spirit (1000 BP to 5000).",
    ),
    Example(
        attacked(Side("Brontech"), Side("Brontech")),
        "take | block Brontech",
        "This gains 1 core for going down to 4 life; "
        "blocking with Brontech would lose that spirit in a trade (5000 BP to 5000).",
    ),
    Example(
        attacked(Side("Brontech"), Side("Raineedle")),
        "block Brontech | take",
        "This destroys Raineedle (5000 BP to 1000); this far ahead, not blocking is about as good.",
        close=True,
        chances=980,
    ),
    Example(
        attacked(Side("Brontech"), Side("Brontech")),
        "block Brontech | take",
        "This trades spirits with Brontech (5000 BP to 5000); this far behind, "
        "not blocking is about as good.",
        close=True,
        chances=60,
    ),
    Example(
        attacked(Side("Raineedle"), Side("Brontech")),
        "take | block Raineedle",
        "This keeps Raineedle on the field; blocking with it is about as good.",
        close=True,
    ),
    Example(
        attacked(Side("Brontech", life=3), Side("Raineedle", CAPTAIN)),
        "take | block Brontech",
        "This gains 1 core for going down to 2 life, and leaves 1 blocker for the 1 attacker still to come.",
    ),
    Example(
        attacked(Side("Raineedle", "Brontech", life=2), Side("Mithril Golem", CAPTAIN, "Jason")),
        "block Raineedle | take",
        "This gives up Raineedle to hold life at 2; not blocking would drop life to 1.",
    ),
    Example(
        attacked(Side("ST03-010 lv2"), Side("Mithril Golem")),
        "block ST03-010",
        "This gives up Iceblader Brigid to hold life at 5, and keeps Mithril Golem from its next refresh.",
    ),
    Example(
        attacked(Side("ST03-001 lv2"), Side("Mithril Golem lv2")),
        "block ST03-001",
        "This gives Divine Moonsky Beast Fanatech Elk protection, and holds life at 5.",
    ),
    Example(
        attacked(Side("Siegwurm", hand=["Landmine"]), Side("Brontech"), script="no flash"),
        "block Siegwurm | take",
        "With the help of Landmine, this destroys Brontech (6000 BP to 5000); "
        "not blocking would drop life to 4.",
    ),
    Example(
        attacked(Side("Brontech"), Side("Raineedle", hand=["ST03-015"]), script="no flash"),
        "block Brontech",
        "This destroys Raineedle (5000 BP to 1000), and holds life at 5, barring hidden cards.",
    ),
    # Flashes and bursts
    Example(
        at(
            Side("Siegwurm", hand=["Landmine"]),
            Side("Brontech"),
            "end; attack Siegwurm; no flash; block Brontech",
            "p1 flash",
        ),
        "play Landmine | pass",
        "This destroys Brontech (6000 BP to 5000); "
        "passing would lose Imperial Thunder Dragon Siegwurm (4000 BP to 5000).",
    ),
    Example(
        at(
            Side("Siegwurm", hand=["Landmine"]),
            Side("Mithril Golem"),
            "end; attack Siegwurm; no flash; block Mithril Golem",
            "p1 flash",
        ),
        "play Landmine | pass",
        "This trades spirits with Mithril Golem (6000 BP to 6000), "
        "and gives Imperial Thunder Dragon Siegwurm 2000 more BP.",
    ),
    Example(
        at(
            Side("Siegwurm", hand=["Landmine"]),
            Side("Mithril Golem"),
            "end; attack Siegwurm; no flash; block Mithril Golem",
            "p1 flash",
        ),
        "pass | play Landmine",
        "This saves Landmine for later; playing it would still lose Imperial Thunder Dragon Siegwurm.",
    ),
    Example(
        at(
            Side("Siegwurm", hand=["Landmine"]),
            Side("Raineedle"),
            "end; attack Siegwurm; no flash; block Raineedle",
            "p1 flash",
        ),
        "pass | play Landmine",
        "This still destroys Raineedle (4000 BP to 1000); playing Landmine would spend 2 cores.",
    ),
    Example(
        attacked(Side("Brontech", hand=["Landmine"]), Side("Raineedle"), "p1 flash"),
        "pass | play Landmine",
        "This saves Landmine for later; playing it would spend 3 cores.",
    ),
    Example(
        attacked(Side("Brontech 4", hand=["Landmine"], reserve=0), Side("Raineedle"), "p1 flash"),
        "pass | play Landmine",
        "This saves Landmine for later; playing it would lower the level of Brontech.",
    ),
    Example(
        attacked(Side(hand=["ST03-015"], life=2), Side("Brontech"), "p1 flash"),
        "play ST03-015 | pass",
        "This sends Brontech back to the hand; passing would drop life to 1.",
    ),
    Example(
        attacked(Side(hand=["Fire Wall"], life=2), Side("Brontech", CAPTAIN), "p1 flash"),
        "play Fire Wall | pass",
        "This stops spirits of 4000 BP or less from attacking; "
        "passing could lose the game to this turn's attacks.",
    ),
    Example(
        attacked(Side(hand=["BSS01-127"]), Side("Brontech", CAPTAIN), "p1 flash"),
        "play BSS01-127",
        "This ends the opponent's attack step.",
    ),
    Example(
        attacked(Side(hand=["BSS02-131"]), Side("Brontech", CAPTAIN), "p1 flash"),
        "play BSS02-131",
        "This restricts the attacks of Dragron Captain.",
    ),
    Example(
        attacked(Side(burst="Bloody Rain"), Side("Brontech", CAPTAIN), "burst"),
        "burst | pass",
        "This makes further attacks cost cores.",
    ),
    Example(
        attacked(Side(burst="Bloody Rain"), Side("Brontech"), "burst"),
        "pass | burst",
        "This keeps Bloody Rain set for later; "
        "the search puts the chance to win at 60%, against 55% for using the burst.",
    ),
    Example(
        attacked(Side(burst="Ritual Fire", reserve=0), Side("Brontech"), "burst"),
        "pass | burst",
        "This keeps Ritual Fire set for later; using the burst would do nothing now.",
        close=True,
    ),
    Example(
        attacked(Side(AWAKENER, "Brontech 3"), Side(CAPTAIN), "p1 flash"),
        "pass",
        "No spirit with Awaken is in this battle, so the cores can stay where they are.",
    ),
    Example(
        at(Side(AWAKENER, "Raineedle"), Side("Greygarmr lv2"), f"end; attack {AWAKENER}", "p1 flash"),
        "pass",
        "Dsungareap is 3 cores from its next level, and the other spirits can spare 0.",
    ),
    Example(
        at(Side(f"{AWAKENER} 9", "Raineedle"), Side("Greygarmr 9"), f"end; attack {AWAKENER}", "p1 flash"),
        "pass",
        "Dsungareap already has the cores for its top level, so Awaken adds no level.",
    ),
    Example(
        attacked(Side("Jason", burst="Ritual Fire"), Side("Brontech"), "choice", "take; burst"),
        "no | yes",
        "Accepting would spend 4 cores.",
    ),
    Example(
        attacked(Side("Jason", burst="Ritual Fire"), Side("Brontech"), "choice", "take; burst"),
        "no | yes",
        "This spends no core; accepting is about as good.",
        close=True,
    ),
    Example(attacked(Side(), Side("Brontech"), "p1 flash"), "pass", "It is the only move."),
    # Wins that the solver finds
    Example(
        attacking(Side(CAPTAIN), Side("Jason exhausted", life=1)),
        f"attack {CAPTAIN} | concede",
        "The only opposing spirit is exhausted, "
        "and this wins by taking the opponent's last life, whatever the opponent does.",
        win="sure",
    ),
    Example(
        at(Side(CAPTAIN, "Trooper"), Side("Brontech", life=1)),
        "end | concede",
        "2 attackers face 1 blocker, and this leads to a win this turn, whatever the opponent does.",
        win="sure",
    ),
    Example(
        at(Side(), Side(deck=[])),
        "end",
        "The opponent has no deck to start a turn with, "
        "and this leads to a win this turn, whatever the opponent does.",
        win="sure",
    ),
    Example(
        attacking(Side(CAPTAIN, hand=["ST05-015"]), Side("Brontech", life=1)),
        f"attack {CAPTAIN} | end",
        "This leads to a win this turn with Needle Shot to follow, whatever the opponent does.",
        win="sure",
    ),
    Example(
        attacking(Side(CAPTAIN, "Jason"), Side("Brontech", life=1, hand=["Jason"])),
        f"attack {CAPTAIN}",
        "2 attackers face 1 blocker, and this leads to a win this turn, unless a hidden card stops it.",
        win="open",
    ),
    *(
        Example(
            attacking(Side(CAPTAIN, "Jason"), Side(life=1, hand=["Jason"])),
            f"attack {CAPTAIN} | {other}",
            "The opponent has no spirit, and this wins by taking the opponent's last life, "
            f"unless a hidden card stops it; {named} is about as good.",
            chances=990,
            close=True,
            win="open",
        )
        for other, named in [
            ("attack Jason", "attacking with Giant Captain Jason"),
            ("end", "this far ahead, holding back"),
        ]
    ),
    Example(
        holding("Raineedle", "Jason", p2=Side("Brontech", life=1)),
        "play Raineedle",
        "With Giant Captain Jason to follow, "
        "this leads to an all-out attack that takes the last life, unless a hidden card stops it.",
        plan=("Jason",),
    ),
]
