## The Practice button

practice-next-up = Practice: { $kind ->
    [resume] go on with your drill
    [weakest] your costliest habit
    [due] review a habit
    [reviews] { $count ->
        [one] one skill to review
       *[other] { $count } skills to review
    }
    [mistakes] your old mistakes
    [check-up] a five-minute check-up
   *[new] something new
}

## The diagnosis

diagnosis-title = { $state ->
    [leak] What costs you most
    [mended] That habit is mended
    [unsure] Too early to tell
   *[clear] No bad habit shows
}
diagnosis-unsure = The coach has seen too few of your moves to name the habit that costs you most.
diagnosis-mended = You hold what you drilled. The coach needs more of your moves to find the next habit to work on.
diagnosis-clear = You keep the habits that matter. The coach goes on watching, in puzzles and in deals.
diagnosis-check-up = Take the five-minute check-up
diagnosis-cost = That costs you about { $points ->
    [1] one point
   *[other] { $points } points
} each time. Lately you did it { $broken } times out of { $chances }.
diagnosis-played = You played { $card }.
diagnosis-chose = Your choice: { $choice }.
diagnosis-ask = What is better?
diagnosis-watch = Keep an eye on
diagnosis-untested = Your play has not tested this yet.
diagnosis-broken = { $broken ->
    [one] Missed once.
   *[other] Missed { $broken } times.
}{ $sure ->
    [true] { "" }
   *[false] { " " }That may be just a slip.
}

## Drills

drill-it = Drill this habit
drill-about = { $count } puzzles. Look closely: the habit fits most of them, but not all.{ $exceptions ->
    [true] { " " }Now that you know it, watch for exceptions too.
   *[false] { "" }
}
drill-start = Start
drill-not-now = Not now
drill-again = Drill it again
drill-result = { $right } of { $count } right
drill-outcome = { $passed ->
    [true] You have learned this habit. It comes back for review, and Progress shows whether you keep it in your deals.
   *[false] Not yet: you may miss two at most. Read the lesson, or try again with new cards.
}
drilled-title = Habits you have drilled
drilled-column = { $column ->
    [before] Before
    [after] Since
   *[kept] Kept
}
drilled-in = { $deals ->
    [true] In deals
   *[false] In puzzles
}
drilled-no-chance = Not seen

## The end of a review

takeaway-title = One habit to take from this deal
takeaway-cost = Points that it would have saved here: about { $points }.

## A class's habits

teach-habits = Habits that the class most needs
teach-habits-about = From your sets and class tables only. A set has up to ten puzzles, and the habit fits most of them.
teach-habit-broken = { $game }. Missed { $broken } of { $chances } times. Learners: { $learners } of { $members }.
teach-habit-set = Make a set
