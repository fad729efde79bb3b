# The claims of the two guides, restated, with how each is settled.
#
# tests: "[not] EXPERIMENT[/CASE] [MEASURE] [than CASE]". "not" means that the claim sides with the experiment's
#   alternative. The first test decides, and a later one that comes out the other way makes it `depends`.
#   "than" means that the effect is bigger than in that case.
# beyond: how big the effect must be, where the claim is about size.
# label: what the forest plot calls it.
# exact: the function in exact.py that works it out.

sources:
  - {first: 1, credit: "spectre, “How to play Lowman Hearts”"}
  - {first: 63, credit: "The general tips printed with spectre's essay"}
  - {first: 79, credit: "“How to Play Hearts”, a beginner's guide"}

# Where the guides contradict themselves or each other: the claims on each side.
disputes:
  - [[34, 35, 36, 37], [74]]
  - [[15], [83, 68]]
  - [[3, 5, 8], [72]]
  - [[42, 43, 51], [70]]
  - [[75], [91]]
  - [[22, 29], [86]]
  - [[68], [67, 82]]
  - [[58], [62, 30, 89]]
  - [[44], [5, 54]]
  - [[45], [11]]
  - [[20, 25, 94], [93]]
  - [[15], [24, 26]]
  - [[18, 19], [20, 25, 66, 85]]
  - [[8, 9], [67, 82]]
  - [[41, 77, 89], [79]]
  - [[14], [15, 18, 24, 58]]

