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
assess-own-help = A spreadsheet with a row for each trial, as .xlsx or CSV. The template has every setting, with examples.
assess-import = Import a protocol
assess-import-unreadable = Could not read that file: { $cause }.
assess-import-full = The app holds up to { $most } protocols of your own. Remove one first.
assess-caution = The app gives raw measures, with no norms and no diagnosis. Sittings stay on this device, outside every backup, and uninstalling the app erases them.

## Starting a sitting

assess-code = Participant code
assess-code-help = A code, not a name, such as P007.
assess-code-missing = Enter a code first.
assess-code-long = A code has at most { $most } characters.
assess-code-retest = Retest: { $code } already has a sitting on this device.
assess-code-prefixed = It will be stored as { $code }, so that no spreadsheet alters it.
assess-needs-lock = To start a sitting, first set a screen lock in the device’s settings. It is what keeps the results confidential. A try-out stores nothing, and needs none.
assess-try-it = Try it out
assess-random = random
assess-pass-minimum = minimum
assess-random-order = Trials come in random order within each block.
assess-fixed-seed = Every sitting uses the seed { $seed }.
assess-own-instructions = It has its own instructions.
assess-own-practice =
    { $rows ->
        [0] It has no practice.
        [1] It has 1 practice puzzle of its own.
       *[other] It has { $rows } practice puzzles of its own.
    }
assess-hand-over = Start, then hand the device over. To pause or leave, hold the padlock in the top corner for two seconds.
assess-start = Start the sitting
assess-unwritable = The sitting did not start, because there is no room to record it. Free some space, and try again.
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
sitting-violations = Putting a larger disk on a smaller one counts as a move, though the disk goes back.
sitting-repeats = Some puzzles come up more than once.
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
sitting-next-once-more = Now solve the same puzzle once more.
sitting-next-fewer = Try the same puzzle again, with fewer moves.
sitting-next-practice = Another practice comes next.
sitting-progress = Puzzle
sitting-call-examiner = One moment
sitting-call-examiner-detail = Please call the examiner.
sitting-practice-failed = For the examiner: the practice was not solved. Hold the padlock for two seconds.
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
sitting-practice-again = Repeat the practice
sitting-start-trials = Go on to the trials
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
assess-day = { $year }-{ $month }-{ $day }
assess-results-open = This device has no screen lock, so anyone can open these results. Set one in its settings.
assess-sittings = { $sittings } sittings. The latest:
assess-visit = Sitting { $visit }
assess-side-by-side = Side by side
assess-earlier = Earlier sitting
assess-later = Later sitting
assess-measure = Measure
assess-change = Change
assess-protocols-differ = The protocols differ: { $one }, and { $other }.
assess-try-out = Try-out
assess-try-out-not-kept = Nothing of this try-out is stored.
assess-presented = { $presented } of { $planned } trials presented
assess-solved-of = { $solved } of { $planned } solved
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
assess-stat-passed = Passed
assess-stat-in-minimum = In the minimum
assess-stat-away = Moves away
assess-stat-first-touch = First touch
assess-out-of = { $part } of { $whole }
assess-seconds = { $seconds } s
assess-in-attempts =
    { $attempts ->
        [one] in { $attempts } attempt
       *[other] in { $attempts } attempts
    }
assess-in-solved =
    { $attempts ->
        [one] in { $attempts } solution
       *[other] in { $attempts } solutions
    }
assess-median-of = median of { $attempts }
assess-practice-none = None
assess-practice-solved =
    { $attempts ->
        [one] Solved
       *[other] Solved, in { $attempts } attempts
    }
assess-practice-failed =
    { $attempts ->
        [one] Not solved
       *[other] Not solved in { $attempts } attempts
    }
