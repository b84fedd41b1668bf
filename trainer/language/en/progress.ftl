## The Progress page

progress-title = Your progress in { $game }
progress-empty = Nothing here yet
progress-empty-about = Play or solve a few puzzles, and this page names the habit that costs you most.
progress-rating = Puzzle rating
progress-figure = { $name ->
    [right] Right first try
    [streak] Best streak
   *[rating] Rating
}
progress-chart = Your rating over { $count ->
    [one] one answer
   *[other] { $count } answers
}, from { $start } to { $now }.
progress-days-ago = { $days ->
    [0] Today
    [one] A day ago
   *[other] { $days } days ago
}
progress-at-first = At first
progress-rating-about = Only your first answer to a puzzle counts. After a hint it is not counted as right, and your rating stays as it is. Each puzzle’s difficulty is an estimate.
progress-rating-later = Your rating appears once you have finished three deals.
progress-lessons = Lessons done: { $done } of { $count }
progress-skills = Your skills
progress-skills-about = Your estimated chance to solve a medium puzzle. Tap a skill to practice it.
progress-strength = Strength: { $share }%
progress-all-themes = All themes

## Looking after it

progress-keeping = Keeping your progress
progress-keeping-about = It is saved as you go, with no sign-up. This browser holds the key to it.
progress-browser-forgets = This browser blocks cookies and storage, so a reload loses your progress. Allow them, or download it.
progress-server-forgets = This site has no lasting storage, so a restart may erase progress and classes. Download your progress to keep it.
progress-names = Share this device
progress-names-about = Each name has its own lessons, ratings and house rules. Once there are two, switch at the top of any page.
progress-who = Who is playing
progress-no-name = No name
progress-your-name = Your name
progress-rename = Save
progress-renamed = Your name is saved.
progress-other-name = Someone else’s name
progress-add = Add
progress-added = Welcome, { $name }! You start from the beginning, and the others keep their progress.
progress-remove = Remove from this device
progress-remove-about = Your progress is on another device too. If this one is borrowed, take yourself off it: nothing is deleted. A class that you teach here will need its teacher link.
progress-removed = You are off this device. Your progress is safe on your other one.{ $shared ->
    [true] { " " }Now playing: { $name }.
   *[false] { "" }
}
progress-move = Move to another device
progress-move-about = Get a code here. Open this same site on the other device, and type the code on its Progress page within { $minutes } minutes. Both then share your progress.
progress-get-code = { $again ->
    [true] Get a new code
   *[false] Get a code
}
progress-code = Code from your other device
progress-claim = Use it
progress-code-over = That code has been used, or has run out.
progress-moved = Your progress is now on this device too{ $shared ->
    [true] , under the name “{ $name }”. What was done here before is kept apart, under its own name at the top of the page.
   *[false] .
}
progress-file = Download or import a file
progress-file-about = The file holds your progress in both games. Keep it as a backup, or take it to another Card Trainer. Importing only adds: nothing here is lost.
progress-export = Download my progress
progress-import = Import a file
progress-whose = { $named ->
    [true] This file has another name on it: “{ $name }”.
   *[false] This file has no name on it.
} Whose progress is it?
progress-import-as = Import it as { $name }
progress-file-name = Its owner’s name
progress-import-apart = Import it under this name
progress-import-here = { $named ->
    [true] Add it to { $name }’s progress, for good
   *[false] Add it to the progress here, for good
}
progress-import-cancel = Cancel
progress-imported = Imported: { $added }.
progress-nothing-new = Everything in that file was here already.
progress-left-out = { $any ->
    [true] Imported: { $added }.
   *[false] Nothing was added.
} Left out, for lack of room: { $left }.
progress-import-count = { $kind ->
    [answers] answers
    [steps] lesson steps
    [deals] deals
    [games] saved games
    [scorepads] scorepads
    [lines] scorepad lines
   *[mistakes] mistakes to replay
} ({ $count })
progress-delete = Delete everything
progress-nothing-stored = Nothing is stored about you.
progress-delete-about = This deletes your lessons, answers, ratings, games and settings, in both games, on every device and in your class. Other names on this device are kept.
progress-delete-teaching = The classes and sets that you teach with stay. You can delete those under Teach.
progress-delete-ask = Delete my progress…
progress-delete-sure = { $named ->
    [true] Delete all the progress of { $name }? This cannot be undone.
   *[false] Delete everything? This cannot be undone.
}
progress-delete-no = No, keep it
progress-delete-yes = Yes, delete it all
progress-deleted = { $shared ->
    [true] That progress was deleted. What you see now is someone else’s: “{ $name }”.
   *[false] Everything was deleted.
}
days-in-a-row = { $count } days in a row
days-of-week = { $count ->
    [one] One day of practice this week
   *[other] { $count } days of practice this week
}
milestones = Milestones
milestone-right = { $count } right at the first try, in all
milestone-deals = { $count ->
    [one] First deal played
   *[other] { $count } deals played
}
milestone-days = A run of { $count } days
deals-title = { $count ->
    [one] Your last deal
   *[other] Your last { $count } deals
}
deals-figure = { $name ->
    [won] Won
    [made] Bids made
   *[cost] Points lost a deal
}
deals-cost-about = Points lost are what your own moves gave up beside the coach’s. Luck is left out.
deals-trend = { $way ->
    [down] You are improving: { $lately } a deal in the last { $count }, down from { $before }.
    [up] Lately you have lost more: { $lately } a deal in the last { $count }, up from { $before }.
   *[level] Steady: { $lately } a deal in the last { $count }, and { $before } before that.
}
deals-list = Each deal, with its review
deals-result = { $won ->
    [true] Won
   *[false] Not won
}
deals-with-people = With others
deals-repeat = The same cards again
deals-cost = Points lost: { $points }
