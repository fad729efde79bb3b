"""The decisions that split the room, with how many made each choice and what the coach makes of it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

from hearts_edu.coach import Advice
from hearts_edu.rules import JACK_OF_DIAMONDS, Card, Cards, Deal, View, cards
from hearts_edu.workshop.coach_verdicts import Verdict, advice_on, others_in, verdict_on
from hearts_edu.workshop.design import SEAT, SetDeal
from hearts_edu.workshop.questions import RoomQuestion
from hearts_edu.workshop.standings import result_of

SHOWN = 3  # decisions for each deal
_WEIGHED = 6  # the coach is asked about this many, however big the room is
_MOST_PASSES = 5


@dataclass(frozen=True)
class Option:
    choice: Cards
    people: int
    verdict: Verdict
    average: float | None  # the deal's result for those who chose it


@dataclass(frozen=True)
class RoomSplit:
    view: View
    advice: Advice
    options: list[Option]
    people: int  # all who met the decision, with those whose pass is too rare to list
    by_show: bool = False

    @property
    def unlisted(self) -> int:
        return self.people - sum(option.people for option in self.options)


def splits_in(each: SetDeal, deals: list[Deal]) -> list[RoomSplit]:
    """Where people with the same cards, and the same play so far, chose differently. In order of play."""
    # By South's pass and the cards played. With the same bots, those fix the position.
    met: dict[tuple[Cards, Cards] | None, dict[Cards, list[Deal]]] = defaultdict(lambda: defaultdict(list))
    for deal in deals:
        passed = deal.passes[SEAT]
        if passed:
            met[None][passed].append(deal)
        # What South was passed is in the key for hand-ins from other bots.
        known = Cards((*passed, *deal.received(SEAT)))
        for place, (seat, card) in enumerate(deal.plays):
            if seat is SEAT:
                met[known, Cards(deal.played[:place])][Cards([card])].append(deal)

    def dissent(chosen: Mapping[Cards, list[Deal]]) -> int:
        sizes = list(map(len, chosen.values()))
        return sum(sizes) - max(sizes)

    splits: list[RoomSplit] = []
    for key in sorted(met, key=lambda key: -dissent(met[key])):
        if len(splits) == _WEIGHED or not dissent(met[key]):
            break
        first = next(iter(met[key].values()))[0]
        view = (each.deal if key is None else first.history()[len(key[1])]).view(SEAT)
        if key is None or not _all_alike(view, [choice[0] for choice in met[key]]):
            splits.append(_split(each, view, met[key]))
    # What the room lost between them picks out the decisions that are worth its time.
    splits.sort(key=lambda split: -sum(option.people * option.verdict.loss for option in split.options))
    return sorted(splits[:SHOWN], key=lambda split: (split.view.phase != "pass", len(split.view.played)))


def show_of_hands(each: SetDeal, question: RoomQuestion, hands: list[int]) -> RoomSplit:
    view, others = question.view, others_in(each)
    options = [
        Option(choice, people, verdict_on(view, others, choice), None)
        for choice, people in zip(question.choices, hands, strict=True)
    ]
    return RoomSplit(view, advice_on(view, others), options, sum(hands), by_show=True)


def _all_alike(view: View, chosen: list[Card]) -> bool:
    """Whether the cards are of one suit and worth, with none between them that anyone else can play."""
    small, big = min(chosen), max(chosen)
    jack = view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in chosen
    if jack or len({(card.suit, card.points) for card in chosen}) > 1:
        return False
    return not any(small < card < big for card in (*view.unseen, *view.trick.cards) if card.suit is big.suit)


def _split(each: SetDeal, view: View, chosen: Mapping[Cards, list[Deal]]) -> RoomSplit:
    others = others_in(each)
    advice = advice_on(view, others)
    listed = sorted(chosen, key=lambda choice: (-len(chosen[choice]), [card.index for card in choice]))
    listed = listed[:_MOST_PASSES] if view.phase == "pass" else listed
    options = []
    for choice in dict.fromkeys([*listed, cards(advice.best)]):
        results = [result_of(each.deal, deal.scores, SEAT) for deal in chosen.get(choice, ())]
        average = fmean(results) if results else None
        options.append(Option(choice, len(results), verdict_on(view, others, choice), average))
    return RoomSplit(view, advice, options, sum(map(len, chosen.values())))
