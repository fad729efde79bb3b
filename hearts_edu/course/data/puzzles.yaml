# Written by training/mine_puzzles.py.
format: 1
title: Practice
exercises:
  p0be710:
    kind: card
    hands: N:865.KJT4.QT76.J5 T.96.J53.AKT9843 K73.Q82.AK94.Q62 AQJ942.A753.82.7
    pass: left
    passes: {N: QD JH KH, E: KC AC JD, S: KD AD KS, W: 7C 8D AH}
    played: |
      2C AD JC 3C
      8S TS 3S AS
      KD TD 3D 4D
      2D 6D 5D 9D
      6C QS 5C 4C
      7S 4S 6S KH
      2H 7H 4H 6H
      3H TH 9H
    answer: 8H
    theme: "ducking"
    ask: "Which card do you play?"
    hints: ["This trick holds 3 points.", "Let someone else win a trick that has points in it."]
    why: "This trick holds 3 points. Duck (play under the 10♥) with the 8♥: the Q♥ would win the trick, and every point in it. Playing the Q♥ instead costs about 3 points on average."
    difficulty: "easy"
  p30c5ec:
    kind: card
    hands: N:KJ84.32.872.KQT2 AQ5.KT54.J53.J63 92.QJ87.KQ64.A87 T763.A96.AT9.954
    pass: across
    passes: {N: QC KC KS, E: KH QS AS, S: AC KD QH, W: 9D TD AD}
    played: |
      2C 3C 7C 9C
      4C AC 6C
    answer: QC KC
    theme: "ducking"
    ask: "Which card do you play?"
    hints: ["North's A♣ is winning the trick, and you have more than one card under it.", "When several cards lose the trick, play the one you least want to keep."]
    why: "North's A♣ is winning the trick, and you have more than one card under it. Duck (play under it) with the K♣: it loses just as surely as the 8♣, and the smaller card is safer to keep. If you play the 8♣ instead, you end up with the Q♠ about 45% of the time, up from 36%."
    difficulty: "medium"
  p4c6820:
    kind: card
    hands: N:AJT.862.AJ7.QT52 KQ742.K3.KQ3.874 83.AQJT74.842.KJ 965.95.T965.A963
    pass: right
    passes: {N: JD AD AS, E: KD KH KS, S: KC QH AH, W: AC TD 9H}
    played: |
      2C 4C JC 9C
      2D AD KD 3D
      3C 5C 7C AC
      3S 9S JS 2S
      7D QD 4D JD
      4S 8S 6S KS
      TS 7S JH 5S
      2H 3H
    answer: 4H
    theme: "ducking"
    ask: "Which card do you play?"
    hints: ["West plays after you, and one of your hearts is smaller than any heart the others hold.", "When you go over the top card, leave room for someone to go over you."]
    why: "West plays after you, and your 4♥ is smaller than any heart the others hold. Play the 4♥: it is more likely than the 7♥ to be beaten, and then someone else will take the trick and any points in it. Playing the 7♥ instead costs about 3 points on average."
    difficulty: "easy"
  p5b497e:
    kind: card
    hands: N:T.JT8765.QT7.864 42.Q92.AK32.QT97 AK97.AK43.8.K532 QJ8653..J9654.AJ
    played: |
      2C AC 8C 7C
      JC 6C 9C 3C
      4D QD 2D 8D
      TS 2S 7S JS
      5D TD 3D AH
      4C TC 5C QS
      2H
    answer: 3H 4H
    theme: "ducking"
    ask: "Which card do you play?"
    hints: ["West and North play after you, and one of your hearts is smaller than any heart the others hold.", "When you go over the top card, leave room for someone to go over you."]
    why: "West and North play after you, and your 4♥ is smaller than any heart the others hold. Play the 4♥: it is more likely than the K♥ to be beaten, and then someone else will take the trick and any points in it. Playing the K♥ instead costs about 1½ points on average."
    difficulty: "easy"
  p6a542f:
    kind: card
    hands: N:J632.K9653.54.32 94.J2.AK82.QT987 T75.AQ84.Q76.AK5 AKQ8.T7.JT93.J64
    pass: left
    passes: {N: 3H 9H KH, E: QC KD AD, S: KC AC AH, W: QS KS AS}
    played: |
      2C 7C 5C AC
      8S 6S 4S 5S
      3D 5D 2D 6D
      7D 9D 4D 8D
      TD QS KH QD
      4H 7H 6H 2H
      JD 5H JH KD
      7S AH 3S 9S
      3H
    answer: 8H
    theme: "ducking"
    ask: "Which card do you play?"
    hints: ["West and North play after you, and one of your hearts is smaller than any heart the others hold.", "When you go over the top card, leave room for someone to go over you."]
    why: "West and North play after you, and your 8♥ is smaller than any heart the others hold. Play the 8♥: it is more likely than the Q♥ to be beaten, and then someone else will take the trick and any points in it. Playing the Q♥ instead costs about 1 point on average."
    difficulty: "easy"
  p70813d:
    kind: card
    hands: N:KJT96.J95.95.965 A53.AT874.A8.QT3 Q82.63.J43.AK742 74.KQ2.KQT762.J8
    pass: right
    passes: {N: 9D 9H JH, E: AD AH AS, S: KC AC QS, W: 8C JC KH}
    played: |
      2C KD 9C 3C
      AD 8D 3D QD
      5D QS
    answer: 4D
    theme: "ducking"
    ask: "Which card do you play?"
    hints: ["The Q♠ is in this trick.", "Let someone else win a trick that has points in it."]
    why: "The Q♠ is in this trick. Duck (play under the 5♦) with the 4♦: the J♦ would win the trick, and her 13 points. If you play the J♦ instead, you almost always end up with the Q♠."
    difficulty: "easy"
  p83e5f9:
    kind: card
    hands: N:Q.7642.AK432.AQ8 964.A53.JT.KT532 AKJ5.KQT9.965.64 T8732.J8.Q87.J97
    played: |
      2C 4C JC AC
      2D TD 5D QD
      TS QS 4S
    answer: JS 5S
    theme: "ducking"
    ask: "Which card do you play?"
    hints: ["The Q♠ is in this trick.", "Let someone else win a trick that has points in it."]
    why: "The Q♠ is in this trick. Duck (play under the Q♠) with the J♠: the A♠ would win the trick, and her 13 points. If you play the A♠ instead, your best hope is to take all 26 points, which works only about 2 times in 10."
    difficulty: "easy"
  p9f9bbe:
    kind: card
    hands: N:QT7.KQ93.AKJ9.J2 9632.5.643.AKT53 A84.A62.T75.Q974 KJ5.JT874.Q82.86
    played: |
      2C 3C 4C 8C
      6C JC 5C 7C
      9D 3D 5D QD
      2D AD 4D 7D
      JD 6D TD 8D
      7S 2S 4S KS
      JS TS 3S 8S
      5S QS 6S AS
      9C JH KH TC
      5H
    answer: 2H
    theme: "ducking"
    ask: "Which card do you play?"
    hints: ["This trick holds 1 point.", "Let someone else win a trick that has points in it."]
    why: "This trick holds 1 point. Duck (play under the 5♥) with the 2♥: the A♥ would win the trick, and every point in it. Playing the A♥ instead costs about 3 points on average."
    difficulty: "easy"
  pa7bc38:
    kind: card
    hands: N:K4.AKT.K8642.Q93 A986.9876.QT3.AJ JT73.532.J7.K654 Q52.QJ4.A95.T872
    pass: across
    passes: {N: KH AH KS, E: AC QD AS, S: KC JD JS, W: AD QH QS}
    played: |
      2C KC JC 4C
      JS 6S 3S AS
      5S 4S 8S 7S
      3D 7D QD KD
      3C QS 5C AC
      2S TH 9S TS
      2H 4H QC 6H
      7H
    answer: 3H 5H
    theme: "ducking"
    ask: "Which card do you play?"
    hints: ["This trick holds 1 point.", "Let someone else win a trick that has points in it."]
    why: "This trick holds 1 point. Duck (play under the 7♥) with the 5♥: the A♥ would win the trick, and every point in it. Playing the A♥ instead costs about 3 points on average."
    difficulty: "easy"
  pb71234:
    kind: card
    hands: N:Q.QJ72.86532.KT6 KT43.64.T974.J52 J52.KT98.A.Q9743 A9876.A53.KQJ.A8
    pass: left
    passes: {N: KC QH QS, E: JC TS KS, S: QC AD KH, W: JD QD KD}
    played: |
      2C 3C AC TC
      AD KD 4D TH
      3H 2H 4H 8H
      2S 9S JH 3S
      5H 7H 6H 9H
      4C QC 6C 5C
      8C QD KC 7C
      4S
    answer: 5S
    theme: "ducking"
    ask: "Which card do you play?"
    hints: ["West and North play after you, and one of your spades is smaller than any spade the others hold.", "When you go over the top card, leave room for someone to go over you."]
    why: "West and North play after you, and your 5♠ is smaller than any spade the others hold. Play the 5♠: it is more likely than the J♠ to be beaten, and then someone else will take the trick and any points in it. If you play the J♠ instead, you end up with the Q♠ about 17% of the time, up from 4%."
    difficulty: "hard"
  pba694f:
    kind: card
    hands: N:AT64.QJ3.8652.92 J98753.75.K4.865 Q2.A82.AQJ.AQJ74 K.KT964.T973.KT3
    pass: left
    passes: {N: JH QH AS, E: KD 9S JS, S: AC AD AH, W: KC KH KS}
    played: |
      2C 5C 4C AC
      3C KC 6C
    answer: JC QC
    theme: "ducking"
    ask: "Which card do you play?"
    hints: ["North's K♣ is winning the trick, and you have more than one card under it.", "When several cards lose the trick, play the one you least want to keep."]
    why: "North's K♣ is winning the trick, and you have more than one card under it. Duck (play under it) with the Q♣: it loses just as surely as the 7♣, and the smaller card is safer to keep. If you play the 7♣ instead, you end up with the Q♠ about 2 times in 10, up from 1 in 10."
    difficulty: "medium"
  pc03edb:
    kind: card
    hands: N:A76.87532.4.AK43 KQ32.QT.JT862.J9 JT85.AKJ6.K7.QT6 94.94.AQ953.8752
    played: |
      2C AC 9C 6C
      4D 2D 7D AD
      9S 7S 2S 5S
      4S 6S 3S 8S
      TC 8C KC JC
      3C QS QC 7C
      TS 5C AS KS
      4C QH AH 9H
      2H TH
    answer: 6H
    theme: "ducking"
    ask: "Which card do you play?"
    hints: ["This trick holds 2 points.", "Let someone else win a trick that has points in it."]
    why: "This trick holds 2 points. Duck (play under the 10♥) with the 6♥: the K♥ would win the trick, and every point in it. Playing the K♥ instead costs about 1 point on average."
    difficulty: "easy"
  p1f4fcf:
    kind: card
    hands: N:Q3.KT654.A863.A5 J942.32.J7.QT873 KT875.AQ98.Q42.9 A6.J7.KT95.KJ642
    pass: across
    passes: {N: AC AD QS, E: QC JD JS, S: QH AH KS, W: KD JH AS}
    played: |
      2C 5C 3C 9C
      2D JD 8D 7D
      JS 3S 2S 5S
      6S KS 4S QS
      3D KD
    answer: AD QD
    theme: "free tricks"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it yet, and one of your diamonds is bigger than any diamond the others hold.", "A card that may have to win a trick is best played on a cheap one."]
    why: "This trick has no points in it yet, and your A♦ is bigger than any diamond the others hold. Risk the A♦ now, and keep the 4♦ to lose a later trick: the longer you hold a big card, the more points it can catch. Playing the 4♦ instead costs about 2 points on average."
    difficulty: "medium"
  p209c7b:
    kind: card
    hands: N:J.AT632.974.KT63 T87643.9854.K.52 K95.KJ7.QT63.J87 AQ2.Q.AJ852.AQ94
    pass: left
    passes: {N: KC 9D AH, E: KD 9H TS, S: QD KH KS, W: QH QS AS}
    played: |
      2C 7C AC TC
      4C 6C 5C 8C
      3D AD 7D 9D
      2D 4D AH 6D
      5S 2S AS 3S
      3C KC JC QC
      4H 7H KH QH
      5D QS 8H TD
    answer: KD
    theme: "free tricks"
    ask: "Which card do you lead?"
    hints: ["Your only diamond is bigger than any diamond the others hold.", "A big card will win a trick sooner or later, so choose a cheap one."]
    why: "Your K♦ is bigger than any diamond the others hold. Get the K♦ out of the way now: the longer you hold it, the more points it can catch. If you lead the 9♠ instead, you get stuck with every trick after this one about 8 times in 10, up from almost never."
    difficulty: "hard"
  p209c96:
    kind: card
    hands: N:98.KJT9.J7.AJ743 Q.Q63.Q9432.QT98 K762.875.T65.K52 AJT543.A42.AK8.6
    pass: right
    passes: {N: TH JH KH, E: QD QH QS, S: KC TD KS, W: 8D KD AD}
    played: |
      2C 6C AC 8C
      QD 2D 5D AS
      3C 9C 5C AH
      3D 6D KH JD
      7D 4D
    answer: KD AD
    theme: "free tricks"
    ask: "Which card do you play?"
    hints: ["North's 7♦ is winning the trick.", "If you are going to win a trick anyway, win it with a card you want to be rid of."]
    why: "North's 7♦ is winning the trick. The 8♦ would win this trick too, so get rid of the bigger A♦ and keep the 8♦ to lose a later trick. If you play the 8♦ instead, you end up with the Q♠ about 3 times in 10, up from 2 in 10."
    difficulty: "hard"
  p2ae227:
    kind: card
    hands: N:JT8.Q.T74.AKJ932 K94.972.Q953.QT7 A62.AK865.KJ8.54 Q753.JT43.A62.86
    pass: left
    passes: {N: KC AC QH, E: QC QD KS, S: KH AH AS, W: AD JH QS}
    played: |
      2C 7C 4C 8C
      6C 3C TC
    answer: QC
    theme: "free tricks"
    ask: "Which card do you play?"
    hints: ["You play last, and this trick has no points in it.", "A trick that can't cost you anything is the time to get rid of a big card."]
    why: "You play last, and this trick has no points in it. Win it for free with the Q♣, and keep the 5♣ to lose a later trick. If you play the 5♣ instead, you end up with the Q♠ about 4 times in 10, up from 2 in 10."
    difficulty: "medium"
  p375864:
    kind: card
    hands: N:AT9543..Q2.AKJT8 J6.AJ643.K753.32 K82.T9852.AJ86.4 Q7.KQ7.T94.Q9765
    played: |
      2C 4C QC AC
      QD 3D 6D TD
      2D 5D 8D 9D
      4D AS 7D
    answer: AD
    theme: "free tricks"
    ask: "Which card do you play?"
    hints: ["You play last, and this trick has no points in it.", "A trick that can't cost you anything is the time to get rid of a big card."]
    why: "You play last, and this trick has no points in it. Win it for free with the A♦, and keep the J♦ to lose a later trick. If you play the J♦ instead, you end up with the Q♠ about 3 times in 10, up from almost never."
    difficulty: "easy"
  p5cfa45:
    kind: card
    hands: N:T9.JT9762.Q.QT53 K83..AJT942.K972 AJ765.54.K75.AJ8 Q42.AKQ83.863.64
    pass: left
    passes: {N: QC QD JH, E: KC AD KS, S: AC KD AS, W: KH AH QS}
    played: |
      2C 8C AC TC
      4C 5C 7C JC
      5D KD QS 2D
      6C 3C 9C KC
      5S AS TS 3S
      2S 9S 8S 6S
      2H JH 4H 8H
      4D
    answer: AD
    theme: "free tricks"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it yet, and one of your diamonds is bigger than any diamond the others hold.", "A card that may have to win a trick is best played on a cheap one."]
    why: "This trick has no points in it yet, and your A♦ is bigger than any diamond the others hold. Risk the A♦ now, and keep the 7♦ to lose a later trick: the longer you hold a big card, the more points it can catch. Playing the 7♦ instead costs about 1½ points on average."
    difficulty: "hard"
  p7b09ad:
    kind: card
    hands: N:J743.AKJ2.T65.AT KQ9.T7.J94.97653 8.9863.KQ873.Q82 AT652.Q54.A2.KJ4
    pass: across
    passes: {N: TC AC AH, E: JD QS KS, S: QC QD KD, W: KC AD QH}
    played: |
      2C JC QC 3C
      JS 9S 8S AS
      4C KH 5C
    answer: AC TC
    theme: "free tricks"
    ask: "Which card do you play?"
    hints: ["You play last, and East's 5♣ is winning the trick.", "If you are going to win a trick anyway, win it with a card you want to be rid of."]
    why: "You play last, and East's 5♣ is winning the trick. The 8♣ would win this trick too, so get rid of the bigger A♣ and keep the 8♣ to lose a later trick. If you play the 8♣ instead, you end up with the Q♠ about 5 times in 10, up from 2 in 10."
    difficulty: "easy"
  p84013a:
    kind: card
    hands: N:K653.8642.4.K842 AT4.93.AJ73.AT53 Q7.AJ75.Q852.Q76 J982.KQT.KT96.J9
    pass: left
    passes: {N: KC 8H KS, E: AC AD AS, S: QD AH QS, W: 9C JC KH}
    played: |
      2C 3C 6C KD
      2D QD 4D 3D
      6D KH 7D 5D
      3H 5H TH 6H
      9D 4H JD
    answer: AD
    theme: "free tricks"
    ask: "Which card do you play?"
    hints: ["This trick holds 1 point, but one of your diamonds is bigger than any diamond the others hold.", "A big card will win a trick sooner or later, so choose a cheap one."]
    why: "This trick holds 1 point, but your A♦ is bigger than any diamond the others hold. Play the A♦ now, and keep the 8♦ to lose a later trick: this trick should be cheaper than the one that the A♦ could win later. If you play the 8♦ instead, you end up with the Q♠ about 9 times in 10, up from 4 in 10."
    difficulty: "hard"
  pa16cf7:
    kind: card
    hands: N:8.QT75.AKJ5.Q863 Q32.AJ6.9873.AK4 T976.K42.42.JT75 AKJ54.983.QT6.92
    pass: across
    passes: {N: KD AD QH, E: KC AC AH, S: JC KH TS, W: QD KS AS}
    played: |
      2C QC 4C 5C
      TS 2S 6S JS
      5S 8S 3S 7S
      JD 3D
    answer: KD AD
    theme: "free tricks"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it yet, and the others still have seven diamonds between them.", "Play big cards early, while the others can still follow suit."]
    why: "This trick has no points in it yet, and the others still have seven diamonds between them. Get rid of the A♦ now, while West can probably follow suit, and keep the 4♦ to lose a later trick. Playing the 4♦ instead costs about 2 points on average."
    difficulty: "medium"
  pa4f730:
    kind: card
    hands: N:A9873.J853.743.4 4.AKQ964.KJ52.AJ KT6.2.Q986.KQ972 QJ52.T7.AT.T8653
    pass: left
    passes: {N: 3H 8H JH, E: AC KH AH, S: KC QD KS, W: TD AD QS}
    played: |
      2C KC 4C JC
      QD AD 2D 6D
      3D 5D 8D KS
      6S JS AS 4S
      4D JD 9D TH
      3H
    answer: KH AH
    theme: "free tricks"
    ask: "Which card do you play?"
    hints: ["This trick holds 1 point, but one of your hearts is bigger than any heart the others hold.", "A big card will win a trick sooner or later, so choose a cheap one."]
    why: "This trick holds 1 point, but your A♥ is bigger than any heart the others hold. Play the A♥ now, and keep the 2♥ to lose a later trick: this trick should be cheaper than the one that the A♥ could win later. If you play the 2♥ instead, you end up with the Q♠ about 8 times in 10, up from 4 in 10."
    difficulty: "hard"
  pb323ad:
    kind: card
    hands: N:QJ6.A72.K9832.92 K97.K94.AT7.KJT6 A5432.QJT.QJ654. T8.8653..AQ87543
    pass: across
    passes: {N: KD AH QS, E: AD KH KS, S: QD QH AS, W: QC AC 8H}
    played: |
      2C 6C KD 8C
      AD QD 7D 4D
      3C 9C TC QS
      7S 2S KS AS
      2D TD 5D TS
      9S 3S 8S JS
      3D 9H
    answer: JD
    theme: "free tricks"
    ask: "Which card do you play?"
    hints: ["North's 3♦ is winning the trick.", "If you are going to win a trick anyway, win it with a card you want to be rid of."]
    why: "North's 3♦ is winning the trick. The 6♦ would win this trick too, so get rid of the bigger J♦ and keep the 6♦ to lose a later trick. Playing the 6♦ instead costs about 4 points on average."
    difficulty: "hard"
  pedde65:
    kind: card
    hands: N:9.QT854.AQ653.JT 5.K92.JT987.7532 QT872.J7.K42.Q94 AKJ643.A63..AK86
    pass: left
    passes: {N: TC JC QH, E: TD JD KH, S: QC KD QS, W: KC AC AH}
    played: |
      2C 4C QC AC
      9S 5S 2S AS
      KD AD 7D 2D
      KC 3C 9C 8C
      3D 8D 4D QS
      5C KH 6C AH
      3H 4H 2H
    answer: JH
    theme: "free tricks"
    ask: "Which card do you play?"
    hints: ["You play last, and North's 4♥ is winning the trick.", "If you are going to win a trick anyway, win it with a card you want to be rid of."]
    why: "You play last, and North's 4♥ is winning the trick. The 7♥ would win this trick too, so get rid of the bigger J♥ and keep the 7♥ to lose a later trick. Playing the 7♥ instead costs about 3 points on average."
    difficulty: "medium"
  p14a94e:
    kind: card
    hands: N:KQJ85.J.97.K9872 9764.965.QJ63.Q5 A3.AKQT7.AT4.AT3 T2.8432.K852.J64
    pass: right
    passes: {N: KC 9D JH, E: QC JD QD, S: AD AH AS, W: JC 8D KD}
    played: |
      2C 5C 3C KC
      TS KS 4S 3S
      QD 3D 4D 9D
      7D 6D 8D 5D
      TC 6C 9C AH
      7H 4H QS 5H
      TD 2D JD AD
      6H TH JH 7C
      2S 5S 6S KH
      7S
    answer: QH
    theme: "discarding"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and your only heart is bigger than any heart the others hold.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no spades, and your Q♥ is bigger than any heart the others hold. Throw away the Q♥: someone else takes its point, and it can't win you a trick full of hearts later. Throwing away the A♣ instead costs about 1½ points on average."
    difficulty: "easy"
  p4f43d3:
    kind: card
    hands: N:94.Q.A9543.AKJ86 A765.J8742.T.T54 J32.AKT3.KJ762.7 KQT8.965.Q8.Q932
    pass: left
    passes: {N: KC AC QH, E: TD JH AS, S: KD KH AH, W: QD QS KS}
    played: |
      2C JC 4C 7C
      6C 5C JH 3C
      8C TC
    answer: TH
    theme: "discarding"
    ask: "Which card do you throw away?"
    hints: ["You have no clubs, and only two hearts.", "A big card is less dangerous when you have small ones of its suit to play first."]
    why: "You have no clubs, and only two hearts. Throw away the 10♥: the A♠ can wait, since you have the 2♠ and 3♠ to play when spades are led. Throwing away the A♠ instead costs about 3 points on average."
    difficulty: "hard"
  p948d17:
    kind: card
    hands: N:874.98.AJ865.T74 AT96.KQT75.KT3.J KQJ.32.9742.Q932 532.AJ64.Q.AK865
    pass: right
    passes: {N: AD 8H 9H, E: KD KH AS, S: QC QS KS, W: AC QD AH}
    played: |
      2C KC TC JC
      5S 8S 6S JS
      2D AD KD 3D
      3S 7S 9S AH
      5H 2H 4H KH
      4C QC 3C 8C
      7H 3H 6H AS
      TD 4D JH 8D
      TH
    answer: 9C AC
    theme: "discarding"
    ask: "Which card do you throw away?"
    hints: ["You have no hearts, and one of your clubs is bigger than any club the others hold.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no hearts, and your A♣ is bigger than any club the others hold. Throw away the A♣ before clubs are led and it wins you a trick. If you throw away the Q♦ instead, you end up with the Q♠ about 46% of the time, up from 34%."
    difficulty: "easy"
  p9fc8c0:
    kind: card
    hands: N:AQ.A843.KQT98.JT KT.K975.J7652.54 98542.QJ6.A3.A96 J763.T2.4.KQ8732
    pass: across
    passes: {N: KD QS AS, E: JD KH KS, S: AC AD QH, W: QC KC TH}
    played: |
      2C AC 4C 6C
      TC 5C 9C 8C
      8D 2D 3D JD
      4D 9D 5D KD
      2S JS JC TS
      3C AH QC QS
      5H 6H 2H 4H
      4S 3S AD TH
      5S 6S QD 9H
      7C TD KC
    answer: JH
    theme: "discarding"
    ask: "Which card do you throw away?"
    hints: ["You have no clubs, and your only heart is bigger than three of the others' five hearts.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no clubs, and your J♥ is bigger than three of the others' five hearts. Throw away the J♥: someone else takes its point, and it can't win you a trick full of hearts later. Throwing away the A♠ instead costs about 1½ points on average."
    difficulty: "easy"
  pc3c9b4:
    kind: card
    hands: N:AK5.743.864.KJT9 632.AK965.A5.843 T9.8.Q9732.AQ765 QJ874.QJT2.KJT.2
    pass: left
    passes: {N: KC KS AS, E: AD KH AH, S: QC AC QD, W: TD JD KD}
    played: |
      2C JC 3C 5C
      5S 2S 9S JS
      QD KD 5D 2D
      4D 9H 3D QS
      3H 5H 8H 2H
      6C AC TC 4C
      4S 9C 3S TS
      7C QC 7H 8C
      7S 4H 6S
    answer: KH AH
    theme: "discarding"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and one of your hearts is bigger than any heart the others hold.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no spades, and your A♥ is bigger than any heart the others hold. Throw away the A♥ before it wins you a trick, and keep the 7♦, which is good for losing one. Throwing away the 7♦ instead costs about 2 points on average."
    difficulty: "easy"
  pe413f7:
    kind: card
    hands: N:K92.J.KQJ843.JT8 QT753.K5.AT.A964 A6.QT64.9752.K73 J84.A98732.6.Q52
    pass: left
    passes: {N: JC JH KS, E: AC AD KH, S: KC QH AS, W: QC 6D AH}
    played: |
      2C QC 4C 3C
      9S 3S 6S AS
      JS 2S 5S KH
      8S AH 7S TH
      4S TC TS
    answer: 6H
    theme: "discarding"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and one of your hearts is smaller than five of the others' eight hearts.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no spades, and your 6♥ is smaller than five of the others' eight hearts. Throw away the 6♥, and keep the smaller 4♥, which has more hope of losing a trick. If you throw away the 4♥ instead, you end up with the Q♠ about 2 times in 10, up from 1 in 10."
    difficulty: "easy"
  pf09063:
    kind: card
    hands: N:AJT7.K.AQ632.T74 KQ942.AQT53..AKJ 853.864.8754.Q95 6.J972.KJT9.8632
    pass: across
    passes: {N: AD KH AS, E: AC AH KS, S: 9C QC 8S, W: TD JD KD}
    played: |
      2C QC JC 5C
      JS 2S 3S KS
      6S TS 4S 5S
      8S 9S AS 9D
      4D AH 3D TD
      3H 4H 2H TC
      5D JH 2D JD
      5H 6H 7H 9C
      3C 4C KC
    answer: KH
    theme: "discarding"
    ask: "Which card do you throw away?"
    hints: ["You have no clubs, and only two hearts.", "A big card is less dangerous when you have small ones of its suit to play first."]
    why: "You have no clubs, and only two hearts. Throw away the K♥: the A♦ can wait, since you have the 7♦ and 8♦ to play when diamonds are led. If you throw away the A♦ instead, you end up with the Q♠ about 21% of the time, up from 5%."
    difficulty: "easy"
  pf0bbb1:
    kind: card
    hands: N:AK984.543.KQ763. J53.KJ9.J82.QJT2 Q.T872.T95.A8743 T762.AQ6.A4.K965
    pass: right
    passes: {N: KD KS AS, E: QC KH JS, S: AC TH QS, W: AD QH AH}
    played: |
      2C 3C KC QC
      KD QD 2D 5D
      4D 3D 8D 9D
      4C 5C KH TC
      3S AH TS 9S
      6C 5H JC 7C
      5S
    answer: AD TD
    theme: "discarding"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and only two diamonds.", "A big card is less dangerous when you have small ones of its suit to play first."]
    why: "You have no spades, and only two diamonds. Throw away the A♦: the Q♥ can wait, since you have the 2♥ to play when hearts are led. If you throw away the Q♥ instead, you end up with the Q♠ about 20% of the time, up from 6%."
    difficulty: "medium"
  p22af39:
    kind: card
    hands: N:Q862.A943.AT98.4 AT.T8.J5432.J763 J94.KJ76.KQ.KQ52 K753.Q52.76.AT98
    pass: left
    passes: {N: AD AH QS, E: JC JD AS, S: KC KD KH, W: AC QH KS}
    played: |
      2C KC AC 3C
      4C 6C 5C TC
      7S 8S TS
    answer: AS
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, but you play last.", "Get rid of a big spade at a moment when the Q♠ can't land on it."]
    why: "Someone still holds the Q♠, but you play last. Get rid of the A♠ now, when she can't be dropped on it. If you play the 4♠ instead, you end up with the Q♠ about 3 times in 10, up from 1 in 10."
    difficulty: "medium"
  p2bab99:
    kind: card
    hands: N:K973.3.A942.KT52 AQ8.AQT98.763.97 J42.6542.KQ8.863 T65.KJ7.JT5.AQJ4
    pass: left
    passes: {N: KC AD KS, E: AH QS AS, S: QD KD JS, W: AC JH KH}
    played: |
      2C 7C 3C QC
      JS 9S 8S 2S
      TS 7S KS
    answer: QS
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["East's K♠ is winning the trick, and you hold the Q♠.", "A bigger spade on the table is a chance to get rid of your worst card."]
    why: "East's K♠ is winning the trick, and you hold the Q♠. Play the Q♠ under it: she can't win this trick, so her 13 points go to someone else. If you play the 4♠ instead, you end up with the Q♠ about 4 times in 10, up from almost never."
    difficulty: "easy"
  p2bea3b:
    kind: card
    hands: N:QJ8.JT75.A.A9764 T9642.K9832.4.KJ A53.Q.KJT7652.Q2 K7.A64.Q983.T853
    pass: right
    passes: {N: AD JH QS, E: JC KC KH, S: KD QH AS, W: QD AH KS}
    played: |
      2C TC AC AS
      JS 2S 3S 7S
      8S 4S
    answer: 5S
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, and West plays after you.", "A spade bigger than the Q♠ invites her owner to drop her on it."]
    why: "Someone still holds the Q♠, and West plays after you. Play the 5♠, which is too small to catch her: West could drop her on the K♠. If you play the K♠ instead, your best hope is to take all 26 points, which works only about 2 times in 10."
    difficulty: "easy"
  p2d9007:
    kind: card
    hands: N:KQT7.8653.AKT9.J J9854.AQT2.8.Q75 6.KJ.QJ76432.A63 A32.974.5.KT9842
    pass: right
    passes: {N: JC QS KS, E: QC QH AH, S: AC QD KH, W: KC 9H AS}
    played: |
      2C QC 5C 3C
      TS 4S
    answer: AS
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["You hold the A♠ with only one small spade to guard it, and someone still holds the Q♠.", "A big spade that will be forced out anyway is best played before it is your only one."]
    why: "You hold the A♠ with only one small spade to guard it, and someone still holds the Q♠. Risk the A♠ now: she could land on it, but keeping it for later is the bigger danger. If you play the 6♠ instead, you end up with the Q♠ about 4 times in 10, up from 3 in 10."
    difficulty: "hard"
  p5ebe7f:
    kind: card
    hands: N:7532.95.Q86.9762 86.AT632.T754.KJ AKQ4.Q874.K2.853 JT9.KJ.AJ93.AQT4
    played: |
      2C JC 3C AC
      JS 7S 6S 4S
      TS 5S 8S
    answer: KS AS
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠, and no bigger spade is on the table.", "The Q♠ is safe to play only when a bigger card will take the trick."]
    why: "You hold the Q♠, and no bigger spade is on the table. Play the A♠ and keep her back: she would win this trick and cost you 13 points. If you play the Q♠ instead, you almost always end up with her, up from 4 in 10."
    difficulty: "easy"
  p5f1eec:
    kind: card
    hands: N:AK976.A98764.J.Q Q3.KQT32.AK9.AK7 J84.J.QT864.J983 T52.5.7532.T6542
    pass: across
    passes: {N: QC KS AS, E: AC AD KH, S: QD JH JS, W: TC 2D 5H}
    played: |
      2C QD 7C 3C
      2D 4D AD JD
      TS JS 3S
    answer: KS AS
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, but you play last.", "Get rid of a big spade at a moment when the Q♠ can't land on it."]
    why: "Someone still holds the Q♠, but you play last. Get rid of the A♠ now, when she can't be dropped on it. If you play the 4♠ instead, you end up with the Q♠ about 6 times in 10, up from 3 in 10."
    difficulty: "medium"
  p689ab6:
    kind: card
    hands: N:JT643.AJ74.8.842 5.QT9532.943.AT3 AK98.K.Q762.QJ75 Q72.86.AKJT5.K96
    played: |
      2C 3C 5C KC
      6C 8C TC 7C
      3D 2D AD 8D
      9C 4C AC JC
      4D 6D 5D AH
      7D TD JH 9D
      JD 7H QH QD
      8S 7S JS 5S
      TS TH
    answer: 9S
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, and West plays after you.", "A spade bigger than the Q♠ invites her owner to drop her on it."]
    why: "Someone still holds the Q♠, and West plays after you. Play the 9♠, which is too small to catch her: West could drop her on the A♠. If you play the A♠ instead, you almost always end up with the Q♠, up from 93%."
    difficulty: "easy"
  p81b30b:
    kind: card
    hands: N:8.Q932.AQJ64.QJ2 KJ6542.A87.2.863 Q.KJT654.KT73.K7 AT973..985.AT954
    pass: left
    passes: {N: QC QD AD, E: AH JS KS, S: KC KD KH, W: AC 8D 9D}
    played: |
      2C 3C 7C KC
      KD JD 2D 3D
      5D 4D QD 7D
      2S
    answer: JS KS
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠, and no bigger spade is on the table.", "The Q♠ is safe to play only when a bigger card will take the trick."]
    why: "You hold the Q♠, and no bigger spade is on the table. Play the J♠ and keep her back: she could win this trick and cost you 13 points. If you play the Q♠ instead, you almost always end up with her, up from 6 in 10."
    difficulty: "easy"
  p95ce54:
    kind: card
    hands: N:62.KT964.K753.KQ QJ93.52.2.T98632 AT74.AQ7.QT4.A74 K85.J83.AJ986.J5
    pass: right
    passes: {N: QC KC KH, E: TC JS QS, S: AC AH AS, W: AD JH KS}
    played: |
      2C 4C KC TC
      8S JS 3S
    answer: KS
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, but you play last.", "Get rid of a big spade at a moment when the Q♠ can't land on it."]
    why: "Someone still holds the Q♠, but you play last. Get rid of the K♠ now, when she can't be dropped on it. If you play the 4♠ instead, you end up with the Q♠ about 2 times in 10, up from 1 in 10."
    difficulty: "medium"
  paabd11:
    kind: card
    hands: N:QJ987.653.A98.54 A54.8.QT742.QJ63 KT6.AKQ2.K653.T7 32.JT974.J.AK982
    pass: left
    passes: {N: 8D 9D AD, E: QC QD AS, S: KH AH KS, W: AC JD JH}
    played: |
      2C AC 3C 7C
      JD 2D 3D KS
      4C 6C TC KC
      3S JS 4S
    answer: AS
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, but you play last.", "Get rid of a big spade at a moment when the Q♠ can't land on it."]
    why: "Someone still holds the Q♠, but you play last. Get rid of the A♠ now, when she can't be dropped on it. If you play the 6♠ instead, you end up with the Q♠ about 5 times in 10, up from 2 in 10."
    difficulty: "easy"
  pb42c97:
    kind: card
    hands: N:8.KQT9852.T96.Q9 9643..K4.AK86543 AKQ7.AJ3.AQ3.J72 JT52.764.J8752.T
    pass: left
    passes: {N: 9C QC KH, E: KC AC KD, S: AD AH AS, W: TC JD 6H}
    played: |
      2C AS TC 3C
      8S 3S 7S JS
      TS JD 4S
    answer: KS
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠, and no bigger spade is on the table.", "The Q♠ is safe to play only when a bigger card will take the trick."]
    why: "You hold the Q♠, and no bigger spade is on the table. Play the K♠ and keep her back: she would win this trick and cost you 13 points. If you play the Q♠ instead, you almost always end up with her, up from 5 in 10."
    difficulty: "easy"
  pb82caf:
    kind: card
    hands: N:Q86.AQ83.95.T975 KT93.K75.AK32.K2 52.9642.JT8.AJ83 AJ74.JT.Q764.Q64
    pass: across
    passes: {N: QH AH QS, E: AD KH KS, S: JC AC JD, W: TH JH AS}
    played: |
      2C 3C QC AC
      8S 3S
    answer: 5S 2S
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠, and no bigger spade is on the table.", "The Q♠ is safe to play only when a bigger card will take the trick."]
    why: "You hold the Q♠, and no bigger spade is on the table. Play the 2♠ and keep her back: she could win this trick and cost you 13 points. If you play the Q♠ instead, you almost always end up with her, up from 5 in 10."
    difficulty: "easy"
  pc83685:
    kind: card
    hands: N:T973.KJ8.QJ65.J9 85.AQ65.T987.Q32 AQJ4.T92.3.AT754 K62.743.AK42.K86
    played: |
      2C 4C KC JC
      6C 9C 3C 5C
      TS 5S 4S KS
      6S 9S 8S JS
      3D AD QD 7D
      2S 7S AH
    answer: AS
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠, and no bigger spade is on the table.", "The Q♠ is safe to play only when a bigger card will take the trick."]
    why: "You hold the Q♠, and no bigger spade is on the table. Play the A♠ and keep her back: she would win this trick and cost you 13 points. If you play the Q♠ instead, you almost always end up with her, up from 4 in 10."
    difficulty: "easy"
  pe1f0f7:
    kind: card
    hands: N:83.AKQJ9.874.Q64 AKJ4.T6.3.JT8752 Q92.32.QT652.AK3 T765.8754.AKJ9.9
    played: |
      2C 3C 9C QC
      8S 4S 2S TS
      7S 3S JS
    answer: 9S
    theme: "the queen"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠, and no bigger spade is on the table.", "The Q♠ is safe to play only when a bigger card will take the trick."]
    why: "You hold the Q♠, and no bigger spade is on the table. Play the 9♠ and keep her back: she would win this trick and cost you 13 points. If you play the Q♠ instead, you almost always end up with her, up from 4 in 10."
    difficulty: "easy"
