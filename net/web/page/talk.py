"""The chat and the reactions, in the lobby as in a game."""

from functools import partial
from zlib import crc32

from core.actions import REACTIONS
from core.words.challenges import reaction_name
from core.words.language import Language
from net.client import Client
from net.messages.notices import MAX_CHAT, Chat
from net.messages.requests import Say
from net.presenter.roster import speaker
from net.web.page.parts import Part, button, field, glyph, group, image, keyed, text
from net.web.page.pictures import pawn
from net.web.page.taps import Taps

_LINES_SHOWN = 30


def chat(taps: Taps, client: Client, language: Language) -> Part:
    say = language.say
    said = [bubble(client, language, line) for line in list(client.chat_log)[-_LINES_SHOWN:]]
    send = taps.add_text("say", client.chat, MAX_CHAT)
    return group(
        "chat",
        scroll(say("Chat"), said or [text(say("Nobody has said anything yet."), "empty")]),
        reactions(taps, client, language),
        field(say("Write a message"), "", send, limit=MAX_CHAT, send=say("Send")),
    )


def reactions(taps: Taps, client: Client, language: Language) -> Part:
    buttons = (
        button(
            "",
            taps.add(f"react {name}", partial(client.send, Say("", reaction=name))),
            image(f"reactions/{name}"),
            look="reaction",
            name=language.say("React: {reaction}", reaction=reaction_name(language, name)),
        )
        for name in REACTIONS
    )
    return group("reactions", *buttons, label=language.say("Reactions"))


def scroll(label: str, lines: list[Part]) -> Part:
    """It starts at its end, and stays there as lines come. Keys let a screen reader hear only the new."""
    known = [keyed(f"{crc32(ascii(line).encode()):x}", line) for line in lines]
    return {"kind": "scroll", "label": label, "children": known}


def bubble(client: Client, language: Language, line: Chat) -> Part:
    if line.reaction:
        words = group(
            "row", image(f"reactions/{line.reaction}"), text(reaction_name(language, line.reaction))
        )
    else:
        words = text(line.text)
    return group(
        "said own" if is_own(client, line) else "said",
        glyph("eye") if line.pawn is None else pawn(line.pawn),
        group("bubble", text(speaker(language, line), "name"), words),
    )


def is_own(client: Client, line: Chat) -> bool:
    """By name and pawn, since seats shift in a lobby."""
    lobby = client.lobby
    if lobby is None:
        return False
    watcher = ((each.name, None) for each in lobby.spectators if each.id == lobby.own_id)
    seated = ((lobby.players[seat].name, lobby.players[seat].pawn) for seat in lobby.seats)
    return (line.name, line.pawn) in (*watcher, *seated)
