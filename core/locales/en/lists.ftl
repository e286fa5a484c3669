# The checker must be able to read this sentence back.
list-move = Move disk { $disk } from { $from } to { $to }

## The verdict on a list

list-shortest =
    { $moves ->
        [1] Legal and solved in 1 move, the minimum.
       *[other] Legal and solved in { $moves } moves, the minimum.
    }
list-solved = Legal and solved in { $moves } moves: { $excess } over the minimum of { $minimum }.
list-unfinished =
    { $moves ->
        [0] Not solved: the list has no moves.
        [1] Legal, but not solved after 1 move.
       *[other] Legal, but not solved after { $moves } moves.
    }
list-illegal = Not legal: move { $number }, on line { $line } (“{ $excerpt }”), breaks the rules.
list-not-on-top = The top disk on { $peg } is disk { $top }, not disk { $named }.
list-position-before = The position before that move is { $position }.
list-position-after = The list ends at position { $position }.
list-remaining =
    { $moves ->
        [1] The goal is 1 move away.
       *[other] The goal is { $moves } moves away.
    }
list-other-peg =
    { $excess ->
        [0] Legal, but not the goal: it solves to { $peg } in the minimum.
       *[other] Legal, but not the goal: it solves to { $peg } in { $moves } moves, { $excess } over the minimum.
    }
list-other-size =
    { $disks ->
        [1] It solves 1 disk, not { $asked }.
       *[other] It solves { $disks } disks, not { $asked }: { $moves } moves, to { $peg }.
    }
list-run = Run { $number }, from line { $line }: { $verdict }
list-tower-on = The tower ends on { $peg }.
list-tower-on-named = The tower ends on “{ $name }” ({ $peg }).
list-wrong-total = The total on line { $line } is wrong: it says { $total }, and the list has { $moves }.
list-misnumbered = The numbering is out of turn on line { $line } (“{ $excerpt }”), which is move { $number }.
list-read = Line { $line } (“{ $excerpt }”) was read as a move from { $from } to { $to }.
list-read-disk = Line { $line } (“{ $excerpt }”) was read as disk { $disk } from { $from } to { $to }.
list-peg-name = { $peg } is “{ $name }”
list-disks-from-zero = Disks count from 0.
list-disks-from-largest = Disks count from the largest.
list-skipped = Line { $line } (“{ $excerpt }”) was not counted as a move.
list-skipped-more =
    { $lines ->
        [1] Nor was 1 more line.
       *[other] Nor were { $lines } more lines.
    }

## Why a list cannot be read

list-unreadable = Line { $line } (“{ $excerpt }”) cannot be read as a move. Write a move as two pegs, such as “A C”, or start a comment with #.
list-ambiguous = Line { $line } (“{ $excerpt }”) can be read in two ways. Write one move a line, such as “A -> C”, or remove the line if it is not a move.
list-peg-number = Line { $line } (“{ $excerpt }”) has a number that is not a peg. Number the pegs 1, 2, 3 or 0, 1, 2.
list-line-too-long = Line { $line } is longer than { $megabytes } MB. Write one move a line.
list-not-text = Line { $line } is not plain text. Save the list as a text or CSV file.
list-no-move-in-sight = Checking stopped at line { $line }, after more than { $megabytes } MB of text with no move in it.
list-too-many-moves = Checking stopped at line { $line }: the list is more than { $excess } moves over the minimum. The program that wrote it may be stuck in a loop.
list-new-run = Line { $line } (“{ $excerpt }”) may start another run, or may be a mistake. Check each run by itself.
list-unexplained = Line { $line } (“{ $excerpt }”) has a number that is not the step, the disk or a peg. Leave it out of the list.
list-no-order = The pegs on line { $line } (“{ $excerpt }”) have no plain order, which this puzzle needs. Call them A, B and C.
list-too-many-runs = Checking stopped at line { $line }: the list has more than { $runs } runs.
list-no-moves = No moves were found in this text, which starts on line { $line } (“{ $excerpt }”). Write one move a line, such as “A C”.

## A class's lists

list-class-summary = Solved: { $solved } of { $lists }
list-mark-solved = Solved
list-mark-other-peg = Solves to { $peg }
list-mark-other-size =
    { $disks ->
        [1] Solves 1 disk
       *[other] Solves { $disks } disks
    }
list-mark-unfinished = Not solved
list-mark-illegal = Not legal
list-mark-unreadable = Unreadable
list-mark-wrong-total = { $verdict }, wrong total
list-zip-too-large = This zip unpacks to more than { $megabytes } MB. Split it into smaller ones.
list-zip-too-full = This zip holds more than { $files } files and folders. Split it into smaller ones.
list-zip-empty = This zip holds no files.
list-zip-unreadable = This zip is damaged, has a password, or is packed in an unusual way. Zip the files again, with no password.
