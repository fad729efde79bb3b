format: 2
title: Reading the table
summary: Hear what a lead, a duck or a discard says about a hand, learn when misleading pays, and guess an expert's cards.
minutes: 20

exercises:
  who-is-hiding:
    kind: holder
    title: Who is hiding her?
    hands: N:A3.KJ95.KT852.T9 J972.QT742.Q63.Q 8654.8.A7.AK6542 KQT.A63.J94.J873
    played: |
      2C JC 9C QC
      7S 4S KS AS
      3S 9S 5S TS
    card: QS
    answer: W
    sure: no
    ask: These are good players. Nobody has shown out, so nothing is certain. Who most likely holds Q♠?
    hints:
      - Who chose to lead spades? Would you, with the queen in your hand?
    why: East and North each led a small spade, which uses up a guard, so neither seems to have her. And West played K♠ with North still to come, which is safe only for the player who holds her.
    wrong:
      N: North led 3♠ in the third trick. With the queen, that would be throwing away a guard.
      E: East led spades at the first chance. That is how you hunt the queen, and not how you hide her.

  act-on-it:
    kind: card
    title: Act on it
    hands: N:JT64.QT953.6.AJ2 Q982.K86.J952.74 AK7.J4.AK43.KQT6 53.A72.QT87.9853
    played: |
      2C 7C QC 8C
      KD TD 6D 9D
      3D QD AC JD
      5S TS 8S KS
      6C 5C JC 4C
      JS 2S
    answer: AS
    ask: These are good players. Q♠ is still out, and West plays after you. Which spade?
    hints:
      - Open "The play so far". Who led the first spade?
      - If you play 7♠ now, what will you play to the next spade lead?
    why: West and North have both led spades, so the queen is most likely with East, who has already played. That isn't certain. But 7♠ is your last guard, and you are unlikely to get a better chance.
    wrong:
      7S: Staying under is the usual play, but West led a spade in trick 4, and so probably hasn't got her. Now A♠ is bare, and two players are pushing spades at it.

  how-sure:
    kind: number
    title: How sure is that?
    ask: |
      Q♠ is as likely to be with West as with North or East. Then West leads a small spade.
      Suppose that West always does that without the queen, and does it 1 time in 4 with her, as a bluff. What is the chance now that West has her?
    answer: 1 in 9
    within: 2%
    hints:
      - Think of 12 such deals. In how many does West hold the queen?
      - West has her in 4 and bluffs in 1 of those. In how many of the 12 does West lead a spade?
    why: In 12 such deals, West lacks the queen in 8 and leads a spade in all of them. West has her in 4, and bluffs in 1. So she is behind 1 spade lead in 9. Even a player who bluffs that often is usually telling the truth.
    wrong:
      25%: That is how often West bluffs when holding her. You want to know how many of West's spade leads are bluffs, and most come from hands without her.
      33%: That was the chance before the lead. The lead makes it smaller.
      8%: That is 1 deal in all 12. Leave out the 3 in which West has the queen and leads something else, since you have seen a spade.
      0%: West sometimes bluffs, so she may still be there.
      other: Count the deals in which West leads a spade, and then those of them in which West has the queen.

  a-good-duck:
    kind: choice
    title: What a duck says
    ask: |
      North leads K♦. East, a good player, ducks with 6♦. You hold 5♦ and 7♦, and you haven't seen 3♦ or 10♦.
      Which of those two is East *less* likely to hold?
    options: [3D, 10D, They are equally likely]
    answer: 10D
    hints:
      - Holding 3♦, 6♦ and 10♦, which would you play under the king?
    why: A good player usually ducks with the biggest card that loses, and keeps the small ones. With 10♦, East would probably have played it.
    wrong:
      3D: Keeping 3♦ for later is just what a good player would do. Which card would East have been glad to lose under the king?
      They are equally likely: The rules allow either. But East chose 6♦, and wouldn't choose it from every hand.

  a-beginners-duck:
    kind: choice
    title: The same card, another player
    ask: |
      Again North leads K♦, East plays 6♦, and you hold 5♦ and 7♦. This East is new to the game, and always follows with the smallest card.
      What do you know about East's other diamonds?
    options: [None is smaller than the 6, None is between the 6 and the king, There are none]
    answer: None is smaller than the 6
    hints:
      - What would this East play from 3♦, 6♦ and 10♦?
    why: This East would have played 2♦, 3♦ or 4♦ first. So any diamonds that East has left will beat your 5♦ and 7♦. The same card says opposite things from two players.
    wrong:
      None is between the 6 and the king: That is what a good player's duck suggests. This East would keep 10♦ and play the 6.
      There are none: It may be East's only diamond, but this East would also play it from 6♦, 10♦ and Q♦.

  what-they-threw:
    kind: holder
    title: What they didn't throw
    hands: N:87643.K.AKQ76.Q7 .A98654.T952.J94 KT52.J3.843.K853 AQJ9.QT72.J.AT62
    played: |
      2C QC 9C KC
      8D JD QD 9D
      7C JC 8C 6C
      4C 3C TC 6D
      AC KH TD 5C
    card: QS
    answer: W
    sure: no
    ask: Not one spade has been played. Who most likely holds Q♠?
    hints:
      - Who has discarded, and what would they have liked to discard?
    why: North has had two chances to discard the queen, and East one, and neither did. West has had none. West has also just led A♣ into a player with no clubs, which is far less frightening with the queen in your own hand.
    wrong:
      N: North had no clubs in tricks 4 and 5, and threw 6♦ and K♥. The queen would probably have gone first.
      E: East had no clubs in trick 5, and threw 10♦. The queen would probably have gone instead.

  to-bluff-or-not:
    kind: card
    title: A chance to bluff
    hands: N:J93.95.KQT2.KJ82 A754.QJ7.8753.75 Q82.AK864.A9.Q94 KT6.T32.J64.AT63
    played: |
      2C 7C QC AC
      JD QD 7D AD
    answer: 9D
    close: 9C
    ask: You hold Q♠, and these players watch your leads. If you lead a small spade, they will think that you haven't got her, and may risk A♠ or K♠ in front of you. What do you lead?
    hints:
      - Suppose that they believe you. What will they lead next, and how many guards will you have?
    why: The bluff would cost one of your two guards, and the others are likely to go on leading spades whether they believed it or not. 9♦ empties your diamonds, so that you can discard the queen when they are next led.
    wrong:
      2S 8S: They may well believe you. But you have one guard left, and whoever takes this trick is likely to lead spades again.
      QS: The others can play under her, and then she is yours.
      other: That keeps your guards, which is right. But another lead would leave you with a void at once.

  a-free-lie:
    kind: choice
    title: A false card for nothing
    ask: |
      K♦ is winning the trick. You hold 3♦, 8♦ and 10♦, and 9♦ was played earlier.
      You would like the others to think that you haven't got 10♦, without making your hand any worse. Which do you play?
    options: 3D, 8D, 10D
    answer: 8D
    hints:
      - With 9♦ gone, is there any card that beats one of yours and not the next?
    why: With 9♦ gone, 8♦ and 10♦ beat exactly the same cards, so it makes no difference which you keep. Someone who expects your biggest loser, and hasn't noticed that they touch, will place 10♦ elsewhere.
    wrong:
      3D: That misleads them, but it spends your one small diamond, and leaves you two that can take tricks.
      10D: That is a sound duck, but it hides nothing. Another card leaves you just as well off.

  # he.play_out(he.Deal.random(185, "hold"), "expert")
  guess-the-expert:
    kind: guess
    title: Guess the expert's cards
    hands: N:5.A863.K732.AQ72 JT96.KQ94.A98.T6 K843.J52.QJ4.KJ4 AQ72.T7.T65.9853
    played: |
      2C TC JC 9C
      8S 2S 5S 9S
      6C KC 8C QC
      JD 6D 7D 9D
      4C 3C 7C 8D
      2D AD QD 5D
      TS 4S 7S AC
      6S 3S AS AH
      5C KD KH KS
      TD 3D QH 4D
      TH 8H 9H 5H
      7H 6H 4H JH
      2H QS 3H JS
    needed: 9
    ask: Four expert bots played this deal, with no pass. You sit in South's place, and see only what that bot saw. Play the card that you think it chose. One that is just as good scores too.
    hints:
      - Before each card, ask where the queen is likely to be, and who has points.
    why: The expert took 4 points, and on purpose. It placed the queen from East's discard and leads, and saw West's plan in West's leads. It never played a false card that cost anything.
    wrong: Keep two questions in mind. Who has shown that they haven't got the queen? And who is winning tricks on purpose?
    guesses:
      JC:
        also: KC
        close: 4C
        why: No points can fall on the first trick, so a big club goes. J♣ and K♣ come to much the same, and 4♣ is kept for losing a trick later.
      8S:
        also: 3S 4S JD QD KC
        close: 4D 4C
        why: Nothing is known yet, and several leads are equally good. With three guards for K♠, the expert can spare one. The lead tells the table that South probably hasn't got the queen.
        wrong:
          KS: Whoever has the queen could drop her under it.
      KC:
        close: 4C
        why: Everyone followed to the first club, and six more are out, so West and North will probably follow again. It is a good moment to be rid of the king, and 4♣ stays as an exit card.
      JD:
        also: QD 4C 3S 4S
        close: 4D
        why: Diamonds haven't been led, so a discard is unlikely, and a big one can go cheaply. J♦ and Q♦ are touching cards. Either does the same job, and like every bot, the expert picks the smaller.
        wrong:
          KS: Nobody has shown where the queen is, and any of the three could drop her under it.
      4C:
        close: 3S 4S QD 4D
        why: Only 3♣, 5♣, 7♣ and A♣ are out, so 4♣ will almost surely be beaten. It gives up the lead, and leaves a void in clubs on which K♠ can be discarded.
        wrong:
          KS: The queen is still out, and this invites her.
      QD:
        close: 4D
        why: Under the ace, the biggest loser goes. Ducking with 4♦ would fool anyone who reads ducks, but a small card in hand is worth more than that.
      4S:
        also: 3S
        why: East has now denied the queen twice, with a discard and with this lead. So she is probably with West or North, and both play after you. Stay under her.
        wrong:
          KS: The tells point to West and North, who are both still to play.
      3S:
        why: North has no spades, so West or East has the queen. East passed up a chance to discard her, and has led spades twice, so West is likelier, and West plays next. The expert spends its last guard, and hopes to discard K♠ when the last club is led.
        wrong:
          KS: In exercise 2 you risked a big spade to save it from being left bare, but there the player after you had denied the queen. Here it is East who has, and West who hasn't.
      KS:
        why: K♠ is bare, and the only spades out are J♠ and Q♠, so it would take any spade trick. This may be the only chance to be rid of it. J♥ stays, in case West is after the moon.
        wrong:
          JH: That keeps a bare K♠, and throws away your best hope of stopping a moon.
          other: That keeps a bare K♠. One spade lead, and you may have to take the queen with it.
      5H:
        why: J♥ is now the biggest heart left, so it can wait, and will stop the moon if West has to lead another. Taking this trick would cost 4 points, and the queen might still come to you. 5♥ goes, so that 2♥ is left to lose the lead with.
        wrong:
          JH: That stops the moon, but sooner than you need. You must then lead, with the queen still out.
          2H: That ducks, but spends your sure exit card. If you stop the moon with J♥, you must then lead 5♥, which may win the last trick and the queen.
      JH:
        why: West has every point, and would take this trick too. The last one would then go to the card that West has been saving, which by now is almost surely Q♠. Four points are far better than 26, and 2♥ will lose the last trick.
        wrong:
          2H: West takes this trick, leads Q♠ to the last, and has shot the moon.
    notes:
      9S: East was last, and could have played A♠ safely. So East probably hasn't got it, or has guards to spare.
      8D: East has no clubs, and could have given North the queen. That counts against East having her.
      AC: North has no spades. That is proof, and leaves two places for the queen.
      AS: It was safe, since North has no spades. West takes the first point.
      5C: It is the last club, so it must win, and all three of you can discard. So West probably has the queen, or else wants her.
      TD: Another sure winner. West has every point, and is asking for more, so this looks like a moon. West also ducked your J♦ with 6♦ while holding this card, so ducks can lie.
      QS: The read was right. She goes to North, whose 3♥ beats your 2♥.

