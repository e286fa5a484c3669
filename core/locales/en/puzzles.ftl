## Naming a puzzle

kind-tower = Tower
kind-scrambled = Scrambled
kind-picture = Picture
puzzle-from-to = { $from } to { $to }
puzzle-moves =
    { $moves ->
        [1] 1 move
       *[other] { $moves } moves
    }
puzzle-play = Play
puzzle-spoken = { $board }. The goal: { $goal }.
pager-previous = Previous page
pager-next = Next page
pager-place = { $first }–{ $last } of { $total }

## The Puzzles tab

unfinished-title = Unfinished games
unfinished-all = Continue or delete
unfinished-count =
    { $games ->
        [1] 1 unfinished game
       *[other] { $games } unfinished games
    }
unfinished-lead = Each game waits here until you finish it or delete it.
unfinished-none = There are no unfinished games.
unfinished-resume = Continue
unfinished-delete-all = Delete all
unfinished-delete-question =
    { $games ->
        [1] Delete 1 unfinished game?
       *[other] Delete { $games } unfinished games?
    }
unfinished-delete-detail = This cannot be undone. The game on the board and your records stay.
unfinished-full = You have { $most } unfinished games, which is the most that the app keeps. Finish this one, or delete some from Puzzles.
unfinished-moves =
    { $moves ->
        [1] 1 move made
       *[other] { $moves } moves made
    }
daily-title = Daily puzzle
daily-today = Today’s puzzle
daily-today-short = Today
daily-play = Play today’s puzzle · { $puzzle }
daily-again = Play again
daily-calendar = Calendar
daily-days =
    { $days ->
        [1] 1 day
       *[other] { $days } days
    }
daily-in-a-row =
    { $days ->
        [1] in a row
       *[other] in a row
    }
daily-streak =
    { $days ->
        [1] 1 day in a row
       *[other] { $days } days in a row
    }
daily-no-streak = Begin with today’s puzzle
daily-best-streak = Your best streak
daily-longest =
    { $days ->
        [1] Your best: 1 day
       *[other] Your best: { $days } days
    }
daily-month-solved = { $solved } solved
daily-previous = Previous month
daily-next = Next month
daily-missed = Missed a day? Tap it to play. A streak counts only puzzles solved on their own day.
daily-solved = Solved today!

## A win

win-next-level = Next level
win-table = My table

## The journey. An idea is also shown over the board at its chapter's first level.

journey-title = Journey
journey-begin = Begin the journey
journey-continue = Continue the journey
journey-chapter = Chapter { $chapter } of { $chapters }
journey-chapter-stars = { $stars }/{ $most } stars
journey-previous = Previous chapter
journey-next = Next chapter
journey-chapter-complete = Chapter complete!
journey-solved = { $solved } of { $levels }
journey-stars =
    { $stars ->
        [1] 1 star
       *[other] { $stars } stars
    }
journey-play = Play level { $level }
journey-complete = Journey complete!
journey-level-solved = Solved
journey-first-steps = First steps
journey-first-steps-idea = Take the disks to the flag, one at a time. Never put a larger disk on a smaller one.
journey-largest-first = The largest first
journey-largest-first-idea = Find the largest disk that is out of place. The smaller ones must gather out of its way.
journey-rhythm = The rhythm
journey-rhythm-idea = Disk 1 moves every other turn, always the same way round. It goes to the flag first only if the number of disks is odd.
journey-scrambled = Scrambled
journey-scrambled-idea = From any start, ask where the largest disk must go, then where that sends the next one.
journey-pictures = Pictures
journey-pictures-idea = Arrange the disks as in the picture. Settle the largest first.
journey-twice = The long way round
journey-twice-idea = Sometimes it is quicker to move the largest disk twice, by way of the third peg.
journey-row-idea = A disk can only go to the peg next to it, so everything passes through B.
journey-cyclic-idea = Disks go from A to B, B to C and C to A. The only way back is all the way round.
journey-four-pegs-idea = Park a few small disks on one peg, move the rest with the other three, then bring them back.
journey-summit = The summit
journey-summit-idea = Every rule and every idea, with more disks. Plan before you move.

## Free play

