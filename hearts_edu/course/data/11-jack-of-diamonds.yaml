format: 1
title: The jack of diamonds
summary: A house rule that gives you one card to chase. Then a last game, and the coach's review of it.
minutes: 20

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
    ask: You hold J♦, and it is your lead. K♦ and Q♦ have been played. **Take J♦ yourself.**
    hints:
      - One diamond still beats J♦. Only two diamonds are out, so it can't hide for long.
      - Lead a small diamond first. Then win a trick, so that you can lead J♦.
    why: A small diamond drew out the ace. After that, J♦ was the biggest diamond left, and you needed only the lead.
    wrong: J♦ can take a trick only when diamonds are led, and only once A♦ has gone.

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
