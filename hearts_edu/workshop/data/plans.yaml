# Each step is its minutes, its kind, and what it is about: a lesson to teach, or deals to play or debrief.
intro:
  title: An introduction to Hearts
  audience: People who have never played, or not for years.
  goal: play a deal unaided, duck with the right card, and keep clear of the queen
  steps:
    - [10, join]
    - [6, teach, 1]
    - [4, teach, 3]
    - [6, play, 1]
    - [4, teach, 4]
    - [6, play, 2]
    - [7, debrief, 1, 2]
    - [2, close]
moon:
  title: Passing and the moon
  audience: People who know the rules and have played a few games.
  goal: give a reason for each card that they pass, judge a hand for a moon, and stop someone else's
  steps:
    - [10, join]
    - [10, teach, 5]
    - [14, play, 1, 2]
    - [10, debrief, 1, 2]
    - [5, rest]
    - [8, teach, 7]
    - [8, play, 3]
    - [7, teach, 8]
    - [7, play, 4]
    - [8, debrief, 3, 4]
    - [3, close]
lowman:
  title: "Lowman: playing to win the game"
  audience: Regular players who avoid points well, and want to win more games.
  goal: read the totals before each deal, aim the queen at low, and keep a game alive when they are behind
  steps:
    - [10, join]
    - [12, teach, 4]
    - [8, play, 1]
    - [12, teach, 6]
    - [8, play, 2]
    - [12, debrief, 1, 2]
    - [10, rest]
    - [20, teach, 9]
    - [27, play, 3, 4, 5]
    - [18, debrief, 3, 4, 5]
    - [15, rest]
    - [15, teach, 10]
    - [24, play, 6, 7, 8]
    - [15, debrief, 6, 7, 8]
    - [30, people]
    - [4, close]
