"""Resolving an effect, step by step. Importing the modules below registers a handler for each step."""

from battlespirits.engine.resolution import on_cores, on_field, on_piles, optional
from battlespirits.engine.resolution.runner import Resolve

__all__ = ["Resolve", "on_cores", "on_field", "on_piles", "optional"]