claims:
  1: {topic: basics, says: "The cards that you are dealt decide most of the result.",
      label: "Cards count for most", tests: [cards-or-player]}
  2: {topic: lowman, says: "The right play depends on where low sits and on what you know of the cards.",
      label: "Mind where low sits", tests: [mind-the-seating]}
  3: {topic: lowman, says: "Hold the queen for low, even though you will sometimes take her yourself.",
      label: "Hold Q♠ for low", tests: [hold-queen-for-low, hold-queen-for-low low_queens]}
  4: {topic: basics, says: "Some of the game comes down to intuition.",
      not_measurable: "It names no way to play that could be switched on or off."}
  5: {topic: lowman, says: "The other three should all aim at low.",
      label: "All three aim at low", tests: [target-low/three win, target-low-games win, join-in-games]}
  6: {topic: lowman, says: "Lowman play needs trust between the players.",
      label: "Allies must join in", tests: [trust],
      note: "Trust was taken to mean that your allies return the favour."}
  7: {topic: lowman, says: "Low leads spades to draw the queen out and stay safe.",
      label: "As low, push spades", tests: [push-spades-as-low, push-spades-as-low queens]}
  8: {topic: lowman, says: "Don't drop the queen on an ally who plays A♠ or K♠.",
      label: "Spare an ally's A♠ or K♠", tests: [spare-allies]}
  9: {topic: protecting high, says: "High should be free to lead big cards without being given the queen.",
      label: "Let high lead big cards", tests: [let-high-lead/near, let-high-lead/far]}
  10: {topic: lowman, says: "Trusting your allies can cost 13 points, when it is low who has the queen.",
       label: "Trust can cost 13", tests: [not play-big-on-trust]}
  11: {topic: leading at low, says: "Never lead a suit that low has run out of.",
       label: "Avoid low's void", tests: [avoid-lows-void, avoid-lows-void low_queens]}
  12: {topic: leading at low, says: "What low discards on the first trick shows low's weak suit.",
       label: "A first discard is a weak suit", tests: [first-discard]}
  13: {topic: leading at low, says: "Attack the suit that low discarded on the first trick, with small cards.",
       label: "Attack low's first discard", tests: [attack-lows-discard, attack-lows-discard low_queens]}
  14: {topic: passing, says: "No rule for passing suits every hand.",
       label: "No rule suits every hand", tests: [not pass-by-rule]}
  15: {topic: the queen, says: "Pass the queen unless she has at least four guards.",
       label: "Pass Q♠ with three guards", tests: [not queen-guards/3, not queen-guards/2]}
  16: {topic: passing, says: "When passing left, give a big club, so that your neighbour leads and you play last.",
       label: "Pass a big club left", tests: [big-club/left]}
  17: {topic: passing, says: "When passing right, keep a big club, or you will have to play second.",
       label: "Pass no big club right", tests: [not big-club/right]}
  18: {topic: stopping a moon, says: "Always pass a heart that you can beat, to prevent a moon.",
       label: "Pass a heart you can beat", tests: [cover-the-pass/long, cover-the-pass/short, cover-the-pass/long moons_conceded]}
  19: {topic: stopping a moon, says: "With no heart to pass, pass a card that you can beat in your long suit.",
       label: "Cover in your long suit", tests: [cover-in-long-suit, cover-in-long-suit moons_conceded]}
  20: {topic: lowman, says: "With the queen and two guards, pass all three to an ally.",
       label: "Pass an ally Q♠ and guards", tests: [queen-to-an-ally/small, queen-to-an-ally/big]}
  21: {topic: lowman, says: "Passing an ally the queen works better if you keep small cards for setting low up.",
       label: "Better with small cards", tests: [queen-to-an-ally/small than big]}
  22: {topic: lowman, says: "With a well-guarded queen, pass small cards, and empty a suit if you can.",
       label: "Pass an ally small cards", tests: [pass-small-to-an-ally, pass-small-to-an-ally low_queens]}
  23: {topic: lowman, says: "Being passed a 2 and a 3 is a sign that the passer has the queen, so don't push spades.",
       label: "Small cards signal Q♠", tests: [small-cards-passed],
       note: "The bots have agreed on no signal, so this is what such a pass shows by itself."}
  24: {topic: protecting high, says: "Never pass high an unguarded queen, unless she is your only spade.",
       label: "Pass high no bare Q♠", tests: [pass-high-no-queen]}
  25: {topic: protecting high, says: "If you must pass the queen to high, send guards with her.",
       label: "Send high guards too", tests: [guards-for-high, guards-for-high high_queens]}
  26: {topic: leading at low, says: "The queen is best placed on low's left, and worst on low's right.",
       label: "Q♠ is best on low's left", tests: [queen-seat]}
  27: {topic: lowman, says: "A player who feels betrayed takes revenge.",
       not_measurable: "It is about people's feelings, and bots have none."}
  28: {topic: stopping a moon, says: "Not covering your pass is one of the costliest mistakes.",
       label: "An uncovered pass is costly", tests: [cover-the-pass/long, cover-the-pass/short]}
  29: {topic: stopping a moon, says: "Passing a small heart helps to prevent a moon.",
       label: "Pass a small heart", tests: [pass-a-small-heart moons_conceded, pass-a-small-heart]}
  30: {topic: stopping a moon, says: "Taking a single heart stops a moon.", exact: one_heart}
  31: {topic: stopping a moon, says: "Once hearts are broken, leading A♥ ends anyone else's moon attempt.",
       exact: ace_of_hearts}
  32: {topic: stopping a moon, says: "Don't count on someone else to cover your pass.",
       label: "Others can't cover for you", tests: [cover-among-coverers, cover-among-coverers setback]}
  33: {topic: stopping a moon, says: "A game with several moons is no fun.",
       not_measurable: "It is a matter of taste."}
  34: {topic: leading at low, says: "Pushing spades is overrated as a way to give low the queen.",
       label: "Pushing spades misses low",
       tests: [not spade-lead/across low_queens, not spade-lead/right low_queens, not spade-lead/left low_queens]}
  35: {topic: leading at low, says: "Leading spades when low has none is a bad mistake.",
       label: "No spades once low has none", tests: [not spades-at-lows-void, not spades-at-lows-void low_queens]}
  36: {topic: leading at low, says: "Don't lead spades with low on your right: low plays last, and gets off lightly.",
       label: "No spades, low on the right", tests: [not spade-lead/right, not spade-lead/right low_queens]}
  37: {topic: leading at low, says: "A spade lead lets a low on your right get rid of A♠ or K♠ in safety.",
       label: "Spades free low's A♠ or K♠", tests: [not spades-free-low, not spades-free-low low_queens]}
  38: {topic: leading at low, says: "With low on your left, a spade lead is sound: low dare not play A♠ or K♠.",
       label: "Lead spades, low on the left", tests: [spade-lead/left, spade-lead/left low_queens]}
  39: {topic: leading at low, says: "A spade lead works well after you have passed a big spade to low on your left.",
       label: "Push the spade you passed", tests: [spade-lead/passed, spade-lead/passed low_queens]}
  40: {topic: leading at low, says: "With low on your left, a spade lead lets your allies get rid of A♠ or K♠.",
       label: "Spades free allies' A♠ or K♠", tests: [spades-free-allies]}
  41: {topic: protecting high, says: "Take points yourself, rather than let high end a game that you would lose.",
       label: "Take points to save high", tests: [take-points-for-high, protect-high-games]}
  42: {topic: protecting high, says: "With three players close and one far behind, don't hit high, even if you are low.",
       label: "Don't hit high", tests: [spare-high, as-low-spare-high/close, not finish-the-game],
       note: "The verdict goes by the first of these tests."}
  43: {topic: playing as low, says: "When low keeps hitting high to finish sooner, it often backfires.",
       label: "Hitting high backfires", tests: [as-low-spare-high/close, not finish-the-game]}
  44: {topic: protecting high, says: "If high is in danger from the queen, give her to second instead.",
       label: "Hit second to save high", tests: [queen-before-high]}
  45: {topic: protecting high, says: "Lead a suit that high has run out of, so that high is safe and can discard.",
       label: "Lead high's void", tests: [lead-highs-void]}
  46: {topic: leading at low, says: "Tournament players avoid setting low up, for fear of the queen.",
       not_measurable: "It is about what people do, and needs records of their games."}
  47: {topic: leading at low, says: "Don't drop the queen on an ally who is setting low up. One more lead often does it.",
       label: "Be patient with Q♠", tests: [be-patient, be-patient low_queens]}
  48: {topic: leading at low, says: "An ally who cashes big cards in a suit shared only with low is about to lead the 2.",
       label: "Cashing comes before the 2", tests: [cashing]}
  49: {topic: leading at low, says: "Take away low's exit cards, then lead your smallest card, and low gets the queen.",
       exact: strip_and_throw_in}
  50: {topic: leading at low, says: "Lead the suit in which you passed low big cards.",
       label: "Lead what you passed low", tests: [set-low-up, set-low-up low_queens]}
  51: {topic: playing as low, says: "When you are low, give the queen to second or third, not to high.",
       label: "As low, hit second or third", tests: [as-low-spare-high/close, as-low-spare-high/far]}
  52: {topic: playing as low, says: "When you are low, hitting second or third matters most if they are within 26 points.",
       label: "Above all when they are close", tests: [as-low-spare-high/close]}
  53: {topic: playing as low, says: "A low who pushes high towards 100, and then loses the lead, is in trouble.",
       label: "A high near 100 is a danger", tests: [not lead-lost]}
  54: {topic: lowman, says: "If you keep hitting the wrong player, your allies stop helping.",
       not_measured: "A bot would have to be built to sulk, so the answer would be assumed and not found."}
  55: {topic: lowman, says: "When three work together the game is close, and the winner's total is big.",
       label: "Teamwork makes close games", tests: [target-low-games best_total]}
  56: {topic: lowman, says: "When the three don't work together, low wins more easily.",
       label: "Without it, low wins more", tests: [target-low-games, target-low/three]}
  57: {topic: lowman, says: "When two advance, it pays to leave low alone and play for second place.",
       label: "Two advance: aim at second", tests: [two-advance]}
  58: {topic: breaking hearts, says: "Never break hearts on low's trick: it gives low a way out.",
       label: "Don't break hearts on low",
       tests: [keep-hearts-unbroken/standard, keep-hearts-unbroken/standard low_queens]}
  59: {topic: breaking hearts, says: "With hearts unbroken, a low who holds the queen is often forced to lead her.",
       label: "Low must often lead Q♠", tests: [trap-low], beyond: 10,
       note: "“Often” was taken to mean more than one such deal in ten."}
  60: {topic: breaking hearts, says: "Discard other suits than hearts on low's tricks. A moon can still be stopped later.",
       label: "Discard other suits on low", tests: [keep-hearts-unbroken/standard win, unbroken-moons]}
  61: {topic: breaking hearts, says: "Do break hearts on high's trick, so that high need not lead the queen.",
       label: "Break hearts for high", tests: [break-hearts-for-high, break-hearts-for-high high_queens]}
  62: {topic: breaking hearts, says: "Leaving hearts unbroken lets moons through.",
       label: "Unbroken hearts bring moons", tests: [not unbroken-moons]}
  63: {topic: counting, says: "Remember the cards that have been played.",
       label: "Remember the cards", tests: [counting/everything]}
  64: {topic: counting, says: "The cards that you were passed show where the passer is weak.",
       label: "A pass shows short suits", tests: [suits-passed]}
  65: {topic: passing, says: "Before you pass, ask whether the queen threatens you and what would improve the hand.",
       not_measurable: "It is a list of questions, and doesn't say what to do with the answers."}
  66: {topic: passing, says: "Passing away a whole suit protects you from points.",
       label: "Pass away a whole suit", tests: [pass-for-a-void/big, pass-for-a-void/small]}
  67: {topic: the queen, says: "Pass A♠ or K♠ unless you have at least three other spades.",
       label: "Pass A♠ K♠ with two guards", tests: [not big-spade-guards/2, not big-spade-guards/1]}
  68: {topic: the queen, says: "With A♠, K♠, the queen and three or four small spades, pass the ace and king.",
       label: "From A K Q♠, pass A and K", tests: [pass-ace-king]}
  69: {topic: the queen, says: "After passing A♠ and K♠, wait for them to be played, and drop the queen under them.",
       label: "Wait for A♠ and K♠", tests: [wait-for-the-ace]}
  70: {topic: playing as low, says: "When you are winning, you can aim at the player nearest 100.",
       label: "As low, finish high off", tests: [finish-the-game, not as-low-spare-high/close]}
  71: {topic: playing as low, says: "When you are winning, you can aim at your nearest rival.",
       label: "As low, wait for second", tests: [aim-at-second]}
  72: {topic: the queen, says: "If you hold the queen, drop her on whoever you can.",
       label: "Drop Q♠ on anyone", tests: [drop-the-queen, not hold-queen-for-low]}
  73: {topic: counting, says: "Once someone has run out of a suit, get rid of your own cards in it quickly.",
       label: "Shed another's void suit", tests: [shed-a-void-suit]}
  74: {topic: the queen, says: "To avoid the queen, lead smaller spades at every chance.",
       label: "Push spades at every chance",
       tests: [push-spades/no-big-spade, push-spades/ace-or-king, push-spades/queen]}
  75: {topic: basics, says: "From four or more cards of a suit, play the big ones early.",
       label: "From length, big cards first", tests: [big-early/following, big-early/leading]}
  76: {topic: stopping a moon, says: "A player who takes the queen before any heart has fallen may be shooting.",
       label: "Q♠ first warns of a moon", tests: [queen-first]}
  77: {topic: stopping a moon, says: "Keep one big card, to take a heart from a shooter.",
       label: "Keep a stopper", tests: [keep-a-stopper, keep-a-stopper moons_conceded]}
  78: {topic: shooting the moon, says: "Going for the moon is risky, because a near miss costs dearly.",
       exact: near_miss}
  79: {topic: basics, says: "Unless you are shooting the moon, avoid taking points.",
       label: "Avoid points", tests: [avoid-points]}
  80: {topic: shooting the moon, says: "One moon can turn a game around.",
       label: "A moon turns the game", tests: [moon-from-behind]}
  81: {topic: passing, says: "A good pass counts for a lot.", label: "The pass matters", tests: [good-pass]}
  82: {topic: the queen, says: "Pass A♠ and K♠ unless you have four or more spades, when you can keep them.",
       label: "Keep A♠ K♠ only with length", tests: [not big-spade-guards/2, big-spade-guards/3]}
  83: {topic: the queen, says: "Keep the queen if she has at least three guards.",
       label: "Keep Q♠ with three guards", tests: [queen-guards/3, queen-guards/4]}
  84: {topic: the queen, says: "With three guards, you can never be forced to play the queen.",
       exact: three_guards}
  85: {topic: passing, says: "Pass dangerous cards from suits of one or two cards.",
       label: "Pass short, big cards", tests: [pass-short-big]}
  86: {topic: passing, says: "Keep your 2s, 3s and 4s, to duck with.",
       label: "Keep 2s, 3s and 4s", tests: [keep-small-cards]}
  87: {topic: counting, says: "Count the hearts as they are played.",
       label: "Count the hearts", tests: [counting/hearts]}
  88: {topic: stopping a moon, says: "Someone who takes the first three tricks and several hearts may be shooting.",
       label: "Three tricks warn of a moon", tests: [three-tricks]}
  89: {topic: stopping a moon, says: "Watch for a moon, and take points yourself to stop it.",
       label: "Pay to stop a moon", tests: [stop-the-moon, stop-the-moon moons_conceded]}
  90: {topic: basics, says: "Play out a short suit early, so that you can discard on it later.",
       label: "Play out short suits", tests: [short-suits-first]}
  91: {topic: basics, says: "Lead small cards from your long suits.",
       label: "From length, lead small", tests: [lead-small-from-length, not big-early/leading]}
  92: {topic: the queen, says: "Taking the queen once can cost you the game.",
       label: "One Q♠ can cost the game", tests: [queen-cost]}
  93: {topic: the queen, says: "Keep your spades, as protection from the queen.",
       label: "Keep your spades", tests: [keep-small-spades/passing, not pass-all-spades]}
  94: {topic: the queen, says: "Get rid of all your spades early, as protection from the queen.",
       label: "Get rid of all spades", tests: [pass-all-spades, not keep-small-spades/discarding]}
