"""The settings screen."""

from functools import partial

from battlespirits.text import menus as say
from battlespirits.ui.settings import Setting, Settings
from battlespirits.ui.widgets.form import Choice, Form, Row


def keep(settings: Settings, key: Setting, value: object) -> str:
    """Change a setting and save it. Returns what to tell the player if it could not be saved."""
    setattr(settings, key, value)
    try:
        settings.save(key)
    except OSError as error:
        return say.NOT_SAVED(settings.lang, cause=error.strerror)
    return ""


class Preferences(Form):
    def title(self) -> str:
        return say.SETTINGS(self.lang)

    def aside(self) -> str:
        return say.SAVED_AT_ONCE(self.lang)

    def rows(self) -> list[Row]:
        lang, now = self.lang, self.shell.settings
        drawings = {ascii: name(lang) for ascii, name in say.DRAWINGS.items()}
        paces = {pace: name(lang) for pace, name in say.PACES.items()}
        stops = {stops: name(lang) for stops, name in say.STOP_CHOICES.items()}
        on_off = {on: name(lang) for on, name in say.ON_OFF.items()}
        return [
            Choice(say.LANGUAGE(lang), say.LANGUAGES, lang, partial(self._set, "lang")),
            Choice(
                say.DRAWING(lang), drawings, now.ascii, partial(self._set, "ascii"), say.DRAWING_HELP(lang)
            ),
            Choice(say.PACE(lang), paces, now.pace, partial(self._set, "pace"), say.PACE_HELP(lang)),
            Choice(
                say.STOPS(lang),
                stops,
                now.stops,
                partial(self._set, "stops"),
                say.STOPS_HELP[now.stops](lang),
            ),
            Choice(say.MOUSE(lang), on_off, now.mouse, partial(self._set, "mouse"), say.MOUSE_HELP(lang)),
        ]

    def _set(self, key: Setting, value: object) -> None:
        self.notice = keep(self.shell.settings, key, value)
