format: 2
title: Stopping the moon
summary: Notice a moon coming, stop it as cheaply as you can, and know when to leave it alone.
minutes: 20
themes: [stopping the moon]

exercises:
  last-chance:
    kind: card
    title: Duck again?
    hands: N:T8643.8743.32.64 AQ95.J62.8.97532 J72.KT95.KJ654.T K.AQ.AQT97.AKQJ8
    played: |
      2C TC AC 6C
      AD 3D 8D JD
      KC 4C 9C KH
      KS TS QS JS
      TD 2D AS 6D
      AH 7H 6H TH
      QH 4H 2H 9H
      QC 8S 7C 5H
      7D 3H 5S 5D
      QD 8H JH
    answer: KD
    ask: You have ducked every trick so far, and have no points. You play last. Which diamond?
    hints:
      - Look at the points that each player has taken. Then add the points in this trick.
      - West has 24, and these are the last two hearts.
    why: West had 24 points, and this trick held the last two. You score 2 instead of 26, and West is left with 24 instead of 0. One point for anyone else is all it takes to stop a moon.
    wrong:
      4D: That gives West the last two hearts, and all 26 points.

  false-alarm:
    kind: card
    title: And this time?
    hands: N:J743.72.654.K864 KT96.98643.A3.A9 A852.AKJT5.8.QT3 Q.Q.KQJT972.J752
    played: |
      2C KC AC QC
      9C TC 7C 8C
      3C 5C 6C AD
      6D 3D 8D QD
      2D 4D KS AH
      3S TS 8S QS
      7D 5D 8H JH
      9D JS 6H TH
      TD 2H 4H AS
      JD 4C 3H 5S
      QH 7H 9H
    answer: 5H
    ask: West is taking trick after trick again, and you play last. Which heart?
    hints:
      - Look at everyone's points, not only West's.
    why: North took a heart in trick 5, so nobody can shoot. West is simply having a bad deal. Once two players have points, go back to ducking.
    wrong:
      KH: North already has a point, so there was no moon to stop. You have paid for nothing.

  stop-it-free:
    kind: goal
    title: A free stop
    hands: N:8743.QJ87.KT72.2 9652.T953.8654.4 KQJT.642.3.87653 A.AK.AQJ9.AKQJT9
    played: |
      2C 4C 8C AC
      AS 8S 5S QS
      AD TD 8D 3D
      QD 7D 6D TS
      KC QH 5H 7C
      JD 2D 4D 2H
      TC JH 3H 6C
      9C 7H 2S 3C
      9D KD 5D
    bots: {W: shooter, N: beginner, E: beginner}
    goal: stop the moon
    solution: 6H
    ask: West has all 19 points so far, but is losing this trick. You have no diamonds. **Stop the moon,** as cheaply as you can.
    hints:
      - A moon is stopped when anyone else takes a point. It needn't be you.
      - Who is taking this trick?
    why: You put a heart on North's trick. It costs North 1 point and saves North 26, so expect thanks. When a shooter loses a trick, that may be your only chance.
    wrong: Your chance came at the start, when North's K♦ was taking the trick. Discard a heart on it.

  who-can-stop-it:
    kind: holder
    title: Can anyone else stop it?
    hands: N:A742.AT64.K753.5 Q653.852.9864.43 KJT9.Q73.QJT2.87 8.KJ9.A.AKQJT962
    pass: right
    passes: {N: AS AH KD, E: QS 9D 8D, S: QD JD TD, W: 8S 6C 2C}
    played: |
      2C AC 5C 4C
      KC QS 3C 8C
      QC TH 8H 7C
      JC 6H 5H 6C
      TC 4H 2H KS
      AH 9D QD 3H
    card: KH
    answer: W
    ask: West has taken every trick. You would like to leave the job to whoever has K♥. Who is that?
    hints:
      - Look at what North and East played when hearts were led.
    why: North and East couldn't follow to A♥, so West has all three hearts that are out, K♥ J♥ 9♥. Nobody else can win a heart trick from West. It is up to you.

  keep-the-guard:
    kind: goal
    title: It is up to you
    hands: N:A742.AT64.K753.5 Q653.852.9864.43 KJT9.Q73.QJT2.87 8.KJ9.A.AKQJT962
    pass: right
    passes: {N: AS AH KD, E: QS 9D 8D, S: QD JD TD, W: 8S 6C 2C}
    played: |
      2C AC 5C 4C
      KC QS 3C 8C
      QC TH 8H 7C
      JC 6H 5H 6C
      TC 4H 2H KS
      AH 9D QD 3H
      9C 8D JD
    bots: {W: shooter}
    goal: stop the moon
    solution: JS 2D TS 9S 7H QH
    ask: The same deal goes on. West still holds K♥ J♥ 9♥, and you have some discards to make. **Stop the moon.**
    hints:
      - Which of your cards can ever take a trick from West?
      - When West leads K♥, what will you play under it?
    why: Q♥ was your stopper, and 7♥ was its guard, to play under the king. With both kept, West couldn't take every heart. A few points is a small price.
    wrong: You need both hearts. Without 7♥, your Q♥ falls under the king. The stop is to discard other suits, play 7♥ under K♥, and then take a trick with Q♥.

  cash-the-ace:
    kind: card
    title: You have the lead
    hands: N:KQ964.Q9842.8.62 T8532.J763.7.853 AJ.AKT5.65432.74 7..AKQJT9.AKQJT9
    played: |
      2C 8C 7C AC
      KC 6C 5C 4C
      QC QS 3C KH
      JC QH JH TH
      TC 8H 6H 5H
      9C 4H 3H JS
      AD 8D 7D 6D
      KD 2H TS 5D
      QD 9S 8S 4D
      7S 6S 5S AS
    bots: {W: shooter}
    answer: AH
    ask: West has all 23 points so far, but you have just taken a trick. North and East have no diamonds. What do you lead?
    hints:
      - Three diamonds are out. If you lead one of yours, will you ever get the lead again?
    why: Nothing beats A♥, and it is a point itself, so the moon is over. A stopper is no use unless it takes a trick, and West was never going to lead a heart to yours.
    wrong: West holds J♦ 10♦ 9♦, and takes the last three tricks. You have to discard A♥ on one of them.

  a-welcome-moon:
    kind: card
    title: Look at the totals
    hands: N:T8643.8743.32.64 AQ95.J62.8.97532 J72.KT95.KJ654.T K.AQ.AQT97.AKQJ8
    played: |
      2C TC AC 6C
      AD 3D 8D JD
      KC 4C 9C KH
      KS TS QS JS
      TD 2D AS 6D
      AH 7H 6H TH
      QH 4H 2H 9H
      QC 8S 7C 5H
      7D 3H 5S 5D
      QD 8H JH
    totals: {N: 80, E: 34, S: 30, W: 62}
    answer: 4D
    ask: This is the trick from Exercise 1, but now in a game. Before this deal you had 30, East 34, West 62 and North 80. Which diamond?
    hints:
      - Work out all four totals after a moon.
    why: The moon puts North on 106, which ends the game. Your 56 beats East's 60 and West's 62, so you win. Always do the sum before you stop a moon near the end of a game.
    wrong:
      KD: That saves you 24 points, and throws away a certain win. The moon would have ended the game with you lowest.

  cover-the-pass:
    kind: goal
    title: Before the first trick
    hands: N:JT84.Q974.J95.76 963.T8532.T872.3 752.KJ6.AKQ.8542 AKQ.A.643.AKQJT9
    pass: left
    bots: {W: shooter, N: beginner, E: beginner}
    goal: stop the moon
    solution: JH AD KD 2C 8C 5C 9S 4C QD 7S 5S TD 2S 6H TH KH
    tempting: [AD KD QD, KH AD KD, KH JH 6H]
    ask: You pass to West, who loves to shoot and is looking pleased. Choose your pass, play the deal, and **stop the moon.**
    hints:
      - Give West a card that has to lose a trick with a point in it.
      - Pass one heart, and keep a bigger one. Don't discard that one, or the small heart beside it.
    why: West couldn't take every trick that had a point in it. The surest way to arrange that is to pass a heart, and keep a bigger one to beat it.
    wrong: A stop needs both the pass and the play. One way is to pass J♥, and then hold on to K♥ and a small heart to guard it, until hearts are led.

