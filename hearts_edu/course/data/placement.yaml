# Each question is named for the lesson whose key point it asks about.
format: 2
title: Placement quiz

exercises:
  01-tricks:
    kind: choice
    ask: West leads 7♦. North plays K♣, East plays Q♦, and you play 4♥. Who takes the trick, and how many points are in it?
    options: ["North, 1 point", "East, 1 point", "East, 14 points", "You, 1 point"]
    answer: East, 1 point
    why: The biggest card of the suit led takes the trick. Each heart is 1 point.
    wrong:
      East, 14 points: Only the queen of spades is worth 13.
      other: A card of another suit never takes the trick.

  02-breaking-hearts:
    kind: choice
    ask: It is your lead at trick 3. No heart has been played, and nor has Q♠. You hold cards of every suit. Which may you lead?
    options: [Any card, Any card but Q♠, Any card but a heart, Only a club or a diamond]
    answer: Any card but a heart
    why: Nobody may lead a heart until one has been played, unless they hold nothing else.
    wrong:
      Any card: Hearts aren't broken yet.
      other: Spades may be led, and so may Q♠.

  03-ducking:
    kind: choice
    ask: West leads 10♣, North plays 6♣, and East discards a heart. You are last to play, and nobody is shooting the moon. These are your four clubs. Which do you play?
    options: 3C, 9C, JC, AC
    answer: 9C
    why: Duck with the biggest card that still loses, and keep the smallest for later.
    wrong:
      3C: That loses the trick too, but it leaves you with bigger clubs.
      other: That takes the heart and the lead, when East can discard on clubs.

  04-the-queen:
    kind: choice
    hands: N:743.97532.K6.K65 AQ82.JT.AQ5.QJ82 KJT6.Q84.JT98.T7 95.AK6.7432.A943
    played: |
      2C TC AC KC
      9S 7S AS KS
      AD JD 7D KD
      5D 8D 4D 6D
      JS 5S 4S 8S
      TS AH 3S 2S
    ask: Q♠ hasn't been played, and it is your lead. Which of these is best?
    options: 7C, 9D, 6S, 4H
    answer: 6S
    why: Your spade is too small to catch Q♠, and it helps to force her out before she can be discarded on you.
    wrong: That gives whoever holds Q♠ time to discard her, perhaps on you.

  05-passing:
    kind: choice
    hands: N:QJ95.T865.A7.KQ4 T873.A72.KQJ.AT9 K2.KQ4.8532.7653 A64.J93.T964.J82
    pass: across
    ask: You are passing across. Which of these passes is best?
    options: [2♠ K♥ Q♥, K♥ Q♥ 4♥, K♠ K♥ Q♥, 8♦ 7♣ 6♣]
    answer: K♠ K♥ Q♥
    why: With only one small spade beside it, K♠ is likely to catch the queen. Big hearts go next, and the small cards stay.
    wrong:
      2♠ K♥ Q♥: That leaves K♠ bare, so you must play it on the first spade lead.
      other: That keeps K♠, which one spade lead would leave bare.

  06-counting:
    kind: choice
    ask: Clubs have been led twice. Everyone followed suit the first time, and the second time West discarded. No club has been discarded, and you still hold two. How many do North and East hold between them?
    options: 2, 3, 4, 5, 6
    answer: 4
    why: Seven have been played and you hold two, which leaves four of the 13. West has none.
    wrong: The first trick used four clubs, and the second only three.

  07-shooting-the-moon:
    kind: choice
    hands: N:J952.QJ85.73.K96 T87.T72.T85.QJT2 AKQ.AK4.AKQJ2.A3 643.963.964.8754
    pass: left
    ask: You mean to shoot the moon with this hand, and have yet to pass. Which card is the biggest threat to your plan?
    options: 3C, 2D, QS, 4H
    answer: 4H
    why: A small heart loses a trick with a point in it, and one point for anyone else ends the moon.
    wrong:
      3C: That is a loser too, but it can go on the first trick, which has no points in it.
      2D: After your four big diamonds, 2♦ will almost always be the only one left.
      QS: With A♠ and K♠ beside her, she is a sure winner.

  08-stopping-the-moon:
    kind: choice
    ask: East has taken Q♠ and all five hearts played so far. North is about to take a club trick with no points in it. You are last to play, with no clubs. Which of these do you discard?
    options: AD, 2D, KS, 5H
    answer: 5H
    why: Once North has a point, East can't shoot the moon, and stopping it has cost you nothing.
    wrong: East still has every point, and may go on to take all 26.

  09-lowman:
    kind: choice
    hands: N:KQ93.T843.K2.T54 742.Q5.QJ983.AJ2 AJT86.A7.A764.K8 5.KJ962.T5.Q9763
    totals: {N: 68, E: 74, S: 55, W: 42}
    pass: across
    passes: {N: TC KD 8H, E: AC QD QH, S: 8C KC AH, W: QC TD JH}
    played: |
      2C TC AC KC
      5S 3S 4S AS
      JS QD KS 7S
      2D JD AD 5D
    ask: You want to win the game, so look at the totals. West had no spade to play on trick 3. Which of these do you lead?
    options: KD, 4D, TS, 6S
    answer: 4D
    why: West is the one to catch, so lead a small card that West may have to beat.
    wrong:
      KD: That would take the trick, and any points in it.
      other: West has no spades, and would get a free discard.

  10-lowman-tactics:
    kind: choice
    hands: N:AJ2.T8742.KT762. T8.KJ95.J854.T65 KQ976.6.Q.AQJ943 543.AQ3.A93.K872
    totals: {N: 75, E: 58, S: 71, W: 92}
    pass: across
    passes: {N: KD 8H AS, E: JD 9H JH, S: QC AC QD, W: AD QH AH}
    played: |
      2C AC TC JC
      JS TS AS 5S
      KD JD QD AD
      8S 7S 4S 2S
      5C 4C KC QC
      3S TH AH KS
      3C 7C 7H 6C
      3H 2H 5H 8H
      6H 9H 4H KH
      4D 9C 3D TD
      2D 5D
    ask: You want to win the game, so look at the totals. You have no diamonds, and West is still to play. Which do you discard?
    options: 9S, QS
    answer: 9S
    why: If Q♠ landed on West, the game would end while you are behind. Keep West in it.
    wrong: That may take West past 100, and hand the game to East.
