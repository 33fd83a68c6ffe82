"""Choosing what an Action card stands for: the kinds that suit its column, and what each asks for."""

from typing import NamedTuple

from core import actions
from core.actions import KINDS, Action, Parameter, action_problem
from core.challenges import CHALLENGES, DIFFICULTIES
from core.columns import Column
from core.words.actions import action_text
from core.words.challenges import challenge_help, challenge_name, difficulty_name, reaction_name
from core.words.grammar import capitalised
from core.words.language import Language, marked
from net.presenter.offer import Status, Tone

_DELAYS = (5, 10, 20, 30)
#: By kind, in the order in which they are offered: its parameters, as a blank form has them.
_BLANKS: dict[str, dict[str, Parameter]] = {
    "text": {"text": ""},
    "challenge": {"name": next(iter(CHALLENGES)), "difficulty": DIFFICULTIES[1]},
    "word": {"word": ""},
    "reaction": {"name": actions.REACTIONS[0]},
    "slow": {"seconds": _DELAYS[1]},
}
_NOTES = {
    "text": marked("Something one does, never is or wears. The others vote, or a coin decides."),
    "word": marked("The game spots this word in the chat, whatever its capitals and accents."),
    "reaction": marked("The game spots this reaction, sent from the row beside the chat."),
    "slow": marked("The game times each player until they roll, animations and menus aside."),
}


class TextField(NamedTuple):
    #: The name of the parameter that it fills in.
    parameter: str
    label: str
    placeholder: str
    length: int
    #: Texts to pick instead of typing.
    ideas: tuple[str, ...] = ()


class Options(NamedTuple):
    """One of them is chosen."""

    parameter: str
    label: str
    #: By value.
    labels: dict[Parameter, str]


class Form(NamedTuple):
    title: str
    field: TextField | None = None
    options: tuple[Options, ...] = ()


def forms(language: Language, column: Column) -> dict[str, Form]:
    """By kind, those that suit the column."""
    say = language.say
    ideas = tuple(action_text(language, idea) for idea in _ideas(column))
    own = say("Write your own: “quack like a duck”…")
    word = TextField(
        "word", say("The word to spot"), say("The word to spot: “yes”, “sorry”…"), actions.MAX_WORD
    )
    challenges = Options(
        "name", say("A challenge"), {name: challenge_name(language, name) for name in CHALLENGES}
    )
    difficulties = Options(
        "difficulty",
        say("Difficulty"),
        {each: capitalised(difficulty_name(language, each)) for each in DIFFICULTIES},
    )
    reactions = Options(
        "name", say("A reaction"), {name: reaction_name(language, name) for name in actions.REACTIONS}
    )
    delays = Options(
        "seconds", say("A slow roll"), {each: say("Over {count} seconds", count=each) for each in _DELAYS}
    )
    every = {
        "text": Form(say("Your own"), TextField("text", say("Your Action"), own, actions.MAX_TEXT, ideas)),
        "challenge": Form(challenges.label, options=(challenges, difficulties)),
        "word": Form(say("A word in the chat"), word),
        "reaction": Form(reactions.label, options=(reactions,)),
        "slow": Form(delays.label, options=(delays,)),
    }
    return {kind: form for kind, form in every.items() if column in KINDS[kind].columns}


class ActionEditor:
    """What has been filled in so far. Each kind keeps its own, while another is looked at."""

    def __init__(self, language: Language, column: Column, action: Action | None = None) -> None:
        self.column, self.kind = column, "text"
        self.values = {kind: dict(blank) for kind, blank in _BLANKS.items()}
        #: The card came with an Action that this column does not take.
        self._unsuited = action is not None and action_problem(action, column) is not None
        if action is None or self._unsuited:
            return
        if action.kind == "idea":
            self.values["text"]["text"] = action_text(language, action)
        else:
            self.kind, self.values[action.kind] = action.kind, dict(action.parameters)

    def choose(self, kind: str) -> None:
        self.kind, self._unsuited = kind, False

    def fill(self, parameter: str, value: Parameter) -> None:
        self.values[self.kind][parameter], self._unsuited = value, False

    def action(self, language: Language) -> Action | None:
        """None until it is whole. An idea left as it was stays one, for each to read in their language."""
        values = self.values[self.kind]
        if self.kind == "text":
            text = str(values["text"])
            ideas = (idea for idea in _ideas(self.column) if action_text(language, idea) == text)
            action = next(ideas, actions.free_text(text))
        elif self.kind == "word":
            action = actions.word(str(values["word"]))
        else:
            action = Action.of(self.kind, **values)
        return None if action_problem(action, self.column) else action

    def question(self, language: Language) -> str:
        if self.column is Column.IF:
            return language.say("What must a player do to set this rule off?")
        if self.column is Column.UNLESS:
            return language.say("What can a player do to get off?")
        return language.say("What will the player have to do?")

    def status(self, language: Language) -> Status:
        """How it will be judged."""
        if self._unsuited:
            return Status(language.say("That Action does not suit this column: pick another."), Tone.BAD)
        if self.kind != "challenge":
            return Status(language.say(_NOTES[self.kind]))
        name, difficulty = str(self.values["challenge"]["name"]), int(self.values["challenge"]["difficulty"])
        advice = challenge_help(language, name, difficulty)
        return Status(
            language.say("{challenge}: {help}", challenge=challenge_name(language, name), help=advice)
        )


def _ideas(column: Column) -> list[Action]:
    return [actions.idea(name) for name in (actions.SLIPS if column is Column.IF else actions.FEATS)]
