format: 1
title: Ducking
summary: Get rid of big cards while it is safe, run out of a suit on purpose, and keep a way to lose the lead.
minutes: 15

exercises:
  biggest-loser:
    kind: card
    title: Two ways to duck
    hands: N:983.T7.AK973.976 AKT5.AQ95.5.Q843 Q74.K84.T842.KJT J62.J632.QJ6.A52
    played: |
      2C 9C QC KC
      2D QD AD 5D
      9S TS 7S JS
      6S 8S 5S 4S
      3S AS QS 2S
      4C JC AC 6C
      6D 3D QH 4D
      2H TH 9H
    answer: 8H
    ask: Hearts were led, and you play last. Two of your hearts would lose this trick. Which is better?
    hints:
      - Hearts will be led again. Which card would you like to have left then?
    why: 8♥ and 4♥ both lose to 10♥, so use up the one that is harder to get rid of. 4♥ will fit under almost any heart that comes later.
    wrong:
      4H: It loses this trick, but so would 8♥. Now you have only 8♥ and K♥ for the next heart trick.
      KH: It beats 10♥, so you take four hearts that you could have left to North.

  free-trick:
    kind: card
    title: The first trick
    hands: N:AQT2.KT75.KT7.62 K97.AJ3.943.9754 J863.Q94.J85.AK3 54.862.AQ62.QJT8
    played: 2C 9C
    answer: AC KC
    ask: This is the first trick of a deal. You could duck it. Should you?
    hints:
      - What are the rules about points on the first trick?
      - Your big clubs will take tricks sooner or later. When is that cheapest?
    why: No points may be thrown on the first trick, so taking it costs nothing. You are rid of a big club, and you still have 3♣ to duck with when it matters.
    wrong:
      3C: You ducked a trick with no points to fear. Now your only clubs are A♣ and K♣, and they will take later tricks, when others may be out of clubs.

  last-to-play:
    kind: card
    title: Last to play
    hands: N:9.AQ98.Q9843.K98 AKQ7643.5.T6.J52 T852.T73.AK2.Q74 J.KJ642.J75.AT63
    played: |
      2C QC AC KC
      JD 9D TD AD
      TS JS 9S 7S
      5D 8D 6D
    answer: KD
    ask: Diamonds have been led for the second time, and you play last. Which diamond?
    hints:
      - How many points are in this trick? Can any more be added after your card?
      - By the third diamond trick, someone has usually run out.
    why: The trick has no points and nobody plays after you, so K♦ goes for nothing. You keep 2♦ for the third diamond trick, when someone will probably be discarding.
    wrong:
      2D: There was nothing to duck. Now K♦ is your only diamond, and you must play it on the next diamond trick, when someone will probably be free to discard points.

  make-a-void:
    kind: goal
    title: Make room for the queen
    hands: N:JT9.J87.KQ987.KQ 863.T.T652.J9754 Q5.K9632.J.AT863 AK742.AQ54.A43.2
    played: 2C KC JC AC
    goal: avoid QS
    solution: JD QS
    ask: You took the first trick, so you lead. **Get rid of Q♠ without taking her.** You will need a chance to discard.
    hints:
      - You can discard only when you have none of the suit led. Which suit can you run out of soonest?
      - Lead your only diamond, and hope that someone leads another.
    why: Running out of a suit gave you a way to discard her. With only one diamond, you were a single trick away from that, and the first trick in a suit seldom holds points.
    wrong: Q♠ can't wait for long, because spade leads will force you to play her. Empty your shortest suit straight away, and discard her at the first chance.

  stuck-on-lead:
    kind: predict
    title: Three tiny diamonds
    hands: N:KJ7.Q8532.T8.Q98 AT62.AJT7.Q6.AT6 94.K6.AK5432.K75 Q853.94.J97.J432
    played: |
      2C QC AC KC
      TS 9S 8S 7S
      QD AD JD TD
      KD 9D 8D 6D
      7C JC 9C TC
      7D KS AH 5D
      3C 8C 6C 5C
      JS 6S 4S 5S
      5H 7H 6H 9H
      4H 8H TH KH
    predict: who takes QS
    answer: You
    ask: You take this trick, and must lead. The other ten diamonds have been played, and Q♠ hasn't. Who will take Q♠?
    hints:
      - Who can beat 2♦, when nobody else has a diamond?
    why: Nobody can follow suit, so even 2♦ takes the trick, and you have to lead again. You take all three tricks, with Q♠ and every heart that is left.
    wrong: Only a diamond can take a diamond trick, and you hold the last three. It doesn't matter who has Q♠, because every trick is yours.

  no-way-out:
    kind: card
    title: Look before you take it
    hands: N:A98.QJT5.K72.QT8 Q7652.A96.J85.K9 J4.2.QT64.A76543 KT3.K8743.A93.J2
    played: |
      2C QC KC AC
      JS TS 9S 7S
      QD AD KD JD
      JC TC 9C 7C
      3S 8S 6S 4S
      8C AH 6C KS
      2D 8D 6D 9D
      7H 5H 6H 2H
      3D 7D 5D
    answer: 4D
    ask: You play last to a clean trick. Nobody else has any clubs or diamonds left, and Q♠ is still to come. Which diamond?
    hints:
      - If you take this trick, what will you lead next? Who can beat it?
    why: You have no exit card, so you must not take the lead at all. Now you are safe. Nobody has a club or a diamond to lead, so 10♦ can never take a trick.
    wrong:
      TD: This trick is clean, but now you must lead, and nobody can follow suit to anything you hold.

  clean-finish:
    kind: goal
    title: A clean finish
    hands: N:Q96.5.J76.JT9654 AKT.J9762.KQ4.82 732.83.A9532.KQ3 J854.AKQT4.T8.A7
    played: |
      2C KC AC 9C
      JS 9S TS 7S
      8S 6S KS 3S
      KD AD TD JD
      2S 5S QS AS
      QD 9D 8D 7D
      4D 3D AH 6D
      5H 9H 8H TH
      7C TC 8C
    goal: take no points
    solution: QC 3H 5D 2D 3C
    ask: Five tricks are left. You hold the last two diamonds, and the others still have clubs and hearts among them. **Finish without taking a point.**
    hints:
      - Q♣ is the biggest club left. When can you play it for nothing?
      - After taking a trick, lead a small card of a suit that someone else still holds.
    why: You played Q♣ while the trick was clean, which was safe because you had an exit card to lead next. Had you ducked, Q♣ would have taken the next club trick, with hearts in it.
    wrong: Q♣ has to go while it costs nothing. After that you need a lead that someone can beat, and nobody can beat a diamond.

