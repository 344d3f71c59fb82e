"""Reading the game: what is in force, what a card now is, and what the language's parts mean.

Nothing here changes a state. These questions are mutually recursive (a filter asks for BP, which asks
which bonuses' filters match), so `meaning` only dispatches, and `filters` and `values` fill its tables.
"""

from battlespirits.engine.derived import filters, values

__all__ = ["filters", "values"]
