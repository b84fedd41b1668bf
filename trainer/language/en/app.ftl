## On every page

app-name = Card Trainer
app-title = { $page } · Card Trainer
app-menu = Main menu
app-game = Game
app-rules-line = { $rules_n ->
    [0] Standard rules
   *[other] { CAP($rules) }
}
app-rules-from = { $source ->
    [link] From the link: { $rules }
    [class] Class: { $rules }
   *[own] { $rules }
}
app-own-rules = Rules here: { $rules }
app-bad-link-rules = This link’s rules cannot be used, so yours apply. { $cause }
app-bad-upload = That file did not arrive whole. Please try again.
app-cannot-show = This cannot be shown
app-go-on = Continue
app-fault = Something went wrong on our side. Your progress is safe; please try again.
app-class-changed = Your class changed while this page was open, so nothing was done.
app-rules-changed = The rules changed while this page was open, so nothing was done. Here it is under the new rules.
app-now-playing = { $named ->
    [true] Now playing: { $name }
   *[false] The player has changed.
}
app-player-changed = The player was changed in another tab, so nothing was done.{ $named ->
    [true] { " " }Now playing: { $name }.
   *[false] { "" }
}
app-offline = The connection is lost. Trying again…
app-offline-waiting = The connection is lost. Keep this page open, and your answer will be sent when it is back.
app-unsaved = Not saved yet. Keep this tab open.
app-too-late = The page moved on while a tap of yours was waiting, so that tap was not used.
app-paused = This page is paused, and will go on by itself.
app-newer = Newer
app-older = Older
app-busy = Thinking…
app-copied = Link copied
app-copied-here = Link copied, but it opens only on this computer until phones are let in.
app-copy-by-hand = Copy this link:
app-share = Copy link
app-term = { $name }:
bar-leave = Leave
bar-menu = Menu and settings
bar-close = Close the menu
verdict-more = More
verdict-close = Close
sentence-case = { CAP($text) }
percent = { $share }%

page-home = Home
page-learn = Learn
page-puzzles = Puzzles
page-play = Play
page-ask = Ask
page-rules = Rules
page-progress = Progress
page-teach = Teach
page-class = Join a class
page-house-rules = House rules
page-more = More
page-ask-about = Settle an argument: set up any position and get the answer.
page-rules-about = A short reference, with a glossary.
page-progress-about = Your lessons, rating and weak spots.
page-teach-about = Sets, worksheets and a projector view for a class.
page-class-about = Type the code that your teacher gave you.
page-house-rules-about = Tell the trainer how your table plays.

## The card table

table-name = Card table
table-trumps = { CAP($suit) } are trumps
table-add-group = Add this capture
table-remove-group = Remove
table-empty = Nothing here
table-face-down = Cards face down
table-show-all = All about this deal

exercise-verdict = { $kind ->
    [right] Correct!
    [wrong] Not quite
   *[solution] The solution
}
exercise-announce = { $title }. { $text }
exercise-again = Try again
exercise-hint = Hint
exercise-solution = Show the solution
exercise-rule = Read the rule
exercise-lesson = Lesson: { $lesson }
exercise-figures = Show the figures
exercise-line = Show me
exercise-line-back = Back
exercise-line-on = Next
exercise-line-end = Back to the puzzle
exercise-no-line = No single deal shows this well. The figures tell it better.
exercise-ask-me = Ask me
exercise-run = { $running ->
    [true] Pause
   *[false] Play by itself
}

## Home

home-tagline = Learn a card game by playing it.
game-zandari-about = From Bosnia. Capture cards by matching them or adding them up.
game-pedro-about = From America. Bid with a partner, name trumps and catch the fives.
home-start = Learn { $game }
home-continue = Continue: { $lesson }
home-resume = Resume game
home-homework = { $count ->
    [one] One set of homework is waiting.
   *[other] { $count } sets of homework are waiting.
}

## Lessons

