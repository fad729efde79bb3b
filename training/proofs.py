"""What the solver proves of a goal exercise: the choices that matter, and what beats a wrong card."""

from dataclasses import dataclass
from functools import cached_property

from hearts_edu.course.goals import YOU
from hearts_edu.course.kinds.goal import PlayToGoal
from hearts_edu.engine.endings import Ending
from hearts_edu.players import bot
from hearts_edu.rules import Cards, Deal

OBVIOUS = ("steady", "beginner")


@dataclass(frozen=True)
class Fork:
    """A turn at which some of South's cards force the goal, and others give it up."""

    puzzle: PlayToGoal
    deal: Deal
    ending: Ending

    @property
    def view(self):
        return self.ending.view

    @property
    def right(self):
        return self.ending.forcing_cards

    @property
    def goal(self):
        return self.puzzle.goal.phrases[0]

    @property
    def refuted_in(self):
        """How many tricks the refutation takes, counting the one under way."""
        return len(self.refutation.tricks) - len(self.deal.tricks)

    @cached_property
    def tempting(self):
        """The wrong card that a bot would play, or else the biggest."""
        wrong = [card for card in self.view.legal_cards if card not in self.right]
        liked = [bot(name).choose_card(self.view) for name in OBVIOUS]
        return next((card for card in liked if card in wrong), max(wrong, key=lambda card: card.rank))

    @cached_property
    def refutation(self):
        """The deal once the goal is lost after the tempting card, though South holds out longest."""
        puzzle, deal, ending = self.puzzle, self.deal.play(self.tempting), self.ending.play(self.tempting)
        while puzzle.goal.outcome(puzzle.deal, deal) is None:
            usual = Cards([puzzle.players[deal.turn].choose_card(deal.view(deal.turn))])
            deal = deal.play(ending.best_card(usual)) if deal.turn is YOU else ending.defend(deal, usual)
            ending = ending.play(deal.played[-1])
        return deal


@dataclass(frozen=True)
class WinningLine:
    """South's cards until nothing can go wrong, and the chance that random play picks them."""

    cards: tuple
    forks: tuple
    chance: float


def winning_lines(puzzle, ending=None):
    """Every way to win against the puzzle's bots. After any other card, the solver beats the goal."""

    def lines(deal, ending):
        while ending.outcome is None and deal.turn is not YOU:
            deal = deal.play(puzzle.players[deal.turn].choose_card(deal.view(deal.turn)))
            ending = ending.play(deal.played[-1])
        if ending.is_certain:
            yield WinningLine((), (), 1.0)
            return
        legal, right = deal.legal_cards, ending.forcing_cards
        here = (Fork(puzzle, deal, ending),) if len(right) < len(legal) else ()
        for card in right:
            for rest in lines(deal.play(card), ending.play(card)):
                yield WinningLine((card, *rest.cards), (*here, *rest.forks), rest.chance / len(legal))

    return lines(puzzle.deal, ending or puzzle.defence.ending(puzzle.deal))


def played_by(puzzle, player):
    """Whether a bot in South's seat reaches the goal. It isn't told what the goal is."""
    deal = puzzle.deal
    while (lost := puzzle.goal.outcome(puzzle.deal, deal)) is None:
        deal = deal.play(player.choose_card(deal.view(YOU))) if deal.turn is YOU else puzzle.stepped(deal)
    return not lost
