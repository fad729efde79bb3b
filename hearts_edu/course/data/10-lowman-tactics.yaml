format: 2
title: Lowman tactics
summary: Set low up, keep high in the game, play well when you are low yourself, and change your aim when two advance.
minutes: 20
themes: [protecting high]

exercises:
  take-the-exit:
    kind: goal
    title: Set low up
    hands: N:J63.QJ9742.T6.QT A842.AT865.75.84 QT95.K.J832.AKJ6 K7.3.AKQ94.97532
    played: |
      2C QC 8C KC
      JC 9C TC 4C
      JD AD TD 7D
      7S 6S 4S TS
      3D 4D 6D 5D
      3S 2S 5S KS
      9D QH AH 8D
      5C JH AS 6C
      9S 7C JS 8S
      2H 6H KH 3H
    totals: {N: 72, E: 74, S: 55, W: 48}
    bots: lowman
    goal: give QS to W
    solution: AC 2D QS
    ask: |
      West is low. North and East have nothing but hearts, so West's last three cards are 3♣, Q♦ and K♦.
      **Give Q♠ to West.**
    hints:
      - 2♦ puts West on lead. What would West lead next, and who would take it?
      - Take away West's 3♣ first.
    why: A♣ took away West's only exit card, and 2♦ then gave West the lead. With only a diamond to lead, West had to take your queen. The two hearts on your A♣ were the price.
    wrong: Q♠ has to be a discard, so West must be on lead with nothing but a diamond. While West has 3♣, West can put you back on lead. So the order is A♣, then 2♦, and Q♠ last.

  no-hearts-for-low:
    kind: goal
    title: Three discards
    hands: N:T8542.974.AJ6.42 9763.T85.Q9854.8 A.AKQ2.T732.A653 KQJ.J63.K.KQJT97
    played: |
      2C 8C AC TC
      6C 9C 4C QD
      KD AD 5D TD
      2S 3S AS KS
      3C 7C TS 9S
      JS 8S 7S 5C
      KC JD 9D
    totals: {N: 72, E: 74, S: 60, W: 48}
    bots: lowman
    goal: give QS to W
    tricks: 4
    solution: 7D 3D 2D QH
    tempting: [AH, 7D AH, 7D 3D AH, 2H]
    ask: |
      West is low, and is stuck on lead with the last clubs. Q♠ is still out, A♠ and K♠ have gone, and no heart has been played.
      Suppose that West has her. **Make West take Q♠** within four tricks.
    hints:
      - A heart gives West 1 point. What else does it give West?
      - Think what West must lead when the clubs run out.
    why: Nobody broke hearts, so when the clubs ran out West had to lead Q♠. You gave up three single points to land 13. Your big hearts were there all along, in case West tried for the moon.
    wrong: Once hearts are broken, West can get off lead with a small one. All three discards have to be diamonds, however tempting those big hearts are.

  rescue-high:
    kind: card
    title: Four easy points to duck
    hands: N:Q975.Q97.8.KQJ83 JT63.642.Q763.65 A82.KJT53.KT52.4 K4.A8.AJ94.AT972
    played: |
      2C KC 6C 4C
      QC 5C JH 9C
      7S 3S 2S KS
      4S 9S TS AS
      5D 4D 8D QD
      3D TD JD QS
      AD 9H 6D KD
      AH 7H 6H TH
      7C 8C JS 5H
      JC 2H 8S AC
      8H QH 4H
    totals: {N: 95, E: 52, S: 60, W: 55}
    others: lowman
    answer: KH
    ask: Before this deal East had 52, West 55, you 60 and North 95. North has taken 2 points, and is taking this trick. Which heart?
    hints:
      - What will North's total be if you duck? Who is lowest then?
    why: Ducking puts North on 101, and East wins. Taking the trick leaves you further behind, but with another deal to play. Some chance is better than none.
    wrong:
      3H: North takes four hearts and reaches 101. The game ends with East lowest.

  lead-for-high:
    kind: card
    title: High in danger
    hands: N:94.T9632.JT3.KJ3 KQJ62.K8.Q8.T952 AT3.54.AK652.864 875.AQJ7.974.AQ7
    pass: across
    passes: {N: KC JD TH, E: KS KH QD, S: AD AS KD, W: AC AH QH}
    played: |
      2C KC QC JC
      JD QD KD 8D
      4S 2S 3S KS
      7S 9S 6S TS
      6C 7C 3C AC
      JS TH 8S AS
      2H QH 5H JH
      AH 4H KH 6H
      5C 8C 7H TD
      5D 4D 3D TC
    totals: {N: 90, E: 44, S: 60, W: 72}
    others: lowman
    answer: 4C
    ask: |
      North is high with 90, East is low with 44, and you have 60. Q♠ is still out.
      You passed A♦ to North, who still has it. North has no clubs, and East has no diamonds. What do you lead?
    hints:
      - Who takes a diamond trick, and what might East put on it?
    why: North can't take a club trick, and gets a chance to throw A♦ away. Better still, the only club out is East's 9♣, so low has to take the lead.
    wrong: North may well have to take it with A♦, and East is free to discard. If that is Q♠, North is out and East wins.

  pass-to-high:
    kind: goal
    title: Passing to high
    hands: N:J9742.Q3.K7.AT92 AKT5.2.Q9543.QJ3 Q83.K94.AJ62.K75 6.AJT8765.T8.864
    totals: {N: 70, E: 55, S: 62, W: 90}
    pass: left
    bots: lowman
    goal: keep QS from W, avoid QS
    solution: QS 8S 3S KC AS 2D
    tempting: [AD KH KC, QS KH AD, QS KC AD]
    ask: You pass to West, who has 90. East is low with 55, and you have 62. If West takes Q♠, you will probably lose the game. Pass, play on, and **see that neither of you takes Q♠.**
    hints:
      - If West gets the queen and is short of spades, what happens when they are led?
      - With only two guards, she is a danger to you too. What could go with her?
    why: West is still in the game, and so are you. With only two guards, the soundest plan is to pass all three spades. That rids you of the queen, and gives West the guards to hold her until she can be discarded.
    wrong: Two guards are too few for you to keep her safely, and West may have fewer still. The soundest pass is Q♠ with 8♠ and 3♠. After that, stay out of the tricks that West could drop her on.

  when-you-are-low:
    kind: card
    title: Choose who gets her
    hands: N:J8743.T87654.Q4. KT.A93.7.KQJT964 Q2.KQJ2.J63.A832 A965..AKT9852.75
    played: |
      2C 7C QD KC
      TC AC 5C TH
      JD AD 4D 7D
      9D 8H AH 6D
      5S 3S TS 2S
      3H 2H AS 7H
      4H 9H JH 9S
      QH 6S 6H KS
      8C 5D JS 6C
      KH 2D 5H 4C
    totals: {N: 70, E: 68, S: 40, W: 50}
    answer: 3D
    ask: |
      Counting this deal's points, you are low with 48. West has 52, East 68 and North 73.
      West has only diamonds left, East only clubs, and North only small spades. What do you lead?
    hints:
      - Whoever takes this trick will take the last two as well, and your queen.
      - Who is most likely to take the game from you?
    why: West takes the rest, and goes from 52 to 65. Your lead grows from 4 points to 17. When you are low, aim at your nearest rival.
    wrong:
      3C: East gets the queen, but East was no threat. West is still only 4 behind you.
      QS: Nobody can beat her, so you take her yourself.

  finish-it:
    kind: predict
    title: Finish the game?
    hands: N:J8743.T87654.Q4. KT.A93.7.KQJT964 Q2.KQJ2.J63.A832 A965..AKT9852.75
    played: |
      2C 7C QD KC
      TC AC 5C TH
      JD AD 4D 7D
      9D 8H AH 6D
      5S 3S TS 2S
      3H 2H AS 7H
      4H 9H JH 9S
      QH 6S 6H KS
      8C 5D JS 6C
      KH 2D 5H 4C
    totals: {N: 70, E: 90, S: 50, W: 54}
    predict: who wins the game
    then: 3C QS 3D
    answer: W
    ask: |
      The cards are the same. This time you began the deal low with 50. West had 54, North 70 and East 90.
      You lead 3♣ and give Q♠ to East, to get the game over. Who wins it?
    hints:
      - You were low when the deal began. Look at the points that have been taken since.
    why: You have taken 8 points in this deal and West only 2, so it ends 58 to 56. The table's "low" label goes by the totals before the deal, so do the sum yourself. Giving the queen to West would have put you back in front.
    wrong:
      S: You began the deal on 50, but you have taken 8 points since. Add West's too.
      Nobody yet: East goes from 90 to 103, which ends the game.
      other: The lowest total wins. Add this deal's points to yours and to West's.

  two-advance:
    kind: card
    title: Two go through
    hands: N:J8743.T87654.Q4. KT.A93.7.KQJT964 Q2.KQJ2.J63.A832 A965..AKT9852.75
    played: |
      2C 7C QD KC
      TC AC 5C TH
      JD AD 4D 7D
      9D 8H AH 6D
      5S 3S TS 2S
      3H 2H AS 7H
      4H 9H JH 9S
      QH 6S 6H KS
      8C 5D JS 6C
      KH 2D 5H 4C
    rules: standard, advance=2
    totals: {N: 80, E: 62, S: 58, W: 30}
    answer: 3C
    ask: |
      The same cards once more, but in this game **the best two players both win**. Counting this deal's points, West has 32, East 62, you 66 and North 83.
      West has only diamonds, and East only clubs. What do you lead?
    hints:
      - You don't need to be first. Who is in the place that you need?
    why: East goes to 75, and you move up to second, which is as good as first. West is low, but is no longer your problem.
    wrong:
      3D: Hitting low is a good habit, but West is still far ahead on 45. You are still third, and third gets nothing.
      QS: Nobody can beat her, so you take her yourself.

