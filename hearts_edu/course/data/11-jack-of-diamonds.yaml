format: 2
title: The jack of diamonds
summary: A house rule that gives you one card to chase. Then a last game, and the coach's review of it.
minutes: 20
themes: [jack of diamonds]

exercises:
  a-trick-worth-taking:
    kind: card
    title: A trick worth taking
    hands: N:J2.983.Q93.J7643 AK8743.AT75.J.K5 6.Q42.KT7652.Q92 QT95.KJ6.A84.AT8
    rules: jack of diamonds
    played: |
      2C AC JC KC
      8D 9D JD
    answer: KD
    ask: At this table, whoever takes J♦ gets **10 off their score**. You play last. Which card?
    hints:
      - For once, you want the trick.
    why: K♦ takes the trick, and J♦ with it. That pays for ten hearts.
    wrong: Ducking is a good habit, but here it leaves the best card in the pack to East.

  below-zero:
    kind: predict
    title: Your score
    hands: N:932.J4.Q3.AKJT63 QJ8.KQ92.AK6.954 AT64.AT73.72.Q87 K75.865.JT9854.2
    rules: jack of diamonds
    played: |
      2C AC 9C QC
      9S JS TS KS
      7S 3S 8S AS
      6S 5S 2S QS
      6D 7D TD 3D
      4D QD AD 2D
      4C 8C 8H 6C
      3H 5H 4H 2H
      6H JH 9H TH
      3C 5C 7C 9D
      7H 8D KC KH
      QH AH 5D JC
      4S JD TC KD
    predict: score of S
    options: -10, -7, 0, 3
    answer: -7
    ask: You took 3 hearts in this deal. Then West had to discard J♦ on your last trick. What is your score?
    hints:
      - J♦ counts for whoever takes the trick that it is in, whichever suit was led.
    why: 3 for the hearts and 10 off for J♦ makes −7. A score can go below zero, and so can a total.
    wrong:
      -10: J♦ doesn't wipe out your hearts. They still count 1 each.
      0: Scores don't stop at zero.
      3: West held J♦, but holding it earns nothing. It was in a trick that you took.

  a-new-pass:
    kind: pass
    title: Big diamonds, big hearts
    hands: N:AJ92.A73.J85.KT7 KT6.T62.T73.AQJ2 753.KQ9.AKQ.8643 Q84.J854.9642.95
    rules: jack of diamonds
    pass: left
    answer: 9H QH KH
    ask: J♦ counts, and someone else has it. Which three cards do you pass?
    hints:
      - You have two suits with no small cards. Which of them can now win you something?
      - Only three cards beat J♦.
    why: You hold the only three diamonds that beat J♦, so they are worth keeping. Your hearts can win you nothing but points, and passing all three leaves you a void.
    wrong:
      AD KD QD: That gives away a diamond that could have caught J♦.
      other: You were right to keep the diamonds. But your hearts are big, with no small one to duck with, and all three could have gone.

  wait-for-it:
    kind: card
    title: Wait for it
    hands: N:T9653.43.QT642.4 KJ4.JT95.9.AKQJ2 A.AKQ762.K75.875 Q872.8.AJ83.T963
    rules: jack of diamonds
    played: |
      2C 8C TC 4C
      AD TD 9D
    answer: 5D 7D
    ask: West's ace will take this trick, and J♦ is still out. Which diamond do you play?
    hints:
      - Usually you duck with your biggest card. What could that card do later?
    why: With A♦ gone, K♦ is the biggest diamond left. Keep it, and it can catch J♦.
    wrong: Without this rule, you would be glad to lose K♦ under the ace. Now it is your only card that beats J♦.

  your-moment:
    kind: card
    title: Now or later?
    hands: N:QJ82.K74.KQT3.95 T93.AQ862.982.32 765.J9.J76.AQJT6 AK4.T53.A54.K874
    rules: jack of diamonds
    played: |
      2C AC KC 9C
      7S 4S JS TS
      5C 3C 6C 8C
      5D TD 9D
    answer: JD
    ask: This time you hold J♦ yourself, and A♦, K♦ and Q♦ are all still out. Which diamond do you play?
    hints:
      - How many players come after you in this trick?
    why: You play last, so the three bigger diamonds are too late. J♦ takes its own trick.
    wrong: You have let a sure thing go. Next time, someone with a bigger diamond may be playing after you.

  draw-the-ace:
    kind: goal
    title: Bring it home
    hands: N:862.72.965.T9765 A97543.53.Q7.AKJ .KQJT6.KJ842.832 KQJT.A984.AT3.Q4
    rules: jack of diamonds
    played: |
      2C QC TC AC
      7D KD TD 9D
      3C 4C 5C KC
      JC 8C QS 9C
      3S KH TS 8S
      3D 6D QD 8D
      3H 6H 4H 2H
    goal: take JD
    solution: 2D TH JD
    tempting: [JD, TH JD, TH JH]
    ask: You hold J♦, and it is your lead. K♦ and Q♦ have been played. **Take J♦ yourself.**
    hints:
      - One diamond still beats J♦. Only two diamonds are out, so it can't hide for long.
      - Lead a small diamond first. Then win a trick, so that you can lead J♦.
    why: A small diamond drew out the ace. After that, J♦ was the biggest diamond left, and you needed only the lead.
    wrong: J♦ can take a trick only when diamonds are led, and only once A♦ has gone. So you need the lead after that, and a heart to win it with.

  who-has-the-jack:
    kind: holder
    title: Who has it?
    hands: N:K9842.J43.K6.T76 AQ6.AT8.JT95.KQ4 JT.97.A8743.9852 753.KQ652.Q2.AJ3
    rules: jack of diamonds
    played: |
      2C AC TC KC
      7S 9S AS JS
      TD 8D 2D 6D
      4C 5C JC 7C
      5S 8S 6S TS
      3D QD KD 9D
      6C QC 9C 3C
      5D 4D KH KS
      8H
    card: JD
    answer: E
    ask: You have kept A♦ for this. Who holds J♦?
    hints:
      - Look at the last time that diamonds were led.
    why: West and North both showed out of diamonds in trick 8. J♦ is the only diamond still out, so if you get the lead, your A♦ catches it.

  the-right-catcher:
    kind: card
    title: Which catcher?
    hands: N:742.AQJ86.T8.Q32 AKJ3.973.K432.J9 Q9.KT5.AQ95.AT86 T865.42.J76.K754
    rules: jack of diamonds
    played: |
      2C JC AC KC
      9D 7D TD 4D
      7S JS 9S TS
      9C 8C 7C QC
      4S 3S QS 8S
      5D 6D 8D 3D
      2S AS KH 6S
      2D
    answer: AD
    ask: East leads a diamond. Count the suit before you choose. Which do you play?
    hints:
      - Two diamonds are still out. Which two?
    why: Only K♦ and J♦ are still out. A♦ is sure to take this trick, and J♦ may well fall under it. If K♦ falls instead, your Q♦ is the biggest diamond left.
    wrong: K♦ is still out, and can beat Q♦. If J♦ falls in the same trick, your ace is left with nothing to catch.

