"""What is offered about seats that change hands: asking for one, consenting, and handing one to a bot."""

from core.words.language import Language
from net.client import Client
from net.messages.notices import Lobby, Spectator
from net.messages.requests import AskForSeat, DeclineSeat, GiveSeat, HandToBot, TakeSeatBack
from net.presenter.offer import Choice, Prompt, pawn_picture
from net.presenter.roster import name_of, spectator_name
from net.table.names import folded, is_numbered


def seat_offer(language: Language, client: Client) -> Prompt | None:
    """For a spectator: the seats that they may ask for, or the wait for an answer."""
    lobby, say = client.lobby, language.say
    if lobby is None or (me := _own_entry(lobby)) is None:
        return None
    if me.wants is not None:
        name = name_of(language, lobby.players[me.wants])
        if _is_back(lobby, me, me.wants):
            title = say("You have asked for your seat back, {name}.", name=name)
        else:
            title = say("You have asked for the seat of {name}.", name=name)
        return Prompt(
            title, (Choice(say("Keep watching"), AskForSeat(None), "eye"),), say("Waiting for a yes…")
        )
    # In a lobby with room, anyone can sit down beside the bots.
    has_room = not lobby.started and len(lobby.players) < lobby.capacity
    seats = [seat for seat in lobby.open_seats if not (has_room and lobby.players[seat].bot)]
    seats.sort(key=lambda seat: (not _is_back(lobby, me, seat), not lobby.players[seat].bot))
    choices = tuple(_asking(language, lobby, seat, is_back=_is_back(lobby, me, seat)) for seat in seats)
    return (
        Prompt(say("Would you like to play?"), choices, say("The table has to agree.")) if choices else None
    )


def awaits_consent(lobby: Lobby) -> bool:
    return (me := _own_entry(lobby)) is not None and me.wants is not None


def own_seat_back(language: Language, lobby: Lobby, name: str) -> Prompt | None:
    """For someone about to enter under the name of a player who is away: most likely, that player."""
    for seat in lobby.open_seats if folded(name) else ():
        player = lobby.players[seat]
        if player.bot is None and folded(player.name) == folded(name):
            title = language.say("{name} already has a seat here. Is that you?", name=player.name)
            return Prompt(title, (_asking(language, lobby, seat, is_back=True),))
    return None


def consent(language: Language, client: Client) -> Prompt | None:
    """For whoever may give seats: the first spectator who asks for one."""
    lobby, say = client.lobby, language.say
    if lobby is None or not lobby.gives_seats:
        return None
    asker = next((each for each in lobby.spectators if each.wants is not None), None)
    if asker is None or asker.wants is None:
        return None
    player = lobby.players[asker.wants]
    owner, notes = name_of(language, player), []
    if _is_back(lobby, asker, asker.wants):
        title = say("Is this {name}, back on another device?", name=owner)
    else:
        newcomer = spectator_name(language, asker.name)
        title = say("{newcomer} would like to take over from {name}.", newcomer=newcomer, name=owner)
        if player.bot is None and not player.left:
            notes.append(say("{name} would no longer have a seat.", name=owner))
    if lobby.started:
        notes.append(say("The cards and the tokens go with the seat."))
    choices = (
        Choice(say("Give the seat"), GiveSeat(asker.wants, asker.id), pawn_picture(player.pawn)),
        Choice(say("Not now"), DeclineSeat(asker.id), "cross"),
    )
    return Prompt(title, choices, " ".join(notes))


def handed_over(language: Language, client: Client) -> Prompt | None:
    """While a bot plays the reader's seat or, on a shared screen, that of someone who is expected back."""
    update, say = client.latest, language.say
    if update is None or update.over or not client.host_is_current:
        return None
    own = {seat: update.players[seat] for seat in update.seats if update.players[seat].stand_in}
    if own and len(update.seats) == 1:
        back = Choice(say("Take my seat back"), TakeSeatBack(update.seats[0]), "person")
        return Prompt(say("A bot is playing for you."), (back,))
    names = {seat: name_of(language, player) for seat, player in own.items() if not player.plays_to_win}
    if not names:
        return None
    choices = tuple(
        Choice(say("{name} is back", name=name), TakeSeatBack(seat), pawn_picture(own[seat].pawn))
        for seat, name in names.items()
    )
    return Prompt(say("A bot is playing for {names}.", names=", ".join(names.values())), choices)


def choices_for(language: Language, client: Client, seat: int) -> list[Choice]:
    """All that the reader may do about one seat of the game."""
    update, lobby = client.latest, client.lobby
    if update is None:
        return []
    choices = _handing_over(language, client, seat)
    if lobby is None or seat not in lobby.open_seats:
        return choices
    if (me := _own_entry(lobby)) and me.wants != seat:
        choices.append(_asking(language, lobby, seat, is_back=_is_back(lobby, me, seat)))
    for spectator in lobby.spectators if lobby.is_host else ():
        label = language.say("Give this seat to {name}", name=spectator_name(language, spectator.name))
        choices.append(Choice(label, GiveSeat(seat, spectator.id), "person"))
    return choices


def stepping_away(language: Language, client: Client) -> Choice | None:
    """For the menu of someone whom others would wait for: a bot for now, or their seat back."""
    if client.is_local or client.latest is None or len(client.latest.seats) != 1:
        return None
    return next(iter(_handing_over(language, client, client.latest.seats[0])), None)


def _handing_over(language: Language, client: Client, seat: int) -> list[Choice]:
    update, lobby, say = client.latest, client.lobby, language.say
    is_lesson_or_replay = client.is_local and not client.can_save
    if update is None or update.over or is_lesson_or_replay or not client.host_is_current:
        return []
    if client.forbids_help:
        return []
    player, is_own = update.players[seat], seat in update.seats
    decides = lobby is not None and (lobby.is_host or (lobby.gives_seats and not player.connected))
    if not (is_own or decides) or (player.bot and player.connected):
        return []
    choices = []
    if not player.stand_in:
        keeps = say("It only draws, rolls and answers. The cards are kept.")
        choices.append(Choice(say("Let a bot play for now"), HandToBot(seat), "bot", keeps))
    elif player.connected:
        label = say("Take my seat back") if is_own else say("Give the seat back")
        choices.append(Choice(label, TakeSeatBack(seat), "person"))
    if not player.plays_to_win:
        spends = say("It plays to win, with these cards. The seat can still be taken back.")
        choices.append(
            Choice(say("Let a bot finish the game"), HandToBot(seat, to_win=True), "crown", spends)
        )
    return choices


def _asking(language: Language, lobby: Lobby, seat: int, *, is_back: bool) -> Choice:
    player = lobby.players[seat]
    name = name_of(language, player)
    if is_back:
        label = language.say("I am {name}", name=name)
    else:
        label = language.say("Take over from {name}", name=name)
    return Choice(label, AskForSeat(seat), pawn_picture(player.pawn))


def _own_entry(lobby: Lobby) -> Spectator | None:
    return next((each for each in lobby.spectators if each.id == lobby.own_id), None)


def _is_back(lobby: Lobby, spectator: Spectator, seat: int) -> bool:
    """Whether they would be that seat's owner with a new token, and keep its name."""
    player = lobby.players[seat]
    return player.bot is None and (not spectator.name or is_numbered(spectator.name, player.name))
