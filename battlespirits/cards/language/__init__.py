"""The effect language: a few parts that combine. docs/effects.md is its manual.

Every part is immutable data. The engine runs it, `text/cardtext/` words it, and `cards/reading/` reads it.
"""
