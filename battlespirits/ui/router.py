"""The one place that knows every screen. Each is imported when first wanted, so the menu opens at once."""

from typing import assert_never

from battlespirits.ui import places
from battlespirits.ui.screen import Screen
from battlespirits.ui.settings import Settings


def screen_for(place: places.Place, settings: Settings) -> Screen:
    match place:
        case places.NewGame(against_bot, deck):
            from battlespirits.ui.menus.setup import NewGame

            return NewGame(against_bot, deck)
        case places.SavedGames(resuming):
            from battlespirits.ui.menus.saved import SavedGames

            return SavedGames(resuming)
        case places.Table(live):
            from battlespirits.ui.table import TableScreen

            return TableScreen(live)
        case places.Sideboarding(match):
            from battlespirits.ui.menus.sideboarding import Sideboarding

            return Sideboarding(match)
        case places.Replay(record):
            from battlespirits.ui.replay import ReplayViewer

            return ReplayViewer(record)
        case places.PlayOn(record, step):
            from battlespirits.ui.menus.seating import PlayOn

            return PlayOn(record, step)
        case places.Review(record, player):
            from battlespirits.ui.review import ReviewScreen

            return ReviewScreen(record, player)
        case places.Puzzles(onward):
            from battlespirits.ui.puzzles import PuzzleList

            return PuzzleList(onward)
        case places.Collection():
            from battlespirits.ui.collection.menu import CollectionMenu

            return CollectionMenu()
        case places.Results():
            from battlespirits.ui.results.page import ResultsPage

            return ResultsPage()
        case places.Rulebook():
            from battlespirits.ui.menus.rulebook import Rulebook

            return Rulebook()
        case places.GuidedGame():
            from battlespirits.ui.guide import GuidedGame

            return GuidedGame(settings.lang)
        case _:
            assert_never(place)