replays:
  drawing-the-catchers:
    title: Drawing out the catchers
    hands: N:862.72.965.T9765 A97543.53.Q7.AKJ .KQJT6.KJ842.832 KQJT.A984.AT3.Q4
    rules: jack of diamonds
    played: |
      2C QC TC AC
      7D KD TD 9D
      3C 4C 5C KC
      JC 8C QS 9C
      3S KH TS 8S
      3D 6D QD 8D
      3H 6H 4H 2H
      2D AD 5D AS
      8H 7H 5H TH
      JD KS 6S 9S
      QH AH 7C 7S
      JS 2S 4S JH
      9H 6C 5S 4D
    notes:
      start: You have five diamonds, so J♦ can wait. East has Q♦ and West has A♦, with fewer small ones to hide behind.
      KD: J♦ is too risky here, with two players still to come. West ducks under your K♦, saving the ace for the jack.
      QD: East has no other diamond left, so Q♦ has to be played. You keep J♦ out of its way.
      2D: West is down to the bare A♦. Your smallest diamond draws it out.
      AD: The ace catches nothing. J♦ is now the biggest diamond, but you need the lead.
      TH: You can't duck this heart, and for once you don't mind. It gives you the lead.
      JD: Nothing can beat it now.
      end: You took 8 hearts. With 10 off for J♦, your score is −2, the best at the table.
    marks:
      JD: Home

