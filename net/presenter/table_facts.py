"""The game to come, in words: its board and deck, its house rules and the host's options."""

from core import sets
from core.settings import Settings
from core.words.language import Language, marked
from core.words.sets import SET_NAMES
from net.messages.notices import Countdowns, Lobby

HOUSE_RULE_NAMES = {
    "hand_size": marked("Most cards in a hand"),
    "starting_hand": marked("Cards dealt at the start"),
    "table_size": marked("Most rules on the table"),
    "ladder_price": marked("Tokens to climb a ladder"),
    "lapse_rounds": marked("Rounds before a rule lapses"),
}
COUNTDOWN_NAMES = {
    None: marked("Automatic", "countdowns"),
    Countdowns.BRISK: marked("Brisk", "countdowns"),
    Countdowns.RELAXED: marked("Relaxed", "countdowns"),
    Countdowns.NONE: marked("None", "countdowns"),
}


def set_name(language: Language, settings: Settings) -> str:
    """An owner's set that kept a shipped set's name goes by that name as it was typed."""
    return language.say(SET_NAMES[settings.set_name]) if sets.own_set(settings) else settings.set_name


def set_facts(language: Language, settings: Settings) -> str:
    floors = language.plural("{n} floor", "{n} floors", len(settings.board.floors))
    squares = language.plural("{n} square", "{n} squares", settings.board.finish)
    cards = language.plural("{n} card", "{n} cards", len(settings.deck))
    return f"{floors}, {squares}, {cards}"


def turn_time(language: Language, seconds: int) -> str:
    if not seconds:
        return language.say("No limit")
    if seconds % 60:
        return language.plural("{n} second", "{n} seconds", seconds)
    return language.plural("{n} minute", "{n} minutes", seconds // 60)


def changed_rules(language: Language, settings: Settings) -> list[str]:
    """A line for each house rule that is not the rulebook's."""
    lines = [
        _line(language, name, str(getattr(settings, key)))
        for key, name in HOUSE_RULE_NAMES.items()
        if getattr(settings, key) != getattr(sets.standard(), key)
    ]
    if not settings.has_actions:
        lines.append(_line(language, marked("Action cards"), language.say("None")))
    return lines


def _line(language: Language, rule: str, value: str) -> str:
    return language.say("{rule}: {value}", rule=language.say(rule), value=value)


def house_rules(language: Language, lobby: Lobby) -> list[str]:
    """A line for each way in which this table is not the usual one."""
    options, say = lobby.options, language.say
    lines = changed_rules(language, lobby.settings)
    if options.turn_seconds:
        lines.append(_line(language, marked("Time for a turn"), turn_time(language, options.turn_seconds)))
    if options.countdowns is not None:
        lines.append(_line(language, marked("Countdowns"), say(COUNTDOWN_NAMES[options.countdowns])))
    remarks = {
        say("No hints"): not options.hints,
        say("Absent players are waited for"): options.waits_for_absent,
        say("Open hands on a shared screen"): options.open_hands,
        say("Computers need a password to join"): lobby.locked,
        say("Computers must use encryption"): options.encrypted_only,
    }
    return (lines or [say("The usual rules")]) + [remark for remark, holds in remarks.items() if holds]
