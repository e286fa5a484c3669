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
play-daily = Daily
play-restart = Restart
play-menu = More options
play-moves = Moves
play-minimum = Minimum
play-time = Time
play-undo = Undo
play-redo = Redo
play-hint = Hint
play-step = Step
play-auto = Auto
play-pause = Pause
play-recent = Latest moves
play-from-to = from { $from } to { $to }

## Messages over the board

play-guidance = Drag the disks to { $peg }, one at a time.
play-rule-cyclic = Disks go one way round: A to B, B to C, C to A.
play-rule-row = A disk can only go to the peg next to it.
play-undo-brings-back = Undo brings back your last game.
play-strayed = That move left the shortest path.
play-already-solved = This puzzle is already solved.
play-no-history = There is no move to undo or redo.
play-too-long = This game is too long to save any more moves. Restart to play on.

## Hints. $need is hint-must-reach or hint-detour.

hint-must-reach = Disk { $disk } must reach { $peg }
hint-detour = Disk { $disk } must reach { $goal }, and here it is quicker by way of { $via }
hint-gather =
    { $smaller ->
        [1] { $need }, so disk 1 must wait on { $peg }.
       *[other] { $need }, so the { $smaller } smaller ones must gather on { $peg }.
    }
hint-way-clear = { $need }. Nothing is in its way.
hint-again = Press Hint again for more.
hint-chain = Each disk waits for the next: { $links }.
hint-link = { $disk } to { $peg }
hint-now = Now move disk { $disk } from { $from } to { $to }
hint-bare = This move is on a shortest path to the goal.
hint-moves-left =
    { $moves ->
        [1] The goal is 1 move away.
       *[other] The goal is { $moves } moves away.
    }

## The win card

win-title = Solved!
win-title-perfect = Solved perfectly!
win-minimum =
    { $moves ->
        [1] 1 move: the minimum.
       *[other] { $moves } moves: the minimum.
    }
win-over = { $moves } moves, { $extra } more than the minimum of { $minimum }.
win-discovery =
    { $moves ->
        [1] You took 1 move.
       *[other] You took { $moves } moves. Can it be done in fewer?
    }
win-helped = Help was used.
win-repeated = Only a game’s first win counts.
win-again = Play again
win-next-size =
    { $disks ->
        [1] Play 1 disk
       *[other] Play { $disks } disks
    }

## The game in a terminal

terminal-keys-play = 1 2 3 or A B C: pick, then drop · U undo · R redo · H hint · S step
terminal-keys-game = P auto or pause · N restart · + − disks · Q quit
terminal-unplayable = A game has from 1 to { $most } disks.
terminal-no-folder = There is no folder for saved games. Name one in HANOI_DATA_DIR.
terminal-busy = Another game is already running on { $folder }. Quit it, or name another folder in HANOI_DATA_DIR.
terminal-bad-folder = Games cannot be saved in { $folder }: { $cause }. Name another folder in HANOI_DATA_DIR.
cli-play = Play in the terminal, resuming the saved game (the default)
cli-play-disks = Play a tower of 1 to 15 disks
