format: 2
title: Endings
summary: Count out the last tricks, strip a hand of its exits, throw someone in, and escape when they try it on you.
minutes: 20

exercises:
  cash-then-exit:
    kind: goal
    title: Shut the door behind you
    hands: N:542.92.KJT764.Q5 A87.AJ874.82.AK2 QJ963.Q.A93.9864 KT.KT653.Q5.JT73
    played: |
      2C 6C TC QC
      4S 7S 6S KS
      TS 5S 8S JS
      9D QD 6D 8D
      5D 4D 2D AD
      3S KH 2S AS
      KC 8C 7C 5C
      AC 4C JC 9H
      7H QH 5H 2H
    goal: avoid QS
    defence: best
    solution: 9C 3D QS
    ask: |
      Four tricks are left, and it is your lead. **Don't take Q♠.** The other three will find any flaw in your plan.
      Still out are 3♣, four diamonds (7♦, 10♦, J♦ and K♦) and seven hearts. Nobody else has a spade.
    hints:
      - 3♦ will lose the lead. Which card could then give it back to you?
      - You can take that card away from them first.
    why: 9♣ took away 3♣, the only card that could put you back on lead. Then 3♦ lost the lead for good, and the queen was a discard.
    wrong:
      3D: 3♦ loses the lead, but you still hold 9♣. They lead 3♣ to it, and you are back on lead with nothing but spades.
      9S: Nobody else has a spade, so 9♠ gives all three a discard. They throw diamonds away, and now you have no time to play 9♣ before 3♦ stops being an exit.
      9C 9S: 9♣ was right. But 9♠ gives all three a discard. They throw away the last of their diamonds, and then nothing can beat 3♦.
      QS, 9C QS: Nobody else has a spade, so the queen takes her own trick. She has to go as a discard, when someone else is on lead.

  a-sure-exit:
    kind: choice
    title: Can they duck it?
    hands: N:K92.T9.A432.T862 JT7.KJ7.KQ9.KQ43 AQ854.A3.T65.A95 63.Q86542.J87.J7
    played: |
      2C QC AC JC
      TD JD AD 9D
      2D QD 5D 7D
      TS 8S 6S KS
      9S JS AS 3S
      4S 8D 2S 7S
      3C 9C 7C TC
      3D KD 6D QH
      JH AH 4H 9H
    options: [Only 5♣, Only 3♥, Both, Neither]
    answer: Only 3♥
    ask: |
      You need to lose the lead. Which of 5♣ and 3♥ is **sure** to be beaten, however the cards lie?
      Still out are four clubs (4♣, 6♣, 8♣ and K♣), seven hearts (2♥, and six above your 3♥) and 4♦.
    hints:
      - Each of your two cards has just one smaller card out. A player who holds it can duck, but what about the others?
      - Everyone has four cards. Could one player hold all the clubs? All the hearts?
    why: Seven hearts can't fit in a hand of four. So at least two players hold hearts, and only one of them can duck with 2♥. But one player could hold all four clubs, and would duck 5♣ with 4♣.
    wrong:
      Only 5♣: One player could hold all four clubs, and duck with 4♣ while the others discard.
      Both: One player could hold all four cards of one of those suits, and duck while the others discard.
      Neither: Each has a smaller card out, but only one player can hold it. Can one player hold every card of that suit?

  which-exit:
    kind: goal
    title: Two ways out
    hands: N:T9875.AQ432.K.K3 Q64.K.843.A98652 A.J75.AJ7652.J74 KJ32.T986.QT9.QT
    played: |
      2C JC QC KC
      7S 4S AS KS
      5D QD KD 3D
      5S 6S JH 2S
      KH 7H 6H AH
      2H QS 5H 8H
      TC 3C 8C 7C
      9D 8S 8D JD
    goal: take no points
    defence: best
    solution: 4C 2D AD 7D 6D
    ask: |
      Both 4♣ and 2♦ are sure to lose this trick. **Take no points** in the last five.
      Still out are 4♦ and 10♦, four clubs that all beat yours, four spades and five hearts.
    hints:
      - Suppose that someone leads 4♦ later. Which card will you need then?
      - One of your exit cards has a second job.
    why: 2♦ was your only card that could get under 4♦, so it guarded your whole suit. 4♣ guarded nothing, and was the exit to spend.
    wrong:
      2D: 2♦ was your only card that could get under 4♦. A player who holds both diamonds wins with 10♦ and leads 4♦, and you have to take it.
      6D, 7D: That is no sure exit. A player who holds both diamonds ducks it with 4♦, while North discards a heart.
      AD: A♦ has to win. North has shown out of diamonds, and can discard a heart on it.
      4C 6D, 4C 7D, 4C AD: 4♣ was the right exit. It saved 2♦ for this very trick, to get under 4♦.

  count-north:
    kind: number
    title: Count a hand
    hands: N:AJ93.5.A74.Q8764 KQ.T972.9862.KT2 7642.KQ4.KQJ5.53 T85.AJ863.T3.AJ9
    pass: right
    passes: {N: 7D AD 5H, E: TC QS KS, S: JD QD KD, W: 9C JC AC}
    played: |
      2C AC TD 6C
      6S 8S JS KC
      4D 8D 5D AD
      TS KS 9H 4S
      9S TH 7S 5S
      3S 7H 2S 5H
      AS 9D QH 6H
      TC 2H JC 7D
      5C 3D 4C 2D
    answer: 0
    ask: |
      East and West have both shown out of clubs and of spades. **How many hearts does North hold?**
      Still out are 7♣, 8♣, Q♣, Q♠, four diamonds and four hearts.
    hints:
      - Start with the cards that nobody but North can hold.
    why: Only North can have the three clubs and Q♠, and those fill a hand of four. You know North's whole hand.
    wrong: North hasn't shown out of hearts, but has only four cards. Which of the cards still out must be North's?

  throw-north-in:
    kind: goal
    title: Throw North in
    hands: N:AJ93.5.A74.Q8764 KQ.T972.9862.KT2 7642.KQ4.KQJ5.53 T85.AJ863.T3.AJ9
    pass: right
    passes: {N: 7D AD 5H, E: TC QS KS, S: JD QD KD, W: 9C JC AC}
    played: |
      2C AC TD 6C
      6S 8S JS KC
      4D 8D 5D AD
      TS KS 9H 4S
      9S TH 7S 5S
      3S 7H 2S 5H
      AS 9D QH 6H
      TC 2H JC 7D
      5C 3D 4C 2D
    goal: give QS to N
    defence: best
    solution: 9C 3C KH 4H
    ask: |
      The same position. North holds 7♣, 8♣, Q♣ and Q♠, and means to discard the queen on someone. **Make North take her.**
    hints:
      - North will have to take her if North is on lead, and can't lose it.
      - If you lead 3♣ now, which card will North lead back?
    why: With 9♣ gone, you had no club that North could lose to, and nobody else had a black card at all. Once on lead, North had to take every trick that was left.
    wrong:
      3C: North wins 3♣, but you still hold 9♣. North leads a smaller club to it, and then you have only hearts to lead.
      4H, KH: North has no hearts, so a heart lead lets North discard the queen.
      9C 4H, 9C KH: 9♣ was right, but a heart lead lets North discard the queen. Put North on lead instead.

  pay-now:
    kind: goal
    title: Pay now, or pay later
    hands: N:KJ743.4.97.J9832 8.KJT952.J8.AT65 Q9652.AQ3.QT652. AT.876.AK43.KQ74
    played: |
      2C AC TD QC
      8S 9S TS KS
      9D JD QD KD
      4C 8C 5C QH
      3S 8D 2S AS
      3D 7D TC 5D
      4S 9H 5S KC
      6D 4D 4H 6C
      2D AD 9C TH
      6H JC 5H
    goal: take at most 3 points
    defence: best
    solution: AH 3H QS 6S
    ask: |
      You play last to this trick. **Take at most 3 points** from here on.
      Still out are five hearts (2♥, 7♥, 8♥, J♥ and K♥), two clubs, 7♠ and J♠. North has no hearts, and has both the spades.
    hints:
      - A♥ will win a trick whenever it is played to a heart lead. What will you lead after it?
      - East and West have three cards each, and five hearts between them. Can both duck 3♥?
    why: A♥ cost three points, but you won while you still had 3♥ to get out with. East and West both had hearts, so one of them had to beat it, and the queen was your next discard.
    wrong:
      3H: Ducking spends your exit card and leaves A♥ bare. The next heart throws you in, with nothing but spades to lead.
      AH 6S: A♥ was right, but 6♠ is no way out. North wins it, and leads the other spade straight back to your queen.
      AH QS: A♥ was right. But the queen beats both of North's spades, so she takes her own trick.
      AH 3H 6S: That was your chance to discard the queen. North was winning the trick, and had a spade to lead to her.

  see-it-coming:
    kind: goal
    title: See it coming
    hands: N:943.J62.3.Q98632 T8765.AQT75.7.AT KQ.K943.AQ852.K4 AJ2.8.KJT964.J75
    played: |
      2C AC KC JC
      TS KS JS 9S
      AD 9D 3D 7D
      4C 7C 6C TC
      5S QS 2S 3S
      5D 4D JH TH
      3H 8H 6H 5H
      5C 3C AH KH
      AS 4S 6S
    goal: take no points
    defence: best
    solution: QD 2D 8D 9H 4H
    ask: |
      West is winning this trick, and you may discard. **Take no points** from here on.
      West's other four cards are 6♦, 10♦, J♦ and K♦, since North and East have shown out of diamonds.
    hints:
      - West will lead diamonds from the bottom up. Play it through in your head.
      - Can anyone ever lead a heart, if West stays on lead?
    why: Without Q♦, you had 2♦ to go under 6♦, and 8♦ under the next. West could never lose the lead, so your hearts were harmless.
    wrong:
      4H, 9H: West has no heart to lead, so the danger is in diamonds. West leads 6♦, 10♦ and J♦ in turn, and only two of yours can duck.
      2D: 2♦ was your only card that could get under West's 6♦.
      8D: That leaves you one diamond to duck with. West leads two that are under Q♦, and the second throws you in.
      QD 8D: Q♦ was the right discard. But 8♦ beats 6♦. Keep it for one of West's bigger diamonds.

  strip-east:
    kind: goal
    title: The whole plan
    hands: N:K743.QT8763..743 J5.A.AJT763.J986 AQT6.K9.KQ952.AK 982.J542.84.QT52
    played: |
      2C 7C 8C KC
      AC TC 3C 6C
      5D 8D QH TD
      JS TS 8S 3S
      5S 6S 9S KS
      3H AH KH 2H
      3D QD 4D 6H
      9H 4H 7H 9C
      9D JH 8H 6D
    goal: avoid QS
    defence: best
    solution: AS KD 2D QS
    ask: |
      It is your lead. **Don't take Q♠.** There is a way that can't fail.
      Still out are three small spades, four clubs, two hearts, 7♦, J♦ and A♦. North and West have shown out of diamonds.
    hints:
      - Only East can take the lead from you. East has three diamonds and one other card. What if it is a spade?
      - East has two ways to put you back on lead. Take both away before you use 2♦.
    why: A♠ stripped East of any spade, and K♦ was the card that East could have thrown you in with. After those two, East had to take the lead and couldn't give it back.
    wrong:
      2D: East wins 2♦, and leads a diamond under your K♦. That throws you in, with no exit card left.
      KD: East's fourth card may be a spade. East takes K♦ with A♦, and can then throw you in with that spade.
      AS 2D: A♠ was right. But East wins 2♦ and leads a diamond under your K♦, and you have no exit card left.
      QS, AS QS, AS KD QS: The queen beats every spade that is out, so she takes her own trick.

