## A race

race-title = Race
race-summary = Two players
race-how = The same puzzle, a board each, and the best of three. Tap an animal to change it.
race-change = Change { $name }
race-start = Start
race-head-start = Head start for the younger one
race-nobody = None
race-lead = Starts earlier by
race-round = Round { $round } of { $rounds }
race-go = Go!
race-go-one = { $name }, go!
race-to-go = To go
race-wins =
    { $wins ->
        [1] 1 round won
       *[other] { $wins } rounds won
    }
race-round-won = { $name } wins the round!
race-won = { $name } wins the race!
race-next = Next round
race-again = Race again
race-leave = Leave the race
race-leave-question = Leave before the end?