replays:
  the-signs:
    title: What you could see
    seat: S
    hands: N:A742.AT64.K753.5 Q653.852.9864.43 KJT9.Q73.QJT2.87 8.KJ9.A.AKQJT962
    pass: right
    passes: {N: AS AH KD, E: QS 9D 8D, S: QD JD TD, W: 8S 6C 2C}
    played: |
      2C AC 5C 4C
      KC QS 3C 8C
      QC TH 8H 7C
      JC 6H 5H 6C
      TC 4H 2H KS
      AH 9D QD 3H
      9C 8D JD JS
      AD 7D TD 2D
      KD 5D 6D TS
      AS 7S 6S 9S
      KH 4S 5S 7H
      JH 2S 3S QH
      8S 9H 3D 4D
    notes:
      pass: West passes you 8♠ 6♣ 2♣. Those are safe cards, which most players would keep. What has West kept instead?
      AC: An ace on the first trick means nothing. Everyone does that.
      QS: West takes Q♠. That could be plain bad luck.
      QC: This is the real sign. West knows that North has no clubs, and still leads the biggest one. West wants points.
      8H: North and East throw hearts, as they would on any other day. Each one helps West.
      KS: Your first discard. Q♥ is tempting, but you keep all three hearts and let a spade go.
      AH: West leads A♥, which nobody does who is avoiding points. There is no doubt now.
      7H: The guard does its job.
      QH: The moon is stopped. It costs you 3 points in the end, and West is left with 23.
    marks:
      QC: The sign
      KS: Keep hearts
      QH: Stopped

