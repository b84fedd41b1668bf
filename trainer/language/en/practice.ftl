## The Puzzles page

practice-mode = { $mode ->
    [bidding] Bidding
    [review] Reviews
    [mistakes] My mistakes
    [daily] Puzzle of the day
    [streak] Streak
    [house-rules] Other tables’ rules
    [link] A shared puzzle
   *[mix] Mixed practice
}
practice-mode-about = { $mode ->
    [bidding] What would you say with this hand?
    [review] Skills that you missed come back, with new cards.
    [mistakes] The very positions that you got wrong.
    [daily] One puzzle, the same for everyone.
    [streak] Harder and harder, until your first miss.
    [house-rules] Puzzles that turn on a variant or a house rule.
   *[mix] A bit of everything, at your level.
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
practice-change = Change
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
   *[minor] Small points
}
practice-count = { $count ->
    [one] One puzzle
   *[other] { $count } puzzles
}
practice-done-today = Done

## `card-trainer mine`

mine-done = { $count ->
    [one] Wrote one puzzle to { $folder }.
   *[other] Wrote { $count } puzzles to { $folder }.
}
mine-cannot-write = { $file } cannot be written. Choose another folder.
