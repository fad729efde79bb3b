format: 2
title: Lowman
summary: Play to win the game, not the deal. Aim the queen at the leader, and trust the other two to help.
minutes: 20
themes: [lowman]

exercises:
  a-perfect-deal:
    kind: predict
    title: A perfect deal
    hands: N:AT52.KT.9875.A94 J64.A75.63.KT853 Q873.64.AKT42.72 K9.QJ9832.QJ.QJ6
    pass: right
    passes: {N: AC AS KH, E: AH KC TC, S: AD KD TD, W: QD JH JC}
    played: |
      2C AC TC 5C
      JD 9D KD QD
      TD 4D KH 8D
      4S 7S KS TS
      2H TH 7H 6H
      4C 3C 7C QC
      3H AH 5H JH
      2S 6S 8S AS
      8H 9C JS 4H
      9H 7D 6D JC
      QH 5S 3D 2D
      6C KC 8C
    totals: {N: 93, E: 58, S: 66, W: 75}
    predict: who wins the game
    then: QS 3S
    answer: E
    ask: |
      Before this deal East had 58, you 66, West 75 and North 93. All the hearts have been taken, and you took none.
      Suppose that you discard Q♠ now, at the first chance, and score 0. Who wins the game?
    hints:
      - Add this deal's points to each total. The game ends if anyone reaches 100, and the lowest total wins.
    why: North passes 100, and East's 59 beats your 66. You scored 0 and lost. No amount of ducking could have closed that gap, because only points for East can.
    wrong:
      S: You score nothing, but you stay on 66. East has taken only 1 point.
      Nobody yet: North had 93, and has taken 8 points even before the queen.
      other: The lowest total wins, and East has 58 + 1.

  wait-one-trick:
    kind: goal
    title: Now win it
    hands: N:AT52.KT.9875.A94 J64.A75.63.KT853 Q873.64.AKT42.72 K9.QJ9832.QJ.QJ6
    pass: right
    passes: {N: AC AS KH, E: AH KC TC, S: AD KD TD, W: QD JH JC}
    played: |
      2C AC TC 5C
      JD 9D KD QD
      TD 4D KH 8D
      4S 7S KS TS
      2H TH 7H 6H
      4C 3C 7C QC
      3H AH 5H JH
      2S 6S 8S AS
      8H 9C JS 4H
      9H 7D 6D JC
      QH 5S 3D 2D
      6C KC 8C
    totals: {N: 93, E: 58, S: 66, W: 75}
    goal: win the game
    solution: 3S QS
    guidance: shown
    ask: The cards and totals are the same. You passed A♦ to East, and it hasn't been played. West has no diamonds. **Win the game.**
    hints:
      - Only 5♦, A♦ and 9♠ are still out. What will North lead next, and who will take it?
    why: North had to lead 5♦ to East's ace, and your Q♠ took East from 59 to 72. You scored 0 both times. The whole game turned on who got the queen.
    wrong: The queen on North changes nothing. Keep her for the last trick, which East has to take.

  hold-her:
    kind: card
    title: A chance to be rid of her
    hands: N:62.AJ3.643.J9876 A9.T8.AKJ852.Q53 KQJ873.K542.Q97. T54.Q976.T.AKT42
    totals: {N: 74, E: 48, S: 60, W: 72}
    played: |
      2C JC QC QD
      3C 9D AC 9C
      4C 6C 5C
    others: lowman
    answer: 7D KH
    close: KS JS 2H 4H 5H 7S 8S 3S
    ask: East is low with 48. You have 60, West 72 and North 74. You have no clubs, and North is taking this trick. What do you discard?
    hints:
      - Who do you need to catch?
      - Count your spades. Can anyone force Q♠ out of your hand?
      - Keep your guards and your small hearts. Which card would you most like to be without?
    why: With five other spades you can afford to wait, and 13 points would wipe out East's lead. Meanwhile, improve your hand. K♥ is your most dangerous heart, and without 7♦ you would have two suits on which to drop the queen.
    wrong:
      QS: That hurts North, who is already behind you. East is still 12 ahead, and has no queen to fear any more.

  spare-an-ally:
    kind: card
    title: An ace on the table
    hands: N:5.KT852.AKQ7.AK6 A.AQ743.864.T942 KQ9873..T53.Q873 JT642.J96.J92.J5
    totals: {N: 72, E: 74, S: 60, W: 48}
    played: |
      2C QC JC AC
      6C 4C 8C 5C
      TD JD 7D 8D
      JS 5S AS
    others: lowman
    answer: 7S 8S 9S
    close: 3S KS
    ask: Now West is low with 48. You have 60, North 72 and East 74. West leads a spade, and East plays A♠. Which spade do you play?
    hints:
      - West is leading spades to drive the queen out. Who would be happiest to see her fall here?
    why: West's spade lead was meant to land the queen on someone else. You have plenty of guards, so let East off. East now has the lead, and can try a suit that troubles West.
    wrong:
      QS: That is just what West wanted. The queen has gone, an ally has taken her, and West is still 12 ahead of you.

  no-guards-left:
    kind: card
    title: The same again?
    hands: N:A73.KT5.AK852.Q4 K962.A93.JT64.J2 Q5.J8742..K98653 JT84.Q6.Q973.AT7
    totals: {N: 62, E: 66, S: 54, W: 48}
    played: |
      2C KC AC QC
      JS AS KS 5S
      AD JD
    others: lowman
    answer: QS
    ask: West is low with 48. You have 54, North 62 and East 66. A♠ and K♠ fell on the last trick, and North is taking this one. What do you discard?
    hints:
      - What happens the next time that anyone leads a spade?
    why: Your queen has no guards, and no spade that can beat her is left. One spade lead and she is yours. Giving her to an ally is a pity, but taking her yourself is far worse.
    wrong: You are holding her for low with no guards. If anyone leads a spade, you must play her and take her.

  low-on-your-left:
    kind: card
    title: Low plays next
    hands: N:AT96.QJT2.K93.A4 J2.AK983.T862.T9 Q87.76.J754.Q652 K543.54.AQ.KJ873
    totals: {N: 72, E: 74, S: 60, W: 48}
    pass: left
    passes: {N: AC JH AS, E: 9C TC KH, S: JD 6H QS, W: QD AD KS}
    played: |
      2C KC 4C AC
      2D 7D JD AD
      3D 6D 5D 6H
      3H 7H 5H 2H
    others: lowman
    answer: 7S 8S
    close: QC
    ask: West is low with 48, and you have 60. You passed Q♠ to West, and no spade has been led yet. What do you lead?
    hints:
      - You know where the queen is. What would West least like you to lead?
      - West plays straight after you, without seeing what North and East will do.
    why: Each spade lead costs West a guard. West has to choose before North and East do, so they can safely play A♠ or K♠ once West has played small. And your own small spade can never take the queen.
    wrong:
      4D: West has no diamonds, and can discard Q♠ on this trick.
      KH: A big heart may well collect points, and it leaves West's guards alone.
      other: A club leaves West's guards alone. If West has run out of clubs, it even lets the queen go.

  mind-the-void:
    kind: card
    title: What not to lead
    hands: N:984.T3.73.AKT953 AKJ7.AK5.AQT2.J7 T5.QJ4.KJ54.Q864 Q632.98762.986.2
    totals: {N: 74, E: 48, S: 60, W: 72}
    pass: across
    passes: {N: KC AC TH, E: AH KS AS, S: KD JH QH, W: 9D 8H QS}
    played: |
      2C TC JC AC
      JD 8D KD AD
      7C 6C AS 9C
      3C KH 4C KS
    others: lowman
    answer: TS 4H 4D 5D
    close: TH 5S
    ask: East is low with 48, and you have 60. You have just taken a trick. Look at how it went, under **The play so far**. What do you lead?
    hints:
      - Which suit did East fail to follow?
    why: East has no clubs. A club lead can't hurt East, and hands over a free discard, which might be Q♠. In any other suit, East may have to follow and may have to take the trick.
    wrong: East has no clubs, so can't take this trick and can discard anything. Your club is sure to take it, with whatever East throws.

  on-your-own:
    kind: goal
    title: Get low
    hands: N:T3.K64.AJT74.QJ8 A5.AQT7.85.T9753 QJ9864.9832..A64 K72.J5.KQ9632.K2
    totals: {N: 72, E: 48, S: 60, W: 74}
    played: 2C QC TC
    bots: lowman
    goal: give QS to E
    solution: AC 4C 6C JS QS
    tempting: [AC QS, AC 4C 6C QS]
    ask: North has 72, East 48, you 60 and West 74. Your allies will help if they can. **Give Q♠ to low.**
    hints:
      - You have no diamonds and plenty of guards, so there is no hurry.
      - Before each discard, look at who is taking the trick. East is on your right, so you nearly always see East's card first.
    why: East is low, and now has her 13 points. Most of lowman is letting the wrong chances go by, and taking the right one.
    wrong: East is low. Keep Q♠ until East is taking a trick in a suit that you have run out of.

