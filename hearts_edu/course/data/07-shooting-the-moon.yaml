format: 2
title: Shooting the moon
summary: Pick a hand that can take all 26 points, pass and play for it, and know when not to.
minutes: 20
themes: [shooting the moon]

exercises:
  finish-the-moon:
    kind: goal
    title: Four points to go
    hands: N:T976.QT3.QT7.654 8543.972.A862.AT K.AKJ84.J54.K982 AQJ2.65.K93.QJ73
    played: |
      2C QC 6C AC
      8S KS QS TS
      JD KD QD AD
      TC 8C JC 5C
      3C 4C 9H 9C
      KC 7C TD 7H
      AH 6H QH 2H
      KH 5H 3H 5S
    goal: shoot the moon
    solution: JH 8H 4H
    ask: |
      You have taken 22 points, and nobody else has any. Only one heart is still out, and it is 10♥.
      **Take the last four points, and shoot the moon.**
    hints:
      - Forget ducking. Which of your cards makes 10♥ fall, and beats it?
      - Once nobody else has a heart, even 4♥ takes a trick.
    why: J♥ pulled out 10♥, and then nobody could beat your small hearts. You score 0, and the others 26 each. Your weak diamonds didn't matter, because you need every point, not every trick.
    wrong: You need the lead until all four hearts are in. A small heart is a winner only once J♥ has pulled out 10♥, and a diamond can lose the lead at any time.

  the-weak-heart:
    kind: predict
    title: Eleven tricks in a row
    hands: N:9.T74.T63.J98753 J86532.632.852.4 AKQ.AK5.AKQ9.AKQ T74.QJ98.J74.T62
    played: |
      2C JC 4C AC
      KC TC 9C 6H
      QC 6C 8C 3H
      AD JD TD 8D
      KD 7D 6D 5D
      QD 4D 3D 2D
      9D 8H TH 2H
      AS TS 9S JS
      KS 7S 7H 8S
      QS 4S 4H 6S
      AH 9H 7C 5S
    predict: score of S
    then: KH 5H
    options: 0, 22, 24, 26
    answer: 24
    ask: |
      You have taken every trick, and 22 points. Q♥ and J♥ are still out, and North and East have no hearts.
      You will lead K♥ and then 5♥. What will you score for this deal?
    hints:
      - West has two cards left, and you know them both. Who takes each trick?
    why: K♥ brings you to 24 points, and then West beats 5♥. One weak heart has sunk twelve winners. With A♥ K♥ 5♥, that danger was there to be seen before the first card was played.
    wrong:
      0: That needs all 26 points. West has two hearts, and K♥ pulls out only one of them.
      22: You take one more trick, with K♥. How many hearts are in it?
      26: Nobody scores 26 unless someone else shoots the moon. Count the hearts in the trick that you take.

  pass-the-losers:
    kind: pass
    title: Pass for the moon
    hands: N:J86.K865.T2.T653 543.JT9.QJ984.84 AKQ.A742.AK.AKQJ T972.Q3.7653.972
    pass: left
    bots: {S: shooter}
    answer: 2H 4H 7H
    ask: This hand can't keep out of trouble, whatever you pass. So go for all 26. Which three cards do you pass?
    hints:
      - Sort the hand into cards that will take a trick and cards that won't.
      - Which card ended the moon in the last exercise?
    why: You keep ten winners, and pass the only cards that could lose. You don't need to hold many hearts, because the others will discard theirs on your tricks. With luck, East will pass you more big cards.
    wrong:
      QS: Q♠ is a winner here, because you hold A♠ and K♠ too. Passing her also means keeping a small heart.
      AH: A♥ is your only heart that can take a trick. It is the small ones that will lose.
      other: You have passed a winner and kept a small heart. Whoever beats that heart takes a point.

  lose-it-early:
    kind: goal
    title: One loser
    hands: N:T94.QT87432.Q.42 862.J96.JT976.76 AKQJ.A.AK4.AKQJT 753.K5.8532.9853
    played: 2C 7C TC 8C
    goal: shoot the moon
    solution: 4D AS AD KD AC KC QC JC KS QS JS AH
    tempting: [AD, AS KS QS JS, AC KC QC JC]
    ask: You took the first trick, and have eleven winners and one loser left. **Shoot the moon.**
    hints:
      - You will have to lose a trick with 4♦. When is that trick least likely to have a point in it?
      - Nobody can discard a heart while they can still follow suit.
    why: The safest time to lose 4♦ is at once, while everyone is likely to have a diamond to follow with. With an ace in every suit, you can expect to get the lead back.
    wrong: 4♦ has to lose a trick with no points in it, and every other trick has to be yours. The longer it waits, the likelier it is that someone will discard a heart on it.

  keep-the-points:
    kind: card
    title: A good pass comes in
    hands: N:J75.842.QTJ2.T62 964.KJT753.87.93 AKQ3.AQ.643.AK54 T82.96.AK95.QJ87
    pass: left
    passes: {N: QD TD TC, E: KH JH TH, S: 6D 4D 3D, W: AD KD JC}
    played: |
      2C TC 5C QC
      9D KD 7D
    bots: {S: shooter}
    answer: 4C
    close: 3S KS AS
    ask: You passed three small diamonds, hoping to shoot, and East gave you K♥ J♥ 10♥. North is taking this trick. What do you discard?
    hints:
      - Count your losers. Is the moon still on?
      - What happens to it if North takes even one point?
    why: Your hearts are solid, so the moon is on. A discard is a free way to be rid of a loser. You keep Q♠, because you mean to take her yourself.
    wrong:
      QS: On most days that is a fine discard. Today it ends your moon, and your five big hearts will still take tricks.
      AH KH QH JH TH: That gives North a point, and ends your moon. You are left with a hand that can hardly lose a trick.
      other: That card is a winner, and you may need it to get the lead. Discard a loser.

  give-it-up:
    kind: card
    title: A bad pass comes in
    hands: N:J75.742.QTJ2.T62 964.KJT853.87.93 AKQ3.AQ.643.AK54 T82.96.AK95.QJ87
    pass: left
    passes: {N: QD TD TC, E: 8H 5H 3H, S: 6D 4D 3D, W: AD KD JC}
    played: |
      2C TC 5C QC
      9D KD 7D
    answer: QS
    ask: You have the same deal, and made the same pass. This time East gave you 8♥ 5♥ 3♥. What do you discard?
    hints:
      - Count your losers again, starting with the hearts.
      - K♥, J♥, 10♥ and 9♥ are all out. Can you take every heart trick?
    why: Those three small hearts have wrecked the plan, since someone is almost sure to beat one. Give up now, while it costs nothing, and let North have the 13 points.
    wrong:
      3S 4C: That is how you would play for the moon, but your hearts can't take every heart trick. Meanwhile you still hold Q♠.
      other: The moon has gone, so this is an ordinary deal. Which card could cost you most?

  the-moon-that-loses:
    kind: goal
    title: Look at the totals
    hands: N:T976.QT3.QT7.654 8543.972.A862.AT K.AKJ84.J54.K982 AQJ2.65.K93.QJ73
    totals: {N: 41, E: 78, S: 70, W: 60}
    played: |
      2C QC 6C AC
      8S KS QS TS
      JD KD QD AD
      TC 8C JC 5C
      3C 4C 9H 9C
      KC 7C TD 7H
      AH 6H QH 2H
      KH 5H 3H 5S
    goal: stay in the game
    solution: 4H 5D JH 8H 4D
    ask: |
      These are the cards of Exercise 1, with 22 points taken and 10♥ still out. But this deal is part of a game. Before it, North had 41, West 60, you 70 and East 78.
      The moon is yours if you want it. **Don't lose the game on this deal.**
    hints:
      - Add 26 to each of the other totals. Does anyone reach 100? Who is lowest then?
      - To miss the moon, let someone else take a heart.
    why: A moon would have put East on 104 and ended the game, with North's 67 beating your 70. Missing on purpose leaves you far behind, but still playing. It would have been far cheaper to do that sum before the first trick.
    wrong: Your moon took East past 100, and North's 67 beats your 70. The sure way to miss is to let 10♥ take a trick, while you still have the lead.

  on-your-own:
    kind: goal
    title: From the pass
    hands: N:J942.T5.J82.QJ42 AK.872.T963.A976 63.AKQJ94.AKQ7.5 QT875.63.54.KT83
    pass: left
    bots: {S: shooter}
    goal: shoot the moon
    solution: 6S 3S 5C AC AD KD QD AS KS AH KH QH JH 9H 4H 7D
    tempting: [9H 4H 7D, 7D 3S 5C]
    ask: Here is a whole deal. Choose your pass, and **shoot the moon.**
    hints:
      - Keep your two long suits, and pass the rest.
      - Lead each suit from the top. You have to catch Q♠ too, so don't give up the lead while she is out.
    why: All 26 points are yours. With a hand like this, the plan is to keep the long, strong suits and lead them from the top, until there are no points left for anyone else.
    wrong: This moon needs both the pass and the play. The three small black cards are the ones to pass. After that only winners are safe to lead, until all 26 points are in.

