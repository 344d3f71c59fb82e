"""Card text, generated from the same effect data that the engine runs, so that the two cannot disagree.

From the smallest words up: `grammar` and `scope` serve all. `ranges`, `traits` and `nouns` word filters, and
`selections` an action's own cards. `numbers`, `conditions`, `events` and `ways` word what their names say.
`actions`, `moves` and `control` give each step a clause, and `clauses` joins them. `rules` words modifiers,
`lasting` puts them together, and `effects` adds the heading. Both languages are written side by side.
"""

from battlespirits.text.cardtext.effects import describe, describe_steps
from battlespirits.text.cardtext.mentioned import mentions

__all__ = ["describe", "describe_steps", "mentions"]
