format: 1
title: The queen
summary: Force Q♠ out of another hand, protect her in your own, and keep A♠ and K♠ from catching her.
minutes: 20

exercises:
  flush-her-out:
    kind: goal
    title: Force her out
    hands: N:AK654.K85.875.QJ 32.J63.AT2.KT964 JT9.AQ74.KJ6.A85 Q87.T92.Q943.732
    played: 2C QC KC AC
    goal: give QS to W
    tricks: 3
    solution: JS TS 9S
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
    why: With four guards, Q♠ can wait, and while you hold her nobody can drop her on you. Your worst danger was three big hearts with no small one. Pass all three, and you may even get to discard her on a heart.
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
    hands: N:KJ2.A752.K43.A63 Q654.6.AT875.QT4 A73.KJ4.Q96.K852 T98.QT983.J2.J97
    goal: avoid QS
    solution: 2C QD 5C AS 7S 3S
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
