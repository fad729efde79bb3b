format: 2
title: Advanced passing
summary: "Pass as the expert does: spare 2♣, keep the right hearts, and mind the direction, the receiver and the totals."
minutes: 20

exercises:
  a-card-to-spare:
    kind: choice
    title: A small card to spare
    hands: N:KQ7.T9.QJ9.AQ763 A952.AJ752.K.J94 T843.KQ.86432.K2 J6.8643.AT75.T85
    pass: across
    ask: You will pass K♥ and Q♥. Your third card could be one of these small ones. Which can you best do without?
    options: 2C, 2D, 3S
    answer: 2C
    hints:
      - A small card is worth keeping because it can lose a trick that has points in it. When will each of these be played?
    why: Whoever holds 2♣ must lead it, to a trick that has no points. So it can never duck anything for you. Worse, it uses up the free trick, on which you would like to play K♣.
    wrong:
      2D: 2♦ can duck any diamond trick, however late and however many points it holds. One of these cards never gets that chance.
      3S: 3♠ is a guard, and North may be about to pass you a big spade. One of these cards never gets a chance to help you.

  the-ace-of-hearts:
    kind: pass
    title: The ace of hearts
    hands: N:Q96.KQJ8.52.AKT7 K753.T96.AQ4.Q52 T84.A5432.JT9.43 AJ2.7.K8763.J986
    pass: left
    answer: 9D TD JD, TD JD 3H, TD JD 5H, TD JD 4H, 9D TD 5H, 9D JD 3H, 9D TD 3H, 4C 9D TD, 9D JD 5H, 4C 9D JD, 9D JD 4H, 3C 9D TD, 4C TD JD, 9D TD 4H, 3C 9D JD, 3C TD JD, TD JD 2H
    close: 9D TD 2H, 9D JD 2H, 3C 4C 9D, 3C 4C TD, 3C 4C JD, 9D TD 4S, 4C JD 3H, 9D TD 8S, 9D JD 4S, TD JD 4S, 4C 9D 3H, 4C TD 3H, TD JD 8S, 3C JD 3H, 9D TD TS, 9D JD 8S, 3C 9D 3H, 4C JD 4H, 4C TD 4H, 4C 9D 5H, 3C TD 3H, 4C TD 5H, 4C 9D 4H, 9D JD TS, TD JD TS, 3C TD 4H, 3C 9D 4H, 3C 9D 5H, 4C JD 5H, 3C JD 4H, 3C TD 5H, 3C JD 5H, 4C JD 2H, 4C TD 2H, JD 3H 4S
    ask: Choose three cards to pass left, to West.
    hints:
      - How many heart leads would it take to force your ace out?
      - Which suit has nothing to duck with?
    why: With so many small hearts beside it, A♥ can wait through several heart leads. And if someone goes for the moon, it is your stopper. Your real danger is diamonds, where you have nothing to duck with.
    wrong:
      AH: A♥ was in no danger, with four small hearts to duck with. Passing it gives away your only stopper, and it may be the very card that West needs for a moon.
      other: You were right to keep A♥. But at least two of your diamonds should go, since they can't duck, and your spades are worth keeping.

  which-hearts:
    kind: choice
    title: Which hearts are a danger?
    ask: Here are the hearts of three different hands. Which hand most needs to pass its biggest heart?
    options: [A♥ 6♥ 4♥ 3♥ 2♥, K♥ 5♥ 3♥, J♥ 9♥]
    answer: J♥ 9♥
    hints:
      - Suppose that 7♥ is led, and later 8♥. What would each hand play?
    why: The jack is the smallest of the three top cards, but it has no small heart beside it. When a small heart is led, the others duck, and that hand is left to win the trick.
    wrong:
      A♥ 6♥ 4♥ 3♥ 2♥: That hand can duck four heart leads, and hearts are hardly ever led five times.
      K♥ 5♥ 3♥: That hand can duck two heart leads, and has all that time to discard K♥. Another can't duck even one.

  playing-after-you:
    kind: number
    title: Who plays after you?
    ask: You pass Q♠ left, to West. Later, a spade is led. Any of the four players might lead it. In how many of those four cases does West play after you?
    answer: 3
    hints:
      - Play goes North, East, South, West. Try each leader in turn.
    why: West plays after you unless West leads. East, on your right, plays after you only when you lead. So if you are ever left with A♠ or K♠, you want the queen on your right, where you see her holder's card before you choose.
    wrong:
      4: When West leads, West has played before you.
      low: West sits just after you. Try the tricks that North and East lead, as well as your own.
      other: There are only four players who could lead.

  three-guards-to-the-right:
    kind: pass
    title: Three guards, passing right
    hands: N:J98.4.KJT.J98542 K75.AQJ8.85432.Q QT62.K92.A6.KT63 A43.T7653.Q97.A7
    pass: right
    answer: AD KH QS, 6D AD QS, 6D KH QS, AD 9H QS, 9H KH QS, 6D 9H QS, TC AD QS, TC 6D QS, 6C AD QS
    close: KC AD QS, 6C KH QS, TC KH QS, 6C 6D QS, AD TS QS, AD 6S QS, KC 6D QS, KC KH QS, AD 2S QS, KH TS QS, 6D TS QS, TC 9H QS
    ask: You have the queen and three guards. Choose three cards to pass right, to East.
    hints:
      - Three guards make it a close choice. How much could she hurt you from East's hand?
      - Then look at your hearts and your short suit.
    why: Three guards may not last, and on your right she can do you least harm. You will know where she is, and East nearly always plays before you. The other two places go to your hearts or your short diamonds.
    wrong:
      keep QS: Three guards may not last, and you have no void to discard her on. This is the best direction in which to be rid of her.
      other: The queen was right to go. The other two places are better spent on your bigger hearts or your short diamonds.

  with-or-without-guards:
    kind: pass
    title: Does she travel alone?
    hands: N:76.AKQJ7.AK4.J85 AJT85.432.T8.Q74 Q93.98.Q752.AT63 K42.T65.J963.K92
    pass: across
    answer: 8H 9H QS
    close: 9H 9S QS, QD 9H QS, TC 9H QS
    ask: It is early in a game, and you have no reason to spare North. Choose three cards to pass across.
    hints:
      - Two guards are too few. If they go with her, whom do they help?
      - Which of your other suits has no small card?
    why: The queen goes, and her guards stay. In North's hand they would protect her, and in yours they protect you from a big spade that North may send. That leaves room for 9♥ and 8♥, which have nothing to duck with.
    wrong:
      keep QS: Two guards are too few. Three spade leads will force her out.
      9S 3S: A small spade helps North to hold the queen, and you will miss it if North passes you A♠ or K♠.
      other: The queen was right to go. But your other big cards have small ones beside them, and 9♥ and 8♥ have none.

  short-of-guards:
    kind: number
    title: How often does it hurt?
    ask: You are dealt the queen and two guards, and pass her alone. What is the chance that the receiver was dealt two spades or fewer, and so is no better off than you were?
    chance: North has at most 2 spades
    given: South has the queen and 2 guards
    answer: 26%
    within: 8%
    hints:
      - The other three players share ten spades. Is two or fewer more or less than a fair share?
    why: A fair share of the other ten spades is three or four, so most receivers can hold her for a while. But about one in four is in trouble at once. Add your two guards, and hardly any would be.
    wrong:
      high: Ten spades among three players is more than three each, on average.
      low: Suits often split unevenly. Count hands with two spades, as well as those with one or none.

  behind:
    kind: pass
    title: Passing to high, from behind
    hands: N:62.AKQJ84.K85.T6 AT73.93.AJ92.A52 QJ85.7652.4.QJ43 K94.T.QT763.K987
    totals: {N: 90, E: 58, S: 68, W: 72}
    pass: across
    answer: JC QC 4D, QC 4D 5H, JC 4D 7H, QC 4D 7H, QC 4D 6H, 3C JC 4D, 4C QC 4D, JC 4D 6H, JC 4D 5H, 4C JC 4D, 3C QC 4D, 4D 6H 7H, 4C 4D 6H
    close: 4C 4D 7H, 4C 4D 5H, 3C 4D 6H, 3C 4D 7H, 3C JC QC, 4D 5H 7H, 4C JC QC, 3C 4C QC, 3C 4D 5H, 4D 5H 6H, 3C 4C JC, 3C 4C 4D
    ask: You have 68, and East is low with 58. Choose three cards to pass to North, who has 90.
    hints:
      - If North takes the queen, who wins the game?
      - If you keep her, what would help you to give her to East?
    why: If North takes the queen, the game ends with East ahead. So keep her and her three guards, and you will have a say in who gets her. Passing 4♦ may leave you a void, to discard her on a trick of East's.
    wrong:
      QS: If North is stuck with her, North passes 100, and the game ends while you are behind. With three guards, you can hold her for East.
      JS 8S 5S: You are right to keep the queen, but she needs all her guards.
      other: You are right to keep the queen. The best passes also empty your shortest suit, as a way to discard her, and spend the other places on bigger cards.

  ahead:
    kind: pass
    title: The same cards, as low
    hands: N:62.AKQJ84.K85.T6 AT73.93.AJ92.A52 QJ85.7652.4.QJ43 K94.T.QT763.K987
    totals: {N: 90, E: 70, S: 60, W: 74}
    pass: across
    answer: 4D 6H QS, 4D 7H QS, JC 4D QS, 4C 4D QS, QC 4D QS, 3C 4D QS, 4D 5H QS, 4C 7H QS, 4C 6H QS, 4C JC QS, JC 6H QS, 4C 5H QS, QC 6H QS, QC 7H QS, JC 7H QS, 3C JC QS, JC QC QS, 3C 7H QS, 3C 6H QS, 4C QC QS, 6H 7H QS, 4D JS QS, JC 5H QS, 3C QC QS, QC 5H QS, 4D 8S QS, 4D 5S QS, 3C 5H QS, 3C 4C QS
    close: 5H 7H QS, 4D 2H QS, 5H 6H QS, JC JS QS, QC 8S QS, JC 8S QS, JC QC 4D, QC JS QS, 6H JS QS, 7H JS QS, QC 5S QS, 6H 8S QS, 7H 8S QS, 7H 5S QS, 6H 5S QS, 2H 7H QS, JC 5S QS, 2H 6H QS, 4C JS QS, 8S JS QS, 4C 2H QS, QC 4D 6H, QC 4D 7H, 4C 8S QS, QC 4D 5H, 5S JS QS, 4C JC 4D, JC 4D 7H, 4C QC 4D, JC 4D 6H, 5S 8S QS, JC 4D 5H
    ask: Your cards are the same, and North still has 90. But now you are low, with 60. Choose three cards to pass to North.
    hints:
      - If North takes the queen, who wins the game now?
    why: Now you want the game to end. If North takes the queen, you will almost surely win it, and if you take her yourself, your lead is gone. So send her, and let North have the worry.
    wrong:
      keep QS: Taking her would cost you the lead, and all three will try to see that you do. In North's hand, she may end the game while you are ahead.
      other: The queen was right to go. Spend the other two places on cards that could win you a trick, or on making a void.

