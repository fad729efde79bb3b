format: 2
title: The queen
summary: Force Q♠ out of another hand, protect her in your own, and keep A♠ and K♠ from catching her.
minutes: 20
themes: [the queen, queen guards, pushing spades]

exercises:
  flush-her-out:
    kind: goal
    title: Force her out
    hands: N:AK654.K85.875.QJ 32.J63.AT2.KT964 JT9.AQ74.KJ6.A85 Q87.T92.Q943.732
    played: 2C QC KC AC
    goal: give QS to W
    tricks: 3
    solution: JS TS 9S
    tempting: [6D, JS 6D, JS TS 5C]
    ask: Just this once, you may know that West holds Q♠ and two small spades. It is your lead. **Make West take Q♠** within three tricks.
    hints:
      - West must follow suit. How many spade leads can West survive?
    why: West played a small spade twice, and then had only Q♠ left. You were never in danger of taking her, because all your spades are smaller than she is.
    wrong: West has two small spades to play first, so it takes three spade leads in a row to reach Q♠.

  keep-her:
    kind: pass
    title: Keep her or pass her?
    hands: N:AK9.T7.A8752.432 JT6.98652.K6.AK7 Q7532.KQJ.QJT.98 84.A43.943.QJT65
    pass: left
    answer: JH QH KH, 8C QH KH, 9C QH KH
    close: TD QH KH, JD QH KH, QD QH KH, 9C JH KH, TD JH KH, 8C JH KH, JD JH KH, 8C JH QH, 9C JH QH, JD JH QH, TD JH QH, QD JH KH, QD JH QH, 8C 9C KH, 9C JD KH, 9C TD KH, TD JD KH
    ask: This time Q♠ is yours. Choose three cards to pass.
    hints:
      - Count her guards. How many spade leads would it take to force her out?
      - In which suit would a big card cost you most?
    why: With four guards, Q♠ can wait, and while you hold her nobody can drop her on you. Your worst danger was three big hearts with no small one. The two biggest have to go. If J♥ goes too, you may even get to discard her on a heart.
    wrong:
      QS: She had four guards, and was fairly safe with you. Your hand is full of big cards, and now West can drop her on one.
      2S 3S 5S 7S: That is one of her guards. It was protecting you, and it has taken the place of a card that will hurt you.
      other: You kept a big heart with no small one beside it. Big clubs and diamonds often take clean tricks, but a heart trick always has points in it.

  save-the-guards:
    kind: card
    title: Leading when she is yours
    hands: N:T94.QT.972.J9863 A87.97.JT6.KQ754 QJ2.KJ8532.543.A K653.A64.AKQ8.T2
    played: 2C JC KC AC
    answer: 3D 4D 5D
    ask: You hold Q♠, and it is your lead. Which card?
    hints:
      - Whose guards would a spade lead use up?
      - You have no clubs. You need Q♠ to stay safe until someone leads one.
    why: A small diamond should lose the lead, and it keeps both your guards. You are void in clubs, so it is now a race. If a club is led before your guards run out, you can discard her.
    wrong:
      JS 2S: You are flushing out your own queen. She has only one guard left.
      QS: Whoever holds A♠ or K♠ will play a small spade if they have one, and leave her with you.

  drop-her:
    kind: card
    title: A king appears
    hands: N:85.J986.T942.A98 K32.T42.K63.T743 Q964.K73.Q85.QJ6 AJT7.AQ5.AJ7.K52
    played: |
      2C AC TC QC
      8S KS
    answer: QS
    ask: North led a spade, and East has played K♠. West is still to play. Which spade?
    hints:
      - Which of your spades would lose this trick?
    why: Q♠ is smaller than K♠, so she can't take this trick, whatever West plays. You don't need a void to be rid of her. A bigger spade on the table will do.
    wrong: That loses the trick, but so would Q♠. You may not get another chance to give her away.

  stay-under:
    kind: card
    title: Now the king is yours
    hands: N:98.976.T65.T7432 AT752.A2.A93.AK6 K4.QT3.J8742.Q95 QJ63.KJ854.KQ.J8
    played: |
      2C AC QC JC
      7S
    answer: 4S
    ask: East has led a spade. Q♠ hasn't been played, and West and North play after you. Which spade?
    hints:
      - If West or North holds Q♠, what will they do when they see your card?
    why: A spade below Q♠ can never take her. If she is played on it, she beats it. K♠ must wait for a safer moment.
    wrong:
      KS: Two players come after you, and either may have Q♠. They can drop her under your king, just as you did to East.

  shed-the-king:
    kind: card
    title: The same hand, another seat
    hands: N:QT75.A82.A653.KJ A9832.J764.T9.42 K4.QT3.J8742.Q95 J6.K95.KQ.AT8763
    played: |
      2C QC AC JC
      JS 7S 9S
    answer: KS
    ask: You hold the same cards, but this time West led the spade. Which one now?
    hints:
      - Who is still to play?
    why: You play last and Q♠ isn't in the trick, so K♠ takes nothing. Your other spade is below her, and no spade lead can hurt you now.
    wrong: That uses up your only guard, and keeps the danger. The next spade lead will force out K♠, and you may not be last to play then.

  dodge-her:
    kind: goal
    title: On your own
    hands: N:KQJ2.Q75.8.AQ974 T964.983.KJ74.JT A73.KJ4.Q96.K852 85.AT62.AT532.63
    goal: avoid QS
    solution: 2C QD AS 7S KC 3S KH
    tempting: [2C QD 7S, 2C QD 3S]
    ask: A new deal, with no pass. Someone else has Q♠, and you have A♠. **Don't take the queen.** Hearts don't matter this time.
    hints:
      - Watch for a spade trick in which you play last.
      - Once A♠ has gone, your spades are all below the queen. What should you lead then?
    why: Someone else has her 13 points. With a hand like this, be rid of A♠ at the first safe moment. Then you can change sides, and join in flushing her out.
    wrong: Two guards don't last long. Play A♠ when nobody can drop Q♠ on it, and don't take tricks in suits that the others are running out of.

