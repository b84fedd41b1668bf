## The teacher's first page

teach-title = Teach a class
teach-about = Start from a ready plan, or make your own set. The trainer supplies every answer.
teach-back = Back
teach-done = Done
teach-save = Save
teach-saved = Saved.
teach-rename = Rename
teach-plans = Ready plans
teach-plan-set = Open its set
teach-reminders = Reminder cards: the rules on one page
teach-reminder = { $game } reminder card
teach-open-to-print = Downloaded. Open the file to print it.

## The class's rules

teach-rules = Rules for your class
teach-rules-of = { $game } in your class
teach-rules-about = Sets, worksheets, reminder cards and your learners’ phones all follow what you choose here.
teach-rules-differ = Your class does not use the rules shown above. Its rules: { $rules }.
teach-rules-adopt = Give the class the rules above

## Sets

teach-sets = Your sets
teach-sets-about = A set is the lessons and puzzles that you choose, to print, project or assign.
teach-new-set = New set
teach-load = Load a set from a file
teach-set-name = Set { $number }
teach-name = Name of the set
teach-size = { $lessons ->
    [0] { $puzzles ->
        [0] Empty
        [one] One puzzle
       *[other] { $puzzles } puzzles
    }
    [one] { $puzzles ->
        [0] One lesson
        [one] One lesson and one puzzle
       *[other] One lesson and { $puzzles } puzzles
    }
   *[other] { $puzzles ->
        [0] { $lessons } lessons
        [one] { $lessons } lessons and one puzzle
       *[other] { $lessons } lessons and { $puzzles } puzzles
    }
}
teach-empty = This set is empty. Add something: each change is saved as you go.
teach-projector = Projector
teach-worksheet = Worksheet
teach-key = Answer key
teach-download = Download the set
teach-assign = Assign to the class
teach-assigned = Assigned
teach-assign-about = { $open ->
    [true] Learners find an assigned set on their phones, and do it at their own pace.
   *[false] To send this set to learners’ phones, start a class on the Teach page.
}
teach-lessons = Lessons
teach-puzzles = Puzzles
teach-puzzle = Puzzle { $number }
teach-steps = { $count ->
    [0] Left out under your class’s rules
    [one] One step
   *[other] { $count } steps
}
teach-range = { $first } to { $last }
teach-edit = Answer and note
teach-earlier = Move earlier: { $what }
teach-remove = Remove: { $what }
teach-put-back = Put back the puzzle that you removed
teach-not-under-rules = This position cannot occur under your class’s rules, so it is left out.
teach-delete-set = Delete this set
teach-delete-set-warning = The set and the class’s results in it will be gone for good.
teach-delete-set-yes = Yes, delete the set
teach-no-set = This browser has no such set. If it is yours, open your teacher link first.
teach-set-changed = This set was changed in another window. Here it is as it stands: please try again.
teach-no-puzzle = That puzzle is no longer in this set.
teach-unknown-lesson = The file names a lesson, “{ $lesson }”, that this trainer does not have. Remove that line, or add the lesson with --content.

## Adding to a set

teach-add-puzzles = Add puzzles
teach-add-lessons = Add lessons
teach-add-position = Build a position
teach-choose-theme = What should the puzzles be about?
teach-choose-lessons = Choose lessons
teach-own-files = Your own files
teach-themes = { $tactics ->
    [true] Playing well
   *[false] The rules
}
teach-levels = Level
teach-level = { $level ->
    [easy] Easier
    [medium] Medium
   *[hard] Harder
}
teach-others = Show others
teach-add-all = Add all
teach-added = Added to the set.
teach-in-set = In the set
teach-done-with = Done · { $size }
teach-none-found = No new puzzles were found under these rules just now. Try again, or choose another theme.
teach-answer = The answer
teach-puzzle-title = Title (optional)
teach-note = Note for the learners (optional)
teach-add-to-set = Add to the set
teach-change-cards = Change the cards

## A deal in a set