replays:
  the-free-trick:
    title: Winning back the free trick
    hands: N:K65.QT765.QT9.T5 A974.9432.K5.964 JT8.K8.J86432.K2 Q32.AJ.A7.AQJ873
    pass: left
    passes: {N: 9D TD QD, E: 9C 5D KD, S: 2C 8H KH, W: 7D JH 2S}
    played: |
      2C TC 6C KC
      TS 3S 5S 4S
      JS QS 2S 9S
      AD 7D 9D KD
      JC 5C 4C 9C
    notes:
      start: K♥ and 8♥ have no small heart beside them, so they go. Your clubs are K♣ and 2♣. If you keep both, 2♣ goes on the first trick, and K♣ is left with nothing to duck with.
      pass: You pass 2♣ and keep the king.
      2C: Now it is West who has to lead 2♣, and West's big clubs all stay in hand.
      KC: K♣ goes on the free trick, and wins you the lead. Passing it would have got rid of it too, but without the lead.
      TS: You have no big spade, so you use the lead to flush the queen.
      QS: West had only one guard, and has to take her.
      9C: Your last club ducks. You have no clubs, no hearts and no points.

workshop:
  ideas:
    - 2♣ never ducks a point. It is the one small card that you can spare, unless your clubs are long.
    - Judge a big heart by the small ones beside it. Keep A♥ in a long suit.
    - With the queen and three guards, look at the direction and the totals before you choose.
  say:
    - "2♣ has to be led to the first trick, which has no points. So it ducks nothing, and it wastes your one free trick. If you have a place left and four clubs or fewer, it costs nothing to pass it. 3♣ is different: keep that."
    - "Hearts: count the small ones, from 2 to 6. With none, pass your biggest. With two or more, a big heart can stay, and may stop a moon."
    - "The queen with three guards is a close choice. Passing right among good players, let her go, since that player nearly always plays before you."
    - "Don't pick cards to hurt the receiver. Pick the three that your own hand is best without. But if the queen goes, keep her guards, unless you need the receiver to survive."
    - "Late in a game, ask who gets your cards. If you are behind, don't pass a guarded queen to a player near 100. If you are low, that is just where you want her."
  ask:
    - "Your only clubs are K♣ and 2♣, and you have one place left in your pass. Why is 2♣ as good a card to pass as the king?"
    - "If you keep 2♣ you must lead it. Without it, K♣ goes on the free first trick, and will usually win you the lead."
  mistakes:
    - [Passing a small spade or diamond while keeping 2♣, "Ask which trick each of them will be played to."]
    - [Passing A♥ from a long suit, "Ask how many heart leads it would take to force it out, and who will stop a moon now."]
    - [Making the same pass whatever the totals, "Ask who wins the game if the receiver takes the queen."]
  deal: South is dealt A♥ in a long suit. Passing just the biggest cards does badly here.
  # Workshop codes point here: add lines only at the end.
  deals: |
    left | N:J.QJT96.8765.AT5 Q87.7.KQJ4.87632 T93.AK543.A2.KJ9 AK6542.82.T93.Q4
    right | N:KJT742.T9.Q72.K6 65.Q3.KJ86.AT752 AQ8.AKJ762.953.9 93.854.AT4.QJ843
    right | N:J42.K94.Q7.AT754 AT83.Q7.T842.Q82 Q7.AJ6532.K53.KJ K965.T8.AJ96.963
    across | N:AT2.K95.K9842.Q4 K975.4.QJT53.T76 QJ4.AT732.7.AKJ3 863.QJ86.A6.9852
    left | N:865.Q6.AQ73.Q954 QJ9.K97.K8642.J2 K7.AJT854.J9.KT6 AT432.32.T5.A873
    left | N:5..KJ62.KJT98642 JT9432.QJ4.A8.Q5 AKQ8.AT9875.53.7 76.K632.QT974.A3
    right | N:85.T5.A732.AT962 AQJ932.4.Q98.Q83 KT76.A8762.KJT.4 4.KQJ93.654.KJ75
    left | N:T87.Q6.642.AK653 A53.9874.QT93.Q2 KJ4.AKJ32.KJ.T98 Q962.T5.A875.J74
    right | N:AJ4.83.KT973.J98 95.KQ.J54.KQ6542 Q82.AJ97542.8.A7 KT763.T6.AQ62.T3
    right | N:.K862.KT543.K742 KQ854.JT5.J7.QT8 A972.AQ974.A96.J JT63.3.Q82.A9653
    right | N:AT83.85.T7432.84 QJ9765.T.AQ5.K72 K2.AK732.J9.QT95 4.QJ964.K86.AJ63
    right | N:8.K87.AT74.K8765 AT74.Q53.QJ.A432 K96.AT964.653.Q9 QJ532.J2.K982.JT
    across | N:J5.T54.K642.Q765 AT93.J92.8.KT932 K864.AKQ63.JT.J8 Q72.87.AQ9753.A4
    left | N:A962.987.9642.Q6 QJ54.KQJ6..AK943 K8.A5432.QJ.JT52 T73.T.AKT8753.87
    left | N:875.854.7652.875 QJ963.K.KQ.96432 T.AJT9732.T.KQJT AK42.Q6.AJ9843.A
    across | N:K9873..876543.A5 JT6.Q93..KQ86432 Q.AKJ8542.KT92.T A542.T76.AQJ.J97
