format: 2
title: The odds
summary: How suits split, when a second or third lead is safe, and where the queen probably is.
minutes: 20

exercises:
  likeliest-split:
    kind: choice
    title: How the clubs lie
    hands: N:A984.AJ62.Q9.AT4 KT6.T875.T63.Q93 73.Q4.KJ852.K762 QJ52.K93.A74.J85
    ask: This is a hold deal. You have four clubs, so the other three players share nine. In any order, which way of sharing them is likeliest?
    options: 3-3-3, 4-3-2, 5-2-2, 5-3-1
    likeliest:
      3-3-3: clubs split 3-3-3
      4-3-2: clubs split 4-3-2
      5-2-2: clubs split 5-2-2
      5-3-1: clubs split 5-3-1
    answer: 4-3-2
    hints:
      - Even ways are likelier than lopsided ones. But ask, too, in how many orders each can go round the table.
    why: Three different lengths can go round the table in six orders, and 3-3-3 in only one. So nearly even beats exactly even, and someone usually has fewer than their share.
    wrong:
      3-3-3: That is the average, but all three hands must hit it exactly. An uneven way can happen in several orders.
      other: That needs one player to hold five of the nine, and such a big share is rarer.

  two-leads:
    kind: number
    title: Two leads of a long suit
    hands: N:A984.AJ62.Q9.AT4 KT6.T875.T63.Q93 73.Q4.KJ852.K762 QJ52.K93.A74.J85
    ask: In the same hand you have five diamonds. Estimate the chance that all three others can follow to **two** diamond leads.
    chance: West, North and East each have at least 2 diamonds
    answer: 52%
    within: 10%
    hints:
      - For clubs, add up the chart's bars in which everyone has two or more. In diamonds, the others have one card fewer between them.
    why: Eight diamonds are out, and only 3-3-2 and 4-2-2 give everyone two. So about half the time, someone will discard on the second lead.
    wrong:
      high: Eight cards are more than the six that are needed, but they seldom lie evenly. One singleton or void is enough to spoil it.
      low: The likeliest split of eight cards, 3-3-2, does give everyone two. So does 4-2-2.

  third-lead:
    kind: number
    title: And a third
    hands: N:A984.AJ62.Q9.AT4 KT6.T875.T63.Q93 73.Q4.KJ852.K762 QJ52.K93.A74.J85
    played: |
      2C JC AC QC
      QD TD JD AD
      7D 9D 6D KD
    ask: This time everyone did follow twice. If you lead a third diamond, how many of the other players, at most, can follow suit?
    answer: 2
    hints:
      - Count the diamonds that are out. That is 13, less those played, less your own.
    why: Eight have been played and you hold three, so only two are out. Someone is sure to discard, and no odds are needed.
    wrong:
      high: Five diamonds haven't been played, but some of those are in your hand.
      low: That may happen, but the diamonds that are out could be in different hands.

  after-a-pass:
    kind: choice
    title: What the pass does
    ask: Those odds are for the cards as they are dealt. Now four good players each pass three cards. What does that do to a second lead of clubs or diamonds?
    options: [It is safer, It is about the same, It is riskier]
    answer: It is riskier
    hints:
      - Think of your own passes. Which suits do you take the cards from?
    why: Good players pass from their short suits, to make a void. The cards that they are given seldom fill that suit up again.
    wrong:
      It is safer: That would need players to pass from their long suits, and so even the hands out.
      It is about the same: It would be, if the three cards were picked at random. Players pick them with a plan.

  while-it-is-safe:
    kind: card
    title: A second lead
    hands: N:.AJ942.J95.QT542 K743.QT6.AQ42.A7 652.K73.K876.K83 AQJT98.85.T3.J96
    played: |
      2C AC 8C 9C
      7C
    answer: KC
    ask: This is a hold deal, and East leads clubs again. West and North play after you. Which club?
    hints:
      - You were dealt three clubs. Compare the second lead with the third, in the chart above.
    why: Six clubs are out, so both of the others will probably follow. K♣ would take any later club trick too, and by then someone is likely to be discarding. Take the small risk now, and keep 3♣ for the dangerous lead.
    wrong:
      3C: That is safe for one trick, but it leaves K♣ bare for the third lead, when someone will probably have run out.

  too-few-out:
    kind: card
    title: Another second lead
    hands: N:Q754.A.KJ95.8543 KJT.K9654.862.A9 982.J73.4.QJT762 A63.QT82.AQT73.K
    played: |
      2C KC 8C AC
      9C
    answer: 6C 7C
    ask: It is another hold deal, and again East leads a second club. Which club this time?
    hints:
      - It is the same lead as before, but not the same count. How many clubs are out, and can anyone beat yours?
    why: You were dealt six clubs, so only three are out, and West or North may well have none. Nobody could beat your big clubs, so whatever was discarded would be yours. Under 9♣, it goes to East.
    wrong: Only 3♣, 4♣ and 5♣ are out, so that card is sure to take the trick, with two players to come who may be void.

  room-for-the-queen:
    kind: number
    title: Room for the queen
    hands: N:A984.AJ62.Q9.AT4 KT6.T875.T63.Q93 73.Q4.KJ852.K762 QJ52.K93.A74.J85
    ask: Here is your first hand again. Suppose that you lead 2♣, and West turns out to have no clubs at all. What is the chance that West was dealt Q♠?
    given: West is void in clubs
    chance: West has the queen
    answer: 43%
    hints:
      - The others hold 39 cards, and nine of those are clubs. Q♠ is one of the rest.
      - How many of those 30 cards does West hold?
    why: Thirty of the hidden cards aren't clubs, and West holds 13 of them. So it is 13 in 30. North and East have all nine clubs, which leaves them less room.
    wrong:
      33%: That was the chance before you knew anything. But clubs take up some of North's and East's places, and none of West's.
      low: West has more room for her than the others do, since none of West's cards is a club.
      high: North and East still hold 17 cards between them that aren't clubs, and West holds 13.

  where-you-passed:
    kind: number
    title: The player you passed to
    hands: N:A984.AJ62.Q9.AT4 KT6.T875.T63.Q93 73.Q4.KJ852.K762 QJ52.K93.A74.J85
    pass: left
    passes: {N: AS AH QD, E: KS TH QC, S: QH KD KC, W: QS KH AD}
    ask: You passed Q♥, K♦ and K♣ to West, and you have seen nothing of Q♠. Going only by the room in each hand, what is the chance that West holds her now?
    chance: West has the queen
    answer: 28%
    within: 3%
    hints:
      - You know three of West's cards. How many unknown cards does each player hold?
    why: West has ten cards that you don't know, and North and East have 13 each. So it is 10 in 36.
    wrong:
      high: Three of West's places are filled by the cards that you passed, so West has less room than the others.
      low: West's other ten cards are as unknown as anyone's. Set those against all the cards that you can't place.

  which-suit:
    kind: card
    title: Which suit is safe?
    hands: N:QJ85.J542.Q8.KJ2 T2.KQT7.9432.864 K6.A986.AK.AQT97 A9743.3.JT765.53
    played: |
      2C 8C AC 5C
      KD JD QD 9D
    answer: AD
    ask: This is a hold deal. Clubs and diamonds have each been led once, and everyone followed. What do you lead?
    hints:
      - Count what is out in each suit. Which of your big cards is safe now, but won't be for long?
    why: Eight diamonds are out, and only five clubs. So A♦ will probably take a clean trick now, which it might not later. It also leaves you void, ready to discard K♠.
    wrong:
      6S: That uses up the only guard of your K♠, and A♦ is left for a later and riskier trick.
      KS: Q♠ is still out, and she could be dropped under it.
      other: You were dealt five clubs and two diamonds, so a second club lead is much likelier to meet a void. And A♦ is left for later.