teach-add-deal = Set up a deal
teach-deals = Deals to play against bots
teach-deal = Deal { $number }
teach-size-deals = { $alone ->
    [true] { "" }
   *[false] { $size } ·{ " " }
}{ $deals ->
    [one] One deal
   *[other] { $deals } deals
}
teach-deal-about = Choose as many of the cards as you like. The rest are dealt at random, the same for every learner.
teach-deal-learner = Learner
teach-deal-rest = At random:
teach-deal-shuffle = Shuffle the rest again
teach-deal-dealer = Who deals?
teach-deal-score = The score so far
teach-deal-team = { $ours ->
    [true] Learner’s team
   *[false] Opponents
}
teach-bots = The bots
teach-deal-facts = Dealer: { $dealer } · Bots: { $bots }
teach-deal-scores = Score so far: { $score }
teach-deal-edit = Change
teach-deal-put-back = Put back the deal that you removed
teach-deal-anew = With these changes it counts as a new deal, so anyone who has played it will be asked again.
teach-deal-fitted = Your class’s rules have changed. Whatever no longer fits them is left out below.
teach-deal-not-under-rules = This cannot be dealt under your class’s rules, so it is left out.
teach-no-deal = That deal is no longer in this set.
teach-too-many-deals = A set can hold at most { $most } deals.
teach-deal-seats = These rules are for { $seats } players, so the hands and the dealer must be among seats 1 to { $seats }.
teach-deal-bad-score = Each score must be from { $least } to { $most }.
teach-deal-too-many = { $most ->
    [0] This game starts with no cards on the table.
   *[other] There is no room for { $cards }: only { $most } cards are dealt there.
}
teach-deal-moved = { $cards } cannot go there. { $cause }
teach-deal-cannot = { $cards } cannot be dealt there under these rules.
teach-deal-bad-shuffle = This must be letters and digits, at most { $most }. Leave it out for a new shuffle.
teach-deal-points = Scored { $ours } against { $others }
teach-deal-mistakes = { $result }, { $mistakes ->
    [0] no mistakes
    [one] one mistake
   *[other] { $mistakes } mistakes
}
teach-deal-helped = { $result }, with help
teach-deal-named = { $name }: { $result }

## The class

teach-class = Your class
teach-class-about = With a class, learners answer on their phones and you see their results. You need none to print or project.
teach-class-name = Name of the class
teach-start = Start a class
teach-no-title = Sets with no class
teach-members = { $count ->
    [0] Nobody has joined yet.
    [one] One learner has joined.
   *[other] { $count } learners have joined.
}
teach-showing = The phones are following the projector.
teach-stop = Stop
teach-results = Results
teach-settings = Invite and manage
teach-join = How learners join
teach-join-open = Scan the QR code, or open:
teach-join-code = Class code:
teach-qr = QR code that opens the page to join this class
teach-link = Keep your teacher link
teach-link-about = This browser remembers your class. On any other, only this link opens it. Save it somewhere private: whoever has it can see the results and change the class.
teach-link-copy = Copy the teacher link
teach-new-link = Replace the teacher link
teach-new-link-warning = Do this if someone else may have the link. The old one stops working, and your other browsers will need the new one. Learners notice nothing.
teach-new-link-yes = Yes, make a new link
teach-link-replaced = The old link no longer works. Copy the new one, and keep it safe.
teach-another = Start another class
teach-forget = Remove the class from this browser
teach-forget-warning = Do this on a shared computer. The class goes on, but you will need your teacher link to open it again.
teach-forget-yes = Yes, I have saved the link
teach-delete-class = Delete this class
teach-delete-class-warning = The class, its sets and its results will be gone for good. Learners keep their own progress.
teach-delete-class-yes = Yes, delete the class
teach-no-class = Only a class’s teacher can see this. If that is you, open your teacher link first.
teach-class-gone = This browser can no longer open that class: it was deleted or removed, or its teacher link was replaced. If it is yours, open its current teacher link.
teach-too-many-classes = This browser already holds { $most } classes. Remove or delete one first.