replays:
  teamwork:
    title: Three against one
    hands: N:J942.98632.AKQJ. KT.AJ5.T64.QT742 Q8753.K7.8.K9653 A6.QT4.97532.AJ8
    totals: {N: 48, E: 72, S: 60, W: 74}
    played: |
      2C KC AC AD
      5D KD TD 8D
      JS KS 8S AS
      2D JD 6D QS
    notes:
      start: North is low with 48. You have 60, East 72 and West 74. You hold Q♠ with four guards.
      AD: North has no clubs, and throws the card that worries North most. So diamonds may be North's weak suit.
      5D: West has noticed. West keeps off clubs, which would give North free discards, and leads a small diamond.
      8D: North takes a clean trick, and your only diamond has gone.
      JS: North pushes spades, hoping to land the queen on someone else.
      KS: East plays the king to take the lead away from North. That takes trust.
      8S: You could give East 13 points here. You play small.
      AS: West overtakes, since West is the best placed to lead through North.
      2D: Diamonds again, and North has only big ones.
      QS: North goes from 48 to 61, and you are the new low. It took all three of you.
    marks:
      AD: Weak suit
      8S: Trust
      QS: Got low

  low-on-the-right:
    title: Low on your right
    hands: N:KT652.Q74.AT3.Q3 Q983.K82.Q74.J62 J74.T63.K952.A84 A.AJ95.J86.KT975
    totals: {N: 72, E: 48, S: 60, W: 74}
    played: |
      2C AC KC QC
      JS AS TS QS
    start: 4
    notes:
      JS: East is low and has the queen. You push spades, so East will play last.
      AS: Your ally West has only one spade, and it is the ace.
      QS: East sees the ace, and drops the queen under it. Your lead has solved low's only problem.

  low-on-the-left:
    title: Low on your left
    hands: N:KT652.Q74.AT3.Q3 A.AJ95.J86.KT975 J74.T63.K952.A84 Q983.K82.Q74.J62
    totals: {N: 72, E: 74, S: 60, W: 48}
    played: |
      2C QC KC AC
      JS 9S TS AS
    start: 4
    notes:
      JS: East and West have changed places, cards and all. You make the same lead.
      9S: Low has to play first, and can't know that an ace is coming. So low spends a guard.
      AS: Your ally is safely rid of the ace, and low still has the queen.

