format: 2
title: Ducking
summary: Get rid of big cards while it is safe, run out of a suit on purpose, and keep a way to lose the lead.
minutes: 15
themes: [ducking, free tricks, discarding, voids, exit cards, leading]

exercises:
  biggest-loser:
    kind: card
    title: Two ways to duck
    hands: N:983.T7.AK973.976 AKT5.AQ95.5.Q843 Q74.K84.T842.KJT J62.J632.QJ6.A52
    played: |
      2C 9C QC KC
      2D QD AD 5D
      9S TS 7S JS
      6S 8S 5S 4S
      3S AS QS 2S
      4C JC AC 6C
      6D 3D QH 4D
      2H TH 9H
    answer: 8H
    ask: Hearts were led, and you play last. Two of your hearts would lose this trick. Which is better?
    hints:
      - Hearts will be led again. Which card would you like to have left then?
    why: 8♥ and 4♥ both lose to 10♥, so use up the one that is harder to get rid of. 4♥ will fit under almost any heart that comes later.
    wrong:
      4H: It loses this trick, but so would 8♥. Now you have only 8♥ and K♥ for the next heart trick.
      KH: It beats 10♥, so you take four hearts that you could have left to North.

  free-trick:
    kind: card
    title: The first trick
    hands: N:AQT2.KT75.KT7.62 K97.AJ3.943.9754 J863.Q94.J85.AK3 54.862.AQ62.QJT8
    played: 2C 9C
    answer: AC KC
    ask: This is the first trick of a deal. You could duck it. Should you?
    hints:
      - What are the rules about points on the first trick?
      - Your big clubs will take tricks sooner or later. When is that cheapest?
    why: No points may be thrown on the first trick, so taking it costs nothing. You are rid of a big club, and you still have 3♣ to duck with when it matters.
    wrong:
      3C: You ducked a trick with no points to fear. Now your only clubs are A♣ and K♣, and they will take later tricks, when others may be out of clubs.

  last-to-play:
    kind: card
    title: Last to play
    hands: N:9.AQ98.Q9843.K98 AKQ7643.5.T6.J52 T852.T73.AK2.Q74 J.KJ642.J75.AT63
    played: |
      2C QC AC KC
      JD 9D TD AD
      TS JS 9S 7S
      5D 8D 6D
    answer: KD
    ask: Diamonds have been led for the second time, and you play last. Which diamond?
    hints:
      - How many points are in this trick? Can any more be added after your card?
      - By the third diamond trick, someone has usually run out.
    why: The trick has no points and nobody plays after you, so K♦ goes for nothing. You keep 2♦ for the third diamond trick, when someone will probably be discarding.
    wrong:
      2D: There was nothing to duck. Now K♦ is your only diamond, and you must play it on the next diamond trick, when someone will probably be free to discard points.

  make-a-void:
    kind: goal
    title: Make room for the queen
    hands: N:JT9.J87.KQ987.KQ 863.T.T652.J9754 Q5.K9632.J.AT863 AK742.AQ54.A43.2
    played: 2C KC JC AC
    goal: avoid QS
    solution: JD QS
    tempting: [QS, 5S, 3C, TC]
    ask: You took the first trick, so you lead. **Get rid of Q♠ without taking her.** You will need a chance to discard.
    hints:
      - You can discard only when you have none of the suit led. Which suit can you run out of soonest?
      - Lead your only diamond, and hope that someone leads another.
    why: Someone else has her 13 points. The surest way is to run out of a suit, so that you can discard her. With only one diamond, you started a single trick away from that, and the first trick in a suit seldom holds points.
    wrong: Q♠ can't wait for long, because spade leads will force you to play her. The way out has two steps, which are to empty your shortest suit straight away, and to discard her at the first chance.

  stuck-on-lead:
    kind: predict
    title: Three tiny diamonds
    hands: N:KJ7.Q8532.T8.Q98 AT62.AJT7.Q6.AT6 94.K6.AK5432.K75 Q853.94.J97.J432
    played: |
      2C QC AC KC
      TS 9S 8S 7S
      QD AD JD TD
      KD 9D 8D 6D
      7C JC 9C TC
      7D KS AH 5D
      3C 8C 6C 5C
      JS 6S 4S 5S
      5H 7H 6H 9H
      4H 8H TH KH
    predict: who takes QS
    answer: You
    ask: You take this trick, and must lead. The other ten diamonds have been played, and Q♠ hasn't. Who will take Q♠?
    hints:
      - Who can beat 2♦, when nobody else has a diamond?
    why: Nobody can follow suit, so even 2♦ takes the trick, and you have to lead again. You take all three tricks, with Q♠ and every heart that is left.
    wrong: Only a diamond can take a diamond trick, and you hold the last three. It doesn't matter who has Q♠, because every trick is yours.

  no-way-out:
    kind: card
    title: Look before you take it
    hands: N:A98.QJT5.K72.QT8 Q7652.A96.J85.K9 J4.2.QT64.A76543 KT3.K8743.A93.J2
    played: |
      2C QC KC AC
      JS TS 9S 7S
      QD AD KD JD
      JC TC 9C 7C
      3S 8S 6S 4S
      8C AH 6C KS
      2D 8D 6D 9D
      7H 5H 6H 2H
      3D 7D 5D
    answer: 4D
    ask: You play last to a clean trick. Nobody else has any clubs or diamonds left, and Q♠ is still to come. Which diamond?
    hints:
      - If you take this trick, what will you lead next? Who can beat it?
    why: You have no exit card, so you must not take the lead at all. Now you are safe. Nobody has a club or a diamond to lead, so 10♦ can never take a trick.
    wrong:
      TD: This trick is clean, but now you must lead, and nobody can follow suit to anything you hold.

  clean-finish:
    kind: goal
    title: A clean finish
    hands: N:Q96.5.J76.JT9654 AKT.J9762.KQ4.82 732.83.A9532.KQ3 J854.AKQT4.T8.A7
    played: |
      2C KC AC 9C
      JS 9S TS 7S
      8S 6S KS 3S
      KD AD TD JD
      2S 5S QS AS
      QD 9D 8D 7D
      4D 3D AH 6D
      5H 9H 8H TH
      7C TC 8C
    goal: take no points
    solution: QC 3H 5D 2D 3C
    ask: Five tricks are left. You hold the last two diamonds, and the others still have clubs and hearts among them. **Finish without taking a point.**
    hints:
      - Q♣ is the biggest club left. When can you play it for nothing?
      - After taking a trick, lead a small card of a suit that someone else still holds.
    why: You played Q♣ while the trick was clean, which was safe because you had an exit card to lead next. Had you ducked, Q♣ could have been made to take the next club trick, with hearts in it.
    wrong: This takes two steps. Q♣ has to go while it costs nothing. After that you need a lead that someone can beat, and nobody can beat a diamond.

