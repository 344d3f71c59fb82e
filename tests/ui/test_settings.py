import errno
import json
import os

import pytest

from battlespirits.home import home
from battlespirits.ui.settings import Settings


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_TW.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "zh_CN"}, "zh"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_locale_gives_the_language_until_one_is_saved(monkeypatch, variables, lang):
    monkeypatch.delenv("LC_MESSAGES")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert Settings.load().lang == lang
    other = "en" if lang == "zh" else "zh"
    Settings(other).save("lang")
    assert Settings.load().lang == other


def test_saving_one_setting_keeps_the_rest_of_the_file_and_not_this_runs_flags():
    path = home() / "settings.json"
    path.write_text('{"ascii": true, "from_a_later_version": 7}')
    Settings(lang="zh", ascii=False, pace="fast").save("pace")
    assert Settings.load() == Settings("en", True, "fast")
    assert json.loads(path.read_text())["from_a_later_version"] == 7
    assert list(home().iterdir()) == [path]


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\x00", b"[1]", b"[" * 100_000, b'{"lang": "fr", "pace": [], "ascii": "yes"}'],
    ids=len,
)
def test_what_cannot_be_read_is_left_at_its_default(content):
    (home() / "settings.json").write_bytes(content)
    assert Settings.load() == Settings()


def test_a_file_from_before_the_stops_and_the_mouse_opens_with_their_defaults():
    (home() / "settings.json").write_text('{"format": 1, "lang": "zh", "ascii": true, "pace": "slow"}')
    assert Settings.load() == Settings("zh", True, "slow", stops="useful", mouse=True)
    Settings(stops="always").save("stops")
    Settings(mouse=False).save("mouse")
    assert Settings.load() == Settings("zh", True, "slow", stops="always", mouse=False)


def test_a_full_disk_leaves_the_settings_as_they_were_and_nothing_else(monkeypatch):
    def full(fd):
        raise OSError(errno.ENOSPC, "No space left on device")

    Settings(lang="zh").save("lang")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        Settings(lang="en").save("lang")
    assert ([path.name for path in home().iterdir()], Settings.load().lang) == (["settings.json"], "zh")
