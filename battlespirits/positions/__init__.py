"""Positions from files and from programs. See docs/notation.md."""
