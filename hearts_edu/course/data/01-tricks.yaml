format: 2
title: Tricks and points
summary: Play your first cards, see who takes a trick, and learn which cards cost points.
minutes: 15
themes: [following suit]

exercises:
  first-card:
    kind: goal
    title: Your first card
    hands: N:KT954.Q98.AT.KT9 3.KT7632.KJ942.5 876.J54.Q653.Q73 AQJ2.A.87.AJ8642
    played: 2C KC 5C
    goal: play
    tricks: 1
    solution: QC
    ask: |
      Your cards are at the bottom. The other three have each played a **club** ♣.
      **Click one of your clubs.** They are lit up.
    why: |
      Those four cards, one from each player, are a **trick**.
      North's K♣, the king, is the biggest club in it, so North **takes** the trick.

  who-takes-it:
    kind: predict
    title: Who takes it?
    hands: N:73.T86.Q7.JT8754 A84.A9754.AJ532. QT6.KQJ32.6.A632 KJ952..KT984.KQ9
    played: 2C KC JC AS
    predict: who takes the trick
    answer: W
    guidance: shown
    ask: You played first, with 2♣. East had no clubs, and played a spade. Who takes this trick?
    hints:
      - Look only at the cards of the suit that was played first.
      - A king (K) is bigger than a jack (J).
    why: Clubs were **led** (played first), and West's K♣ is the biggest club. East's A♠ is a spade, so it can't take the trick, however big it is.
    wrong:
      E: An ace is the biggest card of its own suit. But clubs were played first, so only a club can take this trick.
      N: J♣ is a club, but there is a bigger one. From the top, the order is ace, king, queen, jack.
      You: Playing first chooses the suit. It doesn't take the trick, and 2♣ is the smallest club of all.

  count-the-points:
    kind: predict
    title: Count the points
    hands: N:Q42.8.KJT642.A94 AJ6.JT6432.98.J3 K8.AK75.AQ753.75 T9753.Q9..KQT862
    played: |
      2C AC JC 7C
      4C 3C 5C KC
      TS 4S JS KS
      8S 9S 2S AS
      6S AH 7S QS
    predict: points in the trick
    options: 1, 4, 13, 14
    answer: 14
    guidance: shown
    ask: North takes this trick. How many points does it hold?
    hints:
      - Each heart ♥ is 1 point. The queen of spades, Q♠, is 13. Every other card is 0.
    why: Q♠ is 13 and A♥ is 1, like any other heart. That is 14 points against North, more than half of all the points there are.
    wrong:
      1: You counted the heart. One of the spades counts too.
      4: Most cards are worth nothing. Only two of these four count, and one of them counts for a lot.
      13: You counted Q♠. Is there a heart in the trick as well?

  stay-under:
    kind: card
    title: Do you want this trick?
    hands: N:A964.A982.K973.K KQT732.J7.6542.9 J5.KT654.JT.AJ32 8.Q3.AQ8.QT87654
    played: |
      2C QC KC 9C
      3D 6D JD AD
      8S 9S KS JS
      2D TD QD KD
      7D 5D AC 8D
      4C AS QS
    answer: 3C
    ask: West led a club, and you play last. Click the card that is best for you.
    hints:
      - Count the points in this trick.
      - Only clubs can take it. Which of yours is smaller than West's 4♣?
    why: The trick holds Q♠, so you want to lose it. 3♣ is smaller than West's 4♣, and West is left with 13 points. Playing under the biggest card like this is called **ducking**.
    wrong:
      JC: It is the biggest club, so it takes the trick and everything in it. The spades look bigger, but clubs were led.

  give-her-away:
    kind: card
    title: Any card you like
    hands: N:73.T86.Q7.JT8754 A84.A9754.AJ532. QT6.KQJ32.6.A632 KJ952..KT984.KQ9
    played: |
      2C KC JC AS
      4D QD AD 6D
      8S TS JS 7S
      8D 7D 5D
    answer: QS
    ask: Diamonds ♦ were led, and you have none. So you may play any card. Which is best?
    hints:
      - Whatever you play, West takes this trick.
      - Which of your cards would cost you the most if you took it later?
    why: You can't take a diamond trick without a diamond, so this is a safe moment to be rid of your worst card. Q♠ and her 13 points go to West.
    wrong:
      2H 3H JH QH KH: That gives away 1 point, but you are still holding a card that is worth far more.
      other: It is safe for this trick, but you have missed a chance to give points away.

  last-three-tricks:
    kind: goal
    title: Keep it clean
    hands: N:T94.QT7.K82.KJT3 AKQ8..T7543.AQ85 J76.AK932.6.9642 532.J8654.AQJ9.7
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
    guidance: none
    ask: Three tricks are left, and so far you have no points. **Finish without taking any.**
    hints:
      - West plays after you, and has had no clubs since the second trick.
    why: You ducked while West still had a card to play. A trick with no points in it can gain some before it is over.
    wrong: A player with no clubs is free to throw a heart on your club trick. So don't let 9♣ take one.

  who-wins:
    kind: predict
    title: The end of the game
    hands: N:Q43.A54.642.AJT7 KJT52.T986.Q75.9 986.KJ72.AJ8.Q82 A7.Q3.KT93.K6543
    totals: {N: 62, E: 48, S: 55, W: 88}
    played: |
      2C KC AC 9C
      6D QD AD KD
      9S 7S 4S KS
      JS 8S AS QS
      3D 4D 7D JD
      8D TD 2D 5D
      3C 7C TH QC
      2H 3H 4H 9H
      6H 7H QH 5H
      4C JC 8H 8C
      3S 2S 6S 6C
      JH 5C AH TS
      TC 5S KH 9D
    predict: who wins the game
    answer: E
    ask: This deal is over, and its points have been added to each player's **total**. Who wins the game?
    hints:
      - Has a total reached 100? Then compare all four totals.
    why: West has passed 100, which ends the game. East's 52 is the smallest total, so East wins.
    wrong:
      W: Reaching 100 ends the game, but points are bad. West has come last.
      You: You took the fewest points in this deal. The game goes by the totals of all the deals.
      N: Someone has a smaller total than North's 66.
      Nobody yet: Look at West's total. The game ends after the deal in which anyone reaches 100.