replays:
  patience:
    title: A set-up, seen by the player with the queen
    hands: N:J42.953.AKQ2.A93 T6.Q84.JT943.T75 Q9853.KT62.8.K82 AK7.AJ7.765.QJ64
    totals: {N: 72, E: 48, S: 60, W: 74}
    played: |
      2C QC AC TC
      AD JD 8D 7D
      KD TD KC 6D
      QD 9D 8C 5D
      2D 3D QS AS
    notes:
      start: East is low with 48. You have 60, and you hold Q♠.
      AD: North starts leading big diamonds, without knowing where the queen is.
      KC: You have no diamonds, and could give North the queen. But why would North take such a risk? You wait.
      8C: A second chance, and you wait again. North is pulling out West's diamonds.
      5D: That was West's last diamond. Now only North and East have any.
      2D: Here is the card that North was saving. East has to beat it.
      QS: Low takes the queen. Either of your earlier chances would have hit the ally who was doing the work.
    marks:
      KC: Wait
      2D: The two
      QS: Got low

workshop:
  ideas:
    - Don't let high reach the end while you are behind. Late in a deal, take points yourself if you must.
    - You can aim at low only when you play after low.
    - Don't lead a suit that low has run out of.
  say:
    - "Before the deal, work out **how many points high can take** without ending the game. If it is fewer than 13, the queen on high ends it, and whoever is low then wins."
    - "While you are behind, high is the player to protect. Keep the queen and hearts off their tricks. Late in the deal, overtake them if you must: a few points leave you a chance, and the end of the game leaves none."
    - "When you are low, it turns around. If points on high end the game with you ahead, give them."
    - "Seats matter. With low on your right you usually play just after them, and can see whether they are winning. With low on your left you usually have to guess."
    - "Watch low's discards. Leading a suit that low has run out of can't hurt them, and lets them throw their worst card."
    - "To put low on lead, lead small in a suit where low has only big cards, such as the ones that you passed them."
  ask:
    - "The totals are low 55, you 63, another 68 and high 91. High is winning a club trick, and you have no clubs. Do you discard the queen?"
    - "No. High would reach 104, and the game would end after this deal with low 8 ahead. Keep her, and throw something with no points."
  mistakes:
    - [Giving high the queen and cheering, "Add up the totals aloud, and ask who has just won."]
    - [Refusing ever to take a point, "Ask what a clean score is worth in a game that you have lost."]
  deal: South is second and holds the queen, and high is near the end. Playing only to avoid points loses the game.
  opponents: lowman
  model: lowman
  # Workshop codes point here: change nothing.
  deals: |
    hold | N:864.Q987.A85.QJ7 K75.JT4.KJ976.63 AQJ93.A52.3.9842 T2.K63.QT42.AKT5 | 61 90 59 53
    hold | N:J84.863.K.QJT985 K753.AKJ5.Q96.A4 QT96.42.JT853.63 A2.QT97.A742.K72 | 54 63 61 90
    hold | N:A63.QJ6.KQJ4.K96 KJT.A8.A976.J543 Q942.T9752.T.A82 875.K43.8532.QT7 | 65 90 60 54
    hold | N:J98542.63.AJT3.Q KT6.KJ75.Q76.652 AQ73.AT82.85.J74 .Q94.K942.AKT983 | 92 56 54 46
    hold | N:62.Q8.AQJT96.QT4 KJ854.K7.K732.92 AQT93.A954.85.83 7.JT632.4.AKJ765 | 51 64 59 90
    hold | N:J3.J32.AKQ85.K63 A94.74.9742.A874 KQ862.A6.JT63.T2 T75.KQT985..QJ95 | 58 94 56 49
    hold | N:865.Q876.KJ87.64 43.KJ432.A94.QJ9 KQJT9.95.QT532.K A72.AT.6.AT87532 | 56 88 54 45
    hold | N:.QJ98.QT5.AKQJ93 A942.K76.863.T52 KQT873.T432.AJ2. J65.A5.K974.8764 | 71 91 67 55
    hold | N:J92.J943.T73.A52 K6.862.AJ652.QT9 AQT874.T.Q4.KJ74 53.AKQ75.K98.863 | 56 90 63 67
    hold | N:984.87.K32.QT875 JT653.Q43.QJ54.A AKQ72.52.A96.J62 .AKJT96.T87.K943 | 59 92 56 49
    hold | N:AT5.QJ42.AQ7.AJ4 98.3.KJT632.KT96 QJ742.AT876.9.82 K63.K95.854.Q753 | 91 46 52 57
    hold | N:J94.T3.J852.AJ63 AT832.J7.Q74.T52 KQ76.9865.KT6.K4 5.AKQ42.A93.Q987 | 55 64 61 90
    hold | N:K5.KQ532.A8.A874 T942.9.T765.KQ32 QJ73.874.QJ43.JT A86.AJT6.K92.965 | 46 91 58 60
    hold | N:97.QJ6.KQ632.Q92 J.T987.AT9.T8653 AKQ8632.543.85.K T54.AK2.J74.AJ74 | 89 57 63 69
    hold | N:K5.AJ543.AKT8.A3 A.Q.J7654.KT9762 QT632.T2.Q93.Q54 J9874.K9876.2.J8 | 45 90 52 55
    hold | N:AK9.QJ9542.98.AJ T.A876.Q7652.K95 QJ64.KT3.43.8764 87532..AKJT.QT32 | 88 58 53 47
    hold | N:652.Q63.J5.Q7652 JT.A5.KQT8763.98 AKQ987.742.9.JT4 43.KJT98.A42.AK3 | 92 46 56 59
    hold | N:982.K2.AK9864.K3 A7.J843.T3.AQ942 QT6543.QT95.J7.J KJ.A76.Q52.T8765 | 46 93 57 62
    hold | N:KJT52.K93.T632.A .QT64.AK74.KQT87 Q9874.J7.Q5.9432 A63.A852.J98.J65 | 66 50 61 88
    hold | N:JT72.43.QJT.KQ84 A8.J982.A9.AJT97 Q9543.AQT5.8652. K6.K76.K743.6532 | 60 92 57 50
    hold | N:852.K.Q94.987642 KJT3.AJ4.A875.AQ AQ764.T8532.63.J 9.Q976.KJT2.KT53 | 56 88 67 70
    hold | N:9874.AKQ842.JT.9 AT6.75.K75.AKJ63 KQJ53.T.A9642.85 2.J963.Q83.QT742 | 46 89 57 63
    hold | N:KJT85.AT8.4.AJT7 A2.Q643.KT2.9862 Q763.52.J873.KQ5 94.KJ97.AQ965.43 | 58 92 54 48
    hold | N:A.QJ764.QT93.AT7 J854.2.A52.KQ865 Q763.KT953.J6.93 KT92.A8.K874.J42 | 46 59 57 90
