from core.codec import decode
from net.messages.players import Player


def test_a_player_from_a_save_or_a_host_has_a_clean_name_and_level():
    player = decode(Player, {"name": "\u202eBob\u2028B", "pawn": 0, "bot": "new\n" + "x" * 99})
    assert (player.name, player.bot) == ("Bob B", "new " + "x" * 36)