replays:
  a-whole-deal:
    title: A whole deal
    hands: N:K64.QJ752.KT72.J 832.8.AJ865.Q732 QJT5.T4.Q943.KT4 A97.AK963..A9865
    played: |
      2C KC AC JC
      5C KS QC TC
      8S JS 9S 6S
      4C 6C KD 7C
      3S 5S 7S 4S
      8C QH 3C QS
      3H 2H 8H 4H
      2S TS AS TD
      6H 5H AD TH
      3D AH 2D JD
      5D 4D KH 7D
      7H 8D QD 9H
      9C JH 6D 9D
    notes:
      start: All four hands are face up here. You hold Q♠, and would like someone else to take her.
      2C: East holds 2♣, so East starts. Play goes clockwise.
      JC: West's ace is the biggest club. West takes the trick, and so leads the next.
      KS: North has no more clubs, and may play anything. K♠ can't take a club trick.
      4C: You lead your last club. From now on, you may play anything when clubs are led.
      5S: You must follow with a spade. Q♠ would take this trick herself, so you play a small one.
      QS: Here is your chance. You have no clubs, so you play Q♠. With Q♥, West takes 14 points.
      8H: East's only heart is the biggest in this trick. Four hearts are 4 points.
      TH: Your last heart is 10♥, and you have to play it. It takes 3 points.
      end: All 26 points have been taken. North has the fewest, with 1, and you have 3.