replays:
  crossing-off:
    title: Crossing off the suspects
    hands: N:JT64.QT953.6.AJ2 Q982.K86.J952.74 AK7.J4.AK43.KQT6 53.A72.QT87.9853
    played: |
      2C 7C QC 8C
      KD TD 6D 9D
      3D QD AC JD
      5S TS 8S KS
      6C 5C JC 4C
      JS 2S AS 3S
    notes:
      start: You hold A♠ and K♠, with one small spade. Any of the three could have the queen.
      AC: North has no diamonds, and could have given the queen to West. Cross North off.
      5S: West chooses to lead a small spade. Cross West off, and that leaves East.
      KS: You play last, so this one needs no reading.
      JS: North pushes spades too, which fits.
      2S: East has the queen, and has had to spend another guard.
      AS: Only West is left to play, so you take the risk.
      3S: The read was right. Both big spades have gone, and you still have 7♠.
    marks:
      AC: Not North
      5S: Not West
      AS: The risk

workshop:
  ideas:
    - A good player who leads a small spade, or passes up a chance to discard the queen, probably hasn't got her.
    - Ducks and discards are weaker hints, and what they mean depends on who made them.
    - Mislead only when it costs nothing, as with touching cards.
  say:
    - "Showing out is proof. Everything else is a hint, and one question finds it: **would they have played that, holding the card that I am worried about?**"
    - "Start with the queen. Cross off whoever leads a small spade, and whoever could have thrown her and didn't. Often one player is left."
    - "Watch a player for a deal before you read their ducks. A good player ducks with the biggest card that loses, and a beginner with the smallest."
    - "Act on a hint when waiting is dangerous too, such as when your ace of spades is down to its last guard."
    - "A bluff has a sure price and an unsure reward. With two cards that touch, there is no price, so play sometimes one and sometimes the other."
  ask:
    - "West led a small spade in trick 2. North discarded a diamond in trick 4. You haven't got the queen. Who has?"
    - "Probably East. Each of the others did something that the queen's holder seldom does. It isn't proof."
  mistakes:
    - [Treating a hint as proof, "Ask what happens if the read is wrong, and what happens if they wait."]
    - [Leading spades from a short queen to fool the table, "Ask how many guards are left, and what the others will lead next."]
    - [Reading a beginner as if they were an expert, "Ask what that player did the last time that they ducked."]