replays:
  two-strips:
    title: A longer throw-in
    hands: N:6.6542.T643.J832 JT5.AJ3.AJ72.AQ9 A732.QT97.Q95.T4 KQ984.K8.K8.K765
    pass: across
    passes: {N: 2C 8C JC, E: 9C QC AC, S: 9D QD QH, W: 8D 8H KH}
    played: |
      2C 9C 3C TS
      KD 9D AD 5D
      JS 2S 8S 6S
      5S 3S 9S QH
      QC 4H JH 8C
      KS 5H KH AS
      7S 4S QD AH
      TC 5C 3D 2D
      JC 6C 2H 7D
      4C 7C 4D 8D
      KC 6H 8H TH
      AC 6D 3H 9H
      QS TD JD 7H
    start: 28
    notes:
      AH: North and East have shown out of both black suits. So West's six cards are the five clubs still out, and Q♠. Any heart lead lets West discard her.
      TC: 4♣ would lose the lead now, but West would give it straight back with a small club. So the big clubs go first.
      5C: West ducks. If West won and led a small club back, you would win with J♣, and still have 4♣.
      JC: Your last club that West could lose to.
      2H: Stripping isn't free. North discards a heart on your trick.
      4C: Now the exit. Every club that West holds beats it.
      KC: West is thrown in. Nobody else has a black card, so West takes the rest.
      QS: It cost you one point to make sure where the queen went.
    marks:
      TC: Strip
      4C: Throw in
      QS: Stuck

