## The Puzzles page

practice-mode = { $mode ->
    [chart] Bidding chart
    [bidding] Bidding
    [review] Reviews
    [mistakes] My mistakes
    [drill] Drill
    [check-up] Check-up
    [daily] Puzzle of the day
    [streak] Streak
    [house-rules] Other tables’ rules
    [link] A shared puzzle
   *[mix] Practice
}
practice-mode-about = { $mode ->
    [chart] What to bid with each holding, in each seat.
    [bidding] What would you say with this hand?
    [daily] One puzzle, the same for everyone.
    [streak] Harder and harder, until your first miss.
   *[house-rules] Puzzles that turn on a variant or a house rule.
}
practice-review-of = Review: { $theme }
practice-streak-at = Streak: { $count }
practice-from-game = From a game that you played
practice-place = { $place } of { $count }
practice-rating = Rating { $rating }
practice-rating-moved = Rating { $rating } ({ $change })
practice-best = Best: { $count }
practice-left = { $count } to go
practice-level = { $level ->
    [easy] Easy (estimate)
    [medium] Medium (estimate)
   *[hard] Hard (estimate)
}
practice-skip = Skip this puzzle
practice-next = Next puzzle
practice-more = More puzzles
practice-yesterdays = Yesterday’s puzzle
practice-todays = Today’s puzzle
practice-answered = You have answered this one already. Only the first answer counts.
practice-streak-over = { $count ->
    [0] The streak ends here.
    [one] The streak ends with one right.
   *[other] The streak ends with { $count } right.
}
practice-new-streak = Start a new streak
practice-dealing = Dealing a new puzzle…
practice-none = { $why ->
    [review] Nothing to review just now.
    [mistakes] No mistakes to replay.
    [set] You have reached the end of this set.
   *[rules] No puzzle of this kind turned up under these rules.
}
practice-none-about = { $why ->
    [review] A skill that you miss comes back here ten minutes later, and then less and less often.
    [mistakes] A position that you get wrong waits here until you solve it at the first try.
    [set] Any that you missed are waiting under “My mistakes”.
   *[rules] Choose another theme, or change the rules.
}
practice-again = Start the set again
practice-look-again = Look again
practice-no-theme = There is no theme “{ $theme }”. Here are the others.

## Choosing what to practice

practice-choose = What will you practice?
practice-group = { $group ->
    [teacher] From your teacher
    [rules] The rules
    [tactics] Playing well
    [habits] Habits, each with its drill
   *[minor] Small points
}
practice-count = { $count ->
    [one] One puzzle
   *[other] { $count } puzzles
}
practice-done-today = Done
practice-themes = Or pick a theme
practice-finish = See the result

## `card-trainer mine`

mine-done = { $count ->
    [one] Wrote one puzzle to { $folder }.
   *[other] Wrote { $count } puzzles to { $folder }.
}
mine-cannot-write = { $file } cannot be written. Choose another folder.
house-any-table = Not sure
house-any-table-about = Then a puzzle accepts any bid that is good at some table, and charts are for the usual one.

## The bidding chart

chart-title = Bidding chart
chart-about = The coach’s usual choice for your best suit, early in a match. Count every card that would be a trump. In a range, take the call nearest to the rule of thumb’s.
chart-tap = Tap a cell for example hands and practice.
chart-holding = Your best suit
chart-kind = { $kind ->
    [lowest] The lowest bid
    [jump] A jump
   *[pass] Pass
}
chart-cell = { $call }{ $kind ->
    [jump] , a jump
   *[other] { "" }
}{ $misses ->
    [0] { "" }
    [one] . You missed it once
   *[other] . You missed it { $misses } times
}
chart-key-misses = Your misses
chart-working = The coach is working out the chart
chart-print = Print it on one page
chart-where = { $seat }. { $spot }.
chart-table = { $title }: { $style }.
chart-usual = The usual choice: { $call }.{ $sure ->
    [true] { "" }
   *[false] { " " }No one call suits all these hands, so take the one nearest to the rule of thumb’s.
}
chart-range = { $low }–{ $high }
chart-practice = Practice hands like these
chart-examples = Example hands
chart-why = Ask the coach about hand { $number }
