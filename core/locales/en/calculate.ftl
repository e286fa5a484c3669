## Lengths of time

duration-instant = less than a second
duration-seconds = { $count ->
    [1] 1 second
   *[other] { $count } seconds
}
duration-minutes = { $count ->
    [1] 1 minute
   *[other] { $count } minutes
}
duration-hours = { $count ->
    [1] 1 hour
   *[other] { $count } hours
}
duration-days = { $count ->
    [1] 1 day
   *[other] { $count } days
}
duration-years = { $count ->
    [1] 1 year
   *[other] { $count } years
}
duration-thousands = { $value } thousand years
duration-millions = { $value } million years
duration-billions = { $value } billion years
duration-trillions = { $value } trillion years
duration-power = { $value } × { $power } years

## The calculator

calculate-size = Difficulty
calculate-moves = { $moves ->
    [1] move minimum
   *[other] moves minimum
}
calculate-slow = at 1 move a second
calculate-fast = at 3 moves a second
calculate-own = at your pace of { $pace } moves a minute
calculate-play = Play this size
calculate-solve = See the solution
calculate-rules-are =
    Rules: { $rules ->
        [cyclic] Cyclic
        [row] In a row
        [four-pegs] Four pegs
       *[classic] Classic
    }
calculate-classic-note = From A to C, by any way you like
calculate-cyclic-note = From A to C, only by A → B → C → A
calculate-row-note = From A to C, only between neighbouring pegs
calculate-four-pegs-note = From A to D, with two spare pegs
cli-calc = Count the moves for a tower, and how long they take
cli-calc-disks = The number of disks, from 1 to 64

## The ruler

ruler-classic = Each disk doubles the time
ruler-cyclic = Each disk almost triples the time
ruler-row = Each disk triples the time
ruler-four-pegs = One more peg changes everything
ruler-lead = Disks needed for a game to last, at 1 move a second:
ruler-playable = 1 to { $disks } disks: playable
ruler-legend = the legend’s tower
ruler-spoken = A tower of { $disks } disks, as a ruler of time. The first { $playable } sizes can be played.
milestone-second = a second
milestone-minute = a minute
milestone-hour = an hour
milestone-day = a day
milestone-year = a year
milestone-life = a lifetime
milestone-history = recorded history
milestone-universe = the universe’s age

## Mersenne numbers

mersenne-title = A Mersenne number
mersenne-lead = Every count is one less than a power of two. Such numbers are named after Marin Mersenne, a French friar who looked for the primes among them.
mersenne-one = 1 is neither prime nor composite.
mersenne-prime = This count is prime: only 1 and itself divide it.
mersenne-composite = This count is not prime.
mersenne-surprise = { $disks } is prime, yet this count is not.

## The table

sizes-title = Every size
sizes-detail = Moves and time, from 1 to { $disks } disks
sizes-lead = The fewest moves, and the time they take at 1 move a second. Tap a size to see its solution.
sizes-range = { $first } to { $last } disks
calculate-why = Why 2ⁿ − 1?
calculate-why-detail = Where the formula comes from
