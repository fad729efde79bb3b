"""What a decision is about, and the lesson that teaches it."""

from __future__ import annotations

from dataclasses import dataclass

from hearts_edu.support.syllabus import lessons_by_theme


@dataclass(frozen=True)
class Theme:
    name: str
    habit: str  # what a player who gets it wrong keeps doing
    tip: str

    @property
    def lesson(self) -> str:
        """The notebook lessons/<lesson>.ipynb."""
        return lessons_by_theme()[self.name]


# fmt: off
THEMES = {theme.name: theme for theme in (
    Theme("following suit", "Playing the wrong card of the suit led",
          "Ask first whether you want this trick, and then which card you least want to keep."),
    Theme("leading hearts", "Leading hearts at the wrong moment",
          "A small heart is a safe lead once hearts are broken. A big one collects points."),
    Theme("ducking", "Taking tricks you could duck, or ducking too small",
          "When a trick may hold points, play your biggest card that still loses it."),
    Theme("free tricks", "Holding on to big cards when a trick is safe",
          "Spend big cards on tricks that have no points, and keep small ones for later."),
    Theme("discarding", "Throwing away the wrong card",
          "When you can't follow suit, throw the card most likely to win you a trick later."),
    Theme("voids", "Missing the chance to empty a suit",
          "Once you have none of a suit, each lead of it lets you throw a dangerous card away."),
    Theme("exit cards", "Getting stuck on lead",
          "Keep a small card that someone must beat, and know when to use it."),
    Theme("leading", "Leading cards that win the trick",
          "Lead a card that plenty of the others' cards can beat."),
    Theme("the queen", "Running into the Q♠, or keeping her too long",
          "Know where the Q♠ may be before you play the K♠ or A♠, and give her away when you can."),
    Theme("queen guards", "Using up the spades that guard you",
          "Small spades keep you from having to play the Q♠, K♠ or A♠ at a bad moment."),
    Theme("pushing spades", "Letting the Q♠ hide",
          "With only small spades, lead them until she has to come out."),
    Theme("passing", "Passing the wrong cards",
          "Look at your spades first, then at big cards with no small ones beside them."),
    Theme("covering", "Passing in a way that helps a moon",
          "Pass a heart that you can beat, so that its new owner can't take every point."),
    Theme("counting", "Overlooking who has run out of a suit",
          "Before you risk winning a trick, count the suit and recall who has failed to follow it."),
    Theme("shooting the moon", "Misjudging your own moon",
          "Count the cards that could lose a trick with points in it before you go for all 26."),
    Theme("stopping the moon", "Letting someone shoot the moon",
          "While one player has every point, keep a way to take one, or give one to someone else."),
    Theme("lowman", "Playing for points and not for the game",
          "Look at the totals: it matters who takes the points, as well as how many you take."),
    Theme("protecting high", "Ending the game while you are behind",
          "Keep points away from a player who is near the end until you have the best total."),
    Theme("jack of diamonds", "Letting the J♦ slip",
          "The J♦ takes 10 off your score, so keep the cards that can win it."),
)}
# fmt: on