replays:
  good-habits:
    title: Big cards first
    hands: N:AQ974.Q74.98.QT6 85.KT63.AT7.KJ98 T63.AJ92.K5.A743 KJ2.85.QJ6432.52
    played: |
      2C QC KC AC
      KD JD 9D TD
      5D QD 8D 7D
      JS 9S 8S TS
      4D QS AD AH
      TH 9H 8H 7H
      5S 3S KS 7S
      2S 4S KH 6S
      2H 5H QH 6H
    notes:
      start: Your problems are A♣, K♦ and the big hearts. Watch where each one goes.
      AC: The first trick is free, so A♣ goes.
      KD: Diamonds are your short suit. You lead the bigger one first, while everyone can still follow.
      5D: Now the small one. It should lose the lead, and it leaves you void in diamonds.
      TS: All three of your spades lose to J♠. You play the biggest.
      QS: North is out of diamonds too. By its third trick, a suit is no place for a big card.
      AH: Your void pays off, and you discard your worst card. East had only A♦ left, and takes 14 points.
      9H: The biggest loser again. 2♥ would have done, but you have a better use for it.
      6S: Your last spade takes a point, and puts you on lead.
      2H: This is why you kept 2♥. It is your exit card.
      6H: North takes four points and the lead. You have taken one point, and only J♥ is left to worry about.
