format: 2
title: Passing
summary: Choose three cards with a plan, use the direction of the pass, and read the cards that you are given.
minutes: 20
themes: [passing, covering]

exercises:
  spades-first:
    kind: pass
    title: Spades first
    hands: N:QT852.J9.AJ.KQT6 J96.T643.Q973.J8 AK4.Q.86542.7543 73.AK8752.KT.A92
    pass: across
    answer: QH KS AS
    close: 4S KS AS, 5C KS AS, 4D KS AS, 4C KS AS, 5D KS AS, 8D KS AS, 7C KS AS, 6D KS AS, 3C KS AS
    ask: Choose three cards to pass across, to North.
    hints:
      - Start with spades. Which of them can catch Q♠, and how many guards have they?
      - Then look for a big card with no small ones beside it.
    why: A♠ and K♠ had only one guard between them, so both had to go. The best third card is Q♥, which has no small heart beside it. 4♠ can't catch the queen, and is a guard if North passes you a big spade.
    wrong:
      keep AS: A♠ has one guard at most. Two spade leads will force it out, and Q♠ may be dropped on it.
      keep KS: K♠ has one guard at most. Two spade leads will force it out, and Q♠ may be dropped on it.
      other: The big spades had to go. But you also passed a card that loses tricks, and kept Q♥ with no small heart beside it.

  make-a-void:
    kind: pass
    title: Not the biggest
    hands: N:AQ3.Q3.KQT94.QJ7 K76.AK652.J86.KT J852.JT9.A53.A42 T94.874.72.98653
    pass: left
    answer: JH TH 9H
    ask: None of your spades can catch the queen. Which three cards do you pass?
    hints:
      - Take each suit in turn. When it is led, have you a small card to duck with?
      - Could your aces go on early tricks, for nothing?
    why: Your aces are bigger, but each can go on an early trick and leave two small cards behind it. Your hearts had nothing to duck with. Passing all three may also leave you a void to discard on.
    wrong:
      AC: A♣ looks dangerous, but you can play it on the free first trick. Passing it has left you a heart with no small one beside it.
      AD: A♦ can go on the first diamond trick, which seldom holds points. Passing it has left you a heart with no small one beside it.
      other: You passed a card that was doing no harm, and kept a heart with no small one beside it.

  queen-on-your-left:
    kind: predict
    title: You passed her left
    hands: N:KT9.QT6.KQ.KJT74 A62.84.T9742.Q96 Q74.KJ952.863.85 J853.A73.AJ5.A32
    pass: left
    passes: {N: QH JC TC, E: AS TD QC, S: QS KH JH, W: AC AD AH}
    played: |
      2C AC TC QC
      9S 6S
    then: AS
    predict: who takes QS
    answer: You
    ask: You passed Q♠ to West, on your left, and were given A♠. Suppose that you play A♠ now. Who will take Q♠?
    hints:
      - You know where she is. Has that player played to this trick yet?
    why: West plays straight after you, sees your ace, and drops Q♠ under it. With the queen on your left, A♠ and K♠ are in danger on every spade trick that West doesn't lead.
    wrong: West holds Q♠, but points go to whoever takes the trick. West plays after you, and nothing beats your ace.

  queen-on-your-right:
    kind: predict
    title: You passed her right
    hands: N:K9.Q76.AJ975.KJ3 J6532.AT.KQ2.AT6 Q74.KJ952.863.85 AT8.843.T4.Q9742
    pass: right
    passes: {N: AD KC QH, E: AC AH QD, S: QS KH JH, W: AS TD QC}
    played: |
      2C AC TC QC
      9S 6S
    then: AS
    predict: points in the trick
    options: 0, 13
    answer: 0
    sure: no
    ask: Your cards and the play are the same, but this time you passed Q♠ to East, on your right. If you play A♠ now, how many points should you expect to take?
    hints:
      - West is still to play. Can West have Q♠?
    why: East has Q♠ and has already played, so she can't land in this trick. Unless you lead, East always plays before you. That makes your right the best place for the queen.
    wrong: West plays after you, but you know that West hasn't got Q♠. East has her, and has already played.

  read-the-pass:
    kind: holder
    title: What North told you
    hands: N:AK32.93.T85.AKT7 .JT76.J2.QJ98532 64.A8542.KQ973.6 QJT9875.KQ.A64.4
    pass: across
    passes: {N: AS KS AC, E: JC TH 7H, S: AH KD QD, W: AD KH QH}
    played: |
      2C AC JC KC
      6S 8S 3S KH
    card: QS
    answer: W
    sure: no
    ask: North passed you A♠, K♠ and A♣. Now East has no spades, so Q♠ is with West or North. Who is more likely to have her?
    hints:
      - Why does a player pass A♠ and K♠?
      - Would that player be happy to keep Q♠?
    why: North was afraid of the big spades, so was probably short of guards, and would have passed Q♠ first of all. That leaves West, who plays straight after you. Keep your ace and king back.
    wrong:
      N: A player who is too short of spades to keep A♠ and K♠ would hardly keep Q♠. And you didn't pass her to North.
      E: East played a heart on a spade trick, and so has no spades at all.

  cover-it:
    kind: goal
    title: A dangerous neighbour
    hands: N:T43.KQ7632.65.T3 975.T98.J742.865 862.AJ5.T983.974 AKQJ.4.AKQ.AKQJ2
    pass: left
    bots: {W: shooter, N: beginner, E: beginner}
    goal: stop the moon
    solution: 5H TD 9C 7C 9S 4C JD JH 8D TH 9D 8S 6S 3D 2S AH
    tempting: [AH JH 5H, TD 9D 9C, AH TD 9C]
    guidance: shown
    ask: West has a hand full of big cards, and wants all 26 points. Pass three cards to West, and then play. **Stop West from shooting the moon.**
    hints:
      - Give West a heart that can't win a trick, and keep the card that beats it.
      - Pass 5♥ or J♥. Then hold on to A♥, whatever else you have to discard.
    why: To shoot the moon, West has to take every heart, even one that you passed. Give a heart away and keep a bigger one, and you can be the one who takes it.
    wrong: West needs every heart. So the stop has two parts, a passed heart that you can beat, and A♥ kept in your hand until West has to play that heart.

  no-pass:
    kind: goal
    title: No pass
    hands: N:JT972.J.QJ76.J94 5.8754.A8432.K82 Q84.K9632.K5.A73 AK63.AQT.T9.QT65
    played: 2C
    goal: avoid QS
    solution: AC KD 8S 4S 5D 7C QS
    tempting: [3C, AC 4S, AC 7C]
    ask: This is a hold deal, so you are stuck with Q♠ and only two guards. **Don't take her.**
    hints:
      - Which suit would you have emptied with a pass? You will have to play it out instead.
      - Take the first trick, so that you choose the next suit.
    why: With no pass, you have to make your void by playing. The free trick can give you the lead, and leading your short suit gives you a start on the players who want to flush her out.
    wrong: Two guards give you very little time, so every step counts. The plan is to take the free trick, empty your shortest suit, lead no spades, and discard her at the first chance.

