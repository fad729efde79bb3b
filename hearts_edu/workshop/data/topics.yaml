# What a leader teaches for each lesson, in the lessons' order.
# ideas: for the handout. say: talking points. ask: a question for the room, and its answer.
# mistakes: what you will see, and what to say. deal: what this lesson's stored deals were picked for.
- title: Tricks and points
  ideas:
    - Follow the suit that was led if you can. The biggest card of that suit takes the trick.
    - Each heart that you take is 1 point, and Q♠ is 13. Points are bad.
    - With none of the suit led, play any card. It can't take the trick.
  say:
    - "Start with the aim: **take as few points as you can**. Hold up a heart (1 point) and Q♠ (13). She is as bad as all the hearts together."
    - "Play one trick face up with three volunteers. One card each, clockwise. Everyone must **follow suit** if they can. Aces are biggest, and there are no trumps."
    - "The biggest card of the suit led takes all four, and its owner leads next. Whoever has 2♣ leads it to start."
    - "Play a second trick in which someone has none of the suit and throws a heart. That is how points reach you: other people put them in your tricks."
    - "Two limits, which the screen enforces: no points on the first trick, and no heart may be led until one has been played. Check both against the house rules."
  ask:
    - "Lay out 5♦ (led), 9♦, A♥ and 3♦. Who takes it, and what does it cost?"
    - "The 9♦, for 1 point. The ace is bigger, but it isn't a diamond."
  mistakes:
    - [Trying to win tricks, "Tricks count for nothing here. Ask: what could land in this one?"]
    - [Thinking that the biggest card of any suit wins, "Point at the first card. Only its suit can win."]
  deal: South is dealt no big spade, so the result turns on which tricks South wins.

- title: Breaking hearts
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

- title: Ducking
  ideas:
    - "**Duck**: play your biggest card that still loses the trick."
    - When a trick can't hurt you, use it to get rid of a big card.
    - Keep a small card to lead, so that you can lose the lead again.
  say:
    - "Small cards are your way out of trouble, and you have only a few. So **duck with the biggest card that still loses**, and keep the small ones."
    - "Big cards win tricks sooner or later. Choose when: early, while everyone can still follow suit, or when you play last and can see no points."
    - "If you must win a trick anyway, win it with your biggest."
    - "Running out of a suit, a **void**, is good. Each lead of it then lets you throw away your worst card."
    - "Before you win a trick, ask what you will lead next. With only big cards left you win every trick to the end."
  ask:
    - "10♦ is led, and you hold Q♦ 9♦ 2♦. You want to lose the trick. Which card?"
    - "The 9♦. It loses as surely as the 2♦, and the 2♦ will get you under any diamond later."
  mistakes:
    - [Always playing the smallest card, "It feels safe for eight tricks. Ask to see the five cards that are left."]
    - [Playing a small club on the first trick, "Under the standard rules it is all but free of points. Spend your biggest club."]
  deal: South is dealt no big spade. Playing small every time leaves big cards that win the last tricks.

- title: The queen of spades
  ideas:
    - Your other spades are **guards**. They let you follow suit without playing Q♠, K♠ or A♠.
    - Holding the queen, save your guards and run out of another suit. Then discard her.
    - Holding no spade above the jack, lead spades to force her out.
  say:
    - "Half of the points are one card. Before anything else, look at your spades and ask: how could she reach me?"
    - "There are three ways. You hold her and are forced to play her. You play K♠ or A♠ and she drops under it. Or you win a trick in a suit that her owner has run out of."
    - "Each small spade is a **guard**: it survives one spade lead. With two guards, the third lead forces her out. So don't lead spades yourself when you hold a big one."
    - "To lose her, empty a short suit and discard her on it, or drop her when someone has played K♠ or A♠."
    - "With nothing above J♠, a spade lead can't catch her: if she is played, she beats your card. Lead them, and use up her guards."
  ask:
    - "You hold K♠ 4♠, and the queen is still out. 7♠ is led. Which do you play if you are second? And if you are last, with no queen in the trick?"
    - "Second, the 4♠: she could drop on your king. Last, the K♠: it is your one safe chance to lose it."
  mistakes:
    - [Leading spades while holding the queen, "You are spending your own guards. Lead your shortest other suit."]
    - [Playing K♠ or A♠ with players still to come, "Ask who has yet to play, and whether any of them could have her."]
  deal: South is dealt a big spade with two or three other spades, and has to make the guards last.

