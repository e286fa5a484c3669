## The classroom page

class-title = Classroom
class-summary = A whole lesson, for a class or on your own
class-for-pupils = For pupils
class-join = Join a lesson
class-join-how = With the code that the teacher shows
class-alone = On your own
class-alone-how = Count, predict and find the formula
class-for-teacher = For the teacher
class-teacher-how = Show one code, and gather each group’s result on this device.
class-new = New class
class-groups =
    { $groups ->
        [1] 1 group
       *[other] { $groups } groups
    }
class-clear-groups = Clear the groups
class-clear-groups-detail =
    { $groups ->
        [one] The group on this device will be deleted, with its games and its table. Other players and the teacher’s classes are kept.
       *[other] The { $groups } groups on this device will be deleted, with their games and tables. Other players and the teacher’s classes are kept.
    }
class-towers = Towers of 1 to { $disks } disks

## A new class

class-kind = Lesson
class-kind-discovery = Find the formula
class-kind-puzzle = One puzzle
class-kind-discovery-how = Groups play the towers of 1 to { $disks } disks, predict the fewest moves for { $next }, and look for the formula.
class-kind-puzzle-how = Groups look for the fewest moves in the puzzle that is in play on this device. To set another, first start it under Puzzles.
class-start = Get the code
class-too-many = A device keeps up to { $most } classes. Delete an old one to make room.

## Joining

class-which-group = Which group are you?
class-which-group-how = Touch the number that your teacher gave you.
class-group-here = { $group } has already played here
class-group-here-detail = If that was another class or another lesson, start afresh. Its games and its table will be deleted.
class-resume = That was us: go on
class-afresh = Start afresh
class-no-room = This device already has { $most } players. Remove one, or start a new class.

## A pupil’s or a group’s page

class-count = Play and count
class-count-how = Win in as few moves as you can. Your best count is kept.
class-fewer = Your best is { $moves } moves. It can be done in fewer.
class-test-guess = Your guess is { $guess }. Now put it to the test.
class-reached =
    { $disks ->
        [one] You found it: 1 disk takes { $moves } move.
       *[other] You found it: with { $disks } disks, nobody can do better than { $moves }.
    }
class-shown =
    { $disks ->
        [one] With 1 disk, the minimum is { $moves }.
       *[other] With { $disks } disks, the minimum is { $moves }.
    }
class-stuck = Stuck?
class-tip = Think about the largest disk that is out of place. Before it can go to its peg, all the smaller ones must be out of its way. Where must they wait?
class-try-again = Try again
class-show-minimum = Tell the answer, and go on
class-disks = Disks
class-best = Your best
class-prediction = Guess
class-graph = Moves for each tower
class-graph-spoken = A graph of the table above: moves against the number of disks.
class-predict = Predict
class-question = Look for a pattern. How many moves do { $disks } disks take, at the least?
class-pattern-tip = Add 1 to each number: 2, 4, 8, 16… These are the powers of two.
class-guess = Your guess
class-not-a-number = Type a whole number of moves.
class-confirm-guess = Confirm
class-right = Right! { $disks } disks take { $moves } moves.
class-wrong = You said { $guess }, but { $disks } disks take { $moves }. How does each minimum in the table lead to the next?
class-formula = Find the formula
class-formula-question = Which of these gives the minimum for n disks?
class-formula-misses = For { $disks } disks, { $formula } gives { $value }, but the minimum is { $moves }. Try another.
class-formula-fits = That is it: it gives the minimum in every row.
class-formula-why = To move a tower, you move the smaller tower aside, then the largest disk, then the smaller tower again: double, plus one. Add 1 to each minimum and you get 2, 4, 8, 16…: the powers of two.
class-formula-legend = For the 64 disks of the legend, that makes { $moves } moves.
class-result-code = Result code
class-result-how = Show it to your teacher at the end
class-clear = Clear my table
class-clear-detail = This clears the table, the guesses and the formula. Records and games are kept.
class-leave = Leave the lesson
class-leave-detail = Leave only when your teacher says so. Your table is kept, under More, then Classroom.

## A class’s results

class-results = Class results
class-none-here = This code is a group’s result. It belongs on the teacher’s device, which showed the lesson’s code; there is no class on this one.
class-code = Lesson code
class-solution = Solution
class-gather-how = Type it, or scan it with the camera app.
class-add = Add the result
class-added = { $group } is in the table.
class-already-there = This result of { $group } is already in the table.
class-again = { $group } is already in the table
class-again-detail = Is this its newer result, or did two groups take the same number?
class-replace = Replace
class-keep-both = Keep both
class-remove = Remove from the table
class-full = A class holds up to { $most } results.
class-not-a-result = This is the code of a puzzle or a lesson. A group’s result is at the end of its table.
class-other-lesson = This result is of another lesson, or is mistyped.
class-table = Moves by group, { $date }
class-no-results = Give each group a number. They join with the lesson’s code, and end with a result code for you to add here.
class-group = Group
class-groups-moves = Groups’ moves
class-guess-for = Guess for { $disks }
class-formula-column = Formula
class-found-formula = Found the formula
class-at-minimum = { $count }, the minimum
class-reveal = Reveal the minimum
class-chart-spoken = A graph of the table above, with a dot for each count.
class-export = The table as CSV
class-exported = The table was saved.
class-name = Class name
class-name-help = Such as 7B. Up to { $most } characters are kept.
class-delete = Delete the class
class-delete-detail = Its results will be deleted. This cannot be undone.

## The worksheet, on paper

handout-title = On paper
handout-worksheet = Worksheet
handout-key = Answer key
handout-worksheet-holds = One page in black and white, for each group: disks to cut out, a table, a graph and the lesson’s code.
handout-key-holds = The same page filled in, with the reason for the formula and the shortest solutions.
handout-date = Date
handout-task = Take the tower from A to C
handout-rules = Start with 1 disk, then 2, up to { $disks }. Move one at a time, and never put a larger disk on a smaller one.
handout-start = start
handout-spare = spare
handout-goal = goal
handout-table = Write down your moves
handout-first-try = 1st try
handout-second-try = 2nd try
handout-best = Best
handout-graph = Plot your best counts
handout-pattern = What is the pattern?
handout-pattern-answer = Double, plus one. For n disks: { $formula }
handout-guess = With { $disks } disks, I think the fewest moves is
handout-cut = Before you start, cut out the disks.

## Discovery mode, and what takes the place of a page that gives the minimum away

discovery-leave = Switch it off
discovery-leave-detail = With it off, the app shows the answers that you were to find for yourself.
curtain-text = Discovery mode is on, so that you can find the fewest moves for yourself. This page gives the answers away.
curtain-lift = Show the answers
curtain-lesson = This page gives the answers away, so it opens after the lesson.
