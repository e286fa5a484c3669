## The examiner's first page

assess-title = Assessment
more-assessment = Measure planning, for psychologists and researchers
assess-results = Results
assess-results-detail = View, export and delete sittings
assess-new = New sitting
assess-protocol-towers = Repeated towers
assess-protocol-graded-a = Graded set, form A
assess-protocol-graded-b = Graded set, form B
assess-protocol-memory = From memory
assess-summary-towers = 3 disks five times, then 4 disks five times
assess-summary-graded-a = 14 trials of 2 to 15 moves; half the goals are towers, and half use all three pegs
assess-summary-graded-b = Form A with the pegs rotated, for a second sitting
assess-summary-memory = 8 trials whose goal is hidden after 5 seconds
assess-summary-own =
    { $trials ->
        [1] 1 trial
       *[other] { $trials } trials
    }
assess-own = Your protocols
assess-own-help = Save a spreadsheet as CSV, with a row for each trial and the columns start and goal, such as AAA and CCC. Optional columns: move_limit, time_limit_s, attempts, preview_s, stop_after, show_moves, show_clock, allow_undo and allow_hint.
assess-import = Import a protocol
assess-import-unreadable = Could not read that file: { $cause }.
assess-import-full = The app holds up to { $most } protocols of your own. Remove one first.
assess-caution = The app gives raw measures, with no norms and no diagnosis. Sittings stay on this device, outside every backup, and uninstalling the app erases them. Set a screen lock: it is what keeps participants out of the results.

## Starting a sitting

assess-code = Participant code
assess-code-help = A code, not a name. Start with a letter, as in P007, so that spreadsheets keep it as typed.
assess-code-missing = Enter a code first.
assess-code-long = A code has at most { $most } characters.
assess-hand-over = Start, then hand the device over. To pause or leave, hold the padlock in the top corner for two seconds.
assess-start = Start the sitting
assess-unwritable = The sitting did not start, because there is no room to record it. Free some space, and try again.
assess-ignored = These columns were ignored: { $titles }
assess-stop-title = Stop rule
assess-stop-rule =
    { $failures ->
        [0] Every trial is presented, however many are failed.
        [1] The sitting ends at the first failed trial.
       *[other] The sitting ends after { $failures } failed trials in a row.
    }
assess-stop-value =
    { $failures ->
        [0] None
        [1] 1 failure
       *[other] { $failures } failures
    }
assess-stop-sooner = Fewer failures
assess-stop-later = More failures
assess-trials = Trials
assess-notation = A position has one letter for each disk, largest first: in ABB, disk 3 is on peg A and the others are on B.
assess-remove = Remove this protocol
assess-remove-question = Remove this protocol?
assess-remove-detail = Sittings that used it are kept.
assess-remove-confirm = Remove

## What the participant reads

sitting-instructions = What to do
sitting-task = Move the disks until they match the goal picture.
sitting-rule-one = Move one disk at a time, from the top of a peg. Drag it, or tap its peg and then another.
sitting-rule-size = A larger disk can never go on a smaller one.
sitting-plan = Use as few moves as you can.
sitting-memory = When the goal appears on its own, look at it carefully: it will disappear, and you will build it from memory.
sitting-limits = A puzzle may end early if you take too many moves or too much time.
sitting-undo = Where there is an Undo button, it takes your last move back. That counts as a move too.
sitting-hint = Where there is a Hint button, it makes the next move for you.
sitting-practise = Start the practice
sitting-solved = Done
sitting-move-limit = No moves left
sitting-time-limit = Time is up
sitting-skipped = Let’s move on
sitting-next-first = That was the practice. The puzzles begin now.
sitting-next-trial = Another puzzle comes next.
sitting-next-attempt = Try the same puzzle again, from the start.
sitting-next-memory = Remember the goal: it will disappear.
sitting-ready = I’m ready
sitting-paused = Paused
sitting-paused-detail = The disks are where you left them.
sitting-cannot-record = Please call the examiner. The device cannot save the answers, and may be full.
sitting-continue = Continue
sitting-thanks = Thank you
sitting-thanks-detail = That is all. Please hand the device back.
sitting-spoken-goal = The goal. { $pegs }.
sitting-examiner = For the examiner
sitting-examiner-open = Pause and show the examiner’s options
sitting-examiner-detail = The sitting is paused. What has been done so far is kept.
sitting-skip = Skip this trial
sitting-leave = End the sitting

## Results

assess-credential = Assessment results are confidential
assess-locked = Results lock when you leave them, and after five minutes without use.
assess-unlock = Unlock
assess-reading = Reading the sittings
assess-none = There are no sittings on this device.
assess-unreadable =
    { $files ->
        [1] One sitting is damaged or comes from a newer version of the app. Its file is kept, but it is not listed or exported.
       *[other] { $files } sittings are damaged or come from a newer version of the app. Their files are kept, but they are not listed or exported.
    }
assess-all-exported = Every sitting has been exported.
assess-some-not-exported =
    { $sittings ->
        [1] One sitting has not been exported. Uninstalling the app erases it.
       *[other] { $sittings } sittings have not been exported. Uninstalling the app erases them.
    }
assess-this-not-exported = Not exported yet. Uninstalling the app erases it.
assess-not-exported = Not exported
assess-search = Find a participant code
assess-search-none = No sitting has that code.
assess-date = { $year }-{ $month }-{ $day } { $time }
assess-solved-of = { $solved } of { $presented } solved
assess-sitting-id = In exports, this is sitting { $id }.
assess-ending-completed = Completed
assess-ending-stop-rule =
    { $failures ->
        [1] Stopped at the first failure
       *[other] Stopped after { $failures } failures in a row
    }