- title: Passing
  ideas:
    - Spades first. Pass Q♠, K♠ and A♠ when they have few guards, and keep your small spades.
    - Next, pass big cards that have no small ones beside them.
    - Emptying clubs or diamonds gives you somewhere to discard.
  say:
    - "Give the room one order to think in: **spades, then hearts, then a short suit**."
    - "Spades: count your guards. With two or fewer, a big spade will be forced out, so pass it. With five it is safe to keep. With three or four it depends on the table: pass the queen if people lead spades to force her out."
    - "Keep your small spades even if you have no big ones. You may be passed the queen, and they will be her only guards."
    - "A big card is only dangerous when it has no small ones beside it. An ace with 4, 3 and 2 can wait. A bare king and queen can't."
    - "If a card is left over, empty a short suit. But three cards are coming in, so a void is a hope and not a promise."
    - "Remember what you passed. Those are three cards whose place you know for certain."
  ask:
    - "You hold A♦ 5♦ 3♦ 2♦ and Q♣ J♣, and may pass two of them. Which?"
    - "The clubs. They are smaller than the ace, but they have nothing to duck with, and passing both empties the suit."
  mistakes:
    - [Passing the three biggest cards without looking at the suits, "Ask of each: what would I duck with if I kept it?"]
    - [Passing small spades to make a void, "Ask what happens if the queen arrives."]
    - [Passing all the big hearts to one player, "That may be what they need for a moon. Pass a heart that you can still beat."]
  deal: South is dealt a big spade in a short suit. Passing just the biggest cards does badly here.

- title: Counting
  ideas:
    - Each suit has 13 cards. Take off those that you hold and those played, and the rest are out.
    - Remember who has failed to follow a suit. They can discard on it from then on.
    - Know whether the queen has gone.
  say:
    - "Nobody needs to remember 52 cards. Start with one fact: **has the queen gone?** Then add the count of one suit, the one that you are most afraid of."
    - "Count in tricks. Two tricks that everyone followed are eight cards. Add the ones in your hand, and take that from 13."
    - "If you are dealt four of a suit, all three others can follow once about 96 times in 100, twice about 67, and three times only 11. That is before a pass, which makes voids more likely."
    - "The more you hold of a suit, the sooner the others run out. A long suit gives you fewer safe tricks, not more."
    - "When someone discards, say it to yourself: West has no clubs. It stays true for the whole deal."
  ask:
    - "Diamonds have been led twice, and everyone followed. You still hold three. How many are out, and is it safe to win the next diamond trick?"
    - "Two, among three players. At least one of them will discard, so it isn't safe."
  mistakes:
    - [Trying to remember everything and giving up, "One suit and the queen are enough for today."]
    - [Leading a 2 in a suit that nobody else has, "It is the biggest card of its suit now. It wins, and all three discard."]
  deal: South is dealt a long suit in which someone else has one card or none.

- title: Shooting the moon
  ideas:
    - Take all 13 hearts and Q♠, and you gain 26 on everyone. Miss by one heart, and you score 25.
    - Count your **losers**, the cards that someone can beat. Lose them before tricks have points.
    - Once someone else has a point, stop and go back to ducking.
  say:
    - "Take **every** point and you gain 26 on each of the others. You need all the points, but not all the tricks."
    - "Judge a hand by its **losers**, not its aces. A long suit headed by the top cards has none: when the others run out, its small cards win too."
    - "Look hardest at hearts. A small heart is a loser that always has a point in it. No hearts at all is better than one weak one."
    - "Pass backwards: give away small hearts and the weak cards of short suits, and keep the big ones."
    - "Lose your losers in the first few tricks, while everyone follows suit. Then take the lead and never give it up."
    - "Decide before you take the queen. Until then, giving up costs little."
  ask:
    - "Two hands each have the top six clubs and the top five spades. One also has A♥ 3♥, the other A♦ 3♦. Which is the better moon?"
    - "The one with diamonds. Its 3♦ can be lost early in a trick with no points. A lost 3♥ always gives someone a point."
  mistakes:
    - [Playing all the aces first, "Then the losers come last, when everyone has hearts to throw on them."]
    - [Going on after someone else has taken a heart, "The moon is gone. Every further point is your own."]
  deal: South is dealt at least six queens, kings and aces, and can take every point.

