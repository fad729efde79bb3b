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
    answer: JD 9D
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
    answer: 7D 6D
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
    answer: QC JC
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
    answer: JD TD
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
    answer: AD KD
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
    answer: AH KH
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
    answer: QC JC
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
    answer: 8H 6H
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
    answer: KH QH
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
    answer: JS TS KC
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
    difficulty: "hard"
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
    difficulty: "hard"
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
    answer: JS KS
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
    answer: 8S 6S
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
    answer: 8C 9D TH, 8C TC TH, TC JC TH, 8C JC TH, TC 9D TH
    close: JC 9D TH, TC AD TH, JC AD TH, TC TH 8S, JC TH 8S, 8C AD TH, TC TH 9S, 9D AD TH, 8C TH 8S, 8C TC JC, JC TH 9S, TC TH KS, TC 2D TH, TC TH TS, JC TH TS, 8C TH 9S, 8C TC 9D, TC TH 5S, 8C TH KS, 8C 2D TH, 8C JC 9D, 9D TH 8S, 8C TH TS, 9D TH 9S, JC TH 5S, 8C TH 5S, TC JC 9D
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You hold the K♠ with five small spades to guard it, which is enough here.", "A hand that can win most tricks may take all 26 points, which then count against the others."]
    why: "You hold the K♠ with five small spades to guard it, which is enough here. Pass the 10♥, 9♦ and 8♣ to keep a moon (all 26 points) possible: a heart that can be beaten is the card most likely to spoil it, while your six spades and the A♦ can win tricks. With no hearts left, you can also play safe. If you pass the 5♠ instead of the 8♣, you shoot the moon about 4% of the time, down from 7%. Each of the best passes gives away the 10♥."
  p168af4:
    kind: pass
    hands: N:Q73.K.Q7642.Q765 54.AQJ973.J.AK32 JT98.T8.AK3.T984 AK62.6542.T985.J
    pass: across
    answer: KD 8H TH, AD 8H TH, TC 8H TH, 9C 8H TH, 8C 8H TH
    close: KD AD TH, 9C KD TH, TC KD TH, 9C AD TH, 8C KD TH, TC AD TH, 8C 9C TH, 8C TC TH, 8C AD TH, 9C TC TH, KD AD 8H, 8H TH JS, 8H TH 9S
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and you have only two hearts.", "A hand that can win most tricks may take all 26 points, which then count against the others."]
    why: "You have no spade that can catch the Q♠, and you have only two hearts. Pass the 10♥, 8♥ and K♦: with no hearts left you can throw away a bad card when they are led; and without the K♦ you have fewer diamonds that could be stuck with a late trick. By holding the 8♠ you also have a slim chance of a moon (all 26 points). If you pass the 8♠ instead of the 8♥, you almost never shoot the moon, down from 2%. Each of the best passes gives away the 8♥ and 10♥."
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
    why: "You hold the Q♠ with only two small spades to guard her, and your clubs are the J♣, 8♣ and 2♣. Pass the Q♠, J♣ and 2♣: three spade leads could force you to take the Q♠ yourself; and without the J♣ and 2♣ you have only the 8♣ in clubs, and will soon be out of them. If you pass the J♥ and 6♥ instead of the J♣ and 2♣, you end up with the Q♠ about 2 times in 10, up from 1 in 10. Each of the best passes gives away the Q♠."
  p514e60:
    kind: pass
    hands: N:A95.A52.AQJ9.QT8 Q732.763.T64.K96 JT6.T94.K32.J543 K84.KQJ8.875.A72
    pass: right
    answer: 4H 9H TH, 5C 9H TH, JC 9H TH, 4C 9H TH, KD 9H TH, 3D 9H TH, 9H TH 6S, 9H TH TS, 3C 9H TH, 2D 9H TH, 9H TH JS
    close: 2D KD TH, 3D KD TH, 4C JC TH, 5C JC TH, 2D KD 9H, 3D KD 9H, 5C JC 9H
    theme: "covering"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and your hearts are the 10♥, 9♥ and 4♥.", "One big card, best of all a heart, can take a point from a player who is trying for all 26."]
    why: "You have no spade that can catch the Q♠, and your hearts are the 10♥, 9♥ and 4♥. Pass the 10♥, 9♥ and 4♥: with no hearts left you can throw away a bad card when they are led. If you pass the J♠, K♦ and J♣ instead, someone else shoots the moon (takes all 26 points) about 3 times in 10, up from 1 in 10. Each of the best passes gives away the 9♥ and 10♥."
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
    why: "You hold the A♠ and Q♠ with no small spades to guard them. Pass the A♠, Q♠ and K♣: the first spade lead could force you to take the Q♠ yourself; and with only the J♣ to play before it, the K♣ could soon win a club trick that others throw points on. If you pass the K♥ and K♦ instead of the Q♠ and K♣, you end up with the Q♠ about 8 times in 10, up from 4 in 10. Each of the best passes gives away the Q♠."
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
    why: "You hold the A♠ and K♠ with three small spades to guard them, which is enough here. Pass the 9♥, 8♥ and 2♣ to keep a moon (all 26 points) possible: a heart that can be beaten is the card most likely to spoil it, while your five spades and the K♦ and Q♦ can win tricks. With no hearts left, you can also play safe. If you pass the A♠, K♠ and K♦ instead, you almost never shoot the moon, down from 1 in 10. Each of the best passes gives away the 8♥ and 9♥."
  pf4d1bc:
    kind: pass
    hands: N:K982.AT2.J87.AJ2 754.Q876.KT53.K8 QJ6.J93.A.QT9765 AT3.K54.Q9642.43
    pass: left
    answer: AD JH QS, TC AD QS, 9C AD QS, QC AD QS, 7C AD QS, AD 9H QS, 5C AD QS, 6C AD QS, AD JS QS, 3H 9H JH
    close: 9H JH QS, QC JH QS, 9C JH QS, TC JH QS, 7C JH QS, 5C JH QS, 6C JH QS, AD 6S QS, 9C TC QS, AD 9H JH, QC AD JH, 9C AD JH, 7C TC QS, 7C AD JH, 7C 9H QS, 9C 9H QS, TC AD JH, 6C AD JH
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and you have only one diamond.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the Q♠ with only two small spades to guard her, and you have only one diamond. Pass the Q♠, J♥ and A♦: three spade leads could force you to take the Q♠ yourself; the J♥ could be left to win a trick full of hearts, once your smaller ones have gone; and with no diamonds left you can throw away a bad card when they are led. If you pass the J♠ and 9♥ instead of the J♥ and A♦, you end up with the Q♠ about 5 times in 10, up from 3 in 10."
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
    answer: 8C 5C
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
    answer: AH KH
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
    answer: AH KH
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
    answer: 3H 2H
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
    answer: 9S 6S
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
    answer: TD 9D
    theme: "protecting high"
    difficulty: "hard"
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
    answer: AD QD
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
    answer: 9D 7D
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
    answer: TD QD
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
    answer: AS KS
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
    answer: 8H 7H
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
    answer: TC 9C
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
    answer: 7H 6H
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
    answer: KC JC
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
    answer: 4H 6H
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
    answer: AD KD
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
    answer: 8C 7C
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
    answer: AC QC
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
    answer: QH JH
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
    answer: 8H 7H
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
    answer: JH TH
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
    answer: KH QH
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
    answer: 6H 5H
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
    difficulty: "hard"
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
  pb8de6a:
    kind: pass
    hands: N:KJT3.AQJ42.K7.K5 876.K653.642.AT2 952.987.T983.J64 AQ4.T.AQJ5.Q9873
    pass: right
    answer: 7H 8H 9H
    close: 9D 8H 9H, 6C JC 9H, 6C JC 8H, TD 8H 9H, 8D 8H 9H, JC 8H 9H, JC 7H 9H, JC 9D 9H, JC TD 8H, 8D TD 9H, JC 9D 8H, JC TD 9H, 6C JC TD, 9D TD 9H, JC 8D 9H, 6C 8H 9H, 6C JC 9D, 6C JC 7H, JC 8D 8H, 8D 9D TD, 8D 9D 9H, 6C 7H 9H, 8D TD 8H, 6C JC 8D, 9D TD 8H, 9D 7H 9H, TD 7H 9H, JC 7H 8H, 8D 9D 8H, 6C 9D 9H, 8H 9H 5S, 6C 8D 9H, JC 8D TD, 8D 7H 9H, JC 9D TD, 6C 8D TD, 6C 9D 8H, 9D 7H 8H, 7H 9H 5S, 8D 7H 8H, 4C JC 9H, JC TD 7H, 6C 9D TD, 6C 8D 8H, 4C JC 8H, 4C JC 9D, JC 8D 9D, 9D 9H 5S, 4C JC 8D
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and your hearts are the 9♥, 8♥ and 7♥.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You have no spade that can catch the Q♠, and your hearts are the 9♥, 8♥ and 7♥. Pass the 9♥, 8♥ and 7♥: with no hearts left you can throw away a bad card when they are led. Keep the 9♠: spades under the Q♠ guard you if she is passed to you. If you pass the 9♠, 10♦ and J♣ instead, you end up with the Q♠ about 4 times in 10, up from 2 in 10."
  p9c3376:
    kind: pass
    hands: N:JT32.7643.J.7432 A84.AKT8.T53.AT6 KQ.Q952.KQ84.QJ5 9765.J.A9762.K98
    pass: across
    answer: JC QS KS, QC QS KS, QD QS KS, KD QS KS, 8D QS KS, 5C QS KS, 4D QS KS
    close: 9H QS KS, QH QS KS, JC QD QS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the K♠ and Q♠ with no small spades to guard them.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the K♠ and Q♠ with no small spades to guard them. Pass the K♠, Q♠ and J♣: the first spade lead could force you to take the Q♠ yourself; and of your big clubs, the Q♣ can go on the first trick, but the J♣ can't as well. You still have the 2♥ and 4♦ to lose the lead with. If you pass the K♦ and Q♦ instead of the K♠ and J♣, you end up with the Q♠ about 5 times in 10, up from 3 in 10. Each of the best passes gives away the Q♠ and K♠."
  p791137:
    kind: pass
    hands: N:A97.T95.KT65.963 Q543.K62.AJ8.K52 T86.QJ4.Q942.JT4 KJ2.A873.73.AQ87
    pass: across
    answer: JC JH QH, TC JH QH, QD JH QH, 4H JH QH, 9D JH QH, 4D JH QH
    close: JH QH 8S, TC QD JH, JC 9D JH, TC 9D JH, TC JC JH, JH QH 6S, TC QD QH, TC JC QH, 4C JC QH, JH QH TS, JC 9D QH, TC 9D QH, JC QD JH, 4C TC QH, JC QD QH, 4C JH QH, 4C JC JH, 4C TC JH, JC 4D JH, 4C TC JC, 9D QD JH, 9D QD QH, TC 4D JH, TC 4H QH, JC 4D QH, TC JH 6S, TC 4D QH, TC JC 9D, TC JC QD, TC 4H JH
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and your hearts are the Q♥, J♥ and 4♥.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You have no spade that can catch the Q♠, and your hearts are the Q♥, J♥ and 4♥. Pass the Q♥, J♥ and J♣: with only the 4♥ to play before them, the Q♥ and J♥ could soon win a trick full of hearts; and the J♣ could be left to win a club trick that others throw points on, once your smaller ones have gone. Keep the 6♠: spades under the Q♠ guard you if she is passed to you. Passing the 6♠, 4♥ and 4♣ instead costs about 5 points on average. Each of the best passes gives away the J♥ and Q♥."
  p8319bd:
    kind: goal
    hands: N:J8.AKJ732.T4.A53 T32.T9865.QJ96.6 AQ9654..A8753.K9 K7.Q4.K2.QJT8742
    played: |
      2C AC 6C 9C
      JS 2S 4S KS
      7S 8S 3S 5S
      TD 6D 3D KD
      2D 4D QD 5D
      TS 6S QH KH
      5H QS 4H 3H
      6H AS TC 7H
      2H 8H
    goal: take no points
    solution: KC AD 8D 7D 9S
    theme: "discarding"
    difficulty: "easy"
    ask: "Five tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 3♣ 4♣ 5♣ 7♣ 8♣ J♣ Q♣ · 9♦ J♦ · 9♥ 10♥ J♥ A♥. West has no hearts."
    hints: ["In trick 9, the A♦ can fail. Your K♣ could be left to take a later trick.", "In trick 9, throw away a club.", "Start with the K♣. In trick 10, when East leads the 9♥, don't throw away the 8♦."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 9, when North leads the 2♥, throw away the K♣. No club that is left can beat it. The A♦ can wait, since your 7♦ fits under the next diamond that is led. If you play the A♦ instead, this can happen: East takes the trick, with two hearts in it; East leads the 3♣, and your K♣ takes the trick, with a heart in it.\nIn trick 10, when East leads the 9♥, throw away the A♦ or 9♠. If you play the 8♦ instead, this can happen: North takes the trick, with two hearts in it; North leads the 9♦, and takes the trick; North leads the J♦, and your A♦ takes the trick, with a heart in it."
  p4cb489:
    kind: pass
    hands: N:A9753.Q65.5.K987 T8.J943.9873.QT5 QJ64.T8.T2.J6432 K2.AK72.AKQJ64.A
    pass: right
    answer: 8H TH QS, TD 8H TH, 2D 8H TH, TD TH QS
    close: 2C 8H TH, 6C 8H TH, TD 8H QS, 8H 6S QS, 8H 4S QS, TH 6S QS, TH JS QS, 4C 8H TH, TH 4S QS, JC 8H TH, 8H JS QS, 8H TH 6S, JC TH QS, 2D TH QS, 2C TH QS, 8H TH 4S, 2D TD 8H, 2D TD TH, JC 8H QS, 6C TH QS, 2C 8H QS, 4C TH QS, 3C 8H TH, 2D TD QS, 2D 8H QS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You hold the Q♠ with three small spades to guard her, and you have only two hearts.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the Q♠ with three small spades to guard her, and you have only two hearts. Pass the Q♠, 10♥ and 8♥: four spade leads could force you to take the Q♠ yourself, and she does least harm with East, who plays just before you; and with no hearts left you can throw away a bad card when they are led. Keep the J♠: spades under the Q♠ guard you if she is passed to you. Passing the J♠ and J♣ instead of the 10♥ and 8♥ costs about 4 points on average, counting the chance of a moon. Each of the best passes gives away the 10♥."
  p4504fc:
    kind: pass
    hands: N:T7.42.KJT873.QJT AQ9.AQ973.Q65.K8 J532.JT8.A42.542 K864.K65.9.A9763
    pass: right
    answer: 8H TH JH
    close: 5C TH JH, 2C TH JH, 4D TH JH, 2C 8H JH, 5C 8H JH, 2C 8H TH, 2C 5C JH, 4C TH JH, 2C 4C JH
    theme: "covering"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and your hearts are the J♥, 10♥ and 8♥.", "One big card, best of all a heart, can take a point from a player who is trying for all 26."]
    why: "You have no spade that can catch the Q♠, and your hearts are the J♥, 10♥ and 8♥. Pass the J♥, 10♥ and 8♥: with no hearts left you can throw away a bad card when they are led. Keep the A♦, which may stop another player from taking every point. If you pass the A♦ instead of the 8♥, someone else shoots the moon (takes all 26 points) about 16% of the time, up from 9%."
  pb5abab:
    kind: pass
    hands: N:Q7632.9753.82.52 J95.KT6.QJ653.J8 KT4.J8.KT94.A764 A8.AQ42.A7.KQT93
    pass: left
    answer: 8H JH KS, KD JH KS, AC 8H JH, 9D 8H JH, TD JH KS, KD 8H JH
    close: 9D JH KS, TD 8H JH, AC JH KS, 9D 8H KS, 6C JH KS, 7C JH KS, KD 8H KS, 7C AC JH, AC KD JH, 9D KD JH, 9D TD JH, TD KD JH, JH TS KS, AC TD JH, 6C AC JH, TD 8H KS, AC JH TS, AC 9D JH, 7C 8H JH, AC JH 4S, KD JH TS, 9D TD KS, AC 8H KS, 6C KD JH, 6C 8H JH, 9D KD KS, 8H JH TS, AC 9D KD, JH 4S KS, TD KD KS, 7C 8H KS, TD JH TS, 4C JH KS, AC TD KD, TD KD 8H, 7C KD JH, 4D 8H JH
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the K♠ with only two small spades to guard it, and you have only two hearts.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the K♠ with only two small spades to guard it, and you have only two hearts. Pass the K♠, J♥ and 8♥: three spade leads could force the K♠ to win a trick with the Q♠ in it; and with no hearts left you can throw away the K♦ when they are led. Passing the K♦ and A♣ instead of the J♥ and 8♥ costs about 2 points on average, counting the chance of a moon. Each of the best passes gives away the J♥."
  p2c1157:
    kind: pass
    hands: N:84.Q984.863.T632 A63.63.KQ9.KJ985 KT72.AKT.AJ52.A4 QJ95.J752.T74.Q7
    pass: across
    answer: TH KH AH
    close: AD KH AH, AC KH AH, KH AH KS, AC TH KH, TH AH KS, TH KH KS, JD TH AH, AC TH AH, AD TH AH, JD KH AH, 4C AC TH, 4C TH 2S, 5D JD TH, AC JD TH, 4C JD TH, 4C 2D TH, 4C 2D 5D, 2D 5D TH, 4C TH 7S
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the K♠ with three small spades to guard it, which is enough here, and your hearts are the A♥, K♥ and 10♥.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the K♠ with three small spades to guard it, which is enough here, and your hearts are the A♥, K♥ and 10♥. Pass the A♥, K♥ and 10♥: with no hearts left you can throw away the K♠ when they are led. Keep the J♦, which is safer with the 2♦ and 5♦ to play before it. Passing the J♦ instead of the A♥ costs about 3 points on average."
  p75bdc4:
    kind: goal
    hands: N:AK6.9.T96.JT8643 Q985.AQ762.QJ.A7 J72.53.AK842.Q92 T43.KJT84.753.K5
    pass: right
    passes: {N: 9H KS AS, E: AC AH QS, S: QC KD AD, W: KC JH KH}
    played: |
      2C 5C AC 7C
      TD JD 2D 7D
      5S 2S TS 6S
      3D 9D QD 4D
      8S 7S 4S QS
      6D KD 8D 5D
      9S JS 3S AH
      3H 4H JC 2H
      8H TC 6H 5H
      9H 8C 7H
    goal: take at most 5 points
    solution: KH 9C JH
    theme: "exit cards"
    difficulty: "medium"
    ask: "Four tricks are left. **Take at most 5 points from here on.** There is a way that can't fail.\nThe others hold 3♣ 4♣ 6♣ Q♣ · A♦ · 10♥ Q♥ · K♠ A♠. West has no diamonds. North has no diamonds, hearts or spades. You passed the Q♣ and A♦ to East."
    hints: ["In trick 10, the J♥ can fail. Your K♥ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the K♥. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, when West leads the 9♥, take the trick with the K♥. It costs 3 points, which you can afford. You keep the smaller J♥, to lose a later trick with. If you play the J♥ instead, this can happen: you take the trick, with three hearts in it; you lead the K♣, and it takes the trick, with a heart in it; you are stuck on lead, and your 9♣ takes the next trick, with a heart in it; you are stuck on lead, and your K♥ takes the next trick, with a heart in it. That makes 6 points.\nIn trick 11, lead the 9♣. Someone has to beat it, so you lose the lead. If you play the K♣ instead, this can happen: you take the trick; you lead the J♥, and it takes the trick, with two hearts in it; you are stuck on lead, and your 9♣ takes the next trick, with a heart in it. That makes 6 points."
  p2ce862:
    kind: goal
    hands: N:KQ963.K92.AQ98.9 AT2.543.32.JT542 J75.AQ.765.KQ763 84.JT876.KJT4.A8
    pass: right
    passes: {N: 9C AD KH, E: JC TS AS, S: KC QH AH, W: 8C AC KD}
    played: |
      2C 3C 9C JC
      QD 2D 5D AD
      8S 6S 2S 5S
      4S 3S AH 7S
      6C KH QS 4C
      6D 4D 9D 3D
      2H 3H AC JH
      TD 8D QH 7D
      JD 9H 5H KD
      7C TH AS 5C
    goal: take at most 2 points
    solution: QC 8C JS
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 10♣ K♣ · 4♥ 6♥ 7♥ 8♥ · 9♠ 10♠ K♠. West has no clubs. North has no clubs. East has no spades. You passed the K♣ to East."
    hints: ["In trick 11, the 8♣ can fail. Your J♠ could be left to take a later trick.", "In trick 11, lead a club.", "Start with the Q♣. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the Q♣. You may take the trick, but you can afford that now. You keep the smaller 8♣, to lose a later trick with. If you play the 8♣ instead, this can happen: East takes the trick, with a heart in it; East leads the 10♣, and your Q♣ takes the trick, with a heart in it; you are stuck on lead, and your J♠ takes the next trick, with two hearts in it. That makes 3 points.\nIn trick 12, lead the 8♣. Someone has to beat it, so you lose the lead. If you play the J♠ instead, this can happen: you take the trick, with two hearts in it. That makes 3 points."
  pd4eb83:
    kind: goal
    hands: N:AKQ.A54.AT543.Q2 752.6.QJ976.KJ85 JT84.KQJ98.K.T43 963.T732.82.A976
    pass: left
    passes: {N: QS KS AS, E: KC JD QD, S: KD QH KH, W: 9C AC TH}
    played: |
      2C 5C 3C 7C
      9S AC 2S 4S
      6S QC 5S 8S
      4C 6C 9C 8C
      3D 6D JD KD
      3S AH 7S TS
      8H 7H 5H 6H
      9H KH TH QS
      2D 4D 7D QD
    goal: take at most 3 points
    solution: JH JS TC KC
    theme: "leading"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 3 points from here on.** There is a way that can't fail.\nThe others hold J♣ · 5♦ 8♦ 9♦ 10♦ A♦ · 2♥ 3♥ 4♥ Q♥ · K♠ A♠. North has no spades. East has no hearts. You passed the Q♥ to West."
    hints: ["In trick 10, the J♠ can fail. Your 10♣ could be left to take a later trick.", "In trick 10, lead a heart.", "Start with the J♥. In trick 11, don't lead the K♣."]
    why: "In trick 10, lead the J♥. You may take the trick, but you can afford that now. If you play the J♠ instead, this can happen: West takes the trick, with a heart in it; West leads the 2♥, and your J♥ has to take the trick, with three hearts in it; you are stuck on lead, and your 10♣ takes the next trick, with a heart in it. That makes 4 points.\nIn trick 11, lead any card but the K♣. If you play the K♣ instead, this can happen: you take the trick, with a heart in it. That makes 4 points."
  p13803b:
    kind: goal
    hands: N:J64.AJ86.642.732 KT98.QT32.KT8.K5 A53.954.97.AT864 Q72.K7.AQJ53.QJ9
    pass: left
    passes: {N: 8H JH AH, E: KC QH KS, S: TC AC AS, W: AD KH QS}
    played: |
      2C 5C 4C AC
      JD AD 8D 7D
      3C AH 6C QC
      5D 4D TD 9D
      2H 4H 7H KH
      7C TH 8C JC
      9C QS 8H KC
      3S AS 6S 8S
      7S 4S 9S 5S
      3H
    goal: take at most 4 points
    solution: 9H 5H KS QH
    theme: "exit cards"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold 10♣ · 2♦ 3♦ 6♦ Q♦ K♦ · 6♥ J♥ · 2♠ 10♠ J♠. North has no clubs. East has no clubs. You passed the 10♣ to West."
    hints: ["In trick 10, the 5♥ can fail. Your 9♥ could be left to take a later trick.", "In trick 10, think of what you keep, not of who takes the trick.", "Start with the 9♥. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, when East leads the 3♥, play the 9♥. You may take the trick, but you can afford that now. You keep the smaller 5♥, to lose a later trick with. If you play the 5♥ instead, this can happen: you take the trick, with two hearts in it; you lead the K♠, and it takes the trick, with a heart in it; you are stuck on lead, and your 9♥ takes the next trick, with two hearts in it. That makes 5 points.\nIn trick 11, lead the 5♥. Someone has to beat it, so you lose the lead. If you play the K♠ instead, this can happen: you take the trick, with a heart in it; you are stuck on lead, and your 5♥ takes the next trick, with a heart in it. That makes 5 points."
  p4a4a41:
    kind: goal
    hands: N:J2.T86.KJ.AKQ864 Q754.7.9743.7532 AK86.KQ954.T82.J T93.AJ32.AQ65.T9
    pass: right
    passes: {N: AC JD KD, E: 9D 7H QS, S: KH KS AS, W: QD AD AH}
    played: |
      2C JC AC KC
      TS JS 4S 6S
      9D 3D 2D KD
      9S QS 5S 8S
      4C 3C AH TC
      2H 6H KH 4H
      4D 8D JD QC
      3H 7H AS 5H
      8H KS
    goal: take at most 3 points
    solution: QH 9H
    theme: "exit cards"
    difficulty: "medium"
    ask: "Five tricks are left. **Take at most 3 points from here on.** There is a way that can't fail.\nThe others hold 5♣ 6♣ 7♣ 8♣ 9♣ · 5♦ 6♦ 7♦ · 10♥ J♥ · 2♠ 3♠ 7♠. North has no diamonds. East has no hearts."
    hints: ["In trick 9, the 9♥ can fail. Your Q♦ could be left to take a later trick.", "In trick 9, make sure of taking the trick.", "Start with the Q♥. In trick 10, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 9, when North leads the 8♥, take the trick with the Q♥. It costs at most 3 points, which you can afford. You keep the smaller 9♥, to lose a later trick with. If you play the 9♥ instead, this can happen: you take the trick, with two hearts in it; you are stuck on lead, and your 10♦ takes the next trick, with a heart in it; you are stuck on lead, and your Q♦ takes the next trick, with a heart in it. That makes 4 points.\nIn trick 10, lead the 9♥. Someone has to beat it, so you lose the lead. If you play the A♦ instead, this can happen: you take the trick, with a heart in it. That makes 4 points."
  p0e2a8e:
    kind: goal
    hands: N:6.AJ7432.JT4.KQT 9874.96.A83.A952 QT2.KT5.KQ975.87 AKJ53.Q8.62.J643
    pass: left
    passes: {N: TC QC KC, E: AC AD 9S, S: KD KH QS, W: QH KS AS}
    played: |
      2C 7C JC AS
      KD JD 3D 5D
      2D TD 8D 7D
      4D 9H 9D 6D
      2S JS 6S 4S
      3C KS 5C 8C
      5H 8H 7H 6H
      4C AH 9C AC
      9S 5S QH 7S
    goal: take at most 1 point
    solution: TS TH AD QD
    theme: "exit cards"
    difficulty: "easy"
    ask: "Four tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold 6♣ 10♣ Q♣ K♣ · 2♥ 3♥ 4♥ J♥ K♥ · 3♠ 8♠ Q♠. North has no clubs or spades. You passed the K♥ and Q♠ to West."
    hints: ["In trick 10, the 10♥ can fail. Your Q♦ could be left to take a later trick.", "In trick 10, lead a spade.", "Start with the 10♠. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, lead the 10♠. You may take the trick, but you can afford that now. If you play the 10♥ instead, this can happen: West takes the trick, with three hearts in it; West leads the 3♠, and your 10♠ has to take the trick, with a heart in it; you are stuck on lead, and your Q♦ takes the next trick, with the Q♠ and a heart in it. That makes 15 points.\nIn trick 11, lead the 10♥. Someone has to beat it, so you lose the lead. If you play the A♦ instead, this can happen: you take the trick, with the Q♠ and a heart in it. That makes 15 points."
  pb12a1a:
    kind: goal
    hands: N:97542.A93.T92.Q6 AQ.K85.AQ84.9843 KT63.QJ62.765.A5 J8.T74.KJ3.KJT72
    pass: across
    passes: {N: QC 9H AH, E: AD KH AS, S: AC QH KS, W: KC JD KD}
    played: |
      2C AC 3C 5C
      6C 4C QC JC
      3S JS 9S QS
      4D 5D AD TD
      3D 9D 8D 6D
      2D JD 7D AS
      8C AH 7C QH
      5H 2H 4H 3H
      8H 6H KH 7S
      7H KS KD
    goal: take at most 2 points
    solution: JH 9H
    theme: "exit cards"
    difficulty: "easy"
    ask: "Four tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 9♣ 10♣ K♣ · Q♦ · 10♥ · 2♠ 4♠ 5♠ 8♠. West has no diamonds. North has no clubs or hearts. East has no hearts."
    hints: ["In trick 10, the 9♥ can fail. Your 6♠ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the J♥. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, when West leads the 7♥, take the trick with the J♥. It costs 2 points, which you can afford. You keep the smaller 9♥, to lose a later trick with. If you play the 9♥ instead, this can happen: you take the trick, with two hearts in it; you lead the 6♠, and it takes the trick, with a heart in it. That makes 3 points.\nIn trick 11, lead the 9♥. Someone has to beat it, so you lose the lead. If you play the 6♠ instead, this can happen: you take the trick, with a heart in it. That makes 3 points."
  pff202c:
    kind: goal
    hands: N:872.9.KJ9642.AJ9 J543.J73.873.Q32 AT.AKT54.QT5.764 KQ96.Q862.A.KT85
    played: |
      2C 4C KC AC
      8S 3S TS 9S
      5D AD JD 7D
      5C JC 3C 6C
      7S 4S AS QS
      7C 8C 9C QC
      5S AH 6S 2S
      2H 9H 3H 4H
      2D 8D TD QH
      5H 6H 9D 7H
      JS
    goal: take at most 2 points
    solution: QD TH KH
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 10♣ · 3♦ 4♦ 6♦ K♦ · 8♥ J♥ · K♠. West has no diamonds. North has no hearts."
    hints: ["In trick 11, the K♥ can fail. Your Q♦ could be left to take a later trick.", "In trick 11, throw away a diamond.", "Start with the Q♦. In trick 12, when West leads the 8♥, let someone else take the trick."]
    why: "In trick 11, when East leads the J♠, throw away the Q♦. It is your only diamond, so you would have to play it if the 3♦, 4♦ or 6♦ were led. If you play the K♥ instead, this can happen: West takes the trick, with a heart in it; West leads the 8♥, and your 10♥ has to take the trick, with two hearts in it; you are stuck on lead, and your Q♦ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 12, when West leads the 8♥, play the 10♥, under the J♥. If you play the K♥ instead, this can happen: you take the trick, with three hearts in it. That makes 3 points."
  p737a8d:
    kind: goal
    hands: N:KQ.K9842.KT52.Q8 T63.QT65.6.AJT43 J8542.J7.84.K752 A97.A3.AQJ973.96
    pass: left
    passes: {N: QC QS KS, E: JC AC QH, S: KC JH JS, W: AD AH AS}
    played: |
      2C KC 8C 3C
      JS AS QS 2S
      2D 6D 4D QD
      6C AD 4C 5C
      9C KD TC 7C
      3S 4S 9S TD
      3D 5D TH 8D
      5S 7S AH 6S
      3H 2H 5H 7H
    goal: take at most 4 points
    solution: QH 8S JC AC
    theme: "leading"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold Q♣ · 7♦ 9♦ J♦ · 4♥ 6♥ 8♥ 9♥ J♥ K♥ · 10♠ K♠. North has no clubs or spades. East has no diamonds. You passed the J♥ to West."
    hints: ["In trick 10, the 8♠ can fail. Your J♣ could be left to take a later trick.", "In trick 10, lead a heart.", "Start with the Q♥. In trick 11, don't lead the A♣."]
    why: "In trick 10, lead the Q♥. You may take the trick, but you can afford that now. If you play the 8♠ instead, this can happen: East takes the trick, with two hearts in it; East leads the 6♥, and your Q♥ takes the trick, with three hearts in it; you are stuck on lead, and your J♣ takes the next trick, with two hearts in it. That makes 5 points.\nIn trick 11, lead any card but the A♣. If you play the A♣ instead, this can happen: you take the trick, with a heart in it. That makes 5 points."
  p2208f0:
    kind: goal
    hands: N:T5432.T62.AJ976. A.A43.QT52.A7542 QJ76.K9.K8.JT963 K98.QJ875.43.KQ8
    pass: across
    passes: {N: JD AD TH, E: AC AH AS, S: KD KH QS, W: QC KC KS}
    played: |
      2C 3C AC KD
      4D 9D 2D 8D
      6D 5D JD 3D
      6C 8C QS 4C
      8S TS KS 6S
      5C 9C AS KH
      7S 9S 5S 4H
      5H 2H 3H 9H
      TC AH 6H 7C
      TH 8H 7D KC
    goal: take at most 1 point
    solution: AD JC JS
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold Q♣ · 10♦ Q♦ · 7♥ J♥ Q♥ · 2♠ 3♠ 4♠. West has no clubs. North has no clubs or hearts. East has no hearts or spades."
    hints: ["In trick 11, the J♣ can fail. Your J♠ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the A♦. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the A♦, which must win. It costs at most 1 point, which you can afford. If you play the J♣ instead, this can happen: East takes the trick, with a heart in it; East leads the 10♦, and your A♦ takes the trick, with a heart in it; you are stuck on lead, and your J♠ takes the next trick, with a heart in it. That makes 2 points.\nIn trick 12, lead the J♣. Someone has to beat it, so you lose the lead. If you play the J♠ instead, this can happen: you take the trick, with a heart in it. That makes 2 points."
  pbe9310:
    kind: goal
    hands: N:QJ94.875.T763.KT 63.KT63.K5.Q8642 875.QJ.AQJ8.A753 AKT2.A942.942.J9
    pass: right
    passes: {N: TC KC QS, E: QC KD KH, S: AC AD QH, W: AH KS AS}
    played: |
      2C 3C KC QC
      9D KD 5D 8D
      JS 3S 5S TS
      9S 6S 7S 2S
      4S QH 8S QS
      2D 3D AD JD
      3H JH 9H 8H
      5C 9C KH 4C
      4D 6D TH QD
    goal: take at most 4 points
    solution: AH 7C AS KS
    theme: "exit cards"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold 6♣ 8♣ 10♣ J♣ A♣ · 7♦ 10♦ · 2♥ 4♥ 5♥ 6♥ 7♥. North has no clubs. East has no diamonds. You passed the A♣ to East."
    hints: ["In trick 10, the 7♣ can fail. Your K♠ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the A♥. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, lead the A♥, which must win. It costs at most 4 points, which you can afford. If you play the 7♣ instead, this can happen: West takes the trick, with a heart in it; West leads the 2♥, and your A♥ has to take the trick, with four hearts in it; you are stuck on lead, and your K♠ takes the next trick, with a heart in it. That makes 5 points.\nIn trick 11, lead the 7♣. Someone has to beat it, so you lose the lead. If you play the A♠ instead, this can happen: you take the trick, with a heart in it. That makes 5 points."
  p4f94ec:
    kind: goal
    hands: N:Q2.8.T8732.AQJ72 JT6.AQJ94.A64.86 853.K765.KJ9.T43 AK974.T32.Q5.K95
    pass: left
    passes: {N: AC 8H QS, E: AD QH JS, S: JD KD KH, W: QD KS AS}
    played: |
      2C 6C 3C KC
      9S 2S 6S 3S
      7S AS QS 5S
      7C 8C 4C 9C
      KD QD 4D 9D
      4S KS TS 8S
      2D 6D AD JD
      TC 5C JC AC
      4H 5H 3H TD
      6H 2H QC 8H
      9H
    goal: take at most 3 points
    solution: QH 7H JS
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 3 points from here on.** There is a way that can't fail.\nThe others hold 3♦ 5♦ 7♦ 8♦ · 10♥ J♥ K♥ A♥. North has no hearts. East has no diamonds. You passed the K♥ to West."
    hints: ["In trick 11, the 7♥ can fail. Your J♠ could be left to take a later trick.", "In trick 11, think of what you keep, not of who takes the trick.", "Start with the Q♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the 9♥, play the Q♥. You may take the trick, but you can afford that now. You keep the smaller 7♥, to lose a later trick with. If you play the 7♥ instead, this can happen: West takes the trick, with three hearts in it; West leads the 10♥, and your Q♥ has to take the trick, with three hearts in it; you are stuck on lead, and your J♠ takes the next trick, with a heart in it. That makes 4 points.\nIn trick 12, lead the 7♥. Someone has to beat it, so you lose the lead. If you play the J♠ instead, this can happen: you take the trick, with two hearts in it. That makes 5 points."
  pe90d39:
    kind: goal
    hands: N:AKT9.T542.A87.A2 62.K9.KJ62.KT753 QJ54.Q3.9543.964 873.AJ876.QT.QJ8
    pass: across
    passes: {N: AD KS AS, E: KC KD KH, S: QH JS QS, W: TD QD AH}
    played: |
      2C 3C 4C KC
      8S JS 2S 4S
      AC 5C 6C QC
      8D 2D 3D KD
      7S 9S 6S 5S
      7D 6D 4D KH
      2H 9H 3H 8H
      7C 9C 8C QS
      5D JC TS TD
      TC AS JH QH
      JD
    goal: take at most 4 points
    solution: AD 9D KS
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold Q♦ · 4♥ 5♥ 6♥ 7♥ 10♥ A♥ · 3♠. West has no diamonds. North has no diamonds."
    hints: ["In trick 11, the 9♦ can fail. Your K♠ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the A♦. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the J♦, take the trick with the A♦. It costs at most 2 points, which you can afford. You keep the smaller 9♦, to lose a later trick with. If you play the 9♦ instead, this can happen: East takes the trick, with a heart in it; East leads the Q♦, and your A♦ takes the trick, with two hearts in it; you are stuck on lead, and your K♠ takes the next trick, with three hearts in it. That makes 5 points.\nIn trick 12, lead the 9♦. Someone has to beat it, so you lose the lead. If you play the K♠ instead, this can happen: you take the trick, with a heart in it; you are stuck on lead, and your 9♦ takes the next trick, with three hearts in it. That makes 6 points."
  p14daac:
    kind: goal
    hands: N:KT5.AQ4.52.KJ963 J42.985.QJ863.T4 Q983.KJ32.7.AQ75 A76.T76.AKT94.82
    pass: right
    passes: {N: QH AH KS, E: JD QD JS, S: AC KH QS, W: KD AD AS}
    played: |
      2C KC 4C 5C
      JS 2S 3S KS
      7S TS 4S 8S
      5S QS 9S 6S
      3D 7D TD QD
      2D 6D KD 9D
      7C 8C 6C TC
      8D AD 4D JD
      QC AH JC AC
      5H 2H 6H 4H
      7H 9C 8H
    goal: take at most 3 points
    solution: JH 3H AS
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 3 points from here on.** There is a way that can't fail.\nThe others hold 3♣ · 5♦ · 9♥ 10♥ Q♥ K♥. West has no clubs. North has no hearts. You passed the K♥ to East."
    hints: ["In trick 11, the 3♥ can fail. Your A♠ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the J♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when West leads the 7♥, take the trick with the J♥. It costs 3 points, which you can afford. You keep the smaller 3♥, to lose a later trick with. If you play the 3♥ instead, this can happen: East takes the trick, with three hearts in it; East leads the 9♥, and your J♥ takes the trick, with three hearts in it; you are stuck on lead, and your A♠ takes the next trick, with two hearts in it. That makes 5 points.\nIn trick 12, lead the 3♥. Someone has to beat it, so you lose the lead. If you play the A♠ instead, this can happen: you take the trick, with two hearts in it. That makes 5 points."
  p364381:
    kind: goal
    hands: N:KQ654.KQ.J92.AT8 J93.J62.K876.Q64 872.9873.QT.K975 AT.AT54.A543.J32
    pass: across
    passes: {N: AC QH KH, E: QC KD JS, S: KC TD QD, W: TH AH AS}
    played: |
      2C KC 4C 5C
      2D 6D KH 5D
      2H 3H 4H QS
      5H QD 6H 7H
      2S JS KS 3S
      4S 9S 7S TS
      3C 8C 6C 7C
      5S AS 8S QC
      7D QH 4D JD
      TD 8D 9H 3D
      TC AH
    goal: take at most 2 points
    solution: AC 8H 9C
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold J♣ · 9♦ K♦ A♦ · 10♥ J♥ · 6♠. West has no spades. North has no hearts. East has no clubs."
    hints: ["In trick 11, the 9♣ can fail. Your 8♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the A♣. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when North leads the 10♣, take the trick with the A♣. It costs at most 2 points, which you can afford. You keep the smaller 9♣, to lose a later trick with. If you play the 9♣ instead, this can happen: North takes the trick, with a heart in it; North leads the J♣, and your A♣ takes the trick, with two hearts in it; you are stuck on lead, and your 8♥ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 12, lead the 8♥. Someone has to beat it, so you lose the lead. If you play the 9♣ instead, this can happen: you take the trick, with two hearts in it. That makes 3 points."
  p661282:
    kind: goal
    hands: N:KJ7.85.AT73.9642 AT8.J764.K95.KJ8 Q52.K32.862.AQT5 9643.AQT9.QJ4.73
    pass: left
    passes: {N: AD 8H KS, E: KC KD AS, S: AC KH QS, W: TH QH AH}
    played: |
      2C 8C 5C AC
      QD TD 5D 2D
      3C 4C JC TC
      8S 2S 9S JS
      7S TS 5S 6S
      9D 6D JD 7D
      4D 3D AD 8D
      KS AS QS AH
      2H 9H 5H 4H
      7C 6C JH QC
    goal: take at most 2 points
    solution: KC 3H KD
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 9♣ · 6♥ 7♥ 8♥ 10♥ Q♥ K♥ · 3♠ 4♠. North has no spades. East has no clubs. You passed the K♥ to West."
    hints: ["In trick 11, the 3♥ can fail. Your K♦ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the K♣. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the K♣, which must win. It costs at most 2 points, which you can afford. If you play the 3♥ instead, this can happen: West takes the trick, with four hearts in it; West leads the 9♣, and your K♣ has to take the trick, with a heart in it; you are stuck on lead, and your K♦ takes the next trick, with two hearts in it. That makes 3 points.\nIn trick 12, lead the 3♥. Someone has to beat it, so you lose the lead. If you play the K♦ instead, this can happen: you take the trick, with two hearts in it. That makes 4 points."
  pd710c6:
    kind: goal
    hands: N:A862.J852.A4.JT5 J3.QT964.6.KQ983 QT75.A3.QJ753.42 K94.K7.KT982.A76
    pass: right
    passes: {N: JC AD AS, E: QC KC QH, S: QD AH QS, W: AC KH KS}
    played: |
      2C JC KC 3C
      8S 3S 5S AS
      9S 6S JS 7S
      6D 3D AD 4D
      4S 2S QS TS
      8C 4C 7C QC
      5C 9C AC 6C
      5D 2D QH QD
      4H 3H 7H 5H
      8D JH AH
    goal: take at most 2 points
    solution: JD 7D KH KS
    theme: "exit cards"
    difficulty: "medium"
    ask: "Four tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 10♣ · 9♦ 10♦ K♦ · 2♥ 6♥ 8♥ 9♥ 10♥. North has no diamonds. East has no diamonds."
    hints: ["In trick 10, the 7♦ can fail. Your K♥ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the J♦. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, when West leads the 8♦, take the trick with the J♦. It costs 2 points, which you can afford. You keep the smaller 7♦, to lose a later trick with. If you play the 7♦ instead, this can happen: West takes the trick, with two hearts in it; West leads the 9♦, and your J♦ has to take the trick, with two hearts in it; you are stuck on lead, and your K♥ takes the next trick, with three hearts in it. That makes 5 points.\nIn trick 11, lead the 7♦. Someone has to beat it, so you lose the lead. If you play the K♥ instead, this can happen: you take the trick, with three hearts in it. That makes 5 points."
  p69060c:
    kind: goal
    hands: N:AKQ.72.AJ654.KT7 876.AJ95.973.A62 J932.QT3.KQT2.Q3 T54.K864.8.J9854
    pass: left
    passes: {N: QS KS AS, E: AC JH AH, S: QD KD QH, W: JC 8D KH}
    played: |
      2C 3C 9C KC
      4D 3D 2D KD
      TS KH 6S 2S
      5S JC 7S 3S
      5H 3H 4H 2H
      6C QC 8C TC
      9S 4S 7C 8S
      TD QD JD 7D
      4C 7H QS AC
      TH 8H AD 9H
    goal: take at most 2 points
    solution: JH JS AH
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 5♣ · 5♦ 6♦ 8♦ 9♦ · 6♥ Q♥ · K♠ A♠. North has no clubs, hearts or spades. East has no clubs. You passed the Q♥ to West."
    hints: ["In trick 11, the J♠ can fail. Your J♥ could be left to take a later trick.", "In trick 11, lead a heart.", "Start with the J♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the J♥. You may take the trick, but you can afford that now. If you play the J♠ instead, this can happen: East takes the trick, with a heart in it; East leads the 6♥, and your A♥ takes the trick, with two hearts in it; you are stuck on lead, and your J♥ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 12, lead the J♠. Someone has to beat it, so you lose the lead. If you play the A♥ instead, this can happen: you take the trick, with two hearts in it. That makes 4 points."
  p5aadff:
    kind: goal
    hands: N:KJT54..KT8.AJT32 .A986.Q9642.Q975 A9862.J32.73.864 Q73.KQT754.AJ5.K
    pass: left
    passes: {N: 8D TD KD, E: QC QD AH, S: JH 9S AS, W: KC AD QS}
    played: |
      2C 5C 4C AS
      2D 3D JD AD
      3C 7C 6C KH
      4D 7D 5D QS
      2H 4H KS 6H
      6D QD QH JS
      2S 3S TS 9H
      4S 8H 6S 9S
      7S 5S KD 8S
    goal: take at most 1 point
    solution: QC 8C AH 3H
    theme: "exit cards"
    difficulty: "medium"
    ask: "Four tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold 9♣ 10♣ J♣ K♣ A♣ · 8♦ 9♦ 10♦ · 5♥ 7♥ 10♥ J♥. West has no clubs or diamonds. North has no diamonds or hearts. You passed the J♥ to West."
    hints: ["In trick 10, the 3♥ can fail. Your A♥ could be left to take a later trick.", "In trick 10, lead a club.", "Start with the Q♣. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, lead the Q♣. You may take the trick, but you can afford that now. If you play the 3♥ instead, this can happen: West takes the trick, with two hearts in it; West leads the 7♥, and your A♥ has to take the trick, with two hearts in it. That makes 2 points.\nIn trick 11, lead the 8♣. Someone has to beat it, so you lose the lead. If you play the 3♥ instead, this can happen: West takes the trick, with two hearts in it; West leads the 7♥, and your A♥ has to take the trick, with two hearts in it. That makes 3 points."
  p69dc04:
    kind: goal
    hands: N:Q3.65.J942.AKQJ7 AT92.AQ42..T9642 KJ654.JT97.76.85 87.K83.AKQT853.3
    pass: across
    passes: {N: KC AC QS, E: QH AH AS, S: JH JS KS, W: KD AD KH}
    played: |
      2C 5C 3C QC
      JD KD 6D QD
      2S 4S 8S KS
      JS 9S 5S AS
      7S 3S TS 6S
      6C 8C AH 7C
      7D 5D 4D AD
      2H 7H 8H 5H
      QH JH 4H 9H
      3D 2D KH
    goal: take at most 2 points
    solution: TH QS
    theme: "discarding"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 4♣ 9♣ 10♣ J♣ · 8♦ 9♦ 10♦ · 3♥ 6♥. West has no clubs. East has no diamonds."
    hints: ["In trick 10, the Q♠ can fail. Your 10♥ could be left to take a later trick.", "In trick 10, throw away a heart.", "Start with the 10♥. In trick 11, when West leads the 3♥, throw away a spade."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when West leads the 3♦, throw away the 10♥. No heart that is left can beat it. The Q♠ can wait, since nobody can lead a spade to it. If you play the Q♠ instead, this can happen: West takes the trick, with the Q♠ and a heart in it; West leads the 3♥, and your 10♥ has to take the trick, with three hearts in it. That makes 3 points.\nIn trick 11, when West leads the 3♥, throw away the Q♠. Nobody else has a spade, so you could never lose a trick with it. If you play the A♣ instead, this can happen: North takes the trick, with two hearts in it; North leads the J♣, and your K♣ takes the trick; you are stuck on lead, and your Q♠ takes the next trick. That makes 13 points."
  pfbe296:
    kind: goal
    hands: N:986.T8.QJ4.AQ983 KQT5.Q643.A62.T6 AJ72.75.83.KJ542 43.AKJ92.KT975.7
    pass: across
    passes: {N: AC QD TH, E: AD QS KS, S: KC JS AS, W: KD KH AH}
    played: |
      2C 7C KC 6C
      JD 2D 3D AD
      5D 4D 6D 8D
      2S KS JS 5S
      7D AS KD QD
      TC 4C QS 9C
      TS 7S 4S 9S
      3H 5H 2H 8H
      3C AH 5C JH
      7H 9H 8S 4H
      3S 6S KH
    goal: take at most 1 point
    solution: TH AC JC
    theme: "discarding"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold 8♣ Q♣ · 9♦ 10♦ · 6♥ Q♥. West has no clubs. North has no diamonds or hearts. East has no clubs or diamonds."
    hints: ["In trick 11, the A♣ can fail. Your 10♥ could be left to take a later trick.", "In trick 11, throw away a heart.", "Start with the 10♥. In trick 12, when North leads the 8♣, make sure of taking the trick."]
    why: "In trick 11, when West leads the 3♠, throw away the 10♥. It is your only heart, so you would have to play it if the 6♥ were led. If you play the A♣ instead, this can happen: North takes the trick, with a heart in it; North leads the 8♣, and your J♣ takes the trick, with a heart in it; you are stuck on lead, and your 10♥ takes the next trick, with two hearts in it. That makes 3 points.\nIn trick 12, when North leads the 8♣, take the trick with the A♣. It costs at most 1 point, which you can afford. You keep the smaller J♣, to lose a later trick with. If you play the J♣ instead, this can happen: you take the trick, with a heart in it; you are stuck on lead, and your A♣ takes the next trick, with a heart in it. That makes 2 points."
  p87dfeb:
    kind: goal
    hands: N:K8642.K2.986.A82 73.Q954.K732.Q96 AT9.T87.AJT5.K73 QJ5.AJ63.Q4.JT54
    played: |
      2C 6C 3C JC
      QD 9D 2D 5D
      4D 8D 3D TD
      7C 5C AC 9C
      6D 7D JD QS
      9S JS KS 3S
      8C QC KC TC
      TS 5S 8S 7S
      AD AH KH KD
      7H JH 2H 4H
      3H 6S 5H
    goal: take at most 4 points
    solution: TH 8H AS
    theme: "exit cards"
    difficulty: "easy"
    ask: "Three tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold 4♣ · 6♥ 9♥ Q♥ · 2♠ 4♠. North has no hearts."
    hints: ["In trick 11, the 8♥ can fail. Your A♠ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the 10♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when West leads the 3♥, take the trick with the 10♥. It costs 3 points, which you can afford. You keep the smaller 8♥, to lose a later trick with. If you play the 8♥ instead, this can happen: you take the trick, with three hearts in it; you lead the A♠, and it takes the trick, with two hearts in it. That makes 5 points.\nIn trick 12, lead the 8♥. Someone has to beat it, so you lose the lead. If you play the A♠ instead, this can happen: you take the trick, with two hearts in it. That makes 5 points."
  pfc4bf7:
    kind: goal
    hands: N:973.T32.A753.J76 Q652.A9864.J642. JT8.K5.KQ9.AKQ92 AK4.QJ7.T8.T8543
    pass: left
    passes: {N: JC AD TH, E: JD AH QS, S: AC KD KH, W: QH KS AS}
    played: |
      2C AC 7C JC
      4S 9S 2S 8S
      6C TH 9C 8C
      5H 7H 3H 4H
      KD 7D 2D 9D
      3C AS 9H QC
      TS KH 7S 5S
      JD TD 5D 4D
      JS JH 3S 6S
      QD 8D 3D 6D
    goal: take at most 3 points
    solution: AH QS KC
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 3 points from here on.** There is a way that can't fail.\nThe others hold 4♣ 5♣ 10♣ · A♦ · 2♥ 6♥ 8♥ Q♥ · K♠. West has no spades. North has no clubs. East has no clubs."
    hints: ["In trick 11, the K♣ can fail. Your A♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the A♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the A♥, which must win. It costs at most 3 points, which you can afford. If you play the K♣ instead, this can happen: you take the trick, with a heart in it; you are stuck on lead, and your A♥ takes the next trick, with three hearts in it. That makes 4 points.\nIn trick 12, lead the Q♠. Someone has to beat it, so you lose the lead. If you play the K♣ instead, this can happen: you take the trick, with a heart in it. That makes 4 points."
  pd85cbd:
    kind: goal
    hands: N:AKJ2.952.J9874.3 T93.AK743.5.AKJ4 84.QT8.QT2.QT965 Q765.J6.AK63.872
    pass: right
    passes: {N: JD KS AS, E: AC KH AH, S: QC QD QH, W: AD JH QS}
    played: |
      2C AC 4C 5C
      JS 3S 4S AS
      7C 3C JC 6C
      5D 2D KD 9D
      8C AH QC 9C
      3H 8H 6H 5H
      8S KS 2S 9S
      7S KH TS QS
      TC JD 9H KC
      4H TH 6D 2H
    goal: take at most 2 points
    solution: JH TD AD
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 3♦ 4♦ 7♦ 8♦ Q♦ · 7♥ Q♥ · 5♠ 6♠. West has no hearts. North has no spades. You passed the Q♦ and Q♥ to East."
    hints: ["In trick 11, the 10♦ can fail. Your A♦ could be left to take a later trick.", "In trick 11, lead a heart.", "Start with the J♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the J♥. You may take the trick, but you can afford that now. If you play the 10♦ instead, this can happen: East takes the trick; East leads the 7♥, and your J♥ takes the trick, with two hearts in it; you are stuck on lead, and your A♦ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 12, lead the 10♦. Someone has to beat it, so you lose the lead. If you play the A♦ instead, this can happen: you take the trick; you are stuck on lead, and your 10♦ takes the next trick, with a heart in it. That makes 3 points."
  p078c30:
    kind: goal
    hands: N:J6.T93.T7432.765 K542.QJ72.KQ.T92 AQT8.K854.5.AQ84 973.A6.AJ986.KJ3
    played: |
      2C 4C KC 7C
      9S JS 2S 8S
      6S 4S TS 7S
      5D AD TD QD
      3S TH 5S AS
      4H 6H 3H 2H
      3C 6C 9C 8C
      7H 5H AH 9H
      JC 5C TC QC
    goal: take at most 2 points
    solution: QS KH 8H AC
    theme: "exit cards"
    difficulty: "medium"
    ask: "Four tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 2♦ 3♦ 4♦ 6♦ 7♦ 8♦ 9♦ J♦ K♦ · J♥ Q♥ · K♠. North has no spades."
    hints: ["In trick 10, the 8♥ can fail. Your Q♠ could be left to take a later trick.", "In trick 10, give up the lead.", "Start with the Q♠. In trick 11, when East leads the K♦, don't throw away the 8♥."]
    why: "In trick 10, lead the Q♠. Someone has to beat it, so you lose the lead. If you play the 8♥ instead, this can happen: East takes the trick, with two hearts in it; East leads the J♥, and your K♥ takes the trick, with two hearts in it; you are stuck on lead, and your A♣ takes the next trick; you are stuck on lead, and your Q♠ takes the next trick. That makes 15 points.\nIn trick 11, when East leads the K♦, throw away any card but the 8♥. If you play the 8♥ instead, this can happen: East takes the trick, with a heart in it; East leads the J♥, and your K♥ takes the trick, with three hearts in it. That makes 3 points."
  pe55d7e:
    kind: goal
    hands: N:QT765.T5.T98.762 KJ4.974.A6542.K9 92.AJ.QJ73.QJT53 A83.KQ8632.K.A84
    pass: across
    passes: {N: 9D TD QS, E: KC JS KS, S: QC QD AH, W: KD 6H AS}
    played: |
      2C 9C 3C AC
      4C QC 9H 5C
      7S 4S 2S KS
      JS 6S AS QS
      2D 3D KH QD
      6C 7H TC 8C
      7D QH 8D 4D
      5S 4H 9S 8S
      9D 8H AH 5D
      TD KC TH 6D
    goal: take at most 4 points
    solution: JH JD
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold 7♣ · K♦ A♦ · 2♥ 3♥ 5♥ 6♥ · 3♠ 10♠. West has no diamonds. North has no diamonds. East has no clubs or spades."
    hints: ["In trick 11, the J♦ can fail. Your J♣ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the J♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the J♥, which must win. It costs at most 4 points, which you can afford. If you play the J♦ instead, this can happen: East takes the trick; East leads the 6♥, and your J♥ takes the trick, with four hearts in it; you are stuck on lead, and your J♣ takes the next trick, with a heart in it. That makes 5 points.\nIn trick 12, lead the J♦. Someone has to beat it, so you lose the lead. If you play the J♣ instead, this can happen: you take the trick, with a heart in it. That makes 5 points."
  pcf2ed5:
    kind: goal
    hands: N:K42.K83.AT9.QJ95 T73.Q4.J864.K874 J8.JT762.Q532.AT AQ965.A95.K7.632
    pass: right
    passes: {N: AD KH KS, E: KC QH TS, S: AC QD JS, W: 7D KD AH}
    played: |
      2C KC 4C TC
      4S 3S 8S AS
      AD TD 4D 2D
      3C 5C 7C AH
      4H 2H 5H 3H
      6C 9C 8C JH
      2S 7S TH 6S
      6D 3D QS 9D
      JC AC 7H KH
      8D 5D KS QH
      JD
    goal: take at most 2 points
    solution: KD 7D 6H
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold Q♣ · Q♦ · 8♥ 9♥ · 5♠ 9♠ 10♠ J♠. West has no clubs or diamonds. North has no diamonds. You passed the Q♦ and J♠ to East."
    hints: ["In trick 11, the 7♦ can fail. Your 6♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the K♦. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the J♦, take the trick with the K♦. It costs at most 2 points, which you can afford. You keep the smaller 7♦, to lose a later trick with. If you play the 7♦ instead, this can happen: East takes the trick; East leads the Q♦, and your K♦ takes the trick, with two hearts in it; you are stuck on lead, and your 6♥ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 12, lead the 7♦. Someone has to beat it, so you lose the lead. If you play the 6♥ instead, this can happen: you take the trick, with a heart in it. That makes 3 points."
  p05cc8e:
    kind: goal
    hands: N:K753.J94.KJ8.K72 J2.A5.A94.JT9654 T64.KQ86.T632.AQ AQ98.T732.Q75.83
    pass: right
    passes: {N: JD KD KS, E: AD AH JS, S: AC QH KH, W: QD QS AS}
    played: |
      2C 4C QC 8C
      2D KD AD 4D
      JS 2S 4S KS
      9S 7S KH 6S
      8S 5S QH TS
      3D 5D 8D 9D
      5C QS 3C KC
      3S 5H AS TH
      6D 7D AH AC
      2H 4H JC
    goal: take at most 3 points
    solution: 8H TD 6H QD
    theme: "counting"
    difficulty: "easy"
    ask: "Four tricks are left. **Take at most 3 points from here on.** There is a way that can't fail.\nThe others hold 6♣ 7♣ 9♣ 10♣ · J♦ · 3♥ 7♥ 9♥ J♥. North has no diamonds. East has no diamonds or hearts."
    hints: ["In trick 10, the 6♥ can fail. Your 8♥ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the 8♥. In trick 11, don't lead the Q♦."]
    why: "In trick 10, when West leads the 2♥, take the trick with the 8♥. It costs 3 points, which you can afford. You keep the smaller 6♥, to lose a later trick with. If you play the 6♥ instead, this can happen: you take the trick, with three hearts in it; you lead the 10♦, and West takes that trick, with a heart in it; West leads the 3♥, and your 8♥ has to take the trick, with three hearts in it. That makes 6 points.\nIn trick 11, lead any card but the Q♦. If you play the Q♦ instead, this can happen: you take the trick, with a heart in it. That makes 4 points."
  p98c052:
    kind: goal
    hands: N:T87.8.JT932.J762 J64.QT652.Q5.A94 953.KJ43.864.KT8 AKQ2.A97.AK7.Q53
    pass: left
    passes: {N: JC JD 8H, E: AC QD QH, S: KC JH KH, W: QS KS AS}
    played: |
      2C 4C 8C KC
      2S AS 4S 3S
      6C 9C TC QC
      AD TD 5D 4D
      3C 7C JC AC
      5S KD 7S 6S
      2D JD 6D 7D
      JS 9S AH TS
      2H 3H 7H QS
      9H 9D 5H
    goal: take at most 5 points
    solution: QH 8D 4H QD
    theme: "counting"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 5 points from here on.** There is a way that can't fail.\nThe others hold 5♣ · 3♦ · 6♥ 8♥ 10♥ J♥ K♥ · 8♠ K♠. West has no spades. North has no hearts. You passed the J♥ and K♥ to West."
    hints: ["In trick 10, the 4♥ can fail. Your Q♦ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the Q♥. In trick 11, make sure of taking the trick."]
    why: "In trick 10, when West leads the 9♥, take the trick with the Q♥. It costs 3 points, which you can afford. You keep the smaller 4♥, to lose a later trick with. If you play the 4♥ instead, this can happen: West takes the trick, with three hearts in it; West leads the J♥, and your Q♥ has to take the trick, with three hearts in it; you are stuck on lead, and your 8♦ takes the next trick, with two hearts in it; you are stuck on lead, and your Q♦ takes the next trick, with a heart in it. That makes 6 points.\nIn trick 11, lead the 8♦ or Q♦, which must win. It costs at most 2 points, which you can afford. If you play the 4♥ instead, this can happen: West takes the trick, with three hearts in it; West leads the 3♦, and your Q♦ has to take the trick, with a heart in it; you are stuck on lead, and your 8♦ takes the next trick, with two hearts in it. That makes 6 points."
  p0ef6f5:
    kind: goal
    hands: N:JT82.Q93.K84.Q32 A7653.AJ84.6.J87 KQ94.K.972.AKT94 .T7652.AQJT53.65
    pass: across
    passes: {N: KD 9H QH, E: JH AH AS, S: AC KH KS, W: JD QD AD}
    played: |
      2C 7C 4C 6C
      3S 4S AS KS
      5C 3C 8C 9C
      2D TD 8D 6D
      3D 4D JD 7D
      5S 9S AH 8S
      9D 5D KH QD
      4H 9H 7H 3H
      TC JH QC JC
      JS 6S QS TH
    goal: take at most 4 points
    solution: QH KD KC
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold A♣ · A♦ · 2♥ 5♥ 6♥ 8♥ · 2♠ 7♠ 10♠. West has no clubs or spades. North has no diamonds. East has no clubs. You passed the A♣ to North."
    hints: ["In trick 11, the K♦ can fail. Your K♣ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the Q♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the Q♥, which must win. It costs at most 4 points, which you can afford. If you play the K♦ instead, this can happen: West takes the trick; West leads the 2♥, and your Q♥ has to take the trick, with three hearts in it; you are stuck on lead, and your K♣ takes the next trick, with two hearts in it. That makes 5 points.\nIn trick 12, lead the K♦. Someone has to beat it, so you lose the lead. If you play the K♣ instead, this can happen: you take the trick, with two hearts in it. That makes 5 points."
  p15b253:
    kind: goal
    hands: N:AKJ92.J.A7542.A4 Q4.93.Q96.KJ8653 T75.A762.KJT3.T2 863.KQT854.8.Q97
    pass: across
    passes: {N: JH KS AS, E: KC QD QS, S: JD KD AH, W: QC 8D KH}
    played: |
      2C KC AC 3C
      JS 4S 5S 8S
      9S KH 7S 6S
      2S 9H TS 3S
      2H 4H AH 3H
      4C 5C TC 9C
      3D QD AD 6D
      2D 8D TD QS
      6H 5H KD QC
    goal: take at most 2 points
    solution: JH 7H AS KS
    theme: "exit cards"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 6♣ 7♣ 8♣ J♣ · 4♦ 5♦ 7♦ 9♦ J♦ · 8♥ 10♥ Q♥. West has no diamonds. North has no hearts. East has no hearts. You passed the J♦ to North."
    hints: ["In trick 10, the 7♥ can fail. Your K♠ could be left to take a later trick.", "In trick 10, lead a heart.", "Start with the J♥. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, lead the J♥. You may take the trick, but you can afford that now. You keep the smaller 7♥, to lose a later trick with. If you play the 7♥ instead, this can happen: West takes the trick, with two hearts in it; West leads the 10♥, and your J♥ has to take the trick, with two hearts in it; you are stuck on lead, and your K♠ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 11, lead the 7♥. Someone has to beat it, so you lose the lead. If you play the A♠ instead, this can happen: you take the trick, with a heart in it. That makes 3 points."
  p737e9e:
    kind: goal
    hands: N:KJ72.Q9754.T2.86 T854.JT63.Q9.KJ3 Q9.2.J753.AQT754 A63.AK8.AK864.92
    pass: across
    passes: {N: TD QH KS, E: KC QD 3H, S: QC AC QS, W: KH AH AS}
    played: |
      2C AC 3C 4C
      2D 9D 3D AD
      6S JS 4S 9S
      6C JC 5C KC
      3S 2S 5S KS
      5D 4D QS AH
      2H 8H 7H 6H
      6D QC KH 7D
      7C 9C 8C JH
      8D 9H AS TD
    goal: take at most 4 points
    solution: QH JD
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold Q♦ K♦ · 3♥ 4♥ 5♥ 10♥ · 7♠ 8♠ 10♠. North has no diamonds. East has no diamonds."
    hints: ["In trick 11, the J♦ can fail. Your 10♣ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the Q♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the Q♥, which must win. It costs at most 4 points, which you can afford. If you play the J♦ instead, this can happen: West takes the trick; West leads the 3♥, and your Q♥ has to take the trick, with four hearts in it; you are stuck on lead, and your 10♣ takes the next trick, with a heart in it. That makes 5 points.\nIn trick 12, lead the J♦. Someone has to beat it, so you lose the lead. If you play the 10♣ instead, this can happen: you take the trick, with a heart in it. That makes 5 points."
  pfaf444:
    kind: goal
    hands: N:AQ4.Q94.864.9743 T972.J76.AT7.K85 J8.AT53.QJ52.QT2 K653.K82.K93.AJ6
    played: |
      2C AC 9C 5C
      KD 8D 7D 2D
      3D 6D TD 5D
      2S 8S 6S AS
      4D AD JD 9D
      7S JS 5S 4S
      TC JC 7C 8C
      6C 4C KC QC
      9S AH 3S QS
      4H 6H 3H 2H
      7H
    goal: take at most 4 points
    solution: TH 5H
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold 3♣ · 8♥ 9♥ J♥ Q♥ K♥ · 10♠ K♠."
    hints: ["In trick 11, the 5♥ can fail. Your Q♦ could be left to take a later trick.", "In trick 11, think of what you keep, not of who takes the trick.", "Start with the 10♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the 7♥, play the 10♥. You may take the trick, but you can afford that now. You keep the smaller 5♥, to lose a later trick with. If you play the 5♥ instead, this can happen: West takes the trick, with three hearts in it; West leads the 8♥, and your 10♥ has to take the trick, with three hearts in it; you are stuck on lead, and your Q♦ takes the next trick, with two hearts in it. That makes 5 points.\nIn trick 12, lead the 5♥. Someone has to beat it, so you lose the lead. If you play the Q♦ instead, this can happen: you take the trick, with three hearts in it. That makes 7 points."
  p5acfe0:
    kind: goal
    hands: N:AJ72.T9865.98.95 T9853.Q3.J654.J3 Q6.AK72.A32.T872 K4.J4.KQT7.AKQ64
    played: |
      2C AC 9C 3C
      QD 9D 4D 2D
      4C 5C JC 7C
      3S 6S 4S AS
      JS 5S QS KS
      6C 8D QH 8C
      2H 4H 6H 3H
      2S TS AH JH
      5D 3D TD 9H
      7D 8H 6D AD
    goal: take at most 2 points
    solution: 7H TC KH
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold Q♣ K♣ · J♦ K♦ · 5♥ 10♥ · 7♠ 8♠ 9♠. West has no spades. North has no clubs or diamonds. East has no clubs."
    hints: ["In trick 11, the 10♣ can fail. Your 7♥ could be left to take a later trick.", "In trick 11, lead a heart.", "Start with the 7♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the 7♥. You may take the trick, but you can afford that now. If you play the 10♣ instead, this can happen: West takes the trick, with a heart in it; West leads the 5♥, and your K♥ has to take the trick, with two hearts in it; you are stuck on lead, and your 7♥ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 12, lead the 10♣. Someone has to beat it, so you lose the lead. If you play the K♥ instead, this can happen: you take the trick, with two hearts in it. That makes 4 points."
  p7f987d:
    kind: goal
    hands: N:AJT52.K7432.Q6.3 KQ.AQJT96.52.652 8743.8.K843.QJT4 96.5.AJT97.AK987
    pass: left
    passes: {N: 6D QD KH, E: AH QS KS, S: JC QC KD, W: KC AC AD}
    played: |
      2C 4C QC AC
      AD 2D 3D KD
      3C 5C TC JC
      9S JS KH 3S
      2H 6H 8H 5H
      4D 7D AS 5D
      6S TS QH 4S
      5S JH 7S JD
      8D 9D KC 6D
      TD 7H QD
    goal: take at most 4 points
    solution: AH QS KS 8S
    theme: "discarding"
    difficulty: "medium"
    ask: "Four tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold 6♣ 7♣ 8♣ 9♣ · 3♥ 4♥ 9♥ 10♥ · 2♠. West has no spades. East has no spades."
    hints: ["In trick 10, the Q♠ can fail. Your 8♠ could be left to take a later trick.", "In trick 10, throw away a heart.", "Start with the A♥. In trick 11, when East leads the 6♣, think which spade you will need later."]
    why: "In trick 10, when West leads the 10♦, throw away the A♥. No heart that is left can beat it. If you play the Q♠ instead, this can happen: East takes the trick, with the Q♠ and a heart in it; East leads the 9♥, and your A♥ takes the trick, with four hearts in it; you are stuck on lead, and your 8♠ takes the next trick, with a heart in it. That makes 5 points.\nIn trick 11, when East leads the 6♣, throw away the Q♠. If you play the K♠ instead, this can happen: North takes the trick; North leads the 2♠, and your 8♠ takes the trick, with two hearts in it; you are stuck on lead, and your Q♠ takes the next trick, with the Q♠ and two hearts in it. That makes 17 points."
  pa620ee:
    kind: goal
    hands: N:98542.J5.J.KQJ97 K7.AKT9743.7.A62 AT3.Q6.K6532.854 QJ6.82.AQT984.T3
    pass: right
    passes: {N: KC JD JH, E: AC AH KS, S: KD QH AS, W: QD AD QS}
    played: |
      2C 4C KC AC
      7C 6C 5C TC
      JS 9S 7S 3S
      6S 8S AS QS
      7D 2D JD AH
      3C QC KH 8C
      5H 3H 6H 2H
      3D 4D KS KD
      4H AD 8H JC
      8D 9C QH 5D
      9D 5S TH
    goal: take at most 1 point
    solution: QD 6D TS
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold 10♦ · 7♥ 9♥ J♥ · 2♠ 4♠. North has no diamonds or hearts. East has no diamonds."
    hints: ["In trick 11, the 6♦ can fail. Your 10♠ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the Q♦. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when West leads the 9♦, take the trick with the Q♦. It costs 1 point, which you can afford. You keep the smaller 6♦, to lose a later trick with. If you play the 6♦ instead, this can happen: West takes the trick, with a heart in it; West leads the 10♦, and your Q♦ has to take the trick, with a heart in it; you are stuck on lead, and your 10♠ takes the next trick, with two hearts in it. That makes 3 points.\nIn trick 12, lead the 6♦. Someone has to beat it, so you lose the lead. If you play the 10♠ instead, this can happen: you take the trick, with two hearts in it. That makes 3 points."
  pa9284b:
    kind: goal
    hands: N:A9873.K98.A4.QT4 KJT6..J63.AK9763 542.QT32.KT87.J8 Q.AJ7654.Q952.52
    pass: left
    passes: {N: AD 9H KH, E: KC AC KS, S: JC KD QH, W: QD AH QS}
    played: |
      2C QC 3C 8C
      QD 3D 7D KD
      5C TC 6C KC
      2S JC AS 6S
      4D 6D 8D 9D
      2D QS JD TD
      7C AC QH 4C
      2H 4H 8H 9H
      9C TH JH AH
      TS 4S 7H 9S
      JS
    goal: take at most 1 point
    solution: KS 3H
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold 5♦ A♦ · 5♥ 6♥ K♥ · 3♠ 7♠ 8♠. West has no spades. North has no diamonds."
    hints: ["In trick 11, the 5♠ can fail. Your K♠ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the K♠. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the J♠, take the trick with the K♠. It costs at most 1 point, which you can afford. You keep the smaller 5♠, to lose a later trick with. If you play the 5♠ instead, this can happen: East takes the trick; East leads the 3♠, and your K♠ takes the trick, with two hearts in it. That makes 2 points.\nIn trick 12, lead the 3♥. Someone has to beat it, so you lose the lead. If you play the 5♠ instead, this can happen: you take the trick, with two hearts in it. That makes 3 points."
  pf86230:
    kind: goal
    hands: N:A74.AKT952.A5.Q7 932..KJ9876.AJ86 865.QJ74.Q2.K942 KQJT.863.T43.T53
    pass: across
    passes: {N: QC AD AS, E: AC JD KD, S: KC QD QH, W: 8H QS KS}
    played: |
      2C AC KC 6C
      JS 7S 2S 5S
      TS 4S 3S 6S
      3C 7C 8C 4C
      6D 2D KD QD
      5C AH JC 9C
      8D AD JD 5D
      4H 6H 5H 8H
      9D JH TD KH
      TC QH QS QC
    goal: take at most 4 points
    solution: 7H 8S AS
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold 3♦ 4♦ 7♦ · 2♥ 3♥ 9♥ 10♥ · 9♠ K♠. North has no diamonds."
    hints: ["In trick 11, the 8♠ can fail. Your A♠ could be left to take a later trick.", "In trick 11, lead a heart.", "Start with the 7♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the 7♥. You may take the trick, but you can afford that now. If you play the 8♠ instead, this can happen: East takes the trick; East leads the 2♥, and your 7♥ takes the trick, with three hearts in it; you are stuck on lead, and your A♠ takes the next trick, with two hearts in it. That makes 5 points.\nIn trick 12, lead the 8♠. Someone has to beat it, so you lose the lead. If you play the A♠ instead, this can happen: you take the trick; you are stuck on lead, and your 8♠ takes the next trick, with two hearts in it. That makes 5 points."
  pa4a9b7:
    kind: goal
    hands: N:86.J872.KT86.T73 A532.95.Q72.KQJ4 74.AK3.A94.A9652 KQJT9.QT64.J53.8
    pass: right
    passes: {N: TD KD JH, E: KC QD AS, S: AC AD AH, W: 8C TH QH}
    played: |
      2C KD KC 4C
      QD 2D 4D TD
      3C JC 5C QS
      2S 4S KS AS
      7C QC 6C JS
      3S 7S TS 8S
      3D 6D 7D 9D
      8C 9S TC AC
      5S KH JH 6S
      2H 5H
    goal: take at most 4 points
    solution: 3H 9C TH QH
    theme: "ducking"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold 5♦ 8♦ J♦ A♦ · 4♥ 6♥ 7♥ 8♥ 9♥ A♥. You passed the A♦ and A♥ to East."
    hints: ["In trick 10, the Q♥ can fail. Your 10♥ could be left to take a later trick.", "In trick 10, let someone else take the trick.", "Start with the 3♥. In trick 11, when East leads the A♦, throw away a club."]
    why: "In trick 10, when North leads the 2♥, play the 3♥, under the 5♥. If you play the Q♥ instead, this can happen: you take the trick, with four hearts in it; you lead the 3♥, and East takes that trick, with four hearts in it; East leads the 9♥, and your 10♥ takes the trick, with three hearts in it. That makes 7 points.\nIn trick 11, when East leads the A♦, throw away the 9♣. Nobody else has a club, so you could never lose a trick with it. If you play the Q♥ instead, this can happen: East takes the trick, with a heart in it; East leads the 9♥, and your 10♥ takes the trick, with four hearts in it; you are stuck on lead, and your 9♣ takes the next trick, with two hearts in it. That makes 6 points."
  p6d701a:
    kind: goal
    hands: N:76543.J954.JT7.2 982.KQ.K65.QT973 T.A32.A843.AJ864 AKQJ.T876.Q92.K5
    pass: across
    passes: {N: TD JD JH, E: KD QH KH, S: AC AD AH, W: QS KS AS}
    played: |
      2C 3C 4C KC
      JS 7S 2S TS
      5C AC 7C 6C
      6S 8S JH KH
      5D 3D KD AD
      5S 9S 3H QH
      6D 4D QD 7D
      2D 9H QS 8D
      2H 6H 5H AS
      9D AH KS TD
    goal: take at most 2 points
    solution: JC 8C JD
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 9♣ 10♣ Q♣ · 4♥ 7♥ 8♥ 10♥ · 3♠ 4♠. West has no spades. East has no hearts."
    hints: ["In trick 11, the 8♣ can fail. Your J♦ could be left to take a later trick.", "In trick 11, lead a club.", "Start with the J♣. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the J♣. You may take the trick, but you can afford that now. You keep the smaller 8♣, to lose a later trick with. If you play the 8♣ instead, this can happen: East takes the trick, with a heart in it; East leads the 9♣, and your J♣ takes the trick, with two hearts in it; you are stuck on lead, and your J♦ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 12, lead the 8♣. Someone has to beat it, so you lose the lead. If you play the J♦ instead, this can happen: you take the trick, with a heart in it. That makes 3 points."
  p214ce2:
    kind: goal
    hands: N:832.J4.T9764.T96 AQ6.KT962.83.AKQ KJT5.AQ75.Q5.J84 974.83.AKJ2.7532
    played: |
      2C TC QC 4C
      3D 5D AD TD
      9S 8S 6S 5S
      7S 3S AS TS
      8D QD KD 9D
      4S 2S QS JS
      KC 8C 7C 9C
      AC JC 5C 6C
      2H 5H 8H 4H
      2D 4D TH AH
      6D 9H
    goal: take at most 3 points
    solution: KS 7H QH
    theme: "discarding"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 3 points from here on.** There is a way that can't fail.\nThe others hold 3♣ · 7♦ J♦ · 3♥ 6♥ J♥ K♥. East has no clubs or diamonds."
    hints: ["In trick 11, the Q♥ can fail. Your K♠ could be left to take a later trick.", "In trick 11, throw away a spade.", "Start with the K♠. In trick 12, when West leads the 3♥, let someone else take the trick."]
    why: "In trick 11, when North leads the 6♦, throw away the K♠. Nobody else has a spade, so you could never lose a trick with it. If you play the Q♥ instead, this can happen: West takes the trick, with two hearts in it; West leads the 3♥, and your 7♥ has to take the trick, with three hearts in it; you are stuck on lead, and your K♠ takes the next trick, with two hearts in it. That makes 5 points.\nIn trick 12, when West leads the 3♥, play the 7♥, under the J♥. If you play the Q♥ instead, this can happen: you take the trick, with four hearts in it. That makes 4 points."
  p536616:
    kind: goal
    hands: N:.J862.T65.K98732 T93.AQ94.Q8732.Q KJ8762.K3.J.JT64 AQ54.T75.AK94.A5
    pass: right
    passes: {N: KC TD JH, E: QD QH AH, S: KH JS KS, W: AD QS AS}
    played: |
      2C QC 4C AC
      5S QD 3S 2S
      4S AH 9S 6S
      2D JD KD 6D
      5C 3C KH 6C
      3H 5H 2H 4H
      4D 5D 3D AD
      7S KC QH TS
      7D QS TD 8H
      7H 6H 9H
    goal: take at most 1 point
    solution: AS JC TC 8S
    theme: "discarding"
    difficulty: "medium"
    ask: "Four tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold 7♣ 8♣ 9♣ · 8♦ 9♦ · 10♥ J♥ · J♠ K♠. West has no spades. North has no diamonds or spades. East has no clubs. You passed the J♠ and K♠ to East."
    hints: ["In trick 10, the J♣ can fail. Your A♠ could be left to take a later trick.", "In trick 10, throw away a spade.", "Start with the A♠. In trick 11, when East leads the 8♦, throw away a club."]
    why: "In trick 10, when West leads the 7♥, throw away the A♠. No spade that is left can beat it. If you play the J♣ instead, this can happen: East takes the trick, with three hearts in it; East leads the J♠, and takes the trick; East leads the K♠, and your A♠ takes the trick, with two hearts in it. That makes 2 points.\nIn trick 11, when East leads the 8♦, throw away the 10♣ or J♣. No club that is left can beat them. If you play the 8♠ instead, this can happen: West takes the trick; West leads the 7♣, and your J♣ has to take the trick; you are stuck on lead, and your 10♣ takes the next trick, with two hearts in it. That makes 2 points."
  p8bf5fc:
    kind: goal
    hands: N:93.AJ.QJ6.QT9854 T52.Q54.92.AJ762 KQ874.93.AT875.3 AJ6.KT8762.K43.K
    pass: right
    passes: {N: QD JH AH, E: JC AC QH, S: AD QS KS, W: KC KH AS}
    played: |
      2C 3C KD AC
      9S 2S 4S JS
      6S 3S 5S 7S
      5D QD JD 2D
      3D 6D 9D 7D
      6C KC AH QC
      3H 2H QH 4H
      4C 7C KH JH
      5H 9H 8H JC
      8D 4D TC AD
      TS
    goal: take at most 1 point
    solution: AS 8S TD
    theme: "exit cards"
    difficulty: "easy"
    ask: "Three tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold 5♣ 8♣ 9♣ · 6♥ 7♥ 10♥ · Q♠ K♠. West has no clubs or spades. North has no hearts or spades. You passed the Q♠ and K♠ to East."
    hints: ["In trick 11, the 8♠ can fail. Your A♠ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the A♠. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the 10♠, take the trick with the A♠. It costs at most 1 point, which you can afford. You keep the smaller 8♠, to lose a later trick with. If you play the 8♠ instead, this can happen: East takes the trick, with a heart in it; East leads the Q♠, and your A♠ takes the trick, with the Q♠ and a heart in it. That makes 14 points.\nIn trick 12, lead the 8♠. Someone has to beat it, so you lose the lead. If you play the 10♦ instead, this can happen: you take the trick, with the Q♠ and a heart in it. That makes 15 points."
  pbf6641:
    kind: goal
    hands: N:94.T654.KQ.98743 J5.AKQ8.9854.QT6 K872.92.AJ72.AK2 AQT63.J73.T63.J5
    pass: right
    passes: {N: QD KD TH, E: QH KH AH, S: AC AD KS, W: JC TD JH}
    played: |
      2C 5C 9C 6C
      9S 5S 2S AS
      3D AH 4D 2D
      5D 7D 6D KH
      2H 3H 4H 8H
      8D TD QD QH
      KD 6H 9D JD
      7H 5H AD 9H
      7S 6S 4S JS
      TC JC QS 8C
    goal: take at most 1 point
    solution: KC 8S JH
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold 3♣ 4♣ 7♣ Q♣ A♣ · 10♥ · 3♠ 10♠ K♠. West has no clubs. East has no hearts. You passed the A♣ and K♠ to East."
    hints: ["In trick 11, the 8♠ can fail. Your J♥ could be left to take a later trick.", "In trick 11, lead a club.", "Start with the K♣. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the K♣. You may take the trick, but you can afford that now. If you play the 8♠ instead, this can happen: East takes the trick; East leads the Q♣, and your K♣ takes the trick, with a heart in it; you are stuck on lead, and your J♥ takes the next trick, with a heart in it. That makes 2 points.\nIn trick 12, lead the 8♠. Someone has to beat it, so you lose the lead. If you play the J♥ instead, this can happen: you take the trick, with a heart in it. That makes 2 points."
  p420987:
    kind: goal
    hands: N:KQ93.Q.AKQJ62.K5 AT84.K53.T98.T97 75.T874.53.AJ642 J62.AJ962.74.Q83
    pass: right
    passes: {N: QH QS KS, E: KH TS AS, S: JC AC TH, W: QC JH AH}
    played: |
      2C 8C KC 7C
      5C 9C 4C 3C
      4S 5S KS AS
      TS 8S 7S JS
      7D AD 8D 3D
      9S TH AH 6S
      3S 5H JH 2S
      2D 9D 5D 4D
      3H 4H 2H KH
      6D TD 8H QS
      TC
    goal: take at most 1 point
    solution: QC 6C 7H
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold J♣ A♣ · J♦ Q♦ K♦ · 6♥ 9♥ Q♥. West has no clubs or diamonds. North has no clubs. You passed the J♣ and A♣ to East."
    hints: ["In trick 11, the 6♣ can fail. Your 7♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the Q♣. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the 10♣, take the trick with the Q♣. It costs at most 1 point, which you can afford. You keep the smaller 6♣, to lose a later trick with. If you play the 6♣ instead, this can happen: East takes the trick, with a heart in it; East leads the J♣, and your Q♣ takes the trick, with a heart in it; you are stuck on lead, and your 7♥ takes the next trick, with two hearts in it. That makes 3 points.\nIn trick 12, lead the 6♣. Someone has to beat it, so you lose the lead. If you play the 7♥ instead, this can happen: you take the trick, with two hearts in it. That makes 3 points."
  p87ee3d:
    kind: goal
    hands: N:Q.T62.AT98.KT865 KJ873.A85.J4.A43 AT952.KQ7.63.972 64.J943.KQ752.QJ
    pass: right
    passes: {N: KC AD QS, E: AC AH KS, S: QH KH AS, W: JC QC JH}
    played: |
      2C KC AC 3C
      9D 4D 3D AD
      2D 8D JD 6D
      3S 2S 6S KS
      5C 4C 7C QS
      5S 4S AH 7S
      5H 7H 3H 6H
      9C 9H 8C KH
      9S KD TH 8S
    goal: take at most 4 points
    solution: JH TS QC JC
    theme: "exit cards"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold 6♣ 10♣ · 5♦ 7♦ 10♦ Q♦ · 2♥ 4♥ 8♥ Q♥ · J♠ A♠. West has no clubs or spades. North has no spades. East has no clubs. You passed the Q♥ and A♠ to East."
    hints: ["In trick 10, the 10♠ can fail. Your J♣ could be left to take a later trick.", "In trick 10, lead a heart.", "Start with the J♥. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, lead the J♥. You may take the trick, but you can afford that now. If you play the 10♠ instead, this can happen: East takes the trick; East leads the 8♥, and your J♥ takes the trick, with four hearts in it; you are stuck on lead, and your J♣ takes the next trick, with a heart in it. That makes 5 points.\nIn trick 11, lead the 10♠. Someone has to beat it, so you lose the lead. If you play the Q♣ instead, this can happen: you take the trick, with a heart in it. That makes 5 points."
  p3b6e1f:
    kind: goal
    hands: N:KQ53.865.KT54.52 AT872.K.A93.AJ87 .AQT9743.J86.K96 J964.J2.Q72.QT43
    pass: right
    passes: {N: KD QS KS, E: AC AD AS, S: KC QH AH, W: QC QD JH}
    played: |
      2C 7C 6C TC
      KD AD 3D 6D
      5C 8C 9C 4C
      8D 7D TD 9D
      4D AH JD 2D
      3H 2H 5H QH
      2S JH 4S 3S
      3C AC JC QC
      5D KH QD QS
    goal: take at most 2 points
    solution: 7H 4H TH 9H
    theme: "exit cards"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold K♣ · 6♥ 8♥ · 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ K♠ A♠. West has no clubs. North has no clubs. You passed the K♣ to East."
    hints: ["In trick 10, the 4♥ can fail. Your 7♥ could be left to take a later trick.", "In trick 10, lead a heart.", "Start with the 7♥. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, lead the 7♥. You may take the trick, but you can afford that now. You keep the smaller 4♥, to lose a later trick with. If you play the 4♥ instead, this can happen: North takes the trick, with two hearts in it; North leads the 6♥, and your 10♥ takes the trick, with two hearts in it; you are stuck on lead, and your 7♥ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 11, lead the 4♥. Someone has to beat it, so you lose the lead. If you play the 10♥ instead, this can happen: you take the trick, with two hearts in it. That makes 4 points."
  p40cd44:
    kind: goal
    hands: N:5.9764.A64.A6432 876.KQJ.JT85.T98 KQ92.8.KQ732.KQ7 AJT43.AT532.9.J5
    pass: right
    passes: {N: AC AD 9H, E: JH QH KH, S: KC KD KS, W: JC 9D AH}
    played: |
      2C 8C 7C AC
      5C 4C 9C JC
      2D AD 6D 5D
      3S 5S 6S 2S
      7S 9S JS KH
      2H 4H KS 8H
      3D AS 4D 8D
      8S QS TS QH
      7D TH JH TD
      TC QC 9H 6C
    goal: take at most 2 points
    solution: QD 9D AH
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 3♣ K♣ · J♦ K♦ · 3♥ 5♥ 6♥ 7♥ · 4♠. West has no clubs or diamonds. North has no diamonds or spades. East has no hearts. You passed the K♣ and K♦ to East."
    hints: ["In trick 11, the 9♦ can fail. Your A♥ could be left to take a later trick.", "In trick 11, lead a diamond.", "Start with the Q♦. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the Q♦. You may take the trick, but you can afford that now. You keep the smaller 9♦, to lose a later trick with. If you play the 9♦ instead, this can happen: East takes the trick, with two hearts in it; East leads the J♦, and your Q♦ takes the trick, with two hearts in it; you are stuck on lead, and your A♥ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 12, lead the 9♦. Someone has to beat it, so you lose the lead. If you play the A♥ instead, this can happen: you take the trick, with three hearts in it. That makes 5 points."
  pce3fae:
    kind: goal
    hands: N:KJT5.5.J98643.85 AQ6.KT94.T7.A742 9832.Q63.AKQ2.T6 74.AJ872.5.KQJ93
    pass: left
    passes: {N: 8C 5H KS, E: AC KH AS, S: KD AD QH, W: QC KC AH}
    played: |
      2C 6C JC KC
      JS 6S 2S 7S
      TS KS 3S 4S
      4C TC 9C QC
      5S QS 8S AD
      7C AC 3C 5C
      2D KD JD 7D
      5D 4D TD QD
      9S QH AH TH
      3H 2H 9D 4H
      5H
    goal: take at most 3 points
    solution: KH 6H AS
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 3 points from here on.** There is a way that can't fail.\nThe others hold 8♣ · 3♦ 6♦ 8♦ · 7♥ 8♥ 9♥ J♥. North has no hearts."
    hints: ["In trick 11, the 6♥ can fail. Your A♠ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the K♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the 5♥, take the trick with the K♥. It costs at most 3 points, which you can afford. You keep the smaller 6♥, to lose a later trick with. If you play the 6♥ instead, this can happen: West takes the trick, with three hearts in it; West leads the 8♥, and your K♥ has to take the trick, with three hearts in it; you are stuck on lead, and your A♠ takes the next trick, with a heart in it. That makes 4 points.\nIn trick 12, lead the 6♥. Someone has to beat it, so you lose the lead. If you play the A♠ instead, this can happen: you take the trick, with two hearts in it. That makes 5 points."
  p45854f:
    kind: goal
    hands: N:Q4.A8763.Q76.KQ9 AKT2.QJ5.AK2.J73 J987.K942.85.AT6 653.T.JT943.8542
    played: |
      2C KC 3C 6C
      QD 2D 5D JD
      6D KD 8D TD
      2S 7S 6S 4S
      8S 5S QS TS
      9C 7C TC 8C
      9S 3S QC KS
      JC AC 5C 7D
      JS TH AH AS
      5H 2H 4C 3H
      JH
    goal: take at most 2 points
    solution: 9H KH 4H
    theme: "ducking"
    difficulty: "easy"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 3♦ 4♦ 9♦ A♦ · 6♥ 7♥ 8♥ Q♥. West has no hearts."
    hints: ["In trick 11, the 4♥ can fail. Your 9♥ could be left to take a later trick.", "In trick 11, think which card you will need later.", "Start with the 9♥. In trick 12, when East leads the A♦, think which heart you will need later."]
    why: "In trick 11, when East leads the J♥, play the 9♥, under the J♥. You keep the smaller 4♥, to lose a later trick with. If you play the 4♥ instead, this can happen: East takes the trick, with three hearts in it; East leads the 6♥, and your 9♥ takes the trick, with three hearts in it. That makes 3 points.\nIn trick 12, when East leads the A♦, throw away the K♥. You keep the smaller 4♥, to lose a later trick with. If you play the 4♥ instead, this can happen: East takes the trick, with two hearts in it; East leads the Q♥, and your K♥ takes the trick, with three hearts in it. That makes 3 points."
  p620c57:
    kind: goal
    hands: N:T743.AKT6.JT.KJ9 86.J9874.Q95.QT5 A92.Q52.A86.A862 KQJ5.3.K7432.743
    played: |
      2C 7C KC 5C
      TS 6S 2S KS
      KD JD 5D 6D
      3C JC TC 6C
      7S 8S 9S JS
      4C 9C QC 8C
      9D 8D 7D TD
      4S JH AS QS
      2H 3H AH 4H
      3S 8H
    goal: take at most 3 points
    solution: QH AD 5H AC
    theme: "exit cards"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 3 points from here on.** There is a way that can't fail.\nThe others hold 2♦ 3♦ 4♦ Q♦ · 6♥ 7♥ 9♥ 10♥ K♥ · 5♠. East has no spades."
    hints: ["In trick 10, the A♦ can fail. Your A♣ could be left to take a later trick.", "In trick 10, throw away a heart.", "Start with the Q♥. In trick 12, give up the lead."]
    why: "In trick 10, when North leads the 3♠, throw away the Q♥. If you play the A♦ instead, this can happen: North takes the trick, with a heart in it; North leads the 6♥, and East takes that trick, with three hearts in it; East leads the 9♥, and your Q♥ takes the trick, with three hearts in it; you are stuck on lead, and your A♣ takes the next trick, with a heart in it. That makes 4 points.\nIn trick 12, lead the 5♥. Someone has to beat it, so you lose the lead. If you play the A♣ instead, this can happen: you take the trick, with three hearts in it. That makes 4 points."
  p207a81:
    kind: goal
    hands: N:Q43.AK962.Q85.96 KT986.QJ.AKJ976. .8753.432.KQT873 AJ752.T4.T.AJ542
    pass: right
    passes: {N: KH AH QS, E: KD AD KS, S: TC QC KC, W: AC TD TH}
    played: |
      2C 9C TC 3C
      6D 2D QS 5D
      6S TH 5S 4S
      7D 3D KH AD
      6C QC 7C JC
      8S 8H 7S 3S
      9D 4D AH 8D
      9S 7H 2S KS
      2H JH 3H 4H
      TS 5H AS KD
      4C QD KC
    goal: take at most 2 points
    solution: AC TD 8C
    theme: "exit cards"
    difficulty: "easy"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 5♣ · J♦ · 6♥ 9♥ Q♥ · J♠. West has no diamonds. North has no clubs or spades."
    hints: ["In trick 11, the 8♣ can fail. Your 10♦ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the A♣. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when West leads the 4♣, take the trick with the A♣. The trick is free: you play last, and it holds no points. If you play the 8♣ instead, this can happen: East takes the trick; East leads the 5♣, and your A♣ takes the trick, with a heart in it; you are stuck on lead, and your 10♦ takes the next trick, with two hearts in it. That makes 3 points.\nIn trick 12, lead the 10♦. Someone has to beat it, so you lose the lead. If you play the 8♣ instead, this can happen: you take the trick, with a heart in it; you are stuck on lead, and your 10♦ takes the next trick, with two hearts in it. That makes 3 points."
  p50a9c1:
    kind: goal
    hands: N:K874.JT.AQ5.AKJ2 J2.8762.J62.9764 963.AQ4.KT974.QT AQT5.K953.83.853
    pass: left
    passes: {N: AD JH KS, E: 9C JD JS, S: KD QH AH, W: KH QS AS}
    played: |
      2C 4C 9C 8C
      3S TS AS 2S
      QD 2D 4D KD
      5S 4S KS 6S
      6C TC 5C AC
      5D 6D 7D 8D
      3D QS AD 9D
      7C QC 3C KC
      7S JH 9S AH
    goal: take at most 2 points
    solution: JS 4H JD TD
    theme: "exit cards"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold J♣ · 2♥ 3♥ 5♥ 6♥ 7♥ 8♥ 9♥ 10♥ Q♥ K♥ · 8♠. West has no spades. East has no spades. You passed the Q♥ to West."
    hints: ["In trick 10, the 4♥ can fail. Your 10♦ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the J♠. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, lead the J♠, which must win. It costs at most 2 points, which you can afford. If you play the 4♥ instead, this can happen: North takes the trick, with four hearts in it; North leads the 8♠, and your J♠ takes the trick, with two hearts in it; you are stuck on lead, and your 10♦ takes the next trick, with three hearts in it. That makes 5 points.\nIn trick 11, lead the 4♥. Someone has to beat it, so you lose the lead. If you play the J♦ instead, this can happen: you take the trick, with three hearts in it. That makes 5 points."
  pc13097:
    kind: goal
    hands: N:KQ73.K92.9542.64 JT65.J86543.6.J3 92.Q.Q873.AKQT95 A84.AT7.AKJT.872
    pass: left
    passes: {N: KH QS KS, E: JC JH JS, S: KC AC QH, W: AD AH AS}
    played: |
      2C 6C 3C 5C
      4C QS 9C 8C
      2S 8S AS 5S
      3S 6S 9S 4S
      3D KD AD 6D
      7S TS JS JD
      7D TD 9D KH
      7C AH 8H TC
      8D QH 5D 6H
    goal: take at most 4 points
    solution: JH JC QC QD
    theme: "exit cards"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold K♣ A♣ · 2♦ 4♦ · 2♥ 3♥ 4♥ 5♥ 7♥ 9♥ 10♥ · K♠. West has no diamonds or spades. North has no clubs. East has no clubs or diamonds. You passed the K♣ and A♣ to West."
    hints: ["In trick 10, the J♣ can fail. Your Q♦ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the J♥. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, lead the J♥, which must win. It costs at most 4 points, which you can afford. If you play the J♣ instead, this can happen: West takes the trick, with two hearts in it; West leads the K♣, and takes the trick, with a heart in it; West leads the 7♥, and your J♥ has to take the trick, with three hearts in it; you are stuck on lead, and your Q♦ takes the next trick, with two hearts in it. That makes 5 points.\nIn trick 11, lead the J♣ or Q♣. Someone has to beat it, so you lose the lead. If you play the Q♦ instead, this can happen: you take the trick, with two hearts in it. That makes 6 points."
  pdae04e:
    kind: goal
    hands: N:Q6.KJT985.952.96 T853.A63.AKQT.42 KJ742.74.J8.AQT5 A9.Q2.7643.KJ873
    pass: across
    passes: {N: JH KH QS, E: KD AD AH, S: QC AC KS, W: KC QH AS}
    played: |
      2C 5C JC AC
      9D TD 8D AD
      9S 6S 3S 2S
      3C 6C 4C TC
      4S AH KS 5S
      2D QD JD KD
      2H 5H 3H 4H
      8H 6H 7H 6D
      9H QH JH 8C
      8S 7S 7D 5D
      TS
    goal: take at most 2 points
    solution: JS QS KH
    theme: "exit cards"
    difficulty: "easy"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 7♣ 9♣ Q♣ K♣ · 3♦ 4♦ · 10♥ · A♠. West has no hearts or spades. North has no spades. You passed the Q♣ to North."
    hints: ["In trick 11, the Q♠ can fail. What could the players after you do?", "In trick 11, make sure of taking the trick.", "Start with the J♠. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the 10♠, take the trick with the J♠. It costs at most 1 point, which you can afford. If you play the Q♠ instead, this can happen: you take the trick, with the Q♠ and a heart in it. That makes 14 points.\nIn trick 12, lead the Q♠. Someone has to beat it, so you lose the lead. If you play the K♥ instead, this can happen: you take the trick, with a heart in it; you are stuck on lead, and your Q♠ takes the next trick. That makes 15 points."
  pe3c032:
    kind: goal
    hands: N:AT984.QJ52.K3.QT 3.K963.QJ974.A87 J7652.A8.T52.K63 KQ.T74.A86.J9542
    pass: right
    passes: {N: TC QC KD, E: AC QD KH, S: KC AH JS, W: AD QS KS}
    played: |
      2C AC 7C 3C
      QD 4D 2D KD
      6D 3D 7D 5D
      3S 2S TH AS
      TS JS 5S 7H
      3H 8H 4H 5H
      6C 5C KH 8C
      6H QS QC 2H
      9D TD 8D QH
      6S JC 4S AH
    goal: take at most 1 point
    solution: KS 7S AD
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold 4♣ 9♣ 10♣ K♣ · J♦ · 9♥ J♥ · 8♠ 9♠. West has no hearts or spades. North has no clubs or diamonds. East has no spades. You passed the K♣ to East."
    hints: ["In trick 11, the 7♠ can fail. Your A♦ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the K♠. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the K♠, which must win. It costs at most 1 point, which you can afford. You keep the smaller 7♠, to lose a later trick with. If you play the 7♠ instead, this can happen: North takes the trick; North leads the 9♠, and your K♠ takes the trick, with a heart in it; you are stuck on lead, and your A♦ takes the next trick, with a heart in it. That makes 2 points.\nIn trick 12, lead the 7♠. Someone has to beat it, so you lose the lead. If you play the A♦ instead, this can happen: you take the trick, with two hearts in it. That makes 2 points."
  p4594b6:
    kind: goal
    hands: N:Q5.A95.KT643.K87 A2.QJ742.AJ952.2 T763.KT86..AT543 KJ984.3.Q87.QJ96
    pass: left
    passes: {N: KC AH QS, E: AD QH AS, S: AC KH TS, W: JC QC QD}
    played: |
      2C 3C AC QC
      8D KD 2D AD
      3S JS 5S 2S
      7D 6D 5D QH
      3H 5H 2H 6H
      4C 9C JC KC
      4H 8H KH 9H
      6C 7C QS 5C
      8C AH TC KS
      6S 4S QD JH
    goal: take at most 1 point
    solution: AS 7S TH
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold 3♦ 4♦ 9♦ 10♦ J♦ · 7♥ · 8♠ 9♠ 10♠. North has no spades. East has no spades. You passed the 10♠ to West."
    hints: ["In trick 11, the 7♠ can fail. Your 10♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the A♠. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the A♠, which must win. It costs at most 1 point, which you can afford. You keep the smaller 7♠, to lose a later trick with. If you play the 7♠ instead, this can happen: West takes the trick; West leads the 9♠, and your A♠ has to take the trick; you are stuck on lead, and your 10♥ takes the next trick, with two hearts in it. That makes 2 points.\nIn trick 12, lead the 7♠. Someone has to beat it, so you lose the lead. If you play the 10♥ instead, this can happen: you take the trick, with two hearts in it. That makes 2 points."
  pe2f255:
    kind: goal
    hands: N:AKQJ.Q5.KT985.A3 952.J763.742.K42 873.T9842.A.Q987 T64.AK.QJ63.JT65
    pass: across
    passes: {N: QS KS AS, E: KC 6H JH, S: QC AD TH, W: TC JC AH}
    played: |
      2C 7C KC AC
      JS 2S 3S TS
      3C 4C 8C 6C
      7S 6S QC 5S
      8S 4S AD 9S
      2D QS 3D KD
      5D 7D 9H 6D
      3H 2H JH TH
      5C 9D TC 9C
      7H
    goal: take at most 4 points
    solution: 8H 4H
    theme: "exit cards"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold J♣ · 4♦ 8♦ 10♦ J♦ Q♦ · 5♥ 6♥ Q♥ K♥ A♥. North has no clubs."
    hints: ["In trick 10, the 4♥ can fail. Your K♠ could be left to take a later trick.", "In trick 10, think of what you keep, not of who takes the trick.", "Start with the 8♥. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, when East leads the 7♥, play the 8♥. You may take the trick, but you can afford that now. You keep the smaller 4♥, to lose a later trick with. If you play the 4♥ instead, this can happen: West takes the trick, with three hearts in it; West leads the 6♥, and your 8♥ has to take the trick, with three hearts in it; you are stuck on lead, and your K♠ takes the next trick, with two hearts in it. That makes 5 points.\nIn trick 11, lead the 4♥. Someone has to beat it, so you lose the lead. If you play the A♠ instead, this can happen: you take the trick, with three hearts in it. That makes 7 points."
  p5d0fee:
    kind: goal
    hands: N:K2.AJ8.Q86.AKQ43 T54.9654.AJT73.8 AQJ.T2.K942.JT97 98763.KQ73.5.652
    pass: left
    passes: {N: JH AH KS, E: JD AD TS, S: KD QS AS, W: 7H QH KH}
    played: |
      2C AC 8C 7C
      2S 4S TS AS
      KD QD 3D 2D
      5D 8D 7D 4D
      6D TD 9D QS
      5S JS 9S KH
      2H 3H 7H 4H
      3C AH 9C 6C
      TC 5C 4C JH
    goal: take at most 4 points
    solution: TH JC AD JD
    theme: "exit cards"
    difficulty: "medium"
    ask: "Four tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold Q♣ K♣ · 5♥ 6♥ 8♥ 9♥ Q♥ · 3♠ 6♠ 7♠ 8♠ K♠. North has no spades. East has no clubs."
    hints: ["In trick 10, the J♣ can fail. Your J♦ could be left to take a later trick.", "In trick 10, lead a heart.", "Start with the 10♥. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, lead the 10♥. You may take the trick, but you can afford that now. If you play the J♣ instead, this can happen: North takes the trick; North leads the 8♥, and your 10♥ takes the trick, with three hearts in it; you are stuck on lead, and your J♦ takes the next trick, with two hearts in it. That makes 5 points.\nIn trick 11, lead the J♣. Someone has to beat it, so you lose the lead. If you play the A♦ instead, this can happen: you take the trick, with two hearts in it. That makes 5 points."
  p8f5702:
    kind: goal
    hands: N:86532.T752.T2.T6 AQ974.4.KQ6.KJ85 T.KJ63.J984.A932 KJ.AQ98.A753.Q74
    played: |
      2C QC TC 5C
      4C 6C 8C 3C
      4S TS JS 8S
      7C TD JC 9C
      6D 4D AD 2D
      3D TH QD 8D
      4H 3H 8H 7H
      5D 5H KD 9D
      7S KH KS 6S
      7D 2H QS JD
    goal: take at most 2 points
    solution: JH 6H AC
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold K♣ · 9♥ Q♥ A♥ · 2♠ 3♠ 5♠ 9♠ A♠. North has no clubs."
    hints: ["In trick 11, the 6♥ can fail. Your A♣ could be left to take a later trick.", "In trick 11, lead a heart.", "Start with the J♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the J♥. You may take the trick, but you can afford that now. You keep the smaller 6♥, to lose a later trick with. If you play the 6♥ instead, this can happen: West takes the trick, with two hearts in it; West leads the 9♥, and your J♥ has to take the trick, with two hearts in it; you are stuck on lead, and your A♣ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 12, lead the 6♥. Someone has to beat it, so you lose the lead. If you play the A♣ instead, this can happen: you take the trick, with a heart in it. That makes 3 points."
  p546378:
    kind: goal
    hands: N:T875.AT974.6.K87 K3.K6.K9752.AQT5 AJ42.82.JT843.63 Q96.QJ53.AQ.J942
    pass: across
    passes: {N: KC 9H AH, E: AC KH KS, S: JD JS AS, W: QD AD QS}
    played: |
      2C 8C 5C 3C
      7C TC 6C AC
      4C AS QC KC
      2S 9S JS 3S
      TS QS 4S KS
      9C JD 6H AH
      3H 4H AD 2H
      6D 2D 3D KH
      7H KD 8H 5H
      4D QH 8S 5D
      7D
    goal: take at most 2 points
    solution: TD 8D 9H
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold J♣ · 9♦ Q♦ · 10♥ J♥ · 5♠ 6♠ 7♠. West has no diamonds. North has no clubs or diamonds. East has no clubs or hearts."
    hints: ["In trick 11, the 8♦ can fail. Your 9♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the 10♦. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the 7♦, take the trick with the 10♦. It costs at most 2 points, which you can afford. You keep the smaller 8♦, to lose a later trick with. If you play the 8♦ instead, this can happen: you take the trick, with two hearts in it; you lead the 10♦, and it takes the trick; you are stuck on lead, and your 9♥ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 12, lead the 8♦. Someone has to beat it, so you lose the lead. If you play the 9♥ instead, this can happen: you take the trick, with a heart in it. That makes 3 points."
  pdcbfc1:
    kind: goal
    hands: N:J85.A97.KJ82.852 T64.J654.T63.AQ4 A97.KT83.754.976 KQ32.Q2.AQ9.KJT3
    played: |
      2C 4C 6C KC
      AD KD 3D 4D
      9D 8D 6D 5D
      TC 8C QC 7C
      4S 7S 3S JS
      8S 6S 9S 2S
      7D QD JD TD
      JC 5C AC 9C
      TS AS QS 5S
      3H 2H 7H 4H
      AH 6H
    goal: take at most 2 points
    solution: KH 8H TH
    theme: "ducking"
    difficulty: "easy"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 3♣ · 2♦ · 5♥ 9♥ J♥ Q♥ · K♠."
    hints: ["In trick 11, the 8♥ can fail. Your 10♥ could be left to take a later trick.", "In trick 11, think which card you will need later.", "Start with the K♥. In trick 12, when North leads the 9♥, let someone else take the trick."]
    why: "In trick 11, when North leads the A♥, play the K♥, under the A♥. You keep the smaller 8♥, to lose a later trick with. If you play the 8♥ instead, this can happen: North takes the trick, with four hearts in it; North leads the 9♥, and your 10♥ takes the trick, with three hearts in it. That makes 3 points.\nIn trick 12, when North leads the 9♥, play the 8♥, under the 9♥. If you play the 10♥ instead, this can happen: you take the trick, with three hearts in it. That makes 3 points."
  p75d349:
    kind: goal
    hands: N:KT8762..763.A765 AQ43.QT84.AQ82.9 J95.KJ76.KJ54.Q4 .A9532.T9.KJT832
    pass: right
    passes: {N: 5C 6C AC, E: AD QS AS, S: QC KD KH, W: 9D TD AH}
    played: |
      2C 7C 9C 4C
      2D 4D 9H 3D
      5D 5H 6D 8D
      3S 5S 3H 2S
      6H 2H QS 4H
      7H AC AD 8H
      4S 9S KC AS
      7D QD 9D JC
      TH JH TC KS
    goal: take at most 2 points
    solution: AH TD JS JD
    theme: "exit cards"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 3♣ 5♣ 6♣ 8♣ Q♣ · K♦ · Q♥ K♥ · 6♠ 7♠ 8♠ 10♠. West has no diamonds, hearts or spades. North has no diamonds or hearts. You passed the Q♣, K♦ and K♥ to East."
    hints: ["In trick 10, the 10♦ can fail. Your J♠ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the A♥. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, lead the A♥, which must win. It costs at most 2 points, which you can afford. If you play the 10♦ instead, this can happen: East takes the trick; East leads the Q♥, and your A♥ takes the trick, with two hearts in it; you are stuck on lead, and your J♠ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 11, lead the 10♦ or J♦. Someone has to beat it, so you lose the lead. If you play the J♠ instead, this can happen: you take the trick, with a heart in it. That makes 3 points."
  p91567b:
    kind: goal
    hands: N:Q762.9876.AT96.2 943.J53.2.AK8765 J.AKQ.K874.QJ943 AKT85.T42.QJ53.T
    played: |
      2C 5C 3C TC
      3D AD 2D 4D
      6D JH 7D 5D
      4C AS QS 6C
      3H QH TH 8H
      8D JD TD 5H
      2H 6H AC KH
      9C KS 7H 7C
      JC TS 7S 8C
      JS 5S 6S 3S
    goal: take at most 1 point
    solution: QC AH KD
    theme: "exit cards"
    difficulty: "easy"
    ask: "Three tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold K♣ · 9♦ Q♦ · 4♥ 9♥ · 2♠ 4♠ 8♠ 9♠. West has no clubs. North has no clubs. East has no diamonds or hearts."
    hints: ["In trick 11, the A♥ can fail. What could the players after you do?", "In trick 11, give up the lead.", "Start with the Q♣. In trick 12, when East leads the 4♠, throw away a heart."]
    why: "In trick 11, lead the Q♣. Someone has to beat it, so you lose the lead. If you play the A♥ instead, this can happen: you take the trick, with three hearts in it. That makes 3 points.\nIn trick 12, when East leads the 4♠, throw away the A♥. No heart that is left can beat it. If you play the K♦ instead, this can happen: North takes the trick; North leads the 4♥, and your A♥ takes the trick, with two hearts in it. That makes 2 points."
  p22b546:
    kind: goal
    hands: N:AQ5.AJ2.32.KT952 J2.T986.8754.AQ6 K3.KQ74.KT96.J83 T98764.53.AQJ.74
    pass: across
    passes: {N: AH QS AS, E: QC AC JS, S: KD KH KS, W: JD QD AD}
    played: |
      2C 6C 3C AC
      JS 5S 2S 3S
      TS KS TH QS
      KD 4D 6D 5H
      2D 5D 9D 3H
      4H QC 2H 6H
      7D TD 7C 3D
      7H 4C JH 8H
      5C 9H 8C 9S
    goal: take no points
    solution: JC QH AS AH
    theme: "exit cards"
    difficulty: "medium"
    ask: "Four tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 9♣ 10♣ K♣ · 8♦ J♦ Q♦ A♦ · K♥ · 4♠ 6♠ 7♠ 8♠. West has no clubs, diamonds or hearts. East has no clubs, hearts or spades. You passed the K♥ to North."
    hints: ["In trick 10, the Q♥ can fail. Your A♥ could be left to take a later trick.", "In trick 10, lead a club.", "Start with the J♣. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, lead the J♣. You may take the trick, but you can afford that now. If you play the Q♥ instead, this can happen: North takes the trick, with two hearts in it; North leads the 9♣, and your J♣ takes the trick; you are stuck on lead, and your A♠ takes the next trick; you are stuck on lead, and your A♥ takes the next trick, with a heart in it.\nIn trick 11, lead the Q♥. Someone has to beat it, so you lose the lead. If you play the A♥ instead, this can happen: you take the trick, with two hearts in it."
  p1ff485:
    kind: goal
    hands: N:AKJ97.KJT95.A.95 53.Q63.T875.Q872 42.A72.J9432.AJ6 QT86.84.KQ6.KT43
    played: |
      2C 6C KC 9C
      3C 5C 7C JC
      2D QD AD 5D
      7S 3S 2S TS
      4C AS 8C AC
      3D 6D KS 8D
      5S 4S 6S JS
      9S QH AH QS
      TC KH QC 7H
      3H 2H 4H TH
      5H 6H
    goal: take no points
    solution: JD 9D 4D
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 7♦ 10♦ K♦ · 8♥ 9♥ J♥ · 8♠. North has no diamonds. East has no spades."
    hints: ["In trick 11, the 9♦ can fail. Your J♦ could be left to take a later trick.", "In trick 11, think which diamond you will need later.", "Start with the J♦. In trick 12, when West leads the K♦, think which card you will need later."]
    why: "In trick 11, when North leads the 5♥, throw away the J♦. You keep the smaller 9♦, to lose a later trick with. If you play the 9♦ instead, this can happen: East takes the trick, with two hearts in it; East leads the 7♦, and West takes that trick, with a heart in it; West leads the 10♦, and your J♦ has to take the trick, with two hearts in it.\nIn trick 12, when West leads the K♦, play the 9♦, under the K♦. You keep the smaller 4♦, to lose a later trick with. If you play the 4♦ instead, this can happen: West takes the trick, with a heart in it; West leads the 7♦, and your 9♦ has to take the trick, with a heart in it."
  p35b367:
    kind: goal
    hands: N:A9865.8.95.KJ763 KQ42.T752.T643.2 J73.AK94.KJ.QT85 T.QJ63.AQ872.A94
    pass: across
    passes: {N: KC 9D 8H, E: TD TH QS, S: KD KH AH, W: AC AD JH}
    played: |
      2C 5C 4C JC
      KD 3D 9D QD
      5D 4D JD TD
      3S TS 9S 2S
      2D AS 6D 9H
      2H 4H 3H AH
      8S 4S 7S QS
      7D KH AD 8H
      5H KC 6H 7C
      TH 6C 7H QC
      8D 3C AC
    goal: take no points
    solution: JS 8C TC
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 9♣ · J♥ Q♥ · 5♠ 6♠ K♠. North has no hearts."
    hints: ["In trick 11, the 10♣ can fail. Your J♠ could be left to take a later trick.", "In trick 11, throw away a spade.", "Start with the J♠. In trick 12, when West leads the 9♣, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when West leads the 8♦, throw away the J♠. It is your only spade, so you would have to play it if the 5♠ or 6♠ were led. The 10♣ can wait, since your 8♣ fits under the next club that is led. If you play the 10♣ instead, this can happen: West takes the trick; West leads the 5♠, and your J♠ has to take the trick, with a heart in it.\nIn trick 12, when West leads the 9♣, play the 8♣, under the 9♣. If you play the 10♣ instead, this can happen: you take the trick; you are stuck on lead, and your 8♣ takes the next trick, with two hearts in it."
  pe52244:
    kind: goal
    hands: N:J54.72.Q8743.AT5 97.KJT863.952.KJ K832.A5.J.Q98432 AQT6.Q94.AKT6.76
    played: |
      2C 7C AC JC
      JS 7S 2S AS
      6C TC KC 3C
      2D JD AD QD
      6D 4D 5D AH
      4H 2H 3H 5H
      3S 6S 5S 9S
      6H KS 9H 7H
      TD 8D 9D
    goal: take no points
    solution: 8S QC 9C 8C 4C
    theme: "discarding"
    difficulty: "medium"
    ask: "Five tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 5♣ · 3♦ 7♦ K♦ · 8♥ 10♥ J♥ Q♥ K♥ · 4♠ 10♠ Q♠."
    hints: ["In trick 9, the Q♣ can fail. Your 8♠ could be left to take a later trick.", "In trick 9, throw away a spade.", "Start with the 8♠. In trick 10, when West leads the K♦, think which club you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 9, when West leads the 10♦, throw away the 8♠. It is your only spade, so you would have to play it if the 4♠ were led. The Q♣ can wait, since your 4♣ fits under the next club that is led. If you play the Q♣ instead, this can happen: West takes the trick; West leads the 4♠, and your 8♠ has to take the trick, with a heart in it.\nIn trick 10, when West leads the K♦, throw away the 8♣, 9♣ or Q♣. You keep the smaller 4♣, to lose a later trick with. If you play the 4♣ instead, this can happen: West takes the trick, with a heart in it; West leads the 5♣, and your Q♣ has to take the trick, with the Q♠ and a heart in it."
  p083db9:
    kind: goal
    hands: N:AT96.Q.J852.KJT3 K752.T7.AKQ3.952 Q84.J9543.9.AQ86 J3.AK862.T764.74
    played: |
      2C 6C 7C KC
      3C 5C 8C 4C
      4S JS TS 2S
      3S 9S 5S 8S
      2D 3D 9D TD
      4D 5D QD QS
      7S JH AH 6S
      7H 3H 6H QH
      TC 9C QC KH
      4H 2H AS TH
      KD
    goal: take no points
    solution: AC 9H 5H
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold J♣ · 6♦ 7♦ 8♦ J♦ A♦ · 8♥ · K♠. West has no clubs or spades. North has no hearts."
    hints: ["In trick 11, the 9♥ can fail. Your A♣ could be left to take a later trick.", "In trick 11, throw away a club.", "Start with the A♣. In trick 12, when East leads the A♦, think which heart you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when East leads the K♦, throw away the A♣. No club that is left can beat it. The 9♥ can wait, since your 5♥ fits under the next heart that is led. If you play the 9♥ instead, this can happen: East takes the trick, with a heart in it; East leads the J♣, and your A♣ takes the trick, with a heart in it.\nIn trick 12, when East leads the A♦, throw away the 9♥. You keep the smaller 5♥, to lose a later trick with. If you play the 5♥ instead, this can happen: East takes the trick, with a heart in it; East leads the 8♥, and your 9♥ takes the trick, with two hearts in it."
  pd23b2b:
    kind: goal
    hands: N:AT86.K2.QJ32.AQT J.JT743.865.9652 K9742.965.7.KJ73 Q53.AQ8.AKT94.84
    played: |
      2C 3C 8C AC
      2D 5D 7D AD
      4C QC 5C 7C
      3D 6D 9H 4D
      3H 5H 8H 2H
      9D JD 8D 6H
      TC 6C JC QS
      2S 5S AS JS
      6S JH 4S 3S
      8S TH 7S AH
      QD 7H
    goal: take no points
    solution: KC 9S KS
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 9♣ · 10♦ K♦ · 4♥ Q♥ K♥ · 10♠. West has no clubs or spades. East has no diamonds or spades."
    hints: ["In trick 11, the K♠ can fail. Your K♣ could be left to take a later trick.", "In trick 11, throw away a club.", "Start with the K♣. In trick 12, when North leads the 10♠, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when North leads the Q♦, throw away the K♣. No club that is left can beat it. The K♠ can wait, since your 9♠ fits under the next spade that is led. If you play the K♠ instead, this can happen: North takes the trick, with a heart in it; North leads the 9♣, and your K♣ takes the trick, with two hearts in it.\nIn trick 12, when North leads the 10♠, play the 9♠, under the 10♠. If you play the K♠ instead, this can happen: you take the trick, with two hearts in it."
  pc128fe:
    kind: goal
    hands: N:KQ72.KJ.9643.J94 .A8654.KQT72.K65 AJ543.QT3.AJ.A32 T986.972.85.QT87
    pass: right
    passes: {N: KH QS KS, E: KC KD AH, S: AC AD AS, W: TC QC 9H}
    played: |
      2C 8C KC 5C
      7S AS 3S QS
      2D JD 8D KD
      2S 8H 4S KS
      7C 4C 6C 3C
      5D 4D 7D QH
      4H 3H 2H AH
      9C AC TC KH
      5H 9H 7H JH
      JC 6H QC TS
    goal: take no points
    solution: JS 5S TH
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 3♦ 6♦ 9♦ 10♦ Q♦ A♦ · 6♠ 8♠ 9♠. East has no spades. You passed the A♦ to East."
    hints: ["In trick 11, the 5♠ can fail. Your 10♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the J♠. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the J♠, which must win. The trick is free: nobody who plays after you can put a point on it. You keep the smaller 5♠, to lose a later trick with. If you play the 5♠ instead, this can happen: West takes the trick; West leads the 8♠, and your J♠ has to take the trick; you are stuck on lead, and your 10♥ takes the next trick, with a heart in it.\nIn trick 12, lead the 5♠. Someone has to beat it, so you lose the lead. If you play the 10♥ instead, this can happen: you take the trick, with a heart in it."
  p91fb13:
    kind: goal
    hands: N:K94.A84.T953.A92 T763.2.QJ8.KQJ65 5.QJT3.K742.T743 AQJ82.K9765.A6.8
    pass: across
    passes: {N: AC AH KS, E: QC KC QD, S: KD JH QH, W: 8C AD KH}
    played: |
      2C 5C 3C KC
      QC 9C 6C 4C
      QD KD 8D 2D
      9S 3S 5S AS
      6D 5D JD 4D
      6S KS QS 4S
      7C 9H QH 8C
      2H 3H 5H 4H
      6H 8H KH TH
      7S AH 2S JH
      TS
    goal: take no points
    solution: 7D TC
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold J♣ · 3♦ 9♦ 10♦ A♦ · 7♥ · 8♠ J♠. West has no clubs. North has no clubs or spades."
    hints: ["In trick 11, the A♣ can fail. Your 7♦ could be left to take a later trick.", "In trick 11, throw away a diamond.", "Start with the 7♦. In trick 12, when East leads the J♣, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when East leads the 10♠, throw away the 7♦. It is your only diamond, so you would have to play it if the 3♦ were led. The A♣ can wait, since your 10♣ fits under the next club that is led. If you play the A♣ instead, this can happen: East takes the trick; East leads the J♣, and takes the trick; East leads the 3♦, and your 7♦ takes the trick, with a heart in it.\nIn trick 12, when East leads the J♣, play the 10♣, under the J♣. If you play the A♣ instead, this can happen: you take the trick, with a heart in it."
  pf16c07:
    kind: goal
    hands: N:AJ4.K95.A74.Q975 KT96.QJT76.K53.3 753.A843.J82.K42 Q82.2.QT96.AJT86
    played: |
      2C AC QC 3C
      6C 5C QH 4C
      2H 5H 6H 3H
      5D 2D QD AD
      4D KD 8D TD
      6S 3S 8S AS
      JS 9S 5S 2S
      4S TS 7S QS
      8C 7C JH KC
      4H 9D KH 7H
      9C TH
    goal: take no points
    solution: JD AH 8H
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 10♣ J♣ · 3♦ 6♦ 7♦ · 9♥ · K♠. West has no hearts. East has no clubs."
    hints: ["In trick 11, the A♥ can fail. Your J♦ could be left to take a later trick.", "In trick 11, throw away a diamond.", "Start with the J♦. In trick 12, when West leads the 6♦, think which heart you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when North leads the 9♣, throw away the J♦. No diamond that is left can beat it. The A♥ can wait, since your 8♥ fits under the next heart that is led. If you play the A♥ instead, this can happen: West takes the trick, with two hearts in it; West leads the 6♦, and your J♦ has to take the trick, with a heart in it.\nIn trick 12, when West leads the 6♦, throw away the A♥. You keep the smaller 8♥, to lose a later trick with. If you play the 8♥ instead, this can happen: North takes the trick, with a heart in it; North leads the 9♥, and your A♥ takes the trick, with two hearts in it."
  pf8adbd:
    kind: goal
    hands: N:J654.J43..KQJ962 7.KQT7.KQ8643.74 KQ92.85.J75.A853 AT83.A962.AT92.T
    pass: left
    passes: {N: QC KC JH, E: KD QH KH, S: AC QS KS, W: TC AH AS}
    played: |
      2C 4C 3C AC
      2D AS 3D 5D
      2S KS JS 7S
      9D AH 4D 7D
      2H 3H 7H 5H
      6D JD TD JC
      5C QS 6C 7C
      8D KD AD TC
      6H 4H TH 8H
      JH QH 9H 9C
    goal: take no points
    solution: 9S 8C KH
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold Q♣ K♣ · Q♦ · 3♠ 4♠ 5♠ 6♠ 8♠ 10♠. West has no clubs. North has no diamonds."
    hints: ["In trick 11, the 8♣ can fail. Your K♥ could be left to take a later trick.", "In trick 11, lead a spade.", "Start with the 9♠. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the 9♠. You may take the trick, but you can afford that now. If you play the 8♣ instead, this can happen: East takes the trick; East leads the 3♠, and your 9♠ takes the trick; you are stuck on lead, and your K♥ takes the next trick, with a heart in it.\nIn trick 12, lead the 8♣. Someone has to beat it, so you lose the lead. If you play the K♥ instead, this can happen: you take the trick, with a heart in it."
  peb5049:
    kind: goal
    hands: N:.KQJ87.AKT74.985 J976542.92.52.AQ A83.T65.QJ86.KJ6 KQT.A43.93.T7432
    pass: across
    passes: {N: AD QH KH, E: QC AC JS, S: KC QD AS, W: AH QS KS}
    played: |
      2C KC KS 6C
      4D 2D 6D 9D
      JS AS QS 3S
      5C AH JC TC
      5H 4H 7H 2H
      7D 5D 8D 3D
      6H 3H 8H 9H
      2S 8S TS JH
      3C 8C 9S KH
      TD 7S
    goal: take no points
    solution: AD JD QH TH
    theme: "exit cards"
    difficulty: "medium"
    ask: "Four tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 4♣ 7♣ 9♣ Q♣ A♣ · Q♦ K♦ · 4♠ 5♠ 6♠. North has no spades. East has no clubs or diamonds. You passed the Q♦ to North."
    hints: ["In trick 10, the J♦ can fail. Your 10♥ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the A♦. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, when North leads the 10♦, take the trick with the A♦. The trick is free: nobody who plays after you can put a point on it. You keep the smaller J♦, to lose a later trick with. If you play the J♦ instead, this can happen: you take the trick; you are stuck on lead, and your A♦ takes the next trick; you are stuck on lead, and your 10♥ takes the next trick, with a heart in it.\nIn trick 11, lead the J♦. Someone has to beat it, so you lose the lead. If you play the 10♥ instead, this can happen: you take the trick, with a heart in it."
  p781d80:
    kind: goal
    hands: N:863.J865.T2.JT98 AKJT7.T2.AJ73.54 9542.AK93.Q54.Q2 Q.Q74.K986.AK763
    pass: left
    passes: {N: JC 5H JH, E: AD KS AS, S: QD KH AH, W: AC QH QS}
    played: |
      2C 7C AC 4C
      TD 3D 4D QD
      3C 8C 5C QC
      2S AH 3S 7S
      2H 3H 4H QH
      2D 7D 5D 9D
      6C 9C JC 9H
      TH AS 7H 8H
      JD AD 8D QS
      4S KH 6S JS
      JH
    goal: take no points
    solution: KS 9S 5S
    theme: "discarding"
    difficulty: "medium"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 10♣ K♣ · 6♦ K♦ · 5♥ 6♥ · 8♠ 10♠. West has no spades. North has no diamonds."
    hints: ["In trick 11, the 9♠ can fail. Your K♠ could be left to take a later trick.", "In trick 11, think which spade you will need later.", "Start with the K♠. In trick 12, when East leads the 10♠, think which card you will need later."]
    why: "In trick 11, when East leads the J♥, throw away the K♠. You keep the smaller 9♠, to lose a later trick with. If you play the 9♠ instead, this can happen: East takes the trick, with two hearts in it; East leads the 10♠, and takes the trick; East leads the 8♠, and your K♠ takes the trick, with a heart in it.\nIn trick 12, when East leads the 10♠, play the 9♠, under the 10♠. You keep the smaller 5♠, to lose a later trick with. If you play the 5♠ instead, this can happen: East takes the trick; East leads the 8♠, and your 9♠ takes the trick, with a heart in it."
  p2f5ce1:
    kind: goal
    hands: N:J2.62.843.AKQJT9 A63.5.AQ95.87643 QT874.A973.762.2 K95.KQJT84.KJT.5
    pass: right
    passes: {N: QC KC AC, E: QD AD AS, S: AH TS QS, W: TD JD KD}
    played: |
      2C AC JC 3C
      9S JS 6S 4S
      3D 5D 2D KC
      4C 9H 5C TC
      6H 5H 3H 4H
      4D 9D 6D QH
      6C 7H QC 9C
      5S 2S TS 7S
      7C KD JH AS
      8C
    goal: take no points
    solution: 8S JD TD 7D
    theme: "discarding"
    difficulty: "medium"
    ask: "Four tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 8♦ Q♦ A♦ · 2♥ 8♥ 10♥ K♥ A♥ · 3♠ Q♠ K♠. West has no diamonds. You passed the A♥ and Q♠ to East."
    hints: ["In trick 10, the J♦ can fail. Your 8♠ could be left to take a later trick.", "In trick 10, throw away a spade.", "Start with the 8♠. In trick 11, when East leads the A♥, think which diamond you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when East leads the 8♣, throw away the 8♠. It is your only spade, so you would have to play it if the 3♠ were led. The J♦ can wait, since your 7♦ fits under the next diamond that is led. If you play the J♦ instead, this can happen: East takes the trick; East leads the 3♠, and your 8♠ takes the trick, with a heart in it.\nIn trick 11, when East leads the A♥, throw away the 10♦ or J♦. You keep the smaller 7♦, to lose a later trick with. If you play the 7♦ instead, this can happen: East takes the trick, with three hearts in it; East leads the Q♠, and takes the trick; East leads the 8♦, and your 10♦ takes the trick, with two hearts in it."
  p4ef063:
    kind: goal
    hands: N:7652.Q94.AJ2.AKQ 98.AT82.KT843.95 KQ4.KJ75.976.J63 AJT3.63.Q5.T8742
    pass: right
    passes: {N: QC KC AC, E: KD TH AH, S: KH QS KS, W: 5D QD 6H}
    played: |
      2C AD 5C 3C
      3D 5D AS KD
      7S 8S 4S JS
      TS 6S 9S JH
      3S 5S KS 7H
      2H 5H 3H 4H
      6C 4C AH 9C
      4D 6D AC JD
      2D 8D 7D KC
      8H 6H QC QH
      9H KH
    goal: take no points
    solution: JC 9D QD
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 7♣ 8♣ 10♣ · 10♦ · 10♥ · 2♠ Q♠. West has no diamonds or hearts. North has no clubs. You passed the Q♠ to East."
    hints: ["In trick 11, the Q♦ can fail. Your J♣ could be left to take a later trick.", "In trick 11, throw away a club.", "Start with the J♣. In trick 12, when East leads the 10♦, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when North leads the 9♥, throw away the J♣. No club that is left can beat it. The Q♦ can wait, since your 9♦ fits under the next diamond that is led. If you play the Q♦ instead, this can happen: East takes the trick, with two hearts in it; East leads the 7♣, and your J♣ takes the trick, with a heart in it.\nIn trick 12, when East leads the 10♦, play the 9♦, under the 10♦. If you play the Q♦ instead, this can happen: you take the trick, with a heart in it."
  paf84b1:
    kind: goal
    hands: N:QT832.K9543.A.Q8 AKJ9.AJ7.5.KJ943 765.QT86.KQ98.52 4.2.JT76432.AT76
    pass: right
    passes: {N: QC AD KH, E: AH KS AS, S: QD KD QH, W: 6C TC AC}
    played: |
      2C QC 8C 3C
      4S 3S 9S 5S
      4C 5C 7C QS
      2D AH 5D 8D
      6C KH 9H 9C
      7H 6H 2H 5H
      JC TC AD 4H
      JH 8H JD 3H
      JS 6S TD AS
      2S QH 7S 7D
    goal: take no points
    solution: AC 9D TH
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold K♣ · 3♦ 4♦ 6♦ Q♦ K♦ · 8♠ 10♠ K♠. West has no clubs or spades. North has no clubs or diamonds. East has no spades. You passed the Q♦ and K♦ to East."
    hints: ["In trick 11, the 9♦ can fail. Your 10♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the A♣. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the A♣, which must win. The trick is free: nobody who plays after you can put a point on it. If you play the 9♦ instead, this can happen: East takes the trick; East leads the K♣, and your A♣ takes the trick; you are stuck on lead, and your 10♥ takes the next trick, with a heart in it.\nIn trick 12, lead the 9♦. Someone has to beat it, so you lose the lead. If you play the 10♥ instead, this can happen: you take the trick, with a heart in it."
  pa4e654:
    kind: goal
    hands: N:KQ7.Q764.T6.AK32 A864.AKT9.43.QT5 T932.J852.AQ95.7 J5.3.KJ872.J9864
    pass: left
    passes: {N: QH QS KS, E: KH AH AS, S: QD AD JH, W: JC JD KD}
    played: |
      2C 5C 7C 9C
      JS 7S 4S 2S
      5S KD 6S 3S
      3D 5D AD JD
      4C 3C TC AH
      4D 9D 8D TD
      4H 9H 2H 3H
      8S 9S JH 7H
      5H QD 6H TH
      QC
    goal: take no points
    solution: AS KH 8H
    theme: "discarding"
    difficulty: "medium"
    ask: "Four tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 6♣ 8♣ J♣ K♣ A♣ · 2♦ 6♦ 7♦ · Q♥ · Q♠ K♠. West has no hearts or spades. North has no spades."
    hints: ["In trick 10, the K♥ can fail. Your A♠ could be left to take a later trick.", "In trick 10, throw away a spade.", "Start with the A♠. In trick 11, when North leads the 6♦, don't throw away the 8♥."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when East leads the Q♣, throw away the A♠. No spade that is left can beat it. The K♥ can wait, since your 8♥ fits under the next heart that is led. If you play the K♥ instead, this can happen: East takes the trick, with a heart in it; East leads the Q♠, and takes the trick; East leads the K♠, and your A♠ takes the trick, with a heart in it.\nIn trick 11, when North leads the 6♦, throw away any card but the 8♥. If you play the 8♥ instead, this can happen: North takes the trick, with the Q♠ and a heart in it; North leads the Q♥, and your K♥ takes the trick, with two hearts in it."
  p4f0280:
    kind: goal
    hands: N:Q.KT2.AQJT975.52 A964.AQJ83..J964 JT53.976.K.AKQT8 K872.54.86432.73
    pass: across
    passes: {N: AD KH QS, E: QH AH AS, S: KC AC KD, W: 4H 5H KS}
    played: |
      2C 4C 8C 7C
      3S 8S AC 4S
      3C 5C 6C TC
      5S 7S KC 6S
      2D 5D JH AD
      6H QH TH 3H
      3D 7D 8H QS
      2H 4H 7H AH
      2S KD 9S TS
      9H AS QD 5H
    goal: take no points
    solution: QC JS KH
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 9♣ J♣ · 4♦ 6♦ 8♦ 9♦ 10♦ J♦ · K♠. North has no spades. East has no diamonds."
    hints: ["In trick 11, the J♠ can fail. Your K♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the Q♣. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the Q♣, which must win. The trick is free: nobody who plays after you can put a point on it. If you play the J♠ instead, this can happen: East takes the trick; East leads the 9♣, and your Q♣ takes the trick; you are stuck on lead, and your K♥ takes the next trick, with a heart in it.\nIn trick 12, lead the J♠. Someone has to beat it, so you lose the lead. If you play the K♥ instead, this can happen: you take the trick, with a heart in it."
  p3b2934:
    kind: goal
    hands: N:J.973.KJ73.JT652 AK752.QJ.9852.K3 T98643.54.T6.Q98 Q.AKT862.AQ4.A74
    pass: left
    passes: {N: JC KD JS, E: KC QH AS, S: QC TD TS, W: 4D AD QS}
    played: |
      2C 3C 8C AC
      TS QS 2S 3S
      6C JC 9C QC
      QD AD 2D 6D
      3D 5D QH TD
      2H 3H JH 4H
      5S 4S AH 9H
      7S 6S TH 7H
      8D 5H 8H 7D
      9D
    goal: take no points
    solution: KC 9S
    theme: "discarding"
    difficulty: "medium"
    ask: "Four tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 4♣ 5♣ 7♣ 10♣ · 4♦ J♦ K♦ · 6♥ K♥ · J♠ K♠. West has no diamonds or spades. North has no spades."
    hints: ["In trick 10, the A♠ can fail. Your K♣ could be left to take a later trick.", "In trick 10, throw away a club.", "Start with the K♣. In trick 11, when East leads the J♠, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when East leads the 9♦, throw away the K♣. No club that is left can beat it. The A♠ can wait, since your 8♠ fits under the next spade that is led. If you play the A♠ instead, this can happen: East takes the trick, with a heart in it; East leads the 4♣, and your K♣ takes the trick, with a heart in it.\nIn trick 11, when East leads the J♠, play the 8♠ or 9♠, under the J♠. If you play the A♠ instead, this can happen: you take the trick, with a heart in it."
  p863fcc:
    kind: goal
    hands: N:QJ54.J6.K762.Q76 8.KQT3.J94.AKJT3 KT632.A82.Q3.852 A97.9754.AT85.94
    played: |
      2C 9C QC 3C
      6C TC 5C 4C
      4D 3D AD KD
      5D 2D 9D QD
      2S 9S JS 8S
      7C JC 8C AS
      JD AH TD 7D
      3H 2H 4H JH
      6D KH 8H 8D
      7S 5S QH
    goal: take no points
    solution: 6S KS TS 3S
    theme: "ducking"
    difficulty: "easy"
    ask: "Four tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold K♣ A♣ · 5♥ 6♥ 7♥ 9♥ 10♥ · 4♠ Q♠. West has no clubs. East has no spades."
    hints: ["In trick 10, the 3♠ can fail. Your K♠ could be left to take a later trick.", "In trick 10, think which card you will need later.", "Start with the 6♠. In trick 11, when West leads the 5♥, think which spade you will need later."]
    why: "In trick 10, when West leads the 7♠, play the 6♠, under the 7♠. You keep the smaller 3♠, to lose a later trick with. If you play the 3♠ instead, this can happen: West takes the trick, with a heart in it; West leads the 4♠, and your K♠ has to take the trick, with a heart in it.\nIn trick 11, when West leads the 5♥, throw away the 10♠ or K♠. You keep the smaller 3♠, to lose a later trick with. If you play the 3♠ instead, this can happen: East takes the trick, with three hearts in it; East leads the K♣, and North takes that trick, with the Q♠ in it; North leads the 4♠, and your 10♠ takes the trick, with two hearts in it."
  pfb2830:
    kind: goal
    hands: N:76.KJT642.8763.5 QJT9.A973.J.KQ92 A43.85.AK2.AT873 K852.Q.QT954.J64
    played: |
      2C 3C JC 5C
      4C KH 9C 7C
      3H 5H QH JH
      6C TH QC 8C
      7H 8H KS 6H
      2D QD 8D JD
      8S 7S 9S 3S
      9H AS TD 4H
      TS 4S 5S 6S
      JS AD 2S 2H
      QS
    goal: take no points
    solution: KD TC AC
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold K♣ · 3♦ 4♦ 5♦ 6♦ 7♦ 9♦ · A♥. West has no hearts. North has no clubs."
    hints: ["In trick 11, the A♣ can fail. Your K♦ could be left to take a later trick.", "In trick 11, throw away a diamond.", "Start with the K♦. In trick 12, when East leads the K♣, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when East leads the Q♠, throw away the K♦. No diamond that is left can beat it. The A♣ can wait, since your 10♣ fits under the next club that is led. If you play the A♣ instead, this can happen: East takes the trick, with the Q♠ in it; East leads the K♣, and takes the trick; East leads the 3♦, and your K♦ takes the trick, with a heart in it.\nIn trick 12, when East leads the K♣, play the 10♣, under the K♣. If you play the A♣ instead, this can happen: you take the trick, with a heart in it."
  paef5d0:
    kind: goal
    hands: N:AQJ.T52.Q62.QT85 K987.A943.J87.64 42.KQJ6.A543.K32 T653.87.KT9.AJ97
    played: |
      2C AC QC 4C
      TS AS 7S 2S
      QD 7D 3D KD
      6S JS 8S 4S
      2D 8D 4D TD
      5S QS 9S KH
      6D JD 5D 9D
      3H 6H 7H 5H
      3S TH KS QH
      4H JH 8H 2H
    goal: take no points
    solution: KC 3C AD
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 5♣ 6♣ 7♣ 8♣ 9♣ 10♣ J♣ · 9♥ A♥."
    hints: ["In trick 11, the 3♣ can fail. Your K♣ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the K♣. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the K♣, which must win. The trick is free: counting the cards shows that West, North and East must follow suit. You keep the smaller 3♣, to lose a later trick with. If you play the 3♣ instead, this can happen: North takes the trick; North leads the 5♣, and your K♣ takes the trick, with a heart in it.\nIn trick 12, lead the 3♣. Someone has to beat it, so you lose the lead. If you play the A♦ instead, this can happen: you take the trick, with a heart in it."
  pa58ba2:
    kind: goal
    hands: N:K5.AQ75.QJ852.64 T73.94.T93.KT853 A96.J632.A4.AQ92 QJ842.KT8.K76.J7
    pass: across
    passes: {N: QH AH KS, E: KC TD TS, S: AC AD AS, W: KD TH KH}
    played: |
      2C KC AC 3C
      4C 5C 9C JC
      TD AD 3D 4D
      6C 8C QC 7C
      6S JS 5S 3S
      6D 5D 9D AH
      4H 2H 8H 7H
      7D 2D KD QH
      7S 9S 8S AS
      5H 9H 3H QS
      TC
    goal: take no points
    solution: KS 6H JH
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 8♦ J♦ Q♦ · 10♥ K♥ · 2♠ 4♠ 10♠. West has no hearts."
    hints: ["In trick 11, the J♥ can fail. Your K♠ could be left to take a later trick.", "In trick 11, throw away a spade.", "Start with the K♠. In trick 12, when East leads the 10♥, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when East leads the 10♣, throw away the K♠. No spade that is left can beat it. The J♥ can wait, since your 6♥ fits under the next heart that is led. If you play the J♥ instead, this can happen: East takes the trick, with a heart in it; East leads the 2♠, and your K♠ takes the trick, with a heart in it.\nIn trick 12, when East leads the 10♥, play the 6♥, under the 10♥. If you play the J♥ instead, this can happen: you take the trick, with two hearts in it."
  p5f9a9a:
    kind: goal
    hands: N:AKJ64.AJ83.KT62. T932.Q5.J84.8654 Q7.94.Q953.AK973 85.KT762.A7.QJT2
    pass: across
    passes: {N: AH KS AS, E: JD QH TS, S: KC AC QS, W: QC AD KH}
    played: |
      2C AC 4C 3C
      KC 5C 7C JC
      2D 4D 3D JD
      TS JS 2S 7S
      6D 8D 5D 7D
      3S KS 8S QS
      9C TC JH 6C
      5S 4S 9S AS
      4H 2H 3H 5H
      8C AH QH 8H
      QC
    goal: take no points
    solution: 9H QD 9D
    theme: "discarding"
    difficulty: "medium"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 10♦ K♦ A♦ · 6♥ 7♥ 10♥ K♥ · 6♠."
    hints: ["In trick 11, the Q♦ can fail. Your 9♥ could be left to take a later trick.", "In trick 11, throw away a heart.", "Start with the 9♥. In trick 12, when East leads the A♦, think which card you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when East leads the Q♣, throw away the 9♥. It is your only heart, so you would have to play it if the 6♥ or 7♥ were led. The Q♦ can wait, since your 9♦ fits under the next diamond that is led. If you play the Q♦ instead, this can happen: East takes the trick, with a heart in it; East leads the 6♥, and your 9♥ takes the trick, with three hearts in it.\nIn trick 12, when East leads the A♦, play the Q♦, under the A♦. You keep the smaller 9♦, to lose a later trick with. If you play the 9♦ instead, this can happen: East takes the trick, with two hearts in it; East leads the 10♦, and your Q♦ takes the trick, with a heart in it."
  p037b4d:
    kind: goal
    hands: N:A62.JT.AT962.Q65 K84.K63.Q4.AJ874 T53.AQ982.KJ87.9 QJ97.754.53.KT32
    pass: left
    passes: {N: AD JH AS, E: AC KH KS, S: KD QH AH, W: KC 4H 7H}
    played: |
      2C KC 4C 9C
      6S 4S 3S JS
      9S 2S 8S 5S
      7S TH AS TS
      3H 2H 5H 4H
      3C 5C 7C AC
      7D KD TD 4D
      3D 9D QD 8D
      6H 8H QH 7H
      5D 2D AD JD
      8C
    goal: take no points
    solution: KS KH 9H
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 6♣ 10♣ J♣ Q♣ · 6♦ · J♥ A♥ · Q♠. North has no spades. You passed the A♥ to West."
    hints: ["In trick 11, the K♥ can fail. Your K♠ could be left to take a later trick.", "In trick 11, throw away a spade.", "Start with the K♠. In trick 12, when North leads the 6♣, think which heart you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when East leads the 8♣, throw away the K♠. No spade that is left can beat it. The K♥ can wait, since your 9♥ fits under the next heart that is led. If you play the K♥ instead, this can happen: West takes the trick, with a heart in it; West leads the Q♠, and your K♠ has to take the trick, with the Q♠ and a heart in it.\nIn trick 12, when North leads the 6♣, throw away the K♥. You keep the smaller 9♥, to lose a later trick with. If you play the 9♥ instead, this can happen: East takes the trick, with two hearts in it; East leads the J♥, and your K♥ takes the trick, with the Q♠ and two hearts in it."
  p901977:
    kind: goal
    hands: N:KJ9762.9.75.AT74 AQ854.Q7.AK982.5 .AKJT843.T43.986 T3.652.QJ6.KQJ32
    pass: across
    passes: {N: TC AC 9H, E: KD AD AS, S: JH KH AH, W: KC JD QD}
    played: |
      2C 7C 5C 6C
      4C KC 8C QC
      2D 3D AD 7D
      3C KS QS 9C
      4D KD 5D 8D
      6D AH 9D TD
      3H 2H JH 7H
      2S 4S TH 3S
      5S 9H TS 9S
      5H KH QH
    goal: take no points
    solution: 8H 4H TC AC
    theme: "ducking"
    difficulty: "medium"
    ask: "Four tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold J♣ · J♦ Q♦ · 6♥ · 6♠ 7♠ 8♠ J♠ A♠. North has no clubs or diamonds. East has no clubs."
    hints: ["In trick 10, the 4♥ can fail. Your 8♥ could be left to take a later trick.", "In trick 10, think which card you will need later.", "Start with the 8♥. In trick 11, when North leads the 6♠, don't throw away the 10♣."]
    why: "In trick 10, when West leads the 5♥, play the 8♥, under the K♥. You keep the smaller 4♥, to lose a later trick with. If you play the 4♥ instead, this can happen: North takes the trick, with four hearts in it; North leads the 6♥, and your 8♥ takes the trick, with two hearts in it.\nIn trick 11, when North leads the 6♠, throw away any card but the 10♣. If you play the 10♣ instead, this can happen: West takes the trick; West leads the J♣, and your A♣ has to take the trick, with a heart in it."
  pa5324d:
    kind: goal
    hands: N:A.AQ43.52.AKJ742 KJ874.T97.KJT8.5 QT653.2.A64.QT96 92.KJ865.Q973.83
    pass: across
    passes: {N: QH AH AS, E: KD JS KS, S: QC AD QS, W: QD JH KH}
    played: |
      2C 5C 6C 8C
      3C 4C KH 9C
      2H 5H 4H 7H
      4S 3S JS QS
      AD 8D 4D KD
      3H 9H QH 8H
      5S 2S AC 7S
      8S 6S 9S KC
      6H QC TH AH
      6D 3D 5D TD
      JD
    goal: take no points
    solution: TC AS TS
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 7♣ J♣ · 2♦ 7♦ 9♦ Q♦ · J♥ · K♠. North has no hearts or spades. East has no clubs."
    hints: ["In trick 11, the A♠ can fail. Your 10♣ could be left to take a later trick.", "In trick 11, throw away a club.", "Start with the 10♣. In trick 12, when East leads the Q♦, think which spade you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when East leads the J♦, throw away the 10♣. It is your only club, so you would have to play it if the 7♣ were led. The A♠ can wait, since your 10♠ fits under the next spade that is led. If you play the A♠ instead, this can happen: North takes the trick; North leads the 7♣, and your 10♣ takes the trick, with a heart in it.\nIn trick 12, when East leads the Q♦, throw away the A♠. You keep the smaller 10♠, to lose a later trick with. If you play the 10♠ instead, this can happen: East takes the trick; East leads the K♠, and your A♠ takes the trick, with a heart in it."
  pf764c2:
    kind: goal
    hands: N:AQ73.K862.J74.96 6.7.AT65.AQJT754 KT92.QJ943.Q32.2 J854.AT5.K98.K83
    pass: right
    passes: {N: 9C 8H KH, E: AC AD 7H, S: QD QH KS, W: 8D 9D KD}
    played: |
      2C KC AC 4C
      6C 5C JH 3C
      AD 5D 2D AH
      2H QH 3H TH
      6D 3D KH 4D
      6S 2S 8S AS
      7D TD 8D 8H
      7C 9H 8C QS
      4S 3S KS 9S
      TC 4H 9C 6H
      JC
    goal: take no points
    solution: TS 9D KD
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold Q♣ · J♦ Q♦ · 5♥ 7♥ · 5♠ 7♠ J♠. West has no diamonds. North has no clubs. You passed the Q♦ to East."
    hints: ["In trick 11, the K♦ can fail. Your 10♠ could be left to take a later trick.", "In trick 11, throw away a spade.", "Start with the 10♠. In trick 12, when East leads the Q♦, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when East leads the J♣, throw away the 10♠. It is your only spade, so you would have to play it if the 5♠ or 7♠ were led. The K♦ can wait, since your 9♦ fits under the next diamond that is led. If you play the K♦ instead, this can happen: West takes the trick, with a heart in it; West leads the 5♠, and your 10♠ has to take the trick, with a heart in it.\nIn trick 12, when East leads the Q♦, play the 9♦, under the Q♦. If you play the K♦ instead, this can happen: you take the trick, with a heart in it."
  p959c1e:
    kind: goal
    hands: N:KQJ2.5.853.AQ954 84.KQ973.Q94.K76 A96.JT642.AK76.J T753.A8.JT2.T832
    played: |
      2C QC 7C JC
      8D 4D 6D JD
      7S KS 4S 6S
      3D 9D 7D TD
      3S 2S 8S 9S
      KD 2D 5D QD
      AD AH QS KH
      2H 8H 5H 3H
      3C 9C KC JH
      7H 4H TC 4C
      9H
    goal: take no points
    solution: 6H AS TH
    theme: "ducking"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 5♣ 6♣ 8♣ A♣ · Q♥ · 5♠ 10♠ J♠. West has no hearts. North has no hearts."
    hints: ["In trick 11, the 10♥ can fail. What could the players after you do?", "In trick 11, let someone else take the trick.", "Start with the 6♥. In trick 12, when East leads the 6♣, throw away a spade."]
    why: "In trick 11, when East leads the 9♥, play the 6♥, under the 9♥. If you play the 10♥ instead, this can happen: you take the trick, with two hearts in it.\nIn trick 12, when East leads the 6♣, throw away the A♠. No spade that is left can beat it. If you play the 10♥ instead, this can happen: North takes the trick, with a heart in it; North leads the 10♠, and your A♠ takes the trick, with a heart in it."
  pc73f8c:
    kind: goal
    hands: N:J92.KJ.A7643.543 AT874.QT6.QJ5.A7 K3.8532.K92.QT98 Q65.A974.T8.KJ62
    pass: right
    passes: {N: AD JH KH, E: AC QH AS, S: QC KD KS, W: 8D TD QS}
    played: |
      2C AC 7C 8C
      3C QC 9C KC
      6S 9S 4S 3S
      3D 5D 2D AD
      5S 2S 7S QS
      8D AH 7D JD
      8S 8H KH AS
      4D QD 9D JH
      TH 2H 9H QH
      6D KD TD 7H
      TS
    goal: take no points
    solution: TC 5H 3H
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 4♣ 5♣ 6♣ J♣ · 4♥ 6♥ · J♠ K♠. West has no spades. You passed the K♠ to East."
    hints: ["In trick 11, the 5♥ can fail. Your 10♣ could be left to take a later trick.", "In trick 11, throw away a club.", "Start with the 10♣. In trick 12, when North leads the 4♣, think which heart you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when East leads the 10♠, throw away the 10♣. It is your only club, so you would have to play it if the 4♣, 5♣ or 6♣ were led. The 5♥ can wait, since your 3♥ fits under the next heart that is led. If you play the 5♥ instead, this can happen: North takes the trick, with two hearts in it; North leads the 4♣, and your 10♣ takes the trick, with a heart in it.\nIn trick 12, when North leads the 4♣, throw away the 5♥. You keep the smaller 3♥, to lose a later trick with. If you play the 3♥ instead, this can happen: West takes the trick, with two hearts in it; West leads the 4♥, and your 5♥ has to take the trick, with two hearts in it."
  pa017b4:
    kind: goal
    hands: N:Q6.JT32.52.KQT94 KJ87.K87.K9.A753 AT953.AQ9.A43.82 42.654.QJT876.J6
    played: |
      2C JC KC 3C
      5D 9D 3D QD
      4S 6S 7S 3S
      5C 8C 6C QC
      2D KD 4D JD
      7C AH 6H 4C
      7H 9H 5H 3H
      5S 2S QS 8S
      9C AC QH 4H
      8H
    goal: take no points
    solution: AD TS 9S AS
    theme: "discarding"
    difficulty: "easy"
    ask: "Four tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 10♣ · 6♦ 7♦ 8♦ 10♦ · 2♥ 10♥ J♥ K♥ · J♠ K♠. West has no clubs."
    hints: ["In trick 10, the A♠ can fail. Your A♦ could be left to take a later trick.", "In trick 10, throw away a diamond.", "Start with the A♦. In trick 11, when East leads the J♠, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when East leads the 8♥, throw away the A♦. No diamond that is left can beat it. The A♠ can wait, since your 9♠ fits under the next spade that is led. If you play the A♠ instead, this can happen: East takes the trick, with two hearts in it; East leads the 6♦, and your A♦ takes the trick, with a heart in it.\nIn trick 11, when East leads the J♠, play the 9♠ or 10♠, under the J♠. If you play the A♠ instead, this can happen: you take the trick, with a heart in it."
  paa6592:
    kind: goal
    hands: N:JT96.543.A7.T872 K7.K8762.T9854.6 AQ842.A9..AQJ953 53.QJT.KQJ632.K4
    pass: left
    passes: {N: TC 7D AD, E: TD KH KS, S: AC AH AS, W: TH JH QH}
    played: |
      2C 6C 3C AC
      4C 8C TC 5C
      4D TD KD QH
      2D JH 5D QS
      2H 9H AH TH
      3S JS 7S 2S
      7C 8H 9C KC
      5S 6S 7H 4S
      3H 6H KH AS
    goal: take no points
    solution: KS 8S QC JC
    theme: "exit cards"
    difficulty: "medium"
    ask: "Four tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 3♦ 6♦ 7♦ 8♦ 9♦ J♦ Q♦ A♦ · 4♥ 5♥ · 9♠ 10♠. West has no hearts. North has no diamonds. East has no spades."
    hints: ["In trick 10, the 8♠ can fail. Your J♣ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the K♠. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, lead the K♠, which must win. The trick is free: nobody who plays after you can put a point on it. You keep the smaller 8♠, to lose a later trick with. If you play the 8♠ instead, this can happen: North takes the trick; North leads the 10♠, and your K♠ takes the trick; you are stuck on lead, and your J♣ takes the next trick, with a heart in it.\nIn trick 11, lead the 8♠. Someone has to beat it, so you lose the lead. If you play the Q♣ instead, this can happen: you take the trick, with a heart in it."
  pb8e3ba:
    kind: goal
    hands: N:AT73.94.KT854.52 J852.AJ75.6.A973 K4.KQ8632.2.KJT4 Q96.T.AQJ973.Q86
    pass: left
    passes: {N: KD 9H AS, E: AC AH JS, S: KC KH KS, W: AD TH QS}
    played: |
      2C 3C 4C KC
      6C 5C 7C TC
      2D QD AD 6D
      4D KD AH JD
      2S 4S 9S TS
      4H 5H 2H KH
      8C QS 9C JC
      3H KS TH 7H
      3S 5S JS 6S
      6H 9D TD 9H
      8S
    goal: take no points
    solution: AC 8H QH
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold Q♣ · 3♦ 5♦ 7♦ 8♦ · J♥ · 7♠ A♠. West has no hearts. North has no clubs or hearts."
    hints: ["In trick 11, the Q♥ can fail. Your A♣ could be left to take a later trick.", "In trick 11, throw away a club.", "Start with the A♣. In trick 12, when East leads the J♥, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when East leads the 8♠, throw away the A♣. No club that is left can beat it. The Q♥ can wait, since your 8♥ fits under the next heart that is led. If you play the Q♥ instead, this can happen: West takes the trick, with a heart in it; West leads the Q♣, and your A♣ has to take the trick, with a heart in it.\nIn trick 12, when East leads the J♥, play the 8♥, under the J♥. If you play the Q♥ instead, this can happen: you take the trick, with two hearts in it."
  p3f4c5d:
    kind: goal
    hands: N:J984.6.T875.9874 K32.QJ85.J642.AT Q76.974.KQ93.QJ5 AT5.AKT32.A.K632
    pass: left
    passes: {N: 8D TD 6H, E: AC QH KS, S: QD KD QS, W: AD AH AS}
    played: |
      2C 9C TC 5C
      2D 3D KD AD
      5D 4D 9D QD
      3C 4C JH JC
      4H 3H AH 5H
      7D 6D QH QS
      7C 8H QC 6C
      6S TS AS 2S
      8C 6H AC KC
      7H 2H JS JD
    goal: take no points
    solution: KS 9H 7S
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 8♦ 10♦ · 10♥ K♥ · 3♠ 4♠ 5♠ 8♠ 9♠. West has no diamonds. North has no hearts. East has no hearts."
    hints: ["In trick 11, the 9♥ can fail. Your 7♠ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the K♠. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the K♠, which must win. The trick is free: counting the cards shows that West, North and East must follow suit. If you play the 9♥ instead, this can happen: West takes the trick, with two hearts in it; West leads the 5♠, and your K♠ takes the trick; you are stuck on lead, and your 7♠ takes the next trick, with a heart in it.\nIn trick 12, lead the 9♥. Someone has to beat it, so you lose the lead. If you play the 7♠ instead, this can happen: you take the trick, with a heart in it."
  p0d0109:
    kind: goal
    hands: N:K3.Q9.QJ952.KJ87 AQJ82.J874.73.T4 T964.T652.64.AQ2 75.AK3.AKT8.9653
    pass: across
    passes: {N: KC QH KS, E: JS QS AS, S: QC AC TS, W: KD AD AH}
    played: |
      2C 9C AC 4C
      TS 2S 4S AS
      TD QD 3D 4D
      3S 8S 6S JS
      8D 5D 7D 6D
      3C 7C TC KC
      9S 7S 9H AH
      2H 3H QC 4H
      7H 5H KH JC
      5C 8C JH QH
      2D KD
    goal: take no points
    solution: KS 6H TH
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 6♣ · 9♦ J♦ A♦ · 8♥ · 5♠ Q♠. North has no hearts or spades. East has no clubs or spades."
    hints: ["In trick 11, the 10♥ can fail. Your K♠ could be left to take a later trick.", "In trick 11, throw away a spade.", "Start with the K♠. In trick 12, when East leads the 8♥, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when North leads the 2♦, throw away the K♠. No spade that is left can beat it. The 10♥ can wait, since your 6♥ fits under the next heart that is led. If you play the 10♥ instead, this can happen: West takes the trick, with a heart in it; West leads the 5♠, and your K♠ has to take the trick, with a heart in it.\nIn trick 12, when East leads the 8♥, play the 6♥, under the 8♥. If you play the 10♥ instead, this can happen: you take the trick, with two hearts in it."
  p2c05b1:
    kind: goal
    hands: N:A95.Q87.AQ83.983 Q84.5.KT9752.J65 KJT32.43..AKT742 76.AKJT962.J64.Q
    played: |
      2C QC 8C 5C
      7S AS 4S 2S
      3C 6C 4C AH
      2D 4H 4D 3D
      6S 9S 8S 3S
      8D 5D 3H 6D
      7H 5H AC 6H
      8H KD KS 2H
      QD 7D KC JD
      AD 9D JS JH
      QH JC
    goal: take no points
    solution: TS TC 7C
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 9♣ · 10♦ · 9♥ 10♥ K♥ · 5♠ Q♠. West has no clubs or diamonds. East has no hearts."
    hints: ["In trick 11, the 10♣ can fail. Your 10♠ could be left to take a later trick.", "In trick 11, throw away a spade.", "Start with the 10♠. In trick 12, when North leads the 5♠, think which club you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when North leads the Q♥, throw away the 10♠. It is your only spade, so you would have to play it if the 5♠ were led. The 10♣ can wait, since your 7♣ fits under the next club that is led. If you play the 10♣ instead, this can happen: North takes the trick, with two hearts in it; North leads the 5♠, and your 10♠ takes the trick, with a heart in it.\nIn trick 12, when North leads the 5♠, throw away the 10♣. You keep the smaller 7♣, to lose a later trick with. If you play the 7♣ instead, this can happen: East takes the trick, with the Q♠ and a heart in it; East leads the 9♣, and your 10♣ takes the trick, with a heart in it."
  pd9ec75:
    kind: goal
    hands: N:J9764.AK4.AQ.AK8 2.J73.JT852.J643 AT853.T2.63.9752 KQ.Q9865.K974.QT
    pass: left
    passes: {N: QD AD AH, E: JC JD JH, S: TH TS AS, W: QC QS KS}
    played: |
      2C TC AC 3C
      8C 4C 5C AS
      QC 6C 7C QH
      4H 3H 2H TH
      TS 9S 2S 3S
      5H KH 7H JH
      KC AH 9C KD
      4S AD 5S 9D
      3D 7D QS 2D
      4D KS 5D
    goal: take no points
    solution: JD 6D 8S JC
    theme: "exit cards"
    difficulty: "easy"
    ask: "Four tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 8♦ 10♦ Q♦ · 6♥ 8♥ 9♥ · 6♠ 7♠ J♠. West has no spades. North has no diamonds. East has no spades."
    hints: ["In trick 10, the 6♦ can fail. Your J♦ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the J♦. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, when West leads the 4♦, take the trick with the J♦. The trick is free: you play last, and it holds no points. You keep the smaller 6♦, to lose a later trick with. If you play the 6♦ instead, this can happen: you take the trick; you lead the J♦, and it takes the trick, with a heart in it.\nIn trick 11, lead the 6♦. Someone has to beat it, so you lose the lead. If you play the J♣ instead, this can happen: you take the trick, with a heart in it."
  p58a268:
    kind: goal
    hands: N:QJ8432.K53..A942 AK9.QJT2.AKT982. 65.87.QJ6543.QJ3 T7.A964.7.KT8765
    pass: left
    passes: {N: 9C AC KH, E: AD KS AS, S: QC JD QD, W: KC 9H AH}
    played: |
      2C 9C 3C QC
      TS JS 9S 5S
      4C AC JC TC
      2D 3D QD QS
      5C KC KH 8H
      2S QH 6S 7S
      4H 3H 2H 7H
      4D 7D AH 8D
      9D 5D JD 9H
      6H 5H TH AS
      TD
    goal: take no points
    solution: AD 6D KS
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 6♣ 7♣ 8♣ · K♦ · J♥ · 3♠ 4♠ 8♠. North has no diamonds. East has no clubs or spades."
    hints: ["In trick 11, the 6♦ can fail. Your K♠ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the A♦. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the 10♦, take the trick with the A♦. The trick is free: nobody who plays after you can put a point on it. You keep the smaller 6♦, to lose a later trick with. If you play the 6♦ instead, this can happen: East takes the trick; East leads the K♦, and your A♦ takes the trick; you are stuck on lead, and your K♠ takes the next trick, with a heart in it.\nIn trick 12, lead the 6♦. Someone has to beat it, so you lose the lead. If you play the K♠ instead, this can happen: you take the trick, with a heart in it."
  pc740ac:
    kind: goal
    hands: N:762.2.A862.A6432 KJT85.95.J975.K9 Q3.KJT8763..QJ85 A94.AQ4.KQT43.T7
    pass: left
    passes: {N: AC 8D AD, E: KC JS KS, S: QC KH QS, W: QH AH AS}
    played: |
      2C 9C 5C QC
      7C 6C AC 8C
      5D JH 4D 2D
      5H 3H 4H 2H
      5S 3S 9S 7S
      3D 6D 7D TH
      8D 8H KD AH
      TC 4C 9H JC
      6H KH QH AD
      TD AS 9D 7H
      QD 3C JD
    goal: take no points
    solution: KC KS JS
    theme: "discarding"
    difficulty: "hard"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 2♠ 4♠ 6♠ 8♠ 10♠ Q♠. You passed the Q♠ to West."
    hints: ["In trick 11, the K♠ can fail. Your K♣ could be left to take a later trick.", "In trick 11, throw away a club.", "Start with the K♣. In trick 12, when West leads the 4♠, make sure of taking the trick."]
    why: "In trick 11, when West leads the Q♦, throw away the K♣. Nobody else has a club, so you could never lose a trick with it. If you play the K♠ instead, this can happen: West takes the trick; West leads the 4♠, and your J♠ has to take the trick; you are stuck on lead, and your K♣ takes the next trick, with the Q♠ in it.\nIn trick 12, when West leads the 4♠, take the trick with the K♠. The trick is free: you play last, and it holds no points. You keep the smaller J♠, to lose a later trick with. If you play the J♠ instead, this can happen: you take the trick; you are stuck on lead, and your K♠ takes the next trick, with the Q♠ in it."
  p59fa68:
    kind: goal
    hands: N:KJ76.AJ.98763.KQ T842.86.A42.T942 AQ9.T432.KQ5.853 53.KQ975.JT.AJ76
    played: |
      2C 3C JC KC
      QC 4C 5C 7C
      3D 2D 5D JD
      5S JS 4S 9S
      6D AD QD TD
      8S AS 3S KS
      8C 6C AH 9C
      6H 2H 5H JH
      7S TS QS QH
      3H 7H 9D 8H
      TC
    goal: take no points
    solution: KD 4H TH
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold A♣ · 4♦ 7♦ 8♦ · 9♥ K♥ · 2♠ 6♠. West has no spades. North has no clubs or hearts."
    hints: ["In trick 11, the 10♥ can fail. Your K♦ could be left to take a later trick.", "In trick 11, throw away a diamond.", "Start with the K♦. In trick 12, when West leads the 9♥, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when East leads the 10♣, throw away the K♦. No diamond that is left can beat it. The 10♥ can wait, since your 4♥ fits under the next heart that is led. If you play the 10♥ instead, this can happen: West takes the trick, with a heart in it; West leads the 4♦, and your K♦ has to take the trick, with a heart in it.\nIn trick 12, when West leads the 9♥, play the 4♥, under the 9♥. If you play the 10♥ instead, this can happen: you take the trick, with two hearts in it."
  p68f546:
    kind: goal
    hands: N:KQ852.J7.AK.KQ83 73.AQT98.T942.J2 .K654.QJ85.A7654 AJT964.32.763.T9
    played: |
      2C 4C TC KC
      AD 2D 5D 7D
      KD 4D 8D 6D
      3C JC 5C 9C
      3S KH JS 8S
      3D QS 9D JD
      4H 3H 7H 8H
      7S 6H 6S 5S
      9H 5H 2H JH
      2S AH
    goal: take no points
    solution: QD AC 7C
    theme: "discarding"
    difficulty: "easy"
    ask: "Four tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 8♣ Q♣ · 10♦ · 10♥ Q♥ · 4♠ 9♠ 10♠ K♠ A♠. North has no diamonds. East has no spades."
    hints: ["In trick 10, the A♣ can fail. Your Q♦ could be left to take a later trick.", "In trick 10, throw away a diamond.", "Start with the Q♦. In trick 11, when West leads the 4♠, think which club you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when North leads the 2♠, throw away the Q♦. No diamond that is left can beat it. The A♣ can wait, since your 6♣ fits under the next club that is led. If you play the A♣ instead, this can happen: West takes the trick, with a heart in it; West leads the 10♦, and your Q♦ has to take the trick, with a heart in it.\nIn trick 11, when West leads the 4♠, throw away the A♣. You keep the smaller 7♣, to lose a later trick with. If you play the 7♣ instead, this can happen: North takes the trick, with a heart in it; North leads the 8♣, and takes the trick; North leads the Q♣, and your A♣ takes the trick, with a heart in it."
  pd78bfb:
    kind: goal
    hands: N:AT96.AK654.6.AT5 KQJ4.Q72.93.Q832 853.J3.QJT752.K7 72.T98.AK84.J964
    played: |
      2C 7C JC AC
      6D 3D 2D AD
      7S TS 4S 3S
      5C 3C KC 9C
      5D 4D AS 9D
      8C JH 6C TC
      9S JS 5S 2S
      2H 3H 8H 6H
      4C AH QC
    goal: take no points
    solution: 8S QD 7D JD
    theme: "discarding"
    difficulty: "medium"
    ask: "Five tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 8♦ K♦ · 4♥ 5♥ 7♥ 9♥ 10♥ Q♥ K♥ · 6♠ Q♠ K♠. North has no diamonds."
    hints: ["In trick 9, the Q♦ can fail. Your 8♠ could be left to take a later trick.", "In trick 9, throw away a spade.", "Start with the 8♠. In trick 10, when East leads the 7♥, think which diamond you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 9, when West leads the 4♣, throw away the 8♠. It is your only spade, so you would have to play it if the 6♠ were led. The Q♦ can wait, since your 7♦ fits under the next diamond that is led. If you play the Q♦ instead, this can happen: East takes the trick, with a heart in it; East leads the 6♠, and your 8♠ takes the trick, with two hearts in it.\nIn trick 10, when East leads the 7♥, throw away the 10♦, J♦ or Q♦. You keep the smaller 7♦, to lose a later trick with. If you play the 7♦ instead, this can happen: West takes the trick, with three hearts in it; West leads the 8♦, and your Q♦ has to take the trick, with the Q♠ and a heart in it."
  pada07e:
    kind: goal
    hands: N:K98.AK632.9.QT62 63.T.KJT63.A8754 QT54.QJ98.A8752. AJ72.754.Q4.KJ93
    pass: left
    passes: {N: 9D AH KS, E: AC JD KD, S: AD QH QS, W: KC QD AS}
    played: |
      2C 4C AC JC
      2D AD QD 3D
      4D AS 6D 5D
      3S 4S JS 9S
      3C 6C 5C JH
      8S 6S 5S 7S
      2H TH 8H 7H
      7C 9H 9C KC
      3H AH KD QH
      8C
    goal: take no points
    solution: TS JD 8D
    theme: "discarding"
    difficulty: "medium"
    ask: "Four tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 10♣ Q♣ · 9♦ 10♦ · 4♥ 5♥ 6♥ K♥ · 2♠ Q♠ K♠. North has no diamonds. You passed the Q♠ to West."
    hints: ["In trick 10, the J♦ can fail. Your 10♠ could be left to take a later trick.", "In trick 10, throw away a spade.", "Start with the 10♠. In trick 11, when North leads the 6♥, think which diamond you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when East leads the 8♣, throw away the 10♠. It is your only spade, so you would have to play it if the 2♠ were led. The J♦ can wait, since your 7♦ fits under the next diamond that is led. If you play the J♦ instead, this can happen: North takes the trick, with the Q♠ in it; North leads the 2♠, and your 10♠ takes the trick, with a heart in it.\nIn trick 11, when North leads the 6♥, throw away the J♦. You keep the smaller 8♦, to lose a later trick with. If you play the 8♦ instead, this can happen: West takes the trick, with two hearts in it; West leads the 9♦, and takes the trick, with a heart in it; West leads the 10♦, and your J♦ has to take the trick, with a heart in it."
  p71fe29:
    kind: goal
    hands: N:KJ2.J86.Q842.KJ6 A974.T975.A9.T84 T865.A2.J53.9752 Q3.KQ43.KT76.AQ3
    pass: right
    passes: {N: KC QD KS, E: TC AD AS, S: JD AH TS, W: AC KH QS}
    played: |
      2C KC JC 4C
      7D AD 9D 3D
      6C 8C 5C QC
      3C TC AH 7C
      2D JD 5D 6D
      4S 5S KS AS
      JS 7S 6S 3S
      2S 9S 8S QH
      5H 2H 4H 8H
      8D 9H
    goal: take no points
    solution: KH QS AC
    theme: "discarding"
    difficulty: "hard"
    ask: "Four tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 4♦ 10♦ Q♦ K♦ · 3♥ 6♥ 7♥ 10♥ J♥ · 10♠. West has no spades. North has no spades. East has no diamonds. You passed the 10♠ to East."
    hints: ["In trick 10, the Q♠ can fail. Your K♥ could be left to take a later trick.", "In trick 10, throw away a heart.", "Start with the K♥. In trick 11, when West leads the 3♥, throw away a spade."]
    why: "In trick 10, when North leads the 8♦, throw away the K♥. No heart that is left can beat it. If you play the Q♠ instead, this can happen: West takes the trick, with the Q♠ and a heart in it; West leads the 3♥, and your K♥ has to take the trick, with four hearts in it.\nIn trick 11, when West leads the 3♥, throw away the Q♠. No spade that is left can beat it. The A♣ can wait, since nobody can lead a club to it. If you play the A♣ instead, this can happen: East takes the trick, with three hearts in it; East leads the 10♠, and your Q♠ takes the trick, with the Q♠ and a heart in it."
  p41a16f:
    kind: goal
    hands: N:AT987.976.AT84.8 5.KQJ82.73.T7532 KJ2.54.9652.AKJ9 Q643.AT3.KQJ.Q64
    pass: right
    passes: {N: 8C AD 7S, E: JH QH KH, S: KC AC KS, W: KD AH QS}
    played: |
      2C 9C QC AS
      6S TS 5S 2S
      9S KS QS 4S
      3C JC 8C KH
      2D AD 8D 3D
      4C QH 5C AH
      2H 4H 3H JH
      4D 7D 5D QD
      6C 7H 7C 5H
      8H
    goal: take no points
    solution: JS KD 9D 6D
    theme: "discarding"
    difficulty: "medium"
    ask: "Four tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 10♣ K♣ A♣ · 10♦ J♦ · 6♥ 9♥ 10♥ · 3♠ 7♠ 8♠. North has no clubs. You passed the K♣ and A♣ to East."
    hints: ["In trick 10, the K♦ can fail. Your J♠ could be left to take a later trick.", "In trick 10, throw away a spade.", "Start with the J♠. In trick 11, when West leads the 3♠, think which diamond you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when East leads the 8♥, throw away the J♠. No spade that is left can beat it. The K♦ can wait, since your 6♦ fits under the next diamond that is led. If you play the K♦ instead, this can happen: West takes the trick, with three hearts in it; West leads the 3♠, and your J♠ has to take the trick, with a heart in it.\nIn trick 11, when West leads the 3♠, throw away the K♦. You keep the smaller 9♦, to lose a later trick with. If you play the 9♦ instead, this can happen: North takes the trick; North leads the 10♦, and takes the trick; North leads the J♦, and your K♦ takes the trick, with a heart in it."
  pf17fff:
    kind: goal
    hands: N:T4.T865.K86.T986 AQ9632.9.AQJ5.A4 J.QJ74.T743.QJ32 K875.AK32.92.K75
    pass: across
    passes: {N: TC KD TH, E: AC AD AS, S: QC QH JS, W: KC AH KS}
    played: |
      2C AC QC 4C
      AD 8D 5D 3D
      2D 6D JD 4D
      2S JH 8S 4S
      5C 6C KC 3C
      3S TH 7S JS
      TS 6S 7H 5S
      8C QS TC 7C
      4H 3H 5H 9H
      9S KD AS QH
      2H 6H AH
    goal: take no points
    solution: JC TD 7D
    theme: "discarding"
    difficulty: "medium"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 9♣ · 9♦ Q♦ · 8♥ K♥ · K♠. North has no spades. East has no clubs."
    hints: ["In trick 11, the 10♦ can fail. Your J♣ could be left to take a later trick.", "In trick 11, throw away a club.", "Start with the J♣. In trick 12, when East leads the Q♦, think which card you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when West leads the 2♥, throw away the J♣. No club that is left can beat it. The 10♦ can wait, since your 7♦ fits under the next diamond that is led. If you play the 10♦ instead, this can happen: East takes the trick, with three hearts in it; East leads the 9♦, and North takes that trick, with a heart in it; North leads the 9♣, and your J♣ takes the trick, with a heart in it.\nIn trick 12, when East leads the Q♦, play the 10♦, under the Q♦. You keep the smaller 7♦, to lose a later trick with. If you play the 7♦ instead, this can happen: East takes the trick, with a heart in it; East leads the 9♦, and your 10♦ takes the trick, with a heart in it."
  p11e5c7:
    kind: goal
    hands: N:AQ53.62.QJ4.AJ32 K6.AJ943.T832.96 JT842.T7.765.T75 97.KQ85.AK9.KQ84
    pass: right
    passes: {N: QD QS AS, E: JH AH KS, S: TH TS JS, W: 9D KD AD}
    played: |
      2C 6C 5C KC
      QD JD 2D 5D
      4C 3C 9C 7C
      3D 6D QS 4D
      2S AS KS 6S
      8C JC TH TC
      3S TS 4S 9S
      3H 7H 5H 6H
      7D KH AC 8D
      4H
    goal: take no points
    solution: 8S AD KD 9D
    theme: "discarding"
    difficulty: "medium"
    ask: "Four tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold Q♣ · 10♦ · 2♥ 8♥ 9♥ J♥ Q♥ A♥ · 5♠ 7♠ J♠. West has no diamonds. North has no diamonds. East has no clubs. You passed the J♠ to East."
    hints: ["In trick 10, the A♦ can fail. Your 8♠ could be left to take a later trick.", "In trick 10, throw away a spade.", "Start with the 8♠. In trick 11, when West leads the 7♠, think which diamond you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when East leads the 4♥, throw away the 8♠. It is your only spade, so you would have to play it if the 5♠ or 7♠ were led. The A♦ can wait, since your 9♦ fits under the next diamond that is led. If you play the A♦ instead, this can happen: West takes the trick, with three hearts in it; West leads the 7♠, and your 8♠ has to take the trick, with a heart in it.\nIn trick 11, when West leads the 7♠, throw away the K♦ or A♦. You keep the smaller 9♦, to lose a later trick with. If you play the 9♦ instead, this can happen: East takes the trick; East leads the 10♦, and your A♦ takes the trick, with two hearts in it."
  pf65562:
    kind: goal
    hands: N:AQ6.AKJT6.7.9732 542.8752.J863.A8 K983.Q9.T9542.65 JT7.43.AKQ.KQJT4
    played: |
      2C 8C 5C JC
      4C 3C AC 6C
      2S 3S TS AS
      6S 4S 8S 7S
      2D AD 7D 3D
      TC 9C 8H QH
      3H 6H 2H 9H
      4D KD AH 6D
      4H TH 5H KS
      JH 7H
    goal: take no points
    solution: 9S TD 9D 5D
    theme: "discarding"
    difficulty: "medium"
    ask: "Four tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 7♣ Q♣ K♣ · 8♦ J♦ Q♦ · K♥ · 5♠ J♠ Q♠. North has no diamonds. East has no clubs."
    hints: ["In trick 10, the 10♦ can fail. Your 9♠ could be left to take a later trick.", "In trick 10, throw away a spade.", "Start with the 9♠. In trick 11, when North leads the 7♣, think which diamond you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when North leads the J♥, throw away the 9♠. It is your only spade, so you would have to play it if the 5♠ were led. The 10♦ can wait, since your 5♦ fits under the next diamond that is led. If you play the 10♦ instead, this can happen: North takes the trick, with two hearts in it; North leads the 5♠, and your 9♠ takes the trick, with a heart in it.\nIn trick 11, when North leads the 7♣, throw away the 9♦ or 10♦. You keep the smaller 5♦, to lose a later trick with. If you play the 5♦ instead, this can happen: West takes the trick; West leads the 8♦, and your 10♦ has to take the trick, with the Q♠ in it."
  p673874:
    kind: goal
    hands: N:AQJ5.82.J854.A54 9763.AQ954..T983 KT84.JT73.AK6.K7 2.K6.QT9732.QJ62
    played: |
      2C AC 3C 7C
      4C 8C KC QC
      4S 2S AS 3S
      5C 9C JH 6C
      4H 3H 6H 2H
      2D JD AH 6D
      4D QH KD QD
      7H KH 8H 5H
      3D 5D 9H AD
      8S JC JS 6S
      8D TC
    goal: avoid QS
    solution: TH KS TS
    theme: "the queen"
    difficulty: "hard"
    ask: "Three tricks are left. Never mind the hearts. **Don't take the Q♠.** There is a way that can't fail.\nThe others hold 7♦ 9♦ 10♦ · 5♠ 7♠ 9♠ Q♠. West has no spades. East has no diamonds."
    hints: ["In trick 11, the K♠ can fail. Your 10♥ could be left to take a later trick.", "In trick 11, throw away a heart.", "Start with the 10♥. In trick 12, when North leads the 5♠, make sure of taking the trick."]
    why: "In trick 11, when North leads the 8♦, throw away the 10♥. Nobody else has a heart, so you could never lose a trick with it. If you play the K♠ instead, this can happen: North takes the trick; North leads the 5♠, and your 10♠ takes the trick; you are stuck on lead, and your 10♥ takes the next trick, with the Q♠ in it.\nIn trick 12, when North leads the 5♠, take the trick with the K♠. The Q♠ can't fall on this trick. You keep the smaller 10♠, to lose a later trick with. If you play the 10♠ instead, this can happen: you take the trick; you are stuck on lead, and your K♠ takes the next trick, with the Q♠ in it."
  pf676cc:
    kind: goal
    hands: N:K762.AQ5.Q984.J5 AT83.98.J76.A432 J9.KJ732.AT52.KQ Q54.T64.K3.T9876
    pass: across
    passes: {N: QD AH KS, E: AC JD AS, S: KC AD KH, W: 9C KD QS}
    played: |
      2C QC AC KC
      JD AD 6D 2D
      7S 3S 9S AS
      5S 6S 8S JS
      5D 3D 9D 7D
      2S TS KS 4S
      TD TH 8D KD
      3C AH 6C 5C
      4H 5H 8H 2H
      4C
    goal: avoid QS
    solution: QD JH 7H
    theme: "the queen"
    difficulty: "easy"
    ask: "Four tricks are left. Never mind the hearts. **Don't take the Q♠.** There is a way that can't fail.\nThe others hold 7♣ 8♣ 9♣ 10♣ J♣ · 4♦ · 6♥ 9♥ Q♥ K♥ · Q♠. West has no diamonds. You passed the K♥ to North."
    hints: ["In trick 10, the J♥ can fail. Your Q♦ could be left to take a later trick.", "In trick 10, throw away a diamond.", "Start with the Q♦. In trick 11, when North leads the Q♥, think which card you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when East leads the 4♣, throw away the Q♦. No diamond that is left can beat it. The J♥ can wait, since your 3♥ fits under the next heart that is led. If you play the J♥ instead, this can happen: North takes the trick; North leads the 4♦, and your Q♦ takes the trick, with the Q♠ in it.\nIn trick 11, when North leads the Q♥, play the 7♥ or J♥, under the Q♥. You keep the smaller 3♥, to lose a later trick with. If you play the 3♥ instead, this can happen: North takes the trick; North leads the 6♥, and your 7♥ takes the trick, with the Q♠ in it."
  pe76c9d:
    kind: goal
    hands: N:AK.Q83.Q762.A942 J632.92.J9.KJ876 T975.JT76.AK85.T Q84.AK54.T43.Q53
    pass: across
    passes: {N: QH KS AS, E: KC JD JS, S: KD AD JH, W: 3D 4D KH}
    played: |
      2C 6C TC KC
      JS JH 2S 5S
      8S 8H 3S 7S
      4S 9C 6S 9S
      5D JD AD 9D
      3H 2H 6H 5H
      7H 4H AC 9H
      7C QH 5C 4C
      8C TH 3C KD
      JC
    goal: avoid QS
    solution: 8D AS KS TS
    theme: "the queen"
    difficulty: "medium"
    ask: "Four tricks are left. Never mind the hearts. **Don't take the Q♠.** There is a way that can't fail.\nThe others hold Q♣ · 2♦ 3♦ 4♦ 6♦ 7♦ 10♦ Q♦ · K♥ A♥ · Q♠. North has no clubs, hearts or spades."
    hints: ["In trick 10, the A♠ can fail. Your 8♦ could be left to take a later trick.", "In trick 10, throw away a diamond.", "Start with the 8♦. In trick 11, when West leads the 10♦, think which spade you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when East leads the J♣, throw away the 8♦. It is your only diamond, so you would have to play it if the 2♦, 3♦, 4♦, 6♦ or 7♦ were led. The A♠ can wait, since your 10♠ fits under the next spade that is led. If you play the A♠ instead, this can happen: West takes the trick; West leads the 2♦, and your 8♦ has to take the trick, with the Q♠ in it.\nIn trick 11, when West leads the 10♦, throw away the K♠ or A♠. You keep the smaller 10♠, to lose a later trick with. If you play the 10♠ instead, this can happen: West takes the trick; West leads the Q♠, and your A♠ has to take the trick, with the Q♠ in it."
  pb31a8a:
    kind: goal
    hands: N:J73.K762.Q9.AQ42 AQT965.Q.854.K53 K42.T93.KJT.J986 8.AJ854.A7632.T7
    pass: left
    passes: {N: 9D QD KH, E: KC QS AS, S: JD KD KS, W: TC JH AH}
    played: |
      2C 3C 6C 7C
      2D AH 4D TD
      2S 8S JS 5S
      7S 6S 4S KS
      4H 2H QH 3H
      5C 8C 8H 4C
      9C AD TC KH
      3S 9S AS KD
      9H 5H 7H QD
      TH JD 6H TS
    goal: avoid QS
    solution: KC JC QS
    theme: "the queen"
    difficulty: "medium"
    ask: "Three tricks are left. Never mind the hearts. **Don't take the Q♠.** There is a way that can't fail.\nThe others hold Q♣ A♣ · 3♦ 5♦ 6♦ 7♦ 8♦ 9♦ · J♥. West has no clubs or hearts. North has no diamonds. East has no clubs or hearts."
    hints: ["In trick 11, the J♣ can fail. Your Q♠ could be left to take a later trick.", "In trick 11, lead a club.", "Start with the K♣. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the K♣. You may take the trick, but you can afford that now. You keep the smaller J♣, to lose a later trick with. If you play the J♣ instead, this can happen: North takes the trick; North leads the Q♣, and your K♣ takes the trick; you are stuck on lead, and your Q♠ takes the next trick.\nIn trick 12, lead the J♣. Someone has to beat it, so you lose the lead. If you play the Q♠ instead, this can happen: you take the trick, with the Q♠ in it."
  p10aaa5:
    kind: goal
    hands: N:AQ7.AJ6.AK7.AJ96 T43.K74.953.KQ83 J86.93.QJ42.7542 K952.QT852.T86.T
    pass: across
    passes: {N: AC AD AH, E: QC 4S TS, S: JD QD JS, W: 8H QH KS}
    played: |
      2C QC JC 3C
      TS AS 3S 6S
      6C 8C 4C TC
      9S 7S KS 8S
      3D 2D TD KD
      7D 5D 4D 8D
      2S JS QH AH
      JD 9D AD 6D
      3H 2H JH 4H
      QD 7H
    goal: avoid QS
    solution: 9H AC 7C
    theme: "the queen"
    difficulty: "easy"
    ask: "Four tricks are left. Never mind the hearts. **Don't take the Q♠.** There is a way that can't fail.\nThe others hold 9♣ K♣ · 5♥ 6♥ 8♥ 10♥ K♥ · 4♠ 5♠ Q♠. East has no spades."
    hints: ["In trick 10, the A♣ can fail. Your 9♥ could be left to take a later trick.", "In trick 10, throw away a heart.", "Start with the 9♥. In trick 11, when North leads the 6♥, think which club you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when North leads the Q♦, throw away the 9♥. It is your only heart, so you would have to play it if the 5♥, 6♥ or 8♥ were led. The A♣ can wait, since your 5♣ fits under the next club that is led. If you play the A♣ instead, this can happen: North takes the trick; North leads the 6♥, and your 9♥ takes the trick, with the Q♠ in it.\nIn trick 11, when North leads the 6♥, throw away the A♣. You keep the smaller 7♣, to lose a later trick with. If you play the 7♣ instead, this can happen: East takes the trick; East leads the K♣, and takes the trick; East leads the 9♣, and your A♣ takes the trick, with the Q♠ in it."
  p5eaffa:
    kind: goal
    hands: N:J.KT865.Q3.K6542 QT.QJ32.KT42.Q73 K8432.A94.AJ96.A A9765.7.875.JT98
    pass: across
    passes: {N: QD TH KH, E: KD QH QS, S: AC AD AH, W: TC JC 7H}
    played: |
      2C 3C KS 9C
      5D AD 2D 6D
      JS TS 2S AS
      7D 3D 4D 9D
      3S 5S AH JH
      8D 8H TD JD
      4H QH 6H 2H
      8C 6C 7C KH
      KD 5H 7H QD
      6S AC 3H
    goal: avoid QS
    solution: 8S 4S TH 9H
    theme: "the queen"
    difficulty: "medium"
    ask: "Four tricks are left. Never mind the hearts. **Don't take the Q♠.** There is a way that can't fail.\nThe others hold 4♣ 5♣ 10♣ J♣ Q♣ K♣ · 7♠ 9♠ Q♠. North has no spades. East has no spades."
    hints: ["In trick 10, the 4♠ can fail. Your 9♥ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the 8♠. In trick 11, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 10, when West leads the 6♠, take the trick with the 8♠. The Q♠ can't fall on this trick. You keep the smaller 4♠, to lose a later trick with. If you play the 4♠ instead, this can happen: West takes the trick; West leads the 7♠, and your 8♠ has to take the trick; you are stuck on lead, and your 9♥ takes the next trick, with the Q♠ in it.\nIn trick 11, lead the 4♠. Someone has to beat it, so you lose the lead. If you play the 10♥ instead, this can happen: you take the trick, with the Q♠ in it."
  p2c1b4f:
    kind: pass
    hands: N:JT2.83.AQ4.AKT92 A974.AJ72.J65.65 K8.KQT6.932.Q873 Q653.954.KT87.J4
    pass: right
    answer: QH KH KS, TH KH KS, TH QH KS, TH 8S KS, QH 8S KS, KH 8S KS
    close: 6H KH KS, 6H QH KS, 8C TH KS, 7C TH KS, 8C QH KS, 6H TH KS, 8C KH KS, 9D QH KS, TH QH KH, QC KH KS, QC TH KS, 6H 8S KS, 9D KH KS, 7C QH KS, QC QH KS, 9D TH KS, 7C KH KS, 9D 8S KS, 3D QH KS, 3D KH KS, 7C 8S KS, 8C QH KH, 3D TH KS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You hold the K♠ with only one small spade to guard it, and your hearts are the K♥, Q♥, 10♥ and 6♥.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the K♠ with only one small spade to guard it, and your hearts are the K♥, Q♥, 10♥ and 6♥. Pass the K♠, K♥ and Q♥: two spade leads could force the K♠ to win a trick with the Q♠ in it; and the K♥ and Q♥ could be left to win a trick full of hearts, once your smaller ones have gone. Passing the 8♠ and Q♣ instead of the K♥ and Q♥ costs about 1½ points on average. Each of the best passes gives away the K♠."
  p549c09:
    kind: pass
    hands: N:2.AK7654.KQ4.AQ9 KJ863.92.T7653.3 AT4.QJ83.J.KT652 Q975.T.A982.J874
    pass: right
    answer: KC JD AS, JD QH AS, JD JH AS, 2C JD AS, TC JD AS, 2C JH AS, JD 8H AS, 2C QH AS, JD TS AS, JH QH AS
    close: 2C TC AS, JD JH QH, TC KC AS, 2C KC AS, 2C TC JD, TC KC JD, 2C 5C JD, 2C KC JD, 5C JD AS, 6C JD AS, 2C 6C AS, 6C TC AS, TC JH AS, KC JD QH, TC QH AS, 2C 6C JD, 2C 5C AS, 6C KC JD, 6C KC AS, JH TS AS, QH TS AS, 6C TC JD, KC JH AS, JD 4S AS, KC QH AS, 5C TC JD, 2C TC KC, 2C 6C KC, 2C 6C TC, JD 8H QH, 2C JD QH, 6C QH AS, 8H QH AS, 6C JH AS, TC JD JH, 2C 8H AS, 8H JH AS, 5C TC AS, 6C TC KC, KC JD JH, 2C JH QH, 2C KC JH, 5C KC JD, 5C 6C JD, QH 4S AS, TC TS AS, 5C TC KC, 2C 5C TC, JD 8H JH, 2C JD 4S, TC 8H AS, TC JD 4S, 5C 6C AS, 2C 5C KC, 2C 5C 6C
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You hold the A♠ with only two small spades to guard it, and you have only one diamond.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the A♠ with only two small spades to guard it, and you have only one diamond. Pass the A♠, J♦ and K♣: three spade leads could force the A♠ to win a trick with the Q♠ in it; with no diamonds left you can throw away the Q♥ when they are led; and the K♣ could be left to win a club trick that others throw points on, once your smaller ones have gone. If you pass the Q♥ instead of the J♦, you end up with the Q♠ about 35% of the time, up from 31%. Each of the best passes gives away the A♠."
  pf96297:
    kind: pass
    hands: N:K8.Q865.A32.T875 T9654.T932.96.AK QJ2.KJ.KJ54.Q963 A73.A74.QT87.J42
    pass: across
    answer: JH KH QS
    close: KD JH QS, JD KH QS, JD JH QS, KD KH QS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and you have only two hearts.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the Q♠ with only two small spades to guard her, and you have only two hearts. Pass the Q♠, K♥ and J♥: three spade leads could force you to take the Q♠ yourself; and with no hearts left you can throw away a bad card when they are led. Keep the Q♣, which is safer with the 3♣ and 6♣ to play before it. Passing the Q♣ instead of the K♥ costs about 3 points on average."
  p15174a:
    kind: pass
    hands: N:AJT83.QT5.QJ943. K52.A983.6.Q7642 Q4.K764.T87.K953 976.J2.AK52.AJT8
    pass: across
    answer: 7D TD QS, 7D 8D QS, 8D TD QS, TD KH QS, 8D KH QS, 7D KH QS
    close: TD 7H QS, 8D 7H QS, TD 6H QS, 7D 7H QS, 8D 6H QS, 8D 4S QS, 9C 7D QS, 7H KH QS, 7D 4S QS, KC 7D QS, TD 4S QS, 9C 8D QS, 7D 6H QS, KC TD QS, 9C TD QS, KC 8D QS, 7H 4S QS, 6H KH QS
    theme: "covering"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only one small spade to guard her, and your diamonds are the 10♦, 8♦ and 7♦.", "One big card, best of all a heart, can take a point from a player who is trying for all 26."]
    why: "You hold the Q♠ with only one small spade to guard her, and your diamonds are the 10♦, 8♦ and 7♦. Pass the Q♠, 10♦ and 7♦: two spade leads could force you to take the Q♠ yourself; and the 10♦ could be left to win a diamond trick that others throw points on, once your smaller ones have gone. If you pass the K♥ and K♣ instead of the 10♦ and 7♦, someone else shoots the moon (takes all 26 points) about 2 times in 10, up from 1 in 10. Each of the best passes gives away the Q♠."
  pfdf4fe:
    kind: pass
    hands: N:KT86.T87.KT98.K6 AJ7.J653.J4.J972 Q32.A94.A63.AQ53 954.KQ2.Q752.T84
    pass: across
    answer: 9H AH QS
    close: AD 9H QS, 6D AH QS, AD AH QS, QC AH QS, AC AH QS, QC 9H QS, AC 9H QS, AH 3S QS, 6D AD QS, 6D 9H QS, AH 2S QS, 5C AH QS, 4H AH QS, 3D AH QS, 9H 3S QS, AC 6D QS
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and your hearts are the A♥, 9♥ and 4♥.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the Q♠ with only two small spades to guard her, and your hearts are the A♥, 9♥ and 4♥. Pass the Q♠, A♥ and 9♥: three spade leads could force you to take the Q♠ yourself; and with only the 4♥ to play before them, the A♥ and 9♥ could soon win a trick full of hearts. Keep the A♦, which is safer with the 3♦ and 6♦ to play before it. If you pass the A♦ and Q♣ instead of the A♥ and 9♥, someone else shoots the moon (takes all 26 points) about 14% of the time, up from 8%."
  p4eda17:
    kind: pass
    hands: N:QJ.KJ862.Q93.AQ9 T9742.Q5.AT.J765 AK.974.J76542.T3 8653.AT3.K8.K842
    pass: left
    answer: 9H KS AS, 7H KS AS, TC KS AS, 7D KS AS, JD KS AS, 6D KS AS, 5D KS AS, 4D KS AS, 4H KS AS
    close: 3C KS AS, 3C TC AS, 3C TC KS, TC JD AS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the A♠ and K♠ with no small spades to guard them.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the A♠ and K♠ with no small spades to guard them. Pass the A♠, K♠ and 9♥: the first spade lead could force the A♠ or K♠ to win a trick with the Q♠ in it; and without the 9♥, every heart that you keep is small. If you pass the 10♣ instead of the A♠, you end up with the Q♠ about 3 times in 10, up from 1 in 10. Each of the best passes gives away the K♠ and A♠."
  p576aff:
    kind: pass
    hands: N:642.QJ64.984.K97 AJT83.K85.2.AQ83 Q7.A973.AJ765.J6 K95.T2.KQT3.T542
    pass: left
    answer: 6C JC QS, 7D AD QS, 7D JD QS, JC AD QS, JC 7D QS, 6D JD QS, JC 9H QS, JC 6D QS, 6D AD QS, JC 5D QS, JC AH QS
    close: 9H AH QS, 6C AD QS, JD AD QS, JC JD QS, JC 7S QS, 6C 9H QS, 6D 7D QS, 5D AD QS, 6C JD QS, 6C AH QS, 6C 6D QS, 6C 5D QS, AD AH QS, 5D 6D QS, 6D 9H QS, 6C 7S QS, 5D JD QS, 6C 7D QS, AD 7S QS, AH 7S QS, 6C 7H QS, 5D 9H QS, JD AH QS, JC 7H QS, 7D AH QS, 6D AH QS, 7D 9H QS, 5D 7D QS, 7D 7S QS, JD 7S QS, 7H AH QS, 6D 7S QS, 5D AH QS, 9H 7S QS, AD 9H QS, 5D 7S QS, 7H 9H QS, JD 9H QS
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only one small spade to guard her.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the Q♠ with only one small spade to guard her. Pass the Q♠, J♣ and 6♣: two spade leads could force you to take the Q♠ yourself; and with no clubs left you can throw away the A♥ when they are led. If you pass the A♦ instead of the Q♠, you end up with the Q♠ about 6 times in 10, up from 3 in 10. Each of the best passes gives away the Q♠."
  pe7aa6e:
    kind: pass
    hands: N:J65.J74.JT5.8653 8743.Q5.A63.AKT7 KQ2.9832.K8742.9 AT9.AKT6.Q9.QJ42
    pass: across
    answer: 9C QS KS, 2S QS KS, 9C 8D QS
    close: 9C 4D QS, 9C 7D QS, 4D QS KS, 9C KD QS, 9C 2S QS, 9H QS KS, 7D QS KS, 9C 9H QS, 8H QS KS, 9C 8H QS, 8D QS KS, 2D QS KS, KD QS KS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the K♠ and Q♠ with only one small spade to guard them, and you have only one club.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the K♠ and Q♠ with only one small spade to guard them, and you have only one club. Pass the K♠, Q♠ and 9♣: two spade leads could force you to take the Q♠ yourself; and with no clubs left you can throw away a bad card when they are led. Keep the 2♥, which is good for losing a trick. If you pass the 2♥ instead of the 9♣, you end up with the Q♠ about 16% of the time, up from 2%. Each of the best passes gives away the Q♠."
  pb94d51:
    kind: pass
    hands: N:KJT876..A95.AJ82 A4.A6432.Q7643.T Q3.T98.J82.K9643 952.KQJ75.KT.Q75
    pass: left
    answer: 9H TH QS, 8H TH QS, 8H 9H QS, TH 3S QS
    close: 9H 3S QS, JD TH QS, 8H 3S QS, 8D TH QS, JD 8H QS, 8D 9H QS, JD 9H QS, 8D 8H QS, 4C TH QS, 9C 9H QS, KC TH QS, 4C 9H QS, 6C 9H QS, 6C TH QS, 9C TH QS, KC 9H QS, KC 8H QS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only one small spade to guard her, and your hearts are the 10♥, 9♥ and 8♥.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the Q♠ with only one small spade to guard her, and your hearts are the 10♥, 9♥ and 8♥. Pass the Q♠, 10♥ and 9♥: two spade leads could force you to take the Q♠ yourself; and with only the 8♥ to play before them, the 10♥ and 9♥ could soon win a trick full of hearts. Keep the K♣, which is safer with the 3♣, 4♣ and 6♣ to play before it. Passing the J♦ and K♣ instead of the 10♥ and 9♥ costs about 3 points on average, counting the chance of a moon. Each of the best passes gives away the Q♠."
  p709bce:
    kind: pass
    hands: N:4.T76.AJT7.K9874 A9832.AK8.653.A5 KQT.QJ93.K92.QT6 J765.542.Q84.J32
    pass: across
    answer: TC QS KS, QC QS KS, QH QS KS, 6C QS KS, 9D QS KS, JH QS KS, TS QS KS, 9H QS KS
    close: TC QC QS, KD QS KS, 6C TC QS, TC JH QS, QC QH QS, 6C QC QS, 6C KD 9H, KD JH QS, 6C KD JH, 9D KD QS, 6C 9D QS, QC JH QS, QC 9H QS, 6C 9D QH, 6C QC 9D, JH QH QS, TC QH QS, 6C TC QH, 6C 9D 9H, KD QH QS, 6C QC 9H, TC 9D QS, 6C 9D JH, 6C QC QH, QC TS QS, 6C TC 9D, TC QC QH, 6C TC QC, 6C TC 9H, 6C TC JH, 6C QC KD, 6C QC JH
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the K♠ and Q♠ with only one small spade to guard them.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the K♠ and Q♠ with only one small spade to guard them. Pass the K♠, Q♠ and 10♣: two spade leads could force you to take the Q♠ yourself; and of your big clubs, the Q♣ can go on the first trick, but the 10♣ can't as well. You still have the 2♦ and 3♥ to lose the lead with. If you pass the K♦ and Q♣ instead of the K♠ and 10♣, you end up with the Q♠ about 39% of the time, up from 32%. Each of the best passes gives away the Q♠ and K♠."
  pf249a7:
    kind: pass
    hands: N:98742.AKJ6.Q.QT6 A3.T.AT963.AJ983 Q6.Q984.K8542.72 KJT5.7532.J7.K54
    pass: left
    answer: 2C 7C QS, 2C 9H QS, 7C QH QS, 2C QH QS, 9H 6S QS, 8H 6S QS, 2C 8H QS, 2C 6S QS, QH 6S QS, 7C 6S QS
    close: 7C 9H QS, 7C 8H QS, 8H QH QS, 9H QH QS, 8H 9H QS, 2C KD QS, KD 6S QS, KD 9H QS, 8D 6S QS, 8D QH QS, 7C KD QS, KD QH QS, 7C 8D QS, 2C 8D QS, 4D 6S QS, 2C 5D QS, 8D 9H QS, 2C 4D QS, 2C 4H QS, 7C 4D QS, KD 8H QS, 5D QH QS, 5D 6S QS, 5D 9H QS, 8D KD QS
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only one small spade to guard her.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the Q♠ with only one small spade to guard her. Pass the Q♠, 7♣ and 2♣: two spade leads could force you to take the Q♠ yourself; and with no clubs left you can throw away the Q♥ when they are led. You still have the 2♦, 4♦ and 4♥ to lose the lead with. If you pass the 8♥ and 8♦ instead of the 7♣ and 2♣, you end up with the Q♠ about 3 times in 10, up from 1 in 10. Each of the best passes gives away the Q♠."
  p5106c7:
    kind: pass
    hands: N:Q73.Q964.J98.KJ7 J9854.875.A75.AQ KT.AJT2.K62.T943 A62.K3.QT43.8652
    pass: across
    answer: JH AH KS, JH TS KS, TH TS KS, TH JH KS, AH TS KS, TC JH KS, KD JH KS, 6D TS KS, KD TH KS, 9C TS KS, 6D JH KS, TC TH KS, TC TS KS, KD TS KS, TH AH KS, 9C JH KS, 6D TH KS
    close: 9C TH KS, 6D AH KS, TH JH AH, 6D KD KS, 3C TS KS, KD AH KS, 4C TS KS, 9C AH KS, 2D TS KS, 9C 6D KS, TC AH KS, TC 6D KS, TC KD KS, KD TH JH, 9C JH AH, 9C KD KS, 4C TC KS, 9C TH JH, 9C TC KS, 4C JH KS, 2D JH KS, 4C AH KS, 2D KD KS, JH AH TS, 3C AH KS, 3C JH KS, 6D TH JH, KD TH AH, TC TH JH, 4C KD KS, 9C KD AH, 4C 9C KS, 3C 6D KS, 4C TH KS, 3C TH KS, KD JH AH, 9C TH AH, TC JH AH, 6D TH AH, 6D KD TS, KD JH TS, 2D 6D KS, TH AH TS, 9C 6D KD, TC KD AH, 3C KD KS, TC TH AH, TC 6D KD, 6D JH TS, 6D JH AH, 4C 6D KS, 2D AH KS, 3C 9C KS, 9C 2D KD, TC 2D KD
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the K♠ with only one small spade to guard it, and your hearts are the A♥, J♥, 10♥ and 2♥.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the K♠ with only one small spade to guard it, and your hearts are the A♥, J♥, 10♥ and 2♥. Pass the K♠, A♥ and J♥: two spade leads could force the K♠ to win a trick with the Q♠ in it; and the A♥ and J♥ could be left to win a trick full of hearts, once your smaller ones have gone. Passing the 2♦ and 9♣ instead of the A♥ and J♥ costs about 3 points on average. Each of the best passes gives away the K♠."
  p2af8eb:
    kind: pass
    hands: N:97.J963.AT8.K754 AJ8632.AK.5.QT86 QT4.QT2.QJ64.AJ2 K5.8754.K9732.93
    pass: across
    answer: 2C JC QS, 2C AC QS, JC AC QS, 2C TH QS
    close: 2C QH QS, JC JD QS, 2C QD QS, 2C JD QS, JC QD QS, AC QH QS, 6D JD QS, AC TH QS, JC 4D QS, AC 6D QS, TH QH QS, 4D JD QS, JC TH QS, JC 6D QS, JD QH QS, 6D QD QS, 2C JC AC, 2C 4D QS, 2C 6D QS, JC QH QS, AC 4D QS, QD QH QS, 6D QH QS, AC JD QS, AC QD QS, 2C AC QD, 4D QD QS, 2C AC 6D, JD QD QS, 4D TH QS
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and your clubs are the A♣, J♣ and 2♣.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the Q♠ with only two small spades to guard her, and your clubs are the A♣, J♣ and 2♣. Pass the Q♠, J♣ and 2♣: three spade leads could force you to take the Q♠ yourself; and without the J♣ and 2♣ you have fewer clubs that could be stuck with a late trick. Keep the 10♠: spades under the Q♠ guard you if she is passed to you. If you pass the 10♠ instead of the J♣, you end up with the Q♠ about 36% of the time, up from 22%. Each of the best passes gives away the Q♠."
  p940be3:
    kind: pass
    hands: N:T9876.T93.KT62.9 AKJ52.62.Q.AT652 Q.AK75.J9754.KJ7 43.QJ84.A83.Q843
    pass: left
    answer: JC KC QS, KC KH QS, KC AH QS, 7C KC QS, JC AH QS, 7C JC QS
    close: JC KH QS, JC 9D QS, JC 7D QS, KC 7H QS, JC 7H QS, KC 7D QS, KC 9D QS, KH AH QS, 7C 9D QS, JC 5H QS, JC 5D QS, KC 5D QS, KC JD QS, 7H AH QS, 7C 7D QS, JD AH QS, JC JD QS, 7C AH QS, 7C 7H QS, 7C JD QS, 7C KH QS, 7D AH QS, 9D AH QS, KC 4D QS, JD KH QS, 9D KH QS, 7H KH QS, 7D 7H QS, 7C 5H QS, 7D 9D QS, 7C 5H 7H
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the Q♠ with no small spades to guard her, and your clubs are the K♣, J♣ and 7♣.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the Q♠ with no small spades to guard her, and your clubs are the K♣, J♣ and 7♣. Pass the Q♠, K♣ and J♣: the first spade lead could force you to take the Q♠ yourself; and with only the 7♣ to play before them, the K♣ and J♣ could soon win a club trick that others throw points on. Keep the 4♦, which is good for losing a trick. If you pass the 4♦ instead of the K♣, you end up with the Q♠ and no moon about 5 times in 10, up from 4 in 10. Each of the best passes gives away the Q♠."
  p22cc95:
    kind: pass
    hands: N:J32.AK864.65.T52 8.J93.T32.KQJ986 AK.2.AJ9874.A743 QT97654.QT75.KQ.
    pass: left
    answer: AD KS AS, 8D KS AS, JD KS AS, 9D KS AS, 7C KS AS, 7D KS AS, 2H KS AS, AC KS AS
    close: AC JD AS, AC JD KS, AC 8D KS, AC 9D KS, AC 8D AS, AC AD KS, AC AD AS, AC 9D AS, AC 7D KS, 4D KS AS, AC 7D AS, 9D AD AS, 7C AC AS, JD AD KS, 8D AD AS, 7C AC KS, 7D 2H KS, 8D 2H KS, 9D 2H KS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the A♠ and K♠ with no small spades to guard them.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the A♠ and K♠ with no small spades to guard them. Pass the A♠, K♠ and A♦: the first spade lead could force the A♠ or K♠ to win a trick with the Q♠ in it; and the A♦ could be left to win a diamond trick that others throw points on, once your smaller ones have gone. You still have the 2♥, 3♣ and 4♣ to lose the lead with. If you pass the 7♦ instead of the A♠, you end up with the Q♠ about 4 times in 10, up from 2 in 10. Each of the best passes gives away the K♠ and A♠."
  pee883c:
    kind: pass
    hands: N:JT87.AQ.T85.T943 96543.J64.A93.75 AQ2.KT72.K764.Q2 K.9853.QJ2.AKJ86
    pass: across
    answer: 2C QC QS, 2C QS AS, QC QS AS, 2S QS AS
    close: KD QS AS, 2C TH QS, 6D QS AS, QC 6D QS, QC KD QS, KH QS AS, TH QS AS, 2C KD QS, 2C KH QS, 2C 7D QS, QC 7D QS, 7D QS AS, 2C 6D QS, 4D QS AS, QC KH QS, 4D 7D KD, QC TH QS, 6D 7D QS, QC 4D QS, 7H QS AS, 2C 4D QS, 2C 7H QS, 4D 6D KD, 6D 7D TH, 2C QC 4D, 4D 7D QS, 6D KD QS, 4D 6D QS, QC 7H QS, QC 6D KD, 2C 7D KD, QC 7D KD, 2C 6D KD, 6D 7D KD
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the A♠ and Q♠ with only one small spade to guard them, and you have only two clubs.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the A♠ and Q♠ with only one small spade to guard them, and you have only two clubs. Pass the Q♠, Q♣ and 2♣: two spade leads could force you to take the Q♠ yourself; and with no clubs left you can throw away the A♠ when they are led. Keep the K♦, which is safer with the 4♦ and 6♦ to play before it. If you pass the 10♥ and K♦ instead of the Q♣ and 2♣, you end up with the Q♠ about 4 times in 10, up from 3 in 10. Each of the best passes gives away the Q♠."
  p5798cc:
    kind: pass
    hands: N:AKT87.QJ3.T9.QT5 62.A8.AKJ743.K73 Q94.K652.852.642 J53.T974.Q6.AJ98
    pass: left
    answer: 2C 6C QS, 4S 9S QS, 6C 9S QS, 6C 4S QS, 2C 9S QS, 4C 6C QS, 2D 5D QS, 2D 8D QS, 6H KH QS, 4C 9S QS, 2C 4C QS, 5H KH QS, 2C 4S QS, 6H 9S QS, 5D 8D QS, 2C 5D QS, 2C 8D QS, 4C 4S QS, KH 4S QS, 5H 9S QS, 2C 6H QS
    close: 6C KH QS, 2C KH QS, 6C 6H QS, 6C 8D QS, 2D 4S QS, 4C 6H QS, 8D 9S QS, 8D 4S QS, 6C 5D QS, 2C 5H QS, 5D 6H QS, KH 9S QS, 6H 4S QS, 8D 5H QS, 5D 4S QS, 8D 6H QS, 5H 4S QS, 4C 8D QS, 2H KH QS, 2D 9S QS, 5D 9S QS, 4C KH QS, 8D KH QS, 4C 5H QS, 4C 5D QS, 5D KH QS, 6C 2D QS, 5D 5H QS, 6C 5H QS, 2C 2D QS, 6C 2H QS, 5H 6H QS, 4C 2D QS, 2H 9S QS
    theme: "covering"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her.", "One big card, best of all a heart, can take a point from a player who is trying for all 26."]
    why: "You hold the Q♠ with only two small spades to guard her. Pass the Q♠, 6♣ and 2♣: three spade leads could force you to take the Q♠ yourself; and with only one club left you will soon be free to throw cards away. If you pass the K♥ and 8♦ instead of the 6♣ and 2♣, someone else shoots the moon (takes all 26 points) about 26% of the time, up from 20%. Each of the best passes gives away the Q♠."
  p3bc022:
    kind: pass
    hands: N:K54.A3.KQ93.AQ96 876.K6542.82.K54 Q92.T87.54.JT732 AJT3.QJ9.AJT76.8
    pass: across
    answer: 8H TH QS, 7H TH QS, 7H 8H QS
    close: 4D TH QS, 5D TH QS, JC TH QS, 5D 8H QS, 2C TH QS, 4D 8H QS, TC TH QS, 2C 8H QS, JC 8H QS, 7C TH QS, 4D 5D QS, TH 9S QS, TC 8H QS, 8H 9S QS, 7C 8H QS, 2C 7H QS, JC 7H QS, TH 2S QS, 5D 7H QS, 4D 7H QS, 7H 9S QS, 8H 2S QS, 2C 5D QS, 5D 9S QS, 5D 8H TH
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and your hearts are the 10♥, 8♥ and 7♥.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the Q♠ with only two small spades to guard her, and your hearts are the 10♥, 8♥ and 7♥. Pass the Q♠, 10♥ and 8♥: three spade leads could force you to take the Q♠ yourself; and without the 10♥ and 8♥ you have only the 7♥ in hearts, and will soon be out of them. Keep the 10♣, which is safer with the 2♣ and 3♣ to play before it. Passing the 7♥ and 10♣ instead of the 10♥ and 8♥ costs about 3 points on average. Each of the best passes gives away the Q♠."
  pba05bd:
    kind: pass
    hands: N:876.J9.AJ942.876 KT2.AK865.7.T542 Q43.QT32.QT6.AJ9 AJ95.74.K853.KQ3
    pass: left
    answer: JC AC QS, AC 4S QS, 9C QD QS, 9C AC QS, 6D TD QS, 9C JC QS, JC QD QS
    close: 9C 6D QS, JC TD QS, 9C TD QS, AC TD QS, AC 6D QS, AC 3S QS, 6D QD QS, 6D 3S QS, 9C JC AC, JC 6D QS, TD QD QS, JC 3S QS, TD 4S QS, 9C QH QS, 9C AC 6D, JC AC 6D, AC QD QS, 6D 4S QS, QD TH QS, 6D TD QD, 9C 3S QS, 9C AC QD, JC 4S QS, TD QH QS, JC AC TD, JC TH QS, 9C TD QD, 6D QH QS, 9C TH QS, 9C 4S QS, JC QH QS, TD 3S QS, 9C JC QD, 9C AC TD, QD QH QS, JC AC QD, AC QH QS, 6D TH QS, 9C JC TD, TD TH QS, AC 6D TD, QD 4S QS, QD 3S QS, AC TD QD, AC TH QS, AC 6D QD, 9C 6D QD, 9C JC 6D, JC TD QD, JC AC QH, 3S 4S QS, JC 6D QD
    theme: "covering"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and your clubs are the A♣, J♣ and 9♣.", "One big card, best of all a heart, can take a point from a player who is trying for all 26."]
    why: "You hold the Q♠ with only two small spades to guard her, and your clubs are the A♣, J♣ and 9♣. Pass the Q♠, A♣ and J♣: three spade leads could force you to take the Q♠ yourself; and with only the 9♣ to play before them, the A♣ and J♣ could soon win a club trick that others throw points on. If you pass the Q♦ instead of the J♣, someone else shoots the moon (takes all 26 points) about 19% of the time, up from 14%. Each of the best passes gives away the Q♠."
  pc7e84d:
    kind: pass
    hands: N:T54.KT72.Q97.K84 J86.AJ96.T85.JT6 A9.Q853.A4.A9753 KQ732.4.KJ632.Q2
    pass: right
    answer: 4D AD AS, 7C AD AS, AD QH AS, AD 8H AS, 8H 9S AS, AD 9S AS, QH 9S AS, 7C 4D AS, 7C 9S AS, 9C AD AS, 9C 4D AS, 8H QH AS, 7C 9C AS, 9C QH AS
    close: 5C 9S AS, 5C AD AS, 4D QH AS, 9C 9S AS, 4D 9S AS, AC AD AS, 7C QH AS, 4D 8H AS, 5H 9S AS, 5C QH AS, 5H QH AS, AC 9S AS, 5C 8H AS, 7C 8H AS, 7C AC AS, 5C 4D AS, AC 4D AS, AD 5H AS, 5C 7C AS, 9C AC AS, AC QH AS, 9C 8H AS, AC 8H AS, 5C AC AS, 4D 5H AS, 7C 4D AD, 5H 8H AS, 9C 4D AD, 4D AD 8H, 5C 9C AS, 4D AD 9S, 5C 7C AD
    theme: "covering"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You hold the A♠ with only one small spade to guard it, and you have only two diamonds.", "One big card, best of all a heart, can take a point from a player who is trying for all 26."]
    why: "You hold the A♠ with only one small spade to guard it, and you have only two diamonds. Pass the A♠, A♦ and 4♦: two spade leads could force the A♠ to win a trick with the Q♠ in it; and with no diamonds left you can throw away a bad card when they are led. Keep the A♣, which may stop another player from taking every point. If you pass the A♣ instead of the 4♦, someone else shoots the moon (takes all 26 points) about 12% of the time, up from 7%. Each of the best passes gives away the A♠."
  p3687f1:
    kind: pass
    hands: N:T95.853.A73.QT84 KJ87.KJ7.852.AJ2 Q2.T96.KQT94.765 A643.AQ42.J6.K93
    pass: across
    answer: 9H TH QS, TD TH QS, 7C TH QS, 6C TH QS, 9D TH QS, TD QD QS, 9D QD QS, TD 9H QS
    close: 9D KD QS, TH 2S QS, QD KD QS, 6H 9H QS, 5C TH QS, 6H TH QS, TD KD QS, 6C 9H QS, 9D TD QS, KD TH QS, QD 9H QS, 7C 9H QS, 9H 2S QS, QD TH QS, 9D 9H QS, KD 9H QS, 6C KD QS, 5C KD QS, 5C 9H QS, 7C QD QS, 6C QD QS, 7C KD QS, 6C 7C QS, 5C 9D QS, 4D KD QS, 4D QD QS, 4D TH QS, 9D 6H QS, 5C QD QS, KD 6H QS, 4D 9D QS, 4D TD QS, TD 6H QS, 5C 6C QS, QD 6H QS, 5C 7C QS, 6C 9D QS, 4D 9H QS, 5C TD QS, 6C TD QS, 7C 6H QS, 7C 9D QS, 6H 2S QS
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only one small spade to guard her, and your hearts are the 10♥, 9♥ and 6♥.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the Q♠ with only one small spade to guard her, and your hearts are the 10♥, 9♥ and 6♥. Pass the Q♠, 10♥ and 9♥: two spade leads could force you to take the Q♠ yourself; and with only the 6♥ to play before them, the 10♥ and 9♥ could soon win a trick full of hearts. Keep the 2♠: spades under the Q♠ guard you if she is passed to you. Passing the 2♠ and 5♣ instead of the 10♥ and 9♥ costs about 4 points on average. Each of the best passes gives away the Q♠."
  p326d11:
    kind: pass
    hands: N:975.K8532.AKJ4.Q K86..96532.A9765 Q3.QJT4.Q8.KJ843 AJT42.A976.T7.T2
    pass: right
    answer: 8D QD QS, QD QH QS, 8D JH QS, QD JH QS, 8D QH QS, QD TH QS, JH QH QS, 8D TH QS, TH QH QS, TH JH QS, QD 3S QS
    close: JH 3S QS, QH 3S QS, 8C JH QS, 8C 8D QS, 8D 3S QS, TH 3S QS, 4C 8D QS, JC QD QS, KC QD QS, KC 8D QS, 8C QH QS, JC QH QS, 8C QD QS, KC JH QS, JC 8D QS, KC QH QS, JC JH QS, KC TH QS, 8C TH QS, JC TH QS, 4C QH QS, 4H TH QS, 4H JH QS, 3C 8D QS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only one small spade to guard her, and you have only two diamonds.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the Q♠ with only one small spade to guard her, and you have only two diamonds. Pass the Q♠, Q♦ and 8♦: two spade leads could force you to take the Q♠ yourself, and she does least harm with East, who plays just before you; and with no diamonds left you can throw away the Q♥ when they are led. If you pass the 3♠ and 8♣ instead of the Q♦ and 8♦, you end up with the Q♠ about 2 times in 10, up from 1 in 10. Each of the best passes gives away the Q♠."
  pc1ff1d:
    kind: pass
    hands: N:J85.T987.KQ4.532 764.A2.A.KQJT976 AQ3.KJ65.J763.A8 KT92.Q43.T9852.4
    pass: across
    answer: 8C AC QS, KH QS AS, AC QS AS, 8C QS AS, JH QS AS
    close: AC JH QS, AC KH QS, 3S QS AS, 7D QS AS, JD QS AS, JH KH QS, 6H QS AS, 8C KH QS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the A♠ and Q♠ with only one small spade to guard them.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the A♠ and Q♠ with only one small spade to guard them. Pass the Q♠, A♣ and 8♣: two spade leads could force you to take the Q♠ yourself; and with no clubs left you can throw away the A♠ when they are led. If you pass the A♠ and K♥ instead of the Q♠ and 8♣, you end up with the Q♠ about 7 times in 10, up from 3 in 10. Each of the best passes gives away the Q♠."
  pd7f018:
    kind: pass
    hands: N:K73.A98.KJT87.JT J.432.A963.97642 Q52.KQJ5.Q42.A53 AT9864.T76.5.KQ8
    pass: right
    answer: QH KH QS, JH KH QS, JH QH QS, KH 5S QS, QH 5S QS, JH 5S QS, QH 2S QS, KH 2S QS, JH 2S QS, 5C QH QS
    close: AC KH QS, AC QH QS, 5H KH QS, 5C KH QS, QD QH QS, 4D JH QS, 3C KH QS, 2D KH QS, 3C QH QS, QD JH QS, 5C JH QS, 4D QH QS, 2D QH QS, 4D KH QS, AC JH QS, QD KH QS, 4D QD QS, 2S 5S QS, 5H QH QS, QD 5S QS, 2D JH QS, AC 2S QS, 5C AC QS, 3C JH QS, 5H JH QS, QD 2S QS, 5C QD QS, 5C 4D QS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and your hearts are the K♥, Q♥, J♥ and 5♥.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the Q♠ with only two small spades to guard her, and your hearts are the K♥, Q♥, J♥ and 5♥. Pass the Q♠, K♥ and Q♥: three spade leads could force you to take the Q♠ yourself, and she does least harm with East, who plays just before you; and the K♥ and Q♥ could be left to win a trick full of hearts, once your smaller ones have gone. Passing the 2♠ and 5♣ instead of the K♥ and Q♥ costs about 2 points on average. Each of the best passes gives away the Q♠."
  p57c5af:
    kind: pass
    hands: N:853.AJ743.QT.643 942.Q.J8743.QJ97 QJ7.KT92.A962.82 AKT6.865.K5.AKT5
    pass: across
    answer: 2C 8C QS, 8C KH QS, 2C TH QS, 2C KH QS
    close: 8C TH QS, 8C AD QS, 2C 9D QS, 8C 9H QS, 2C JS QS, 2C 6D QS, 2C 9H QS, 8C JS QS, AD TH QS, TH KH QS, 6D 9H QS, 9D 9H QS, 2C AD QS, 9D KH QS, 9D TH QS, 8C 9D QS, 6D TH QS, AD 9H QS, 9H KH QS, 8C 6D QS, 6D 9D QS, 8C 7S QS, AD KH QS
    theme: "covering"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her.", "One big card, best of all a heart, can take a point from a player who is trying for all 26."]
    why: "You hold the Q♠ with only two small spades to guard her. Pass the Q♠, 8♣ and 2♣: three spade leads could force you to take the Q♠ yourself; and with no clubs left you can throw away a bad card when they are led. Keep the A♦, which may stop another player from taking every point. If you pass the A♦ and 9♦ instead of the 8♣ and 2♣, North shoots the moon (takes all 26 points) about 9% of the time, up from 3%. Each of the best passes gives away the Q♠."
  pf796c5:
    kind: pass
    hands: N:9632.AK.A9.KQJ84 JT874.T974.Q65.9 K.QJ3.843.AT7652 AQ5.8652.KJT72.3
    pass: across
    answer: AC QH KS, AC JH KS, 2C JH KS, 2C QH KS, 8D QH KS, JH QH KS, 8D JH KS, 4D JH KS, TC JH KS, TC QH KS, 7C QH KS, 7C AC KS, 7C JH KS, 6C JH KS, 2C AC KS, 2C 8D KS, 6C QH KS, 2C 6C KS, TC AC KS, 4D QH KS
    close: AC 8D KS, 5C JH KS, 6C TC KS, AC JH QH, 5C QH KS, 6C 8D KS, 7C TC KS, 6C AC KS, 7C 8D KS, 2C TC KS, 2C 7C KS, 7C 4D KS, TC 8D KS, TC JH QH, 2C 4D KS, 6C 4D KS, 2C JH QH, AC 4D KS, 6C 7C KS, 5C 8D KS, 3D 8D KS, 3D QH KS, 3D JH KS, 4D 8D KS, TC 3D KS, 2C 3D KS, 5C AC KS, 6C JH QH, TC 4D KS, AC 8D QH, 8D JH QH, 7C JH QH, 5C JH QH, 2C 8D QH, 2C TC JH, TC 8D JH, 2C 8D JH, 3D 4D KS, 7C 8D QH, AC 3D KS, 6C 8D QH, TC 8D QH, 2C TC QH, 2C 7C JH, 5C 4D KS, 2C 7C TC, 7C TC QH, 2C AC 8D, 4D 8D QH, AC 8D JH, 2C TC 8D, 2C AC JH, 7C TC AC, 4D 8D JH, 6C 8D JH, 7C 3D KS, 2C 5C KS, 7C 8D JH
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the K♠ with no small spades to guard it, and your hearts are the Q♥, J♥ and 3♥.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the K♠ with no small spades to guard it, and your hearts are the Q♥, J♥ and 3♥. Pass the K♠, Q♥ and A♣: the first spade lead could force the K♠ to win a trick with the Q♠ in it; the Q♥ could be left to win a trick full of hearts, once your smaller ones have gone; and the A♣ could be left to win a club trick that others throw points on, once your smaller ones have gone. Keep the 5♣, which is good for losing a trick. Passing the 10♣ and 5♣ instead of the Q♥ and A♣ costs about 2 points on average. Each of the best passes gives away the K♠."
  pbc89be:
    kind: pass
    hands: N:K97643.62.J43.82 AT85.J93.K98.AK7 QJ2.QT87.72.T543 .AK54.AQT65.QJ96
    pass: across
    answer: TH QH QS, 8H TH QS, 8H QH QS, 7H QH QS, 7H TH QS
    close: 2D 7D QS, 7D TH QS, 7H 8H QS, 7D QH QS, 7D 8H QS, 3C TH QS, TH JS QS, 2D QH QS, TH 2S QS, 7D 7H QS, TC TH QS, 2D TH QS, 4C TH QS, TC 8H QS, TC QH QS, QH JS QS, 4C 8H QS, 5C 8H QS, 5C QH QS, 8H 2S QS, 5C TH QS, 3C 8H QS, 3C QH QS, TC 7H QS, 4C QH QS, 3C 7D QS, 2D 8H QS, 7H 2S QS, 5C 7H QS, QH 2S QS, 8H JS QS, 7H JS QS, TC 7D QS, 7D 2S QS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and your hearts are the Q♥, 10♥, 8♥ and 7♥.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the Q♠ with only two small spades to guard her, and your hearts are the Q♥, 10♥, 8♥ and 7♥. Pass the Q♠, Q♥ and 10♥: three spade leads could force you to take the Q♠ yourself; and the Q♥ and 10♥ could be left to win a trick full of hearts, once your smaller ones have gone. Keep the J♠: spades under the Q♠ guard you if she is passed to you. If you pass the J♠ and 7♦ instead of the Q♥ and 10♥, you end up with the Q♠ about 22% of the time, up from 6%. Each of the best passes gives away the Q♠."
  p45c204:
    kind: pass
    hands: N:AJ965.8.AK6.Q953 3.97.QJ83.AKJ742 Q72.AK64.T9754.6 KT84.QJT532.2.T8
    pass: left
    answer: 6C KH QS, 6C AH QS, KH AH QS, 6H KH QS, 6C 7S QS, 6H AH QS
    close: 6C 7D QS, 6C 2S QS, 6C 9D QS, 6C 5D QS, AH 7S QS, 9D AH QS, TD AH QS, 6C TD QS, 6C KH AH, 5D AH QS, 6C 4D QS, 9D KH QS, 5D KH QS, KH 7S QS, AH 2S QS, 4D KH QS, TD KH QS, 7D AH QS, 6C 5D 7D, 4H AH QS, 4D AH QS, TD KH AH, 6C 7D 9D, 7D KH QS, KH 2S QS, 6C 6H QS, 5D 9D TD, 9D TD QS, 7D 2S QS, 4H KH QS, 9D KH AH, 6C 9D TD, 9D 2S QS, 7D 9D TD, 6C 7D TD, 6H 7S QS, 2S 7S QS, 6C 5D 9D, 7D KH AH, 7D 9D QS, 7D TD QS, 6C 4D 5D, 4D 7D TD, 6C 5D TD, 5D 7D 9D, 5D 7D TD, 4D 7D 9D
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and your hearts are the A♥, K♥, 6♥ and 4♥.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the Q♠ with only two small spades to guard her, and your hearts are the A♥, K♥, 6♥ and 4♥. Pass the Q♠, K♥ and 6♣: three spade leads could force you to take the Q♠ yourself; whoever gets the K♥ will find it hard to take every point, as you keep the A♥; and with no clubs left you can throw away a bad card when they are led. Keep the 4♦, which is good for losing a trick. If you pass the 7♦ and 4♦ instead of the K♥ and 6♣, you end up with the Q♠ about 3 times in 10, up from 2 in 10. Each of the best passes gives away the Q♠."
  p3f1e33:
    kind: pass
    hands: N:KJ5.AQ2.KJ42.A94 AT8732.K.A976.75 Q94.J43.QT53.KJT 6.T98765.8.Q8632
    pass: left
    answer: JC KC QS, TC KC QS, TC JC QS, KC JH QS, TC JH QS, JC JH QS
    close: TC 4S QS, TC QD QS, JC 4S QS, KC QD QS, JC 9S QS, KC TD QS, JC QD QS, JC TD QS, TC 9S QS, TC TD QS, KC 9S QS, TC KC TD, KC 4S QS, JC 5D QS, TC KC JH, TC KC QD, 5D QD QS, TC JC KC, KC 4H QS, TC 5D QS, TD QD QS, JH 9S QS, JC KC QD, KC 3D QS, JC KC TD, JH 4S QS, JC KC JH
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and your clubs are the K♣, J♣ and 10♣.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the Q♠ with only two small spades to guard her, and your clubs are the K♣, J♣ and 10♣. Pass the Q♠, K♣ and J♣: three spade leads could force you to take the Q♠ yourself; and with only the 10♣ to play before them, the K♣ and J♣ could soon win a club trick that others throw points on. Keep the 5♦, which is good for losing a trick. If you pass the 5♦ instead of the J♣, you end up with the Q♠ about 2 times in 10, up from 1 in 10. Each of the best passes gives away the Q♠."
  pe084b4:
    kind: pass
    hands: N:J4.762.A9542.865 AT8.AKQ95.T7.A43 Q76.T43.K63.KQJ2 K9532.J8.QJ8.T97
    pass: left
    answer: 2C JC QS, 2C QC QS, 2C KC QS, QC KC QS, JC KC QS, JC QC QS
    close: QC KD QS, 2C TH QS, QC TH QS, KC KD QS, JC KD QS, KC TH QS, JC TH QS, KC 6D QS, KC 7S QS, 2C KD QS, QC 6S QS, QC 6D QS, KC 6S QS, JC 6S QS, JC 7S QS, QC 7S QS, 2C 6D QS, JC 6D QS, JC QC KC, 2C 7S QS, 2C QC KC, 2C 6S QS, QC 3D QS, 2C JC QC, 2C JC KC
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and your clubs are the K♣, Q♣, J♣ and 2♣.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the Q♠ with only two small spades to guard her, and your clubs are the K♣, Q♣, J♣ and 2♣. Pass the Q♠, J♣ and 2♣: three spade leads could force you to take the Q♠ yourself; and without the J♣ and 2♣ you have fewer clubs that could be stuck with a late trick. You still have the 3♦, 3♥ and 4♥ to lose the lead with. If you pass the 3♦ instead of the 2♣, you end up with the Q♠ about 3 times in 10, up from 2 in 10. Each of the best passes gives away the Q♠."
  pe4f0af:
    kind: pass
    hands: N:KT653.KJ.T85.J82 2.AQ7652.AQ73.T5 Q94.T43.K642.A97 AJ87.98.J9.KQ643
    pass: across
    answer: 7C 9C QS, 9C AC QS, 7C AC QS, AC TH QS, 7C TH QS
    close: 9C TH QS, AC 9S QS, 9C 9S QS, AC 4S QS, 9C 4S QS, 9C KD QS, 9C 6D QS, 4S 9S QS, 7C 4S QS, 7C KD QS, 4D TH QS, 7C 9S QS, 9C 4H QS, 6D TH QS, TH 9S QS, 4H TH QS, 7C 4H QS, 9C 4D QS, 7C 6D QS, AC KD QS, 7C 4D QS, 3H TH QS, AC 4H QS, AC 2D QS, TH 4S QS, KD TH QS, 4D 4H QS
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only two small spades to guard her, and your clubs are the A♣, 9♣ and 7♣.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the Q♠ with only two small spades to guard her, and your clubs are the A♣, 9♣ and 7♣. Pass the Q♠, 9♣ and 7♣: three spade leads could force you to take the Q♠ yourself; and without the 9♣ and 7♣ you have fewer clubs that could be stuck with a late trick. Keep the 4♦, which is good for losing a trick. If you pass the 4♦ and A♣ instead of the 9♣ and 7♣, you end up with the Q♠ about 14% of the time, up from 9%. Each of the best passes gives away the Q♠."
  p35192e:
    kind: pass
    hands: N:JT.JT763.A5432.K 9763.K.KQJT9.Q52 Q4.Q952.87.J9874 AK852.A84.6.AT63
    pass: left
    answer: 7D 8D QS, JC 8D QS, 7C 8D QS, JC 7D QS, 7C 7D QS, 9C 8D QS, 8D 9H QS, 8C 8D QS, 8D 4S QS, 8D QH QS, 9C 7D QS, 8C 7D QS, 7D 9H QS
    close: 7D 4S QS, 4C 8D QS, 8C 4S QS, 7D QH QS, 4C 7D QS, 7C 4S QS, 9C 4S QS, 9C QH QS, 8D 5H QS, 7C QH QS, 8C 9C QS, JC 4S QS, JC 9H QS, 7D 5H QS, JC QH QS, 9H QH QS, 9C 9H QS, 7C 9C QS, 9C JC QS, 8C QH QS, 9H 4S QS, 4C 7C QS, 8C 9H QS, 8C JC QS, 4C QH QS, 7C JC QS, QH 4S QS, 4C 9C QS, 7C 8C QS, 7C 9H QS, 4C 8C QS, 4C 4S QS, 5H QH QS, 4C 9H QS
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the Q♠ with only one small spade to guard her.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the Q♠ with only one small spade to guard her. Pass the Q♠, 8♦ and 7♦: two spade leads could force you to take the Q♠ yourself; and with no diamonds left you can throw away a bad card when they are led. If you pass the 5♥ and J♣ instead of the 8♦ and 7♦, you end up with the Q♠ about 28% of the time, up from 13%. Each of the best passes gives away the Q♠."
  p463dbe:
    kind: pass
    hands: N:3.A763.QJ854.JT5 KJ65.KJ52.AT3.A6 T97.T98.762.K843 AQ842.Q4.K9.Q972
    pass: right
    answer: 8H 9H TH
    close: 7D 9H TH, 9H TH 7S, 6D 9H TH, 8C 9H TH, 8H TH 7S, KC 9H TH, 9H TH TS, 9H TH 9S, 8H TH TS, 7D 8H 9H, 7D 8H TH, 8H 9H 7S, 8H 9H TS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and your hearts are the 10♥, 9♥ and 8♥.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You have no spade that can catch the Q♠, and your hearts are the 10♥, 9♥ and 8♥. Pass the 10♥, 9♥ and 8♥: with no hearts left you can throw away a bad card when they are led. Keep the 10♠: spades under the Q♠ guard you if she is passed to you. If you pass the 10♠ and K♣ instead of the 9♥ and 8♥, you end up with the Q♠ about 27% of the time, up from 5%."
  p921309:
    kind: pass
    hands: N:JT86.74.K954.Q95 KQ5.KJ3.AQ82.T84 A943.AT.JT73.763 72.Q98652.6.AKJ2
    pass: right
    answer: TD TH AH, 7D TH AH, JD TH AH, 6C TH AH, 7C TH AH, TH AH AS
    close: 7D JD AH, TH AH 4S, 7D TD AH, 3D TH AH, TH AH 9S, TD JD TH, TD JD AH, 7D TD TH, JD AH AS, TD AH AS, 7D JD TH, 3C TH AH, TH AH 3S, 7C TD AH
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You hold the A♠ with three small spades to guard it, which is enough here, and you have only two hearts.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the A♠ with three small spades to guard it, which is enough here, and you have only two hearts. Pass the A♥, 10♥ and 10♦: with no hearts left you can throw away the A♠ when they are led; and without the 10♦ you have fewer diamonds that could be stuck with a late trick. The A♠ can stay for now, since you have small spades to play first. If you pass the A♠ and 9♠ instead of the 10♥ and 10♦, you end up with the Q♠ about 28% of the time, up from 14%. Each of the best passes gives away the 10♥ and A♥."
  p302088:
    kind: pass
    hands: N:JT.875.AJ7.AQJ86 AQ964.AJ932.K6.7 K532.KT.Q954.KT5 87.Q64.T832.9432
    pass: left
    answer: KC TH KH, TC TH KH, QD TH KH, 9D TH KH
    close: TC KC KH, TH KH KS, 5C TC KH, 5C TH KH, TC KC TH, 9D QD KH, 5C KC KH, 5D TH KH, TC 9D KH, TC QD KH, 4D TH KH, KC QD KH, TC QD TH, KC KH KS, TC 9D TH, 9D QD TH, 5C KC TH, TC 5D KH, KC KH 5S, 5D QD KH
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You hold the K♠ with three small spades to guard it, which is enough here, and you have only two hearts.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You hold the K♠ with three small spades to guard it, which is enough here, and you have only two hearts. Pass the K♥, 10♥ and K♣: with no hearts left you can throw away the K♠ when they are led; and the K♣ could be left to win a club trick that others throw points on, once your smaller ones have gone. Passing the 9♦ instead of the 10♥ costs about 2 points on average. Each of the best passes gives away the 10♥ and K♥."
  p182499:
    kind: pass
    hands: N:K83.Q976.9872.Q6 94.AK8432.K.JT43 JT72.JT.AJ4.K985 AQ65.5.QT653.A72
    pass: across
    answer: JD TH JH, 8C TH JH, 9C TH JH, KC TH JH, AD TH JH
    close: 9C JD TH, 4D TH JH, 8C AD JH, 9C KC JH, KC AD JH, 8C JD TH, JD AD JH, JD AD TH, 9C KC TH, KC JD JH, 8C AD TH, 8C KC JH, 8C JD JH, 9C AD JH, 4D AD JH, 8C KC TH, KC JD TH, 8C 9C JH, 8C 9C TH, TH JH JS, TH JH TS, 5C JD JH, 9C JD JH, 5C AD JH, 8C 4D JH, 5C TH JH, TH JH 7S, 9C 4D JH, KC AD TH, 4D JD JH, 9C 4D TH
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and you have only two hearts.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You have no spade that can catch the Q♠, and you have only two hearts. Pass the J♥, 10♥ and J♦: with no hearts left you can throw away the A♦ when they are led; and without the J♦ you have fewer diamonds that could be stuck with a late trick. Keep the J♠: spades under the Q♠ guard you if she is passed to you. Passing the J♠, A♦ and K♣ instead costs about 5 points on average. Each of the best passes gives away the 10♥ and J♥."
  p0cd660:
    kind: pass
    hands: N:9632.AQT9.T65.A9 KQ875.K4.KJ83.65 JT4.753.A9.J8432 A.J862.Q742.KQT7
    pass: left
    answer: 2C 9D AD, JC 9D AD, 9D AD 5H, 9D AD TS, 9D AD 7H, 9D AD JS, 8C 9D AD, 9D AD 4S
    close: 4C 9D AD, 8C AD 4S, 2C AD TS, JC AD 7H, 8C AD TS, 2C AD JS, AD TS JS, JC 9D TS, JC 9D JS, 2C JC AD, AD 5H 7H, 2C 8C AD, 2C 9D JS, JC AD 5H, JC AD TS, 8C AD JS, JC 9D 7H, AD 7H 4S, 9D 5H 7H, 3H 5H 7H, 4C JC AD, 2C AD 7H, 2C AD 4S, 2C 9D 4S, 3C 9D AD, 8C 9D JS, 8C AD 7H, AD 7H TS, 8C 9D 7H, 8C JC 9D, 2C 9D 7H, AD 7H JS, AD 5H TS, 8C 9D TS, 2C AD 5H, JC AD 4S, AD 5H JS, 8C AD 5H, 9D AD 3H, 2C 9D TS, 8C 9D 4S, 2C 4C AD, 2C 4S JS, 4C AD 7H, JC 9D 4S, 4C 8C AD, 9D 7H JS, 9D TS JS, 8C JC AD, JC 9D 5H, 2C 9D 5H, 2C JC 9D, JC AD JS, 9D 7H TS, AD 5H 4S, 3C 8C AD, 3C JC AD, 8C 4S JS, 9D 7H 4S, JC TS JS, AD 4S TS, 2C 8C 9D, 4C JC 9D, 4C 8C 9D, 2C 4C 9D, 4C AD TS, 3C AD 7H, 9D 5H JS, 8C TS JS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and you have only two diamonds.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You have no spade that can catch the Q♠, and you have only two diamonds. Pass the A♦, 9♦ and 2♣: with no diamonds left you can throw away a bad card when they are led; and without the 2♣ you can play a bigger club on the first trick. Passing the 4♠, 5♥ and 3♥ instead costs about 4 points on average, counting the chance of a moon. Each of the best passes gives away the 9♦ and A♦."
  pbb0d94:
    kind: pass
    hands: N:JT.KT98752.AK2.J AQ5.Q63.J975.Q87 9863.AJ.864.K954 K742.4.QT3.AT632
    pass: across
    answer: 8D JH AH, 9C JH AH, KC JH AH, 5C JH AH, 6D JH AH
    close: 4D JH AH, JH AH 6S, 4C JH AH, JH AH 8S, JH AH 3S, 6D 8D JH
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and you have only two hearts.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You have no spade that can catch the Q♠, and you have only two hearts. Pass the A♥, J♥ and 8♦: with no hearts left you can throw away a bad card when they are led; and the 8♦ is too big to be sure of losing a diamond trick. Passing the 6♦ instead of the J♥ costs about 1½ points on average. Each of the best passes gives away the J♥ and A♥."
  p2e3a3b:
    kind: pass
    hands: N:Q9.T53.K86.AJT65 A4.QJ6.AJ74.KQ84 J8732.94.QT32.97 KT65.AK872.95.32
    pass: left
    answer: 9C 4H 9H, 7C 4H 9H, 7C 9C 9H, 9C TD 9H, 3D 4H 9H
    close: 7C 9H 2S, 9C 9H 3S, 7C 9H 3S, 9C 9H 8S, 7C TD 9H, 7C 9C 4H, 9C QD 9H, 7C 9H 8S, TD 4H 9H, 4H 9H 8S, QD 4H 9H, 9C 3D 9H, 4H 9H 7S, 2D 4H 9H, 9C 9H 2S, TD 9H JS, 7C QD 9H, 7C 9C TD, 7C 9H 7S, 9C 9H 7S, 9C 9H JS, 4H 9H 3S, 4H 9H 2S, 7C 9C QD, 7C 9H JS, 3D QD 9H, 9C 2D 9H, 7C 3D 9H, 4H 9H JS, QD 9H JS, 9C QD 4H, 7C 9C 7S, TD 9H 7S, TD QD 9H, TD 9H 3S, 9C TD QD, 3D TD 9H, TD 9H 8S, 7C 9C JS, 9C 3D 4H, 7C 9C 2S, 7C 9C 3S, 9H 7S JS, QD 9H 7S, 3D 9H JS, 7C 2D 9H, 7C 9C 8S, QD 9H 8S, QD 9H 3S, 9C TD JS, 7C 9C 3D, 9H 3S JS, 9H 8S JS, 2D QD 9H, 9C TD 7S, 7C QD 4H, 9H 3S 7S, 7C TD JS, 9C TD 4H, 3D 9H 8S, 9H 2S JS, 7C TD QD, 9C 7S JS, 9C 7S 8S, 9C QD 3S, 7C 3D QD, 9H 2S 7S, 7C 3D 4H, 9C 3D QD, 9C 4H 2S, 9C TD 3S, 9C 3S 8S, TD 9H 2S, 3D 9H 3S, 9C 4H 3S, 2D 9H JS, 7C 7S JS, 7C 4H 2S, 9C TD 8S, 9C 2D QD
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and you have only two hearts.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You have no spade that can catch the Q♠, and you have only two hearts. Pass the 9♥, 4♥ and 9♣: with no hearts left you can throw away a bad card when they are led; and with only the 7♣ to play before it, the 9♣ could soon win a club trick that others throw points on. Passing the 10♦ and 7♣ instead of the 9♥ and 9♣ costs about 1½ points on average. Each of the best passes gives away the 9♥."
  pd3056d:
    kind: pass
    hands: N:3.KQ4.9543.KJT52 T42.7653.KQ2.AQ7 J976.98.A87.9863 AKQ85.AJT2.JT6.4
    pass: right
    answer: AD 8H 9H, 8D 8H 9H, 7D 8H 9H
    close: 8C 8H 9H, 9C 8H 9H, 7D 8D 9H, 7D AD 8H, 8D AD 8H, 6C 8H 9H, 8H 9H JS, 8D AD 9H, 7D AD 9H, 7D 8D 8H, 8H 9H 7S, 8H 9H 6S, 8H 9H 9S, 8D 9H 6S, 8C AD 8H, 7D 8D AD, 8C AD 9H, 9C 8D 9H, 8D 9H 9S, 7D 8D 6S, 9C 7D AD, 9C 8D AD, 8D 8H 6S, 8C 8D 9H, 9C 7D 9H, 9C 8D 8H, 8C 9C 9H, 8D 9H 7S, 8D 9H JS, 8C 8D AD, 7D 9H 6S, 6C AD 9H, 8C 7D 9H, 7D 9H 7S, 9C AD 9H, AD 9H 7S, 9C 7D 8D, 8D 8H 9S, 8C 7D AD, 8C 8D 8H, 8H 6S 9S, 9C 7D 8H, 7D 8H 6S, AD 9H 9S, AD 9H JS, 6C 8C 9H, 8H 6S 7S, 7D 9H JS, AD 9H 6S, 6C 8D 9H, 6C AD 8H, 9H 6S 9S, 8C 7D 8H, 7D 8H 7S, 8D 8H JS, 7D 8D 7S, 8D 8H 7S, 8C 8H JS, 8C 9C 8H, 7D 8D JS, 7D 8D 9S, 8H 7S 9S
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and you have only two hearts.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You have no spade that can catch the Q♠, and you have only two hearts. Pass the 9♥, 8♥ and A♦: with no hearts left you can throw away a bad card when they are led; and the A♦ could be left to win a diamond trick that others throw points on, once your smaller ones have gone. Keep the J♠ and 9♠: spades under the Q♠ guard you if she is passed to you. If you pass the J♠ and 9♠ instead of the 9♥ and 8♥, you end up with the Q♠ about 32% of the time, up from 16%. Each of the best passes gives away the 8♥ and 9♥."
  p9d4a95:
    kind: pass
    hands: N:AJ.K9.J862.J8752 QT85.Q8643.AK53. 432.AT72.97.Q963 K976.J5.QT4.AKT4
    pass: left
    answer: QC 7D 9D, 7D 9D TH, 7D 9D AH, 9C 7D 9D, 6C 7D 9D, 7D 9D 7H, 9D TH AH, 7D 9D 3S
    close: 7D 9D 2S, 7H TH AH, 7D TH AH, 7D 9D 4S, 6C 7D AH, 6C 9D AH, 9C 7D AH, 9D AH 2S, 9D 7H AH, 7D AH 4S, 9D AH 3S, 6C 7D TH, 9C QC 7D, 6C 9C 7D, 7D 7H AH, 7D AH 2S, QC 9D TH, 7D AH 3S, 6C 9C 9D, QC 9D AH, 9D TH 4S, 6C 9D TH, 9C 7D TH, 9D AH 4S, 9C 9D AH, 7D TH 3S, 9D TH 2S, 9D TH 3S, QC 7D AH, 9C QC 9D, 9C 9D TH, 9D 7H TH, TH AH 4S, 7D TH 4S, 6C QC 7D, 9D 3S 4S, 6C QC 9D, 7D 2S 3S, 7D 2S 4S, TH AH 2S, QC 7D TH, QC 9D 4S, TH AH 3S, 7D TH 2S, 9D 2S 4S, QC 7D 2S, QC 7D 4S, QC 9D 7H, 6C TH AH, 6C 9C QC, QC TH AH, QC 9D 2S, 9D 2S 3S, 7D 7H TH, QC 7D 3S, QC 9D 3S, 7H AH 4S, 9C TH AH, 9C 7D 4S, 7D 3S 4S, 9C 9D 4S, AH 2S 4S, QC TH 3S, 7H AH 2S, 7H AH 3S, 9C 7D 2S, 6C QC AH, 6C 9C TH, AH 3S 4S
    theme: "covering"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and you have only two diamonds.", "One big card, best of all a heart, can take a point from a player who is trying for all 26."]
    why: "You have no spade that can catch the Q♠, and you have only two diamonds. Pass the 9♦, 7♦ and Q♣: with no diamonds left you can throw away a bad card when they are led; and the Q♣ could be left to win a club trick that others throw points on, once your smaller ones have gone. If you pass the A♥ instead of the 7♦, someone else shoots the moon (takes all 26 points) about 2 times in 10, up from 1 in 10. Each of the best passes gives away the 9♦."
  p7393ae:
    kind: pass
    hands: N:AQT5.T76.K62.K52 92.Q93.A8754.J86 84.A8542.QJ.A974 KJ763.KJ.T93.QT3
    pass: left
    answer: AC JD QD, 7C JD QD, 9C JD QD, JD QD 4S, 7C 9C JD, JD QD 8S
    close: 9C QD 8S, JD QD AH, JD QD 5H, 9C JD AH, JD QD 4H, 7C QD 8S, JD AH 8S, JD 4S 8S, 7C AC JD, 7C 9C QD, 7C AC QD, AC QD 4S, JD QD 8H, QD 5H 8S, 9C JD 8S, 9C QD 4S, 7C JD AH, 7C JD 8S, 7C AH 8S, JD 8H 4S, JD 5H 4S, AC QD 8S, QD 8H 8S, 9C AC JD, 9C JD 8H, AC JD 8S, 7C JD 4S, 8H AH 8S, QD 5H 4S, JD 8H AH, 7C QD 4S, JD 5H 8S, QD AH 8S, JD AH 4S, QD 4S 8S, QD 8H 4S, 7C QD AH, JD 8H 8S, 9C AH 8S, AC JD 4S, 9C AC 8S, 7C AC 8S, AC 4S 8S, 7C JD 5H, 9C AC QD, 9C AC 4S, 7C JD 8H, 9C 5H 8S, 7C JD 4H, 7C 9C AC, 9C QD AH, QD 8H AH, AC AH 8S, 7C 5H 8S, AC JD 8H, AC JD 4H, AC QD 8H, 8H AH 4S, 9C JD 4S, 7C QD 8H, 9C QD 8H, 7C 9C 8S, 7C 8H 8S, JD 4H 4S, 4C JD QD, JD 4H 8S, 7C AC 4S, AC AH 4S, 4H AH 8S, 9C 8H 8S, 9C QD 4H, 9C JD 5H, 7C 9C 4S, 7C QD 5H, QD 4H 8S, 9C JD 4H, QD 4H AH, 4C AC QD, QD AH 4S, AC QD 5H, 5H AH 8S, AC JD AH, AC QD AH, 7C QD 4H, 7C 4H 8S, 9C 4S 8S, JD 4H AH, JD 5H AH, 9C AH 4S, AC JD 5H, AC 8H 8S, 9C 5H 4S
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and you have only two diamonds.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You have no spade that can catch the Q♠, and you have only two diamonds. Pass the Q♦, J♦ and A♣: with no diamonds left you can throw away a bad card when they are led; and the A♣ could be left to win a club trick that others throw points on, once your smaller ones have gone. Keep the 4♣, which is good for losing a trick. If you pass the 9♣ and 4♣ instead of the Q♦ and A♣, you end up with the Q♠ about 3 times in 10, up from 1 in 10. Each of the best passes gives away the J♦."
  p7213b2:
    kind: pass
    hands: N:AQ53.AKQ98.3.KT7 74.432.54.J96542 KJ62.JT.KT92.AQ3 T98.765.AQJ876.8
    pass: across
    answer: TH JH KS, QC TH JH, AC TH JH
    close: TD TH JH, KD TH JH, 9D TH JH, TH JH 6S, 9D JH KS, TH JH 2S, QC KD JH, 9D TH KS, KD JH KS, AC KD JH, QC TD TH, AC TD JH, QC TD JH, QC 9D JH, QC 9D TH, QC KD TH, TD KD JH, TH JH JS, TD JH KS, AC JH KS, KD TH KS, AC 9D JH, QC AC JH, QC JH KS, TD TH KS, AC TH KS, 3C TH JH, 9D TD JH
    theme: "passing"
    difficulty: "medium"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the K♠ with three small spades to guard it.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the K♠ with three small spades to guard it. Pass the K♠, J♥ and 10♥: four spade leads could force the K♠ to win a trick with the Q♠ in it; and with no hearts left you can throw away the K♦ when they are led. You are left with the K♦, which is safer with the 2♦ to play before it. Passing the K♦ and 9♦ instead of the K♠ and J♥ costs about 3 points on average. Each of the best passes gives away the 10♥ and J♥."
  p2da0d5:
    kind: pass
    hands: N:J65.J932.K.Q7532 A2.T64.Q7632.AJT 983.A87.T954.984 KQT74.KQ5.AJ8.K6
    pass: right
    answer: 7H 8H AH, 8C 9C AH, 9C 8H AH, TD 8H AH, 8C 8H AH
    close: 9D 8H AH, 8C TD AH, 8C 9D AH, 4C 8C AH, 9C 7H AH, 8C 9C 8H, 4C 8C 8H, TD 7H AH, 9C TD AH, 4C 9C AH, 4C 8H AH, 4C 9C 8H, 5D 8H AH, 9C 9D AH, 8C 9C 9D, 9D 7H AH, 8H AH 8S, 4D 9D TD, 8H AH 9S, 5D TD AH, 8C 7H 8H, 4D TD 8H, 4D TD AH, 8C 9D 8H, 9C 7H 8H, 7H AH 9S, 9D TD AH, 8H AH 3S, 8C 9C TD, 8C 7H AH, 5D 7H AH, 9C 5D AH, 4D 9D 8H, 5D 9D TD, 8C 5D AH, 5D TD 8H, 8C 9C 7H, 4D 9D AH, 9C TD 8H, 9C 9D 8H, 8C 5D 9D, 7H AH 8S, 8C 4D 9D, 9D TD 8H, 9C 4D AH, 8C 8H 3S, 9C 4D 9D, 4D 8H AH, 8C 5D TD, 8C AH 3S, 8C AH 8S, 5D 9D AH, 9C AH 3S, 8C 4D AH, 9C 5D 9D, 4D 5D AH, 5D 9D 8H, 8C TD 8H, TD 7H 8H, TD AH 8S, 4C 8C 7H, 4C TD AH, 9C 9D 7H, 9C AH 8S, 9C 5D TD, 9C 8H 3S, 8C 9C 3S, 9C AH 9S, 4C 8C 9C, 8C 9C 5D, 4C 8C 9D, 8C 9D 7H, 4C 9D AH, 9D AH 8S, 9D TD 7H, 9C TD 7H, 5D 9D 7H, 4D 5D TD, 4C AH 8S, 8C AH 9S, 5D TD 7H, TD AH 9S, 7H AH 3S, 4C 9C 7H, 4D 5D 9D, 4C 7H AH, 8C 9C 9S, TD AH 3S, 8C 5D 8H, 8C 4D 8H, 9D AH 3S, 4D TD 7H, 4D 9D 7H, 9C 8H 9S, 8C 8H 8S, AH 3S 9S, 4C 9C 9D, 9C 8H 8S, 8C 8H 9S, AH 3S 8S
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and your hearts are the A♥, 8♥ and 7♥.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You have no spade that can catch the Q♠, and your hearts are the A♥, 8♥ and 7♥. Pass the A♥, 8♥ and 7♥: with no hearts left you can throw away a bad card when they are led. Keep the 4♦, which is good for losing a trick. Passing the 4♦ instead of the 8♥ costs about 3 points on average. Each of the best passes gives away the A♥."
  p740dd3:
    kind: pass
    hands: N:AT753..J.KJT8653 Q.AQ942.KT8762.9 J86.KT7.Q954.Q74 K942.J8653.A3.A2
    pass: left
    answer: 7H TH KH, QC TH KH, 9D TH KH, 7C TH KH, 5D TH KH, QD TH KH
    close: QC QD KH, 4D TH KH, QD 7H KH, 7C 7H KH, QC 7H KH, QC KH JS, QC 9D KH, 9D 7H KH, TH KH 8S, 9D 7H TH, 7C QC KH, 5D 9D TH, 7C QD KH, 7C QC TH, 5D QD KH, QD KH 8S, 5D 9D KH, 9D QD TH, QC 9D TH, 4C QC KH, 7C 9D KH, TH KH JS, 4C QC 9D, QC TH JS, QC 7H TH, QC 9D QD, TH KH 6S, 9D QD KH, QC 5D KH, QC TH 6S, 7C 5D KH, QD 7H TH, 7H KH 8S, 5D 9D QD, 9D KH 8S, 4D 9D KH, KH 8S JS, QD KH 6S, 7C QC 9D, 5D 7H KH, QD KH JS, QC QD TH, 7C QC QD, 4D QD TH, 4C TH KH, QC KH 8S, 5D QD TH, QC QD 6S, 5D KH JS, 4C 7C KH, 7C KH 6S, 7H KH 6S, QC 5D 9D, 4D 7H KH, 9D KH JS, 9D KH 6S, 5D 7H TH, QC KH 6S, 7C 4D KH, KH 6S JS, 4D 5D KH, 4D QD KH, 7C KH 8S, QD TH JS, 7C KH JS, 4D 9D TH, QC 5D QD, 4C 7C TH, 7C QD TH, QC QD 8S, QC 4D KH, QC TH 8S, QC QD JS, 4D 5D TH, 7H TH JS, 9D QD 7H, 7C 9D QD, 7C QC 7H, 5D 9D 7H, 7C TH JS, 9D QD JS, 7C 9D TH, 7C 5D QD, 7C QC 8S, 5D 9D 6S
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing to the left. Which three cards do you choose?"
    hints: ["You have no spade that can catch the Q♠, and your hearts are the K♥, 10♥ and 7♥.", "Pass big cards that have no small ones beside them, and empty a suit if you can."]
    why: "You have no spade that can catch the Q♠, and your hearts are the K♥, 10♥ and 7♥. Pass the K♥, 10♥ and 7♥: with no hearts left you can throw away a bad card when they are led. You still have the 4♣ and 4♦ to lose the lead with. Passing the 7♣ instead of the K♥ costs about 2 points on average. Each of the best passes gives away the 10♥ and K♥."
  p7db9a8:
    kind: pass
    hands: N:KT52.2.JT8.AKJ86 J6.AKQ54.754.QT3 Q873.J87.Q92.542 A94.T963.AK63.97
    pass: right
    answer: 7H JH QS, 8H JH QS, 7H 8H JH, 2C JH QS
    close: 9D JH QS, QD JH QS, 7H 8H QS, JH 7S QS, 5C JH QS, 9D 8H QS, JH 8S QS, QD 8H QS, 4C JH QS, 2C 8H QS, 2C 8H JH, 8H 7S QS, 2C QD QS, 8H 8S QS, 2C 9D QS, 2C 5C QS, 2D QD QS, 5C 9D QS, 9D 8H JH, 2C 4C QS, 4C 8H QS, JH 3S QS, QD 8H JH, 7S 8S QS, 2C 9D JH, 4C 5C JH, QD 7H QS, 4C 9D QS, 5C 8H QS, 3S 8S QS, 2D 8H QS, QD 7H 8H, 4C 5C 9D, 8H 3S QS, 5C 8H JH, 9D 7H QS, 2C 7H QS, 3S 7S QS, 4C 9D JH, 9D QD JH, 9D QD QS, 5C QD JH, 4C 8H JH, 4C 5C QS, 2D 9D QS, 2D 8H JH, 9D 7H JH, 2C 5C JH, 5C 9D JH, 4C 7H QS, 2C 7S QS, 2C 8S QS, 4C 5C QD, 2C 4C 9D, 5C 7H QS, 4C 7S QS, 4C QD QS, 2C 4C JH, 2C 7H JH, 2C 4C QD
    theme: "passing"
    difficulty: "hard"
    measure: "setback"
    ask: "You are passing to the right. Which three cards do you choose?"
    hints: ["You hold the Q♠ with three small spades to guard her.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the Q♠ with three small spades to guard her. Pass the Q♠, J♥ and 7♥: four spade leads could force you to take the Q♠ yourself, and she does least harm with East, who plays just before you; and the J♥ could be left to win a trick full of hearts, once your smaller ones have gone. You still have the 2♦, 3♠ and 4♣ to lose the lead with. If you pass the 8♥ and 2♣ instead of the Q♠ and J♥, you end up with the Q♠ about 16% of the time, up from 6%. Each of the best passes gives away the J♥."
  p4e888f:
    kind: pass
    hands: N:973.987542.A84.K Q65.K63.QT93.JT2 AJ82.QJ.J52.Q543 KT4.AT.K76.A9876
    pass: across
    answer: 5D JH QH, JD JH QH, JH QH AS
    close: 5C JH QH, QC JH QH, 2D JH QH, JH QH 8S, 4C JH QH, 3C JH QH, JH QH 2S, JH QH JS
    theme: "passing"
    difficulty: "easy"
    measure: "setback"
    ask: "You are passing across. Which three cards do you choose?"
    hints: ["You hold the A♠ with three small spades to guard it, which is enough here, and you have only two hearts.", "The Q♠, K♠ and A♠ are safe only with plenty of small spades to play first."]
    why: "You hold the A♠ with three small spades to guard it, which is enough here, and you have only two hearts. Pass the Q♥, J♥ and 5♦: with no hearts left you can throw away the A♠ when they are led; and you can spare the 5♦. The A♠ can stay for now, since you have small spades to play first. Passing the A♠ and Q♣ instead of the J♥ and 5♦ costs about 3 points on average. Each of the best passes gives away the J♥ and Q♥."
  pb480fc:
    kind: goal
    hands: N:Q98.JT64.QJT8.J2 KJ7652.Q72.764.4 AT4.AK9.A32.A953 3.853.K95.KQT876
    rules: standard, jack_of_diamonds=yes
    pass: right
    passes: {N: TD TH QS, E: 6D 7H QH, S: KH AH AS, W: QC KC 9D}
    played: |
      2C 4C AC TC
      TS 3S 9S AS
      7D 9D KD 8D
      6C JC KS KC
      4S QS 8S JS
      5D 6D 4D 3D
      QD AH 2D TD
      4H 2H 9H 5H
      3C 7C JH KH
      3H 6H 7S QC
      7H 6S
    goal: take JD
    solution: 5C 9C AD
    theme: "jack of diamonds"
    difficulty: "medium"
    ask: "Three tricks are left. In this game the J♦ takes 10 off your score. **Take the J♦.** There is a way that can't fail.\nThe others hold 8♣ · J♦ · 8♥ 10♥ Q♥ · 2♠ 5♠. North has no clubs. East has no clubs, diamonds or hearts."
    hints: ["In trick 11, the 9♣ can fail. West could then take the J♦ in trick 12.", "In trick 11, think which club you will need later.", "Start with the 5♣. In trick 12, when West leads the 8♥, throw away a club."]
    why: "In trick 11, when North leads the 7♥, throw away the 5♣. You keep the bigger 9♣, in case you need to win a later trick. If you play the 9♣ instead, this can happen: West takes the trick; West leads the 8♣, and takes the trick, with the J♦ in it.\nIn trick 12, when West leads the 8♥, throw away the 9♣. Keep the A♦ for now, in case you need it. If you play the A♦ instead, this can happen: North takes the trick; North leads the J♦, and takes the trick."
  p920d4f:
    kind: goal
    hands: N:Q63.KQT753.6.AT9 AK.J6.A953.KQJ75 74.9.QJ8742.8432 JT9852.A842.KT.6
    rules: standard, jack_of_diamonds=yes
    played: |
      2C 6C AC KC
      6D 9D QD TD
      7S JS 6S AS
      3D 2D KD QS
      2S 3S KS 4S
      5D 4D AH TC
      6H 9H 8H 7H
      7D 4H 9C AD
      5C 4C 2H KH
      7C
    goal: take JD
    solution: 8C JD
    theme: "jack of diamonds"
    difficulty: "hard"
    ask: "Four tricks are left. In this game the J♦ takes 10 off your score. **Take the J♦.** There is a way that can't fail.\nThe others hold J♣ Q♣ · 3♥ 5♥ 10♥ J♥ Q♥ · 5♠ 8♠ 9♠ 10♠. West has no clubs. North has no clubs."
    hints: ["In trick 10, the 3♣ can fail. East could then take the J♦ in trick 13.", "In trick 10, make sure of taking the trick.", "Start with the 8♣. In trick 11, make sure of taking the trick."]
    why: "In trick 10, when East leads the 7♣, take the trick with the 8♣. You need the lead. If you play the 3♣ instead, this can happen: East takes the trick; East leads the J♣, and takes the trick; East leads the J♥, and takes the trick; East leads the Q♣, and takes the trick, with the J♦ in it.\nIn trick 11, lead the 8♦ or J♦, which must win. That keeps the lead. If you play the 3♣ instead, this can happen: East takes the trick; East leads the J♥, and takes the trick; East leads the J♣, and takes the trick, with the J♦ in it."
  pbf85b1:
    kind: goal
    hands: N:QJ83.7654.95.K92 A95.Q9.AQJ642.J5 T742.KJ83.T.A874 K6.AT2.K873.QT63
    rules: standard, jack_of_diamonds=yes
    pass: right
    passes: {N: KC 9D QS, E: 9H QH AS, S: AC TD KH, W: TH AH KS}
    played: |
      2C AC 8C KC
      9S TS 6S AS
      JS 5S 7S QS
      3C 9C JC 7C
      5C 4C QC QH
      2H 4H KH JH
      2D AH 3D 5D
      3S AD 2S 9D
      5H QD 3H 8D
      6H TD
    goal: take JD
    solution: 8H TH KS 4S
    theme: "jack of diamonds"
    difficulty: "medium"
    ask: "Four tricks are left. In this game the J♦ takes 10 off your score. **Take the J♦.** There is a way that can't fail.\nThe others hold 6♣ 10♣ · 4♦ 6♦ 7♦ J♦ K♦ · 7♥ 9♥ · 8♠. West has no hearts or spades. North has no clubs. East has no hearts or spades."
    hints: ["In trick 10, the 10♥ can fail. North could then take the J♦ in trick 13.", "In trick 10, make sure of taking the trick.", "Start with the 8♥. In trick 11, don't lead the 4♠."]
    why: "In trick 10, when North leads the 6♥, take the trick with the 8♥. You need the lead. You keep the bigger 10♥, in case you need to win a later trick. If you play the 10♥ instead, this can happen: you take the trick; you lead the K♠, and it takes the trick; you lead the 4♠, and it takes the trick; you lead the 8♥, and North takes that trick, with the J♦ in it.\nIn trick 11, lead any card but the 4♠. If you play the 4♠ instead, this can happen: North takes the trick, with the J♦ in it."
  p456bd8:
    kind: goal
    hands: N:AQ76.J9832.AKQ.2 K543.A74.62.AQT3 8.KT65.JT95.K984 JT92.Q.8743.J765
    rules: standard, jack_of_diamonds=yes
    pass: across
    passes: {N: JH QS AS, E: AC AH KS, S: KC TH KH, W: 5C JC QH}
    played: |
      2C QC 9C AC
      3D AD 6D TD
      7S 5S AS KS
      4C 7C KC JC
      6S 4S 8S JS
      TS KH 3S QS
      5D 4D KD 2D
      2H 4H 5H AH
      7D QD QH 9D
      3H 7H
    goal: take JD
    solution: JH JD
    theme: "jack of diamonds"
    difficulty: "hard"
    ask: "Four tricks are left. In this game the J♦ takes 10 off your score. **Take the J♦.** There is a way that can't fail.\nThe others hold 3♣ 5♣ 6♣ 10♣ · 8♦ · 8♥ 9♥ 10♥ · 2♠ 9♠. North has no spades. East has no diamonds. You passed the 10♥ to North."
    hints: ["In trick 10, the 6♥ can fail. North could then take the J♦ in trick 13.", "In trick 10, make sure of taking the trick.", "Start with the J♥. In trick 11, make sure of taking the trick."]
    why: "In trick 10, when North leads the 3♥, take the trick with the J♥. You need the lead. If you play the 6♥ instead, this can happen: East takes the trick; East leads the 3♣, and North takes that trick; North leads the 5♣, and takes the trick; North leads the 10♥, and takes the trick, with the J♦ in it.\nIn trick 11, lead the J♦, which must win. That wins the J♦. If you play the 6♥ instead, this can happen: North takes the trick; North leads the 8♥, and takes the trick; North leads the 9♥, and takes the trick, with the J♦ in it."
  p52d0e9:
    kind: goal
    hands: N:Q8765.K74.Q95.52 AK2.982.J742.JT3 JT94.J.AT86.AK64 3.AQT653.K3.Q987
    rules: standard, jack_of_diamonds=yes
    played: |
      2C JC AC QC
      JS 3S 8S AS
      7D TD 3D 9D
      TS 9C 7S KS
      2S 9S 8C 6S
      4S 7C 5S 9H
      5D 4D 8D KD
      3H 4H 2H JH
      6D AH QD 2D
      5C 3C
    goal: take JD
    solution: KC AD
    theme: "jack of diamonds"
    difficulty: "hard"
    ask: "Four tricks are left. In this game the J♦ takes 10 off your score. **Take the J♦.** There is a way that can't fail.\nThe others hold 10♣ · J♦ · 5♥ 6♥ 7♥ 8♥ 10♥ Q♥ K♥ · Q♠. West has no diamonds or spades. East has no spades."
    hints: ["In trick 10, the 4♣ can fail. North could then take the J♦ in trick 11.", "In trick 10, make sure of taking the trick.", "Start with the K♣. In trick 11, make sure of taking the trick."]
    why: "In trick 10, when North leads the 5♣, take the trick with the K♣. You need the lead. If you play the 4♣ instead, this can happen: North takes the trick; North leads the Q♠, and takes the trick, with the J♦ in it.\nIn trick 11, lead the A♦, which must win. The J♦ has to fall on this trick. If you play the 4♣ instead, this can happen: North takes the trick, with the J♦ in it."
  p9762bc:
    kind: goal
    hands: N:JT97.T.KJ854.K72 K42.J95.Q76.AT96 AQ865.864.T2.QJ4 3.AKQ732.A93.853
    rules: standard, jack_of_diamonds=yes
    pass: across
    passes: {N: KC 8D TH, E: AC JH KS, S: JC QC TD, W: QH KH AH}
    played: |
      2C TC KC AC
      9D KD 7D 8D
      JS 4S AS KS
      4C 3C QC 9C
      TS 2S 8S 3S
      9S AH 6S JH
      7S QH 5S 7H
      4D QD 2D 3D
      KH 8H 3H JC
      6D QS AD TD
      2H 7C 5H
    goal: take JD
    solution: 6H TH 4H
    theme: "jack of diamonds"
    difficulty: "hard"
    ask: "Three tricks are left. In this game the J♦ takes 10 off your score. **Take the J♦.** There is a way that can't fail.\nThe others hold 5♣ 6♣ 8♣ · 5♦ J♦ · 9♥. North has no hearts."
    hints: ["In trick 11, the 4♥ can fail. East could then take the J♦ in trick 12.", "In trick 11, make sure of taking the trick.", "Start with the 6♥. In trick 12, make sure of taking the trick."]
    why: "In trick 11, when West leads the 2♥, take the trick with the 6♥. You need the lead. If you play the 4♥ instead, this can happen: East takes the trick; East leads the 6♣, and takes the trick, with the J♦ in it.\nIn trick 12, lead the 10♥, which must win. That keeps the lead. If you play the 4♥ instead, this can happen: East takes the trick, with the J♦ in it."
  p09fcb6:
    kind: goal
    hands: N:KT7.AQ4.QJ72.QJ4 A942.J753..K7632 85.KT86.AT93.AT5 QJ63.92.K8654.98
    rules: standard, jack_of_diamonds=yes
    pass: across
    passes: {N: QH AH KS, E: KC JH AS, S: AC TH KH, W: 8C 9C QS}
    played: |
      2C TC KC AC
      TS 9S 8S AS
      JS 7S 4S KS
      5S 6S KH 2S
      3S TH QS AH
      3H 6H 2H 4H
      5C JH 4C 3C
      TD 8D QD 7H
      2D 5H 3D 6D
      4D 7D 9C
    goal: take JD
    solution: 9D AD
    theme: "jack of diamonds"
    difficulty: "medium"
    ask: "Four tricks are left. In this game the J♦ takes 10 off your score. **Take the J♦.** There is a way that can't fail.\nThe others hold 6♣ 7♣ 8♣ J♣ Q♣ · 5♦ J♦ K♦ · 9♥. West has no clubs. East has no diamonds."
    hints: ["In trick 10, the A♦ can fail. West could then take the J♦ in trick 13.", "In trick 10, make sure of taking the trick.", "Start with the 9♦. In trick 11, don't lead the 8♥."]
    why: "In trick 10, when West leads the 4♦, take the trick with the 9♦. You need the lead. You keep the bigger A♦, in case you need to win a later trick. If you play the A♦ instead, this can happen: you take the trick; you lead the Q♥, and it takes the trick; you lead the 8♥, and it takes the trick; you lead the 9♦, and West takes that trick, with the J♦ in it.\nIn trick 11, lead any card but the 8♥. If you play the 8♥ instead, this can happen: West takes the trick, with the J♦ in it."
  pe7ea00:
    kind: goal
    hands: N:A54.KT64.64.T953 T9.A873.K5.AQJ62 K732.QJ952.QT83. QJ86..AJ972.K874
    rules: standard, jack_of_diamonds=yes
    pass: right
    passes: {N: TH KH AS, E: QC AC AH, S: JH QH KS, W: KC 9D QS}
    played: |
      2C KC 8C AC
      5S TS 7S AS
      JS 4S 9S 3S
      8S AH KS QS
      5D TD AD 6D
      4C 3C JC 9H
      6C 9D 7C QC
      4D KD 8D 7D
      3H 2H TH 6H
      2D 4H QH
    goal: take JD
    solution: 3D QD
    theme: "jack of diamonds"
    difficulty: "medium"
    ask: "Four tricks are left. In this game the J♦ takes 10 off your score. **Take the J♦.** There is a way that can't fail.\nThe others hold 5♣ 9♣ 10♣ · J♦ · 7♥ 8♥ J♥ K♥ · 6♠. North has no diamonds or spades. East has no diamonds. You passed the J♥ to East."
    hints: ["In trick 10, the Q♦ can fail. East could then take the J♦ in trick 11.", "In trick 10, make sure of taking the trick.", "Start with the 3♦. In trick 11, make sure of taking the trick."]
    why: "In trick 10, when West leads the 2♦, take the trick with the 3♦. You need the lead. You keep the bigger Q♦, in case you need to win a later trick. If you play the Q♦ instead, this can happen: you take the trick; you lead the 2♠, and East takes that trick, with the J♦ in it.\nIn trick 11, lead the Q♦, which must win. The J♦ has to fall on this trick. If you play the 2♠ instead, this can happen: East takes the trick, with the J♦ in it."
  p0812f2:
    kind: goal
    hands: N:KJT.8742.T95.Q92 A63.QT9.Q82.AJ63 987.AJ5.AJ74.KT7 Q542.K63.K63.854
    rules: standard, jack_of_diamonds=yes
    played: |
      2C AC KC 8C
      8D AD 6D TD
      9S 5S JS AS
      6S 8S 4S KS
      TS 3S 7S 2S
      5D 2D 7D 3D
      4D KD 9D QD
      4C QC JC TC
      9C 6C 7C 5C
      2H 9H
    goal: take JD
    solution: AH JD
    theme: "jack of diamonds"
    difficulty: "hard"
    ask: "Four tricks are left. In this game the J♦ takes 10 off your score. **Take the J♦.** There is a way that can't fail.\nThe others hold 3♣ · 3♥ 4♥ 6♥ 7♥ 8♥ 10♥ Q♥ K♥ · Q♠. North has no clubs or spades."
    hints: ["In trick 10, the 5♥ can fail. West could then take the J♦ in trick 13.", "In trick 10, make sure of taking the trick.", "Start with the A♥. In trick 11, make sure of taking the trick."]
    why: "In trick 10, when North leads the 2♥, take the trick with the A♥. You need the lead. If you play the 5♥ instead, this can happen: East takes the trick; East leads the 3♣, and takes the trick; East leads the Q♠, and takes the trick; East leads the 10♥, and West takes that trick, with the J♦ in it.\nIn trick 11, lead the J♦, which must win. That wins the J♦. If you play the 5♥ instead, this can happen: East takes the trick; East leads the Q♥, and takes the trick; East leads the 3♣, and takes the trick, with the J♦ in it."
  p37e4ef:
    kind: goal
    hands: N:KT7.A543.742.J92 Q962.T62.AT5.KQ3 A85.KQ9.KJ63.T75 J43.J87.Q98.A864
    rules: standard, jack_of_diamonds=yes
    played: |
      2C KC TC AC
      JS TS 9S AS
      8S 4S 7S 6S
      5S 3S KS QS
      7D TD KD 9D
      5C 8C JC QC
      3C 7C 4C 9C
      2D 5D 6D 8D
      QD 4D AD 3D
      2S KH JH AH
      2H
    goal: take JD
    solution: QH JD
    theme: "jack of diamonds"
    difficulty: "hard"
    ask: "Three tricks are left. In this game the J♦ takes 10 off your score. **Take the J♦.** There is a way that can't fail.\nThe others hold 6♣ · 3♥ 4♥ 5♥ 6♥ 7♥ 8♥ 10♥."
    hints: ["In trick 11, the 9♥ can fail. East could then take the J♦ in trick 13.", "In trick 11, make sure of taking the trick.", "Start with the Q♥. In trick 12, make sure of taking the trick."]
    why: "In trick 11, when East leads the 2♥, take the trick with the Q♥. You need the lead. If you play the 9♥ instead, this can happen: North takes the trick; North leads the 6♣, and takes the trick; North leads the 3♥, and East takes that trick, with the J♦ in it.\nIn trick 12, lead the J♦, which must win. That wins the J♦. If you play the 9♥ instead, this can happen: East takes the trick; East leads the 6♥, and takes the trick, with the J♦ in it."
  p36960b:
    kind: goal
    hands: N:9.AKJ964.K963.Q5 AKQJT73.7.Q87.K6 84.QT.AJ52.AT873 652.8532.T4.J942
    pass: across
    passes: {N: QC KH AH, E: 7D 8D 7H, S: AC TH QH, W: 9C JC TD}
    played: |
      2C AC 6C QC
      9S AS 8S 6S
      QD AD 8D KD
      4S 5S QH 7S
      KS AH 2S JH
      QS 5D 7D 6H
      KC 8C 4C 5C
      JS 3C 4D 4H
      JC 7C 8H TH
      TS 2D 7H 9H
      3S
    goal: stop the moon
    solution: JD KH TC
    bots: {"E": "shooter"}
    theme: "stopping the moon"
    difficulty: "medium"
    ask: "Three tricks are left. East has every point so far. **Stop the moon.** There is a way that can't fail.\nThe others hold 9♣ · 3♦ 6♦ 9♦ 10♦ · 2♥ 3♥ 5♥. West has no clubs. North has no clubs."
    hints: ["In trick 11, the K♥ can fail. Which of your cards could still take a point?", "In trick 11, throw away a diamond.", "Start with the J♦. In trick 12, when East leads the 10♦, throw away a heart."]
    why: "In trick 11, when East leads the 3♠, throw away the J♦. Keep the K♥ for now, in case you need it. If you play the K♥ instead, this can happen: East takes the trick, with two hearts in it; East leads the 3♥, and takes the trick, with two hearts in it. That is the moon.\nIn trick 12, when East leads the 10♦, throw away the K♥. Keep the 10♣ for now, in case you need it. If you play the 10♣ instead, this can happen: East takes the trick, with a heart in it; East leads the 9♣, and takes the trick, with two hearts in it. That is the moon."
  p2da786:
    kind: goal
    hands: N:AKT87.75.J964.75 Q3.93.AT8.AKT983 942.AT4.Q753.QJ2 J65.KQJ862.K2.64
    pass: right
    passes: {N: JD KS AS, E: 3H 9H 3S, S: QC TH AH, W: KD QH KH}
    played: |
      2C 6C 7C AC
      AD KD JD 9D
      TD 7D 2D 6D
      8D 5D AS 4D
      KC JC 4C 5C
      QC KH KS 9H
      TC QD 2H 7H
      9C 3D 5S 5H
      8C 9S JH 3H
      QS 4S 6S 8S
      3C
    goal: stop the moon
    solution: 2S 4H QH
    bots: {"E": "shooter"}
    theme: "stopping the moon"
    difficulty: "easy"
    ask: "Three tricks are left. East has every point so far. **Stop the moon.** There is a way that can't fail.\nThe others hold 6♥ 8♥ 10♥ A♥ · 3♠ 7♠ 10♠ J♠. You passed the 10♥ and A♥ to East."
    hints: ["In trick 11, the Q♥ can fail. Which of your cards could still take a point?", "In trick 11, throw away a spade.", "Start with the 2♠. In trick 12, when East leads the A♥, think which card you will need later."]
    why: "In trick 11, when East leads the 3♣, throw away the 2♠. Keep the Q♥ for now, in case you need it. If you play the Q♥ instead, this can happen: East takes the trick, with two hearts in it; East leads the A♥, and takes the trick, with three hearts in it; East leads the 10♥, and takes the trick, with a heart in it. That is the moon.\nIn trick 12, when East leads the A♥, play the 4♥, under the A♥. You keep the bigger Q♥, in case you need to win a later trick. If you play the Q♥ instead, this can happen: East takes the trick, with three hearts in it; East leads the 10♥, and takes the trick, with two hearts in it. That is the moon."
  pec076a:
    kind: goal
    hands: N:QJ3.KT876.AKJ5.5 A96.J952.6.AJ862 T42.AQ43.QT872.3 K875..943.KQT974
    pass: right
    passes: {N: AD KH QS, E: AC JH AS, S: QD QH AH, W: QC KC KS}
    played: |
      2C KC TC AC
      5C 6C QC 9C
      3C 4C AS JC
      9S TS 8S JS
      3S 6S 4S 7S
      7C KD 8C KS
      QD TD AD JD
      3D 5D 6D 8D
      2S 5S JH AH
      9D TH QH
    goal: stop the moon
    solution: 2D 4H 3H 7D
    bots: {"W": "shooter"}
    theme: "stopping the moon"
    difficulty: "medium"
    ask: "Four tricks are left. West has every point so far. **Stop the moon.** There is a way that can't fail.\nThe others hold 4♦ · 2♥ 5♥ 6♥ 7♥ 8♥ 9♥ K♥ · Q♠. North has no diamonds or spades. East has no diamonds or spades."
    hints: ["In trick 10, the 7♦ can fail. Which of your cards could still take a point?", "In trick 10, think which card you will need later.", "Start with the 2♦. In trick 11, when West leads the Q♠, throw away a heart."]
    why: "In trick 10, when West leads the 9♦, play the 2♦, under the 9♦. You keep the bigger 7♦, in case you need to win a later trick. If you play the 7♦ instead, this can happen: West takes the trick, with two hearts in it; West leads the Q♠, and takes the trick, with the Q♠ and three hearts in it; West leads the 4♦, and takes the trick, with two hearts in it; West leads the K♥, and takes the trick, with four hearts in it. That is the moon.\nIn trick 11, when West leads the Q♠, throw away the 3♥ or 4♥. Keep the 7♦ for now, in case you need it. If you play the 7♦ instead, this can happen: West takes the trick, with the Q♠ and two hearts in it; West leads the 4♦, and takes the trick, with three hearts in it; West leads the K♥, and takes the trick, with four hearts in it. That is the moon."
  pfb89ff:
    kind: goal
    hands: N:Q9765.Q87.Q97.A4 AKJ84.53.A85.QT5 T.AJ2.KJ43.J9832 32.KT964.T62.K76
    pass: right
    passes: {N: 7D 9D QD, E: 5C 3H 5H, S: KD JH AH, W: KC TH KH}
    played: |
      2C 7C AC QC
      4C TC 9C 6C
      AD JD QD QS
      5D 4D 2D QH
      AS TS 3S 7S
      KS 2H 2S 6S
      JS JC 9H 5S
      KD 3D TD 9S
      8S 8C 4H 8H
      4S 3C 9D 7H
      AH
    goal: stop the moon
    solution: TH KC KH
    bots: {"E": "shooter"}
    theme: "stopping the moon"
    difficulty: "hard"
    ask: "Three tricks are left. East has every point so far. **Stop the moon.** There is a way that can't fail.\nThe others hold 5♣ · 6♦ 7♦ 8♦ · 3♥ 5♥ 6♥ J♥. North has no diamonds. You passed the J♥ to East."
    hints: ["In trick 11, the K♥ can fail. Which of your cards could still take a point?", "In trick 11, think which card you will need later.", "Start with the 10♥. In trick 12, when East leads the 8♦, throw away a club."]
    why: "In trick 11, when East leads the A♥, play the 10♥, under the A♥. You keep the bigger K♥, in case you need to win a later trick. If you play the K♥ instead, this can happen: East takes the trick, with four hearts in it; East leads the J♥, and takes the trick, with three hearts in it. That is the moon.\nIn trick 12, when East leads the 8♦, throw away the K♣. Keep the K♥ for now, in case you need it. If you play the K♥ instead, this can happen: East takes the trick, with two hearts in it; East leads the J♥, and takes the trick, with a heart in it. That is the moon."
  p2976bf:
    kind: goal
    hands: N:AKQT.752.AKQ3.J4 J542.T6.T876.532 8.A98.954.KQT976 9763.KQJ43.J2.A8
    pass: left
    passes: {N: QS KS AS, E: TD 6H TH, S: KC 9H AH, W: AC QH KH}
    played: |
      2C QC KC AC
      TS 5S 8S 9S
      AD 8D TD JD
      4C 3C 6C 8C
      7S JC AS TH
      KS 8H 6S KD
      QS 6H 3S QD
      JS 9C JH 7H
      4S 7C 9H 5H
      2S 5D 4H KH
      7D
    goal: stop the moon
    solution: 9D TC
    bots: {"E": "shooter"}
    theme: "stopping the moon"
    difficulty: "hard"
    ask: "Three tricks are left. East has every point so far. **Stop the moon.** There is a way that can't fail.\nThe others hold 5♣ · 2♦ 3♦ 6♦ · 2♥ 3♥ Q♥ A♥. You passed the A♥ to West."
    hints: ["In trick 11, the 4♦ can fail. Which of your cards could still take a point?", "In trick 11, make sure of taking the trick.", "Start with the 9♦. In trick 12, make sure of taking the trick."]
    why: "In trick 11, when East leads the 7♦, take the trick with the 9♦. You need the lead. If you play the 4♦ instead, this can happen: East takes the trick, with a heart in it; East leads the Q♥, and takes the trick, with three hearts in it. That is the moon.\nIn trick 12, lead the 10♣, which must win. The trick is sure to hold a point, and one is enough. If you play the 4♦ instead, this can happen: East takes the trick, with two hearts in it; East leads the Q♥, and takes the trick, with two hearts in it. That is the moon."
  p454fc5:
    kind: goal
    hands: N:J92.J983.832.T97 KT8.Q76.KQ74.KJ2 A63.AKT4.AJ5.543 Q754.52.T96.AQ86
    pass: right
    passes: {N: TC 9H JH, E: KD QH KS, S: AD AH AS, W: QC AC QS}
    played: |
      2C AC TC 9C
      JD TD KD AD
      4D 5D 9D 8D
      7S JS TS 6S
      7C KC QC 8C
      JC 5C 6C KS
      7D QS 6D 3D
      8S 3S 5S 2S
      AS 4H 4S 9S
      QD
    goal: stop the moon
    solution: 4C TH KH
    bots: {"E": "shooter"}
    theme: "stopping the moon"
    difficulty: "hard"
    ask: "Four tricks are left. East has every point so far. **Stop the moon.** There is a way that can't fail.\nThe others hold 2♦ · 2♥ 3♥ 5♥ 6♥ 7♥ 8♥ 9♥ J♥ Q♥ A♥. You passed the A♥ to East."
    hints: ["In trick 10, the K♥ can fail. Which of your cards could still take a point?", "In trick 10, throw away a club.", "Start with the 3♣ or 4♣. In trick 11, when East leads the A♥, think which card you will need later."]
    why: "In trick 10, when East leads the Q♦, throw away the 3♣ or 4♣. Keep the K♥ for now, in case you need it. If you play the K♥ instead, this can happen: East takes the trick, with two hearts in it; East leads the A♥, and takes the trick, with four hearts in it; East leads the 7♥, and takes the trick, with three hearts in it; East leads the Q♥, and takes the trick, with three hearts in it. That is the moon.\nIn trick 11, when East leads the A♥, play the 10♥, under the A♥. You keep the bigger K♥, in case you need to win a later trick. If you play the K♥ instead, this can happen: East takes the trick, with four hearts in it; East leads the Q♥, and takes the trick, with four hearts in it; East leads the 9♥, and takes the trick, with three hearts in it. That is the moon."
  p569433:
    kind: goal
    hands: N:6.AT762..KQT7543 K95.J9.AJ96542.2 Q873.Q53.QT83.AJ AJT42.K84.K7.986
    pass: left
    passes: {N: KC TH AH, E: 9H JH KS, S: JC AC QS, W: KD 8H KH}
    played: |
      2C KS AC QC
      7D KD AD QD
      9S 8S AS 6S
      6C 5C KC TD
      5S 7S 4S KH
      3S 2S 8H AH
      QH 4H 7H TH
      JH QS 2H 9D
    goal: shoot the moon
    solution: 9H 3H 5H
    theme: "shooting the moon"
    difficulty: "medium"
    ask: "Five tricks are left. You have every point so far. **Shoot the moon.** There is a way that can't fail.\nThe others hold 3♣ 4♣ 7♣ 8♣ 9♣ 10♣ J♣ · 2♦ 4♦ 5♦ 6♦ J♦ · 6♥ · 10♠ J♠. West has no hearts. North has no spades. East has no hearts or spades. You passed the J♣ to West."
    hints: ["In trick 9, the 3♦ can fail. What could the players after you do?", "In trick 9, make sure of taking the trick.", "Start with the 9♥. In trick 10, make sure of taking the trick."]
    why: "In trick 9, lead the 9♥, which must win. That keeps the lead. If you play the 3♦ instead, this can happen: East takes the trick, with a heart in it. The moon is gone.\nIn trick 10, lead the 3♥ or 5♥, which must win. That keeps the lead. If you play the 3♦ instead, this can happen: East takes the trick; East leads the J♦, and takes the trick; East leads the 2♦, and takes the trick, with a heart in it. The moon is gone."
  p0ff88a:
    kind: goal
    hands: N:864.95.KQT987.KT K73.J762.2.Q9763 A52.AQT43.643.A5 QJT9.K8.AJ5.J842
    pass: right
    passes: {N: TC KC KD, E: QC JH KS, S: AC AH AS, W: AD KH QS}
    played: |
      2C QC 3C 5C
      7D 2D 3D KD
      JS 8S 3S 2S
      TS 6S 7S 5S
      9S 4S AS QS
      6C KH 4C JH
      2H 3H 8H 5H
      5D 8D AH 4D
      9D 7H 6D JD
      8C 9H 7C QH
      TC QD 9C
    goal: take no points
    solution: AD TH 4H
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold J♣ K♣ A♣ · 10♦ · 6♥ · K♠. North has no clubs. East has no diamonds. You passed the A♣ to East."
    hints: ["In trick 11, the 10♥ can fail. Your A♦ could be left to take a later trick.", "In trick 11, throw away a diamond.", "Start with the A♦. In trick 12, when West leads the J♣, think which heart you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when West leads the 10♣, throw away the A♦. No diamond that is left can beat it. The 10♥ can wait, since your 4♥ fits under the next heart that is led. If you play the 10♥ instead, this can happen: West takes the trick, with a heart in it; West leads the 10♦, and your A♦ has to take the trick, with a heart in it.\nIn trick 12, when West leads the J♣, throw away the 10♥. You keep the smaller 4♥, to lose a later trick with. If you play the 4♥ instead, this can happen: East takes the trick, with a heart in it; East leads the 6♥, and your 10♥ takes the trick, with two hearts in it."
  pb56bb9:
    kind: goal
    hands: N:Q5.AJ9.T9.T65432 KT76.T75.KQJ7.QJ J84.K432.A532.97 A932.Q86.864.AK8
    played: |
      2C JC 7C AC
      8D TD 7D 2D
      9D JD 3D 6D
      6S 4S 9S 5S
      4D QS QD 5D
      7S 8S 3S AH
      2H 6H 9H 5H
      3C QC 9C KC
      2S JH TS JS
      3H QH TC 7H
      8C 6C TH
    goal: take no points
    solution: AD 4H KH
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 4♣ 5♣ · K♦ · 8♥ · K♠ A♠. North has no diamonds, hearts or spades. East has no clubs."
    hints: ["In trick 11, the K♥ can fail. Your A♦ could be left to take a later trick.", "In trick 11, throw away a diamond.", "Start with the A♦. In trick 12, when West leads the 8♥, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when West leads the 8♣, throw away the A♦. No diamond that is left can beat it. The K♥ can wait, since your 4♥ fits under the next heart that is led. If you play the K♥ instead, this can happen: West takes the trick, with two hearts in it; West leads the K♦, and your A♦ has to take the trick, with a heart in it.\nIn trick 12, when West leads the 8♥, play the 4♥, under the 8♥. If you play the K♥ instead, this can happen: you take the trick, with two hearts in it."
  p62c2b0:
    kind: goal
    hands: N:T42.T9.K963.AK64 K53.AJ752.J8.Q75 Q976.K.AQT7542.3 AJ8.Q8643..JT982
    pass: left
    passes: {N: AC 9H TH, E: QC AH KS, S: AD KH QS, W: JC QH AS}
    played: |
      2C KC 5C 3C
      4C 7C QC TC
      2D AD KD 8D
      8C 6C AC AH
      2H KS 3H QH
      3D JD 4D QS
      3S 6S JS AS
      2S 5S 7S 8S
      9C JC JH
    goal: take no points
    solution: 9S 5D 7D QD TD
    theme: "discarding"
    difficulty: "easy"
    ask: "Five tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 6♦ 9♦ · 4♥ 5♥ 6♥ 7♥ 8♥ 9♥ 10♥ K♥ · 4♠ 10♠. West has no diamonds. You passed the K♥ to West."
    hints: ["In trick 9, the Q♦ can fail. Your 9♠ could be left to take a later trick.", "In trick 9, throw away a spade.", "Start with the 9♠. In trick 10, when North leads the 6♦, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 9, when West leads the 9♣, throw away the 9♠. It is your only spade, so you would have to play it if the 4♠ were led. The Q♦ can wait, since your 5♦ fits under the next diamond that is led. If you play the Q♦ instead, this can happen: North takes the trick, with a heart in it; North leads the 4♠, and your 9♠ takes the trick, with two hearts in it.\nIn trick 10, when North leads the 6♦, play the 5♦, under the 6♦. If you play the Q♦ instead, this can happen: you take the trick, with two hearts in it."
  p77cc61:
    kind: goal
    hands: N:KQ65.8763.KT75.K A4.KQ.AQ2.JT8742 9.J9542.843.AQ65 JT8732.AT.J96.93
    pass: across
    passes: {N: KC QS KS, E: AD KH AS, S: QC AC JH, W: JD TH AH}
    played: |
      2C 5C 9C AC
      6S 4S 9S AS
      JS 5S AH KS
      2H KH JH TH
      TS QC QH QS
      3D AD KD 2D
      3C 8H 4C 6C
      4D 9D TD JD
      7C KC 6D 7H
      4H 8S 3H QD
    goal: take no points
    solution: 8D 5H 9H
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 8♣ 10♣ J♣ · 5♦ 7♦ · 6♥ · 2♠ 3♠ 7♠. West has no clubs or hearts. North has no clubs or spades. East has no hearts or spades."
    hints: ["In trick 11, the 5♥ can fail. Your 9♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the 8♦. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the 8♦, which must win. The trick is free: nobody who plays after you can put a point on it. If you play the 5♥ instead, this can happen: North takes the trick, with two hearts in it; North leads the 5♦, and your 8♦ takes the trick; you are stuck on lead, and your 9♥ takes the next trick, with a heart in it.\nIn trick 12, lead the 5♥. Someone has to beat it, so you lose the lead. If you play the 9♥ instead, this can happen: you take the trick, with two hearts in it."
  pc5a3d9:
    kind: goal
    hands: N:T5.J52.AJ5.QT654 KJ.AKQ.KT72.KJ87 A9872.T76.9864.2 Q643.9843.Q3.A93
    pass: across
    passes: {N: JD AD JH, E: KH AH KS, S: TH 9S AS, W: AC QD QS}
    played: |
      2C 9C QC 7C
      5D 2D 4D 3D
      4C 8C JH 3C
      7D 6D KS AS
      TD 8D AH TH
      JC 7H 9H TC
      JS 2S 6S 9S
      QD 9D 8H 5H
      QH 6H KH 2H
      4S TS QS 7S
      KC
    goal: take no points
    solution: 8S JD
    theme: "discarding"
    difficulty: "easy"
    ask: "Three tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 5♣ 6♣ A♣ · K♦ · 3♥ 4♥ · 3♠ 5♠. West has no clubs or diamonds. North has no diamonds."
    hints: ["In trick 11, the A♦ can fail. Your 8♠ could be left to take a later trick.", "In trick 11, throw away a spade.", "Start with the 8♠. In trick 12, when East leads the K♦, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 11, when East leads the K♣, throw away the 8♠. No spade that is left can beat it. The A♦ can wait, since your J♦ fits under the next diamond that is led. If you play the A♦ instead, this can happen: East takes the trick; East leads the 5♠, and your 8♠ takes the trick, with a heart in it.\nIn trick 12, when East leads the K♦, play the J♦, under the K♦. If you play the A♦ instead, this can happen: you take the trick, with a heart in it."
  peb6f14:
    kind: goal
    hands: N:K2.T98.JT842.A82 T6.KJ7652.K.JT73 J43.AQ4.A9653.K6 AQ9875.3.Q7.Q954
    pass: right
    passes: {N: AC TH KS, E: KD JH KH, S: KC AD AH, W: QC 7D QD}
    played: |
      2C 3C 6C AC
      4C 8C 7C QC
      3D QS 2D AD
      6S 3S AS 2S
      5C KH TC QH
      2H 4H 3H JH
      4D AH 5D TH
      4S 5S 9H TS
      5H
    goal: take no points
    solution: JS 7D 9D
    theme: "discarding"
    difficulty: "easy"
    ask: "Five tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 9♣ J♣ K♣ · 8♦ 10♦ J♦ K♦ · 6♥ 7♥ 8♥ · 7♠ 8♠ 9♠ K♠. West has no diamonds. North has no clubs or spades. East has no diamonds. You passed the K♣ to East."
    hints: ["In trick 9, the Q♦ can fail. Your J♠ could be left to take a later trick.", "In trick 9, throw away a spade.", "Start with the J♠. In trick 10, when North leads the 8♦, let someone else take the trick."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 9, when East leads the 5♥, throw away the J♠. It is your only spade, so you would have to play it if the 7♠, 8♠ or 9♠ were led. The Q♦ can wait, since your 6♦ fits under the next diamond that is led. If you play the Q♦ instead, this can happen: West takes the trick, with three hearts in it; West leads the 7♠, and your J♠ has to take the trick, with a heart in it.\nIn trick 10, when North leads the 8♦, play the 6♦ or 7♦, under the 8♦. If you play the Q♦ instead, this can happen: you take the trick, with a heart in it."
  p73eba9:
    kind: goal
    hands: N:752.AK9764.5.A43 AKQJ4.5.QJ93.J92 983.83.AK8642.T7 T6.QJT2.T7.KQ865
    played: |
      2C 7C KC AC
      7S 4S 3S TS
      6S 5S JS 8S
      3D 2D TD 5D
      7D AH 9D 4D
      5H 3H 2H 4H
      9C TC 8C 4C
      6D TH 9H JD
      JC 8H QC 3C
      JH 7H QS
    goal: take no points
    solution: 9S AD KD
    theme: "discarding"
    difficulty: "easy"
    ask: "Four tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 5♣ 6♣ · Q♦ · 6♥ Q♥ K♥ · 2♠ K♠ A♠. West has no diamonds. North has no diamonds. East has no hearts."
    hints: ["In trick 10, the A♦ can fail. Your 9♠ could be left to take a later trick.", "In trick 10, throw away a spade.", "Start with the 9♠. In trick 11, when West leads the Q♥, think which diamond you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when West leads the J♥, throw away the 9♠. It is your only spade, so you would have to play it if the 2♠ were led. The A♦ can wait, since your 8♦ fits under the next diamond that is led. If you play the A♦ instead, this can happen: West takes the trick, with the Q♠ and two hearts in it; West leads the 2♠, and your 9♠ has to take the trick, with a heart in it.\nIn trick 11, when West leads the Q♥, throw away the K♦ or A♦. You keep the smaller 8♦, to lose a later trick with. If you play the 8♦ instead, this can happen: West takes the trick, with two hearts in it; West leads the 5♣, and East takes that trick; East leads the Q♦, and your K♦ takes the trick, with a heart in it."
  pbb4722:
    kind: goal
    hands: N:KT6.T762.42.A942 Q.A4.AKQJ876.K87 AJ9732.K98.T5.J6 854.QJ53.93.QT53
    pass: across
    passes: {N: 9C AC TH, E: QD AD AH, S: KH JS AS, W: QC JH QH}
    played: |
      2C 7C 6C TC
      3C 4C 8C 9C
      2S 8S JS QS
      7D 5D AD 4D
      5C AS QC JC
      8D TD 9D 2D
      3S 4S TS QH
      6S JH 7S 5S
      8H 3H 7H 4H
      9H AH KH KD
      3D 6H JD
    goal: take no points
    solution: AC TH 9S
    theme: "discarding"
    difficulty: "medium"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold K♣ · 6♦ Q♦ · 2♥ 5♥ · K♠. North has no clubs or diamonds. East has no hearts or spades."
    hints: ["In trick 11, the 10♥ can fail. Your A♣ could be left to take a later trick.", "In trick 11, throw away a club.", "Start with the A♣. In trick 12, when East leads the 6♦, throw away a heart."]
    why: "In trick 11, when West leads the 3♦, throw away the A♣. No club that is left can beat it. If you play the 10♥ instead, this can happen: East takes the trick, with two hearts in it; East leads the K♣, and your A♣ takes the trick, with a heart in it.\nIn trick 12, when East leads the 6♦, throw away the 10♥. No heart that is left can beat it. If you play the 9♠ instead, this can happen: West takes the trick, with a heart in it; West leads the 5♥, and your 10♥ has to take the trick, with two hearts in it."
  pf49702:
    kind: goal
    hands: N:K973.AJ4.KT76.A3 62.T9875.982.Q52 AJ54.KQ6.AJ53.J7 QT8.32.Q4.KT9864
    pass: across
    passes: {N: AC KD KS, E: QC 9H TH, S: AD KH AS, W: 4C QD QS}
    played: |
      2C 7C KC 3C
      TS 9S 2S 4S
      8S 7S 6S 5S
      4D AD 2D 3D
      6D 9D 5D TH
      5C JC TC AS
      6H 3H 4H 5H
      JD 9H TD QD
      7H QH 2H JH
      JS QC 3S QS
      8H
    goal: take no points
    solution: KD AC KS
    theme: "discarding"
    difficulty: "hard"
    ask: "Three tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 4♣ 6♣ 8♣ 9♣ · 7♦ 8♦ · K♥ A♥. West has no diamonds. North has no clubs. You passed the K♥ to North."
    hints: ["In trick 11, the A♣ can fail. Your K♦ could be left to take a later trick.", "In trick 11, throw away a diamond.", "Start with the K♦. In trick 12, when North leads the 7♦, throw away a club."]
    why: "In trick 11, when East leads the 8♥, throw away the K♦. No diamond that is left can beat it. If you play the A♣ instead, this can happen: North takes the trick, with two hearts in it; North leads the 7♦, and your K♦ takes the trick, with a heart in it.\nIn trick 12, when North leads the 7♦, throw away the A♣. No club that is left can beat it. The K♠ can wait, since nobody can lead a spade to it. If you play the K♠ instead, this can happen: East takes the trick; East leads the 4♣, and your A♣ takes the trick, with a heart in it."
  p7ecbe3:
    kind: goal
    hands: N:KJ9.QT632.K.QT94 A762.AKJ97.QT84. QT43..A963.K8653 85.854.J752.AJ72
    pass: across
    passes: {N: 9C QC KD, E: JH AH AS, S: KC AD QS, W: AC 7D 8H}
    played: |
      2C KC AC 3C
      2S 3S 5S JS
      4C KH 5C JC
      4H 3H 7H KD
      4D 3D JD AD
      2H 8H QC AH
      2D QS 8D 6D
      6S 4S AS 9S
      5D TH TD 9D
      9H
    goal: take no points
    solution: TS 9C 8C 6C
    theme: "discarding"
    difficulty: "easy"
    ask: "Four tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 7♣ 10♣ · 7♦ Q♦ · 5♥ 6♥ J♥ Q♥ · 7♠ 8♠ K♠. North has no diamonds. East has no clubs."
    hints: ["In trick 10, the 9♣ can fail. Your 10♠ could be left to take a later trick.", "In trick 10, throw away a spade.", "Start with the 10♠. In trick 11, when East leads the 7♠, think which club you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 10, when East leads the 9♥, throw away the 10♠. It is your only spade, so you would have to play it if the 7♠ or 8♠ were led. The 9♣ can wait, since your 6♣ fits under the next club that is led. If you play the 9♣ instead, this can happen: East takes the trick, with three hearts in it; East leads the 7♠, and your 10♠ takes the trick, with a heart in it.\nIn trick 11, when East leads the 7♠, throw away the 8♣ or 9♣. You keep the smaller 6♣, to lose a later trick with. If you play the 6♣ instead, this can happen: North takes the trick; North leads the 7♣, and your 8♣ takes the trick, with a heart in it."
  pb6ea38:
    kind: goal
    hands: N:T873.T72.AKT6.K3 AK.J9.J42.AJT942 6542.KQ8653.8.65 QJ9.A4.Q9753.Q87
    pass: right
    passes: {N: KC KD AD, E: AC KS AS, S: 8H QH KH, W: QC AH QS}
    played: |
      2C 5C KC AC
      3C 4C 6C 8C
      JS TS KH 2S
      9S 8S QH 4S
      7C KS 9C QC
      3H 4H 2H 8H
      2D 8D AD TD
      3D 6D 4D QS
      3S JH 5S KD
    goal: take no points
    solution: 6S 6H AH 5H
    theme: "exit cards"
    difficulty: "easy"
    ask: "Four tricks are left. **Take no more points.** There is a way that can't fail.\nThe others hold 10♣ J♣ · 5♦ 7♦ 9♦ J♦ Q♦ · 7♥ 9♥ 10♥ · 7♠ A♠. West has no spades. North has no clubs. East has no spades."
    hints: ["In trick 10, the 5♥ can fail. Your A♥ could be left to take a later trick.", "In trick 10, give up the lead.", "Start with the 6♠. In trick 11, when North leads the 7♥, let someone else take the trick."]
    why: "In trick 10, lead the 6♠. Someone has to beat it, so you lose the lead. If you play the 5♥ instead, this can happen: East takes the trick, with two hearts in it; East leads the 7♥, and takes the trick, with two hearts in it; East leads the 9♥, and your A♥ takes the trick, with two hearts in it.\nIn trick 11, when North leads the 7♥, play the 5♥ or 6♥, under the 9♥. If you play the A♥ instead, this can happen: you take the trick, with three hearts in it."
  p9cc5cc:
    kind: goal
    hands: N:T4.Q5.A94.A98762 9762.987.Q753.T4 A53.AKJT642.JT.3 KQJ8.3.K862.KQJ5
    played: |
      2C 4C 3C KC
      5C 6C TC AH
      2S 3S KS TS
      3H 5H 7H 2H
      3D TD 8D 9D
      4H QS QH 8H
      4S 6S 5S JS
      2D AD 5D JD
      4D 7D
    goal: take no points
    solution: AS KH JH TH 6H
    theme: "discarding"
    difficulty: "easy"
    ask: "Five tricks are left. **Take no points.** There is a way that can't fail.\nThe others hold 7♣ 8♣ 9♣ J♣ Q♣ A♣ · 6♦ Q♦ K♦ · 9♥ · 7♠ 8♠ 9♠. West has no hearts."
    hints: ["In trick 9, the K♥ can fail. Your A♠ could be left to take a later trick.", "In trick 9, throw away a spade.", "Start with the A♠. In trick 10, when West leads the 6♦, think which heart you will need later."]
    why: "Of two dangerous cards, get rid of the one that can't wait.\nIn trick 9, when North leads the 4♦, throw away the A♠. No spade that is left can beat it. The K♥ can wait, since your 6♥ fits under the next heart that is led. If you play the K♥ instead, this can happen: East takes the trick, with a heart in it; East leads the 7♠, and your A♠ takes the trick, with a heart in it.\nIn trick 10, when West leads the 6♦, throw away the 10♥, J♥ or K♥. You keep the smaller 6♥, to lose a later trick with. If you play the 6♥ instead, this can happen: East takes the trick, with a heart in it; East leads the 9♥, and your K♥ takes the trick, with two hearts in it."
  pc3f631:
    kind: goal
    hands: N:AQT52.K6.QJ2.Q43 3.AJT432.A7.A982 J9864.5.K943.KJ7 K7.Q987.T865.T65
    pass: left
    passes: {N: QD KH QS, E: AC AD AH, S: KC KD JS, W: 6C QH KS}
    played: |
      2C 7C KC QC
      JS TS 3S 4S
      7S 5S QS 6S
      7D 3D KD JD
      5C 4C 8C JC
      4D 5D 2D QD
      9C AC TC 3C
      8S 8H 2S KH
      5H 7H 6H 3H
      6D QH JH 9D
    goal: take at most 4 points
    solution: AH 9S AD
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold 6♣ · 8♦ 10♦ · 2♥ 4♥ 9♥ 10♥ · K♠ A♠. West has no spades. North has no diamonds. East has no diamonds or spades."
    hints: ["In trick 11, the 9♠ can fail. Your A♦ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the A♥. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, lead the A♥, which must win. It costs at most 4 points, which you can afford. If you play the 9♠ instead, this can happen: North takes the trick; North leads the 10♥, and your A♥ takes the trick, with four hearts in it; you are stuck on lead, and your A♦ takes the next trick, with a heart in it. That makes 5 points.\nIn trick 12, lead the 9♠. Someone has to beat it, so you lose the lead. If you play the A♦ instead, this can happen: you take the trick, with a heart in it; you are stuck on lead, and your 9♠ takes the next trick, with a heart in it. That makes 5 points."
  padbcc7:
    kind: goal
    hands: N:K85.T.KJT52.A983 T2.KQ9876.743.T2 A963.543.8.KQJ65 QJ74.AJ2.AQ96.74
    pass: right
    passes: {N: AC TH KS, E: QH KH TS, S: QC KC AS, W: AD AH QS}
    played: |
      2C 5C AC 9C
      QD KD 3D 8D
      TS 2S 3S KS
      JS 8S AS QS
      4D AD 9D JD
      6C 7C 8C TC
      7D AH 6D 5D
      6H 3H 2H KH
      3C QC JC 4C
      7H 4H TH QH
      5S 9H
    goal: take at most 2 points
    solution: 9S 5H
    theme: "exit cards"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold K♣ · 2♦ 10♦ · 8♥ J♥ · 4♠ 7♠. West has no clubs. North has no clubs. East has no spades. You passed the K♣ to East."
    hints: ["In trick 11, the 6♠ can fail. Your 5♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the 9♠. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when North leads the 5♠, take the trick with the 9♠. It costs at most 2 points, which you can afford. You keep the smaller 6♠, to lose a later trick with. If you play the 6♠ instead, this can happen: West takes the trick, with a heart in it; West leads the 4♠, and your 9♠ has to take the trick, with two hearts in it; you are stuck on lead, and your 5♥ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 12, lead the 5♥. Someone has to beat it, so you lose the lead. If you play the 6♠ instead, this can happen: you take the trick, with two hearts in it. That makes 3 points."
  p55ded0:
    kind: goal
    hands: N:874.73.9743.JT83 J652.J.Q52.AK942 T3.KQ842.AJ6.Q65 AKQ9.AT965.KT8.7
    played: |
      2C 5C 7C JC
      8S 2S 3S AS
      KD 9D 2D 6D
      8D 7D 5D JD
      6C QS 3C 4C
      TS 9S 7S 5S
      QC TD TC 9C
      AD TH 4D QD
      2H AH 7H JH
      5H 3H AC
    goal: take at most 4 points
    solution: 4H KH 8H QH
    theme: "ducking"
    difficulty: "easy"
    ask: "Four tricks are left. **Take at most 4 points from here on.** There is a way that can't fail.\nThe others hold 8♣ K♣ · 3♦ · 6♥ 9♥ · 4♠ 6♠ J♠ K♠. West has no clubs or diamonds. East has no hearts."
    hints: ["In trick 10, the K♥ can fail. Your Q♥ could be left to take a later trick.", "In trick 10, let someone else take the trick.", "Start with the 4♥. In trick 11, when West leads the 6♥, make sure of taking the trick."]
    why: "In trick 10, when West leads the 5♥, play the 4♥, under the 5♥. If you play the K♥ instead, this can happen: you take the trick, with three hearts in it; you lead the 4♥, and West takes that trick, with two hearts in it; West leads the 6♥, and your Q♥ has to take the trick, with two hearts in it. That makes 5 points.\nIn trick 11, when West leads the 6♥, take the trick with the Q♥ or K♥. It costs 2 points, which you can afford. You keep the smaller 8♥, to lose a later trick with. If you play the 8♥ instead, this can happen: you take the trick, with two hearts in it; you are stuck on lead, and your Q♥ takes the next trick, with two hearts in it; you are stuck on lead, and your K♥ takes the next trick, with a heart in it. That makes 5 points."
  p5b552f:
    kind: goal
    hands: N:AT832.AT6.A9.T62 J764.J.J874.QJ54 Q95.972.632.AK83 K.KQ8543.KQT5.97
    pass: across
    passes: {N: 9D AD AH, E: QC JH JS, S: KC AC QS, W: QD KD KS}
    played: |
      2C 4C 3C QC
      JS AS 4S 5S
      6C 5C 8C 9C
      TD QS 4D 2D
      7C TC JC AH
      6S 9S KH 8S
      2H 3H 6H KS
      2S 7S 9H QH
      7D 3D 5D TH
      8D 6D JH AC
      JD
    goal: take at most 1 point
    solution: AD 9D 7H
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold K♣ · Q♦ K♦ · 4♥ 5♥ 8♥ · 3♠ 10♠. West has no clubs, diamonds or spades. North has no diamonds. East has no clubs or hearts. You passed the K♣ to North."
    hints: ["In trick 11, the 9♦ can fail. Your 7♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the A♦. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the J♦, take the trick with the A♦. It costs at most 1 point, which you can afford. You keep the smaller 9♦, to lose a later trick with. If you play the 9♦ instead, this can happen: East takes the trick, with a heart in it; East leads the Q♦, and your A♦ takes the trick, with a heart in it; you are stuck on lead, and your 7♥ takes the next trick, with two hearts in it. That makes 3 points.\nIn trick 12, lead the 9♦. Someone has to beat it, so you lose the lead. If you play the 7♥ instead, this can happen: you take the trick, with two hearts in it. That makes 3 points."
  p89382b:
    kind: goal
    hands: N:KT6.Q976.J42.QT5 A4.AT43.QT5.A632 J987.K52.K93.987 Q532.J8.A876.KJ4
    pass: across
    passes: {N: QC QH KS, E: AC AH AS, S: KD KH JS, W: AD JH QS}
    played: |
      2C 7C AC TC
      8D KD 5D 3D
      JS 4S 7S AS
      5S TS QS 8S
      3C 8C KC 5C
      2S 6S JH 9S
      2H 8H 7H 3H
      3S KH TH KS
      5H AH 9H 4H
      4C 6H 6C
    goal: take at most 1 point
    solution: QC 9D QH
    theme: "counting"
    difficulty: "easy"
    ask: "Four tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold J♣ · 2♦ 4♦ 6♦ 7♦ 10♦ J♦ Q♦ A♦. North has no clubs."
    hints: ["In trick 10, the 9♣ can fail. Your Q♥ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the Q♣. In trick 11, lead a diamond."]
    why: "In trick 10, when West leads the 4♣, take the trick with the Q♣. It costs 1 point, which you can afford. You keep the smaller 9♣, to lose a later trick with. If you play the 9♣ instead, this can happen: you take the trick, with a heart in it; you lead the 9♦, and East takes that trick; East leads the J♣, and your Q♣ takes the trick; you are stuck on lead, and your Q♥ takes the next trick, with a heart in it. That makes 2 points.\nIn trick 11, lead the 9♦. You may take the trick, but you can afford that now. If you play the 9♣ instead, this can happen: West takes the trick; West leads the 6♦, and your 9♦ has to take the trick; you are stuck on lead, and your Q♥ takes the next trick, with a heart in it. That makes 2 points."
  p62696f:
    kind: goal
    hands: N:KT84.AKT.K2.AJ85 762.Q43.AQ643.76 A953.62.T875.K92 QJ.J9875.J9.QT43
    pass: left
    passes: {N: KH AH KS, E: QD AD QH, S: KC TD AS, W: 9D JD QS}
    played: |
      2C KC AC 6C
      2D 3D 5D TD
      3C 5C 7C 9C
      3S JS TS 2S
      4C 8C AH QH
      9D 4D 7D AS
      JD 6D 8D JH
      KD KH QD 7H
      JC 4H 6H QC
      5H TH 3H 2H
      4S 6S
    goal: take at most 1 point
    solution: 9S 5S AD
    theme: "exit cards"
    difficulty: "easy"
    ask: "Three tricks are left. **Take at most 1 point from here on.** There is a way that can't fail.\nThe others hold 10♣ · 8♥ 9♥ · 7♠ 8♠ Q♠ K♠. East has no clubs."
    hints: ["In trick 11, the 5♠ can fail. Your A♦ could be left to take a later trick.", "In trick 11, think of what you keep, not of who takes the trick.", "Start with the 9♠. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when North leads the 4♠, play the 9♠. You may take the trick, but you can afford that now. You keep the smaller 5♠, to lose a later trick with. If you play the 5♠ instead, this can happen: East takes the trick, with a heart in it; East leads the 7♠, and your 9♠ takes the trick, with a heart in it; you are stuck on lead, and your A♦ takes the next trick, with the Q♠ in it. That makes 14 points.\nIn trick 12, lead the 5♠. Someone has to beat it, so you lose the lead. If you play the A♦ instead, this can happen: you take the trick, with the Q♠ and a heart in it. That makes 15 points."
  p300512:
    kind: goal
    hands: N:QT6.AKT752.J4.J7 A3.J4.QT76.KQ965 J84.Q63.AK532.AT K9752.98.98.8432
    pass: right
    passes: {N: KH AH QS, E: KC QD AS, S: AC KD AD, W: 8D 9D 9H}
    played: |
      2C KC 5C TC
      QD 6D 2D QS
      4D 7D 3D AH
      3S 4S KS AS
      6S JH 8S 7S
      3H 8H 7H 4H
      2S TS AD JS
      5D KH JD TD
      2H AC 6H 8C
      8D 4C JC KD
      6C
    goal: take at most 2 points
    solution: 9D QH 9H
    theme: "discarding"
    difficulty: "hard"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 3♣ 7♣ 9♣ Q♣ · 5♥ 10♥ · 5♠ 9♠. West has no hearts. East has no hearts or spades."
    hints: ["In trick 11, the Q♥ can fail. Your 9♦ could be left to take a later trick.", "In trick 11, throw away a diamond.", "Start with the 9♦. In trick 12, when North leads the 5♥, make sure of taking the trick."]
    why: "In trick 11, when East leads the 6♣, throw away the 9♦. Nobody else has a diamond, so you could never lose a trick with it. If you play the Q♥ instead, this can happen: North takes the trick, with a heart in it; North leads the 5♥, and your 9♥ takes the trick, with two hearts in it; you are stuck on lead, and your 9♦ takes the next trick, with a heart in it. That makes 3 points.\nIn trick 12, when North leads the 5♥, take the trick with the Q♥. It costs at most 2 points, which you can afford. You keep the smaller 9♥, to lose a later trick with. If you play the 9♥ instead, this can happen: you take the trick, with two hearts in it; you are stuck on lead, and your Q♥ takes the next trick, with two hearts in it. That makes 4 points."
  p73cd48:
    kind: goal
    hands: N:A974.AT4.K42.J97 T53.832.AT63.854 KJ62.J75.Q8.Q632 Q8.KQ96.J975.AKT
    played: |
      2C AC JC 4C
      5D KD 3D 8D
      2D 6D QD JD
      2S 8S 9S 3S
      4D TD JH 9D
      2H 5H 6H 4H
      7D AS AD 7H
      3H KS 9H AH
      7S 5S 6S QS
      TC 9C 5C
    goal: take at most 2 points
    solution: QC JS 3C 6C
    theme: "free tricks"
    difficulty: "hard"
    ask: "Four tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 7♣ 8♣ K♣ · 8♥ 10♥ Q♥ K♥ · 4♠ 10♠."
    hints: ["In trick 10, the 3♣ can fail. Your 6♣ could be left to take a later trick.", "In trick 10, make sure of taking the trick.", "Start with the Q♣. In trick 11, make sure of taking the trick."]
    why: "In trick 10, when West leads the 10♣, take the trick with the Q♣. The trick is free: you play last, and it holds no points. You keep the smaller 3♣, to lose a later trick with. If you play the 3♣ instead, this can happen: West takes the trick; West leads the K♣, and takes the trick; West leads the 4♠, and your J♠ has to take the trick, with a heart in it; you are stuck on lead, and your 6♣ takes the next trick, with three hearts in it. That makes 4 points.\nIn trick 11, lead the J♠, which must win. It costs at most 2 points, which you can afford. If you play the 3♣ instead, this can happen: West takes the trick; West leads the 4♠, and your J♠ has to take the trick, with a heart in it; you are stuck on lead, and your 6♣ takes the next trick, with three hearts in it. That makes 4 points."
  pf4bc9f:
    kind: goal
    hands: N:654.K95432.A43.8 AQ.J6.KQJ72.AT65 T983.AQT.T965.92 KJ72.87.8.KQJ743
    pass: across
    passes: {N: 8C AD KH, E: AC KD AS, S: QH AH TS, W: 8D 8H KS}
    played: |
      2C AC 4D 5C
      KD 3D 2D 5D
      3C AH 6C 8C
      3S JS TS KS
      6H TH 7H 9H
      6D QC 4H 7D
      8D 9D AS QH
      8S 7S 6S QS
      8H KH KC 5H
      9C 7C 5S TC
      JD
    goal: take at most 2 points
    solution: AD TD 9S
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 4♣ J♣ · Q♦ · 2♥ 3♥ J♥ · 2♠ 4♠. West has no diamonds or hearts. North has no clubs or diamonds."
    hints: ["In trick 11, the 10♦ can fail. Your 9♠ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the A♦. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the J♦, take the trick with the A♦. It costs at most 1 point, which you can afford. You keep the smaller 10♦, to lose a later trick with. If you play the 10♦ instead, this can happen: East takes the trick; East leads the Q♦, and your A♦ takes the trick, with a heart in it; you are stuck on lead, and your 9♠ takes the next trick, with two hearts in it. That makes 3 points.\nIn trick 12, lead the 10♦. Someone has to beat it, so you lose the lead. If you play the 9♠ instead, this can happen: you take the trick, with a heart in it; you are stuck on lead, and your 10♦ takes the next trick, with two hearts in it. That makes 3 points."
  p5f4df7:
    kind: goal
    hands: N:A964.K742.QJ.KT9 J3.AQT.AT752.A54 8.863.98643.QJ83 KQT752.J95.K.762
    pass: right
    passes: {N: JD QD AS, E: AC AD AH, S: JC QC 9D, W: KD 9H JH}
    played: |
      2C AC 4C 3C
      9S 3S 8S AS
      QD AD 2D 3D
      6S JS JH TS
      5C 8C 7C KC
      4S QH 9H 2S
      2H TH 3H 5H
      5D 4D JD AH
      6C 9C JC 8H
      7D 6D QS KH
      9D
    goal: take at most 2 points
    solution: KD 8D 6H
    theme: "exit cards"
    difficulty: "medium"
    ask: "Three tricks are left. **Take at most 2 points from here on.** There is a way that can't fail.\nThe others hold 10♣ Q♣ · 10♦ · 4♥ 7♥ · 5♠ 7♠ K♠. West has no diamonds. North has no diamonds. East has no spades. You passed the Q♣ to East."
    hints: ["In trick 11, the 8♦ can fail. Your 6♥ could be left to take a later trick.", "In trick 11, make sure of taking the trick.", "Start with the K♦. In trick 12, give up the lead."]
    why: "Play the card that could win before you use your exit card.\nIn trick 11, when East leads the 9♦, take the trick with the K♦. It costs at most 2 points, which you can afford. You keep the smaller 8♦, to lose a later trick with. If you play the 8♦ instead, this can happen: East takes the trick; East leads the 10♦, and your K♦ takes the trick, with a heart in it; you are stuck on lead, and your 6♥ takes the next trick, with two hearts in it. That makes 3 points.\nIn trick 12, lead the 8♦. Someone has to beat it, so you lose the lead. If you play the 6♥ instead, this can happen: you take the trick, with two hearts in it. That makes 3 points."
