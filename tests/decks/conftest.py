from functools import partial

import pytest

from tests.scenario import Scenario


@pytest.fixture
def table(rules):
    """Scenario, in the rule set that `both_rules` gives the test."""
    return partial(Scenario, rules=rules)
