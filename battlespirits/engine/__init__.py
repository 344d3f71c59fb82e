"""The rules. No input or output, no clock and no display text: a state, and actions that advance it.

Section numbers in comments, such as (6.1), are those of docs/rules.md.
"""
