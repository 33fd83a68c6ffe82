"""Before the roll: where each face leads, through the rules as they stand or as a draft leaves them."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from core import events, moves
from core.bits import members
from core.bots.race import FACES
from core.bots.threats import threat
from core.cards import Half
from core.moves import Kind, Move
from core.preview import Course, Supposed, Unknown, follow
from core.view import View
from core.words.course import course_lines
from core.words.grammar import listed, signed
from core.words.language import Language, marked
from core.words.names import coloured_square
from core.words.voice import Voice
from net.presenter.odds import squares_moved
from net.presenter.offer import Status, Tone

#: In `Roll.rules`, the draft: it has no number yet.
NEW_RULE = 0
_MOST_PHRASES = 2
_UNKNOWN = {
    Unknown.WHICH_RULE: marked("You will choose"),
    Unknown.ESCAPE: marked("You will choose"),
    Unknown.DIE: marked("Roll again"),
    Unknown.ACTION: marked("Try an Action"),
    Unknown.OTHERS: marked("Up to others"),
    Unknown.TOO_LONG: marked("A long chain"),
}


class Roll(NamedTuple):
    face: int
    #: "With a 3".
    opening: str
    #: A phrase or two, each good, bad or plain.
    gist: tuple[Status, ...]
    tone: Tone
    #: False if luck, or a choice other than climbing, could change it.
    sure: bool
    #: The numbers of the rules involved, as the table shows them now.
    rules: tuple[int, ...]
    details: str
    #: For the board: where the pawn is when all that can be known has happened, and how it gets there.
    square: int
    events: tuple[events.Event, ...]

    @property
    def name(self) -> str:
        """For a screen reader."""
        return ", ".join((self.opening, *(phrase.text for phrase in self.gist)))


class Rolls(NamedTuple):
    title: str
    #: Six, or none if luck or a choice comes before the roll.
    dice: tuple[Roll, ...] = ()
    #: For the bench, if drawing first would make the dice untrue. `title` says so too, in fewer words.
    warning: str = ""


def work_out(view: View, draft: Move | None, voice: Voice) -> Generator[None, None, Rolls]:
    """In short steps. `draft` is a legal move; with none, the roll must be legal."""
    say = voice.language.say
    numbers, title = list(range(1, len(view.rules) + 1)), say("What each roll does")
    supposed = frozenset[Supposed]()
    if draft is not None:
        before = follow(view, draft)
        if before.unknown is not None or before.view.winner is not None:
            return Rolls(say("What your roll does depends on how this turns out."))
        view, supposed, title = before.view, before.supposed, say("Your roll, once this is played")
        if before.rows:
            title = say("Your roll, once this is played and has taken effect")
        if draft.kind is Kind.CREATE:
            numbers = [*numbers, NEW_RULE][-len(view.rules) :]
    courses, dice = [], []
    for face in FACES:
        yield
        course = follow(view, moves.ROLL, [face])
        courses.append(course)
        roll = _roll(face, view, course, supposed, numbers, voice)
        dice.append((yield from _with_any_win(roll, course, voice.language)))
    warning = yield from _draw_warning(view, courses, voice.language)
    return Rolls(say("{title} (without drawing)", title=title) if warning else title, tuple(dice), warning)


def _draw_warning(view: View, courses: list[Course], language: Language) -> Generator[None, None, str]:
    if moves.DRAW not in view.legal:
        return ""
    drawn = follow(view, moves.DRAW)
    if rows := drawn.legs[0].next_rows:
        template = language.plural(
            "These dice hold if you roll without drawing: a draw would set off rule {numbers}.",
            "These dice hold if you roll without drawing: a draw would set off rules {numbers}.",
            len(rows),
        )
        return language.fill(template, numbers=listed(language, [row + 1 for row in rows]))
    for face, course in zip(FACES, courses, strict=True):
        yield
        if _story(follow(drawn.view, moves.ROLL, [face])) != _story(course):
            return language.say(
                "These dice hold if you roll without drawing: a draw would change some of them."
            )
    return ""


def _story(course: Course) -> object:
    """All that is told of it. Which cards are discarded is not."""
    told = [
        event.seat if isinstance(event, events.Discarded) else event
        for event in course.events
        if not isinstance(event, events.Reshuffled)
    ]
    return told, course.unknown, course.view.triggered


def _roll(
    face: int,
    view: View,
    course: Course,
    supposed_before: frozenset[Supposed],
    numbers: list[int],
    voice: Voice,
) -> Roll:
    language, say = voice.language, voice.language.say
    sure = course.unknown is None and not supposed_before and course.supposed <= {Supposed.YOU_CLIMB}
    gist = _gist(view, course, voice, sure=sure)
    tones = {phrase.tone for phrase in gist}
    tone = tones.pop() if len(tones) == 1 else Tone.PLAIN
    names = [say("Rule {number}", number=number) if number else say("Your new rule") for number in numbers]
    opening, shift = say("With a {face}", face=face), int(bool(numbers) and numbers[0] != 1)
    lines = course_lines(
        course._replace(supposed=course.supposed | supposed_before), voice, opening, names, shift
    )
    rows = [*course.rows, *members(course.view.triggered)]
    if rows and any(Half.CHEAT in card for card in view.hand):
        lines.append(language.say("Your Cheat card could stop a rule."))
    rules, square = tuple(numbers[row] for row in rows), course.view.squares[view.active]
    return Roll(face, opening, gist, tone, sure, rules, "\n".join(lines), square, tuple(course.events))


def _gist(view: View, course: Course, voice: Voice, *, sure: bool) -> tuple[Status, ...]:
    say, end = voice.language.say, course.view
    if end.winner not in (None, view.active):
        return (Status(say("{name} may win", name=voice.name(end.winner)), Tone.BAD),)
    if end.winner is not None:
        return (Status(say("You win!") if sure else say("You may win!"), Tone.GOOD),)
    if course.unknown is not None:
        return (Status(say(_UNKNOWN[course.unknown])),)
    phrases = list(_changes(view, course, voice.language))
    if len(phrases) > _MOST_PHRASES:
        last = phrases[_MOST_PHRASES - 1]
        phrases[_MOST_PHRASES - 1 :] = [last._replace(text=last.text + "…")]
    colour = view.settings.board.colours[end.squares[view.active]]
    square = say("start square") if colour is None else coloured_square(voice.language, colour)
    return tuple(phrases) or (Status(square.capitalize()),)


def _with_any_win(roll: Roll, course: Course, language: Language) -> Generator[None, None, Roll]:
    """A choice of rules is worth looking past, if one of them wins."""
    if course.unknown is not Unknown.WHICH_RULE:
        return roll
    found = yield from threat(course.view, course.view.active)
    if found is None or found.chance < 1:
        return roll
    return roll._replace(gist=(Status(language.say("You may win!"), Tone.GOOD),), tone=Tone.GOOD)


def _changes(view: View, course: Course, language: Language) -> Iterator[Status]:
    """To the player, the weightiest first."""
    seat, board, end, say = view.active, view.settings.board, course.view, language.say
    climbs = board.floor_of[end.squares[seat]] > board.floor_of[view.squares[seat]]
    if climbs:
        yield Status(say("You can climb"), Tone.GOOD)
    if end.squares[seat] in board.ladders:
        yield Status(say("On the ladder"), Tone.GOOD)
    elif not climbs and course.legs[0].view.squares[seat] in board.ladders:
        yield Status(say("Misses the ladder"), Tone.BAD)
    elif not climbs:
        yield from _shift(course, seat, language)
    if not climbs and (tokens := end.tokens[seat] - view.tokens[seat]):
        yield _count(language, language.plural("{change} token", "{change} tokens", abs(tokens)), tokens)
    if cards := end.hand_sizes[seat] - view.hand_sizes[seat]:
        yield _count(language, language.plural("{change} card", "{change} cards", abs(cards)), cards)
    if any(isinstance(event, events.Judged) and event.seat == seat for event in course.events):
        yield Status(say("An Action"))


def _count(language: Language, template: str, change: int) -> Status:
    return Status(language.fill(template, change=signed(change)), Tone.GOOD if change > 0 else Tone.BAD)


def _shift(course: Course, seat: int, language: Language) -> Iterator[Status]:
    """What the rules add to the roll. It is plain: on a ring, forward is no better than back."""
    later = (event for leg in course.legs[1:] for event in leg.events)
    steps = sum(event.steps for event in later if isinstance(event, events.Walked) and event.seat == seat)
    if steps:
        yield Status(squares_moved(language, steps))
