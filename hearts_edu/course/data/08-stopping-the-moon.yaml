format: 1
title: Stopping the moon
summary: Notice a moon coming, stop it as cheaply as you can, and know when to leave it alone.
minutes: 20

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
    why: You kept Q♥, and 7♥ to play under the king. Then Q♥ was the biggest heart left, and West had to lead into it. A few points is a small price.
    wrong: You need both hearts. Without 7♥, your Q♥ falls under the king. Discard spades, play 7♥ under K♥, and then take a trick with Q♥.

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
    ask: You pass to West, who loves to shoot and is looking pleased. Choose your pass, play the deal, and **stop the moon.**
    hints:
      - Give West a card that has to lose a trick with a point in it.
      - Pass one heart, and keep a bigger one. Don't discard that one, or the small heart beside it.
    why: West couldn't take every trick that had a point in it. The surest way to arrange that is to pass a heart, and keep a bigger one to beat it.
    wrong: Big cards are just what a shooter wants. Try passing J♥, and holding on to K♥ and 6♥ until hearts are led.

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
