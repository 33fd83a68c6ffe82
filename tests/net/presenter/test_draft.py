from core import moves
from core.cards import Card, Half
from core.columns import Column
from core.refusal import Refusal
from core.rule import Rule
from core.scenarios.notation import format_columns, parse_columns
from net.presenter.draft import Draft

RED, DOUBLE = Card(Half.RED, Half.THREE), Card(Half.DRAW, Half.X2)
POWERS, PLUS = Card(Half.PLUS, Half.CHEAT), Card(Half.PLUS, Half.BLUE)
OLD, NEW = (Rule(parse_columns("IF roll THEN draw"), serial=serial) for serial in (1, 2))


def holding(*cards):
    draft = Draft()
    draft.follow(cards, [OLD, NEW])
    return draft, *draft.pieces


def test_a_card_is_not_turned_to_a_half_that_cannot_lie_there():
    draft, double, red = holding(DOUBLE, RED)
    draft.lay(double, Column.THEN, 0)
    assert (draft.flip(double), double.half) == (Refusal.MODIFIER_FIRST, Half.DRAW)
    draft.lay(red, Column.THEN, 0)
    draft.tilt(red)
    assert (draft.flip(double), format_columns(draft.added())) == (None, "THEN red< x2")


def test_turning_plus_over_cheats_or_else_leaves_the_rule():
    draft, powers, plus, red = holding(POWERS, PLUS, RED)
    draft.lay(red, Column.THEN, 0)
    draft.aim(powers, Half.PLUS, 1, NEW)
    assert format_columns(draft.whole()) == "IF roll THEN draw red>"
    draft.flip(powers)
    assert (draft.move(), draft.in_hand(red)) == (moves.cheat(1, POWERS), True)
    draft.aim(plus, Half.PLUS, 1, NEW)
    draft.flip(plus)
    assert (draft.empty, plus.half) == (True, Half.BLUE)


def test_cheat_goes_with_no_other_card():
    draft, powers, red = holding(POWERS, RED)
    draft.lay(red, Column.IF, 0)
    draft.aim(powers, Half.CHEAT, 0, OLD)
    assert draft.added() == ()
    draft.lay(red, Column.IF, 0)
    assert (draft.in_hand(powers), format_columns(draft.whole())) == (True, "IF red")


def test_plus_follows_its_rule_up_the_table_and_comes_back_when_it_leaves():
    draft, plus = holding(PLUS)
    draft.aim(plus, Half.PLUS, 1, NEW)
    draft.follow([PLUS], [NEW])
    assert (draft.row, draft.power) == (0, plus)
    draft.follow([PLUS], [])
    assert draft.empty


def test_of_two_identical_cards_the_one_in_hand_is_lost_unless_the_draft_was_played():
    draft, laid, spare, _ = holding(RED, RED, RED)
    draft.lay(laid, Column.IF, 0)
    draft.follow([RED, RED], [])
    assert draft.pieces == [laid, spare]
    draft.follow([RED], [], played=True)
    assert draft.pieces == [spare]


def test_a_suggestion_is_the_same_move_and_is_the_players_once_touched():
    draft, _, red = holding(POWERS, RED)
    added = [parse_columns("THEN 3<")[0]._replace(card=RED)]
    for move in moves.cheat(1, POWERS), moves.plus(0, POWERS, tuple(added)):
        draft.suggest(move, [OLD, NEW])
        assert (draft.move(), draft.suggested) == (move, True)
    draft.tilt(red)
    assert not draft.suggested
