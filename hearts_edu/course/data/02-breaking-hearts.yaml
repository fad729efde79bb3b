format: 2
title: Breaking hearts
summary: When hearts may be led, the trap that the rule sets, the pass and the moon. Then your first game.
minutes: 20
themes: [leading hearts]

exercises:
  your-lead:
    kind: goal
    title: Try to lead a heart
    hands: N:8.J654.A732.KQ42 AKJ6.KQT7.964.96 9.A32.T85.AJT853 QT75432.98.KQJ.7
    played: 2C 9C AC 7C
    goal: play
    tricks: 1
    solution: 5D
    ask: |
      You took the first trick, so you lead. Your 2♥ is sure to lose a trick.
      **Click 2♥**, read what the table says, and then lead any lit card.
    why: You couldn't lead a heart because hearts weren't **broken**. That means nobody had played one yet.

  after-the-queen:
    kind: predict
    title: Broken or not?
    hands: N:A96.J832.KQJ76.2 QT8542.954.T.863 7.AKT7.832.AKT94 KJ3.Q6.A954.QJ75
    played: |
      2C 8C AC QC
      7S JS 9S TS
      4D KD TD 8D
      6D QS 3D 5D
    predict: are hearts broken
    answer: no
    guidance: shown
    ask: These are the first points of the deal. East had no diamonds, and discarded Q♠. Are hearts broken now?
    hints:
      - Which cards does the rule speak of?
    why: Only a heart breaks hearts. Q♠ has points, but she is a spade, so North still can't lead a heart.
    wrong: Q♠ does break hearts at some tables, but not under the standard rules. Has anyone played a heart?

  once-they-are-broken:
    kind: card
    title: Your lead
    hands: N:K97.QJ854.J64.J6 Q842.3.K9732.T82 AT65.K962.5.KQ75 J3.AT7.AQT8.A943
    played: |
      2C 5C AC JC
      JS 9S 8S 5S
      3S 7S 4S TS
      KC 9C 6C TC
      5D AD JD KD
      3C KS 8C 7C
      2D 6H 8D 6D
      4C QH QS QC
      6S AH JH 2S
    answer: 2H
    ask: Hearts are broken, so you may lead any card. You have taken enough points. Which lead is safest?
    hints:
      - Whoever takes this trick gets every heart in it, and has to lead again.
      - Which of your cards is sure to be beaten?
    why: Anyone who follows suit has to beat 2♥. They take the hearts, and the next lead is their problem. A small heart is one of the safest leads there is.
    wrong:
      AS: Nothing beats an ace. The others have no spades left, so they can discard hearts on it.
      KH: A♥ has gone, so K♥ is the biggest heart left. It takes the trick, with every heart in it.
      9H: Most of the others' hearts are smaller than 9♥, and they will be glad to play under it.

  trapped:
    kind: predict
    title: The queen and six hearts
    hands: N:A63.QJ7.K63.J542 T72.2.Q875.K8763 QJ.AT8653.J94.AQ K9854.K94.AT2.T9
    played: |
      2C KC AC TC
      QC 9C JC 8C
      JD AD KD QD
      2D 6D 8D 9D
      4D TD 3D 7D
      4S 6S TS JS
    predict: may you play 3H
    answer: no
    ask: You take this trick, and must lead. No heart has been played yet. May you lead 3♥?
    hints:
      - You may lead a heart early only if you hold nothing else. Look at every card in your hand.
    why: You still hold a card that isn't a heart, so you must lead it, and it is Q♠. Unless someone plays K♠ or A♠ on her, you take her yourself.
    wrong: You would like to, but one of your cards isn't a heart.

  spring-the-trap:
    kind: goal
    title: Spring the trap
    hands: N:T72.J.AJ42.T9832 J843.95.Q63.KQ65 95.A43.KT85.AJ74 AKQ6.KQT8762.97.
    played: |
      2C KC AC 9D
      9S AS TS JS
      7D AD QD KD
      7S 8S 5S KS
      6S 2S 4S
    goal: give QS to W
    tricks: 2
    known: QS KH QH TH 8H 7H 6H 2H
    solution: JC AH
    ask: |
      West will take this trick. Just this once, you may know that West has nothing left but Q♠ and hearts.
      You have no spades. **Make West take Q♠** within two tricks.
    hints:
      - What may West lead if hearts are broken? And if they aren't?
      - Discard something that isn't a heart.
    why: You kept hearts unbroken, so West had to lead Q♠. With K♠ and A♠ gone, nobody could beat her.
    wrong: Your heart broke hearts. That let West lead a small one, and keep Q♠ for someone else.

  first-pass:
    kind: pass
    title: Your first pass
    hands: N:83.T83.KQ987.KT6 A95.KQJ97.T5.QJ8 KQ.542.A6.975432 JT7642.A6.J432.A
    pass: left
    answer: 4H QS KS, 5H QS KS, 6D QS KS, 2H QS KS, 3C QS KS, 4C QS KS, 5C QS KS, AD QS KS, 9C QS KS, 7C QS KS
    close: 2C QS KS
    guidance: shown
    ask: Click three cards that you would like to be rid of, and then **Pass left**.
    hints:
      - Look at your spades first. If someone leads a spade, what will you have to play?
      - K♠ is nearly as dangerous as Q♠, because it can take a trick that she is in.
    why: With no small spades to play, you would soon have been forced to play Q♠ or K♠, and to take 13 points. Both had to go. The third card matters much less.
    wrong:
      keep QS: You are still holding Q♠, with no small spades to play in her place.
      keep KS: K♠ is now your only spade. When spades are led you must play it, and Q♠ can be played under it.
      other: The big spades had to go, but you also gave away a card that was worth keeping.

  all-the-points:
    kind: predict
    title: All 26 points
    hands: N:AQJ.AQJ54.92.KQ8 43.T873.J76.AT97 K86.K962.K3.J532 T9752..AQT854.64
    played: |
      2C 6C KC AC
      4S 8S TS AS
      9D JD KD AD
      4C QC TC JC
      2D 7D 3D 8D
      QD QS 6D KS
      TD JS 9C 6S
      9S QH 3S 6H
      7S JH 7C 2H
      5D 5H 3H 5C
      5S 4H TH 3C
      4D 8C 8H KH
      2S AH 7H 9H
    predict: score of S
    options: 0, 13, 26
    answer: 26
    ask: You took no points in this deal. West took every heart and Q♠. What score is written down for you?
    hints:
      - When one player takes all 26, the scores are turned upside down.
    why: West has **shot the moon**, and scores 0. You, North and East score 26 each. If any of you had taken a single heart, West would have scored 25.
    wrong:
      0: That would be right if two or more players had taken points. Here one player has them all.
      13: The points aren't shared out. Each of the other three gets the same score, and it is a big one.