workshop:
  ideas:
    - Follow the suit that was led if you can. The biggest card of that suit takes the trick.
    - Each heart that you take is 1 point, and Q♠ is 13. Points are bad.
    - With none of the suit led, play any card. It can't take the trick.
  say:
    - "Start with the aim: **take as few points as you can**. Hold up a heart (1 point) and Q♠ (13). She is as bad as all the hearts together."
    - "Play one trick face up with three volunteers. One card each, clockwise. Everyone must **follow suit** if they can. Aces are biggest, and there are no trumps."
    - "The biggest card of the suit led takes all four, and its owner leads next. Whoever has 2♣ leads it to start."
    - "Play a second trick in which someone has none of the suit and throws a heart. That is how points reach you: other people put them in your tricks."
    - "Two limits, which the screen enforces: no points on the first trick, and no heart may be led until one has been played. Check both against the house rules."
  ask:
    - "Lay out 5♦ (led), 9♦, A♥ and 3♦. Who takes it, and what does it cost?"
    - "The 9♦, for 1 point. The ace is bigger, but it isn't a diamond."
  mistakes:
    - [Trying to win tricks, "Tricks count for nothing here. Ask: what could land in this one?"]
    - [Thinking that the biggest card of any suit wins, "Point at the first card. Only its suit can win."]
  deal: South is dealt no big spade, so the result turns on which tricks South wins.
  # Workshop codes point here: change nothing.
  deals: |
    hold | N:T5.AQ5.A987.8752 AJ87.J876.Q.T964 2.432.KJT2.AKQJ3 KQ9643.KT9.6543.
    hold | N:7.AQ542.K862.J63 8654.T863.A73.94 JT93.K.T94.AT875 AKQ2.J97.QJ5.KQ2
    hold | N:KJ.KQ6.J65.T9732 Q98765.A43.QT4.4 T.J9872.K7.AKQ85 A432.T5.A9832.J6
    hold | N:QT72.J87.T7543.K K9.AQ943.KJ8.T96 854.6.AQ96.QJ853 AJ63.KT52.2.A742
    hold | N:KQ654.K.AT54.J92 8.J872.K732.T843 973.QT6.Q98.AQ75 AJT2.A9543.J6.K6
    hold | N:A65.J97.AK83.843 K93.A53..KQJT962 742.Q642.JT9.A75 QJT8.KT8.Q76542.
    hold | N:AQ3.Q65432.JT54. 754.A7.A6.T86432 JT82.J98.Q983.AK K96.KT.K72.QJ975
    hold | N:984.J7.JT6543.A3 AJ65.2.KQ7.KQT86 732.K653.A98.972 KQT.AQT984.2.J54
    hold | N:Q983.AKT876..952 K.Q32.J987542.AT T62.4.KQT6.J8763 AJ754.J95.A3.KQ4
    hold | N:AKQ42.9874.J8.52 985.AK65.AQ.QT86 T7.Q32.KT742.AKJ J63.JT.9653.9743
    hold | N:AJ543.J854.J64.6 K86.Q763.32.QT75 T97.K9.KQ975.932 Q2.AT2.AT8.AKJ84
    hold | N:8.Q3.75.AKQT9864 KT732.T875.KJ3.J J9.AK4.AQT94.753 AQ654.J962.862.2
    hold | N:KQJT8.Q43.K4.AK9 A52.T65.T7532.J2 43.AK8.A98.T8743 976.J972.QJ6.Q65
    hold | N:AT9.KT8652.AJ4.5 KJ5.AQ43.Q9.KJ98 63.J9.T873.T7643 Q8742.7.K652.AQ2
    hold | N:8753..AQJ62.J764 AKT4.T9.7.AQT853 96.A542.T854.K92 QJ2.KQJ8763.K93.
    hold | N:K3.KQJ6532.972.3 T64.T7.AQ85.KT82 972.A9.KJT64.975 AQJ85.84.3.AQJ64
    hold | N:QT5.AJ98754.K4.Q 986432..T86.T942 7.QT6.QJ95.KJ763 AKJ.K32.A732.A85
    hold | N:KJ975.2.A2.K8753 Q643.9863.JT5.Q9 T2.KJ.874.AJT642 A8.AQT754.KQ963.
    hold | N:.A98764.AJT4.653 KQ543.Q32.Q7.Q82 T7.KJ.K862.KJT74 AJ9862.T5.953.A9
    hold | N:A432.98.K9874.92 QT965.AQ.A6.A653 J7.K743.QJ5.K874 K8.JT652.T32.QJT
    hold | N:KQ87.KQ63.A6543. AT64.A94.QT8.Q94 52.JT5.K92.K8652 J93.872.J7.AJT73
    hold | N:AK84.AK.JT5.K642 QJ53.J843.A942.8 .7652.KQ86.QJT93 T9762.QT9.73.A75
    hold | N:KQJ87.T432.8.K32 A53.986.65.AQ975 T.KQ75.AJ94.T864 9642.AJ.KQT732.J
    hold | N:Q92.QJ9853.J4.75 KJ763.AT42.98.T6 54.6.AK7532.KJ94 AT8.K7.QT6.AQ832