## The projector

teach-keys = The left and right arrow keys step through. The down arrow shows the answer.
teach-no-phones = To let the room answer on phones, start a class on the Teach page.
teach-previous = Back
teach-next = Next
teach-reveal = Show the answer
teach-hide = Hide the answer
teach-show-votes = Show the room’s answers
teach-finish = Finish
teach-answered = Answered: { $answered } of { $members }
teach-right = Answered: { $answered } of { $members } · Right: { $right }
teach-other-answer = A long answer
teach-other-answers = Other answers: { $count }
teach-step-gone = This step is no longer among the lessons.

## The class at its tables

teach-tables = Tables
teach-table = Table { $number }
teach-tables-need-class = To seat your learners at tables on their phones, start a class on the Teach page.
teach-seat = Seat everyone at tables
teach-seat-about = { $count ->
    [0] Nobody is here to play yet.
    [one] One learner will play { $game } at a table of { $seats }. Bots take the empty seats.
   *[other] { $count } learners will play { $game } at tables of { $seats }, drawn at random. Bots take the empty seats.
}
teach-nobody-to-seat = There is nobody to seat yet. Learners join with your class’s code first.
teach-cards = What do they play?
teach-cards-are = { $cards ->
    [own] Different cards at each table
    [match] A whole match
   *[same] The same cards at every table
}
teach-set-deal = { $set }: { $deal }
teach-round-more = Help, bots and open cards
teach-help = Help from the coach
teach-help-for = Help for { $name }
teach-help-is = { $help ->
    [off] No help
    [talk] Full coach
   *[warn] Warnings
}
teach-face-up = Cards face up for the first deal
teach-present = Who is here today?
teach-round-progress = Tables finished: { $finished } of { $tables }.
teach-reviews-wait = Reviews open when all have finished, or when you end the round.
teach-next-round = Another round
teach-not-seated = Not at a table yet:
teach-seat-one = Seat { $name }
teach-seat-is = { $state ->
    [away] away
    [bot] bot
    [stand-in] bot stands in
   *[turn] to play
}
teach-seat-tools = Help and stand-ins
teach-bot-plays = A bot plays for { $name }
teach-table-over = { $finished ->
    [true] Finished
   *[false] Stopped
}
teach-table-moves = { $moves ->
    [0] No moves yet
    [one] One move so far
   *[other] { $moves } moves so far
}
teach-table-match = Deal { $number } · { $moves }
teach-side-points = { $side }: { $points }
teach-end-round = End the round
teach-end-round-warning = Tables that are still playing stop for good. Those that have finished get their reviews.
teach-end-round-yes = Yes, stop the tables
teach-play-on = No, play on
teach-close-round = Clear the tables
teach-close-round-warning = The tables and their reviews will be gone for good, as they are when you start another round.
teach-close-round-yes = Yes, clear the tables
teach-wall-about = Your phone shows your table.{ $same ->
    [true] { " " }Every table has the same cards, so keep yours to yourself.
   *[false] { "" }
}
teach-close-wall = Close the projector
teach-compare = Compare on the projector
teach-same-cards = The same cards at every table
teach-compare-about = Choose a table, or the experts, to step through its moves. One result can be luck.
teach-experts = Experts
teach-experts-playing = The experts are still playing these cards.
teach-column-table = Table
teach-column-trumps = Trumps
teach-seat-letter = { $number ->
    [1] A
    [2] B
    [3] C
    [4] D
    [5] E
    [6] F
    [7] G
    [8] H
    [9] I
    [10] J
    [11] K
    [12] L
   *[other] { $number }
}
teach-seat-name = Seat { $seat }
teach-seat-bid = Seat { $seat }’s bid
teach-seats-points = { $seats_n ->
    [one] Points for seat { $seats }
   *[other] Points for seats { $seats }
}
teach-coach-tells = The coach to seat { $seat }: { $grade }
teach-all-tables = All tables

## Following up