- title: Stopping the moon
  ideas:
    - After each trick with points, ask whether one player has them all.
    - Keep a **stopper**, a card that can win a trick with a heart in it.
    - A few points are a cheap price for stopping 26.
  say:
    - "A moon is stopped the moment that **two different players have points**. Until then, keep asking who has them all."
    - "The signs: someone passes you small cards, leads big cards in mid-deal, or takes the queen when they could have ducked."
    - "Your usual habits help the shooter. Discarding your big cards throws away the only cards that could stop them."
    - "Keep one **stopper**, and the small cards that protect it. A king needs one, to play under the ace."
    - "You need not take the point yourself. Put a heart in any trick that someone other than the shooter is winning."
    - "It starts at the pass. Passing a heart that you can beat, and keeping the one that beats it, is called **covering**."
  ask:
    - "West has all 18 points so far, and leads J♥. You play last, holding K♥ 4♥, and the jack is winning. Which card?"
    - "The K♥. It costs you 4 points at most in this trick. Ducking may cost 26."
  mistakes:
    - [Waiting for someone else to stop it, "All three of you are thinking that."]
    - [Throwing big hearts on the shooter's tricks, "Throw small cards of a suit that you can't win, and keep the big heart."]
  deal: One of the others is dealt a moon, and makes it against a South who only plays small cards.

- title: Lowman
  ideas:
    - "**Low** has the best total and **high** the worst. Only low is winning."
    - Points help you most when they go to low. Save the queen for low if you safely can.
    - Judge a deal by your chance of winning the game afterwards, not by your points.
  say:
    - "Write up four totals: 45, 60 (you), 66 and 74. **Low** is the 45 and **high** is the 74. Second place wins nothing, so your problem is low."
    - "Suppose that you take no points. If low gets the queen, you are 2 behind. If high gets her, you are still 15 behind and the game is nearly over. Your score is the same, and your chances are not."
    - "The other two have the same problem, so all three of you gain by aiming at low. That is **lowman**. It needs no deal or signal, only the score sheet."
    - "So a well-guarded queen is a weapon. Don't drop her on the first person who offers. Wait for a trick that low is winning."
    - "Waiting has a price: sometimes you take her yourself. Count your guards and your exits before you turn a chance down."
    - "Low changes. Look at the totals before every deal, and when you are low yourself, expect all this to come your way."
    - "These deals start from set totals, and are ranked by your **chance of winning the game** afterwards. Taking 4 points can beat taking none."
  ask:
    - "With those totals, which deal would you rather have: you take 5 and low takes 21, or you take none and high takes 21 and low 5?"
    - "The first. It makes you low, 65 to 66. The second leaves you 10 behind, with high on 95 and about one deal to go."
  mistakes:
    - [Dropping the queen at the first chance, "Ask who took her, and whether that moved you any nearer to winning."]
    - [Holding her for low with no guards left, "Low is the best target, but anyone is better than you."]
    - [Aiming at whoever hurt you last, "The score sheet chooses the target."]
  deal: South is second and holds a guarded queen. With patience, she can be given to low.

- title: Lowman tactics
  ideas:
    - Don't let high reach the end while you are behind. Take points yourself if you must.
    - You can aim at low only when you play after low.
    - Don't lead a suit that low has run out of.
  say:
    - "Before the deal, work out **how many points high can take** without ending the game. If it is fewer than 13, the queen on high ends it, and whoever is low then wins."
    - "While you are behind, high is the player to protect. Keep the queen and hearts off their tricks. Overtake them if you must: a few points leave you a chance, and the end of the game leaves none."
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

- title: The jack of diamonds
  ideas:
    - Under this house rule, taking J♦ takes 10 off your score.
    - The jack goes to whoever wins the trick, so Q♦, K♦ and A♦ are now worth keeping.
    - Holding the jack, wait until the bigger diamonds have gone.
  say:
    - "One house rule changes a whole suit: whoever **takes** J♦ scores −10. Holding it is worth nothing."
    - "Q♦, K♦ and A♦ are the catchers. Think twice before you pass them, and don't spend them on a trick without the jack."
    - "If you hold the jack, count the three above it. When they have gone, it wins its own trick, so long as diamonds are led."
    - "The jack often falls in the last tricks, so being on lead at the end can now be good."
    - "Do the sum. The jack with three hearts is −7. The jack with the queen is +3."
  ask:
    - "You hold J♦ 6♦ 3♦. A♦ and K♦ have gone, and you are on lead. Do you lead the jack?"
    - "Not yet: Q♦ would catch it. Lead a small one, and hope to draw her."
  mistakes:
    - [Passing big diamonds out of habit, "Ask who will catch the jack now."]
    - [Chasing the jack into the queen of spades, "Ask whether her owner can still follow to diamonds."]
  deal: South can win J♦ by keeping the right diamonds, and loses it by playing them too soon.
