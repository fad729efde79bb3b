# Written by the commands in training/.
format: 2
title: Practice
exercises:
  p5293ad:
    kind: card
    hands: N:2.83.AK8654.KJ65 K983.A642.3.Q984 AQ54.QT97.92.T32 JT76.KJ5.QJT7.A7
    played: |
      2C AC KC QC
      JS 2S 9S AS
      9D QD AD 3D
      5C 4C TC 7C
      2D 7D 6D KS
      TS JC 8S 5S
      7S 8H 3S 4S
      6S 6C 8C QS
      3C KH 3H 9C
      2H 7H 5H KD
    answer: 9H TH
    theme: "leading hearts"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Your Q♥ is bigger than three of the others' four hearts.", "Whoever wins a trick of hearts takes a point for every heart in it."]
    why: "Your Q♥ is bigger than three of the others' four hearts. Lead the 9♥, which has some hope of being beaten: the Q♥ is more likely to win the trick, with every heart in it. Leading the Q♥ instead costs about 1½ points on average."
  p589506:
    kind: card
    hands: N:Q7.A832.K94.KQ95 AT94.T954.32.862 J82.QJ76.AJ86.J7 K653.K.QT75.AT43
    pass: left
    passes: {N: KC KD QS, E: 9H TH AS, S: AD JH QH, W: QD KH KS}
    played: |
      2C JC AC QC
      6S 7S TS AS
      JS 5S KS QS
      QD KD JD AD
      3S 9D 4S 8S
      7C 4C 9C KC
      2D 6D 5D 4D
      2S QH AH 9S
      3D 8D 7D KH
    answer: 6H 7H
    theme: "leading hearts"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Your 9♥ is bigger than five of the others' six hearts.", "Whoever wins a trick of hearts takes a point for every heart in it."]
    why: "Your 9♥ is bigger than five of the others' six hearts. Lead the 6♥, which has some hope of being beaten: the 9♥ is more likely to win the trick, with every heart in it. Leading the 9♥ instead costs about 2 points on average."
  p75cf94:
    kind: card
    hands: N:AJT6.763.A8.AQT2 975.4.Q6542.J765 Q42.KQ98.KJT7.K9 K83.AJT52.93.843
    pass: left
    passes: {N: 8D AD AS, E: JC QD 4H, S: 9C KC QS, W: JH AH KS}
    played: |
      2C 7C JC KC
      9D KS AD KD
      5C QD 9C AC
      JS 9S 4S 8S
      TS 7S 2S 3S
      6S 5S JD QS
      3D QC 2D TD
      7D TH TC 6D
      4H 2H 3H 6C
      8H 5H 7H 8D
    answer: 9H
    theme: "leading hearts"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["The only hearts that the others hold are the A♥, J♥ and 6♥.", "Whoever wins a trick of hearts takes a point for every heart in it."]
    why: "The only hearts that the others hold are the A♥, J♥ and 6♥. Lead the 9♥, which will probably be beaten: the Q♥ is more likely to win the trick, with every heart in it. Leading the Q♥ instead costs about 1½ points on average."
  p82bce6:
    kind: card
    hands: N:AQ8.Q43.KJ543.98 6.T86.AT86.AJT65 JT2.AKJ952.72.42 K97543.7.Q9.KQ73
    pass: left
    passes: {N: QH QS AS, E: AC AD TH, S: JH KH AH, W: KC 9D QD}
    played: |
      2C QC KC JC
      8S AS JS KS
      TD AD AH KD
      TS 9S 9C 6S
      2S 7S 8C QS
      6D 2D KH 5D
      8D 7D JH 4D
      5C 4C 3C 4H
      6C AC 7C 3H
    answer: 2H 5H
    theme: "leading hearts"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Your 9♥ is bigger than three of the others' four hearts.", "Whoever wins a trick of hearts takes a point for every heart in it."]
    why: "Your 9♥ is bigger than three of the others' four hearts. Lead the 2♥, which someone has to beat: the 9♥ is more likely to win the trick, with every heart in it. Leading the 9♥ instead costs about 2 points on average."
  pc4b1dc:
    kind: card
    hands: N:A9632.6.AKJ96.J8 T.KQ92.Q5.KT9542 QJ874.A73.T743.A K5.JT854.82.Q763
    pass: left
    passes: {N: 8C JC AD, E: QD QH KH, S: AC 7H AH, W: TH JH KS}
    played: |
      2C QD AC AS
      5S 9S TS JS
      3D 8D KD AD
      5D 4D 2D JD
      6D 9H 7D AH
      3H 4H 6H 2H
      9D KC TD QC
      QH 8H JH JC
    answer: 4S
    theme: "leading hearts"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Your K♥ is bigger than any heart the others hold.", "Whoever wins a trick of hearts takes a point for every heart in it."]
    why: "Your K♥ is bigger than any heart the others hold. Lead the 4♠, which will probably be beaten: the K♥ would win the trick, with every heart in it. You still have the Q♠ to get rid of: if you lead the K♥ instead, you almost always end up with the Q♠, up from 8 in 10."
  p07d551:
    kind: card
    hands: N:865.KJT4.QT76.J5 T.96.J53.AKT9843 K73.Q82.AK94.Q62 AQJ942.A753.82.7
    pass: left
    passes: {N: QD JH KH, E: KC AC JD, S: KD AD KS, W: 7C 8D AH}
    played: |
      2C AD JC 3C
      8S TS 3S AS
      KD TD 3D
    answer: 9D JD
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["West's K♦ is winning the trick, and you have more than one card under it.", "When several cards lose the trick, play the one you least want to keep."]
    why: "West's K♦ is winning the trick, and you have more than one card under it. Duck (play under it) with the J♦: it loses just as surely as the 4♦, and the smaller card is safer to keep. The Q♠ can land on any later trick that you win: if you play the 4♦ and keep the J♦, you end up with the Q♠ about 43% of the time, up from 27%."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["West plays after you, and one of your hearts is smaller than any heart the others hold.", "When you go over the top card, leave room for someone to go over you."]
    why: "West plays after you, and your 4♥ is smaller than any heart the others hold. Play the 4♥: it is more likely than the 10♥ to be beaten, and then someone else will take the trick and any points in it. Playing the 10♥ instead costs about 3 points on average."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["West and North play after you, and one of your hearts is smaller than any heart the others hold.", "When you go over the top card, leave room for someone to go over you."]
    why: "West and North play after you, and your 8♥ is smaller than any heart the others hold. Play the 8♥: it is more likely than the Q♥ to be beaten, and then someone else will take the trick and any points in it. Playing the Q♥ instead costs about 2 points on average."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["The Q♠ is in this trick.", "Let someone else win a trick that has points in it."]
    why: "The Q♠ is in this trick. Duck (play under the 5♦) with the 4♦: the J♦ would win the trick, and her 13 points. If you play the J♦ instead, you almost always end up with the Q♠."
  p7654e5:
    kind: card
    hands: N:94.Q.A9543.AKJ86 A765.J8742.T.T54 J32.AKT3.KJ762.7 KQT8.965.Q8.Q932
    pass: left
    passes: {N: KC AC QH, E: TD JH AS, S: KD KH AH, W: QD QS KS}
    played: |
      2C JC 4C 7C
      6C 5C JH 3C
      8C TC TH 9C
      2H 3H 5H QS
      KD AD QH 2D
      4S 5S 2S TS
      QC KS KC AS
      4H JS 6H 9S
      8D 5D 8H
    answer: 6D 7D
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick holds 1 point.", "Let someone else win a trick that has points in it."]
    why: "This trick holds 1 point. Duck (play under the 8♦) with the 7♦: the J♦ would win the trick, and every point in it. Playing the J♦ instead costs about 2 points on average."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick holds 1 point.", "Let someone else win a trick that has points in it."]
    why: "This trick holds 1 point. Duck (play under the 5♥) with the 2♥: the 6♥ could win the trick, and every point in it. Playing the 6♥ instead costs about 1½ points on average."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["North's K♣ is winning the trick, and you have more than one card under it.", "When several cards lose the trick, play the one you least want to keep."]
    why: "North's K♣ is winning the trick, and you have more than one card under it. Duck (play under it) with the Q♣: it loses just as surely as the 7♣, and the smaller card is safer to keep. Playing the 7♣ instead costs about 2 points on average."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick holds 2 points.", "Let someone else win a trick that has points in it."]
    why: "This trick holds 2 points. Duck (play under the 10♥) with the 6♥: the K♥ would win the trick, and every point in it. Playing the K♥ instead costs about 1½ points on average."
  pc164db:
    kind: card
    hands: N:A5.AKJ4.75.AQJ72 QJ.T853.QJ62.853 T98632.Q62.A9.T6 K74.97.KT843.K94
    played: |
      2C 3C 6C KC
      4C 7C 5C TC
      2S 7S 5S JS
      2D 9D KD 7D
      3D 5D 6D AD
      3S 4S AS QS
      JC 8C QH 9C
      4H 3H
    answer: 2H
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["North is the only player with points (14 so far), but is unlikely to shoot the moon by taking all 26. This trick holds 2 points.", "Let someone else win a trick that has points in it."]
    why: "North is the only player with points (14 so far), but is unlikely to shoot the moon by taking all 26. This trick holds 2 points. Duck (play under the 4♥) with the 2♥: the 6♥ could win the trick, and every point in it. Playing the 6♥ instead costs about 1½ points on average."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You play last, and this trick has no points in it.", "A trick that can't cost you anything is the time to get rid of a big card."]
    why: "You play last, and this trick has no points in it. Win it for free with the Q♣, and keep the 5♣ to lose a later trick. If you play the 5♣ and keep the Q♣, you end up with the Q♠ about 4 times in 10, up from 3 in 10."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You play last, and this trick has no points in it.", "A trick that can't cost you anything is the time to get rid of a big card."]
    why: "You play last, and this trick has no points in it. Win it for free with the A♦, and keep the J♦ to lose a later trick. The Q♠ can land on any later trick that you win: if you play the J♦ and keep the A♦, you end up with the Q♠ about 3 times in 10, up from 1 in 10."
  p511792:
    kind: card
    hands: N:9.QT854.AQ653.JT 5.K92.JT987.7532 QT872.J7.K42.Q94 AKJ643.A63..AK86
    pass: left
    passes: {N: TC JC QH, E: TD JD KH, S: QC KD QS, W: KC AC AH}
    played: |
      2C 4C QC AC
      9S 5S 2S AS
      KD AD 7D 2D
      KC 3C 9C 8C
      3D 8D
    answer: TD JD
    theme: "free tricks"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it yet, and your J♦ is bigger than three of the others' four diamonds.", "A card that may have to win a trick is best played on a cheap one."]
    why: "This trick has no points in it yet, and your J♦ is bigger than three of the others' four diamonds. Risk the J♦ now, and keep the 4♦ to lose a later trick: the longer you hold a big card, the more points it can catch. The Q♠ can land on any later trick that you win: if you play the 4♦ and keep the J♦, you end up with the Q♠ about 3 times in 10, up from 2 in 10."
  p5a488b:
    kind: card
    hands: N:AJ43.AJ94.86.K83 T876.T2.J72.A964 K95.K8765.AQ5.JT Q2.Q3.KT943.Q752
    totals: {N: 48, E: 89, S: 62, W: 70}
    pass: left
    passes: {N: KC JH AS, E: AC JD TH, S: AD 8H KS, W: KD QH QS}
    played: |
      2C 8C KC AC
      9S 2S JS AS
      7D QD AD KD
      3D 8D 2D
    answer: JD
    theme: "free tricks"
    difficulty: "easy"
    ask: "Play to win the game, so look at the totals. Which card do you play?"
    hints: ["You play last, and this trick has no points in it.", "A trick that can't cost you anything is the time to get rid of a big card."]
    why: "You play last, and this trick has no points in it. Win it for free with the J♦, and keep the 5♦ to lose a later trick. The Q♠ can land on any later trick that you win: if you play the 5♦ and keep the J♦, you end up with the Q♠ about 27% of the time, up from 15%."
  p814110:
    kind: card
    hands: N:8.QT75.AKJ5.Q863 Q32.AJ6.9873.AK4 T976.K42.42.JT75 AKJ54.983.QT6.92
    pass: across
    passes: {N: KD AD QH, E: KC AC AH, S: JC KH TS, W: QD KS AS}
    played: |
      2C QC 4C 5C
      TS 2S 6S JS
      5S 8S 3S 7S
      JD 3D 2D TD
      5D 7D
    answer: KD AD
    theme: "free tricks"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it yet, and one of your diamonds is bigger than any diamond the others hold.", "A card that may have to win a trick is best played on a cheap one."]
    why: "This trick has no points in it yet, and your A♦ is bigger than any diamond the others hold. Risk the A♦ now, and keep the 4♦ to lose a later trick: the longer you hold a big card, the more points it can catch. The Q♠ can land on any later trick that you win: if you play the 4♦ and keep the A♦, you end up with the Q♠ about 3 times in 10, up from 1 in 10."
  p849274:
    kind: card
    hands: N:K653.8642.4.K842 AT4.93.AJ73.AT53 Q7.AJ75.Q852.Q76 J982.KQT.KT96.J9
    pass: left
    passes: {N: KC 8H KS, E: AC AD AS, S: QD AH QS, W: 9C JC KH}
    played: |
      2C 3C 6C KD
      2D QD 4D 3D
      6D KH 7D
    answer: AD
    theme: "free tricks"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick holds 1 point, and one of your diamonds is bigger than any diamond the others hold.", "A big card will win a trick sooner or later, so choose a cheap one."]
    why: "This trick holds 1 point, and your A♦ is bigger than any diamond the others hold. Accept a few points now with the A♦, and keep the 5♦ to lose a later trick: the A♦ is likely to win a trick anyway, and a later one could cost more. The Q♠ can land on any later trick that you win: if you play the 5♦ and keep the A♦, you end up with the Q♠ about 8 times in 10, up from 6 in 10."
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
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick holds 1 point, and one of your hearts is bigger than any heart the others hold.", "A big card will win a trick sooner or later, so choose a cheap one."]
    why: "This trick holds 1 point, and your A♥ is bigger than any heart the others hold. Accept a few points now with the A♥, and keep the 2♥ to lose a later trick: the A♥ is likely to win a trick anyway, and a later one could cost more. The Q♠ can land on any later trick that you win: if you play the 2♥ and keep the A♥, you end up with the Q♠ about 7 times in 10, up from 4 in 10."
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
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["North's 3♦ is winning the trick.", "If you are going to win a trick anyway, win it with a card you want to be rid of."]
    why: "North's 3♦ is winning the trick. The 6♦ would win this trick too, so get rid of the bigger J♦ and keep the 6♦ to lose a later trick. Playing the 6♦ instead costs about 2 points on average."
  pcc4039:
    kind: card
    hands: N:Q862.A943.AT98.4 AT.T8.J5432.J763 J94.KJ76.KQ.KQ52 K753.Q52.76.AT98
    pass: left
    passes: {N: AD AH QS, E: JC JD AS, S: KC KD KH, W: AC QH KS}
    played: |
      2C KC AC 3C
      4C 6C
    answer: JC QC
    theme: "free tricks"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it yet, and one of your clubs is bigger than any club the others hold.", "A card that may have to win a trick is best played on a cheap one."]
    why: "This trick has no points in it yet, and your Q♣ is bigger than any club the others hold. Risk the Q♣ now, and keep the 5♣ to lose a later trick: the longer you hold a big card, the more points it can catch. If you play the 5♣ and keep the Q♣, you end up with the Q♠ about 3 times in 10, up from 2 in 10."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and your only heart is bigger than any heart the others hold.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no spades, and your Q♥ is bigger than any heart the others hold. Throw away the Q♥: a trick that it won would be full of hearts, while one won by the A♣ may have no points. Throwing away the A♣ instead costs about 1½ points on average."
  p296c03:
    kind: card
    hands: N:QT5.K87.JT7.AJ98 J932.AJT.63.QT73 AK76.Q64.K9852.6 84.9532.AQ4.K542
    pass: across
    passes: {N: AC KH QS, E: TH JH AH, S: QH KS AS, W: KC QD AD}
    played: |
      2C JC KC AC
      6C 5C 9C QC
      JS 7S 8S AS
      JD AD KD 4D
      9S 6S 4S KS
      TS 3S QS AH
      4H 3H 7H QD
      7D 6D 5D 4C
      8H 3D 6H 5H
      8C 7C
    answer: KH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no clubs, and your only heart is bigger than any heart the others hold.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no clubs, and your K♥ is bigger than any heart the others hold. Throw away the K♥ before it wins you a trick, and keep the 9♦, which is better for losing one. If you throw away the 9♦ instead, you get stuck with every trick after this one about 4 times in 10, up from almost never."
  p2ba234:
    kind: card
    hands: N:AQT86..9876.AT62 K43.QJT875.T42.8 9.K96432.A5.J953 J752.A.KQJ3.KQ74
    pass: left
    passes: {N: AC 8D 9D, E: 8C QH KS, S: JC AD KH, W: KC KD AH}
    played: |
      2C AC 9C QC
      4S 9S JS AS
      KD TD 5D AD
      7S 6S 3S KS
      3C 4C KC JH
      6D 4D QH 3D
      7D 2D 9H QD
      5S TS TH 6H
      6C 8H 5C JC
      2S 8S 7H
    answer: 8C
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and the only clubs that the others hold are the 10♣ and 7♣.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no spades, and the only clubs that the others hold are the 10♣ and 7♣. Throw away the 8♣, which could still win you a trick, and keep the 4♥, which is better for losing one. The Q♠ can land on any later trick that you win: if you throw away the 4♥ and keep the 8♣, you end up with the Q♠ about 2 times in 10, up from almost never."
  p433758:
    kind: card
    hands: N:Q985.Q6.753.K762 .K7542.QJ94.A943 KJ643.JT.KT62.J5 AT72.A983.A8.QT8
    rules: standard, jack_of_diamonds=yes
    pass: left
    passes: {N: KC QH QS, E: AC 9D KH, S: JC TH JH, W: 8D AH AS}
    played: |
      2C KC AC QC
      5C 8C 7C 9C
      QD TD AD 8D
      TS 9S QS JS
      3C
    answer: KH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "In this game the J♦ takes 10 off your score. Which card do you throw away?"
    hints: ["You have no clubs, and only one heart.", "A big card is less dangerous when you have small ones of its suit to play first."]
    why: "You have no clubs, and only one heart. Throw away the K♥ before it wins you a trick: the K♠ can wait, since you have the 3♠ and 4♠ to play when spades are led. Throwing away the K♠ instead costs about 3 points on average."
  p673dce:
    kind: card
    hands: N:T7.Q543.KQ2.T532 A852.K98.T5.AKQJ QJ94.J762.864.84 K63.AT.AJ973.976
    pass: right
    passes: {N: QD KD QH, E: AC KH AS, S: 8C JH QS, W: AD AH KS}
    played: |
      2C KC 4C 9C
      TD AD KD 2D
      4D 3D AS 5D
      8C KS 7C AC
      TS 8S JS 6S
      9S 3S 7S 5S
      4S QH KH 2S
      6D QD 5H QS
      7D 4H QC 8D
      2H TH 3H 9H
      6C 5C JC
    answer: AH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no clubs, and one of your hearts is bigger than any heart the others hold.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no clubs, and your A♥ is bigger than any heart the others hold. Throw away the A♥ before it wins you a trick, and keep the smaller 7♥, which is less likely to. Throwing away the 7♥ instead costs about 1½ points on average."
  p7c4e60:
    kind: card
    hands: N:8654.AQ97532.3.Q AK9..Q9765.AJ985 2.J864.KT4.K6432 QJT73.KT.AJ82.T7
    pass: across
    passes: {N: QC QH AH, E: AC KS AS, S: TD KD JH, W: AD TH KH}
    played: |
      2C AC KD JC
      JD TD AD 4D
      9S 2S AS 8S
      2D 3D 5D AH
      6D QH 8D JH
      7C 9H 5C 6C
      TC 7H 9C 4C
      3S 6S KH
    answer: 6H 8H
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and your hearts are the 8♥, 6♥ and 4♥.", "A big card is less dangerous when you have small ones of its suit to play first."]
    why: "You have no spades, and your hearts are the 8♥, 6♥ and 4♥. Throw away the 8♥ before it wins you a trick: the K♣ can wait, since you have the 3♣ to play when clubs are led. The Q♠ can land on any later trick that you win: if you throw away the K♣ instead, you end up with the Q♠ about 27% of the time, up from 21%."
  pb358f8:
    kind: card
    hands: N:AQT63.J.832.AT62 K.7.AKQ76.KJ9875 J7.KT9865432..Q4 98542.AQ.JT954.3
    pass: across
    passes: {N: TC AC JH, E: KD AD KS, S: 4C QC KH, W: JD QH AH}
    played: |
      2C KC AC 3C
      JS 9S AS AH
      8D QD TC AD
      4D 3D 6D JH
      7D TH 5D 2D
      5C 9H KS 4C
      7H 6H KD KH
      6C 7C 8H TD
      8C
    answer: 7S
    theme: "discarding"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no clubs, and your only spade is bigger than five of the others' eight spades.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no clubs, and your 7♠ is bigger than five of the others' eight spades. Throw away the 7♠ before it wins you a trick, and keep the 5♥, which is better for losing one. The danger is being stuck on lead: if you throw away the 5♥ and keep the 7♠, you end up with the Q♠ about 5 times in 10, up from almost never."
  pb9bdb2:
    kind: card
    hands: N:KJ73.AQ7.Q95.T87 Q.KT65.AT72.KQJ4 A9865.8.K843.932 T42.J9432.J6.A65
    pass: across
    passes: {N: QH AH KS, E: AD KH QS, S: 8D KD 8H, W: AC JD JH}
    played: |
      2C 6C TC AC
      2D 4D AD KD
      5C 8C 4C 9C
      3D 6D 5D JD
      7D
    answer: AH QH
    close: 3C
    theme: "discarding"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no diamonds, and one of your hearts is bigger than any heart the others hold.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no diamonds, and your A♥ is bigger than any heart the others hold. Throw away the A♥: a trick that it won would be full of hearts, while one won by the A♠ may have no points. Throwing away the A♠ instead costs about 4 points on average."
  pe1eb4c:
    kind: card
    hands: N:92.K6432.Q.AK875 KJT54.T.AK985.42 Q76.A8.T643.QJT6 A83.QJ975.J72.93
    played: |
      2C QC 9C AC
      9S JS 7S AS
      8S 2S TS 6S
      4C 6C 3C KC
      QD AD TD JD
      5D 4D 7D KH
      3S 6H 5S QS
      3D 2D 4H KD
      TH 8H 9H 3H
      8D 6D QH 2H
      9D
    answer: AH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no diamonds, and your only heart is bigger than any heart the others hold.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no diamonds, and your A♥ is bigger than any heart the others hold. Throw away the A♥: a trick that it won would be full of hearts, while one won by the J♣ may have no points. Throwing away the J♣ instead costs about 1 point on average."
  pf6c728:
    kind: card
    hands: N:Q.J754.KQ86542.7 A8653.KQT2.J7.K9 KT7.A98.93.QJT54 J942.63.AT.A8632
    pass: left
    passes: {N: 7C JH QS, E: 9C KC KH, S: 9H AH KS, W: AC TD AD}
    played: |
      2C AC 7C KC
      2D JD 9D KS
      7D 3D AH 6D
      2H 8H 6H 7H
      TS JS 5H 8S
      9S 4H 6S 7S
      4S AD 3S
    answer: KH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and only one heart.", "A big card is less dangerous when you have small ones of its suit to play first."]
    why: "You have no spades, and only one heart. Throw away the K♥ before it wins you a trick: the Q♣ can wait, since you have the 4♣ and 5♣ to play when clubs are led. The Q♠ can land on any later trick that you win: if you throw away the Q♣ and keep the K♥, you end up with the Q♠ about 3 times in 10, up from 1 in 10."
  pf99347:
    kind: card
    hands: N:A654.A96.A.AK875 JT98.J753.J85.J2 KQ73.T.QT64.QT64 2.KQ842.K9732.93
    pass: right
    passes: {N: AD AH AS, E: JC JD JH, S: TH QS KS, W: KD QH KH}
    played: |
      2C QC 9C AC
      6S KS 7S AS
      2S 5S JS 3S
      8D KD AD JD
      3C 5C QS 4C
      4S TS
    answer: QH KH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and one of your hearts is bigger than ten of the others' eleven hearts.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no spades, and your K♥ is bigger than ten of the others' eleven hearts. Throw away the K♥: a trick that it won would be full of hearts, while one won by the Q♦ may have no points. Throwing away the Q♦ instead costs about 3 points on average."
  p049183:
    kind: card
    hands: N:K543.Q5.QT653.JT 2.A2.AKJ8.AKQ965 Q97.JT9873.92.74 AJT86.K64.74.832
    played: |
      2C JC AC 7C
      2S 9S JS KS
      5S AH 7S 6S
    answer: 4C
    theme: "voids"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You have only one club, and you hold the Q♠.", "Once you have none of a suit, each lead of it lets you throw a card away."]
    why: "You have only one club, and you hold the Q♠. Lead the 4♣ to empty the suit: next time clubs are led, you can throw away the Q♠. If you lead the 2♦ instead, you end up with the Q♠ about 82% of the time, up from 77%."
  p78a192:
    kind: card
    hands: N:2.843.AQ32.KJ842 9875.A95.J987.93 AQJ3.KJT62.T.T75 KT64.Q7.K654.AQ6
    played: |
      2C 9C TC AC
      4D AD JD TD
      2S 9S AS KS
      5C QC JC 3C
      TS 8H 8S 3S
      6S 4H 7S JS
    answer: 7C
    theme: "voids"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You have only one club, and you hold the Q♠.", "Once you have none of a suit, each lead of it lets you throw a card away."]
    why: "You have only one club, and you hold the Q♠. Lead the 7♣ to empty the suit: next time clubs are led, you can throw away the Q♠. Leading the 2♥ instead costs about 2 points on average."
  p8d41dc:
    kind: card
    hands: N:AJ3.K875.J7.9532 K95.QJ6.AK863.A4 876.T3.954.KQT86 QT42.A942.QT2.J7
    pass: right
    passes: {N: JD KH AS, E: AC QH KS, S: QC KC TH, W: JC AH QS}
    played: |
      2C KC JC 7C
      9S 8S AS KS
      TS JS 5S 7S
      3S JH 6S 4S
      9D QD 7D AD
      4C 6C KH 5C
      3H 2H 5H TH
      6H AH 9H QH
      4D 2D 8H 3D
    answer: 5D
    theme: "voids"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You have only one diamond.", "Of two safe leads, choose the shorter suit: once it is gone, you can throw cards away."]
    why: "You have only one diamond. Lead the 5♦, which someone has to beat: it also brings you closer to having no diamonds, so that you can throw a card away whenever they are led. You still have the Q♠ to get rid of: if you lead the 8♣ instead, you end up with the Q♠ about 6 times in 10, up from 3 in 10."
  pf14bf9:
    kind: card
    hands: N:T965.9873.K7.J73 K2.K.AJ96432.KQ8 Q74.A652.QT5.AT5 AJ83.QJT4.8.9642
    played: |
      2C JC KC AC
      QD 8D KD AD
      2D TD AS 7D
    answer: 5D
    theme: "voids"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You have only one diamond, and you hold the Q♠.", "Once you have none of a suit, each lead of it lets you throw a card away."]
    why: "You have only one diamond, and you hold the Q♠. Lead the 5♦ to empty the suit: next time diamonds are led, you can throw away the Q♠. If you lead the 5♣ instead, you end up with the Q♠ about 54% of the time, up from 39%."
  p409707:
    kind: card
    hands: N:A95.KQT9654.2.86 743.87.QJT864.74 J8.A2.AK975.A932 KQT62.J3.3.KQJT5
    played: |
      2C KC 8C 7C
      3D 2D QD AD
      JS KS 9S 7S
      5C 6C 4C AC
      8S 6S 5S 4S
    answer: 3C 9C
    theme: "exit cards"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Your diamonds are the K♦, 9♦, 7♦ and 5♦.", "A small card is worth keeping when it protects a big one of the same suit."]
    why: "Your diamonds are the K♦, 9♦, 7♦ and 5♦. Lead the 3♣, which someone has to beat: you may need the 5♦ when diamonds are led, so that your K♦ doesn't have to win the trick. The Q♠ can land on any later trick that you win: if you lead the 5♦ instead, you end up with the Q♠ about 2 times in 10, up from 1 in 10."
  p54071b:
    kind: card
    hands: N:T92.AK87.K9.9873 QJ.T654.7632.AK4 8743.J.A85.QJ652 AK65.Q932.QJT4.T
    pass: right
    passes: {N: 9D KD AH, E: KC AC QS, S: QC AD JH, W: TC KS AS}
    played: |
      2C KD AC 4C
      3C QC 5C AH
      2D 5D QD QS
      5S TS JS 3S
      3D 8D 4D KH
      4S 6S 9S JH
      2S TH 7S QH
    answer: TC JC
    theme: "exit cards"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["One of your clubs is bigger than three of the others' four clubs.", "Play a card that is going to win while you still have a small one to lose the lead with."]
    why: "Your 10♣ is bigger than three of the others' four clubs. Lead the 10♣ now, and keep the 6♣ as your exit: a small card to hand the lead to someone else. If you lead the 6♣ instead, you get stuck with every trick after this one about 6 times in 10, up from almost never."
  p61d1fa:
    kind: card
    hands: N:J743.AKJ2.T65.AT KQ9.T7.J94.97653 8.9863.KQ873.Q82 AT652.Q54.A2.KJ4
    pass: across
    passes: {N: TC AC AH, E: JD QS KS, S: QC QD KD, W: KC AD QH}
    played: |
      2C JC QC 3C
      JS 9S 8S AS
      4C KH 5C 8C
    answer: 7D 8D TC
    close: 6H
    theme: "exit cards"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["One of your diamonds is smaller than six of the others' ten diamonds.", "Use a middling card while it can still lose, and save your smallest."]
    why: "Your 7♦ is smaller than six of the others' ten diamonds. Lead the 7♦, which will probably be beaten, and keep the smaller 3♦ for when you most need to lose a trick. The Q♠ can land on any later trick that you win: if you lead the 3♦ and keep the 7♦, you end up with the Q♠ about 35% of the time, up from 26%."
  p785ca2:
    kind: card
    hands: N:Q5.T953.Q3.KQT63 9432.QJ6.A9.9754 AJT86.AK74.752.2 K7.82.KJT864.AJ8
    pass: across
    passes: {N: KC QD QS, E: AD JH QH, S: KH AH AS, W: JC AC KS}
    played: |
      2C 8C QC 4C
      3D 9D 2D AD
      7S 5S 2S 6S
      4D AS 6H 5D
      4H 2H 3H AC
      7D KD AH KS
      6D KH JC QD
    answer: TS JS KC
    theme: "exit cards"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["One of your spades is bigger than any spade the others hold.", "Play a card that is going to win while you still have a small one to lose the lead with."]
    why: "Your J♠ is bigger than any spade the others hold. Lead the J♠ now, and keep the 7♥ as your exit: a small card to hand the lead to someone else. You still have the Q♠ to get rid of: if you lead the 7♥ and keep the J♠, you end up with the Q♠ about 5 times in 10, up from 2 in 10."
  p7eb87a:
    kind: card
    hands: N:87.AKT97.72.AQJ6 J96.Q84.AK93.874 AQ532.532.JT6.T2 KT4.J6.Q854.K953
    pass: right
    passes: {N: AC KH AH, E: KD AD QH, S: JD QS AS, W: KC JH KS}
    played: |
      2C AC QC 4C
      TS 8S 6S 2S
      4S 7S 9S 3S
      3D 6D QD AD
      6C 7C TC 9C
      5S AH JC JS
      4H 2H 6H QH
      2D 9D TD 8D
    answer: KC
    theme: "exit cards"
    difficulty: "hard"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Your only club is bigger than any club the others hold.", "Play a card that is going to win while you still have a small one to lose the lead with."]
    why: "Your K♣ is bigger than any club the others hold. Lead the K♣ now, and keep the 3♥ as your exit: a small card to hand the lead to someone else. The Q♠ can land on any later trick that you win: if you lead the 3♥ and keep the K♣, you end up with the Q♠ about 4 times in 10, up from 1 in 10."
  p872113:
    kind: card
    hands: N:9.9842.AQ3.QJ932 74.AKQ5.KJ4.A865 A83.JT76.9876.K4 KQJT652.3.T52.T7
    played: |
      2C 5C 4C TC
      7C 3C 6C KC
      3S 2S 9S 4S
      AD 4D 6D TD
      3D JD 7D 5D
      7S 8S 6S QD
      8D 2D 9H KD
      5H 6H 3H 4H
    answer: TH JH
    theme: "exit cards"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["One of your hearts is smaller than three of the others' five hearts.", "Use a middling card while it can still lose, and save your smallest."]
    why: "Your 10♥ is smaller than three of the others' five hearts. Lead the 10♥, which will probably be beaten, and keep the smaller 7♥ for when you most need to lose a trick. The Q♠ can land on any later trick that you win: if you lead the 7♥ and keep the 10♥, you end up with the Q♠ about 5 times in 10, up from 4 in 10."
  pb479a7:
    kind: card
    hands: N:AK984.543.KQ763. J53.KJ9.J82.QJT2 Q.T872.T95.A8743 T762.AQ6.A4.K965
    pass: right
    passes: {N: KD KS AS, E: QC KH JS, S: AC TH QS, W: AD QH AH}
    played: |
      2C 3C KC QC
      KD QD 2D 5D
      4D 3D 8D 9D
    answer: 7C 8C
    theme: "exit cards"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["One of your clubs is smaller than four of the others' six clubs.", "Use a middling card while it can still lose, and save your smallest."]
    why: "Your 7♣ is smaller than four of the others' six clubs. Lead the 7♣, which will probably be beaten, and keep the smaller 4♣ for when you most need to lose a trick. The Q♠ can land on any later trick that you win: if you lead the 4♣ and keep the 7♣, you end up with the Q♠ about 37% of the time, up from 24%."
  pd84b86:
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
    answer: 7D 8D
    theme: "exit cards"
    difficulty: "hard"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Your hearts are the K♥, 8♥ and 6♥.", "A small card is worth keeping when it protects a big one of the same suit."]
    why: "Your hearts are the K♥, 8♥ and 6♥. Lead the 7♦, which will probably be beaten: you may need the 6♥ when hearts are led, so that your K♥ doesn't have to win the trick. The Q♠ can land on any later trick that you win: if you lead the 6♥ instead, you end up with the Q♠ about 3 times in 10, up from 2 in 10."
  pebfe7f:
    kind: card
    hands: N:KJ5.Q98752.QT2.Q 92.T63.A73.KJ973 AQ74.4.KJ8654.65 T863.AKJ.9.AT842
    pass: across
    passes: {N: QC QD KS, E: JC KC AD, S: KD QS AS, W: 9D KH AH}
    played: |
      2C KD 3C 5C
      4D AD TD 3D
      TS AS 2S 4S
      2D 7D 5D JH
      3H 4H AC 2H
    answer: 6D 8D
    theme: "exit cards"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You have only two clubs.", "A small card is worth keeping when it protects a big one of the same suit."]
    why: "You have only two clubs. Lead the 6♦, which someone has to beat: you may need the 6♣ when clubs are led, so that your Q♣ doesn't have to win the trick. Leading the 6♣ instead costs about 2 points on average."
  p076aba:
    kind: card
    hands: N:83.AKQJ9.874.Q64 AKJ4.T6.3.JT8752 Q92.32.QT652.AK3 T765.8754.AKJ9.9
    played: |
      2C 3C 9C QC
      8S 4S
    answer: 9S 2S
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠, and no bigger spade is on the table.", "The Q♠ is safe to play only when a bigger card will take the trick."]
    why: "You hold the Q♠, and no bigger spade is on the table. Play the 9♠ and keep the Q♠ back: she could win this trick and cost you 13 points. If you play the Q♠ instead, you end up with her about 98% of the time, up from 53%."
  p17de0a:
    kind: card
    hands: N:AJT9.QT84.J52.T4 Q8.AKJ65.K84.AJ3 654.7.AQ97.Q8765 K732.932.T63.K92
    pass: left
    passes: {N: TH QH AS, E: KH AH QS, S: 9D QD AD, W: KC TD KS}
    played: |
      2C KC AC QC
      KD 7D AD JD
      7S JS 8S 6S
      4C JC 8C 9C
      3C 5C 9H TC
      4H 5H 7H 3H
      KH 2H 8H QH
      AH QD KS JH
      4S 3S TS AS
      4D
    answer: QS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no diamonds, so nothing you play can win this trick.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no diamonds, so nothing you play can win this trick. Throw away the Q♠ while you can: her 13 points go to whoever wins the trick. If you throw away the 7♣ instead, you end up with the Q♠ about 3 times in 10, up from almost never."
  p235624:
    kind: card
    hands: N:A43.97652.AT.964 Q.AQT43.9853.QT5 T752.KJ8.QJ2.K87 KJ986..K764.AJ32
    pass: left
    passes: {N: TD AD AS, E: QH AH QS, S: KC QD KH, W: JC AC KD}
    played: |
      2C AC 5C 7C
      4S AS
    answer: QS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["East's A♠ is winning the trick, and you hold the Q♠.", "A bigger spade on the table is a chance to get rid of your worst card."]
    why: "East's A♠ is winning the trick, and you hold the Q♠. Play the Q♠ under it: she can't win this trick, so her 13 points go to someone else. If you play the 10♠ instead, you end up with the Q♠ about 1 time in 10, up from almost never."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, and West plays after you.", "A spade bigger than the Q♠ invites her owner to drop her on it."]
    why: "Someone still holds the Q♠, and West plays after you. Play the 5♠, which is too small to catch her: West could drop her on the K♠. If you play the K♠ instead, you end up with the Q♠ and no moon about 7 times in 10, up from 5 in 10."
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
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You hold the A♠ with only one small spade to guard it, and someone still holds the Q♠.", "A big spade that will be forced out anyway is best played before it is your only one."]
    why: "You hold the A♠ with only one small spade to guard it, and someone still holds the Q♠. Risk the A♠ now: she could land on it, but keeping it for later is the bigger danger. Playing the 6♠ instead costs about 1½ points on average."
  p5a0bfb:
    kind: card
    hands: N:62.KT964.K753.KQ QJ93.52.2.T98632 AT74.AQ7.QT4.A74 K85.J83.AJ986.J5
    pass: right
    passes: {N: QC KC KH, E: TC JS QS, S: AC AH AS, W: AD JH KS}
    played: |
      2C 4C KC TC
      8S JS 3S 4S
      3D 2D 4D JD
      5S 2S 9S
    answer: KS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, but you play last.", "Get rid of a big spade at a moment when the Q♠ can't land on it."]
    why: "Someone still holds the Q♠, but you play last. Get rid of the K♠ now, when she can't be dropped on it. If you play the 7♠ instead, you end up with the Q♠ about 4 times in 10, up from 1 in 10."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, and West plays after you.", "A spade bigger than the Q♠ invites her owner to drop her on it."]
    why: "Someone still holds the Q♠, and West plays after you. Play the 9♠, which is too small to catch her: West could drop her on the A♠. Playing the A♠ instead costs about 1½ points on average."
  p6a6f6a:
    kind: card
    hands: N:T.JT8765.QT7.864 42.Q92.AK32.QT97 AK97.AK43.8.K532 QJ8653..J9654.AJ
    played: |
      2C AC 8C 7C
      JC 6C 9C 3C
      4D QD 2D 8D
      TS 2S
    answer: 7S 9S
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, and West plays after you.", "A spade bigger than the Q♠ invites her owner to drop her on it."]
    why: "Someone still holds the Q♠, and West plays after you. Play the 7♠, which is too small to catch her: West could drop her on the A♠. If you play the A♠ instead, you end up with the Q♠ about 7 times in 10, up from 5 in 10."
  p786788:
    kind: card
    hands: N:QT87.J74.2.QJT83 965.KT5.KQ3.9542 AJ2.Q982.9764.A6 K43.A63.AJT85.K7
    pass: across
    passes: {N: QC JH QS, E: QD KD KH, S: AC QH AS, W: AD AH KS}
    played: |
      2C QC KC AC
      2D AD 9D KD
      3D 4D 5D AS
      4S TS 9S JS
      6C 7C 3C 9C
      4C
    answer: QS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no clubs, so nothing you play can win this trick.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no clubs, so nothing you play can win this trick. Throw away the Q♠ while you can: her 13 points go to whoever wins the trick. If you throw away the J♥ instead, you end up with the Q♠ about 4 times in 10, up from almost never."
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
    answer: KS JS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠, and no bigger spade is on the table.", "The Q♠ is safe to play only when a bigger card will take the trick."]
    why: "You hold the Q♠, and no bigger spade is on the table. Play the J♠ and keep the Q♠ back: she could win this trick and cost you 13 points. If you play the Q♠ instead, you end up with her and no moon about 98% of the time, up from 63%."
  pa3b293:
    kind: card
    hands: N:T973.KJ8.QJ65.J9 85.AQ65.T987.Q32 AQJ4.T92.3.AT754 K62.743.AK42.K86
    played: |
      2C 4C KC JC
      6C 9C 3C 5C
      TS 5S 4S KS
      6S 9S 8S
    answer: AS JS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠, and no bigger spade is on the table.", "The Q♠ is safe to play only when a bigger card will take the trick."]
    why: "You hold the Q♠, and no bigger spade is on the table. Play the A♠ and keep the Q♠ back: she would win this trick and cost you 13 points. If you play the Q♠ instead, you almost always end up with her, up from 3 in 10."
  pa43302:
    kind: card
    hands: N:7532.95.Q86.9762 86.AT632.T754.KJ AKQ4.Q874.K2.853 JT9.KJ.AJ93.AQT4
    played: |
      2C JC 3C AC
      JS 7S 6S 4S
      TS 5S 8S KS
      2D AD QD 4D
      9S 3S AH AS
      4H JH 9H 2H
      3D 8D 5D KD
      5C 4C 9C KC
      3H 7H KH 5H
      9D 6D 7D
    answer: QS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no diamonds, so nothing you play can win this trick.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no diamonds, so nothing you play can win this trick. Throw away the Q♠ while you can: her 13 points go to West. If you throw away the 8♣ instead, you end up with the Q♠ about 2 times in 10, up from almost never."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, but you play last.", "Get rid of a big spade at a moment when the Q♠ can't land on it."]
    why: "Someone still holds the Q♠, but you play last. Get rid of the A♠ now, when she can't be dropped on it. If you play the 6♠ instead, you end up with the Q♠ about 3 times in 10, up from 1 in 10."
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
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠, and no bigger spade is on the table.", "The Q♠ is safe to play only when a bigger card will take the trick."]
    why: "You hold the Q♠, and no bigger spade is on the table. Play the K♠ and keep the Q♠ back: she would win this trick and cost you 13 points. If you play the Q♠ instead, you almost always end up with her, up from 6 in 10."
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
    answer: 5S TS JS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, and West plays after you.", "A spade bigger than the Q♠ invites her owner to drop her on it."]
    why: "Someone still holds the Q♠, and West plays after you. Play the 5♠, which is too small to catch her: West could drop her on the K♠. If you play the K♠ instead, you end up with the Q♠ about 4 times in 10, up from 1 in 10."
  pbb66a5:
    kind: card
    hands: N:874.KQ752.K6.962 AQT965.3.8752.A3 J32.A86.QT4.KQT5 K.JT94.AJ93.J874
    pass: left
    passes: {N: KD QH KH, E: AC QS AS, S: KC QD AH, W: AD JH KS}
    played: |
      2C 3C 5C KC
      4C 9C KH TC
      2S AH 8S 5S
      AD 2D 4D QD
      6D 5D TD JD
      3D KS 7D
    answer: QS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no diamonds, so nothing you play can win this trick.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no diamonds, so nothing you play can win this trick. Throw away the Q♠ while you can: her 13 points go to East. If you throw away the A♠ instead, you end up with the Q♠ about 6 times in 10, up from almost never."
  pbf5d41:
    kind: card
    hands: N:542.A82.T86432.A AK97.KT.K7.QJ972 863.Q753.AQ9.853 QJT.J964.J5.KT64
    pass: right
    passes: {N: AC 8H AH, E: KH KS AS, S: QD AD QH, W: KC JD QS}
    played: |
      2C 3C AC AS
      JS 5S 7S 3S
      TS 4S 9S
    answer: 6S 8S
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠, and no bigger spade is on the table.", "The Q♠ is safe to play only when a bigger card will take the trick."]
    why: "You hold the Q♠, and no bigger spade is on the table. Play the 8♠ and keep the Q♠ back: she would win this trick and cost you 13 points. If you play the Q♠ instead, you almost always end up with her."
  p2a7649:
    kind: card
    hands: N:JT8.QJ.842.QT976 9.KT873.AT53.J42 AKQ72.A5.KJ76.83 6543.9642.Q9.AK5
    played: |
      2C 8C AC QC
      6S JS 9S AS
      3C KC TC JC
      5S TS KH
    answer: KS
    theme: "queen guards"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠ with only two small spades to guard her.", "Nobody can drop the Q♠ on you while you hold her yourself."]
    why: "You hold the Q♠ with only two small spades to guard her. Play the K♠, since nobody can drop her on it, and keep the 7♠ for the next spade trick. If you play the 7♠ instead, you end up with the Q♠ about 24% of the time, up from 10%."
  p7bbd05:
    kind: card
    hands: N:K974.KJ9.AT52.T9 J865.A73.8.QJ542 QT32.4.Q93.AK763 A.QT8652.KJ764.8
    played: |
      2C AC 8C TC
      QD KD AD 8D
      9C 5C 7C AS
      2D AH 3D JD
      4D 5D 7H 9D
    answer: 4H
    theme: "queen guards"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You hold the Q♠ with three small spades to guard her.", "Each small spade lets you follow one spade lead without playing a big one."]
    why: "You hold the Q♠ with three small spades to guard her. Lead the 4♥ and leave spades alone: you may need the 2♠ to play when someone else leads them. If you lead the 2♠ instead, you end up with the Q♠ about 22% of the time, up from 8%."
  pa275a9:
    kind: card
    hands: N:2.2.AQJ843.KJ652 AJ63.AKT976.K52. KQT875.J8.T6.873 94.Q543.97.AQT94
    played: |
      2C AS 8C AC
      9S 2S JS KS
      TD 9D AD KD
      3D 5D 6D 7D
      4S KC 6S TS
      3C 4C 5C AH
      2H 6H 8H 5H
      7C 9C 6C KH
      TC JC TH
    answer: JH
    theme: "queen guards"
    difficulty: "hard"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You hold the Q♠, but your only heart is bigger than four of the others' five hearts.", "While you hold the Q♠ nobody can drop her on you, so she need not be the first card to go."]
    why: "You hold the Q♠, but your J♥ is bigger than four of the others' five hearts. Throw away the J♥ first, before it wins you a trick: the Q♠ can wait for another chance, and nobody can drop her on you meanwhile. If you throw away the Q♠ instead, you get stuck with every trick after this one about 6 times in 10, up from almost never."
  pc1e378:
    kind: card
    hands: N:A4.J743.KQ54.A98 KJ6.QT65.983.652 Q85.A98.JT62.QJ3 T9732.K2.A7.KT74
    played: |
      2C QC KC AC
      4D 9D JD AD
      TS 4S JS 8S
      3D 2D 7D KD
      5D 8D 6D KH
      5C JC TC 9C
      TD 7C QD KS
      3H 5H 8H 2H
      3C 4C 8C 6C
      4H 6H 9H 9S
    answer: AH
    theme: "queen guards"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You hold the Q♠ with only one small spade to guard her.", "Each small spade lets you follow one spade lead without playing a big one."]
    why: "You hold the Q♠ with only one small spade to guard her. Lead the A♥ and leave spades alone: you may need the 5♠ to play when someone else leads them. If you lead the 5♠ instead, you almost always end up with the Q♠, up from 6 in 10."
  pe3a53f:
    kind: card
    hands: N:K6.Q82.T863.A985 82.A654.AQ952.T4 AQJ754.K3.J4.QJ7 T93.JT97.K7.K632
    played: |
      2C AC TC QC
      3D AD JD KD
      8S AS TS KS
      4D 7D TD QD
      2S 4S 9S 6S
      3S QH AH JS
      3H 7H 2H 6H
      3C 5C 4C JC
      7C 6C 8C 5H
      9C 4H
    answer: KH
    theme: "queen guards"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You hold the Q♠, but your only heart is bigger than any heart the others hold.", "While you hold the Q♠ nobody can drop her on you, so she need not be the first card to go."]
    why: "You hold the Q♠, but your K♥ is bigger than any heart the others hold. Throw away the K♥ first, before it wins you a trick: the Q♠ can wait for another chance, and nobody can drop her on you meanwhile. If you throw away the Q♠ instead, you get stuck with every trick after this one about 4 times in 10, up from almost never."
  p811a7d:
    kind: card
    hands: N:743.97532.K6.K65 AQ82.JT.AQ5.QJ82 KJT6.Q84.JT98.T7 95.AK6.7432.A943
    played: |
      2C TC AC KC
      9S 7S AS KS
      AD JD 7D KD
      5D 8D 4D 6D
      JS 5S 4S 8S
      TS AH 3S 2S
    answer: 6S
    theme: "pushing spades"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Someone still holds the Q♠, and all your spades are smaller than she is.", "Each spade lead uses up a spade that protects the Q♠, until she has to be played."]
    why: "Someone still holds the Q♠, and all your spades are smaller than she is. Push spades by leading the 6♠: it is too small to catch her, and it helps to force her out before she can be thrown on you. If you lead the 4♥ instead, you end up with the Q♠ about 3 times in 10, up from almost never."
  pfcedf6:
    kind: card
    hands: N:72.T98653.AJ.653 AK9643.KQ2.K42.K JT.A7.QT875.JT98 Q85.J4.963.AQ742
    played: |
      2C 6C KC JC
      KD QD 9D AD
      7S 9S JS 8S
    answer: TS
    close: 8C 9C TC 7D 8D TD
    theme: "pushing spades"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Someone still holds the Q♠, and all your spades are smaller than she is.", "Each spade lead uses up a spade that protects the Q♠, until she has to be played."]
    why: "Someone still holds the Q♠, and all your spades are smaller than she is. Push spades by leading the 10♠: it is too small to catch her, and it helps to force her out before she can be thrown on you. If you lead the 5♦ instead, you end up with the Q♠ and no moon about 6 times in 10, up from 4 in 10."
  p012607:
    kind: pass
    hands: N:Q.Q9875.KQJT.K74 J4.AKJ64.87.AQ96 KT9853.T.A92.JT8 A762.32.6543.532
    pass: right
    answer: 8C TC TH, TC JC TH, 8C JC TH, 8C 9D TH, TC 9D TH
    close: JC 9D TH, TC AD TH, JC AD TH, TC TH 8S, JC TH 8S, 8C AD TH, TC TH 9S, 9D AD TH, 8C TH 8S, 8C TC JC, JC TH 9S, TC TH KS, TC 2D TH, TC TH TS, JC TH TS, 8C TH 9S, 8C TC 9D, TC TH 5S, 8C TH KS, 8C 2D TH, 8C JC 9D, 9D TH 8S, 8C TH TS, 9D TH 9S, JC TH 5S, 8C TH 5S, TC JC 9D
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You hold the K♠ with five small spades to guard it, which is enough here.", "A hand that can win most tricks may take all 26 points, which then count against the others."]
    why: "You hold the K♠ with five small spades to guard it, which is enough here. Pass the 10♥, 9♦ and 8♣ to keep a moon (all 26 points) possible: a heart that can be beaten is the card most likely to spoil it, while your six spades and the A♦ can win tricks. With no hearts left, you can also play safe. If you pass the 5♠ instead of the 8♣, you shoot the moon about 4% of the time, down from 7%."
  p168af4:
    kind: pass
    hands: N:Q73.K.Q7642.Q765 54.AQJ973.J.AK32 JT98.T8.AK3.T984 AK62.6542.T985.J
    pass: across
    answer: AD 8H TH, KD 8H TH, TC 8H TH, 9C 8H TH, 8C 8H TH
    close: KD AD TH, 9C KD TH, TC KD TH, 9C AD TH, 8C KD TH, TC AD TH, 8C 9C TH, 8C TC TH, 8C AD TH, 9C TC TH, KD AD 8H, 8H TH JS, 8H TH 9S
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and you have only two hearts.", "A hand that can win most tricks may take all 26 points, which then count against the others."]
    why: "You have no spade that can catch the Q♠, and you have only two hearts. Pass the 10♥, 8♥ and K♦: with no hearts left you can throw away a bad card when they are led; and without the K♦ you have fewer diamonds that could be stuck with a late trick. By holding the 8♠ you also have a slim chance of a moon (all 26 points). If you pass the 8♠ instead of the 8♥, you almost never shoot the moon, down from 2%."
  p40882d:
    kind: pass
    hands: N:A94.92.KJ64.AQ93 KJT.KQ73.AQ983.5 Q63.J864.752.J82 8752.AT5.T.KT764
    pass: across
    answer: 2C JC QS, 2C 8C QS, 8C JC QS, 2C 8H QS, 2C JH QS
    close: 8C 8H QS, JC 8H QS, 8C JH QS, 2C 6H QS, 2C 7D QS, JC JH QS, 2C 5D QS, JC 6H QS, 8C 6H QS
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and your clubs are the J♣, 8♣ and 2♣.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the Q♠ with only two small spades to guard her, and your clubs are the J♣, 8♣ and 2♣. Pass the Q♠, J♣ and 2♣: three spade leads could force you to take the Q♠ yourself; and without the J♣ and 2♣ you have only the 8♣ in clubs, and will soon be out of them. You are left with the J♥, which is safer with the 4♥ and 6♥ to play before it. If you pass the J♥ and 6♥ instead of the J♣ and 2♣, you end up with the Q♠ about 2 times in 10, up from 1 in 10."
  p514e60:
    kind: pass
    hands: N:A95.A52.AQJ9.QT8 Q732.763.T64.K96 JT6.T94.K32.J543 K84.KQJ8.875.A72
    pass: right
    answer: 4H 9H TH, 5C 9H TH, JC 9H TH, 4C 9H TH, KD 9H TH, 3D 9H TH, 9H TH 6S, 9H TH TS, 3C 9H TH, 2D 9H TH, 9H TH JS
    close: 2D KD TH, 3D KD TH, 4C JC TH, 5C JC TH, 2D KD 9H, 3D KD 9H, 5C JC 9H
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and your hearts are the 10♥, 9♥ and 4♥.", "One big card, best of all a heart, can take a point from a player who is trying for all 26."]
    why: "You have no spade that can catch the Q♠, and your hearts are the 10♥, 9♥ and 4♥. Pass the 10♥, 9♥ and 4♥: with no hearts left you can throw away a bad card when they are led. Keep the K♦, which may stop another player from taking every point. If you pass the J♠, K♦ and J♣ instead, someone else shoots the moon (takes all 26 points) about 3 times in 10, up from 1 in 10."
  p904ef8:
    kind: pass
    hands: N:J8752.J65.43.753 K3.943.AJ6.QT642 AQ.K82.KT9875.KJ T964.AQT7.Q2.A98
    pass: across
    answer: KC QS AS, JC QS AS, JC KC QS, KH QS AS
    close: TD QS AS, KD QS AS, 9D QS AS, 8D QS AS, 7D QS AS, 8H QS AS, 5D QS AS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the A♠ and Q♠ with no small spades to guard them.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the A♠ and Q♠ with no small spades to guard them. Pass the A♠, Q♠ and K♣: the first spade lead could force you to take the Q♠ yourself; and with only the J♣ to play before it, the K♣ could soon win a club trick that others throw points on. Keep the K♥, which is safer with the 2♥ to play before it. If you pass the K♥ and K♦ instead of the Q♠ and K♣, you end up with the Q♠ about 8 times in 10, up from 4 in 10."
  p9f1606:
    kind: pass
    hands: N:5.AKT.A98.KT9843 874.J52.643.AJ76 AKJ62.98.KQT2.52 QT93.Q7643.J75.Q
    pass: left
    answer: 2C 8H 9H, 5C 8H 9H
    close: TD 8H 9H, QD 8H 9H, KD 8H 9H, 8H 9H KS
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the A♠ and K♠ with three small spades to guard them, which is enough here.", "A hand that can win most tricks may take all 26 points, which then count against the others."]
    why: "You hold the A♠ and K♠ with three small spades to guard them, which is enough here. Pass the 9♥, 8♥ and 2♣ to keep a moon (all 26 points) possible: a heart that can be beaten is the card most likely to spoil it, while your five spades and the K♦ and Q♦ can win tricks. With no hearts left, you can also play safe. If you pass the A♠, K♠ and K♦ instead, you almost never shoot the moon, down from 1 in 10."
  pf4d1bc:
    kind: pass
    hands: N:K982.AT2.J87.AJ2 754.Q876.KT53.K8 QJ6.J93.A.QT9765 AT3.K54.Q9642.43
    pass: left
    answer: TC AD QS, 9C AD QS, AD JH QS, QC AD QS, 7C AD QS, AD 9H QS, 5C AD QS, 6C AD QS, AD JS QS, 3H 9H JH
    close: 9H JH QS, QC JH QS, 9C JH QS, TC JH QS, 7C JH QS, 5C JH QS, 6C JH QS, AD 6S QS, 9C TC QS, AD 9H JH, QC AD JH, 9C AD JH, 7C TC QS, 7C AD JH, 7C 9H QS, 9C 9H QS, TC AD JH, 6C AD JH
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and you have only one diamond.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the Q♠ with only two small spades to guard her, and you have only one diamond. Pass the Q♠, J♥ and A♦: three spade leads could force you to take the Q♠ yourself; the J♥ could be left to win a trick full of hearts, once your smaller ones have gone; and with no diamonds left you can throw away a bad card when they are led. Keep the J♠: spades under the Q♠ guard you if she is passed to you. If you pass the J♠ and 9♥ instead of the J♥ and A♦, you end up with the Q♠ about 5 times in 10, up from 3 in 10."
  p1e9aeb:
    kind: card
    hands: N:J5.JT42.J9852.98 Q76.973.A74.AJ32 AKT9843.AK5.T.75 2.Q86.KQ63.KQT64
    pass: left
    passes: {N: 8C 9C JH, E: AC AD QS, S: AH KS AS, W: KC KD QH}
    played: |
      2C 5C QC KC
      JS 6S 3S AS
      QD KD 4D TD
      5S 7S 4S KS
      2S QH JH 8S
      5H 6H 4H 3H
      3D 2D 7D AD
      7C 6C TH 3C
    answer: AC KH
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Nobody else has any spades.", "A suit that only you hold wins the trick, and everyone else throws what they like on it."]
    why: "Nobody else has any spades. Lead the A♣, in a suit that someone has to follow: the 10♠ would win, and the others could throw points on it. You still have the Q♠ to get rid of: if you lead the 10♠ and keep the A♣, you end up with the Q♠ about 95% of the time, up from 71%."
  p2334ec:
    kind: card
    hands: N:KT4..KT654.T8653 5.9874.QJ98.A974 QJ987.AT6532..Q2 A632.KQJ.A732.KJ
    totals: {N: 48, E: 89, S: 62, W: 70}
    pass: across
    passes: {N: TD KD KS, E: AC QD 8H, S: QC 2H TH, W: JC KC AS}
    played: |
      2C AC QC KC
      6S TS 5S KS
      KD AD 6D JD
      3S 4S AS JS
      4C TD KH 3C
      4H 3H 8H 2H
      2S TH 9D 9S
    answer: 5H 6H
    theme: "counting"
    difficulty: "easy"
    ask: "Play to win the game, so look at the totals. Which card do you lead?"
    hints: ["Nobody else has any spades.", "A suit that only you hold wins the trick, and everyone else throws what they like on it."]
    why: "Nobody else has any spades. Lead the 5♥, which someone has to beat: the 8♠ would win, and the others could throw points on it. Leading the 8♠ instead costs about 2 points on average."
  p45ed4c:
    kind: card
    hands: N:A4.A63.AK653.Q64 982.QT954.J9.JT7 75.J87.742.AK953 KQJT63.K2.QT8.82
    played: |
      2C QC 7C 3C
      4C TC 5C 8C
      2S 5S KS AS
      4S 8S 7S JS
      QD AD 9D 2D
      6C JC
    answer: 9C
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["Nobody else has any clubs, and West plays after you.", "Someone who plays after you may have none of the suit, and throw points on the trick."]
    why: "Nobody else has any clubs, and West plays after you. Duck (play under the J♣) with the 9♣: the A♣ would win the trick, and West could throw the Q♠ on it. If you play the A♣ instead, you end up with the Q♠ about 90% of the time, up from 6%."
  p4c19c4:
    kind: card
    hands: N:2.Q753.A.T987653 Q9853.T4.KJ62.J2 KJ4.K9.QT9754.KQ AT76.AJ862.83.A4
    played: |
      2C QC AC TC
      4C 3C JC KC
      4D 8D AD 2D
      2S 3S 4S AS
      TS QH 5S JS
      5D 3D 7H 6D
      4H 9H 8H 5H
      7D AH 3H JD
      8S KS 7S 9C
      9D JH 8C KD
      9S
    answer: KH
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["Nobody else has any diamonds.", "A card can win a trick only if its suit is led."]
    why: "Nobody else has any diamonds. Throw away the K♥, which could still win a trick: the Q♦ is harmless unless you lead it yourself. The danger is being stuck on lead: if you throw away the Q♦ and keep the K♥, you end up with the Q♠ about 4 times in 10, up from almost never."
  p4eee8f:
    kind: card
    hands: N:876.A84.KT92.842 KQ4.KQJT7.Q5.J97 3.963.AJ73.KQT63 AJT952.52.864.A5
    played: |
      2C 7C 3C AC
      5C 8C 9C 6C
      4S 3S JS 8S
      8D KD 5D 3D
      7S KS 9H TS
      7H 3H 5H 4H
      TH 6H 2H AH
      6S QS AD 9S
      JC
    answer: TC
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["The only club that the others hold is the 4♣, and West and North play after you.", "Someone who plays after you may have none of the suit, and throw points on the trick."]
    why: "The only club that the others hold is the 4♣, and West and North play after you. Duck (play under the J♣) with the 10♣: anyone who is out of clubs could throw a heart on the K♣. Playing the K♣ instead costs about 1 point on average."
  p58fceb:
    kind: card
    hands: N:75.954.AJ63.KT87 J6432.J82.Q72.J2 QT9.KT3.T954.A43 AK8.AQ76.K8.Q965
    pass: left
    passes: {N: TC KC AD, E: QD JH JS, S: AC KH QS, W: AH KS AS}
    played: |
      2C 3C AC 8C
      KD JD 2D 4D
      8D 6D 7D 5D
      5C 7C TC 4C
      2S 9S 8S AS
      3D AD 9D QS
      3S TS KH 7S
      3H 6H 5H 2H
      7H 4H 8H TH
      TD QH KS KC
    answer: JH
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["West had no spades on trick 7.", "A player who has run out of the suit can throw points on whoever wins the trick."]
    why: "West had no spades on trick 7. Lead the J♥, which will probably be beaten: the J♠ would win the trick, and West could throw a heart on it. Leading the J♠ instead costs about half a point on average."
  p6513f4:
    kind: card
    hands: N:AKT.KQT875..KJT2 Q754.J.AJ7632.87 932.32.KQ94.A943 J86.A964.T85.Q65
    pass: across
    passes: {N: KH KS AS, E: AD JH QS, S: AC QD KD, W: QC TD AH}
    played: |
      2C 7C 3C 6C
      2D 4D AD KD
      5C TC 8C 4C
      TS 4S 2S JS
      5D QD 3D 9D
      JC QC 9C QS
      5S 3S 8S QH
      6S TH 7S 9S
    answer: 2H 3H
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Nobody else has any spades.", "A suit that only you hold wins the trick, and everyone else throws what they like on it."]
    why: "Nobody else has any spades. Lead the 2♥, which someone has to beat: the A♠ would win, and the others could throw points on it. Leading the A♠ instead costs about 2 points on average."
  p726d53:
    kind: card
    hands: N:A876.K7.J432.QJT KQT952.J92.8.653 3.QT643.A765.K98 J4.A85.KQT9.A742
    pass: right
    passes: {N: QC KH AS, E: JH QS KS, S: KC AD QH, W: QD KD AH}
    played: |
      2C JC 3C 8C
      TC 5C 9C AC
      TD JD 8D 5D
      2D AD 6D 9D
      2S 3S JS KS
      3D QH 7D AS
      3H 5H 7H 2H
      4D 9H QD KH
    answer: 4H 6H
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["The only hearts that the others hold are the J♥ and 8♥.", "When a suit is running short, someone may have none and throw points on the trick."]
    why: "The only hearts that the others hold are the J♥ and 8♥. Lead the 4♥, which someone has to beat: the 10♥ could win the trick, and anyone who is out of hearts could throw the Q♠ on it. If you lead the 10♥ instead, you end up with the Q♠ about 2 times in 10, up from almost never."
  p7c17d2:
    kind: card
    hands: N:A6.T742.AT53.AT9 KJT97.98.K976.73 Q.53.J842.QJ8542 85432.AKQJ6.Q.K6
    played: |
      2C KC AC 3C
      3D 6D 2D QD
      8S 6S 7S QS
      4C 6C TC 7C
      5D 7D 4D AH
      8H 3H 6H 7H
      9D 8D KH AD
      TD KD JD QH
      9H 5H JH TH
      2S AS 9S QC
      9C KS
    answer: 5C 8C
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["Nobody else has any clubs, and West plays after you.", "Someone who plays after you may have none of the suit, and throw points on the trick."]
    why: "Nobody else has any clubs, and West plays after you. Duck (play under the 9♣) with the 8♣: the J♣ would win the trick, and West could throw a heart on it. If you play the J♣ instead, you almost always get stuck with every trick after this one."
  p8f069b:
    kind: card
    hands: N:AKQJ84.962.Q4.A4 5.A3.KJT732.QT83 2.QJ8754.A9.KJ92 T9763.KT.865.765
    played: |
      2C 7C AC 3C
      4C 8C 9C 6C
      2S TS AS 5S
      QD 2D 9D 8D
      4D 3D AD 6D
    answer: JC
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["The only clubs that the others hold are the Q♣, 10♣ and 5♣.", "When a suit is running short, someone may have none and throw points on the trick."]
    why: "The only clubs that the others hold are the Q♣, 10♣ and 5♣. Lead the J♣, which will probably be beaten: the K♣ would win the trick, and anyone who is out of clubs could throw the Q♠ on it. If you lead the K♣ instead, you end up with the Q♠ about 6 times in 10, up from 4 in 10."
  p9d6cde:
    kind: card
    hands: N:AJ74.K6532.KT9.5 K65.QT74.8.AKQ84 2.98.AQ76543.763 QT983.AJ.J2.JT92
    played: |
      2C 5C 4C 3C
      KD 8D 3D JD
      9D QH 4D 2D
      2H 4H 8H JH
      9C AS 8C 6C
      TC TD QC 7C
      5S 2S TS JS
      7S 6S
    answer: 9H
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["Nobody else has any diamonds.", "A card can win a trick only if its suit is led."]
    why: "Nobody else has any diamonds. Throw away the 9♥, which could still win a trick: the A♦ is harmless unless you lead it yourself. The Q♠ can land on any later trick that you win: if you throw away the A♦ instead, you end up with the Q♠ about 2 times in 10, up from almost never."
  pd9669d:
    kind: card
    hands: N:5432.J72.K8754.K KQ76.Q.AJ2.JT872 AT9.A9853.QT9.63 J8.KT64.63.AQ954
    pass: right
    passes: {N: KC KD JH, E: AD QS KS, S: QD AH AS, W: AC TH KH}
    played: |
      2C 3C KC AD
      JS KS 6S 9S
      4D 2D 9D KD
      8S 5S 7S TS
    answer: TD
    theme: "counting"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["North had no clubs on trick 1, and someone still holds the Q♠.", "A player who has run out of the suit can throw points on whoever wins the trick."]
    why: "North had no clubs on trick 1, and someone still holds the Q♠. Lead the 10♦, which will probably be beaten: the 6♣ could win the trick, and North could throw the Q♠ on it. If you lead the 6♣ instead, you end up with the Q♠ about 5 times in 10, up from 4 in 10."
  pe31c1e:
    kind: card
    hands: N:KQJT.872.752.KT2 652.QT.A4.AQ8763 A9843.A64.J98.J4 7.KJ953.KQT63.95
    pass: right
    passes: {N: KC QS KS, E: AD TH QH, S: 8D 9D JD, W: QD KD KH}
    played: |
      2C AC JC KC
      6S 9S KS JS
      TD AD JD KD
      TS 5S 8S 7S
      TC 8C 4C 9C
      2D 9D QD 6D
      3S QS 7D 2S
      3D 5D 4D
    answer: KH AH
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["Nobody else has any spades.", "A card can win a trick only if its suit is led."]
    why: "Nobody else has any spades. Throw away the A♥, which could still win a trick: the A♠ is harmless unless you lead it yourself. Throwing away the A♠ instead costs about 1 point on average."
  pe71229:
    kind: card
    hands: N:Q976.95.KJ62.A98 J2.JT8763.4.T762 AK85.AK42.AQ9.K4 T43.Q.T8753.QJ53
    pass: across
    passes: {N: AC KD QS, E: 8H TH JH, S: AD KS AS, W: JC QC QH}
    played: |
      2C AC 5C 9C
      KD TD AD 4D
      8C 7C KC 3C
      4C JH AS QC
      JS 8S TS KS
      9S 2S 5S 4S
      7S QH QS 3S
      2H 8H 5H 7H
      3D 2D 6H QD
    answer: 4H
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["East had no diamonds on trick 9.", "A player who has run out of the suit can throw points on whoever wins the trick."]
    why: "East had no diamonds on trick 9. Lead the 4♥, which will probably be beaten: the 9♦ could win the trick, and East could throw a heart on it. Leading the 9♦ instead costs about 1½ points on average."
  p04c7e4:
    kind: card
    hands: N:T8.AJT4.J87.A832 K43.Q6532.64.J96 QJ9762.K87.AK9.Q A5.9.QT532.KT754
    pass: left
    passes: {N: JD JH AH, E: 9C JC KS, S: 7H 8H KH, W: KC 9H AS}
    played: |
      2C 6C 9C TC
      5S TS 4S 2S
      8D JD 9D QD
      4C 3C AH JC
      AD TD 7D 6D
      KD 5D AS 4D
      KS 8H 8S 3S
      QS 7H KC 6H
    answer: QC
    theme: "shooting the moon"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You are the only player with points (17 so far), and nobody can beat the J♠, 9♠, 7♠ or 6♠ in your hand.", "If you take every heart and the Q♠ you shoot the moon, and end 26 points ahead of everyone else."]
    why: "You are the only player with points (17 so far), and nobody can beat the J♠, 9♠, 7♠ or 6♠ in your hand. Try to shoot the moon (take all 26 points): let the Q♣ lose now, on a trick that may well have no points, and save the J♠ for a trick that has some. If you lead the J♠ instead, you shoot the moon about 29% of the time, down from 34%."
  p27465f:
    kind: card
    hands: N:KJT9.T765.Q532.T 852.AJ832.976.K7 AQ7643.94.KJT.A6 .KQ.A84.QJ985432
    pass: right
    passes: {N: TC TH KS, E: KC JH AH, S: 6C 4H 9H, W: AD QH KH}
    played: |
      2C KC 7C AC
      TD 8D QD 9D
      JS 8S 3S KS
      4D 3D 7D JD
      AS TH TS 5S
      QS QC 9S 2S
    answer: QH KH
    theme: "shooting the moon"
    difficulty: "hard"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You are the only player with points (14 so far), and nobody can beat the 7♠, 6♠, A♦ or K♦ in your hand.", "If you take every heart and the Q♠ you shoot the moon, and end 26 points ahead of everyone else."]
    why: "You are the only player with points (14 so far), and nobody can beat the 7♠, 6♠, A♦ or K♦ in your hand. Try to shoot the moon (take all 26 points): risk the Q♥ now, while the others may still play under it to avoid points. If you lead the A♦ instead, you shoot the moon about 40% of the time, down from 45%."
  p2ab028:
    kind: card
    hands: N:7432.JT.Q732.K74 A.A65432.A854.A9 QT.KQ98.KT.QT532 KJ9865.7.J96.J86
    pass: across
    passes: {N: KC TH JH, E: 9C AC AS, S: TD KD QS, W: JC JD 7H}
    played: |
      2C AC 7C JC
      9D KD AD TS
      4D 3C 6D QD
      4C JD KC 9C
      QC 8C QS 8D
    answer: TC
    theme: "shooting the moon"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You are the only player with points (13 so far), and you have six hearts in all.", "If you take every heart and the Q♠ you shoot the moon, and end 26 points ahead of everyone else."]
    why: "You are the only player with points (13 so far), and you have six hearts in all. Keep a moon (all 26 points) possible: lead the 10♣ and stay on lead, as the 5♣ is sure to be beaten. If you lead the 5♣ instead, you almost never shoot the moon, down from 2 in 10."
  p612fb7:
    kind: card
    hands: N:5.Q32.AJ986.K864 863.64.KQT52.J75 KJ.AKJT987..AQ32 AQT9742.5.743.T9
    pass: across
    passes: {N: KC JD AD, E: JC QD KD, S: 2C JS KS, W: 9C TC 5H}
    played: |
      2C TC 3C JC
      3D 9D TD JD
      AC QS 8C 9C
      KC KD 6C 7C
      AD 7D 6D 5D
      QC 4D 4C 5C
    answer: KH AH
    theme: "shooting the moon"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You are the only player with points (13 so far), you have seven hearts in all, and nobody can beat the A♥ or K♥ in your hand.", "If you take every heart and the Q♠ you shoot the moon, and end 26 points ahead of everyone else."]
    why: "You are the only player with points (13 so far), you have seven hearts in all, and nobody can beat the A♥ or K♥ in your hand. Try to shoot the moon (take all 26 points): lead the A♥ and stay on lead, as the 7♥ is more likely to be beaten. If you lead the 7♥ instead, you shoot the moon about 1 time in 10, down from 4 in 10."
  p7c0ad9:
    kind: card
    hands: N:AQ6543.AK82.A84. 9.J.KQJ9732.AQ75 J7.T95.65.KJT843 KT82.Q7643.T.962
    pass: across
    passes: {N: AD KH AH, E: QC AC JH, S: KC 9H TH, W: TD QH KS}
    played: |
      2C KC 7C JC
      8D 7D AD AC
      JS TS AS KS
      4D 3D 5D QC
      7S 8S 6S 9S
      5C TC 9C QS
      8C 6C TH QH
      4C JH 9H KD
    answer: 5H
    close: 3C KH AH
    theme: "shooting the moon"
    difficulty: "hard"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You are the only player with points (17 so far), and nobody can beat the A♥, K♥ or 3♣ in your hand.", "If you take every heart and the Q♠ you shoot the moon, and end 26 points ahead of everyone else."]
    why: "You are the only player with points (17 so far), and nobody can beat the A♥, K♥ or 3♣ in your hand. Keep a moon (all 26 points) possible: lead the 5♥ and hope to stay on lead, as the 6♦ is more likely to be beaten. If you lead the 6♦ instead, you shoot the moon about 7% of the time, down from 12%."
  p9c50c0:
    kind: card
    hands: N:AK3.AK9.QT85.A85 8652.J843.4.6432 QJT74.Q7.976.KQ7 9.T652.AKJ32.JT9
    pass: across
    passes: {N: AH KS AS, E: 3H 8H JH, S: QC KC QH, W: 9C TC JC}
    played: |
      2C 7C AD AC
      3S 8S AS 9S
      9D KD QD 4D
      2D 5D 4H 6D
      KS JD KH 6S
      QS JH QH 5S
      JS 6H 9H 2S
    answer: 7H
    theme: "shooting the moon"
    difficulty: "hard"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You are the only player with points (19 so far), and nobody can beat the 10♠, 7♠, 4♠ or A♥ in your hand.", "If you take every heart and the Q♠ you shoot the moon, and end 26 points ahead of everyone else."]
    why: "You are the only player with points (19 so far), and nobody can beat the 10♠, 7♠, 4♠ or A♥ in your hand. Try to shoot the moon (take all 26 points): lead the 7♥ and hope to stay on lead, as the 7♦ is more likely to be beaten. If you lead the 7♦ instead, you shoot the moon about 1 time in 10, down from 3 in 10."
  pcd6620:
    kind: card
    hands: N:6.AKQ964.A5.8654 KQ9874.53.T3.AJ2 AT53.JT.KQ864.K9 J2.872.J972.QT73
    pass: left
    passes: {N: AD KH AH, E: JC AC TD, S: 9C KC AS, W: TC QC JD}
    played: |
      2C AC KC QC
      TS JS 6S KS
      AD KD 9D JD
      3D 4D 7D 5D
      2D QH QS QD
      JC 9C TC AH
      TD AS 9H KH
    answer: 3S
    theme: "shooting the moon"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You are the only player with points (17 so far), and nobody can beat the J♥, 10♥, 8♦ or 6♦ in your hand.", "If you take every heart and the Q♠ you shoot the moon, and end 26 points ahead of everyone else."]
    why: "You are the only player with points (17 so far), and nobody can beat the J♥, 10♥, 8♦ or 6♦ in your hand. Try to shoot the moon (take all 26 points): lead the 3♠, and save the bigger 5♠ to win a later trick. If you lead the 5♠ instead, you shoot the moon about 41% of the time, down from 44%."
  pd13c5b:
    kind: card
    hands: N:96542.A4.K2.KT87 J.T82.AQ8763.652 AKQT87.QJ7.94.AJ 3.K9653.JT5.Q943
    pass: left
    passes: {N: KC KD AH, E: QD AD TH, S: 7H JH QH, W: TD JD KH}
    played: |
      2C AC QC TC
      JC 9C 8C KC
      JS AS 3S 9S
      4D 5D JD KD
      3D AD QH TD
      KS JH 6S AH
      QS 5H 5S 8H
    answer: TH
    theme: "shooting the moon"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You are the only player with points (18 so far), and nobody can beat the 10♠, 8♠, Q♦ or 9♦ in your hand.", "If you take every heart and the Q♠ you shoot the moon, and end 26 points ahead of everyone else."]
    why: "You are the only player with points (18 so far), and nobody can beat the 10♠, 8♠, Q♦ or 9♦ in your hand. Try to shoot the moon (take all 26 points): risk the 10♥ now, while the others may still play under it to avoid points. If you lead the Q♦ instead, you shoot the moon about 4 times in 10, down from 5 in 10."
  p472d57:
    kind: card
    hands: N:764.JT97.J952.A9 AT983.A43.AT73.J KQ52.K2.Q86.T652 J.Q865.K4.KQ8743
    pass: across
    passes: {N: 9C AC JH, E: 3D 3H 4H, S: KH QS KS, W: KC KD QH}
    played: |
      2C QC JD KC
      7D QD 4D 9D
      5S JS KS 3S
      2D AD 8D 3D
      JC TC 8C QS
      AS 2S 8H 7S
      TS JH 6H 6S
      KD 6D 5H 5D
      9S 9C 4H 4S
      TD 6C 3H 9H
      8S
    answer: 5C
    theme: "stopping the moon"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["East is the only player with points (20 so far), and could shoot the moon by taking all 26.", "A moon puts you 26 points behind, and a single point taken by anyone else stops it."]
    why: "East is the only player with points (20 so far), and could shoot the moon by taking all 26. Throw away the 5♣, and save the 2♥ for a trick that East doesn't win. If you throw away the 2♥ instead, East shoots the moon about 2 times in 10, up from almost never."
    bots: {"E": "shooter"}
  p4f0bd9:
    kind: card
    hands: N:.AT985.AQ863.987 AT7.KJ763.T.KQ62 986543.2.KJ9.J43 KQJ2.Q4.7542.AT5
    played: |
      2C JC AC 9C
      5C 8C KC 4C
      TD KD 7D AD
      3D AS JD 5D
      9S KS AH TS
      2D 6D QC 9D
      8S 2S 7C 7S
    answer: 3C
    theme: "stopping the moon"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["West is the only player with points (1 so far), and could shoot the moon by taking all 26.", "A moon puts you 26 points behind, and a single point taken by anyone else stops it."]
    why: "West is the only player with points (1 so far), and could shoot the moon by taking all 26. Lead the 3♣: once your clubs are gone, you can throw a heart to someone other than West. If you lead the 3♠ instead, West shoots the moon about 24% of the time, up from 7%."
    bots: {"W": "shooter"}
  p506586:
    kind: card
    hands: N:Q87.AJ94.AT9.Q76 93.T8762.764.A82 AJT65.3.K853.T53 K42.KQ5.QJ2.KJ94
    pass: right
    passes: {N: AD AH QS, E: AC 8H TH, S: TC 8D KD, W: QH KH KS}
    played: |
      2C 5C KC AC
      8S 9S JS 4S
      3C 4C QC TC
      7S 3S TS 2S
      5D AD TD KD
      2D 9D 8D 3D
      6C 8C AS JC
      JD JH 7D KS
      QD TH 6D KH
      QS 7C 7H 6S
      9C 9H 6H
    answer: 5S
    theme: "stopping the moon"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["West is the only player with points (17 so far), and could shoot the moon by taking all 26.", "A moon puts you 26 points behind, and a single point taken by anyone else stops it."]
    why: "West is the only player with points (17 so far), and could shoot the moon by taking all 26. Throw away the 5♠, and keep the Q♥ as a stopper: a card that may win a trick with a point in it. If you throw away the Q♥ instead, West shoots the moon about 5 times in 10, up from 2 in 10."
    bots: {"W": "shooter"}
  p78061a:
    kind: card
    hands: N:JT3.QJT5.7643.J3 Q6.AK76.JT8.K876 K8752.84.AKQ2.T4 A94.932.95.AQ952
    pass: across
    passes: {N: TH JH QH, E: KH AH QS, S: QD KD AD, W: QC AC AS}
    played: |
      2C JC AC TC
      JD 2D 9D AD
      JS 6S 8S 9S
      TS AS KS QS
      8D QH 5D 7D
      6H 4H 3H 5H
      KC 4C 5C 3C
      QC 5S 9C 3S
      8C 2S KH QD
      7C
    answer: 7S
    theme: "stopping the moon"
    difficulty: "hard"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["East is the only player with points (19 so far), and could shoot the moon by taking all 26.", "A moon puts you 26 points behind, and a single point taken by anyone else stops it."]
    why: "East is the only player with points (19 so far), and could shoot the moon by taking all 26. Throw away the 7♠, and save the 8♥ for a trick that East doesn't win. If you throw away the 8♥ instead, East shoots the moon about 8% of the time, up from 2%."
    bots: {"E": "shooter"}
  p9ac81b:
    kind: card
    hands: N:AJ7.86.A94.AQT74 852.J53.J83.J865 QT93.AQ42.Q62.92 K64.KT97.KT75.K3
    pass: left
    passes: {N: AC AD AS, E: JC JD JH, S: QH AH QS, W: KD KH KS}
    played: |
      2C KC QC AC
      AD QD TD KD
      3D 2D 7D 9D
      4D 8D 6D 5D
      5C JC 3C TC
      TS 6S JS AS
      8S 9S 4S KS
      7S 5S 3S QS
      AH KH 5H
    answer: 2H 4H
    theme: "stopping the moon"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["West is the only player with points (13 so far), and could shoot the moon by taking all 26.", "A moon puts you 26 points behind, and a single point taken by anyone else stops it."]
    why: "West is the only player with points (13 so far), and could shoot the moon by taking all 26. Play the 2♥, and keep the J♥ as a stopper: a card that may win a trick with a point in it. If you play the J♥ instead, West shoots the moon about 5 times in 10, up from almost never."
    bots: {"W": "shooter"}
  pc1cce0:
    kind: card
    hands: N:K5.J95.J832.J862 A9.AKT73.AQT74.Q JT64.862.65.AT74 Q8732.Q4.K9.K953
    pass: left
    passes: {N: 9H JH KS, E: 3H 7H TH, S: TC AC 8H, W: 9D KD QH}
    played: |
      2C QC 7C AC
      3C 6C AS 4C
      5S 9S JS 8S
      TS 7S QH KS
      AD 6D QS KD
      QD 5D 8H JD
      TD 4S 4H 8D
      AH 7H TC 5H
      KH 6H 9C 3D
      JH
    answer: 2H 3H
    theme: "stopping the moon"
    difficulty: "easy"
    measure: "setback"
    others: "beginner"
    ask: "The others are beginners. Which card do you play?"
    hints: ["East is the only player with points (21 so far), and could shoot the moon by taking all 26.", "A moon puts you 26 points behind, and a single point taken by anyone else stops it."]
    why: "East is the only player with points (21 so far), and could shoot the moon by taking all 26. Play the 3♥, and keep the 10♥ as a stopper: a card that may win a trick with a point in it. If you play the 10♥ instead, East shoots the moon about 4 times in 10, up from almost never."
    bots: {"E": "shooter"}
  pf3068c:
    kind: card
    hands: N:QT.KT.AK82.87642 9.Q7543.Q95.KJ95 A732.A82.J63.AQT KJ8654.J96.T74.3
    pass: left
    passes: {N: AD KH QS, E: JC KC QD, S: AC AH AS, W: TD 9H JH}
    played: |
      2C 9C KC AC
      3C 4C 5C QC
      7S AS TS QS
      7D KD AD QD
      5D 3D 4D TD
      2D 9D 6D 4S
      9S 3S KS JH
      JS TH KH 2S
      8S 9H 5H
    answer: 2H
    theme: "stopping the moon"
    difficulty: "hard"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["West is the only player with points (16 so far), and could shoot the moon by taking all 26.", "A moon puts you 26 points behind, and a single point taken by anyone else stops it."]
    why: "West is the only player with points (16 so far), and could shoot the moon by taking all 26. Throw away the 2♥, and keep the J♣ as a stopper: a card that may win a trick with a point in it. If you throw away the J♣ instead, West shoots the moon about 21% of the time, up from 15%."
    bots: {"W": "shooter"}
  p15a491:
    kind: card
    hands: N:A5.K973.A5.AKQ73 JT8764.AT8.J3.96 K932.J54.T642.84 Q.Q62.KQ987.JT52
    totals: {N: 68, E: 74, S: 55, W: 42}
    pass: right
    passes: {N: AD 9H AS, E: 8H TH AH, S: 8C JH KS, W: QD KD QS}
    played: |
      2C AC 9C 4C
      5D JD KD AD
      5C 3C 8C 5H
      6C
    answer: QS
    theme: "lowman"
    difficulty: "easy"
    ask: "Play to win the game, so look at the totals. Which card do you throw away?"
    hints: ["West is low (winning the game), with a total of 42 to your 55.", "Points help you most when they go to the player you have to beat."]
    why: "West is low (winning the game), with a total of 42 to your 55. Throw away the Q♠ now: West has yet to play, and may have to win the trick and her 13 points. If you throw away the 4♥ instead, your chance of winning the game falls from 38% to 30%."
  p1fd8fb:
    kind: card
    hands: N:KQ93.T843.K2.T54 742.Q5.QJ983.AJ2 AJT86.A7.A764.K8 5.KJ962.T5.Q9763
    totals: {N: 68, E: 74, S: 55, W: 42}
    pass: across
    passes: {N: TC KD 8H, E: AC QD QH, S: 8C KC AH, W: QC TD JH}
    played: |
      2C TC AC KC
      5S 3S 4S AS
      JS QD KS 7S
      2D JD AD 5D
    answer: 4D 6D 7D
    theme: "lowman"
    difficulty: "medium"
    ask: "Play to win the game, so look at the totals. Which card do you lead?"
    hints: ["West is low (winning the game), with a total of 42 to your 55.", "Points help you most when they go to the player you have to beat."]
    why: "West is low (winning the game), with a total of 42 to your 55. Lead the 4♦, which West may have to beat: West had no spades on trick 3, so a spade lead would let West off. If you lead the 10♠ instead, your chance of winning the game falls from 27% to 18%."
  p62659a:
    kind: card
    hands: N:T975.95.QJ762.93 KQ2.QJT6.T954.A5 AJ64.8742.K3.J42 83.AK3.A8.KQT876
    totals: {N: 48, E: 89, S: 62, W: 70}
    pass: right
    passes: {N: JD QD 9H, E: JH QS KS, S: JC KD AS, W: 8D AD AH}
    played: |
      2C KC 9C AC
      5C 4C 6C 3C
      8S KS 2S JS
      7D 5D
    answer: AD
    theme: "lowman"
    difficulty: "medium"
    others: "steady"
    ask: "The others are steady players, who just avoid points. Play to win the game, so look at the totals. Which card do you play?"
    hints: ["North is low (winning the game), with a total of 48 to your 62.", "Points help you most when they go to the player you have to beat."]
    why: "North is low (winning the game), with a total of 48 to your 62. Play the A♦ and try to have the next lead, so that you can choose a suit that North may have to win. If you play the 3♦ instead, your chance of winning the game falls from 27% to 22%."
  p6ba98a:
    kind: card
    hands: N:3.942.QJT873.654 AQ96.A65.K.QJT32 KJ872.KQJ873.5.K T54.T.A9642.A987
    totals: {N: 68, E: 74, S: 55, W: 42}
    pass: across
    passes: {N: TD JD QD, E: KD QS AS, S: KC JH QH, W: AC AD TH}
    played: |
      2C KS 9C KC
      8D AD QD KD
      3C KH 7C 6C
      8C 5C AC JD
      9S JS AS 3S
      2D 3D AH TD
      8S 5S 7D 6S
      2S 4S QH TH
      4D JH 6H 5D
    answer: 7S
    theme: "lowman"
    difficulty: "easy"
    ask: "Play to win the game, so look at the totals. Which card do you lead?"
    hints: ["West is low (winning the game), with a total of 42 to your 55.", "Points help you most when they go to the player you have to beat."]
    why: "West is low (winning the game), with a total of 42 to your 55. Push spades by leading the 7♠: West may be forced to win a trick with the Q♠ in it. If you lead the 3♥ instead, your chance of winning the game falls from 50% to 15%."
  p998a04:
    kind: card
    hands: N:AK9652.732.843.T T84.J.AKJT762.A8 QJ3.Q9654..KQ972 7.AKT8.Q95.J6543
    totals: {N: 68, E: 74, S: 55, W: 42}
    played: |
      2C JC TC AC
      TS JS 7S AS
      8D 7D KC QD
      3C KS 8C QC
      7C 6C 7H JH
      4H 8H 3H AD
      4C 2H KD 9C
      5H TH 4D JD
      5D 3D 2D
    answer: QS
    theme: "lowman"
    difficulty: "easy"
    ask: "Play to win the game, so look at the totals. Which card do you throw away?"
    hints: ["West is low (winning the game), with a total of 42 to your 55.", "Points help you most when they go to the player you have to beat."]
    why: "West is low (winning the game), with a total of 42 to your 55. Throw away the Q♠ now: West is winning this trick, and gets her 13 points. If you throw away the Q♥ instead, your chance of winning the game falls from 48% to 34%."
  pcb38a1:
    kind: card
    hands: N:J7.T86.J753.T965 AK432.A7.AKQ862. 98.J5432.T.QJ872 QT65.KQ9.94.AK43
    totals: {N: 68, E: 74, S: 55, W: 42}
    played: |
      2C AC TC AS
      9D 7D 8D TD
      9S TS 7S KS
      4S 8S 6S JS
      3D 2D JH 4D
      3C 5C AH QC
      2H 9H 8H 7H
      4C 6C AD JC
    answer: 7C 8C
    theme: "lowman"
    difficulty: "medium"
    ask: "Play to win the game, so look at the totals. Which card do you lead?"
    hints: ["West is low (winning the game), with a total of 42 to your 55.", "Points help you most when they go to the player you have to beat."]
    why: "West is low (winning the game), with a total of 42 to your 55. Lead the 7♣: it gives West more chance of having to win this trick than the 3♥ does. If you lead the 3♥ instead, your chance of winning the game falls from 42% to 36%."
  p00f307:
    kind: card
    hands: N:AJ2.T8742.KT762. T8.KJ95.J854.T65 KQ976.6.Q.AQJ943 543.AQ3.A93.K872
    totals: {N: 75, E: 58, S: 71, W: 92}
    pass: across
    passes: {N: KD 8H AS, E: JD 9H JH, S: QC AC QD, W: AD QH AH}
    played: |
      2C AC TC JC
      JS TS AS 5S
      KD JD QD AD
      8S 7S 4S 2S
      5C 4C KC QC
      3S TH AH KS
      3C 7C 7H 6C
      3H 2H 5H 8H
      6H 9H 4H KH
      4D 9C 3D TD
      2D 5D
    answer: 6S 9S
    theme: "protecting high"
    difficulty: "medium"
    ask: "Play to win the game, so look at the totals. Which card do you throw away?"
    hints: ["West has a total of 93 with this deal's points, and the game ends at 100.", "While you are behind you need the game to go on, even if that costs you points."]
    why: "West has a total of 93 with this deal's points, and the game ends at 100. Throw away the 9♠ and hold the Q♠ back, so that she doesn't land on West: you don't want the game to end while you are behind. If you throw away the Q♠ instead, your chance of winning the game falls from 13% to 3%."
  p67c2bb:
    kind: card
    hands: N:832.3.AQT52.KJ64 KQ95.85.9874.732 AT74.AQ94.K63.AT J6.KJT762.J.Q985
    totals: {N: 75, E: 58, S: 71, W: 92}
    pass: left
    passes: {N: KC QD AD, E: 8H QS KS, S: AC QH AS, W: QC JD JH}
    played: |
      2C TC AC QC
      5C 4C KC
    answer: QS
    theme: "protecting high"
    difficulty: "easy"
    ask: "Play to win the game, so look at the totals. Which card do you throw away?"
    hints: ["West has a total of 92, and the game ends at 100.", "While you are behind you need the game to go on, even if that costs you points."]
    why: "West has a total of 92, and the game ends at 100. Throw away the Q♠ now, on a trick that West isn't winning: you don't want the game to end while you are behind. If you throw away the A♥ instead, your chance of winning the game falls from 38% to 25%."
  p894fb8:
    kind: card
    hands: N:62.J632.T7.Q9652 K4.K.AQ852.T8743 A93.AQT8.KJ63.AJ QJT875.9754.94.K
    totals: {N: 48, E: 89, S: 62, W: 70}
    pass: across
    passes: {N: 7D TD JH, E: AD KH KS, S: AC QH AS, W: KC 9D 9H}
    played: |
      2C KC JC AD
      3C AH KH AC
      2H 9H 8H 7H
      4C JH 5H QC
      3H TC TH 4H
      9S 8S 6S 4S
    answer: 3S
    theme: "protecting high"
    difficulty: "easy"
    ask: "Play to win the game, so look at the totals. Which card do you lead?"
    hints: ["East has a total of 93 with this deal's points, and the game ends at 100.", "While you are behind you need the game to go on, even if that costs you points."]
    why: "East has a total of 93 with this deal's points, and the game ends at 100. Lead the 3♠, since East is less likely to have to win this trick than if you lead the 3♦: you don't want the game to end while you are behind. If you lead the 3♦ instead, your chance of winning the game falls from 25% to 17%."
  pbc7c5b:
    kind: card
    hands: N:AJT6.42.A.AQT932 K43.AKQJ8.875.J6 5.76.KQJT42.K875 Q9872.T953.963.4
    totals: {N: 48, E: 89, S: 62, W: 70}
    pass: right
    passes: {N: AC AD AS, E: QH KH KS, S: KC QD KD, W: 9D 3H 9H}
    played: |
      2C KC 8C AC
      4C 3C JC 7C
      6C 5C TH QC
      2H 8H 7H 5H
      5D JD AD KS
      2S JS 4S 5S
      TS 3S 9H 9S
      6S AH 6H AS
      3D KH 7D
    answer: 9D TD
    theme: "protecting high"
    difficulty: "medium"
    ask: "Play to win the game, so look at the totals. Which card do you play?"
    hints: ["East has a total of 93 with this deal's points, and the game ends at 100.", "While you are behind you need the game to go on, even if that costs you points."]
    why: "East has a total of 93 with this deal's points, and the game ends at 100. Play the 10♦ to take this trick yourself and keep points from East: you don't want the game to end while you are behind. If you play the 4♦ instead, your chance of winning the game falls from 22% to 16%."
  pbf8b58:
    kind: card
    hands: N:AT87532..KQJ5.93 J9.AT83.9.AQ8542 KQ6.Q654.8632.JT 4.KJ972.AT74.K76
    totals: {N: 75, E: 58, S: 71, W: 92}
    pass: left
    passes: {N: JD QD KD, E: AC 9D TH, S: TC JC QH, W: KC AD JH}
    played: |
      2C AC JC KC
      2D TD AD KD
      5D QD 9D 7D
      JS 6S 4S AS
      TS 9S KS KH
      3D 4D JH JD
      3H 4H 2H 9C
      5H 7H 3C AH
      4C TH 6C 8S
      7C 7S 5C
    answer: 6H
    theme: "protecting high"
    difficulty: "hard"
    ask: "Play to win the game, so look at the totals. Which card do you throw away?"
    hints: ["West has a total of 93 with this deal's points, and the game ends at 100.", "While you are behind you need the game to go on, even if that costs you points."]
    why: "West has a total of 93 with this deal's points, and the game ends at 100. Throw away the 6♥ and hold the Q♠ back, so that she doesn't land on West, as West is winning this trick: you don't want the game to end while you are behind. If you throw away the Q♠ instead, your chance of winning the game falls from 19% to 0%."
  pf7641f:
    kind: card
    hands: N:A85.K98.JT.Q9432 .AQJ532.A742.KJ6 KJT972..653.AT85 Q643.T764.KQ98.7
    totals: {N: 48, E: 89, S: 62, W: 70}
    pass: left
    passes: {N: TD JD AS, E: JC KC QH, S: 8C TC AC, W: QD KD QS}
    played: |
      2C 6C KC AC
      6S 8S AS KS
      2D 6D 9D KD
      QD JD 5D 8D
      3C AD JC TC
    answer: 5C
    theme: "protecting high"
    difficulty: "hard"
    ask: "Play to win the game, so look at the totals. Which card do you lead?"
    hints: ["East has a total of 89, and the game ends at 100.", "While you are behind you need the game to go on, even if that costs you points."]
    why: "East has a total of 89, and the game ends at 100. Lead the 5♣, in a suit that East has run out of and so can't win: you don't want the game to end while you are behind. If you lead the 7♠ instead, your chance of winning the game falls from 31% to 28%."
  p0d688f:
    kind: card
    hands: N:AT42.K6.8743.832 Q765.AQJT73.KJ9. K.52.AQT62.AJ964 J983.984.5.KQT75
    rules: standard, jack_of_diamonds=yes
    played: |
      2C KD AC KC
      4C 5C 3C QS
      5D 8D 9D TD
      6C 7C 8C AH
      3D JD
    answer: QD AD
    theme: "jack of diamonds"
    difficulty: "easy"
    measure: "setback"
    ask: "In this game the J♦ takes 10 off your score. Which card do you play?"
    hints: ["This trick holds the J♦, which takes 10 off the score of whoever wins it.", "The J♦ is worth a few hearts, so plan how to win it."]
    why: "This trick holds the J♦, which takes 10 off the score of whoever wins it. Play the A♦ to win it. If you play the 6♦ instead, you almost never win the J♦."
  p438708:
    kind: card
    hands: N:J2.T974.8.KT9653 A8753.3.A943.874 KQ9.KJ52.J52.AJ2 T64.AQ86.KQT76.Q
    rules: standard, jack_of_diamonds=yes
    pass: right
    passes: {N: KC 8D TH, E: 7C 8C 9D, S: AC QS KS, W: QC QH AH}
    played: |
      2C KC TC AC
      4C QC TH 9C
      9S TS JS AS
      4D 5D TD 9D
      6S 2S 5S JC
      4S 9H 3S AH
      6H 4H 3H 5H
      8H 7H QS 2H
      6D 8C 3D
    answer: JD
    theme: "jack of diamonds"
    difficulty: "easy"
    measure: "setback"
    ask: "In this game the J♦ takes 10 off your score. Which card do you play?"
    hints: ["You hold the J♦, which takes 10 off the score of whoever wins it.", "The J♦ is worth a few hearts, so plan how to win it."]
    why: "You hold the J♦, which takes 10 off the score of whoever wins it. Play the J♦ now, when it is sure to win the trick. If you play the 2♦ instead, you almost never win the J♦."
  p8728e3:
    kind: card
    hands: N:97654.QJ95.65.J3 KQ32.T63.QJ43.A5 AJT.874.82.K9862 8.AK2.AKT97.QT74
    rules: standard, jack_of_diamonds=yes
    played: |
      2C QC JC AC
      5C 6C TC 3C
      8S 9S KS AS
      JS AH 7S 3S
      TS KH 6S 2S
      8D AD 6D 4D
      2H 5H 3H 4H
      5S QS
    answer: 2D
    theme: "jack of diamonds"
    difficulty: "medium"
    measure: "setback"
    ask: "In this game the J♦ takes 10 off your score. Which card do you throw away?"
    hints: ["Someone still holds the J♦, which takes 10 off the score of whoever wins it.", "The J♦ is worth a few hearts, so plan how to win it."]
    why: "Someone still holds the J♦, which takes 10 off the score of whoever wins it. Throw away the 2♦, and keep the K♣ to win a late trick, where the J♦ often falls. If you throw away the K♣ instead, you win the J♦ about 5% of the time, down from 16%."
  p8f0a04:
    kind: card
    hands: N:K62.4.T65.KJ7532 QT75.A875.AJ9.AQ J984.JT96.K84.84 A3.KQ32.Q732.T96
    rules: standard, jack_of_diamonds=yes
    pass: right
    passes: {N: KC TD KS, E: QC AC QS, S: 9H TH JH, W: QH KH AS}
    played: |
      2C AD 8C KC
      2D 6D 9D
    answer: 8D 4D
    theme: "jack of diamonds"
    difficulty: "easy"
    measure: "setback"
    ask: "In this game the J♦ takes 10 off your score. Which card do you play?"
    hints: ["Someone still holds the J♦, which takes 10 off the score of whoever wins it.", "The J♦ is worth a few hearts, so plan how to win it."]
    why: "Someone still holds the J♦, which takes 10 off the score of whoever wins it. Play the 8♦, and keep the K♦ to catch the J♦ when it is played. If you play the K♦ instead, you win the J♦ about 5% of the time, down from 44%."
  paf8e8a:
    kind: card
    hands: N:K62.AQT3.QJ2.962 J98.K962.K43.AQ7 Q753.J74.A97.K84 AT4.85.T865.JT53
    rules: standard, jack_of_diamonds=yes
    pass: left
    passes: {N: QH AH KS, E: QC AC KH, S: KC JH QS, W: TD 8H AS}
    played: |
      2C 7C AC KC
      7S TS 6S KS
      JS 5S 4S AS
      2S 9S 3S QS
      8D QD 4D
    answer: 7D 9D
    theme: "jack of diamonds"
    difficulty: "easy"
    measure: "setback"
    ask: "In this game the J♦ takes 10 off your score. Which card do you play?"
    hints: ["Someone still holds the J♦, which takes 10 off the score of whoever wins it.", "The J♦ is worth a few hearts, so plan how to win it."]
    why: "Someone still holds the J♦, which takes 10 off the score of whoever wins it. Play the 9♦, and keep the A♦ to catch the J♦ when it is played. If you play the A♦ instead, you win the J♦ about 4% of the time, down from 47%."
  pd816ee:
    kind: card
    hands: N:2.QJ2.9762.AK986 JT87.7654.K83.52 AKQ63.3.QT4.J743 954.AKT98.AJ5.QT
    pass: right
    passes: {N: KC AC QH, E: KD TS JS, S: QS KS AS, W: TC QC AH}
    played: |
      2C 3C AC 9C
      9S JS 7S 3S
      TS 8S 6S 5S
      2S KS AH 4S
      3D
    answer: QD TD
    theme: "free tricks"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it yet, and the others still have nine diamonds between them.", "Play big cards early, while the others can still follow suit."]
    why: "This trick has no points in it yet, and the others still have nine diamonds between them. Get rid of the 10♦ now, while West and North can probably follow suit, and keep the 4♦ to lose a later trick. The Q♠ can land on any later trick that you win: if you play the 4♦ and keep the 10♦, you end up with the Q♠ about 23% of the time, up from 3%."
  p782104:
    kind: card
    hands: N:AQ982.J64.AT6.A6 T43.KQT2.J84.Q97 J7.A95.KQ532.T82 K65.873.97.KJ543
    pass: across
    passes: {N: AC AD JH, E: QC QH KH, S: QD KD AH, W: KC 9D KS}
    played: |
      2C QC 6C 7C
      6S AS 3S 7S
      6D 4D 2D 7D
      5S 2S 4S JS
      3D KH TD 8D
      4H 2H
    answer: 5H
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["West plays after you, and one of your hearts is smaller than six of the others' seven hearts.", "When you go over the top card, leave room for someone to go over you."]
    why: "West plays after you, and your 5♥ is smaller than six of the others' seven hearts. Play the 5♥: it is more likely than the 9♥ to be beaten, and then someone else will take the trick and any points in it. The Q♠ can land on any later trick that you win: if you play the 9♥ instead, you end up with the Q♠ about 41% of the time, up from 34%."
  p4b5ab2:
    kind: card
    hands: N:AK64.J973.J.AK94 92.QT8642.832.53 J5.AK.AKQ76.QT86 QT873.5.T954.J72
    pass: left
    passes: {N: JD KS AS, E: TH QH 9S, S: AD KH AH, W: JC TD 5H}
    played: |
      2C AC 3C 6C
      6S 2S 5S TS
      7C 4C 5C
    answer: QC TC
    theme: "free tricks"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You play last, and this trick has no points in it.", "A trick that can't cost you anything is the time to get rid of a big card."]
    why: "You play last, and this trick has no points in it. Win it for free with the Q♣, and keep the 8♣ to lose a later trick. Playing the 8♣ instead costs about 2 points on average."
  p04e25b:
    kind: card
    hands: N:A9742.T73.T.KQT5 K8.J65.Q432.J743 JT6.KQ984.J985.8 Q53.A2.AK76.A962
    played: |
      2C KC 3C 8C
      TD 2D 5D AD
      6D AS 3D 8D
      6S 5S 9S 8S
      7S KS TS QS
      4C KH 6C 5C
      2H 3H 5H
    answer: 4H
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick holds 3 points.", "Let someone else win a trick that has points in it."]
    why: "This trick holds 3 points. Duck (play under the 5♥) with the 4♥: the Q♥ would win the trick, and every point in it. Playing the Q♥ instead costs about 3 points on average."
  p6dc587:
    kind: card
    hands: N:A87.T7.AJ95.KT98 KJ942.QJ4.7643.A Q53.K8653.8.Q632 T6.A92.KQT2.J754
    pass: left
    passes: {N: KC AD AS, E: AC QH KS, S: QC KH QS, W: QD KD AH}
    played: |
      2C QC TC KC
      2S
    answer: 5S 3S
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["West still has the Q♠ that you passed, and West plays after you.", "A spade bigger than the Q♠ invites her owner to drop her on it."]
    why: "West still has the Q♠ that you passed, and West plays after you. Play the 5♠, which is too small to catch her: West could drop her on the K♠. If you play the K♠ instead, you end up with the Q♠ about 9 times in 10, up from 5 in 10."
  pf63d09:
    kind: card
    hands: N:KQ.K3.KT9654.A65 A4.QT42.A832.KQ4 97652.J95.Q7.J72 JT83.A876.J.T983
    pass: right
    passes: {N: KH QS KS, E: KC AD AS, S: JC QD JH, W: JD 8H AH}
    played: |
      2C TC AC 4C
      5C JC 7C 9C
      2D 7D QS 6D
      2S KS AS 4S
      6C QC AH 8C
      2H 5H 6H 3H
      3C KC QH 9H
      4D 3D JD KH
    answer: 8H
    theme: "counting"
    difficulty: "hard"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["The others have only four spades between them.", "When a suit is running short, someone may have none and throw points on the trick."]
    why: "The others have only four spades between them. Lead the 8♥, which will probably be beaten: the 5♠ could win the trick, and anyone who is out of spades could throw a heart on it. Leading the 5♠ instead costs about 1½ points on average."
  p1c5a4e:
    kind: card
    hands: N:QJ5.6.AQT6.J9763 KT763.QJ932.2.AT 9842.A84.984.K42 A.KT75.KJ753.Q85
    pass: left
    passes: {N: QD AD QS, E: AC QH KS, S: KC AH 9S, W: QC KH AS}
    played: |
      2C KC QC TC
      9S JS 3S 2S
      TD 2D 4D KD
      5C 3C QS
    answer: 4C
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["The Q♠ is in this trick.", "Let someone else win a trick that has points in it."]
    why: "The Q♠ is in this trick. Duck (play under the 5♣) with the 4♣: the A♣ would win the trick, and her 13 points. If you play the A♣ instead, you almost always end up with the Q♠."
  p69d93e:
    kind: card
    hands: N:A8653.A6.KT6.864 T7.QJ953.J98.QJ2 Q2.T742.Q3.AKT73 KJ94.K8.A7542.95
    pass: right
    passes: {N: TD KD AH, E: QC JH QH, S: KC AC QS, W: 8H KH KS}
    played: |
      2C 3C 9C QC
      6D 8D 3D AD
      JS 8S 7S
    answer: KS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["East still has the Q♠ that you passed, but you play last.", "Get rid of a big spade at a moment when the Q♠ can't land on it."]
    why: "East still has the Q♠ that you passed, but you play last. Get rid of the K♠ now, when she can't be dropped on it. If you play the 2♠ instead, you end up with the Q♠ about 17% of the time, up from 5%."
  p055e65:
    kind: card
    hands: N:62.K987.KT3.A864 A854.QT3.7.KQJT7 QT93.5.AJ862.953 KJ7.AJ642.Q954.2
    pass: across
    passes: {N: AC KD KH, E: KC QH AS, S: JD AD QS, W: QD AH KS}
    played: |
      2C 8C 7C 3C
      4C TC 5C KC
      9D AD 7D 2D
      6C JC
    answer: AC
    theme: "free tricks"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it yet, and one of your clubs is bigger than any club the others hold.", "A card that may have to win a trick is best played on a cheap one."]
    why: "This trick has no points in it yet, and your A♣ is bigger than any club the others hold. Risk the A♣ now, and keep the 9♣ to lose a later trick: the longer you hold a big card, the more points it can catch. The Q♠ can land on any later trick that you win: if you play the 9♣ and keep the A♣, you end up with the Q♠ about 4 times in 10, up from 2 in 10."
  p18b3ff:
    kind: card
    hands: N:862.T97.J4.AJT53 753.AQ862.85.Q72 AKQ.K4.K9632.K86 JT94.J53.AQT7.94
    played: |
      2C 6C 9C AC
      8S 3S
    answer: KS AS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You hold the Q♠, and no bigger spade is on the table.", "The Q♠ is safe to play only when a bigger card will take the trick."]
    why: "You hold the Q♠, and no bigger spade is on the table. Play the A♠ and keep the Q♠ back: she would win this trick and cost you 13 points. If you play the Q♠ instead, you almost always end up with her and no moon, up from 6 in 10."
  pe6d11e:
    kind: card
    hands: N:72.K5.AKJ754.J96 KT963.AJ7.3.AQ52 QJ85.Q9.QT986.T8 A4.T86432.2.K743
    pass: left
    passes: {N: JC AD KH, E: AC AH KS, S: QD QH QS, W: KC TH AS}
    played: |
      2C 8C 7C KC
      4D 3D 6D QD
      2D 5D AD 8D
      3S 5S 4S AS
      7S 6S
    answer: 8S JS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["West still has the Q♠ that you passed, and West plays after you.", "A spade bigger than the Q♠ invites her owner to drop her on it."]
    why: "West still has the Q♠ that you passed, and West plays after you. Play the 8♠, which is too small to catch her: West could drop her on the K♠. If you play the K♠ instead, you end up with the Q♠ and no moon about 96% of the time, up from 33%."
  p4f2475:
    kind: card
    hands: N:AQJ76.J85.T97.75 8532.QT72.A8.Q96 KT.A6.653.AKJT83 94.K943.KQJ42.42
    played: |
      2C 7C 6C 3C
      5C 9C 8C 4C
      2S
    answer: TS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["Someone still holds the Q♠, and West and North play after you.", "A spade bigger than the Q♠ invites her owner to drop her on it."]
    why: "Someone still holds the Q♠, and West and North play after you. Play the 10♠, which is too small to catch her: one of them could drop her on the K♠. If you play the K♠ instead, you end up with the Q♠ and no moon about 77% of the time, up from 54%."
  p1028ec:
    kind: card
    hands: N:.QT6.T953.AQT942 AKQJ8.K952.KQ7.6 T73.87.AJ84.J753 96542.AJ43.62.K8
    pass: left
    passes: {N: AC TH QH, E: KH KS AS, S: JC JD AD, W: 8C KC AH}
    played: |
      2C 6C 3C JC
      9S AH 8S 3S
      6S 6H JS 7S
      2H
    answer: 7H 8H
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["West and North play after you, and one of your hearts is smaller than four of the others' seven hearts.", "When you go over the top card, leave room for someone to go over you."]
    why: "West and North play after you, and your 8♥ is smaller than four of the others' seven hearts. Play the 8♥: it is more likely than the K♥ to be beaten, and then someone else will take the trick and any points in it. Playing the K♥ instead costs about 2 points on average."
  pb4e7d6:
    kind: card
    hands: N:J32.T8753.AJ82.T Q8.A92.754.KQ864 AT975.Q.QT6.J532 K64.KJ64.K93.A97
    pass: right
    passes: {N: TC JD AD, E: KC AH QS, S: QD QH AS, W: AC KH KS}
    played: |
      2C TC KC 4C
      8D 4D 6D AD
      6S JS 8S 5S
      2D 5D TD KD
      4S 3S AS 7S
      6C 3C 9C QS
      7C AH 8C
    answer: 5C
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick holds 1 point.", "Let someone else win a trick that has points in it."]
    why: "This trick holds 1 point. Duck (play under the 8♣) with the 5♣: the A♣ would win the trick, and every point in it. Playing the A♣ instead costs about 2 points on average."
  p8cb966:
    kind: card
    hands: N:AKQJ93.K73.8.KQ6 62.Q865.KQJ954.4 84.AT2.AT7.AT953 T75.J94.632.J872
    pass: left
    passes: {N: KC 8D KH, E: QD KD QH, S: AC AD AH, W: JC 9H JH}
    played: |
      2C QC 4C 3C
      6C KC
    answer: 9C TC
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["East's K♣ is winning the trick, and you have more than one card under it.", "When several cards lose the trick, play the one you least want to keep."]
    why: "East's K♣ is winning the trick, and you have more than one card under it. Duck (play under it) with the 10♣: it loses just as surely as the 5♣, and the smaller card is safer to keep. The Q♠ can land on any later trick that you win: if you play the 5♣ and keep the 10♣, you end up with the Q♠ about 33% of the time, up from 18%."
  p99ec25:
    kind: card
    hands: N:AT5.42.A983.T753 KQJ.AQT73.QJ2.Q9 43.J95.65.AJ8642 98762.K86.KT74.K
    pass: right
    passes: {N: 9D AD AS, E: AH QS KS, S: JC AC JH, W: KC KD KH}
    played: |
      2C AS TC 9C
      8D 2D 5D AD
      9S KS JS 3S
      3D JD 6D TD
      JC
    answer: 8C 6C
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["East's J♣ is winning the trick, and you have more than one card under it.", "When several cards lose the trick, play the one you least want to keep."]
    why: "East's J♣ is winning the trick, and you have more than one card under it. Duck (play under it) with the 8♣: it loses just as surely as the 4♣, and the smaller card is safer to keep. The Q♠ can land on any later trick that you win: if you play the 4♣ and keep the 8♣, you end up with the Q♠ about 32% of the time, up from 27%."
  p2cd4b7:
    kind: card
    hands: N:72.T3.QJ865.J962 AKQJ4.KJ54.4.KT8 98.AQ98.AT9732.A T653.762.K.Q7543
    pass: across
    passes: {N: JD QD TH, E: KH KS AS, S: AC AD AH, W: QC KD 6H}
    played: |
      2C 8C QD 7C
      4D 2D AS AD
      7S 4S 8S KS
      TS 2S JS 9S
      TC QH 5C 9C
      4H 8H 7H 3H
    answer: 9H TH
    theme: "exit cards"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["One of your hearts is bigger than three of the others' six hearts.", "Play a card that is going to win while you still have a small one to lose the lead with."]
    why: "Your 9♥ is bigger than three of the others' six hearts. Lead the 9♥ now, and keep the 3♦ as your exit: a small card to hand the lead to someone else. The Q♠ can land on any later trick that you win: if you lead the 3♦ and keep the 9♥, you end up with the Q♠ about 4 times in 10, up from 2 in 10."
  p984f64:
    kind: card
    hands: N:T864.A973.K7.A75 J7.KJ52.T952.J32 2.Q84.QJ643.QT96 AKQ953.T6.A8.K84
    pass: left
    passes: {N: AC KD AH, E: JH KH JS, S: QC QD QH, W: KC 8D AD}
    played: |
      2C 6C QC KC
      TS 7S 2S AS
      QD AD 2D 3D
      8S AH JS 9S
      4D QS 7D 5D
      8D 9D
    answer: JD
    theme: "free tricks"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it yet, and the only diamonds that the others hold are the K♦ and 10♦.", "A card that may have to win a trick is best played on a cheap one."]
    why: "This trick has no points in it yet, and the only diamonds that the others hold are the K♦ and 10♦. Risk the J♦ now, and keep the 6♦ to lose a later trick: a middling card gets harder to lose with as its suit runs out. Playing the 6♦ instead costs about 2 points on average."
  p204b64:
    kind: card
    hands: N:865.QT972.KT3.T4 AQJ732.4.AQJ82.5 KT94.K653.5.A832 .AJ8.9764.KQJ976
    pass: right
    passes: {N: KD TH QH, E: AD QS AS, S: AC KH KS, W: KC JH AH}
    played: |
      2C QC TC 5C
      4D AD 2D 5D
      4C AC
    answer: KC 8C
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["East's A♣ is winning the trick, and you have more than one card under it.", "When several cards lose the trick, play the one you least want to keep."]
    why: "East's A♣ is winning the trick, and you have more than one card under it. Duck (play under it) with the K♣: it loses just as surely as the 3♣, and the smaller card is safer to keep. The Q♠ can land on any later trick that you win: if you play the 3♣ and keep the K♣, you end up with the Q♠ about 2 times in 10, up from 1 in 10."
  p34aedd:
    kind: card
    hands: N:KQ42.K73.94.K953 A7.AJT65.75.QT74 T8.94.KT863.AJ62 J9653.Q82.AQJ2.8
    played: |
      2C 8C KC 4C
      9D 5D 3D AD
      JS KS 7S 8S
      4D 7D 6D QD
      9S 4S AS TS
      7C 6C QH 5C
      5H 4H 2H 3H
      6H 9H 8H 7H
    answer: 8D TD
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["West had no clubs on trick 6, and someone still holds the Q♠.", "A player who has run out of the suit can throw points on whoever wins the trick."]
    why: "West had no clubs on trick 6, and someone still holds the Q♠. Lead the 8♦, which will probably be beaten: the J♣ could win the trick, and West could throw the Q♠ on it. If you lead the J♣ instead, you end up with the Q♠ about 6 times in 10, up from 5 in 10."
  pb28c5d:
    kind: card
    hands: N:T75.J874.42.AK84 KJ.AKT96.KQJ87.9 A2.Q32.965.QJ532 Q98643.5.AT3.T76
    played: |
      2C TC AC 9C
      TS JS 2S 9S
      7D 5D AD 4D
      3D 2D 8D
    answer: 9D
    theme: "free tricks"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You play last, and this trick has no points in it.", "A trick that can't cost you anything is the time to get rid of a big card."]
    why: "You play last, and this trick has no points in it. Win it for free with the 9♦, and keep the 6♦ to lose a later trick. The Q♠ can land on any later trick that you win: if you play the 6♦ and keep the 9♦, you end up with the Q♠ about 47% of the time, up from 25%."
  p361d7f:
    kind: card
    hands: N:Q54.952.QJ8742.4 K3.843.KT65.QJT6 A9762.Q76.A9.975 JT8.AKJT.3.AK832
    pass: right
    passes: {N: QD 9H QS, E: QC KD KS, S: AD QH AS, W: JH KH AH}
    played: |
      2C QC 6C 5C
      4C TC 7C AC
      QD KD 5D 9D
      2D 6D AH 3D
      3H
    answer: 6H 7H
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["West and North play after you, and one of your hearts is smaller than four of the others' seven hearts.", "When you go over the top card, leave room for someone to go over you."]
    why: "West and North play after you, and your 7♥ is smaller than four of the others' seven hearts. Play the 7♥: it is more likely than the K♥ to be beaten, and then someone else will take the trick and any points in it. Playing the K♥ instead costs about 1½ points on average."
  pfd6fe8:
    kind: card
    hands: N:J2.A73.AQ854.KQ5 AT86.K86.932.842 K94.J952.KJ7.J63 Q753.QT4.T6.AT97
    pass: across
    passes: {N: KC AD AH, E: KH TS AS, S: KD JH KS, W: AC QH QS}
    played: |
      2C 3C TC QC
      5C 4C
    answer: JC KC
    theme: "free tricks"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it yet, and one of your clubs is bigger than three of the others' four clubs.", "A card that may have to win a trick is best played on a cheap one."]
    why: "This trick has no points in it yet, and your K♣ is bigger than three of the others' four clubs. Risk the K♣ now, and keep the 6♣ to lose a later trick: the longer you hold a big card, the more points it can catch. The Q♠ can land on any later trick that you win: if you play the 6♣ and keep the K♣, you end up with the Q♠ about 32% of the time, up from 16%."
  p3a1106:
    kind: card
    hands: N:A943.T873.63.A43 J76.A965.AQ8.K82 KQ5.K2.J4.QJT965 T82.QJ4.KT9752.7
    played: |
      2C 5C 7C AC
      6D 8D 4D KD
      TS 9S 6S 5S
      8S 4S 7S KS
      6C QH 4C 8C
      5H
    answer: KH
    theme: "free tricks"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick holds 1 point, and one of your hearts is bigger than eight of the others' nine hearts.", "A big card will win a trick sooner or later, so choose a cheap one."]
    why: "This trick holds 1 point, and your K♥ is bigger than eight of the others' nine hearts. Accept a few points now with the K♥, and keep the 2♥ to lose a later trick: the K♥ is likely to win a trick anyway, and a later one could cost more. You still have the Q♠ to get rid of: if you play the 2♥ and keep the K♥, you end up with the Q♠ about 6 times in 10, up from 4 in 10."
  p068e06:
    kind: card
    hands: N:A76.T76.QT84.987 Q53.J8.AK652.T52 KJ92.Q953.97.AQ3 T84.AK42.J3.KJ64
    played: |
      2C 3C KC 9C
      TS 7S 3S 2S
      8S 6S 5S 9S
      7D JD QD 2D
      4D 5D 9D 3D
      JS 4S AS QS
      7C 5C QC JC
    answer: AC
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Nobody else has any spades.", "A suit that only you hold wins the trick, and everyone else throws what they like on it."]
    why: "Nobody else has any spades. Lead the A♣, in a suit that someone has to follow: the K♠ would win, and the others could throw points on it. Leading the K♠ instead costs about 1 point on average."
  pc2144c:
    kind: card
    hands: N:JT2.86.AJ985.Q72 KQ6.J975432..A94 A75.AQT.74.KJ865 9843.K.KQT632.T3
    pass: left
    passes: {N: QC JD AD, E: AC QS KS, S: KC AH AS, W: TC KD KH}
    played: |
      2C 4C 5C KC
      3C TC 9C 6C
      JS 6S 5S AS
      9S TS JH 7S
      2S 9H KS 8S
      4D QD KD JD
      7C QC 8C AH
      2H TH TD 8H
    answer: QH
    theme: "free tricks"
    difficulty: "hard"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Your only heart is bigger than five of the others' six hearts.", "A big card will win a trick sooner or later, so choose a cheap one."]
    why: "Your Q♥ is bigger than five of the others' six hearts. Get the Q♥ out of the way now, and keep the 7♦ to lose a later trick. The danger is being stuck on lead: if you lead the 7♦ and keep the Q♥, you end up with the Q♠ about 8 times in 10, up from 4 in 10."
  p4ae1ff:
    kind: card
    hands: N:9.J8632.632.AT84 QJ74.754.JT5.KQ7 T863.Q9.A98.J653 AK52.AKT.KQ74.92
    pass: across
    passes: {N: TC AC JH, E: QC KC QS, S: JC AD QH, W: AH KS AS}
    played: |
      2C JC 7C 3C
      9S 4S 3S 5S
      4C AH 5C KC
      4D AD 5D 8D
      2D TD 9D KD
      9C 8C 7H 6C
      QC QH 5H
    answer: TC
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick holds 2 points.", "Let someone else win a trick that has points in it."]
    why: "This trick holds 2 points. Duck (play under the Q♣) with the 10♣: the A♣ would win the trick, and every point in it. To play the A♣ would leave you better placed to stop West's moon, but that costs more than it is worth. Playing the A♣ instead costs about 2 points on average, counting the chance of a moon."
  p848c62:
    kind: card
    hands: N:AKJ985.A95.754.J Q62.JT4.AK986.84 T73.7.T32.QT7653 4.KQ8632.QJ.AK92
    played: |
      2C JC 4C 3C
      7D 6D 2D QD
      4S JS 2S 3S
      4D 8D 3D JD
      9C AS 8C 5C
      KC KS QS 6C
      AC 9H JH 7C
      2H AH 4H 7H
      5D 9D TD KH
    answer: 7S
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["The others have only four spades between them.", "When a suit is running short, someone may have none and throw points on the trick."]
    why: "The others have only four spades between them. Lead the 7♠, which will probably be beaten: the 10♠ would win the trick, and anyone who is out of spades could throw a heart on it. If you lead the 10♠ instead, you get stuck with every trick after this one about 7 times in 10, up from 4 in 10."
  p9e0e1f:
    kind: card
    hands: N:Q2.Q7.AQJ75.QT54 A8765.AK653.64.9 9.J92.T932.AK632 KJT43.T84.K8.J87
    pass: right
    passes: {N: AD QH QS, E: KH AH AS, S: KC AC JH, W: JC 8D KD}
    played: |
      2C 8C QC 9C
      4C KC 3C 7C
      4D 2D AD QD
      3S AS 5S 9S
      2S 6S 9H 4S
      3H 2H 4H AH
      5C AC
    answer: JC
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["East's A♣ is winning the trick, and you have more than one card under it.", "When several cards lose the trick, play the one you least want to keep."]
    why: "East's A♣ is winning the trick, and you have more than one card under it. Duck (play under it) with the J♣: it loses just as surely as the 6♣, and the smaller card is safer to keep. The Q♠ can land on any later trick that you win: if you play the 6♣ and keep the J♣, you end up with the Q♠ about 2 times in 10, up from 1 in 10."
  p1b57e2:
    kind: card
    hands: N:QJ98.Q652.K75.KT AK5.T973.962.AJ3 2.KJ8.QJ843.9754 T7643.A4.AT.Q862
    pass: across
    passes: {N: TC KC QS, E: AC KS AS, S: QD JH KH, W: TD AD AH}
    played: |
      2C KD 3C 4C
      2S TS JS 5S
      9S AH QS 7S
      3D 4H 5D 2D
      7D 6D 4D AC
      2H 3H 8H QC
      5C 6C QD JC
      7H KC 8C 6H
      9D
    answer: JD
    theme: "free tricks"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it yet, and the only diamonds that the others hold are the A♦ and 10♦.", "A card that may have to win a trick is best played on a cheap one."]
    why: "This trick has no points in it yet, and the only diamonds that the others hold are the A♦ and 10♦. Risk the J♦ now, and keep the 8♦ to lose a later trick: a middling card gets harder to lose with as its suit runs out. If you play the 8♦ instead, you get stuck with every trick after this one about 7 times in 10, up from almost never."
  pfcb494:
    kind: card
    hands: N:K.AQ763.32.KJ976 T87432.J52.A65.8 A6.KT8.KT984.Q54 QJ95.94.QJ7.AT32
    pass: right
    passes: {N: KC AH KS, E: AD JH TS, S: KD KH AS, W: JD QD QS}
    played: |
      2C JC 8C 4C
      TS 2S 6S KS
      JS AD 3S QS
      4D 7D 3D 5D
      3C 6C KH
    answer: QC
    theme: "free tricks"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick holds 1 point, and one of your clubs is bigger than three of the others' five clubs.", "A big card will win a trick sooner or later, so choose a cheap one."]
    why: "This trick holds 1 point, and your Q♣ is bigger than three of the others' five clubs. Accept a few points now with the Q♣, and keep the 5♣ to lose a later trick: the Q♣ is likely to win a trick anyway, and a later one could cost more. Playing the 5♣ instead costs about 5 points on average, counting the chance of a moon."
  p2fc178:
    kind: card
    hands: N:K965.J752.5.Q762 AT872.Q9.KQ98.84 J4.AT64.AJT2.AKJ Q3.K83.7643.T953
    pass: across
    passes: {N: QC JH KS, E: KD QH AS, S: AC AD AH, W: 8H KH QS}
    played: |
      2C 4C JC TC
      2D KD AD 8D
      9S 2S 4S AS
      3S 6S 7S JS
      TD 7D 5D 9D
      JD 6D AH QD
      8C QC 9C AC
      5S 8S KS QH
    answer: 6H 4H
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["The others have only four clubs between them.", "When a suit is running short, someone may have none and throw points on the trick."]
    why: "The others have only four clubs between them. Lead the 4♥, which will probably be beaten: the K♣ would win the trick, and anyone who is out of clubs could throw the Q♠ on it. If you lead the K♣ instead, you end up with the Q♠ about 6 times in 10, up from 4 in 10."
  pfa2621:
    kind: card
    hands: N:AQ65.K92.AJT92.Q 9.QT6.Q87643.A76 T742.AJ84.K.T942 KJ83.753.5.KJ853
    played: |
      2C KC QC 6C
      5D AD 3D KD
      2D 4D AH KS
      6D JH 7H JD
      2H 6H
    answer: 4H
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick holds 2 points.", "Let someone else win a trick that has points in it."]
    why: "This trick holds 2 points. Duck (play under the 6♥) with the 4♥: the 8♥ could win the trick, and every point in it. Playing the 8♥ instead costs about 2 points on average."
  p49894a:
    kind: card
    hands: N:JT.AKT92.962.Q43 9.J43.AK7543.AK8 K642.Q76.JT.T965 AQ8753.85.Q8.J72
    pass: left
    passes: {N: TH KH AH, E: AC KD AD, S: JD QH KS, W: 8D QD 8H}
    played: |
      2C QC 8C 5C
      JS 9S 2S AS
      JD QD 3D TD
      TS AH 4S 8S
      3C KC 6C JC
      3H 6H 5H 2H
    answer: KD AD
    theme: "free tricks"
    difficulty: "hard"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["The others still have seven diamonds between them.", "Play big cards early, while the others can still follow suit."]
    why: "The others still have seven diamonds between them. Lead the A♦ now, while everyone can probably follow suit and so can't throw points on it, and keep the 6♠ to lose a later trick. The Q♠ can land on any later trick that you win: if you lead the 6♠ and keep the A♦, you end up with the Q♠ about 6 times in 10, up from 5 in 10."
  pc58d06:
    kind: card
    hands: N:85.K3.JT73.T9432 A432.A4.A82.AKQ8 KQ97.QT62.K94.65 JT6.J9875.Q65.J7
    pass: right
    passes: {N: TD JD KH, E: AD AH AS, S: KD QS KS, W: JC QD JH}
    played: |
      2C 8C 5C 7C
      2D 4D JD AD
      3D 8D 9D TD
      JS 8S 2S 7S
      TS 5S 3S 9S
      6S AS QS QH
      3H 4H
    answer: 2H
    theme: "ducking"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["North is the only player with points (14 so far), but is unlikely to shoot the moon by taking all 26. This trick holds 2 points.", "Let someone else win a trick that has points in it."]
    why: "North is the only player with points (14 so far), but is unlikely to shoot the moon by taking all 26. This trick holds 2 points. Duck (play under the 4♥) with the 2♥: the 6♥ could win the trick, and every point in it. Playing the 6♥ instead costs about 1½ points on average."
  p811c9d:
    kind: card
    hands: N:7.KQ43.J76542.Q8 J54.98.AT9.AJ965 AT982.J52.K.T732 KQ63.AT76.Q83.K4
    pass: across
    passes: {N: 8C QC KH, E: AC AD JS, S: KD JH AS, W: AH QS KS}
    played: |
      2C AC AS 5C
      JS 7S 4S 2S
      6S QH 5S 8S
      2H 6H 4H 8H
      6C 3C 4C JH
      9C
    answer: 7C 8C
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["North had no clubs on trick 1, and plays after you.", "A player who has run out of the suit can throw points on whoever wins the trick."]
    why: "North had no clubs on trick 1, and plays after you. Duck (play under the 9♣) with the 8♣: the 10♣ invites North to throw a heart on it. The Q♠ could fall on this very trick: if you play the 10♣ instead, you end up with the Q♠ about 2 times in 10, up from 1 in 10."
  pa90ccf:
    kind: card
    hands: N:A943.AKQ82.98.T7 .T543.J73.AQJ962 T75.J6.KQT642.53 KQJ862.97.A5.K84
    pass: left
    passes: {N: 8D 9D AS, E: QC AC JD, S: QD KD JH, W: KC AD 9H}
    played: |
      2C 3C 8C KC
      9S AS 5S QS
      3D 2D KD AD
      3S TH 7S 6S
      4D QD AH 7D
      4C TC 6C
    answer: QC AC
    theme: "free tricks"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["You play last, and this trick has no points in it.", "A trick that can't cost you anything is the time to get rid of a big card."]
    why: "You play last, and this trick has no points in it. Win it for free with the A♣, and keep the 5♣ to lose a later trick. Playing the 5♣ instead costs about 2 points on average."
  pcbd141:
    kind: card
    hands: N:J93.K83.432.Q762 KQT7.QT754.8.AJ3 A842.J92.QT75.94 65.A6.AKJ96.KT85
    pass: across
    passes: {N: QC 8H KH, E: AC QS KS, S: QD JH AS, W: KD AD AH}
    played: |
      2C 3C
    answer: QC 9C
    theme: "free tricks"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["Points aren't allowed on the first trick.", "A trick that can't cost you anything is the time to get rid of a big card."]
    why: "Points aren't allowed on the first trick. Use this free trick to get rid of the Q♣, and keep the smaller 4♣ for when tricks can cost you. The Q♠ can land on any later trick that you win: if you play the 4♣ and keep the Q♣, you end up with the Q♠ about 16% of the time, up from 10%."
  pba997f:
    kind: card
    hands: N:AQ6.AT7.T93.AJT6 T7.K84.AQJ654.K9 J94.QJ3.K7.Q8432 K8532.9652.82.75
    played: |
      2C 7C AC 9C
      TD 4D 7D 8D
      3D 5D KD 2D
      3C 5C JC KC
      6D QH KS 9D
      6C KH 4C 9H
      TC 8H 8C 6H
      7H 4H 3H 5H
      TH AD JH 2H
    answer: JS 9S
    theme: "exit cards"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["One of your spades is smaller than two of the others' nine spades.", "Use a middling card while it can still lose, and save your smallest."]
    why: "Your J♠ is smaller than two of the others' nine spades. Lead the J♠, which is too small to catch the Q♠, and keep the smaller 4♠ for when you most need to lose a trick. If you lead the 4♠ instead, you end up with the Q♠ about 22% of the time, up from 5%."
  p052f08:
    kind: card
    hands: N:AKQ983.86542..K9 T.T73.K9876.AQT4 J6.AQ.QJT32.8653 7542.KJ9.A54.J72
    pass: across
    passes: {N: 9C KC 2H, E: QC AC KD, S: QD QH AH, W: AD JH KH}
    played: |
      2C QD 4C 3C
      6D 2D KD QS
      4D AH 7D 3D
      3H 2H 9H 8H
      5D AS 8D TD
      5C 7C KS TC
      7H KC AC 6H
      9D JD QC 9S
      6C JC 8S KH
      2S 3S TS
    answer: 6S
    theme: "exit cards"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it, but whoever wins it must lead to the next one.", "Even a harmless trick is worth losing when you would rather not lead."]
    why: "This trick has no points in it, but whoever wins it must lead to the next one. Duck (play under the 10♠) with the 6♠: you would have no safe small card that you may lead. If you play the J♠ instead, you almost always get stuck with every trick after this one."
  pced8a7:
    kind: card
    hands: N:943.KQ764.AQ.AT8 A865.T53.JT6.Q74 T7.A8.K8754.J962 KQJ2.J92.932.K53
    pass: right
    passes: {N: AC QD AD, E: QC JD AS, S: JC KD AH, W: JH QS KS}
    played: |
      2C AC QC 4C
      JS 9S 5S 7S
      2S 4S 6S TS
      4D AD JD 6D
      3C TC 7C 6C
      8C JC 9C KC
      2D AS TD 5D
      8S KS 9H 3S
      7D 3D KH KD
      3H 8H 2H 7H
    answer: JH
    theme: "exit cards"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Your only heart is bigger than four of the others' six hearts.", "Play a card that is going to win while you still have a small one to lose the lead with."]
    why: "Your J♥ is bigger than four of the others' six hearts. Lead the J♥ now, and keep the 8♦ as your exit: a small card to hand the lead to someone else. The danger is being stuck on lead: if you lead the 8♦ and keep the J♥, you end up with the Q♠ about 5 times in 10, up from almost never."
  p6ebba0:
    kind: card
    hands: N:8.K9652.8653.962 K97432.QT.KQJ.A4 JT5.3.AT9.KJT875 AQ6.AJ874.742.Q3
    played: |
      2C 4C 5C QC
      3C 9C AC 7C
      2S 5S AS 8S
      7D 8D JD 9D
      3S TS 6S KH
      3H 4H 2H TH
      4S JS QS 9H
      2D 3D QD
    answer: TD
    theme: "exit cards"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you play?"
    hints: ["This trick has no points in it, but whoever wins it must lead to the next one.", "Even a harmless trick is worth losing when you would rather not lead."]
    why: "This trick has no points in it, but whoever wins it must lead to the next one. Duck (play under the Q♦) with the 10♦: you would have no safe small card that you may lead. If you play the A♦ instead, you get stuck with every trick after this one about 6 times in 10, up from 3 in 10."
  pfde482:
    kind: card
    hands: N:J3.QJ85.AQ2.Q732 AT752.AKT2.874.J KQ84.963.T6.AT85 96.74.KJ953.K964
    played: |
      2C JC AC KC
      TD KD AD 8D
      JS TS KS 9S
      6D 5D QD 7D
      3S 7S 8S 6S
      5C 4C QC AS
      2D 4D
    answer: QS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no diamonds, so nothing you play can win this trick.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no diamonds, so nothing you play can win this trick. Throw away the Q♠ while you can: her 13 points go to whoever wins the trick. If you throw away the 10♣ instead, you end up with the Q♠ about 2 times in 10, up from almost never."
  p2fe875:
    kind: card
    hands: N:AKQ872.K3.T.A764 9.86.KQJ9863.K52 643.A9.A742.QJT9 JT5.QJT7542.5.83
    pass: across
    passes: {N: AC TD KH, E: KC QD KD, S: JC QC AH, W: 8C JH QH}
    played: |
      2C AC KC QC
      6S JS AS 9S
      4C 8C TC 3C
      4S TS 8S QH
      5S 2S JH 3S
      KD QS JD TD
      5D 3H 9D 7D
      5C 9C QD JC
      AH 8H KH TH
      7S 6H
    answer: 9H
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and only one heart.", "A big card is less dangerous when you have small ones of its suit to play first."]
    why: "You have no spades, and only one heart. Throw away the 9♥ before it wins you a trick: the A♦ can wait, since you have the 2♦ and 4♦ to play when diamonds are led. Throwing away the A♦ instead costs about 3 points on average."
  pd195c2:
    kind: card
    hands: N:KQ9.T872.K75.J98 AT832.K54.T2.AK4 5.A3.AQ983.T6532 J764.QJ96.J64.Q7
    pass: right
    passes: {N: KD QS KS, E: KC AC KH, S: QD AD AH, W: QC JH QH}
    played: |
      2C 7C AC 4C
      9S TS 5S KS
      4D 7D AD 9D
      2D 8D KD 5D
      6D KH TD 3D
      4H 3H 6H 2H
      JD KC QD
    answer: JH QH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no diamonds, and only two hearts.", "A big card is less dangerous when you have small ones of its suit to play first."]
    why: "You have no diamonds, and only two hearts. Throw away the Q♥ before it wins you a trick: the 10♣ can wait, since you have the 3♣, 5♣ and 6♣ to play when clubs are led. Throwing away the 10♣ instead costs about 2 points on average."
  p7dcaae:
    kind: card
    hands: N:Q9875..AJT875.Q2 KT4.AQ87652.Q.65 AJ.J9.K92.AJT943 632.KT43.643.K87
    pass: right
    passes: {N: QC JD AD, E: QD AH KS, S: KD JH AS, W: KC TH KH}
    played: |
      2C 6C AC QC
      JS 6S KS AS
      TS
    answer: KH 9H TH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and your hearts are the K♥, 10♥ and 9♥.", "A big card is less dangerous when you have small ones of its suit to play first."]
    why: "You have no spades, and your hearts are the K♥, 10♥ and 9♥. Throw away the K♥ before it wins you a trick: the 9♦ can wait, since you have the 2♦ to play when diamonds are led. Throwing away the 9♦ instead costs about 2 points on average."
  pcd620a:
    kind: card
    hands: N:J986.KJ542.Q4.63 T752.A93.A5.QJ42 AK4.T87.J832.T98 Q3.Q6.KT976.AK75
    pass: across
    passes: {N: QD JH KH, E: AD 9H AH, S: TH KS AS, W: AC QH QS}
    played: |
      2C TC KC 6C
      3S JS TS 4S
      3C 4C 9C 7C
      2D AD 4D 5D
      5C AS AC 8C
      2S KH AH KS
      9S 7S JH 9H
      8S 5S
    answer: 7H 8H
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["North is the only player with points (4 so far), and could shoot the moon by taking all 26. You have no spades, and only two hearts.", "A big card is less dangerous when you have small ones of its suit to play first."]
    why: "North is the only player with points (4 so far), and could shoot the moon by taking all 26. You have no spades, and only two hearts. Throw away the 8♥ before it wins you a trick: the Q♦ can wait, since you have the 3♦ to play when diamonds are led. To throw away the Q♦ would leave you better placed to stop North's moon, but that costs more than it is worth. Throwing away the Q♦ instead costs about 1 point on average, counting the chance of a moon."
  pdfb417:
    kind: card
    hands: N:KQT84.654.QJ.AQJ AJ92.AT9872.KT.7 75.J3.842.T98643 63.KQ.A97653.K52
    pass: right
    passes: {N: AC JD QD, E: TD KD AS, S: TC 3H JH, W: AD QH KH}
    played: |
      2C QC TC 9C
      JC 7C 8C AC
      6S AS JS 7S
      KD AH 8D QD
      4H 3H KH KC
      5S 3S 4S 9S
      2S
    answer: QH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and only one heart.", "A big card is less dangerous when you have small ones of its suit to play first."]
    why: "You have no spades, and only one heart. Throw away the Q♥ before it wins you a trick: the A♦ can wait, since you have the 2♦ and 4♦ to play when diamonds are led. Throwing away the A♦ instead costs about 3 points on average."
  p40913d:
    kind: card
    hands: N:JT86.Q65.T2.JT53 AQ752.J94.K97.Q7 4.K83.AQ654.A982 K93.AT72.J83.K64
    pass: across
    passes: {N: JC TD QH, E: QC KD JH, S: AC AD KH, W: KC AH KS}
    played: |
      2C QC AC KC
      JS AS 4S 9S
      7C 8C 6C TC
      TS 7S JC 3S
      8S 5S
    answer: 9C
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and only one club.", "A big card is less dangerous when you have small ones of its suit to play first."]
    why: "You have no spades, and only one club. Throw away the 9♣ before it wins you a trick: the Q♥ can wait, since you have the 3♥ to play when hearts are led. The Q♠ can land on any later trick that you win: if you throw away the Q♥ instead, you end up with the Q♠ about 23% of the time, up from 8%."
  p73b23d:
    kind: card
    hands: N:AQJ7.762.83.J963 8.AK3.KQ7652.T85 K9542.Q8.JT9.Q42 T63.JT954.A4.AK7
    pass: left
    passes: {N: JC QS AS, E: TC KH AH, S: 9D TD JD, W: KC AC AD}
    played: |
      2C 7C AC JC
      JS AS KS TS
      5C 4C JH 3C
      3H 8H 5H 7H
      9S 6S 7S 8S
      5S 3S AD QS
      8C TC JD KC
      8D 7D AH 4D
      3D 2D KH TD
      9D 6H 6D
    answer: QH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no diamonds, and your only heart is bigger than any heart the others hold.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no diamonds, and your Q♥ is bigger than any heart the others hold. Throw away the Q♥: a trick that it won would be full of hearts, while one won by the Q♣ may have no points. If you throw away the Q♣ instead, you get stuck with every trick after this one about 7 times in 10, up from almost never."
  p626615:
    kind: card
    hands: N:JT9.92.QT9843.95 8532.AKQ5..K8743 AQ64.J63.AKJ765. K7.T874.2.AQJT62
    pass: right
    passes: {N: 9C QD 9H, E: QH KH AH, S: AD QS AS, W: AC TH KS}
    played: |
      2C 5C KC AC
      5D QD TD AD
      3C KS 6C AH
      7S JS AS 6S
      5H 3H 4H 2H
      4C KD QC KH
      2D 3D QS JD
      4S JC TS 8S
      4D 8C 6D TC
      7D 9C 9D 7C
      9S 5S
    answer: TH JH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and one of your hearts is bigger than three of the others' four hearts.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no spades, and your J♥ is bigger than three of the others' four hearts. Throw away the J♥ before it wins you a trick, and keep the smaller 6♥, which is less likely to. If you throw away the 6♥ instead, you get stuck with every trick after this one about 5 times in 10, up from almost never."
  p43ca71:
    kind: card
    hands: N:93.J98.K863.K976 K8542.KQ62.J.Q53 JT76.A4.Q52.JT84 AQ.T753.AT974.A2
    pass: left
    passes: {N: KC 9H JH, E: JD QH KH, S: JC QD AH, W: AD QS AS}
    played: |
      2C 9C KC TC
      3C 8C AC 7C
      4D AD KS JD
      3D QC 5D QD
      7D 6D JH 2D
      3H 8H 6H 4H
      8D 5C
    answer: QH KH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no diamonds, and one of your hearts is bigger than five of the others' six hearts.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no diamonds, and your K♥ is bigger than five of the others' six hearts. Throw away the K♥ before it wins you a trick, and keep the 4♣, which is better for losing one. Throwing away the 4♣ instead costs about 2 points on average."
  p140e1b:
    kind: card
    hands: N:AKT853.KQ92.T9.K J72.873.AJ864.Q2 9.AT5.K52.J97643 Q64.J64.Q73.AT85
    played: |
      2C JC AC KC
      QD TD AD KD
      JS 9S 6S AS
      9D 8D 5D 7D
      3S 7S AH 4S
      2S
    answer: TH
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and one of your hearts is bigger than seven of the others' ten hearts.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no spades, and your 10♥ is bigger than seven of the others' ten hearts. Throw away the 10♥ before it wins you a trick, and keep the 4♣, which is better for losing one. Throwing away the 4♣ instead costs about 1½ points on average."
  p708666:
    kind: card
    hands: N:73.T.AJ97653.Q62 J9654.96.K82.873 Q8.AK53.T4.AKJ95 AKT2.QJ8742.Q.T4
    pass: left
    passes: {N: QC AD TH, E: KD 6H 9H, S: AC AH QS, W: QD KS AS}
    played: |
      2C QC KC AC
      4C 6C 8C JC
      8S TS 7S JS
      9S KD 2S AS
      3D AD TD QS
      2D 4D TC QD
      3S 4S KH AH
      5S 9C QH KS
      5D 8D 5C JH
      TH 9H 8H JD
      6S
    answer: 5H 6H
    theme: "discarding"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no spades, and the only hearts that the others hold are the 7♥, 4♥ and 2♥.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no spades, and the only hearts that the others hold are the 7♥, 4♥ and 2♥. Throw away the 6♥ before it wins you a trick, and keep the smaller 3♥, which is less likely to. Throwing away the 3♥ instead costs about 1½ points on average."
  pc71171:
    kind: card
    hands: N:KT2.AQ62.T98.K52 AJ943.54.J7654.9 865.KT.A3.AJT843 Q7.J9873.KQ2.Q76
    pass: right
    passes: {N: QH AH KS, E: 9C JD 4H, S: AD TH KH, W: QC KD QS}
    played: |
      2C AS AC 7C
      KD QD JD AD
      JS 8S KS TS
      7S 2S 9S 6S
      4S 5S AH TD
      3D 2D 9D 7D
      2H 5H
    answer: QS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no hearts, so nothing you play can win this trick.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no hearts, so nothing you play can win this trick. Throw away the Q♠ while you can: her 13 points go to whoever wins the trick. If you throw away the Q♣ instead, you end up with the Q♠ about 5 times in 10, up from almost never."
  p4385cf:
    kind: card
    hands: N:K985.A7632.Q7.74 T64.K54.953.QT93 A2.98.KJT82.KJ65 QJ73.QJT.A64.A82
    played: |
      2C 7C QC KC
      2D AD QD 9D
      4D 7D 5D KD
      5C AC 4C TC
      6D KS 3D JD
      6C 8C AH 3C
      TH 7H 5H 9H
      JH 6H KH 8H
      TS 2S JS 9S
      QH 3H 4H
    answer: AS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no hearts, and someone still holds the Q♠.", "A spade bigger than the Q♠ can be forced to win a trick with her in it."]
    why: "You have no hearts, and someone still holds the Q♠. Throw away the A♠: it is bigger than she is, so it could be forced to win a trick with her in it. If you throw away the J♣ instead, you almost always end up with the Q♠, up from 4 in 10."
  pc33123:
    kind: card
    hands: N:93.A965.KJ832.J6 76.KQJ832.T64.T5 QJT852.T.7.KQ987 AK4.74.AQ95.A432
    pass: left
    passes: {N: JC KD AH, E: TC QH KH, S: QC KC TH, W: AD KS AS}
    played: |
      2C 6C JC TC
      7S JS 4S AS
      2D KD 7D QD
      6S 5S TH 3S
      5C 7C 4C KS
      8C 3C 9H AH
      9C AC 6H JH
      5D 3D TD
    answer: QS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no diamonds, so nothing you play can win this trick.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no diamonds, so nothing you play can win this trick. Throw away the Q♠ while you can: her 13 points go to East. If you throw away the K♥ instead, you end up with the Q♠ about 4 times in 10, up from almost never."
  p42822e:
    kind: card
    hands: N:J987654.Q63.A8.Q AKQ.A52.53.AK853 3.T874.KJT962.T9 T2.KJ9.Q74.J7642
    pass: left
    passes: {N: QC AD QH, E: QS KS AS, S: 9C TC KD, W: 9H JH KH}
    played: |
      2C 8D AC JD
      AD TD KD KH
      3D 2D 4D JH
      TS JS AH 3S
      9S QH AS 2S
      6D 7D 9H 5D
      4C 6H 3C
    answer: QS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no clubs, so nothing you play can win this trick.", "A card of another suit can't win the trick, so throw the one most likely to hurt you later."]
    why: "You have no clubs, so nothing you play can win this trick. Throw away the Q♠ while you can: her 13 points go to West. If you throw away the K♠ instead, you end up with the Q♠ about 2 times in 10, up from almost never."
  pb9f15c:
    kind: card
    hands: N:T4.AQ86.JT.A9832 AK2.K742.7532.K4 876.J3.964.QJT75 QJ953.T95.AKQ8.6
    pass: left
    passes: {N: TD JD AH, E: KC KS AS, S: JC QC JH, W: QD KD AD}
    played: |
      2C 4C KC QC
      9D 8D AD JD
      TS 2S 8S JS
      6C 3C AH 5C
      5H 6H 4H 3H
      4S KH 7S 5S
      7C JC 9C 7H
      9H 8H 2H AS
      TH QH TD
    answer: KS
    theme: "the queen"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you throw away?"
    hints: ["You have no hearts, and someone still holds the Q♠.", "A spade bigger than the Q♠ can be forced to win a trick with her in it."]
    why: "You have no hearts, and someone still holds the Q♠. Throw away the K♠: it is bigger than she is, so it could be forced to win a trick with her in it. If you throw away the 10♣ instead, you end up with the Q♠ about 36% of the time, up from 22%."
  p0b5dee:
    kind: card
    hands: N:AT65.J876.J964.T 9.AKT54.AKQ7.K54 KQJ7432.Q2.83.J8 8.93.T52.AQ97632
    pass: across
    passes: {N: TC JH AS, E: KD AD AH, S: 8C JC QH, W: AC TD 9H}
    played: |
      2C JC AC TC
      9S 7S 8S TS
      6S QD 4S AH
      5S TD 3S AD
      8C KC QS 9C
      7D 8D KD JD
      3H 6H 5H 2H
      7H 4H JH QC
    answer: 3D
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Nobody else has any spades.", "A suit that only you hold wins the trick, and everyone else throws what they like on it."]
    why: "Nobody else has any spades. Lead the 3♦, which will probably be beaten: the A♠ would win, and the others could throw points on it. Leading the A♠ instead costs about 1½ points on average."
  p40b181:
    kind: card
    hands: N:T972.K763.A976.5 653.42.J532.K432 KJ4.AQJ8.QT4.JT6 AQ8.T95.K8.AQ987
    pass: right
    passes: {N: 9D AD KH, E: KC JD 2H, S: QH AH KS, W: KD QS AS}
    played: |
      2C JC AC KC
      8S TS 6S AS
      6C 7C 5C 4C
      AD JD 5D KD
      8D 7D 3D QD
    answer: TC
    theme: "voids"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You have only one club, and you hold the Q♠.", "Once you have none of a suit, each lead of it lets you throw a card away."]
    why: "You have only one club, and you hold the Q♠. Lead the 10♣ to empty the suit: next time clubs are led, you can throw away the Q♠. If you lead the 4♦ instead, you end up with the Q♠ and no moon about 6 times in 10, up from 4 in 10."
  p5da14f:
    kind: card
    hands: N:KT82.JT8.J63.A87 75.AK9743.A97.J5 AQ94.Q2.T8542.Q6 J63.65.KQ.KT9432
    pass: across
    passes: {N: AC JH KS, E: AD KH AH, S: QH QS AS, W: KC QD KD}
    played: |
      2C 8C KC AC
      2D AD JD KD
      JS AS 7S KS
      7C JC QC TC
      9S 6S 8S 5S
      4S 3S 2S QD
    answer: 4D 5D
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["The others have only four clubs between them.", "When a suit is running short, someone may have none and throw points on the trick."]
    why: "The others have only four clubs between them. Lead the 4♦, which will probably be beaten: the 6♣ could win the trick, and anyone who is out of clubs could throw the Q♠ on it. If you lead the 6♣ instead, you end up with the Q♠ about 45% of the time, up from 27%."
  p188f10:
    kind: card
    hands: N:AQ54.A876.AK93.3 92.KQ95.J62.8652 KJ.T2.QT754.AKT7 T8763.J43.8.QJ94
    played: |
      2C AC QC 3C
      4D 8D AD JD
      3D 6D 5D JH
      9S JS TS AS
      9D 2D 7D JC
      6H 5H 2H 4H
      7H 9H TH 3H
    answer: TD QD
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["The others have only five clubs between them.", "When a suit is running short, someone may have none and throw points on the trick."]
    why: "The others have only five clubs between them. Lead the 10♦, which someone has to beat: the 7♣ could win the trick, and anyone who is out of clubs could throw the Q♠ on it. If you lead the 7♣ instead, you end up with the Q♠ about 6 times in 10, up from 4 in 10."
  p81cbda:
    kind: card
    hands: N:K5.A8752.T42.654 JT63.6.Q95.KQT72 A84.KQ93.AJ76.AJ Q972.JT4.K83.983
    played: |
      2C AC 9C 6C
      JC 8C 5C KC
      JS 8S 9S KS
      5S TS 4S 7S
      6S AS QS AH
      3H 4H 2H 6H
      QD AD KD TD
      6D 8D 4D 9D
      5D JD 3D 2D
    answer: 9H
    theme: "counting"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["Nobody else has any diamonds.", "A suit that only you hold wins the trick, and everyone else throws what they like on it."]
    why: "Nobody else has any diamonds. Lead the 9♥, which has some hope of being beaten: the 7♦ would win, and the others could throw points on it. Leading the 7♦ instead costs about 1½ points on average."
  pe81af0:
    kind: card
    hands: N:76.AQ87632.K8.A9 QJ942.4.JT62.752 T8.JT9.Q74.KQJ86 AK53.K5.A953.T43
    played: |
      2C KC TC AC
      7S JS TS AS
      3C 9C 7C QC
      8S 5S 6S 9S
      5C JC 4C KD
      QD AD 8D JD
      3D AH 2D 7D
    answer: 9H TH JH
    theme: "exit cards"
    difficulty: "medium"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["One of your hearts is bigger than seven of the others' nine hearts.", "Play a card that is going to win while you still have a small one to lose the lead with."]
    why: "Your 9♥ is bigger than seven of the others' nine hearts. Lead the 9♥ now, and keep the 4♦ as your exit: a small card to hand the lead to someone else. The Q♠ can land on any later trick that you win: if you lead the 4♦ and keep the 9♥, you end up with the Q♠ about 5 times in 10, up from 2 in 10."
  pe5db78:
    kind: card
    hands: N:7.K875.T7.KQT965 JT54.JT4.AJ9.AJ3 KQ86.63.KQ82.874 A932.AQ92.6543.2
    pass: right
    passes: {N: KC TD KH, E: 9D JD AD, S: KD QS KS, W: QH AH AS}
    played: |
      2C QC AC 8C
      KD QD TD AD
      7S KS AS 9S
      8S 3S JD JS
      3C 7C KC TC
      2S 9D 4S 6S
    answer: 4C
    theme: "voids"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You have only one club.", "Once you have none of a suit, each lead of it lets you throw a card away."]
    why: "You have only one club. Lead the 4♣ to empty the suit: next time clubs are led, you can throw away a big card. The Q♠ can land on any later trick that you win: if you lead the 2♦ and keep the 4♣, you end up with the Q♠ about 13% of the time, up from 2%."
  p9347ae:
    kind: card
    hands: N:T98.52.AT953.876 Q542.K64.K7.AK95 A.QJT3.J8.QJT432 KJ763.A987.Q642.
    pass: across
    passes: {N: 8C TD AD, E: AC KD QS, S: 8D JD AS, W: 8H 9H AH}
    played: |
      2C AC 7C KC
      2D JD 7D AD
    answer: TD
    theme: "voids"
    difficulty: "easy"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["You have only one diamond.", "Once you have none of a suit, each lead of it lets you throw a card away."]
    why: "You have only one diamond. Lead the 10♦ to empty the suit: next time diamonds are led, you can throw away a big card. Leading the 3♣ instead costs about 1½ points on average."
  p5dde98:
    kind: card
    hands: N:AT97.64.A932.Q62 K5.A8752.T.K8743 QJ6.JT93.J7.AT95 8432.KQ.KQ8654.J
    pass: across
    passes: {N: QC AD AS, E: TD AH KS, S: AC JD QS, W: JC QH KH}
    played: |
      2C KC QC KS
      5S JS 8S TS
      AD KD JD KH
      3H AH 6H QH
      4S 7S 8H 6S
      4H 2H JH QD
    answer: 9C TC
    theme: "exit cards"
    difficulty: "hard"
    measure: "setback"
    ask: "Which card do you lead?"
    hints: ["One of your clubs is smaller than two of the others' seven clubs.", "Use a middling card while it can still lose, and save your smallest."]
    why: "Your 9♣ is smaller than two of the others' seven clubs. Lead the 9♣, which will probably be beaten, and keep the smaller 5♣ for when you most need to lose a trick. The Q♠ can land on any later trick that you win: if you lead the 5♣ and keep the 9♣, you end up with the Q♠ about 9 times in 10, up from 7 in 10."
