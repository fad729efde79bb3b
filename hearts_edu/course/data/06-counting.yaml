format: 2
title: Counting cards
summary: Count a suit to 13, find out which of your cards are really big, and work out who holds what.
minutes: 20
themes: [counting]

exercises:
  count-a-suit:
    kind: predict
    title: Count to 13
    hands: N:AQT652.AK72.9.J4 K9.J5.AQ7643.AQT J74.Q963.T852.K8 83.T84.KJ.976532
    played: |
      2C JC AC KC
      QD TD KD 9D
      JD AS 7D 8D
    predict: diamonds still out
    options: 3, 4, 5, 6
    answer: 4
    ask: Diamonds have been led twice. How many do the other three players still hold between them? Open **The play so far** to look back.
    hints:
      - A suit has 13 cards. Take away those that have been played, and those in your hand.
    why: Four diamonds went in the second trick, but only three in the third, because North discarded. Those 7 and your 2 make 9, which leaves **4**. North has none of them.
    wrong:
      3: Two tricks are usually eight cards of a suit. Did everyone follow both times?
      5: Seven have been played. Take away both of yours as well.
      6: Six haven't been played, but some of those are in your own hand.

  the-real-exit:
    kind: card
    title: Which card is small?
    hands: N:Q93.AJ82.AKJ6.T2 J72.Q975.943.A87 K8654..T85.Q9653 AT.KT643.Q72.KJ4
    played: |
      2C AC QC KC
      JS 8S TS 9S
      7S 5S AS QS
      JC TC 8C 9C
      4C AH 7C 6C
      4D 5D 7D 6D
      2D JD 3D TD
      3S 2S KS KH
    answer: 8D
    ask: It is your lead, and you want to lose it. Look back at the play. Which of your cards is sure to be beaten?
    hints:
      - For each of your suits, count the cards played and add your own. Do you reach 13?
      - Eight diamonds have been played, and you hold one. Which are the other four?
    why: The diamonds still out are 9♦, Q♦, K♦ and A♦, so your biggest card is your only exit. Your four smaller cards are the last of their suits, and would win any trick that you led them to.
    wrong:
      3C 5C: Eleven clubs have been played, and you hold the other two. Nobody can follow suit, so they can all discard hearts.
      4S 6S: Eleven spades have been played, and you hold the other two. Nobody can follow suit, so they can all discard hearts.

  the-real-danger:
    kind: card
    title: Which card is big?
    hands: N:AT743.T.J75.KJ73 .KQJ98.T92.QT654 9.65432.AQ63.982 KQJ8652.A7.K84.A
    played: |
      2C AC KC QC
      KD JD TD QD
      8D 7D 9D 6D
      2D 3D 4D 5D
      JC TC 8C AH
      TS KH 9S JS
      8S 7S QH
    answer: 9C
    ask: You have no spades, so you may discard. Q♠ hasn't been played. Which card is most likely to get you into trouble?
    hints:
      - A card can take a trick only if its suit is led. Count the diamonds.
      - Which clubs are still out?
    why: The clubs still out are 7♣ and smaller, so any club lead would have put you on lead with 9♣. A♦ is the last diamond. Nobody else can lead one, so it is harmless.
    wrong:
      AD: The other twelve diamonds have gone, so nobody could have led one to your ace. You have kept a card that beats every club still out.
      other: That gives away a point, but your hearts are the five smallest, and are no danger. One of your other cards is a master in a suit that can still be led.

  shown-out:
    kind: holder
    title: Who has her?
    hands: N:7.AT6.AKQ85.KJT8 63.KQ87.T96.Q742 JT94.9532.J74.A6 AKQ852.J4.32.953
    played: |
      2C AC 9C KC
      JS 8S 7S 6S
      TS 5S AD 3S
      9S 2S KD QC
    card: QS
    answer: W
    ask: You have led spades three times, and Q♠ hasn't appeared. Who holds her?
    hints:
      - Look for cards that aren't spades in the spade tricks.
    why: North didn't follow to the second spade lead, and East didn't follow to the third. So West holds every spade that is still out, and those are Q♠, K♠ and A♠.
    wrong:
      N: North discarded A♦ on a spade trick. That is allowed only with no spades at all.
      E: East followed twice, but look at East's card in the last trick.

  what-west-didnt-do:
    kind: card
    title: What West didn't do
    hands: N:Q65.AK7.AKQ2.A74 AT72.Q85.54.QT96 K93.T642.873.J85 J84.J93.JT96.K32
    played: |
      2C AC QC JC
      6S AS 9S JS
      4D 8D JD KD
      5S 7S
    answer: KS
    ask: Q♠ hasn't been played, and West plays after you. Everyone here gives her away when they can. Which spade?
    hints:
      - Look back at the second trick. Who played after A♠?
      - What would West have done then, holding Q♠?
    why: West could have dropped Q♠ under A♠ in the second trick, and didn't. So West almost surely hasn't got her, and this is your chance to be rid of K♠.
    wrong:
      3S: That is the usual play, but West has already passed up a perfect chance to drop Q♠. Now K♠ is bare, and her real holder may catch it.

  count-the-hand:
    kind: holder
    title: Count a hand
    hands: N:Q96.T4.JT654.QJ7 AKT.J3.K93.T6432 8532.86.Q872.K95 J74.AKQ9752.A.A8
    played: |
      2C KC AC QC
      JS 9S TS 8S
      7S 6S AS 5S
      KD QD AD JD
      4S QS KS 3S
      TC 9C 8C 7C
      4C 5C AH JC
      5D 9D 8D KH
      3H 8H 9H TH
      4H JH 6H 7H
    card: QH
    answer: W
    ask: Everyone has three cards left, and nobody has shown out of hearts. Yet you can be certain who holds Q♥. Who?
    hints:
      - One player has shown out of two suits. What can that player's three cards be?
      - Count the spades that are still out, and then the hearts.
    why: West has shown out of clubs and diamonds, and you hold the last spade. So West's three cards are all hearts. Only three hearts are out, and West must have every one.
    wrong: Start with West, who has shown out twice. Which suits can West still hold, and how many cards of those are out?

  the-right-order:
    kind: goal
    title: In the right order
    hands: N:A84.84.KJT976.KJ KJ7.KQJ6.32.AT53 T632.972.A.Q9764 Q95.AT53.Q854.82
    played: |
      2C KC AC QC
      JS TS 9S 8S
      7S 6S 5S AS
      JC TC 9C 8C
      4S KS 3S QS
      5C 4C AH KD
      6H 9H TH 8H
      5H 4H JH 7H
      3C 7C QD JD
    goal: take no points
    solution: AD 2H 2S 6C
    ask: Four tricks are left, and it is your lead. **Take no points.** There is a way that can't fail, so count before you click.
    hints:
      - No spades or clubs are out, and only three hearts. Everyone has four cards, so what must each of them hold?
      - If you use your exit card now, what happens when someone leads a diamond?
    why: Only hearts and diamonds were out, and three hearts can't fill a hand of four cards. So everyone had a diamond, and A♦ was a free trick. Then 2♥ lost the lead, and you had nothing left that could win it back.
    wrong: Your spade and your club are the last of their suits, so you have just one exit card. Leading either of them takes the trick, hearts and all. And if the exit goes too soon, A♦ puts you back on lead with no way out.

