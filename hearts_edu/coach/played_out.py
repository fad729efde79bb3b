"""Keeps out of a review the cards that a table offers to play for you."""

from __future__ import annotations

from dataclasses import replace

from hearts_edu.coach.reviewing import DealReview, Review
from hearts_edu.rules.settled import settled_after


def until_settled(review: Review) -> Review:
    """Without the choices that came after each deal's scores were certain.

    That is read from the cards, so it holds for a deal that has been saved, shared or downloaded.
    """
    return replace(review, deals=tuple(map(_until_settled, review.deals)))


def _until_settled(part: DealReview) -> DealReview:
    settled = settled_after(part.deal)
    # The first decision stays, since the luck of the cards is measured from it.
    first, *later = part.graded
    kept = [each for each in later if each.grade == "forced" or len(each.view.played) < settled]
    return replace(part, graded=(first, *kept))
