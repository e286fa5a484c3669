## A board that plays a solution

player-board = The board
player-scrubber = Moves made
player-place = { $made } of { $total }
player-so-far = made so far
player-percent = { $percent }%
player-play = Play
player-pause = Pause
player-back = One move back
player-forward = One move forward

## The Solve tab

solve-length =
    { $moves ->
        [0] Already at the goal
        [1] Shortest solution: 1 move
       *[other] Shortest solution: { $moves } moves
    }
solve-length-label = moves in the shortest solution
solve-play-from-here = Play from here
solve-check-detail = See whether a program’s output is right
solve-picture-detail = Save, share or edit it

## Setting up

solve-drag = Drag the disks to set up any position.
solve-schematic = Above { $most } disks the board is a schematic. To change a position, type it.
solve-goal = Goal
solve-goal-other = Other
solve-goal-edit = Edit the goal
solve-goal-title = Set up the goal
solve-goal-drag = Drag the disks to where they must end.
solve-goal-done = Use this goal
solve-tower = Stack
solve-from-game = Use my game
solve-from-game-helped = Seeing this solution counts as help in that game.
solve-more-options = More options
solve-fewer-options = Fewer options
solve-start-field = Start position
solve-start-help = A number of disks up to { $most }, or each disk’s peg, largest first: ABB.
solve-goal-field = Goal position
solve-goal-help = One letter for a tower on that peg, or a whole position.

## The list of moves

solve-list = The moves
solve-earlier = Earlier
solve-later = Later
solve-go-field = Go to move
solve-move-range = From 1 to { $total }.
solve-move-number = Type a whole number from 1 to { $total }.

## Exporting the list

solve-export = Export the list
solve-export-format = Format
solve-export-text = Text
solve-export-short = Short
solve-export-csv = CSV
solve-export-range = The whole solution is too long for one file. Choose up to { $most } moves.
solve-export-first = First move
solve-export-last = Last move
solve-export-backwards = The last move cannot come before the first.
solve-export-too-many = One file holds up to { $most } moves: from that first move, up to move { $last }.
solve-export-moves = Moves
solve-export-size = File size
solve-export-bytes = { $size } bytes
solve-export-kilobytes = { $size } kB
solve-export-megabytes = { $size } MB
solve-export-saved = The list was saved.
solve-export-pdf = PDF
solve-export-pages = Pages
solve-paper-start = Start: { $position }
solve-paper-goal = Goal: { $position }
solve-paper-tower = the tower on { $peg }
solve-paper-position = { $position } (each disk’s peg, from the largest)

## Checking a list

solve-check = Check a list
solve-check-field = List of moves
solve-check-help = Paste a program’s output, in any language. For a whole class, open their files or a zip.
solve-check-run = Check the list
solve-check-open = Open files
solve-check-running = Checking…
solve-check-puzzle = What the list must solve
solve-check-moves = Legal moves
solve-check-minimum = Minimum
solve-check-paste-too-long = Pasted text can be up to { $kilobytes } kB. Save a longer list as a file, and open that.
solve-check-file-too-large = What you opened is larger than { $megabytes } MB, the most that the app checks at once.
solve-check-unread = The file could not be read: { $cause }.
solve-check-task =
    The task: { $size }, from { $from } to { $to }. Rules: { $rules ->
        [cyclic] Cyclic
        [row] In a row
        [four-pegs] Four pegs
       *[classic] Classic
    }.
solve-check-task-any = any other peg
solve-check-any-peg = A tower on any peg
solve-check-any-peg-detail = Any peg but the start counts as the goal
solve-check-accept-any = Accept a tower on any peg
solve-check-row-moves =
    { $moves ->
        [1] 1 move
       *[other] { $moves } moves
    }
solve-check-row-excess =
    { $excess ->
        [0] the minimum
       *[other] { $excess } over the minimum
    }
solve-check-row-bad = first bad move: { $number }
solve-check-export = Export for a gradebook (CSV)
solve-check-exported = The table was saved.