workshop:
  ideas:
    - "**Low** has the best total and **high** the worst. Only low is winning."
    - Points help you most when they go to low. Save the queen for low if you safely can.
    - Judge a deal by your chance of winning the game afterwards, not by your points.
  say:
    - "Write up four totals: 45, 60 (you), 66 and 74. **Low** is the 45 and **high** is the 74. Second place wins nothing, so your problem is low."
    - "Suppose that you take no points. If low gets the queen, you are 2 behind. If high gets her, you are still 15 behind and the game is nearly over. Your score is the same, and your chances are not."
    - "The other two have the same problem, so all three of you gain by aiming at low. That is **lowman**. It needs no deal or signal, only the score sheet."
    - "So a well-guarded queen is a weapon. Don't drop her on the first person who offers. Wait for a trick that low is winning."
    - "Waiting has a price: sometimes you take her yourself. It pays while she has a guard and you are well behind. From just behind, let her go."
    - "Low changes. Look at the totals before every deal, and when you are low yourself, expect all this to come your way."
    - "These deals start from set totals, and are ranked by your **chance of winning the game** afterwards. Taking 4 points can beat taking none."
  ask:
    - "With those totals, which deal would you rather have: you take 5 and low takes 21, or you take none and high takes 21 and low 5?"
    - "The first. It makes you low, 65 to 66. The second leaves you 10 behind, with high on 95 and about one deal to go."
  mistakes:
    - [Dropping the queen at the first chance, "Ask who took her, and whether that moved you any nearer to winning."]
    - [Holding her for low with no guards left, "Low is the best target, but anyone is better than you."]
    - [Aiming at whoever hurt you last, "The score sheet chooses the target."]
  deal: South is second and holds a guarded queen. With patience, she can be given to low.
  opponents: lowman
  model: lowman
  # Workshop codes point here: change nothing.
  deals: |
    hold | N:AJ.KQJ64.J53.A64 965.T9532.962.T9 QT842.7.AKT.QJ85 K73.A8.Q874.K732 | 55 71 62 68
    hold | N:85.AK643.K75.953 J3.QT872.AT82.A4 KQ74.J9.J64.QT86 AT962.5.Q93.KJ72 | 68 45 56 62
    hold | N:K985.87.874.K762 J.JT94.Q93.AQT85 AQT42.A653.J6.93 763.KQ2.AKT52.J4 | 82 59 69 72
    hold | N:54.KT83.T82.Q932 .Q976.AKQ654.J84 QT98.J2.J3.KT765 AKJ7632.A54.97.A | 66 62 57 47
    hold | N:A6.AKJ74.KQ95.94 KJ4.985.AT43.AQ6 Q872.QT3.J7.K752 T953.62.862.JT83 | 75 59 71 82
    hold | N:63.974.AT96.K743 97.Q8.K8543.T862 AKQJT842.T65..95 5.AKJ32.QJ72.AQJ | 76 58 70 82
    hold | N:A85.J98.653.A985 J92.632.KQJ92.J3 KQ64.AT754.87.K6 T73.KQ.AT4.QT742 | 49 61 56 68
    hold | N:AK964.AK92.42.J2 2.QT7653.AJT3.Q3 QJ873.4.Q86.T764 T5.J8.K975.AK985 | 53 72 61 67
    hold | N:A87.76.KJ9863.74 T54.JT83.752.KJ8 QJ632.A4.QT4.QT3 K9.KQ952.A.A9652 | 56 77 65 67
    hold | N:J97.KJ93.JT75.74 T2.QT42.AQ963.QT AQ84.A8.82.J9632 K653.765.K4.AK85 | 68 58 64 76
    hold | N:KT73.AQ4.T63.A86 A94.JT62.Q975.92 QJ852.873.4.KJ54 6.K95.AKJ82.QT73 | 70 76 68 58
    hold | N:K9.QT2.AQ74.K874 A7.AK543.J9852.J QJ85432.7.K.9632 T6.J986.T63.AQT5 | 68 63 57 47
    hold | N:AJ5..K9742.AQ873 K64.KJT65.AQT5.6 Q873.Q43.3.KT954 T92.A9872.J86.J2 | 59 77 64 69
    hold | N:AK64.J8632.765.T J983.KQT.Q.AJ762 Q752.754.J983.Q8 T.A9.AKT42.K9543 | 51 68 57 59
    hold | N:743.AQ86.A83.Q75 .JT97532.J6.K983 QJT965.K4.K752.6 AK82..QT94.AJT42 | 70 62 57 49
    hold | N:A9.K9632.J7.QJ95 J73.A5.KQ654.AK3 KQ86.QJT87.AT2.6 T542.4.983.T8742 | 50 61 57 69
    hold | N:T6.Q.AKT943.A952 K42.8754.85.KJ83 AQJ83.JT92.Q.Q76 975.AK63.J762.T4 | 70 63 59 50
    hold | N:KT84.63.AKT43.Q9 J2.J95.J862.K754 Q9753.AQ87.Q5.T8 A6.KT42.97.AJ632 | 68 63 57 51
    hold | N:KT72.K9542.T7.A5 3.Q73.AKJ.KQJ943 QJ65.8.98543.T86 A984.AJT6.Q62.72 | 70 51 57 61
    hold | N:A8.8.AQJ97632.K9 K9.KT97653.84.A5 QJ6542.A.T.76432 T73.QJ42.K5.QJT8 | 75 59 69 79
    hold | N:83.KJ962.J2.AQ95 KJT62.A53.Q63.64 AQ754.QT8.T4.JT8 9.74.AK9875.K732 | 72 54 63 69
    hold | N:764.A98.952.9752 AKT32.Q32.763.T8 Q985.T654.QT8.Q4 J.KJ7.AKJ4.AKJ63 | 64 71 59 51
    hold | N:KJ4.Q764.AKJ9.75 A765.J8.T8432.A9 Q983.932.5.QJ842 T2.AKT5.Q76.KT63 | 53 68 63 72
    hold | N:.K9543.AJ7.T9865 A63.JT872.82.AJ4 QJT985.A6.543.Q7 K742.Q.KQT96.K32 | 58 75 65 68
