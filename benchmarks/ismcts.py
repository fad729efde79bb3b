"""OpenSpiel's C++ ISMCTSBot, seated at our deals. The speed and strength benchmarks measure against it."""

import pyspiel

from hearts_edu.players import bot
from hearts_edu.rules import PACK, SEATS

SIMULATIONS = 3000
_GAME = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
_DIRECTIONS = {"hold": 0, "left": 1, "across": 2, "right": 3}


def _action(card):
    return (card.rank - 2) * 4 + "CDHS".index(card.suit)


_CARDS = {_action(card): card for card in PACK}


def state_of(deal):
    state = _GAME.new_initial_state()
    state.apply_action(_DIRECTIONS[deal.passing])
    dealt = [deal.dealt[SEATS[place % 4]][place // 4] for place in range(52)]
    for card in (*dealt, *(card for seat in SEATS for card in deal.passes[seat]), *deal.played):
        state.apply_action(_action(card))
    return state


class Ismcts:
    """It is handed the deal, from which OpenSpiel keeps only what the seat knows."""

    def __init__(self, seed):
        # The exploration constant is about the spread of a deal's scores.
        rollouts, final = (
            pyspiel.RandomRolloutEvaluator(1, seed),
            pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        )
        self._bot = pyspiel.ISMCTSBot(seed, rollouts, 10.0, SIMULATIONS, -1, final, False, False)
        # Asked to pass, OpenSpiel's bot crashes the process.
        self.choose_pass = bot("steady").choose_pass

    def card_for(self, state):
        return _CARDS[self._bot.step(state)]