assess-practice-skipped = Cut short by the examiner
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
assess-column-show-minimum = Minimum shown
assess-column-show-progress = Progress shown
assess-column-hide-numbers = No numbers
assess-column-one-colour = One colour
assess-column-item = Item
assess-column-block = Block
assess-column-pass = Pass rule
assess-column-in-a-row = Times in a row
assess-column-stop-exempt = Exempt from the stop rule
assess-column-points = Points
assess-column-points-by-moves = Points by moves
assess-column-points-by-attempt = Points by attempt
assess-column-count-violations = Violations count as moves
assess-column-random-order = Random order
assess-column-seed = Seed
assess-column-instructions = Instructions
assess-column-away = Away
assess-column-first-touch = First touch (s)
assess-column-passed = Passed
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
assess-table-note = A move away leaves the goal further off than it was. A violation is a larger disk put on a smaller one.
assess-violations-note = This protocol counts violations as moves.
assess-attempts-note = A letter marks a further attempt, as in 3b.
assess-aids-note = Each undo and each hint is also counted as a move.
assess-chart-moves = Moves in each trial
assess-chart-times = Seconds in each trial
assess-chart-spoken = Chart: { $title }. Its values are in the table of trials.
assess-chart-unsolved = Not solved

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
assess-export-help = Three files: trials.csv, events.csv and sittings.csv. Commas suit R, pandas and spreadsheets in English. Semicolons suit spreadsheets in Portuguese.
assess-export-practice = Include the practice, as trial 0
assess-export-done = Exported. Check that the three files arrived before you delete anything.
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
sheet-no-header = No row has the column titles “Start” and “Goal”. The file must be .xlsx or CSV.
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
sheet-differs = “{ $value }” differs from another value for the same setting.
sheet-not-digits = “{ $value }” is not written in digits from 1 to 3, as this file’s goals are.
sheet-random-unsized = a random problem needs a value under Minimum, and up to { $most } under Disks.
sheet-no-such-problem = no such problem has a minimum of “{ $value }” moves.
sheet-not-its-own = “{ $value }” does not fit these positions, which give { $right }. A position starts from the largest disk.
sheet-not-a-pass-rule = “{ $value }” is not a pass rule. Write “solved”, “minimum” or “2 in a row”.
sheet-not-points = “{ $value }” is not a list of points. Write each limit with its points, in rising order, as in 7=3 9=2.
sheet-too-long = “{ $value }” goes past { $most } characters.
sheet-not-a-workbook = The file is damaged, too large, or not an .xlsx workbook. Save it as .xlsx or CSV.
sheet-too-many-labels = A protocol has at most { $most } columns of your own.

## The `hanoi protocol` command

cli-protocol = Check an assessment protocol, and list each trial with its minimum
cli-protocol-file = An .xlsx or CSV file with a row for each trial, and the columns start and goal
assess-unknown = These titles are not settings, and the app will ask about each: { $titles }

## A title that the app does not know

import-question = What is “{ $title }”?
import-samples = It holds: { $samples }
import-label = My own label
import-label-detail = It changes nothing in the sitting, and is carried into the export.
import-remark = My own remark
import-remark-detail = It changes nothing in the sitting.
import-setting = Or one of these settings

## The template of a protocol

template-title = Template
template-name = protocol
template-how = A protocol with every setting and a few example trials. Open it in a spreadsheet, put in your own rows, and import it.
template-saved = The template was saved.
template-help =
    Each row under the titles is a trial. Only Start and Goal are needed: delete any column that you do not use.
    A position has a letter for each disk, largest first: in ABB, disk 3 is on peg A and the others are on B.
    Write 1 for yes. An empty limit is no limit. Any column of your own is carried into the export.
    For a random problem write random as its start or its goal, and fill in Disks and Minimum.
    Pass rule is solved or minimum. Points by moves of 7=3 9=2 gives 3 points for up to 7 moves and 2 for up to 9.
    A row with a title and one value holds for every trial. A row with Practice and 0 means no practice.

## Notes, and the report

assess-notes = Examiner’s notes
assess-notes-field = Notes
assess-notes-help = These three are optional. They are kept with the sitting, and go into its report and its export.
assess-notes-long = Only the first { $most } characters are kept.
assess-age = Age (years)
assess-schooling = Schooling (years)
assess-not-years = Type a whole number up to { $most }.
report-button = Report
report-title = Assessment report
report-holds = A PDF with the totals, every trial, two charts, your notes and a line to sign. It holds health data.
report-subtitle = Tower of Hanoi · raw measures, no norms
report-participant = Participant
report-protocol = Protocol
report-visit = Sitting no.
report-ending = Ending
report-presented = Trials presented
report-device = Device
report-comparison = Beside the earlier sitting
report-signature = Examiner’s signature and professional registration
report-caution = Raw measures, with no norms: this report is not a diagnosis.
