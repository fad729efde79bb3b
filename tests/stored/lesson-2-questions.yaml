format: 2
title: Quiz night
exercises:
  the-queen:
    kind: choice
    ask: What does Q♠ cost?
    options: [1 point, 13 points, "Nothing, unless hearts are broken"]
    answer: 13 points
    hints: [She is worth as much as all the hearts.]
    why: She costs as much as all thirteen hearts.
    wrong:
      1 point: That is what a heart costs.
      Nothing, unless hearts are broken: She counts whenever she is taken.

  likeliest-holder:
    kind: choice
    hands: N:7.AT6.AKQ85.KJT8 63.KQ87.T96.Q742 JT94.9532.J74.A6 AKQ852.J4.32.953
    played: |
      2C AC 9C KC
      JS 8S 7S 6S
      TS 5S AD 3S
    ask: Who is likelier to hold Q♠?
    options: N, E or W
    likeliest:
      N: North has the queen
      E or W: East or West has the queen
    answer: E or W
    why: North has shown out of spades.
    wrong: North discarded on the second spade lead.

  all-the-points:
    kind: number
    ask: How many points are there in a deal?
    answer: 26
    why: There are 13 hearts, and the queen costs 13.
    wrong:
      13: Count the queen and the hearts.
      high: Only hearts and the queen count.

  second-lead:
    kind: number
    ask: You are dealt four clubs. What is the chance that everyone follows to two club leads?
    chance: West, North and East each have at least 2 clubs
    given: South has 4 clubs
    answer: 67%
    within: 8%
    why: The other nine must split 3-3-3, 4-3-2 or 5-2-2.
    wrong:
      low: Nine cards among three players is three each, on average.

  hold-a-stopper:
    kind: guess
    hands: N:K7.Q7642.K54.J42 QT852.KJ5.AQ7.95 A9643.93.T932.KQ J.AT8.J86.AT8763
    pass: left
    passes: {N: JC 7S KS, E: QD JH KH, S: QC KC 9H, W: 8D 8H TH}
    played: |
      2C 5C QD TC
      JS 8H 5S 9S
      6D KD AD TD
      5H KH AH TH
      9H 7H QS 3H
      QC 4C 9C JH
      KC QH JC 9D
      3C 6H 2S 6S
    ask: An expert played this deal from your seat. Guess each choice.
    why: West had every point, so the expert kept a card that might win a trick.
    guesses:
      TD:
        also: 9D
        close: 2D 3D
        why: Duck with your biggest card.
      3H:
        why: The queen is in this trick, so duck.
        wrong:
          JH: It takes the queen.
      6S:
        also: 2D 3D 3S 4S
        why: Keep the ace as a stopper.
    notes:
      8H: North has no spades.
      QS: East gives the queen to West.
