format: 2
title: Against the best defence
exercises:
  win-first:
    kind: goal
    hands: N:KJ743.4.97.J9832 8.KJT952.J8.AT65 Q9652.AQ3.QT652. AT.876.AK43.KQ74
    played: |
      2C AC TD QC
      8S 9S TS KS
      9D JD QD KD
      4C 8C 5C QH
      3S 8D 2S AS
      3D 7D TC 5D
      4S 9H 5S KC
      6D 4D 4H 6C
      2D AD 9C TH
      6H JC 5H
    goal: take at most 3 points
    defence: best
    solution: AH 3H QS 6S
    ask: Take at most 3 points from here on.
    why: You won while you still had an exit card.
    wrong:
      3H: The next heart throws you in.
      AH 6S, AH QS: North holds both the spades that are out.
      other: Discard the queen when you can.
