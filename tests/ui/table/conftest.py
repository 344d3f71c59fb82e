import pytest

from battlespirits.cards.catalogue import catalogue
from battlespirits.text.faces import face_of, faces
from tests.engine.workshop import SET, Workshop
from tests.scenario import card


class _Made(dict):
    def __missing__(self, number):
        return face_of(catalogue().card(number))


@pytest.fixture
def make(monkeypatch):
    """A Workshop whose cards have faces, which are kept out of the cache."""
    monkeypatch.setitem(faces()._sets, SET, _Made())
    yield Workshop(monkeypatch)
    card.cache_clear()