assess-ending-left = Ended early by the examiner
assess-ending-none = Its end was not saved
assess-unsaved = The end of the last sitting is not saved yet, and is lost if the app closes. Free some space and save again, or export that sitting from its own page.
assess-save-again = Save again
assess-stat-solved = Solved
assess-stat-excess = Excess moves
assess-stat-time = Total time
assess-clock = Time
assess-yes = yes
assess-practice = Practice
assess-trial = Trial { $number }
assess-attempt = { $trial }, attempt { $number }
assess-column-trial = Trial
assess-column-start = Start
assess-column-goal = Goal
assess-column-minimum = Minimum
assess-column-move-limit = Move limit
assess-column-time-limit = Time limit (s)
assess-column-attempts = Attempts
assess-column-preview = Preview (s)
assess-column-show-moves = Count shown
assess-column-show-clock = Clock shown
assess-column-outcome = Outcome
assess-column-moves = Moves
assess-column-excess = Excess
assess-column-first-move = First move (s)
assess-column-total = Total (s)
assess-column-violations = Violations
assess-column-misses = Dropped off a peg
assess-column-undos = Undos
assess-column-hints = Hints
assess-column-time = Time (s)
assess-column-event = Event
assess-outcome-solved = Solved
assess-outcome-move-limit = Move limit
assess-outcome-time-limit = Time limit
assess-outcome-skipped = Skipped
assess-outcome-left = Unfinished
assess-interrupted-note = { "*" } Interrupted. Its times leave out the pause.
assess-table-note = A violation is a larger disk put on a smaller one, and a miss is a disk dropped beside the pegs. Neither counts as a move. A letter marks a further attempt, as in 3b.
assess-aids-note = Each undo and each hint is also counted as a move.
assess-chart-moves = Moves in each trial
assess-chart-times = Seconds in each trial
assess-chart-spoken = Chart: { $title }. Its values are in the table of trials.
assess-chart-unsolved = Not solved
assess-chart-first-move = To the first move
assess-chart-total = Total

## Replay

assess-replays = Replay
assess-replay-time = { $now } of { $all } s
assess-replay-play = Play
assess-replay-pause = Pause
assess-replay-back = Previous event
assess-replay-forward = Next event
assess-event-shown = Board shown
assess-event-pick = Picks up disk { $disk } from { $peg }
assess-event-put-back = Puts disk { $disk } back
assess-event-move = Moves disk { $disk } from { $from } to { $to }
assess-event-undo = Undo: disk { $disk } from { $from } to { $to }
assess-event-hint = Hint: disk { $disk } from { $from } to { $to }
assess-event-violation = Violation: disk { $disk } on { $to }
assess-event-miss = Miss: disk { $disk } beside the pegs
assess-event-interrupted = Interrupted

## Export and deletion

assess-export-one = Export this sitting
assess-export-all =
    { $sittings ->
        [1] Export 1 sitting
       *[other] Export all { $sittings } sittings
    }
assess-export-separator = Separator
assess-export-commas = Comma
assess-export-semicolons = Semicolon
assess-export-help = Two files, trials.csv and events.csv. Commas suit R, pandas and spreadsheets in English. Semicolons suit spreadsheets in Portuguese.
assess-export-practice = Include the practice, as trial 0
assess-export-done = Exported. Check that both files arrived before you delete anything.
assess-export-unreadable = Nothing was exported, because a sitting could no longer be read. Close the results and open them again.
assess-delete = Delete this sitting
assess-delete-question = Delete this sitting?
assess-delete-detail = This cannot be undone. Files that you exported are not affected.
assess-delete-detail-only-copy = It has not been exported, so this is the only copy. This cannot be undone.
assess-delete-all = Delete all sittings
assess-delete-all-question = Delete all sittings?
assess-delete-all-detail =
    { $sittings ->
        [0] All have been exported.
        [1] One has not been exported.
       *[other] { $sittings } have not been exported.
    } This cannot be undone.

## What is wrong with a protocol file

sheet-place = Row { $row }, column { $column }
sheet-too-large = The file is larger than { $most } MB, which no protocol needs.
sheet-no-header = No row has the column titles “start” and “goal”. If this is a spreadsheet’s own file, save it as CSV first.
sheet-no-trials = There is no trial under the column titles.
sheet-too-many = A protocol has at most { $most } trials.
sheet-open-quote = Row { $row } opens a quotation mark that is never closed.
sheet-repeated = { $place }: there is already a column for { $name }.
sheet-misnamed = { $place }: “{ $title }” is not a known title. Did you mean { $name }?
sheet-untitled = { $place } has a value but no title. If it is half of a number with a decimal comma, write that number with a point.
sheet-empty = the cell is empty.
sheet-not-a-position = “{ $value }” is not a position. Write A, B or C for each disk, largest first, as in ABB.
sheet-too-many-disks = “{ $value }” has more than { $most } disks.
sheet-other-size = “{ $value }” needs as many disks as the start, which has { $disks }.
sheet-already-solved = “{ $value }” is the same as the start.
sheet-not-whole = “{ $value }” is not a whole number from { $least } to { $most }.
sheet-not-seconds = “{ $value }” is not a number of seconds up to { $most }.
sheet-ambiguous = “{ $value }” could have a decimal mark or a thousands mark. Write it with no thousands mark and at most two decimals.
sheet-below-minimum = “{ $value }” is too few: this trial takes at least { $minimum } moves.
sheet-not-a-flag = “{ $value }” should be 1 for yes or 0 for no.
sheet-two-stop-rules = “{ $value }” differs from an earlier value, and a protocol has one stop rule.

## The `hanoi protocol` command

cli-protocol = Check an assessment protocol, and list each trial with its minimum
cli-protocol-file = A CSV file with a row for each trial, and the columns start and goal
