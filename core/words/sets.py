"""What the game's own sets are called."""

from core.words.language import marked

SET_NAMES = {
    "standard": marked("Standard game"),
    "short": marked("Short game"),
    "garden": marked("The Garden", "set name"),
    "harbour": marked("The Harbour", "set name"),
    "hive": marked("The Hive", "set name"),
    "glacier": marked("The Glacier", "set name"),
    "volcano": marked("The Volcano", "set name"),
    "castle": marked("The Castle", "set name"),
}
