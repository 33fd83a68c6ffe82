"""What is said and offered about the people at the table: who is away, watching, or keen to play again."""

from core.words.characters import taste_text
from core.words.language import Language, marked
from core.words.names import level_name
from net.client import Client
from net.messages.notices import Update
from net.messages.requests import Stop
from net.presenter import hosts, seat_changes
from net.presenter.offer import Choice, Prompt, ShowHand
from net.presenter.overview import standing
from net.presenter.roster import name_of, spectator_name
from net.presenter.situation import Situation

_ASLEEP = marked("Phone asleep: {names}.")
_LEFT = marked("Left the table: {names}.")
_LOST = marked("Disconnected: {names}.")


def is_host(client: Client) -> bool:
    return client.lobby is not None and client.lobby.is_host


def absence(language: Language, client: Client) -> str:
    """Of those who are missed, until a bot stands in."""
    update, lobby, say = client.latest, client.lobby, language.say
    if update is None or update.over or lobby is None:
        return ""
    missed: dict[str, list[str]] = {}
    for seat, player in enumerate(update.players):
        if not (player.connected or player.stand_in):
            why = _LEFT if player.left else _ASLEEP if seat in lobby.phones else _LOST
            missed.setdefault(why, []).append(name_of(language, player))
    if not missed:
        return ""
    lines = [say(why, names=", ".join(names)) for why, names in missed.items()]
    # No bot comes for a phone while all the others sleep too, so none is promised.
    if lobby.options.waits_for_absent or missed.keys() == {_ASLEEP}:
        sequel = marked("Wait, or click a name to choose.") if lobby.is_host else marked("The game waits.")
    elif lobby.is_host:
        sequel = marked("A bot will soon stand in, or click a name to choose.")
    else:
        sequel = marked("A bot will soon stand in.")
    return " ".join((*lines, say(sequel)))


def player_menu(now: Situation, seat: int) -> Prompt:
    """Who a bot is, a player's standing, and what the reader may do about their seat."""
    update, language, say = now.display.update, now.language, now.language.say
    choices, note = [], standing(now, seat).describe(language)
    if seat in update.seats and len(update.seats) > 1:
        hide = Choice(say("Hide my hand"), ShowHand(None), "lock")
        choices.append(hide if seat == now.seat.shown else Choice(say("Show my hand"), ShowHand(seat), "eye"))
    choices += seat_changes.choices_for(language, now.client, seat)
    if level := (player := update.players[seat]).bot:
        who = (taste_text(language, player.pawn), say("Level: {level}", level=level_name(language, level)))
        note = "\n".join((*who, "", note))
    if seat == hosts.next_host(now.client.lobby):
        note = "\n".join((note, say("Next in line to host, should the host go.")))
    return Prompt(now.display.roster.names[seat], tuple(choices), note)


def menu_note(now: Situation) -> str:
    client, update, say, notes = now.client, now.display.update, now.language.say, []
    if client.can_save and client.save_failure is None and not update.over:
        notes.append(say("Every move is saved: you can leave now and continue later."))
    if is_host(client) and not update.over:
        stops = marked("You are the host: if you leave, the game stops until you are back.")
        goes_on = marked("You are the host: if you leave, the others can wait for you or go on without you.")
        notes.append(say(goes_on if client.lobby and client.lobby.heirs else stops))
    if password := hosts.password_note(now.language, client.lobby):
        notes.append(password)
    if client.lobby is not None and client.lobby.spectators:
        names = ", ".join(spectator_name(now.language, each.name) for each in client.lobby.spectators)
        notes.append(say("Watching: {names}", names=names))
        if is_host(client) and client.lobby.open_seats:
            notes.append(say("To give one of them a seat, click the name of a bot or of an absent player."))
    return "\n".join(notes)


def guests(language: Language, client: Client) -> list[str]:
    """For a host, the names of all who are connected from elsewhere: players, programs and spectators."""
    lobby, record = client.lobby, client.record
    if lobby is None or record is None:
        return []
    seated = zip(lobby.players, record.seating.seats, strict=False)
    players = (each for at, (each, seat) in enumerate(seated) if seat.key and at not in lobby.seats)
    names = [name_of(language, each) for each in players if each.connected]
    return names + [spectator_name(language, each.name) for each in lobby.spectators]


def quitting_warning(language: Language, client: Client) -> str:
    """Empty unless others would lose their table: in mid-game, or where one of them could take it over."""
    names = ", ".join(guests(language, client))
    is_over = client.latest is not None and client.latest.over
    if not names or (is_over and hosts.next_host(client.lobby) is None):
        return ""
    if is_over:
        return language.say("You are the host, so the table closes for: {names}.", names=names)
    warning = marked("You are the host, so the table closes for: {names}. Continue opens it again.")
    return language.say(warning, names=names)


def stop_prompt(language: Language, asked_by: str = "") -> Prompt:
    """To propose stopping, or to answer those who have. Its last choice is the harmless one."""
    say = language.say
    notes = [say("{names} would like to stop here.", names=asked_by)] if asked_by else []
    notes.append(say("The game ends for everyone, and cannot be continued."))
    stop = Choice(say("Stop the game"), Stop(), "flag")
    go_on = Choice(say("Play on"), Stop(agree=False) if asked_by else None, "play")
    return Prompt(say("Stop with no winner?"), (stop, go_on), "\n".join(notes))


def rematch_label(language: Language, update: Update) -> str:
    if keen := len(set(update.wishes) - set(update.seats)):
        return language.plural("Rematch ({n} waiting)", "Rematch ({n} waiting)", keen)
    return language.say("Rematch")