workshop:
  ideas:
    - With four or five tricks left, stop and count. Name the cards still out, and who can hold them.
    - Before you exit, ask what will be led back. Cash your master in that suit first, if being thrown in would cost more than the discards.
    - With two exit cards, lead the one that has no bigger card behind it.
    - If a big card will throw you in later, discard it, or win with it while you can still get out.
  say:
    - "Losing the lead is half the job. Before you exit, ask **what they will lead back**."
    - "A master in a suit that others still hold is their way to put you on lead. If that would be costly, play it while you still have an exit card."
    - "A master in a suit that nobody else holds is harmless while you stay off lead. Leading it only invites discards."
    - "When two players have shown out of a suit, the third has all of it. Two such suits often fill that hand."
  ask:
    - "You are on lead with 9♣, 3♦ and the last two spades, one of them the queen. One small club and four big diamonds are out. What do you lead?"
    - "9♣, and then 3♦. If 3♦ goes first, the small club puts you back on lead, and you take the queen."
  mistakes:
    - [Using the last exit card at once, "Ask what will be led back, and who will win that."]
    - [Discarding a heart while holding a bare master, "The heart costs someone else a point. The master may cost you the rest."]
  deal: With careful play, South reaches an ending in which some cards are sure to take no more points, and others are not.
  # Workshop codes point here: change nothing.
  deals: |
    hold | N:Q4.QJ.J9875.A873 K32.AT987543.A.9 AT975.2.T.KQJ542 J86.K6.KQ6432.T6
    hold | N:T654.KQ2.8.QJ863 J87.97.AJT963.K9 K3.AJT8543.K2.AT AQ92.6.Q754.7542
    hold | N:T97.T4.J8542.J96 AK543.K83.T3.K32 82.A752.K9.QT874 QJ6.QJ96.AQ76.A5
    hold | N:3.KJ9752.876.KT8 Q82.Q6.AJ9.QJ963 AT74.T.KQT54.A54 KJ965.A843.32.72
    hold | N:A9.J9.AKJ.AQ8732 J87643.854.T65.T T5.K632.9732.964 KQ2.AQT7.Q84.KJ5
    hold | N:A64.KQJ8.9876.AK KJ92.974.AT5.J52 T.A6532.KQ43.Q64 Q8753.T.J2.T9873
    hold | N:QT975.Q5.93.KQ74 A2.A763.54.AT532 J843.K2.QJT87.J6 K6.JT984.AK62.98
    hold | N:6.9854.9742.AK95 QJ9543.KJ72.KJ.3 T.AQ6.T653.JT842 AK872.T3.AQ8.Q76
    hold | N:K6.J63.Q9865.KQ6 QJT7432.Q7.K.J52 A98.AT984.JT2.T8 5.K52.A743.A9743
    hold | N:K9.T432.983.QT62 863.AKQJ.J7.J854 QT742.8.AK52.K93 AJ5.9765.QT64.A7
    hold | N:A987.K32.A86.QT6 J5432.975.53.AK5 T.Q6.JT742.J9874 KQ6.AJT84.KQ9.32
    hold | N:Q5.A74.QJ72.9653 K82.J983.95.AKT8 A963.KQT5.T83.72 JT74.62.AK64.QJ4
