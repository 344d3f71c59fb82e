"""The three things that set a burst off. Each takes player 1's side, and stops at the offer to player 1."""

from tests.scenario import Scenario, Side


def after_losing_life(mine, *their_field):
    """Their Mithril Golem has attacked, unblocked."""
    game = Scenario(mine, Side("Mithril Golem", *their_field), active=2)
    return game.play("end; attack Mithril Golem; no flash; take", until="p1 burst")


def after_losing_a_spirit(mine, *their_field):
    """Their Drowsy Fumes has destroyed a Demo Bones, which is put on player 1's field for it."""
    mine.field = (*mine.field, "Demo Bones")
    game = Scenario(mine, Side(*their_field, hand=["Drowsy Fumes"]), active=2)
    choice = "choose p1:Demo Bones" if any(card["bp"] for card in game.position["p1"]["field"][:-1]) else ""
    return game.play(f"play Drowsy Fumes; {choice}", until="p1 burst")


def after_a_summon_effect(mine, *their_field):
    """They have summoned Prince Pentan, and its effect has resolved."""
    game = Scenario(mine, Side(*their_field, hand=["Prince Pentan"]), active=2)
    return game.play("play Prince Pentan", until="p1 burst")