replays:
  keeping-count:
    title: Keeping count
    hands: N:Q96.T4.JT654.QJ7 AKT.J3.K93.T6432 8532.86.Q872.K95 J74.AKQ9752.A.A8
    seat: S
    played: |
      2C KC AC QC
      JS 9S TS 8S
      7S 6S AS 5S
      KD QD AD JD
      4S QS KS 3S
      TC 9C 8C 7C
      4C 5C AH JC
      5D 9D 8D KH
      3H 8H 9H TH
      4H JH 6H 7H
    notes:
      start: You can see only your own cards. Count each suit in whole tricks, and notice anyone who doesn't follow.
      QC: Clubs, one trick. Everyone followed.
      5S: Spades, two tricks. Q♠ is still out.
      JD: Diamonds, one trick.
      3S: Spades, three tricks, and the queen has gone. That is twelve, so your 2♠ is the last.
      7C: Clubs, two tricks.
      AH: West shows out of clubs. That is also the first heart.
      KH: West shows out of diamonds. Nobody else has a spade, so West has nothing but hearts.
      TH: Hearts, one trick and two discards. That makes six.
      7H: Hearts, two tricks and two discards. That makes ten, and you have none. West's three cards are the other three.

workshop:
  title: Counting
  ideas:
    - Each suit has 13 cards. Take off those that you hold and those played, and the rest are out.
    - Remember who has failed to follow a suit. They can discard on it from then on.
    - Know whether the queen has gone.
  say:
    - "Nobody needs to remember 52 cards. Start with one fact: **has the queen gone?** Then add the count of one suit. Hearts pay best."
    - "Count in tricks. Two tricks that everyone followed are eight cards. Add the ones in your hand, and take that from 13."
    - "If you are dealt four of a suit, all three others can follow once about 96 times in 100, twice about 67, and three times only 11. That is before a pass, which makes voids more likely."
    - "The more you hold of a suit, the sooner the others run out. A long suit gives you fewer safe tricks, not more."
    - "When someone discards, say it to yourself: West has no clubs. It stays true for the whole deal."
  ask:
    - "Diamonds have been led twice, and everyone followed. You still hold three. How many are out, and is it safe to win the next diamond trick?"
    - "Two, among three players. At least one of them will discard, so it isn't safe."
  mistakes:
    - [Trying to remember everything and giving up, "One suit and the queen are enough for today."]
    - [Leading a 2 in a suit that nobody else has, "It is the biggest card of its suit now. It wins, and all three discard."]
  deal: South is dealt a long suit in which someone else has one card or none.
  # Workshop codes point here: change nothing.
  deals: |
    hold | N:8.QT95.JT852.T62 AKJ653.AJ863.A.J T42.7.KQ943.AQ93 Q97.K42.76.K8754
    hold | N:9.K98542.J2.7432 AQJT7.AQ3.AK765. 83..T983.KQT9865 K6542.JT76.Q4.AJ
    hold | N:AQ543.62.AJ5.AK7 KJ.T9.KT732.T843 T9762.43.Q9864.J 8.AKQJ875..Q9652
    hold | N:73.KT7.7543.AQ64 952.Q9864.QJ.KJ5 AT.A52.A96.T9873 KQJ864.J3.KT82.2
    hold | N:764.J532.AK765.J AKJ5.Q.83.A98754 T2.AT76.QT942.T2 Q983.K984.J.KQ63
    hold | N:KQ64.KJ73.95.T43 A.A2.KQJT83.A975 J9.QT854..KQJ862 T87532.96.A7642.
    hold | N:JT8.AQT74.K54.T6 AQ5.K53.AQ9762.4 K9.J98.T8.KQJ873 76432.62.J3.A952
    hold | N:K95.J7643.Q.AJ97 AQT863.K92.T97.3 4.5.AKJ65.KQT542 J72.AQT8.8432.86
    hold | N:QT7..AKJ762.JT42 A53.KJT85.84.Q87 K982.Q9.QT953.K3 J64.A76432..A965
    hold | N:KJT.Q654.6.KJT74 Q8643.T92.KT5.A2 952.8.AQ9842.Q65 A7.AKJ73.J73.983
    hold | N:K7.AK72.AJ4.K985 Q95.Q64.Q732.A73 AJ.T53.K85.QJT42 T86432.J98.T96.6
    hold | N:T542.854.KQ.J983 KQ3.KQ63.A9532.6 A97.J7.T8.AKQT74 J86.AT92.J764.52
    hold | N:Q3.AQJ963.42.AJ2 AJ875.KT2.AQ75.3 K4.87.K93.QT9764 T962.54.JT86.K85
    hold | N:8653.Q93.AK2.AT9 KQ974.76542.Q74. A.KJT.JT3.QJ7432 JT2.A8.9865.K865
    hold | N:A532.J87.T9.A932 964.K9.J7652.864 T87.T2.AQ8.KQJT7 KQJ.AQ6543.K43.5
    hold | N:JT83.8743.J4.QT2 92.KJT2.K832.A63 AQ6.95.AQT975.J5 K754.AQ6.6.K9874
    hold | N:AT832.T64.Q42.QJ KJ9765.32.AKT9.T Q.J87.86.AK97543 4.AKQ95.J753.862
    hold | N:AQT98652.83.K.95 4.AJT754.AQ875.8 K3.9.JT932.KT743 J7.KQ62.64.AQJ62
    hold | N:T86.AJT742.T974. 97532.5.AQJ8.J92 KQJ4.Q6.3.KT8643 A.K983.K652.AQ75
    hold | N:QJ7.9872.9763.K9 T9842.K53.84.872 65.A4.AQJT52.T64 AK3.QJT6.K.AQJ53
    hold | N:Q97.96.AK832.T53 8542.QJ5.QJ954.8 J6.T8732.7.KJ942 AKT3.AK4.T6.AQ76
    hold | N:AK9854.9.K6.T962 QJ.K2.Q87542.874 T73.85.AT3.AQJ53 62.AQJT7643.J9.K
    hold | N:AJT8.KQJT3.743.Q K3.A9852.Q6.KJT6 Q542.7.AK5.A8754 976.64.JT982.932
    hold | N:AKT43.Q853.5.AQ3 8.T962.96.K97642 Q65.KJ4.AQJT7.J5 J972.A7.K8432.T8