replays:
  the-trap:
    title: Standard rules
    hands: N:T72.J.AJ42.T9832 J843.95.Q63.KQ65 95.A43.KT85.AJ74 AKQ6.KQT8762.97.
    played: |
      2C KC AC 9D
      9S AS TS JS
      7D AD QD KD
      7S 8S 5S KS
      6S 2S 4S JC
      QS JH 3S AH
      2H 8C 9H 4H
    notes:
      start: West has seven hearts, and only six other cards to play before them.
      9D: West has no clubs, but may not discard a heart or Q♠. No points are allowed on the first trick.
      KS: West is running out of other cards, and nobody has played a heart.
      6S: This is West's last card without points. It turns out to be the biggest in the trick.
      JC: You could break hearts here. You discard a club instead.
      QS: Hearts are unbroken, so Q♠ is the only card that West may lead.
      JH: North has no spades, and discards a heart. Hearts are broken, one trick too late for West.
      2H: With 15 points taken, West can at last lead a small heart and lose a trick.
    marks:
      QS: Trapped

  no-trap:
    title: Strict queen rules
    hands: N:T72.J.AJ42.T9832 J843.95.Q63.KQ65 95.A43.KT85.AJ74 AKQ6.KQT8762.97.
    rules: strict-queen
    played: |
      2C KC AC 9D
      9S AS TS JS
      7D AD QD KD
      7S 8S 5S KS
      6S 2S 4S JC
      2H JH 9H 4H
      2D 6D 5D QS
    start: 20
    notes:
      JC: The same cards, and the same discard. West is to lead, with only Q♠ and hearts.
      2H: Under these rules West may lead a heart instead of Q♠, and chooses the smallest.
      QS: West has no diamonds, and gives Q♠ to East. The trap has come to nothing.

