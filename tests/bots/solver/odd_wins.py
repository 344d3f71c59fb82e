"""Wins that attacking with everything does not give: words of the move that is needed, a win, a near miss."""

from tests.scenario import FILLER, Scenario, Side


def against(attacker, *blockers, **defender):
    return Scenario(attacker, Side(*blockers, **{"life": 1, "reserve": 0, **defender}))


ODD_WINS = {
    "giving up a spirit to pay": (
        "Demo Bones",
        against(Side("Skull Fly", "Demo Bones exhausted", reserve=2, hand=["Needle Shot"]), FILLER),
        against(Side("Skull Fly", reserve=2, hand=["Needle Shot"]), FILLER),
    ),
    "taking the soul core from a spirit that needs it": (
        "soul",
        against(Side("Segro Snake", "Demo Bones soul exhausted", reserve=0), FILLER),
        against(Side("Segro Snake", "Demo Bones exhausted", reserve=0), FILLER),
    ),
    "paying with the soul core": (
        "soul",
        against(Side("Chain Angel", reserve=6, hand=["Charged Draw"]), FILLER),
        against(Side("Chain Angel", reserve=6, soul="spent", hand=["Charged Draw"]), FILLER),
    ),
    "lowering one level to raise another": (
        "Mithril Golem",
        against(Side("Gale Phoenix", "Mithril Golem lv2 exhausted", reserve=0), FILLER),
        against(Side("Gale Phoenix", "Mithril Golem exhausted", reserve=0), FILLER),
    ),
    "a flash": (  # the first attacker's core pays for it
        "play Leafwolf",
        against(Side("Demo Bones", "Skull Fly", reserve=2, hand=["Leafwolf"]), FILLER, FILLER),
        against(Side("Demo Bones", "Skull Fly", reserve=1, hand=["Leafwolf"]), FILLER, FILLER),
    ),
    "a burst": (
        "burst",
        against(Side("Axe Angel", "Sword Angel exhausted", reserve=0, hand=["Puppet Strings"]), FILLER),
        against(Side("Axe Angel", "Skull Fly exhausted", reserve=0, hand=["Puppet Strings"]), FILLER),
    ),
    "emptying the deck": (
        "Rudra",
        against(Side("Rudra", reserve=3), FILLER, life=5, deck=[FILLER] * 2),
        against(Side("Rudra", reserve=3), FILLER, life=5, deck=[FILLER] * 3),
    ),
}