replays:
  a-pass-at-work:
    title: A pass at work
    hands: N:A7.J52.AT87.8752 KQ543.T964.5.AKT J962.A83.KJ.Q643 T8.KQ7.Q96432.J9
    pass: left
    passes: {N: AD JH TD, E: AC KC TC, S: KD JD 8H, W: KH QD QH}
    played: |
      2C AD AC 9C
      JS 8S 7S KS
      5D KC JD QD
      7C QS 6C JC
    notes:
      start: Your spades are safe, so you keep them all. Your trouble is K♦ and J♦, with no small diamond beside them.
      pass: K♦ and J♦ make a void. With a card to spare, you cover the pass with 8♥, and keep A♥. East gives you three clubs, which looks like a player making a void.
      AD: East has no clubs, just as the pass suggested.
      JS: A big club lead would invite East to discard on it. You flush the queen instead.
      KC: East passed you no diamonds, so your void has held. You discard one of the big clubs.
      JD: You knew that West had this card. K♦ and 8♥ are still there too.
      QS: East's pass had a plan as well. East kept a well-guarded Q♠, and made a void to discard her on.
      6C: You kept your small clubs, and duck.
      JC: West has to take her.

workshop:
  ideas:
    - Spades first. Pass Q♠, K♠ and A♠ when they have few guards, and keep your small spades.
    - Next, pass big cards that have no small ones beside them.
    - Emptying a suit of big cards gives you somewhere to discard.
  say:
    - "Give the room one order to think in: **spades, then hearts, then a short suit**."
    - "Spades: count your guards. Pass the queen with two or fewer, and keep her with four or more. With three it is a toss-up, unless nobody here leads spades. A♠ and K♠ need less: pass them with one small spade or none."
    - "Keep your small spades even if you have no big ones. You may be passed the queen, and they will be her only guards."
    - "A big card is only dangerous when it has no small ones beside it. An ace with 4, 3 and 2 can wait. A bare king and queen can't."
    - "Empty a short suit if its cards are big. But three cards are coming in, so a void is a hope, and not worth your 2s, 3s and 4s."
    - "Remember what you passed. Those are three cards whose place you know for certain."
  ask:
    - "You hold A♦ 5♦ 3♦ 2♦ and Q♣ J♣, and may pass two of them. Which?"
    - "The clubs. They are smaller than the ace, but they have nothing to duck with, and passing both empties the suit."
  mistakes:
    - [Passing the three biggest cards without looking at the suits, "Ask of each: what would I duck with if I kept it?"]
    - [Passing small spades to make a void, "Ask what happens if the queen arrives."]
    - [Passing all the big hearts to one player, "That may be what they need for a moon. With hearts to spare, pass one that you can still beat."]
  deal: South is dealt a big spade in a short suit. Passing just the biggest cards does badly here.
  # Workshop codes point here: change nothing.
  deals: |
    left | N:A9.KQJT.J32.A653 KJ2.864.T754.QJ8 Q7.97532.Q98.972 T86543.A.AK6.KT4
    right | N:62.J864.QT52.J85 K8.QT92.8763.QT9 QJT7.A7.K9.A7432 A9543.K53.AJ4.K6
    right | N:QT.A873.Q8542.T9 9874.KQJ64.T.AK3 AJ52.952.J73.J52 K63.T.AK96.Q8764
    left | N:K.Q8.J742.QJT865 QJ84.AT974.K983. AT73.KJ65.Q.A743 9652.32.AT65.K92
    across | N:QJ94.QT65.AT52.8 832.94.93.AQ9432 A7.AK832.Q764.JT KT65.J7.KJ8.K765
    across | N:AT84.AK.KJ64.643 3.53.T8732.Q9872 QJ75.QJ987.5.JT5 K962.T642.AQ9.AK
    right | N:K96.KJ93.AJ72.83 QJT542.842.94.AK A3.T5.KQ863.QT97 87.AQ76.T5.J6542
    left | N:KJ632.762.JT2.T6 9875.KQ.984.KQ75 Q4.AJ93.AK73.982 AT.T854.Q65.AJ43
    across | N:Q7432.AKQ43.K84. 5.JT87.Q3.AT7652 AJT8.52.T92.KJ94 K96.96.AJ765.Q83
    right | N:73.64.AKJT3.AJ72 AT84.AQ85.Q72.53 KJ5.2.9854.K9864 Q962.KJT973.6.QT
    right | N:AKJ873.53.AKT9.Q T64.A986.53.T652 Q952.KT4.J.AKJ73 .QJ72.Q87642.984
    right | N:KT.AQ96.AQ72.AJ6 J942.732.KJT8.T9 A85.K54.9.Q85432 Q763.JT8.6543.K7
    right | N:T.K7632.AKQT4.T8 K7432.AQJ.6.7654 AQ85.T9.J85.K932 J96.854.9732.AQJ
    right | N:KJT432.A2.AK9.T9 7.JT7653.Q42.Q65 Q86.K8.7653.AK43 A95.Q94.JT8.J872
    across | N:Q97.AKQ5.43.AK86 6542.J842.T52.52 AJ3.76.J86.QJT74 KT8.T93.AKQ97.93
    across | N:5.AKQ9642.A964.J KT7643.T.Q2.9654 Q82.85.KJ53.AKT3 AJ9.J73.T87.Q872
    left | N:8.KQ42.AT8753.T7 JT5.AJ873.K2.632 A963.T96.4.AQ854 KQ742.5.QJ96.KJ9
    across | N:Q532.K5.KJ98.AJ6 9874.JT9.Q643.83 AKT.A873.AT72.54 J6.Q642.5.KQT972
    left | N:QT3.8654.Q98.652 87.AJ72.T72.AQ97 K542.QT93.43.J84 AJ96.K.AKJ65.KT3
    left | N:T2.3.KJ9765.K852 876.KT8.Q84.T764 AQ53.J75.AT2.AJ9 KJ94.AQ9642.3.Q3
    right | N:AT765.K65.T4.KT6 8.AJT4.Q32.Q8753 KJ.873.AJ765.J92 Q9432.Q92.K98.A4
    left | N:974.A652.6.KJ942 A62.J8.AQ75432.8 KJ.KT73.T8.AQ653 QT853.Q94.KJ9.T7
    right | N:Q3.JT972.Q.AQT53 A872.AKQ63.AJ9.7 KJ.8.T7653.KJ862 T9654.54.K842.94
    right | N:2.9752.T975.AKQ9 AJ96.A43.K3.JT42 KQ75.KJ.AJ42.765 T843.QT86.Q86.83