workshop:
  ideas:
    - After each trick with points, ask whether one player has them all.
    - Keep a **stopper**, a card that can win a trick with a heart in it.
    - A few points are a cheap price for stopping 26.
  say:
    - "A moon is stopped the moment that **two different players have points**. Until then, keep asking who has them all."
    - "The signs: someone passes you small cards, leads big cards in mid-deal, or takes a trick full of hearts when they could have ducked."
    - "Your usual habits help the shooter. Discarding your big cards throws away the only cards that could stop them."
    - "Keep one **stopper**, and the small cards that protect it. A king needs one, to play under the ace."
    - "You need not take the point yourself. Put a heart in any trick that someone other than the shooter is winning."
    - "It starts at the pass. Passing a heart that you can beat, and keeping the one that beats it, is called **covering**. It has a price, so do it when you fear a moon, and not every time."
  ask:
    - "West has all 18 points so far, and leads J♥. You play last, holding K♥ 4♥, and the jack is winning. Which card?"
    - "The K♥. It costs you 4 points at most in this trick. Ducking may cost 26."
  mistakes:
    - [Waiting for someone else to stop it, "All three of you are thinking that."]
    - [Throwing big hearts on the shooter's tricks, "Throw small cards of a suit that you can't win, and keep the big heart."]
  deal: One of the others is dealt a moon, and makes it against a South who only plays small cards.
  opponents: shooter
  # Workshop codes point here: change nothing.
  deals: |
    hold | N:AK9852.742.J.743 Q6.AQ98.KQ6.AQT8 743.J5.A954.K652 JT.KT63.T8732.J9
    hold | N:J86.A7.JT76.T842 AK43.KQT65.AQ.J6 QT7.J94.K9842.K5 952.832.53.AQ973
    hold | N:AQ85.AQT2.A76.A3 K3.9643.T82.K764 JT74.KJ.K5.QJ985 962.875.QJ943.T2
    hold | N:AK953.KT642.32.J T7.Q98753.A765.T J84..K984.865432 Q62.AJ.QJT.AKQ97
    hold | N:84.9753.QJ98.JT9 J752.Q642.T3.863 QT963.8.7542.KQ7 AK.AKJT.AK6.A542
    hold | N:AKQJ4.KQ.AQ7.KT6 732.8542.2.A9753 T865.A96.KJ53.QJ 9.JT73.T9864.842
    hold | N:T987.K763.5.JT42 AKJ.QJ.KQJT943.Q Q6432.AT.762.K76 5.98542.A8.A9853
    hold | N:AKT654.54.T432.A Q873.3.J8.J87432 J9.K962.975.Q965 2.AQJT87.AKQ6.KT
    hold | N:765.9.QJ96543.T4 J42.Q63.A8.KJ652 KT983.84.7.Q9873 AQ.AKJT752.KT2.A
    hold | N:Q876.753.J62.T86 KT4.Q8.AKQ84.Q72 A52.KT92.753.J95 J93.AJ64.T9.AK43
    hold | N:J962.A96.JT85.K5 Q.KQT43.KQ6.AJT2 A753.5.9743.Q963 KT84.J872.A2.874
    hold | N:9.KQT987.Q32.852 T753.J43.K54.J97 KJ62.652.T876.Q4 AQ84.A.AJ9.AKT63
    hold | N:Q54.Q.T973.K9743 AK.A932.Q64.AQ82 T73.JT854.K82.JT J9862.K76.AJ5.65
    hold | N:82.QJ85.83.AKJ82 AKQ63.AK2.KJ6.T5 J754.973.T7.Q963 T9.T64.AQ9542.74
    hold | N:AT96.632.874.Q62 J5432.T7.T653.K5 K87.QJ9.Q9.JT743 Q.AK854.AKJ2.A98
    hold | N:A862.T953.8743.8 KJ.AQJ84.KQJ.AT3 7543.K72.AT.Q954 QT9.6.9652.KJ762
    hold | N:KJ62.T72.A5.J963 T.985.T87632.AT2 Q8743.K643.94.87 A95.AQJ.KQJ.KQ54
    hold | N:KJ9642.65.J4.643 Q8.A943.762.T985 T75.J87.Q85.KJ72 A3.KQT2.AKT93.AQ
    hold | N:AQ6.KQT6.KQ8.Q75 JT8.983.2.AKT864 K9542.4.A9763.J2 73.AJ752.JT54.93
    hold | N:A42.A6432.75.Q86 975.J7.Q6432.J72 J863.85.AJ98.A53 KQT.KQT9.KT.KT94
    hold | N:AT87652.4.AJ3.J8 KQJ.AQ9753.Q.AK3 43.K8.T8642.T976 9.JT62.K975.Q542
    hold | N:AK6.AKQT543.K.J3 T984.J.JT72.KQ85 Q75.6.A98543.942 J32.9872.Q6.AT76
    hold | N:97.KT42.QJT6.K95 T2.3.AK854.J8742 KJ6543.J5.73.T63 AQ8.AQ9876.92.AQ
    hold | N:Q6.752.9853.T873 JT72.J84.KJ.J954 9854.K63.Q7.AQ62 AK3.AQT9.AT642.K
