"""What each step of the language does. Importing the modules below registers them with running.py."""

from battlespirits.engine.resolution import activation, control, on_cards, on_cores, on_rules, plays, tokens

__all__ = ["activation", "control", "on_cards", "on_cores", "on_rules", "plays", "tokens"]
