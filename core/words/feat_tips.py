"""How to go about each feat."""

from core.journey import Feat
from core.words.language import Language, marked

_TIPS = {
    "action": marked("Stop where a rule asks for an Action, and aim well."),
    "all": marked("Put All under a card in THEN, with an IF that you can set off."),
    "backward": marked("Move back past a ladder, with enough tokens to climb."),
    "chain": marked("Make the THEN of one rule the IF of the next."),
    "cheat": marked("Keep a Cheat card until a bad rule goes off for you."),
    "else": marked("ELSE happens when THEN cannot: try losing a token that you do not have."),
    "evict": marked("Lay a rule when the table is full, and the oldest is a rival’s."),
    "floors": marked("Climb, then let a rule take you past the next ladder with enough tokens."),
    "leap": marked("Steps backward count too, and x2 doubles a move."),
    "pay": marked("Pass a ladder with enough tokens, and choose to climb."),
    "plus": marked("Drop Plus on a rule, add a card, then make that rule go off."),
    "steal_cards": marked("Set off a rule that steals a card, with room in your hand."),
    "steal_tokens": marked("Set off a rule that steals a token, while a rival has one."),
    "trap": marked("Lay a rule that moves back, with an IF that rivals will meet."),
    "unless": marked("When a bad rule goes off, first throw away what its UNLESS asks for."),
}


def feat_tip(language: Language, feat: Feat) -> str:
    return language.say(_TIPS[feat.name])
