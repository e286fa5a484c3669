## Review

review-title = Review
review-title-tower = Tower of { $disks } complete!
review-title-picture = Picture matched!
review-perfect = Not one move wasted.
review-three-stars =
    { $moves ->
        [1] Do it in 1 move to earn all three stars.
       *[other] Do it in { $moves } moves to earn all three stars.
    }
review-helped = Win without help to earn more stars.
review-working = Going through the moves…
review-distance = Distance to the goal
review-no-moves = Make a few moves, and they will show here.
review-no-detours = Every move brought the goal closer.
review-cost =
    { $detours ->
        [1] 1 detour cost
       *[other] { $detours } detours cost
    } { $cost ->
        [1] 1 extra move
       *[other] { $cost } extra moves
    }.
review-chart-spoken = A chart of the distance to the goal after each move, beside the ideal line.
review-you = You
review-ideal = Ideal
review-detour = Detour
review-axis = move
review-cluster =
    { $detours ->
        [1] A detour at move { $number }
       *[other] { $detours } detours from move { $number } on
    }, costing { $cost }
review-see-better = See the better move
review-resume-first = Play on from the first detour
review-back = Back to the game
review-detours = Detours
review-open = Tap one to see the better move.
review-is-help = Review before the end?
review-is-help-detail = The review shows the way, so it counts as help: this game can then win one star, and set no record.
review-anyway = Show the review
review-map = Each point is a position, and each line is a move.

## One detour

detour-title = Move { $number }
detour-better = Better: disk { $disk } from { $from } to { $to }
detour-played =
    You moved disk { $disk } from { $from } to { $to }, which cost { $cost ->
        [1] 1 extra move
       *[other] { $cost } extra moves
    }.
detour-place = Detour { $place } of { $total }
detour-previous = Previous detour
detour-next = Next detour
detour-resume = Play on from here
detour-resume-detail = Your earlier moves are kept. The game will count as helped.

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
