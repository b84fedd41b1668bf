## While the database is out

store-locked = The database is busy, so nothing can be saved just now.
store-full = The disk is full, so nothing can be saved until there is room.
store-read-only = The database cannot be written to, so nothing can be saved just now.
store-down = The database cannot be reached just now.
store-damaged = Saved progress is damaged, so nothing is being saved. Whoever runs this app can restore a backup.

## Learners and devices

store-name-empty = Type a name.
store-name-too-long = That is too long. Use at most { $most } characters.
store-name-taken = Someone here is already called “{ $name }”. Choose another name.
store-device-full = This device already has { $most } learners. Delete one first.
store-no-such-learner = That learner is no longer on this device.
store-wrong-move-code = That code does not work. A code works once, within { $minutes } minutes. Get a new one on your other device.
store-only-device = This is the only device that has this progress. Move it to another first, or delete it.
store-move-needs-name = Someone with no name already has progress on this device. Type a name for the progress that you are bringing.
store-too-many-codes = That was too many wrong codes. Try again in { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
}.

## Limits

store-not-plain-data = This holds something that cannot be saved as text and numbers.
store-item-too-large = This is too large to save. The limit is { $kilobytes } KB.
store-too-deep = This has lists inside lists more than { $most } deep.
store-too-many = This has too many items. The limit is { $most }.

## Progress files

store-file-not-progress = This is not a Card Trainer progress file. Choose the file that you downloaded from the progress page.
store-file-broken = This file is damaged or cut short, at line { $line }. Download it again.
store-file-newer = This file is from a newer Card Trainer. Update Card Trainer, then import it again.
store-file-too-large = This file holds too much. The limit is { $megabytes } MB and { $answers } answers.
store-file-at = The file has a fault at { $place }. { $problem }
store-not-a-decimal = “{ $text }” is not a clear number. Write it like 1234.5.
store-not-a-time = “{ $text }” is not a date. Write it like 2026-01-31 or 2026-01-31T18:30:00Z.

## Classes

store-not-teacher = This teacher link opens no class. Check that you copied all of it.
store-wrong-class-code = No class has that code. Check it with your teacher.
store-in-other-class = You are already in another class. Leave it first.
store-class-full = This class is full. It has { $most } members.
store-no-such-set = That set is no longer in this class.
store-too-many-sets = This class already has { $most } sets. Delete one first.
store-set-too-long = A set can hold at most { $most } puzzles and lessons.
store-bad-vote = An answer must be one line of at most { $most } characters.
