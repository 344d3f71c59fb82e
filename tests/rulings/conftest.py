from functools import partial

import pytest

from tests.scenario import Scenario


def pytest_configure(config):
    config.addinivalue_line("markers", "ruling(*ids): the official rulings that a test shows")


@pytest.fixture(params=["casual", "tournament"])
def rules(request):
    return request.param


@pytest.fixture
def table(rules):
    """Scenario, once in each rule set."""
    return partial(Scenario, rules=rules)