replays:
  guards:
    title: Who runs out first?
    hands: N:A6.AQ75.AQ873.KT K92.JT2.95.J7652 Q754.K83.J62.Q94 JT83.964.KT4.A83
    played: |
      2C QC AC KC
      JS 6S 9S 7S
      TS AS KS QS
    notes:
      start: Look at the spades. You have Q♠ with three guards, East has K♠ with two, and North has A♠ with only one.
      AC: West has no spade above the jack, and is glad to take the free trick and the lead.
      JS: West starts to flush. J♠ can't catch the queen.
      6S: North daren't play A♠, with two players still to come. That is North's only guard gone.
      9S: East stays under the queen too, since you play next.
      7S: Q♠ would take this trick herself, so you play a guard.
      TS: West took that trick, and leads spades again.
      AS: North has no choice.
      KS: East ducks with the biggest loser. Under the ace, K♠ is safe.
      QS: You drop her under the ace. West's leads were aimed at the queen's holder, but they caught the player with the fewest guards.

workshop:
  title: The queen of spades
  ideas:
    - Your other spades are **guards**. They let you follow suit without playing Q♠, K♠ or A♠.
    - Holding the queen, save your guards and run out of another suit. Then discard her.
    - Holding no spade above the jack, lead spades to force her out.
  say:
    - "Half of the points are one card. Before anything else, look at your spades and ask: how could she reach me?"
    - "There are three ways. You hold her and are forced to play her. You play K♠ or A♠ and she drops under it. Or you win a trick in a suit that her owner has run out of."
    - "Each small spade is a **guard**: it survives one spade lead. With two guards, the third lead forces her out. So don't lead spades yourself when you hold a big one."
    - "To lose her, empty a short suit and discard her on it, or drop her when someone has played K♠ or A♠."
    - "With nothing above J♠, a spade lead can't catch her: if she is played, she beats your card. Lead them, and use up her guards."
  ask:
    - "You hold K♠ 4♠, and the queen is still out. 7♠ is led. Which do you play if you are second? And if you are last, with no queen in the trick?"
    - "Second, the 4♠: she could drop on your king. Last, the K♠: it is your one safe chance to lose it."
  mistakes:
    - [Leading spades while holding the queen, "You are spending your own guards. Lead your shortest other suit."]
    - [Playing K♠ or A♠ with players still to come, "Ask who has yet to play, and whether any of them could have her."]
  deal: South is dealt a big spade with two or three other spades, and has to make the guards last.
  # Workshop codes point here: change nothing.
  deals: |
    hold | N:A92.JT82.AT.KJ84 J764.76.K432.752 KQT8.K953.875.T3 53.AQ4.QJ96.AQ96
    hold | N:AQ43.A8.T.KJ9543 T65.JT2.72.AQT62 KJ92.Q54.AK953.8 87.K9763.QJ864.7
    hold | N:43.KQJ2.JT97.A62 86.AT743.A4.QJ75 A952.96.KQ532.T3 KQJT7.85.86.K984
    hold | N:QJ4.AQT6.AQ5.T54 763.KJ972.J76.A9 A85.85.KT942.J87 KT92.43.83.KQ632
    hold | N:872.T9753.J74.J2 J954.AJ6.632.Q76 KT63.K.98.KT9854 AQ.Q842.AKQT5.A3
    hold | N:J9.764.QT63.KQ76 Q64.AK92.K87.A42 K872.Q.AJ92.T853 AT53.JT853.54.J9
    hold | N:J6.72.KT853.AT65 KQ52.AKT.7642.K7 A874.863.AJ.QJ32 T93.QJ954.Q9.984
    hold | N:J8.K732.KQJT95.K 765.J98.764.7643 AT4.T54..AQJT982 KQ932.AQ6.A832.5
    hold | N:A2.QT932.J754.Q3 J543.6.QT962.T92 QT86.KJ8.3.AKJ75 K97.A754.AK8.864
    hold | N:3.J9643.QJ972.Q9 AQ52.875.3.JT763 KT7.KQT2.T84.K52 J9864.A.AK65.A84
    hold | N:T7.A8753.KT5.J43 K5432.QT6.432.A9 QJ8.J94.A9876.T8 A96.K2.QJ.KQ7652
    hold | N:KJ974.Q7.AJ4.A64 865.A952.753.732 QT3.JT.KQT962.Q8 A2.K8643.8.KJT95
    hold | N:K98.A8.975432.T2 A72.KJ532.AK.J65 QT53.QT97.T6.AQ7 J64.64.QJ8.K9843
    hold | N:7643.T5.QJ7.QJ42 52.AQ872.A9.T976 KJ8.KJ964.T6.AK8 AQT9.3.K85432.53
    hold | N:A6..AJ9.KQJT7532 QJT8752.98.Q53.4 K43.QJT2.T82.986 9.AK76543.K764.A
    hold | N:QT53.J843.Q6.K42 9.AQT5.A875.J853 A862.K6.KJT2.Q76 KJ74.972.943.AT9
    hold | N:AQT6.983.AQ983.3 .AT642.T762.QT87 K87.QJ75.KJ5.A95 J95432.K.4.KJ642
    hold | N:Q64.T875.A973.J9 987.AK4.86542.A4 AK32.3.KJT.QT873 JT5.QJ962.Q.K652
    hold | N:KT.Q73.JT82.AQ94 J75.AKT52.9765.6 Q842.J986.AK3.J2 A963.4.Q4.KT8753
    hold | N:AQJ95.K4.753.KQ9 T84.J95.AK4.J765 K62.AT763.J8.842 73.Q82.QT962.AT3
    hold | N:985.KQ4.A764.QT4 T7.T76.KQT93.J32 A63.A983.J52.AK7 KQJ42.J52.8.9865
    hold | N:KQ5.K9643.K9.A43 84.T85.AJ85.K962 A932.J.7642.QJ87 JT76.AQ72.QT3.T5
    hold | N:Q976.AKQJ5.A.T84 A5.8743.KT5.KJ52 KJ4.T962.972.A96 T832..QJ8643.Q73
    hold | N:KT9652.QJ5.J8.73 Q84.K74.QT72.Q92 AJ7.T863.AK43.T6 3.A92.965.AKJ854
