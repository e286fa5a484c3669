## The app as a whole

app-name = Tower of Hanoi
app-back = Back
app-cancel = Cancel
app-dismiss = Dismiss
app-effect-failed = That did not work. The system said: { $cause }
app-save-resumed = The system restarted the app while you were choosing a place. Your file was saved.
app-save-lost = The system restarted the app while you were choosing a place, and your file was not saved. Please save it again.
app-delete = Delete
app-labelled = { $label }: { $value }
app-job-panicked = That could not be finished, because of a fault in the app. Nothing that was saved has been lost.
export-save = Save
export-share = Share
export-writing = Writing…
export-failed = The file could not be written: { $cause }.
export-print = Print
paper-size = Paper
paper-letter = Letter
paper-saved = The PDF was saved.
paper-code = Code in the app
paper-page = Page { $page } of { $pages }
tab-play = Play
tab-puzzles = Puzzles
tab-solve = Solve
tab-solver = Solver
tab-calculator = Calculator
tab-check = Check
tab-learn = Learn
tab-more = More
more-settings = Sound, theme and language
more-about = Version, privacy and licences

## Trouble with files

store-write-failed = Could not save: { $cause }. Your latest changes will be lost if the app closes before it can.
store-read-failed = Could not read “{ $file }”: { $cause }. The file was left as it is.
store-damaged = The saved file “{ $file }” is damaged at line { $line }. It was set aside, not deleted.
store-newer = “{ $file }” was saved by a newer version of the app. It is untouched, and will open again after an update.
cause-full = there is no space left
cause-denied = access was denied
cause-missing = the file or its folder does not exist
cause-other = the system reported “{ $words }”

## Settings

settings-title = Settings
settings-sound = Sound
settings-haptics = Vibration
settings-clock = Show the clock
settings-disk-numbers = Numbers on the disks
settings-stray = Signal wasted moves
settings-stray-detail = A quiet note when a move leaves the shortest path. Each note counts as a hint.
settings-discovery = Discovery mode
settings-discovery-detail = Hides the minimum, so that you can find it yourself.
settings-theme = Theme
settings-system = System
settings-light = Light
settings-dark = Dark
settings-language = Language
settings-system-language = Same as the device

## About

about-title = About
about-version = Version { $version }
about-licence = Free software, under the MIT licence or the Apache License 2.0, as you choose.
about-notices = Built with
about-and-others = { $first }, and { $others } more
about-privacy-title = Privacy
about-privacy = The app has no ads, accounts or analytics, and never uses the network. Games, records and settings stay on this device, and in its system backup if that is switched on.
about-privacy-assessment = Assessment sittings are kept out of every backup. They leave the device only when an examiner exports them.
about-privacy-site = The site has no ads, accounts, cookies or analytics. Games, records and settings stay in this browser. Like any site’s host, ours sees your network address when the files are fetched, but never a code or a game.
privacy-title = Privacy policy

## Shared by several screens

band-warm-up = Warm-up
band-easy = Easy
band-medium = Medium
band-hard = Hard
band-expert = Expert
band-legend = Legend
band-beyond = Beyond the board
board-goal = Goal
stars-earned =
    { $earned ->
        [1] 1 star of 3
       *[other] { $earned } stars of 3
    }
speed-label = Speed
speed-value =
    { $rate ->
        [1] 1 move/s
       *[other] { $rate } moves/s
    }
picture-title = Picture of the board
picture-edit = Open in an editor

## A board, as a screen reader says it

spoken-disks =
    { $count ->
        [0] empty
        [1] disk { $disks }
       *[other] disks { $disks }, from the bottom up
    }
spoken-peg = Peg { $peg }: { $holds }
spoken-goal-peg = Peg { $peg }, the goal: { $holds }
spoken-peg-with-goal = Peg { $peg }: { $holds }. In the goal: { $wanted }
spoken-action-pick = Pick up disk { $disk }
spoken-action-drop = Put disk { $disk } on { $peg }
spoken-action-put-back = Put disk { $disk } back
spoken-picked = Holding disk { $disk }, from { $peg }.
spoken-put-back = Disk { $disk } is back on { $peg }.
spoken-moved = Disk { $disk } from { $from } to { $to }.

## The rules

rules-title = Rules
rules-classic = Classic
rules-cyclic = Cyclic
rules-row = In a row
rules-four-pegs = Four pegs
rules-empty-peg = There is no disk on { $peg }.
rules-same-peg = The disk is already on { $peg }.
rules-larger-on-smaller = Disk { $disk } is too big to go on disk { $onto }.
rules-forbidden = These rules allow no move from { $from } to { $to }.

## Dates

date-weekday =
    { $day ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[other] Sunday
    }
date-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[other] December
    }
date-day-month = { $day } { $month }
date-with-year = { $date } { $year }
