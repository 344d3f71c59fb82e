"""The menu behind Esc."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, get_args

from battlespirits.text import menus
from battlespirits.text import table as say
from battlespirits.ui.settings import Stops
from battlespirits.ui.table.bot import change_pace, pace_label
from battlespirits.ui.widgets.dialog import Answer, Dialog

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


def open_game_menu(table: Table, cursor: int = 0) -> None:
    lang, live, press = table.words.lang, table.live, table.screen.key
    leave = say.SAVE_AND_LEAVE if live.saved else say.LEAVE_TABLE if table.coach else say.LEAVE_UNSAVED
    answers: list[Answer] = [
        (say.BACK_TO_GAME(lang), None),
        (leave(lang), table.shell.close),
        *((f"{offer.label(lang)}  ( {offer.key} )", offer.take) for offer in table.screen.offers()),
        (f"{say.KEYS_AND_RULES(lang)}  ( ? )", partial(press, "?")),
        (f"{say.WHOLE_LOG(lang)}  ( / )", partial(press, "/")),
        (f"{say.TRASHES(lang)}  ( , )", partial(press, ",")),
    ]
    if live.humans and not live.result and table.screen.may_concede:
        answers.append((say.CONCEDE(lang), partial(_offer_concession, table)))
    if not table.hot_seat:
        answers.append((pace_label(table), partial(_next_pace, table, len(answers))))
    if table.solo and not table.coach:
        stops = menus.STOP_CHOICES[table.shell.settings.stops](lang)
        label = say.SUMMARY(lang, what=menus.STOPS(lang), result=stops)
        answers.append((label, partial(_next_stops, table, len(answers))))
    state = (say.SAVES_ITSELF if live.saved else say.NOT_SAVED)(lang)
    table.shell.open(Dialog(say.GAME_MENU(lang), state, answers, cursor))


def _next_pace(table: Table, row: int) -> None:
    table.notices.clear()
    change_pace(table, 1, around=True)
    open_game_menu(table, row)


def _next_stops(table: Table, row: int) -> None:
    settings, choices = table.shell.settings, get_args(Stops)
    settings.stops = choices[(choices.index(settings.stops) + 1) % len(choices)]
    with suppress(OSError):  # it still holds for this run
        settings.save("stops")
    open_game_menu(table, row)


def _offer_concession(table: Table) -> None:
    lang = table.words.lang
    answers: list[Answer] = [
        (say.CONCEDES(lang, name=table.name(player)), partial(table.concede, player))
        for player in table.live.humans
    ]
    table.shell.open(
        Dialog(say.CONCEDE(lang), say.GIVE_UP(lang), [*answers, (say.PLAY_ON(lang), None)], len(answers))
    )
