import pytest


@pytest.fixture(autouse=True)
def _own_surroundings(tmp_path_factory, monkeypatch):
    """No test reads or writes the real data folder, or depends on the machine's language."""
    monkeypatch.setenv("BATTLESPIRITS_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("LC_MESSAGES", "C")
    monkeypatch.delenv("LC_ALL", raising=False)
