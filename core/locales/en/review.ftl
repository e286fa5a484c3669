## Review

review-title = Review
review-perfect = Not one move wasted.
review-three-stars =
    { $moves ->
        [1] Do it in 1 move to earn all three stars.
       *[other] Do it in { $moves } moves to earn all three stars.
    }
review-helped = Win without help to earn more stars.
review-moves-left =
    { $moves ->
        [1] The goal is 1 move away.
       *[other] The goal is { $moves } moves away.
    }
review-working = Going through the moves…
review-distance = Moves still to go
review-no-moves = Make a few moves, and they will show here.
review-no-mistakes = Every move brought the goal closer.
review-cost =
    { $cost ->
        [1] +1 move
       *[other] +{ $cost } moves
    }
review-chart-spoken = A chart of the moves still to go after each move, beside the shortest way.
review-you = You
review-ideal = Shortest
review-mistake = Mistake
review-perfect-from = Perfect from move { $number } on.
review-axis = move
review-cluster =
    { $mistakes ->
        [1] A mistake at move { $number }, costing { $cost }
       *[other] { $mistakes } mistakes from move { $number } on, costing { $cost }
    }
review-back = Back to the game
review-is-help = Review before the end?
review-is-help-detail = The review shows the way, so it counts as help: this game can then win one star, and set no record.
review-anyway = Show the review
review-map = Each point is a position, and each line is a move.

## One mistake

review-one-mistake = One mistake
review-mistake-place = Mistake { $place } of { $total }
review-previous = Previous mistake
review-next = Next mistake
review-played = You played
review-better = Better
review-try-again = Try again from move { $number }
review-try-again-detail = That game will not count for records.
mistake-first-move = Your first move sent the tower to the wrong peg
mistake-wrong-tower = Move { $number } sent { $disks } disks to the wrong peg
mistake-took-back = Move { $number } took back the one before
mistake-wrong-peg = Move { $number } put disk { $disk } on the wrong peg
mistake-wrong-disk = Move { $number } took disk { $played }, when it was disk { $better }’s turn
mistake-ended-on = { $disks } disks ended up on { $peg }.
mistake-even = With an even tower, start on the spare peg.
mistake-odd = With an odd tower, start on the flag’s peg.

## The map of all positions

lesson-map = The map of all positions
lesson-map-detail = Every game is a walk on one triangle
map-spoken = A triangle made of smaller triangles. Each point is a position, the corners are the three towers, and your path is drawn on it.
map-shortest = Shortest way
map-goal = Goal
map-here = You are at { $position }.
map-here-and-left =
    You are at { $position }, { $moves ->
        [1] 1 move
       *[other] { $moves } moves
    } from the goal.
map-at-goal = You are at { $position }: the goal!
map-points = A point for every position
map-points-text = Move a disk and watch your path grow, or touch the map to jump anywhere. A position’s name gives each disk’s peg, largest disk first.
map-thirds-text = This map has { $positions } positions. One more disk makes three copies of it, one for each peg that the new disk can be on. Go on for ever and you get the Sierpiński triangle.
map-classic-text = The shortest way from tower to tower runs straight along one side. The three bridges between the big triangles are the moves of the largest disk.
map-cyclic-text = The map is the same, but every line is now a one-way street: A to B, B to C, C to A.
map-row-text = Without the moves between A and C, one long road is left. From A to C it passes through every position there is.
