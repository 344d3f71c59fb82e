"""Decorators that say which effect of which card a scenario is about. test_completeness.py counts them.

Effects are numbered from 1 as the card lists them, a burst included.
"""

import pytest

from tests.scenario import card


def works(name, effect=1):
    """The scenario shows this effect doing what it should."""
    return _claim("works", name, effect)


def stays_out(name, effect=1):
    """The scenario shows a case that this effect must leave alone."""
    return _claim("stays_out", name, effect)


def for_each(claim, *effects):
    """Run a scenario for each (card, effect) that shares a wording. It takes the card as `name`."""

    def decorate(test):
        for name, effect in effects:
            claim(name, effect)(test)
        return pytest.mark.parametrize("name", [name for name, _ in effects])(test)

    return decorate


def _claim(kind, name, effect):
    def decorate(test):
        test.claims = {*getattr(test, "claims", ()), (kind, card(name).id, effect)}
        return test

    return decorate
