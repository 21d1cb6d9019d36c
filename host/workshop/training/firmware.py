"""The firmware's own functions, for the trainer's compiled code to call."""

from gincore import cards, history, melds
from gincore.counting import belief
from gincore.robots import club, drops
from gincore.robots.master import choice, guess, network, shape
from pocketgin.compiled.jit import from_firmware, jit

card_of, is_drop, is_knock = jit(history.card_of), jit(history.is_drop), jit(history.is_knock)
holds, card_dropped = jit(cards.holds), jit(drops.card_dropped)

weigh = from_firmware(melds.weigh)
deadwood_without = from_firmware(melds.deadwood_without)
makes_meld = from_firmware(melds.makes_meld)
find_melded = from_firmware(shape.find_melded)

estimate = from_firmware(belief.estimate)
gains_by_taking = from_firmware(club.gains_by_taking)
best_drop = from_firmware(club.best_drop)

set_inputs = from_firmware(network.set_inputs)
describe_card = from_firmware(guess.describe_card)
study = from_firmware(choice.study)
best_move = from_firmware(choice.best_move)
has_gin = from_firmware(choice.has_gin)
may_knock = from_firmware(choice.may_knock)
value_candidates = from_firmware(choice.value_candidates)
best_valued = from_firmware(choice.best_valued)
drop_value = from_firmware(choice.drop_value)
draw_value = from_firmware(choice.draw_value)
