## Puzzle files, lesson files and links

at-line = { $file }, line { $line }: { $cause }
in-field = { $field }: { $cause }
under-rules = With these rules ({ $rules }): { $cause }
cannot-open = { $why ->
    [missing] There is no file { $file }.
    [folder] { $file } is a folder, and a file is needed.
   *[denied] { $file } cannot be read. Check its permissions.
}
file-too-large = The file is larger than { $most } MB. Split it into smaller files.
too-many-puzzles = A file may hold at most { $most } puzzles. Split it into smaller files.
puzzle-too-large = One puzzle may hold at most { $most } values.
nested-too-deep = Values may be nested at most { $most } levels deep.
no-aliases = YAML aliases (*name) are not allowed. Write the value out.
not-yaml = “{ $text }” cannot be read as YAML or JSON. Check the indentation, brackets and quotes on this line and the one before.
not-text = This is not a text file: it holds control characters.
no-puzzles = There is no puzzle here.
puzzle-shown-as-text = This puzzle would be shown as text. Open it with ```puzzle, at the start of a line.
comment-not-closed = This comment never ends. Close it with -->.
nothing-to-check = There is no lesson or puzzle in { $folder }. A lesson’s file ends in .md, and a puzzle file in .yaml or .json.
title-or-field = “{ $text }” could be a title, or a field without its colon. Add the colon, or start the line with #.
not-plain-text = This must be plain text. Put it in quotes.
text-too-long = This text may have at most { $most } characters.
cannot-be-answered = This position cannot be answered on the card table.
link-damaged = This link is damaged. Part of it may have been cut off when it was copied.
link-too-long = This link is longer than { $most } characters.

lesson-too-long = This lesson is too long. Split it into shorter ones.
lesson-has-no-title = A lesson starts with its title, on a line such as “# Sums”.
lesson-has-no-steps = A lesson needs at least one step. Start each with a line such as “## Add them up”.
lesson-twice = There is already a lesson called “{ $lesson }”. Give this file another name.
puzzle-before-step = This block comes before the first step. Start the step with a line such as “## Add them up”.
one-puzzle-a-step = A step holds one puzzle. Start a new step for this one.
marks-on-first-puzzle = A step’s first puzzle takes no marks. Put them in the step’s heading.
no-real-choice = Every move that the rules allow here is right, so this step teaches nothing.
puzzle-of-other-game = This puzzle is for a different game from its lesson.
marks-never-met = No rules meet the marks of this step, so nobody would see it.
no-lesson-to-point-to = This step points back to “{ $lesson }”, and there is no such lesson.
recommends-wrong-move = This step recommends a move that is marked wrong. { $why }
unknown-idea = The coach has no idea called “{ $idea }”. { $near ->
    [nothing] Use the “rule” that solve --json gives for a wrong answer.
   *[other] Did you mean “{ $near }”?
}
step-twice = Two steps are called “{ $step }”.
unknown-placeholder = The rules have no number called “{ $name }”. { $near ->
    [nothing] Use one of { $known }.
   *[other] Did you mean “{ $near }”?
}
position-in-translation = A translation holds only words. Its cards and puzzles come from the original lesson.
translation-missing = This lesson has not been translated.
step-not-translated = The step “{ $step }” is missing from this translation.
step-not-in-original = The original lesson has no step “{ $step }”.
placeholders-differ = The placeholders should be { $wanted }, and are { $found }.
message-missing = The message “{ $message }” is missing.
message-unknown = English has no message “{ $message }”.
message-twice = The message “{ $message }” is defined twice.
message-form-unknown = No message has the form “{ $form }”.
message-plural-count = PLURAL needs a number and then one word for each of: { $wanted }.
message-broken = This message is not valid Fluent.

## The command line

cli-right = Your answer is right. { $why }
cli-wrong = Your answer is not right. { $why }
cli-puzzle = Puzzle { $number }
cli-compiling = Getting the coach ready. This takes up to a minute, and happens only once.
cli-checked = Checked { $lessons ->
    [one] one lesson
   *[other] { $lessons } lessons
} and { $puzzles ->
    [one] one puzzle
   *[other] { $puzzles } puzzles
}: { $problems ->
    [0] all is well.
    [one] one problem.
   *[other] { $problems } problems.
}
cli-built-in = No file or folder was named, so this is the built-in course.
cli-warning = Warning: { $text }
cli-generating = Finding puzzles
cli-used-up = Only { $count } different puzzles of this kind could be found under these rules.
cli-not-under-rules = This kind of puzzle does not exist under these rules: { $rules }.
cli-none-turned-up = No “{ $theme }” puzzle turned up under these rules: { $rules }. They may leave nothing to ask. To search longer, raise --patience.
cli-none-found = No puzzles were found.