free-title = Free play
free-summary = 1 to { $most } disks
custom-shuffle = Shuffle
custom-kind = Puzzle
custom-classic = Any top disk can go to any peg, but never onto a smaller disk.
custom-four-pegs = The classic rules with one more peg. The goal is always a tower: only then can we be sure of the shortest solution.
custom-tower-takes =
    { $moves ->
        [1] The shortest solution takes 1 move.
       *[other] The shortest solution takes { $moves } moves.
    }
custom-length = Solution
custom-short = Short
custom-medium = Medium
custom-long = Long
custom-exact = Exact number
custom-possible = From 1 to { $longest } with these disks and rules.

## Codes

code-title = Puzzle code
code-how = This code opens the same puzzle on any device, with no network: Puzzles, then Enter a code.
code-where = Puzzles › Enter a code
code-project = Project
code-copy = Copy
code-copied = Code copied.
code-copy-link = Copy link
code-link-copied = Link copied.
code-enter = Enter a code
code-summary = From a friend
code-field = Code
code-help = Capitals and spaces do not matter.
code-keeps-game = The game you are playing will wait under Unfinished games.
code-bad-character = No code has “{ $character }” in it. Check that character.
code-bad-length = A character is missing, or there is one too many.
code-slip = A character is wrong or out of place. Check the code.
code-newer = This code is mistyped, or needs a newer version of the app.

## Records

records-title = Records
records-summary = Your bests
records-puzzles =
    { $count ->
        [1] Record
       *[other] Records
    }
records-levels =
    { $count ->
        [1] Level
       *[other] Levels
    }
records-dailies =
    { $count ->
        [1] Daily puzzle
       *[other] Daily puzzles
    }
records-none = Win a game without help to set your first record.
records-how = Only games won without help count. Tap a record for its dates and its trend.
records-discovery = Discovery mode hides the moves and the stars.
records-towers = Towers
records-others = Other puzzles
record-time = Best time
record-moves = Fewest moves
record-beat = Try to beat it
record-trend = Your times, in seconds
record-no-trend = Win it once more to see a trend.
record-faster =
    { $wins ->
        [1] Your last win was { $seconds } s faster than the one before.
       *[other] Your last { $wins } wins were { $seconds } s faster, on average, than the { $wins } before.
    }
record-slower =
    { $wins ->
        [1] Your last win was { $seconds } s slower than the one before.
       *[other] Your last { $wins } wins were { $seconds } s slower, on average, than the { $wins } before.
    }
record-each = Each win
record-best = Record
record-axis = win
record-chart-spoken = A chart of the time of each recent win, beside the record so far.

## Backup

backup-title = Backup
backup-summary = Keep your games and records in a file
backup-make = Make a backup
backup-how = One file holds every player’s games and records, a teacher’s classes, and the settings. Assessment data is never included.
backup-done = The backup was saved.
backup-unreadable = Could not read the file: { $cause }.
backup-too-large = That is over the limit of { $megabytes } MB for a backup.
backup-not-ours = That file is not a backup from this app.
backup-newer = That backup was made by a newer version of the app. Update, then try again.
backup-cut-short = That backup is incomplete: its end is missing.
backup-damaged = That backup was damaged or edited.
restore-title = Restore a backup
restore-how = Each player’s games and records are added to those of the same animal here, and the settings are replaced. Every better record stays, and so does each game in play.
restore-choose = Choose a file
restore-checking = Checking the file…
restore-found =
    The file is intact, and adds { $wins ->
        [1] 1 win
       *[other] { $wins } wins
    } and { $games ->
        [1] 1 unfinished game
       *[other] { $games } unfinished games
    }.
restore-adds-players =
    { $players ->
        [1] It also adds 1 player.
       *[other] It also adds { $players } players.
    }
restore-no-room-players =
    { $players ->
        [1] Restored, except for 1 player: a device has room for { $most }. Remove some, then restore again.
       *[other] Restored, except for { $players } players: a device has room for { $most }. Remove some, then restore again.
    }
restore-now = Restore
restore-done = The backup was restored.
restore-no-room =
    Restored, except for { $games ->
        [1] 1 unfinished game
       *[other] { $games } unfinished games
    }: the app keeps { $most } at a time. Finish some, then restore again.
restore-not-saved = Part of the backup could not be saved on this device. Keep the file, and try again.
restore-refused = { $cause } Nothing was changed.
