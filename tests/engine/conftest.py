import pytest

from tests.engine.workshop import Workshop
from tests.scenario import card


@pytest.fixture
def make(monkeypatch):
    yield Workshop(monkeypatch)
    card.cache_clear()
