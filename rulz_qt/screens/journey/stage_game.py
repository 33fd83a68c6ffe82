"""A stage being played: its goals, and its stars at the end."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QObject

from core.chance import RandomChance
from core.journey import Feat, Stage, setup, stages
from core.words.feat_tips import feat_tip
from core.words.journey import feat_goal, stage_idea, stage_title
from net.messages.notices import Update
from net.progress.attempt import Attempt
from net.storage.profiles import Profile, stars
from net.storage.saves.occasion import Occasion
from rulz_qt.ending.sheet import Ending
from rulz_qt.game.goals import Goal, Goals
from rulz_qt.game.screen import GameScreen
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.screens.journey.earnings import earnings
from rulz_qt.screens.parts import new_games
from rulz_qt.screens.parts.borrowed_pawn import borrowed_pawn
from rulz_qt.screens.parts.briefing import Briefing
from rulz_qt.sound import Sound, sounds
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.routes import Place
from rulz_qt.widgets.window import MainWindow


def occasion_of(player: Profile, stage: Stage) -> Occasion:
    return Occasion(player.id, stage=stage.name, counts=stars.is_open(player.stages, stage))


def play(window: MainWindow, stage: Stage, seed: int | None = None) -> None:
    """A new game, for the current player."""
    state = setup.deal(stage, RandomChance(Random(seed)))
    players, occasion = new_games.seated([None, *stage.rivals]), occasion_of(household.current, stage)
    new_games.new_game(window, state.settings, players, seed, state, occasion=occasion)


def follow(screen: GameScreen) -> None:
    """Called once for each game screen of a table. A rematch is no stage, so only its first game can be."""
    if attempt := Attempt.of(screen.client):
        _StageGame(screen, attempt)


def _goal(feat: Feat, count: int, has_star: bool) -> Goal:
    text = feat_goal(language(), feat)
    if has_star:
        return Goal(text, done=True)
    return Goal(text if feat.target == 1 else f"{text} ({count}/{feat.target})", count == feat.target)


class _StageGame(QObject):
    def __init__(self, screen: GameScreen, attempt: Attempt) -> None:
        super().__init__(screen)
        self._screen, self._attempt = screen, attempt
        self._before = self._results()
        if self._before is not None and not stars.is_open(self._before, attempt.stage):
            # The save comes from another computer, whose first player has the same id.
            attempt.occasion = replace(attempt.occasion, counts=False)
        screen.updated.connect(self._hear)
        screen.animator.settled.connect(self._show)
        screen.ending_made.connect(self._add_to_ending)
        self._hear(screen.display.update)
        self._show()
        Briefing(screen, self._idea)

    def _results(self) -> tuple[stars.StageResult, ...] | None:
        """None if whoever began this game is not of the household."""
        owner = household.read(self._attempt.occasion.profile)
        return owner.stages if owner else None

    def _hear(self, update: Update) -> None:
        if update.game != self._attempt.game:
            return
        self._attempt.hear(update)
        if win := self._attempt.result:
            household.change(
                self._attempt.occasion.profile,
                lambda player: replace(player, stages=stars.with_win(player.stages, win)),
            )

    def _show(self) -> None:
        """Only once the moves have been shown, so that a star never lights before its feat."""
        screen, update = self._screen, self._screen.display.update
        is_stage, before = update.game == self._attempt.game, screen.goals.shown.goals
        screen.show_goals(self._goals if is_stage else None)
        for old, new in zip(before, screen.goals.shown.goals, strict=False):
            if new.done and not old.done and not update.over:
                sounds.play(Sound.SUCCESS)
                announce(screen.goals, new.spoken())

    def _goals(self) -> Goals:
        attempt, stage = self._attempt, self._attempt.stage
        caption = say("Stage {number}", number=stage.number)
        if not attempt.occasion.counts:
            caption = say("Locked: no stars")
        elif not attempt.counts or self._before is None:
            caption = say("No stars")
        goals = tuple(map(_goal, stage.feats, attempt.progress, stars.earned(self._before or (), stage)[1:]))
        tips = (
            feat_tip(language(), feat) for feat, goal in zip(stage.feats, goals, strict=True) if not goal.done
        )
        return Goals(caption, stage_title(language(), stage), goals, "\n".join((self._idea(), *tips)))

    def _idea(self) -> str:
        idea = stage_idea(language(), self._attempt.stage)
        borrowed = borrowed_pawn(self._screen.display.update.players)
        return " ".join(filter(None, (idea, borrowed, self._why_no_stars())))

    def _why_no_stars(self) -> str:
        if not self._attempt.occasion.counts:
            return say("This stage was locked, so this game earns no stars.")
        if self._attempt.is_played_by_bot:
            return say("A bot has played for you, so this game earns no stars.")
        if self._before is None:
            return say("Whoever began this game is not a player here, so it earns no stars.")
        return ""

    def _add_to_ending(self, ending: Ending) -> None:
        attempt, window = self._attempt, self._screen.main
        if self._screen.display.update.game != attempt.game:
            return
        ending.earnings.add(
            earnings(attempt, self._before or (), self._results() or (), self._why_no_stars())
        )
        if attempt.result is None or attempt.occasion.profile != household.current.id:
            label = say("Play again") if attempt.is_won else say("Try again")
            ending.add_button(label, partial(play, window, attempt.stage), primary=True)
        elif later := stages()[attempt.stage.number :]:
            ending.add_button(say("Next stage"), partial(play, window, later[0]), primary=True)
        else:
            ending.add_button(say("See the map"), self._to_map, primary=True)

    def _to_map(self) -> None:
        self._screen.main.back_to_first()
        self._screen.main.go.to(Place.JOURNEY)