workshop:
  ideas:
    - Under this house rule, taking J♦ takes 10 off your score.
    - The jack goes to whoever wins the trick, so Q♦, K♦ and A♦ are now worth keeping.
    - Holding the jack, wait until the bigger diamonds have gone.
  say:
    - "One house rule changes a whole suit: whoever **takes** J♦ scores −10. Holding it is worth nothing."
    - "Q♦, K♦ and A♦ are the catchers. Think twice before you pass them, and don't spend them on a trick without the jack."
    - "If you hold the jack, count the three above it. When they have gone, it wins its own trick, so long as diamonds are led."
    - "The jack often falls in the last tricks, so being on lead at the end can now be good."
    - "Do the sum. The jack with three hearts is −7. The jack with the queen is +3."
  ask:
    - "You hold J♦ 6♦ 3♦. A♦ and K♦ have gone, and you are on lead. Do you lead the jack?"
    - "Not yet: Q♦ would catch it. Lead a small one, and hope to draw her."
  mistakes:
    - [Passing big diamonds out of habit, "Ask who will catch the jack now."]
    - [Chasing the jack into the queen of spades, "Ask whether her owner can still follow to diamonds."]
  deal: South can win J♦ by keeping the right diamonds, and loses it by playing them too soon.
  rules: standard, jack_of_diamonds=yes
  # Workshop codes point here: change nothing.
  deals: |
    hold | N:QT75.8.QT7.Q7642 A9.AT972.AJ.AT83 J32.KQ3.K842.KJ9 K864.J654.9653.5
    hold | N:864.8654.JT985.5 KT3.AQ92.K763.JT A75.T7.AQ42.9864 QJ92.KJ3..AKQ732
    hold | N:T96.J7432.9876.T K8543.AT6.K54.95 7.98.AQT32.AKJ73 AQJ2.KQ5.J.Q8642
    hold | N:KT62.A.Q62.QJ975 Q984.Q98743.43.K A7.KJ52.AJT87.A4 J53.T6.K95.T8632
    hold | N:QT.963.AQJ72.Q83 KJ864.A8.8.KJT65 A9.T752.KT5.A974 7532.KQJ4.9643.2
    hold | N:T94.A953.KQ9.J64 A865.KJT.72.AKQ3 Q.Q82.AJ543.T975 KJ732.764.T86.82
    hold | N:965.A3.K86.J8543 T742.Q82.Q5.KT72 AKJ83.975.A73.A9 Q.KJT64.JT942.Q6
    hold | N:J85.6.KJT942.J93 A932.AT43.65.Q62 KQT.92.A87.A8754 764.KQJ875.Q3.KT
    hold | N:A6.A743.853.9542 KJ542.T2.KT4.KJ7 QT3.J86.AQJ92.Q6 987.KQ95.76.AT83
    hold | N:AKJ3.T84.JT5.K72 T5.J76.AQ42.AQT6 9876.Q2.K986.853 Q42.AK953.73.J94
    hold | N:J94.QT6.96543.95 K862.K843.AKT.73 A75.J952.J.AKJ84 QT3.A7.Q872.QT62
    hold | N:J6532.85.3.J9542 AQ9.AQJ.J98642.7 T74.973.KT5.AKT8 K8.KT642.AQ7.Q63
    hold | N:Q984.KQ5.KQJ.A94 K.T862.9873.KQT3 AJT753.3.AT52.65 62.AJ974.64.J872
    hold | N:Q3.8632.876.KJ64 K8542.A9.JT3.952 J6.Q4.Q9542.AQ83 AT97.KJT75.AK.T7
    hold | N:K7.KT74.85.KQ964 AJ86.QJ85.J64.A8 54.9.AKT932.T532 QT932.A632.Q7.J7
    hold | N:KT842.T.T63.J964 Q63.3.Q952.AKQT8 J75.QJ.AKJ74.752 A9.AK9876542.8.3
    hold | N:AQ97653.T5.QJ6.7 J82.K962.T4.KJ52 T.AJ8.AK9853.AT3 K4.Q743.72.Q9864
    hold | N:963.AQ86.6.KJ852 KQ754.K95.QJT84. J2.2.A732.T97643 AT8.JT743.K95.AQ
    hold | N:A7.QJ72.K873.K32 98.AK94.AT54.QJ4 JT4.3.QJ6.AT9876 KQ6532.T865.92.5
    hold | N:T63.AQT7.752.Q75 K742.K53.QT94.K8 9.J642.AKJ83.AJ3 AQJ85.98.6.T9642
    hold | N:AJ65.KQ82.2.QT76 K2.T65.AQT5.J532 T8.J93.K9843.K94 Q9743.A74.J76.A8
    hold | N:A954.862.J9.KJ73 T2.AKQ9.K7.A9854 QJ87.743.A652.Q2 K63.JT5.QT843.T6
    hold | N:KJ8643.Q6.T65.T7 9.AKT9754.J87.Q8 Q2.832.K93.AJ642 AT75.J.AQ42.K953
    hold | N:973.Q5.8654.T975 AQ652.A6.J7.AQ83 KJ4.K72.AQ92.J62 T8.JT9843.KT3.K4
