"""Card text, generated from the same effect data that the engine runs, so that the two cannot disagree.

`nouns` words the cards that are meant, `steps` and `rules` what is done to them, and `effects` puts a
timing and a condition in front. A Phrase here is finished text in both languages, not a template.
"""

from battlespirits.text.cardtext.effects import describe

__all__ = ["describe"]
