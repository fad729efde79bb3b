format: 1
title: Club night
summary: One exercise of each kind.
minutes: 10

exercises:
  duck:
    kind: card
    title: Under the queen
    hands: N:Q5.QJT976.KJ74.9 T74.A4.65.AQT765 AK9632.K85.832.K J8.32.AQT9.J8432
    played: |
      2C 9C AC KC
      TS 9S JS 5S
      8S QS 7S
    answer: 6S 3S 2S
    theme: ducking
    difficulty: easy
    ask: You play last. Which spade?
    hints:
      - Count the points in this trick.
      - Stay under Q♠.
    why: Any small spade loses the trick, and North keeps the queen.
    wrong:
      AS KS: It beats the queen, so it takes her.

  bare:
    kind: pass
    hands: N:83.T83.KQ987.KT6 A95.KQJ97.T5.QJ8 KQ.542.A6.975432 JT7642.A6.J432.A
    pass: left
    answer: 4H QS KS, 5H QS KS, 6D QS KS, 2H QS KS, 3C QS KS, 4C QS KS, 5C QS KS, AD QS KS, 9C QS KS, 7C QS KS
    close: 2C QS KS
    ask: Which three cards do you pass?
    why: The big spades have no guards.
    wrong:
      keep QS: She has no guards.
      other: Look at your spades again.

  clean:
    kind: goal
    hands:
      N: T94.QT7.K82.KJT3
      E: AKQ8..T7543.AQ85
      S: J76.AK932.6.9642
      W: 532.J8654.AQJ9.7
    played: |
      2C 7C KC AC
      5C 4C AD JC
      TS AS 6S 5S
      3D 6D QD KD
      9S 8S 7S 3S
      4S KS JS 2S
      4D AH 9D 8D
      4H 7H QS 2H
      2D 5D KH JD
      5H TH QC 3H
      3C 8C
    goal: take no points
    solution: 6C 9H 9C
    ask: Finish without taking a point.
    why: You ducked while West still had a card to play.
    wrong: West has no clubs.

  taker:
    kind: predict
    hands: N:73.T86.Q7.JT8754 A84.A9754.AJ532. QT6.KQJ32.6.A632 KJ952..KT984.KQ9
    rules: strict-queen
    totals: {N: 34, E: 61, S: 40, W: 88}
    played: 2C KC JC AS
    predict: who takes the trick
    answer: W
    ask: Who takes this trick?
    why: K♣ is the biggest club.
    wrong:
      E: A spade can't take a club trick.

  passed:
    kind: holder
    hands: N:83.T83.KQ987.KT6 A95.KQJ97.T5.QJ8 KQ.542.A6.975432 JT7642.A6.J432.A
    pass: left
    passes: {N: KD QD KC, E: AS KH QH, S: QS KS AD, W: AH AC JD}
    played: 2C
    card: QS
    answer: W
    ask: Who holds Q♠?
    hints: What did you pass?
    why: You passed her to West.

replays:
  opening:
    title: The first trick
    hands: N:73.T86.Q7.JT8754 A84.A9754.AJ532. QT6.KQJ32.6.A632 KJ952..KT984.KQ9
    played: 2C KC JC AS
    notes:
      start: You hold 2♣.
      AS: East has no clubs.
    marks:
      AS: Void