learn-title = Learn { $game }
learn-part = { $part ->
    [path] Start here
    [rules] The rules, one by one
    [tactics] Playing well
    [test] Test yourself
    [own-rules] Your table’s rules
    [house-rules] Variants and house rules
   *[teacher] From your teacher
}
learn-share-done = { $share }% done
learn-up-next = { $begun ->
    [true] Continue
   *[false] Start
}
learn-no-lesson = { $exists ->
    [true] That lesson does not apply under the rules in force. Here are those that do.
   *[false] There is no lesson “{ $lesson }”. Here are the others.
}
learn-step-count = { $step } of { $steps }
learn-next = Next
learn-back = Back
learn-skip = Skip this step
learn-done = { $finished ->
    [false] End of the lesson
   *[true] { $part ->
        [path] You are ready to play!
        [test] Test finished
       *[other] Lesson finished
    }
}
learn-score = { $lesson }: { $right } of { $asked } right at the first try.
learn-almost = Almost there
learn-retry-about = { $count ->
    [one] The step that you missed comes back with new cards.
   *[other] The { $count } steps that you missed come back with new cards.
}
learn-retry = { $count ->
    [one] Try it with new cards
   *[other] Try them with new cards
}
learn-offer-retry = { $count ->
    [one] Retry a missed step: { $lesson }
   *[other] Retry { $count } missed steps: { $lesson }
}
learn-offer-reread = Missed in your test: { $lesson }
learn-retried = You got the rest with new cards.
learn-to-retry = { $count ->
    [0] All done
   *[other] { $count } to go
}
learn-new-cards = The same idea, with new cards.
learn-reread = Read this step again
learn-retake = Take it again, with new cards
learn-reminder = The reminder card, for the table
learn-test-out = Already play? Test out of the rules
learn-test-out-changed = { $count ->
    [one] Your rules change one question of your test: answer it
   *[other] Your rules change { $count } questions of your test: answer them
}
learn-test-out-title = The rules in two minutes
learn-tested-out = { $passed ->
    [true] You know the rules
   *[false] A few rules to brush up
}
learn-tested-out-about = { $passed ->
    [true] The lessons that you do not need are marked as done.
   *[false] Look at the lessons below, then take it again.
}
learn-look-again = Worth another look
learn-finish-steps = { $count ->
    [one] Do the step that is left
   *[other] Do the { $count } steps that are left
}
learn-first-deal = Play your first deal, with the coach
learn-next-lesson = Next lesson: { $lesson }
learn-practise = Practice with puzzles
learn-all-lessons = All lessons
learn-stars = { $count } of 3 stars
learn-stars-about = A lesson earns one star when it is finished, two when its missed steps are put right, and three if four steps in five were also right at the first try.

## Rules and house rules

rules-change = This page follows your table’s rules. Tap to change them.
rules-contents = Contents
rules-back = Back to the cards
rules-none = This game has no such page.

house-title = How does your table play?
house-about = Every { $game } lesson, puzzle and game will follow what you choose here.
house-presets = Start from
house-reset = Back to the standard rules
house-other-number = Another number
house-set = Set
house-not-listed = Ours is not listed
house-answer = { $yes ->
    [true] Yes
   *[false] No
}
house-others = { $changed ->
    [0] All the other rules
   *[other] All the other rules ({ $changed } changed)
}
house-done = Done
house-from-link = The link that you opened has its own rules: { $rules }. Yours, below, have not changed.
house-keep-link = Make them mine
house-drop-link = Use mine
house-from-class = While you are in the class, its rules apply: { $rules }. Yours, below, return when you leave.

more-language = Language
more-theme = Light or dark
more-theme-is = { $value ->
    [light] Light
    [dark] Dark
   *[auto] Same as my device
}
more-deck = Cards
more-deck-is = { $value ->
    [four-colour] Four colors
   *[classic] Red and black
}
more-faces = Card faces
more-faces-is = { $value ->
    [plain] Large and plain
   *[drawn] With pictures
}
