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

## The New game page

new-title = New game
new-summary = Today’s puzzle, the journey and other rules
new-tower = Classic tower
new-tower-detail = Three pegs, from A to C
new-custom-detail = Choose the rules, disks and goal
new-code-detail = From a teacher or a friend
new-unfinished = Unfinished games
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
unfinished-full = You have { $most } unfinished games, which is the most that the app keeps. Finish this one, or delete some from New game.
new-moves-made =
    { $moves ->
        [1] 1 move made
       *[other] { $moves } moves made
    }
daily-title = Today’s puzzle
daily-earlier = Another day’s puzzle
daily-play = Play today’s puzzle
daily-resume = Carry on
daily-solved = Solved today!

## The win card

win-next-level = Next level
win-table = My table
win-record-moves = A new record for moves!
win-record-time = A new record for time!
win-record-both = A new record for moves and time!

## The journey. An idea is also shown over the board at its stretch's first level.

journey-title = Journey
journey-invitation = { $levels } levels, one idea at a time
journey-solved = { $solved } of { $levels } levels
journey-stars =
    { $stars ->
        [1] 1 star
       *[other] { $stars } stars
    }
journey-play = Play level { $level }
journey-complete = You have solved every level!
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
journey-row = In a row
journey-row-idea = A disk can only go to the peg next to it, so everything passes through B.
journey-cyclic = One way round
journey-cyclic-idea = Disks go from A to B, B to C and C to A. The only way back is all the way round.
journey-four-pegs = Four pegs
journey-four-pegs-idea = Park a few small disks on one peg, move the rest with the other three, then bring them back.
journey-summit = The summit
journey-summit-idea = Every rule and every idea, with more disks. Plan before you move.

## A custom game

custom-title = Custom game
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
code-how = This code opens the same puzzle on any device, with no network: New game, then Enter a code.
code-copy = Copy
code-copied = Code copied.
code-enter = Enter a code
code-field = Code
code-help = Capitals and spaces do not matter.
code-keeps-game = The game you are playing will wait under Unfinished games.
code-bad-character = No code has “{ $character }” in it. Check that character.
code-bad-length = A character is missing, or there is one too many.
code-slip = A character is wrong or out of place. Check the code.
code-newer = This code is mistyped, or needs a newer version of the app.

## Records

records-title = Records
records-summary = Fewest moves and best times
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
records-how = Only games won without help count. Tap a record to try to beat it.
records-discovery = Discovery mode hides the moves and the stars.
records-towers = Towers
records-others = Other puzzles

## Backup

backup-title = Backup
backup-summary = Keep your games and records in a file
backup-make = Make a backup
backup-how = One file holds your games, records and settings. Assessment data is never included.
backup-done = The backup was saved.
backup-unreadable = Could not read the file: { $cause }.
backup-too-large = That is over the limit of { $megabytes } MB for a backup.
backup-not-ours = That file is not a backup from this app.
backup-newer = That backup was made by a newer version of the app. Update, then try again.
backup-cut-short = That backup is incomplete: its end is missing.
backup-damaged = That backup was damaged or edited.
restore-title = Restore a backup
restore-how = Its games and records are added to yours, and its settings replace yours. You keep every better record, and the game you are playing.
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
restore-now = Restore
restore-done = The backup was restored.
restore-no-room =
    Restored, except for { $games ->
        [1] 1 unfinished game
       *[other] { $games } unfinished games
    }: the app keeps { $most } at a time. Finish some, then restore again.
restore-not-saved = Part of the backup could not be saved on this device. Keep the file, and try again.
restore-refused = { $cause } Nothing was changed.
