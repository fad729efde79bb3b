format: 2
title: One position, judged three ways

exercises:
  usual:
    kind: card
    hands: N:Q5.QJT976.KJ74.9 T74.A4.65.AQT765 AK9632.K85.832.K J8.32.AQT9.J8432
    played: |
      2C 9C AC KC
      TS 9S JS 5S
      8S QS 7S
    answer: 6S 3S 2S
    ask: You play last. Which spade?
    why: Any small spade loses the trick, and North keeps the queen.
  for-points:
    kind: card
    hands: N:Q5.QJT976.KJ74.9 T74.A4.65.AQT765 AK9632.K85.832.K J8.32.AQT9.J8432
    played: |
      2C 9C AC KC
      TS 9S JS 5S
      8S QS 7S
    measure: points
    answer: 6S 3S 2S
    ask: You play last. Which spade?
    why: Any small spade loses the trick, and North keeps the queen.
  for-the-game:
    kind: card
    hands: N:Q5.QJT976.KJ74.9 T74.A4.65.AQT765 AK9632.K85.832.K J8.32.AQT9.J8432
    played: |
      2C 9C AC KC
      TS 9S JS 5S
      8S QS 7S
    totals: N 30, E 40, S 35, W 50
    answer: 6S 3S 2S
    ask: You play last. Which spade?
    why: Any small spade loses the trick, and North keeps the queen.
