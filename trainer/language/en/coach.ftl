## What every game's coach says beside its own words

coach-loss = { $loss } points
coach-loss-chance = { $loss }% to win the match
coach-with-loss = { $title } ({ $loss })
coach-exception = Usually right; not here.
coach-exception-close = Usually right, and close.
coach-hint = { $fact } { $habit }
coach-sentence = { $words }.

## "Show me"

coach-branch = { $best ->
    [true] With the best move
   *[false] With your move
}: { $move }.
coach-other-branch = { $best ->
    [true] See the best move
   *[false] See your move
}

## The habits of a game

habits-title = Good habits in { $game }
habits-link = Good habits, on one page
habits-about = Go down the list. Where two habits disagree, the earlier one wins.
habits-worth-about = The number is how many points you lose in an average deal without that habit.
habits-worth = { $points } points
habits-none = This game has no list of habits.