replays:
  a-moon:
    title: A moon from start to finish
    hands: N:AQ862..J542.JT73 JT.T98754.Q93.Q5 74.AKQJ32.K7.AK8 K953.6.AT86.9642
    pass: left
    passes: {N: TC JC JD, E: QC QD TH, S: 7D 4S 7S, W: TD AD KS}
    played: |
      2C 7C JC QC
      KD 8D AD JD
      3C TC AC 9C
      KC 6C QS 5C
      QD 7D TD 9D
      8C 4C KS 9H
      AH 6H 8S 8H
      KH 3S 6S 7H
      QH 6D 2D 5H
      JH 4S 4D 4H
      TH 5S 5D 3D
      3H 7S 2S TS
      2H 9S AS JS
    notes:
      pass: You have six hearts, headed by A♥ K♥ Q♥ J♥. You pass three small cards, and get three useful ones.
      QC: You take the first trick, so that you can choose the next lead.
      KD: You hold K♦ and Q♦, and one of them must lose to the ace. You lose that trick now, while it is likely to be clean.
      AD: North takes a trick with no points in it. Your Q♦ is now a winner.
      AC: You have the lead back, and never lose it again.
      QS: North is delighted to give you Q♠. So far, you just look unlucky.
      8C: Only 4♣ is still out, so even 8♣ is a winner.
      9H: East breaks hearts. Now you may lead them.
      AH: You lead hearts from the top. By the time the others see the plan, they can do nothing.
      4H: That was the last heart out. Your 3♥ and 2♥ are now winners.
      end: You have all 26 points. You score 0, and the others 26 each.
    marks:
      KD: The loser
      QS: The queen
      AH: Hearts last