replays:
  good-habits:
    title: Big cards first
    hands: N:AQ974.Q74.98.QT6 85.KT63.AT7.KJ98 T63.AJ92.K5.A743 KJ2.85.QJ6432.52
    played: |
      2C QC KC AC
      KD JD 9D TD
      5D QD 8D 7D
      JS 9S 8S TS
      4D QS AD AH
      TH 9H 8H 7H
      5S 3S KS 7S
      2S 4S KH 6S
      2H 5H QH 6H
    notes:
      start: Your problems are A♣, K♦ and the big hearts. Watch where each one goes.
      AC: The first trick is free, so A♣ goes.
      KD: Diamonds are your short suit. You lead the bigger one first, while everyone can still follow.
      5D: Now the small one. It should lose the lead, and it leaves you void in diamonds.
      TS: All three of your spades lose to J♠. You play the biggest.
      QS: North is out of diamonds too. By its third trick, a suit is no place for a big card.
      AH: Your void pays off, and you discard your worst card. East had only A♦ left, and takes 14 points.
      9H: The biggest loser again. 2♥ would have done, but you have a better use for it.
      6S: Your last spade takes a point, and puts you on lead.
      2H: This is why you kept 2♥. It is your exit card.
      6H: North takes four points and the lead. You have taken one point, and only J♥ is left to worry about.

