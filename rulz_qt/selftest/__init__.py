"""The check that ships with the game. Its caller points `RULZ_HOME` and `RULZ_BIND` somewhere harmless."""

from rulz_qt.selftest import assets, games, network, phones, screens
from rulz_qt.selftest.runner import Check, Runner

STEPS: dict[str, Check] = {
    "window": screens.window_opens,
    "resources": assets.all_load,
    "languages": screens.show_in_every_language,
    "sound": assets.sounds_load,
    "game": games.bots_finish_a_game,
    "expert": games.expert_moves,
    "save": games.save_reloads,
    "tcp": network.guest_plays,
    "discovery": network.table_is_found,
    "phones": phones.phone_plays,
}


def passes(patience: float) -> bool:
    return Runner(STEPS, patience).run()