workshop:
  ideas:
    - Nobody may lead a heart until one has been played, unless they have nothing else that they may lead.
    - Once hearts are broken, a small heart is a safe lead and a big one collects points.
    - Keep a small heart under your big ones.
  say:
    - "Hearts are **broken** when the first one is played, usually by someone who can't follow suit. Until then, nobody may lead one while they have another card to lead."
    - "So the deal has two halves. Before the break, points come only as discards. After it, one lead can put four in a trick."
    - "A small heart is an **exit**: lead it, and someone else almost has to take over. Save it for when you are stuck on lead."
    - "Big hearts with no small ones are the danger. You can't lead them early, and later you can't duck with them. Discard them when you get the chance."
    - "Under the standard rules, a player on lead with only Q♠ and unbroken hearts must lead her. The strict-queen rules let them lead a heart."
  ask:
    - "Which would you rather hold: A♥ K♥, or A♥ K♥ 4♥ 3♥ 2♥?"
    - "The five. The small ones duck three heart leads, and by then few hearts are left. The bare pair wins the first two."
  mistakes:
    - [Discarding the 2♥ because it is a point, "Every heart is 1 point to whoever takes it. Throw the one that would win a trick."]
    - [Leading a big heart to get rid of it, "You get rid of it into your own pile, with three more."]
  deal: South is dealt four or more hearts, big and small, and has to choose when to spend each.
  # Workshop codes point here: change nothing.
  deals: |
    hold | N:KQJ752.T7.K9.742 T6.AJ864.Q5.QJT5 3.KQ92.8742.AK63 A984.53.AJT63.98
    hold | N:A76.3.K743.KJ652 QJ854.AQJ54.QJ2. T93.K862.T6.A973 K2.T97.A985.QT84
    hold | N:KT4.K3.AT962.J53 AQJ98.QT97.K.974 3.AJ82.QJ854.KT8 7652.654.73.AQ62
    hold | N:98.Q8.KQJT3.A987 QJ752.K974.76.QJ AT643.A653.4.K42 K.JT2.A9852.T653
    hold | N:AJ97.A82.AJT94.9 KQ43.Q74.872.Q65 5.KJ653.KQ53.KT4 T862.T9.6.AJ8732
    hold | N:AT53.T852.J942.6 Q72.Q94.KT765.KT 4.AK763.A83.QJ73 KJ986.J.Q.A98542
    hold | N:742.QT64.AJ73.Q5 KJ853..K862.A863 AT.AJ82.T94.KT92 Q96.K9753.Q5.J74
    hold | N:K9542.J4.862.JT4 AQJ87.Q82.5.AK86 T.KT9763.AJ73.Q2 63.A5.KQT94.9753
    hold | N:JT74.AQ865.2.652 AQ92.JT.Q876.Q94 83.K943.KJT9.AK3 K65.72.A543.JT87
    hold | N:J8.Q85.AJ93.J983 KQ6543.J97.Q2.T7 AT7.AKT32.864.A5 92.64.KT75.KQ642
    hold | N:AKJ3.J4.QT65.Q62 976.K985.8.A9743 QT52.AQ63.J943.J 84.T72.AK72.KT85
    hold | N:AT865.7.T984.K92 KQ72.A842.A.AT74 J.KQJ963.52.QJ83 943.T5.KQJ763.65
    hold | N:95.AT853.Q97.K83 A86.94.654.QT754 K743.Q762.KT2.AJ QJT2.KJ.AJ83.962
    hold | N:T7.KJ9.A5.KQJ843 Q986.753.K2.A762 AJ53.AQT82.J84.9 K42.64.QT9763.T5
    hold | N:7652.9652.K.T962 AJT8.A3.QT9.QJ75 94.QT874.75.AK84 KQ3.KJ.AJ86432.3
    hold | N:KJT73.T65.QT83.T Q94.43.96.Q87543 A85.QJ82.KJ4.K62 62.AK97.A752.AJ9
    hold | N:98743.Q952..9874 JT5.AJT73.K965.A AQ6.K864.J42.J65 K2..AQT873.KQT32
    hold | N:A63.Q.9532.KQ873 KQ72.A54.76.AT62 T95.KJ82.AQT84.9 J84.T9763.KJ.J54
    hold | N:J82.T8.K872.A974 AKT95.K754.T6.KJ Q43.AJ92.Q943.T3 76.Q63.AJ5.Q8652
    hold | N:A2.8642.J9765.KT QJ83.Q.AKQ42.853 KT974.AJ93..J764 65.KT75.T83.AQ92
    hold | N:T54.Q87.96.AQ875 AK976.3.AKT87.KT 8.A954.QJ42.6432 QJ32.KJT62.53.J9
    hold | N:873.K6.AT4.KQT63 AJ95.3.K8732.872 T2.AJ984.Q65.A95 KQ64.QT752.J9.J4
    hold | N:AQ854.K6.K2.KT75 J76.T95.AQ976.62 92.AQJ84.J83.A43 KT3.732.T54.QJ98
    hold | N:AKJ64.KQ8.7.Q842 7532.T64.J2.A963 QT9.A972.AT43.JT 8.J53.KQ9865.K75
