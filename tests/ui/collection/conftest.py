from types import SimpleNamespace

import pytest


@pytest.fixture
def limits(monkeypatch):
    """Raineedle is banned, and Landmine limited."""
    known = SimpleNamespace(limits={"ST01-004": 0, "ST01-015": 1})
    monkeypatch.setattr("battlespirits.ui.cardview.limits.catalogue", lambda: known)
