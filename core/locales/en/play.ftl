## The game's screen

play-task-tower = Take the tower to { $peg }
play-task-gather = Build the tower on { $peg }
play-task-picture = Match the picture
play-size =
    { $disks ->
        [1] 1 disk
       *[other] { $disks } disks
    }
play-fewer = One disk fewer
play-more = One disk more
play-level = Level { $level }
play-restart = Restart
play-menu = More options
play-moves = Moves
play-minimum = Minimum
play-time = Time
play-undo = Undo
play-redo = Redo
play-hint = Hint
play-step = Next move
play-auto = Solve for me
play-pause = Pause
play-paused = Paused
play-resume = Continue
play-to-puzzles = All puzzles
tutorial-skip = Skip
play-recent = Latest moves
play-from-to = from { $from } to { $to }

## Messages over the board

play-rule-cyclic = Disks go one way round: A to B, B to C, C to A.
play-rule-row = A disk can only go to the peg next to it.
play-undo-brings-back = Undo brings back your last game.
play-strayed = That move left the shortest path.
play-wrong-peg = A whole tower, well done! Now take it to the flag, on { $peg }.
play-already-solved = This puzzle is already solved.
play-no-history = There is no move to undo or redo.
play-too-long = This game is too long to save any more moves. Restart to play on.

## Hints. $need is hint-must-reach, hint-detour or hint-via.

hint-must-reach = Disk { $disk } must reach { $peg }
hint-detour = Disk { $disk } must reach { $goal }, and here it is quicker by way of { $via }
hint-via = Disk { $disk } must reach { $goal } by way of { $via }
hint-gather =
    { $smaller ->
        [1] { $need }, so disk 1 must wait on { $peg }.
       *[other] { $need }, so the { $smaller } smaller ones must gather on { $peg }.
    }
hint-spread = { $need }, so the { $smaller } smaller ones must wait on { $one } and { $other }.
hint-way-clear = { $need }. Nothing is in its way.
hint-first = { $reason } Disk { $disk } goes next.
hint-move = Move from { $from } to { $to }
hint-spoken = Move disk { $disk } from { $from } to { $to }.

## A win

win-title = Solved!
win-title-perfect = Solved perfectly!
win-title-record = New record!
win-title-solved-for-you = Solved for you
win-minimum =
    { $moves ->
        [1] 1 move, the minimum
       *[other] { $moves } moves, the minimum
    }
win-over = { $moves } moves (minimum { $minimum })
win-helped = With help
win-helped-discovery = With help, so it is not in your table
win-can-be-fewer = It can be done in fewer
win-none-fewer = Nobody can do it in fewer
win-hinted =
    { $hints ->
        [1] With 1 hint
       *[other] With { $hints } hints
    }
win-no-stars = The stars wait for your own try
win-fewer =
    { $moves ->
        [1] 1 move under your record
       *[other] { $moves } moves under your record
    }
win-faster = { $seconds } s under your record
win-slower = { $seconds } s over your record
win-own-try = Try it myself
share-invitation = Play it too, with the code { $code } or at { $link }
share-moves-and-minimum = Moves / minimum
share-streak = Days in a row
win-repeated = Only a game’s first win counts
win-next-size =
    { $disks ->
        [1] Play 1 disk
       *[other] Play { $disks } disks
    }

## The game in a terminal

terminal-keys-play = 1 2 3 or A B C: pick, then drop · U undo · R redo · H hint · S next move
terminal-keys-game = P solve for me, or pause · N restart · + − disks · Q quit
terminal-unplayable = A game has from 1 to { $most } disks.
terminal-no-folder = There is no folder for saved games. Name one in HANOI_DATA_DIR.
terminal-busy = Another game is already running on { $folder }. Quit it, or name another folder in HANOI_DATA_DIR.
terminal-bad-folder = Games cannot be saved in { $folder }: { $cause }. Name another folder in HANOI_DATA_DIR.
cli-play = Play in the terminal, resuming the saved game (the default)
cli-play-disks = Play a tower of 1 to 15 disks