teach-results-of = Results: { $title }
teach-missed = Rules that the class gets wrong
teach-none-missed = No mistakes so far.
teach-missed-by = Missed by { $learners } of { $members }
teach-more-missed = { $count } more
teach-practise = { $count ->
    [one] Make a set on this
   *[other] Make a set on the top { $count }
}
teach-practice-set = More practice: { $skill }
teach-finished = Who has finished what
teach-nothing-set = Assign or project a set, and its results appear here.
teach-rows = Learners { $first } to { $last } of { $count }
teach-all-done = Finished
teach-helped = Needed help: { $count }
teach-deals-played = Played: { $played } of { $deals }
teach-repeated = Done before: { $count }{ $right ->
    [0] { "" }
   *[other] , and { $right } right this time
}
teach-xlsx = Download for Excel
teach-csv = Download as CSV
teach-column-nickname = Nickname
teach-column-set = Set
teach-column-total = Puzzles and steps
teach-column-done = Done
teach-column-right = Right first time
teach-column-finished = Finished
teach-column-missed = Rules missed
teach-column-helped = Needed help
teach-column-repeated = Done before
teach-column-right-again = Right this time
teach-column-deals = Deals
teach-column-played = Deals played
teach-column-deal-results = How the deals went
teach-hand-back = Hand a nickname back
teach-hand-back-warning = For a learner on a new phone, or after this site’s address has changed. For { $minutes } minutes, whoever joins with that nickname gets its results and its seat in this class. Their own progress stays on the old device.
teach-hand-back-yes = Hand back
teach-everyone = Everyone
teach-handed-back = They can now join again with the same nickname, within { $minutes } minutes.
teach-expel = Remove a learner
teach-expel-warning = Their results leave the class with them, and a bot takes their seat. They keep their own progress.
teach-expel-yes = Remove

## A learner's side of a class

class-code = Class code
class-nickname = Your nickname
class-join = Join
class-nickname-taken = Someone in this class is already called “{ $name }”. Choose another nickname. If that is you, ask your teacher to hand it back.
class-privacy = What your teacher sees
class-privacy-sees = Your nickname, and how you do in the lessons and puzzles that your teacher sets or projects, help included. If you did one of them before, your teacher sees only that, not how it went.
class-privacy-play = In a deal that your teacher sets: your score, how many mistakes you made, and whether you had help. At your class’s tables: your seat, your moves, the score, and whether you are away. Nothing else that you do here.
class-privacy-wall = The projector counts the room’s answers, and shows each table’s moves by seat. It shows no names.
class-privacy-leave = You can leave at any time. That removes your nickname and results from the class, and a bot takes your seat.
class-yours = Your class
class-as = You joined as { $name }.
class-waiting = You are in. When your teacher shows a puzzle, it appears here.
class-join-in = Your teacher is showing a puzzle. Join in
class-to-table = { $going ->
    [true] You are playing at table { $number }. Go to your table
   *[false] See how it went at table { $number }
}
class-to-sets = Go to my class’s sets
class-sent = Your answer is in. Wait for your teacher to show the solution.
class-too-late = That answer came too late to count.
class-done = { $done } of { $total } done
class-skip = Skip this puzzle
class-back = Back to my class
class-deal-to-play = Play it against bots
class-deal-about = Everyone in your class plays these same cards against bots. Your teacher sees how your first try goes: the score, the number of mistakes, and whether you used hints or the coach.
class-deal-start = Deal the cards
class-deal-again = Play these cards again
class-deal-gone = Your teacher no longer assigns this deal.
class-leave = Leave this class
class-leave-warning = Your nickname and results leave the class with you. You keep your own progress, and your own rules return.
class-leave-yes = Yes, leave the class
class-understood = OK
class-departure = { $why ->
    [removed] Your teacher removed you from the class “{ $title }”.
    [moved] Your nickname in the class “{ $title }” is now used on another device. If that is not you, tell your teacher.
   *[deleted] Your teacher deleted the class “{ $title }”.
} You keep your own progress, and your own rules apply again.
