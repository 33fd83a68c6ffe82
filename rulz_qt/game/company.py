"""What the game screen says of the others at the table: who is away, watching, or keen to play again."""

from net.client import Client
from net.messages.notices import Update
from net.presenter.roster import Roster, spectator_name
from rulz_qt.i18n import language, plural, translate


def is_host(client: Client) -> bool:
    return client.lobby is not None and client.lobby.is_host


def absence(client: Client) -> str:
    """Of those who have lost their link, until a bot stands in."""
    update = client.latest
    if update is None or update.over:
        return ""
    players = zip(Roster.of(language(), update).names, update.players, strict=True)
    away = ", ".join(name for name, player in players if not (player.connected or player.stand_in))
    if not away:
        return ""
    if is_host(client):
        text = translate("Disconnected: {names}. A bot will soon stand in, or click a name to choose.")
    else:
        text = translate("Disconnected: {names}. A bot will soon stand in.")
    return text.format(names=away)


def menu_note(client: Client, update: Update) -> str:
    notes = []
    if client.can_save and client.save_failure is None and not update.over:
        notes.append(translate("Every move is saved: you can leave now and continue later."))
    if is_host(client) and not update.over:
        notes.append(translate("You are the host: if you leave, the game stops until you are back."))
    if client.lobby is not None and client.lobby.spectators:
        names = ", ".join(spectator_name(language(), spectator.name) for spectator in client.lobby.spectators)
        notes.append(translate("Watching: {names}").format(names=names))
        if is_host(client) and not all(player.connected for player in update.players):
            notes.append(translate("To give one of them a seat, click the absent player's name."))
    return "\n".join(notes)


def rematch_label(update: Update) -> str:
    if keen := len(set(update.wishes) - set(update.seats)):
        return plural("Rematch ({n} waiting)", "Rematch ({n} waiting)", keen)
    return translate("Rematch")