workshop:
  ideas:
    - Take all 13 hearts and Q♠, and you gain 26 on everyone. Miss by one heart, and you score 25.
    - Count your **losers**, the cards that someone can beat. Lose them before tricks have points.
    - Once someone else has a point, stop and go back to ducking.
  say:
    - "Take **every** point and you gain 26 on each of the others. You need all the points, but not all the tricks."
    - "Judge a hand by its **losers**, not its aces. A long suit headed by the top cards has none: when the others run out, its small cards win too."
    - "Look hardest at hearts. A small heart is a loser that always has a point in it. No hearts at all is better than one weak one."
    - "Pass backwards: give away small hearts and the weak cards of short suits, and keep the big ones."
    - "Lose your losers in the first few tricks, while everyone follows suit. Then take the lead and never give it up."
    - "Decide before you take the queen. Until then, giving up costs little. Beginners let most moons through, and good players stop most."
  ask:
    - "Two hands each have the top six clubs and the top five spades. One also has A♥ 3♥, the other A♦ 3♦. Which is the better moon?"
    - "The one with diamonds. Its 3♦ can be lost early in a trick with no points. A lost 3♥ always gives someone a point."
  mistakes:
    - [Playing all the aces first, "Then the losers come last, when everyone has hearts to throw on them."]
    - [Going on after someone else has taken a heart, "The moon is gone. Every further point is your own."]
  deal: South is dealt at least six queens, kings and aces, and can take every point.
  model: shooter
  # Workshop codes point here: change nothing.
  deals: |
    right | N:T9732.82.J5.AJ65 K.754.A92.KT8432 AJ.AKQJ6.KQT.Q97 Q8654.T93.87643.
    right | N:JT753.98.QT63.K9 Q982.J42.J987.T8 6.AKQ.A4.AQJ6432 AK4.T7653.K52.75
    left | N:J864.T.832.A8632 T92.QJ8765.J74.5 753.AK32.AKQ.KT9 AKQ.94.T965.QJ74
    right | N:85.J7654.QT62.64 7632.2.J5.QJ8753 AQT94.Q3.AK84.AK KJ.AKT98.973.T92
    right | N:A752.QJ62.754.94 6.K9874.QJ.AJT65 KT93.A53.AK.KQ73 QJ84.T.T98632.82
    left | N:AKT8.A75.KQJ98.9 942.J642.764.764 Q.KQ83.A2.AKQ853 J7653.T9.T53.JT2
    right | N:AJ852.853.T3.962 943.7.K652.JT753 KQ6.KQ962.AQJ.Q8 T7.AJT4.9874.AK4
    right | N:965.J7.JT9762.A7 QJ82.543.A8.QT65 .AKQT986.KQ3.K84 AKT743.2.54.J932
    right | N:AQ5.J9.T732.T642 T64.432.KQJ984.7 K987.AKQT65.A.K9 J32.87.65.AQJ853
    left | N:A7.9.J72.QJT9865 KT4.KJ.AT9653.43 J96.AQT743.KQ.AK Q8532.8652.84.72
    left | N:96432.7.74.KQ875 Q5.KJ96542.2.J32 K8.AQT3.AK865.A9 AJT7.8.QJT93.T64
    right | N:74.KQJ54.J62.J94 T962.9762.T.AT65 AKQJ5.AT83.AK73. 83..Q9854.KQ8732
    across | N:K8764.QJ8.A.JT73 53.975.Q82.K9842 AQ92.AKT642.7.AQ JT.3.KJT96543.65
    across | N:62.AJT54.AT3.J76 T543.K8762.986.3 AKQ7.Q93.Q74.AT4 J98..KJ52.KQ9852
    right | N:J4.9832.6543.J75 KT86.J4.KT9.T986 AQ5.AKQ5.AJ2.432 9732.T76.Q87.AKQ
    right | N:KQ983.6.K4.KJ432 765.T52.QJ72.T87 A4.AKQJ3.T8.AQ65 JT2.9874.A9653.9
    across | N:3.J9875.Q932.QT6 AK972..JT8754.72 54.AK642.AK.AK98 QJT86.QT3.6.J543
    left | N:K4.JT9543.92.J32 J5.K6.KQJ8.Q9765 AQT3.AQ72.AT7.AK 98762.8.6543.T84
    left | N:9.8654.J6542.K85 AK65.JT92.83.T73 Q72.A73.AKQ.AQ62 JT843.KQ.T97.J94
    right | N:J63.Q754.98.T532 T85.32.J543.AK64 AQ97.KT86.AKQ2.Q K42.AJ9.T76.J987
    across | N:42.Q3.Q9853.5432 A5.T9642.JT4.QJ6 Q986.A7.AK7.AKT7 KJT73.KJ85.62.98
    right | N:K953.987.AJ7.Q84 T8642.2.T632.T53 Q.AKT6.KQ985.K72 AJ7.QJ543.4.AJ96
    across | N:Q952.6.AK2.T9854 J6.54.QJT54.Q632 AKT83.AQT7.7.AKJ 74.KJ9832.9863.7
    right | N:T53.JT.9743.9842 AK92.Q754.J8.J53 Q764.AK9.Q6.AKQ6 J8.8632.AKT52.T7
