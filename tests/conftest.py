import os
import signal
from tempfile import TemporaryDirectory

import pytest

# A shell ignores Ctrl-C for a job in the background, and the programs that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_configure(config):
    """One new cache for the whole run, set before any test module reads a card. Workers inherit it."""
    if not hasattr(config, "workerinput"):
        folder = TemporaryDirectory(prefix="battlespirits-cache-", ignore_cleanup_errors=True)
        config.add_cleanup(folder.cleanup)
        os.environ["BATTLESPIRITS_CACHE"] = folder.name


@pytest.fixture(autouse=True)
def _own_surroundings(tmp_path_factory, monkeypatch):
    """No test reads or writes the real data folder, or depends on the machine's language."""
    monkeypatch.setenv("BATTLESPIRITS_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("LC_MESSAGES", "C")
    monkeypatch.delenv("LC_ALL", raising=False)