replays:
  one-lead-too-many:
    title: One lead too many
    hands: N:QJ6543.AT.2.KJ92 K92.QJ96.A6.A874 87.8752.QT953.63 AT.K43.KJ874.QT5
    seat: S
    played: |
      2C AC 6C QC
      AD 9D KD 2D
      6D QD JD QS
      3C TC KC 8C
      3S KS 8S AS
      5C JC 7C 7S
      4S 2S 8H TS
      3H TH 9H 7H
      5S 9S 5H KH
      4C TD 4H 9C
      AH QH 2H 8D
      6S JH 5D 7D
      JS 6H 3D 4D
    notes:
      start: It is a hold deal. You have five diamonds, so even the second diamond lead will be a toss-up.
      QC: Everyone follows to the first club lead, as they nearly always do.
      2D: Everyone follows to the first diamond lead too. That is four played, and you hold four more.
      6D: Only four diamonds are out, and West and North have yet to play. This is the time to duck with 5♦.
      QD: But you try to be rid of your big diamond.
      QS: North was dealt one diamond, and so had plenty of room for the queen. A short suit and the queen often come together.

workshop:
  title: The odds
  ideas:
    - A suit seldom splits evenly. The more of it you hold, the sooner someone else runs out.
    - Before you take a second or third lead of a suit, count how many of its cards are out.
    - A player who is short of one suit has more room for the queen.
  say:
    - "Set aside a hand with four clubs, and deal the rest to three people, a few times over. Ask first how often they will get three clubs each."
    - "Which lead it is matters less than how many cards are out. The second lead of your six-card suit is far riskier than the second lead of your doubleton."
    - "The odds are for a fresh deal. Good players pass to make voids, so after a pass, expect a discard a lead sooner."
    - "The odds know nothing of choices. Someone who could have discarded the queen, and didn't, probably hasn't got her."
  ask:
    - "You were dealt five diamonds, and everyone has followed twice. Is a third lead safe?"
    - "No. Only two are out, among three players, so someone is sure to discard."
  mistakes:
    - [Expecting everyone to hold their share of a suit, "That is the average. Usually someone has fewer."]
    - [Ducking with a small card and leaving a big one bare, "The big card will take a later trick, and later is riskier."]