workshop:
  ideas:
    - "**Duck**: play your biggest card that still loses the trick."
    - When a trick can't hurt you, use it to get rid of a big card.
    - Save a small card to lead, so that you can lose the lead again.
  say:
    - "Small cards are your way out of trouble, and you have only a few. So **duck with the biggest card that still loses**, and keep the small ones."
    - "Big cards win tricks sooner or later. Choose when: early, while everyone can still follow suit, or when you play last and can see no points."
    - "If you must win a trick anyway, win it with your biggest."
    - "Running out of a suit, a **void**, is good. Each lead of it then lets you throw away your worst card."
    - "Before you win a trick, ask what you will lead next. With only big cards left you win every trick to the end."
  ask:
    - "10♦ is led, and you hold Q♦ 9♦ 2♦. You want to lose the trick. Which card?"
    - "The 9♦. It loses as surely as the 2♦, and the 2♦ will get you under any diamond later."
  mistakes:
    - [Always playing the smallest card, "It feels safe for eight tricks. Ask to see the five cards that are left."]
    - [Playing a small club on the first trick, "Under the standard rules it is all but free of points. Spend your biggest club."]
  deal: South is dealt no big spade. Playing small every time leaves big cards that win the last tricks.
  # Workshop codes point here: change nothing.
  deals: |
    hold | N:AT963.A6.Q976.K9 Q872.97532.5.542 J54.KQ8.JT432.Q7 K.JT4.AK8.AJT863
    hold | N:KT5.Q65.985.AK52 AQ86.K7.T74.J874 92.T8.AKJ32.Q963 J743.AJ9432.Q6.T
    hold | N:.KQJT62.T972.Q76 QJ754.54.K6.J842 863..QJ843.AKT95 AKT92.A9873.A5.3
    hold | N:QJ4.AJ9.K2.K8743 AK32.Q32.T9765.5 T86.KT75.AQ4.QJ6 975.864.J83.AT92
    hold | N:Q6.T8.843.876542 K7543.972.Q52.KT JT92.K4.AKJ96.Q3 A8.AQJ653.T7.AJ9
    hold | N:65.974.8764.KQ54 AK7.KQJ2.K9.J986 J2.AT6.AQ532.AT2 QT9843.853.JT.73
    hold | N:KQT5.Q92.T4.A964 A93.653.AK863.53 862.KJ4.Q52.KJ82 J74.AT87.J97.QT7
    hold | N:65.AQJ8.Q92.J842 AQ73.752.J754.T7 T82.K63.A863.Q93 KJ94.T94.KT.AK65
    hold | N:9872.T72.Q6.AQ86 KT.AJ3.AT85.KT53 543.964.K973.J74 AQJ6.KQ85.J42.92
    hold | N:T84.4.J9862.AT53 Q762.A93.KT.KQ76 953.JT52.Q74.J84 AKJ.KQ876.A53.92
    hold | N:K6.98765.KT6.T74 AT542.KQ2.J953.9 8.JT43.AQ872.K86 QJ973.A.4.AQJ532
    hold | N:KQ62.K963.74.A87 85.AJ842.QJ.QJ42 J7.Q7.K9832.KT65 AT943.T5.AT65.93
    hold | N:Q.KQ.J75.AJ97542 K987.J98632..Q83 64.A74.KQ9642.T6 AJT532.T5.AT83.K
    hold | N:QT2.AK.AT75.AJ53 AK987.874.J4.QT6 J3.Q9652.Q9.K974 654.JT3.K8632.82
    hold | N:T9843.A652.J6.53 AKQ52.4.9754.T92 J76.KQ93.Q82.AJ6 .JT87.AKT3.KQ874
    hold | N:K754.KJ6.J982.K2 AQ8.Q942.A3.Q743 63.T87.T4.AJT985 JT92.A53.KQ765.6
    hold | N:J654.QJ4.AK.AJ93 AT.A632.87.QT852 987.K9.JT632.K64 KQ32.T875.Q954.7
    hold | N:QJT96.Q.A873.AJ4 52.J973.T952.Q75 73.862.QJ64.K632 AK84.AKT54.K.T98
    hold | N:AJ7652.5.872.K42 KQ94.KQT97.9.T73 T8.86.AQT5.QJ865 3.AJ432.KJ643.A9
    hold | N:Q963.T97.AT86.K2 AJT872.A54.42.Q8 54.KJ83.J53.A974 K.Q62.KQ97.JT653
    hold | N:AQ93.T765.4.AJ42 64.J9.KJ98762.87 J852.K8.A5.KQT93 KT7.AQ432.QT3.65
    hold | N:T42.AK.A85.AQ984 J.Q96542.J962.J7 98763.J.KQT4.K62 AKQ5.T873.73.T53
    hold | N:QJ4.KQJ76.K6.AQ9 K76.852.943.KJ52 953.AT4.AJT87.63 AT82.93.Q52.T874
    hold | N:KQ42.KT74.A9.Q83 AJ85.63.T62.KJT4 T9.A95.Q873.A975 763.QJ82.KJ54.62
