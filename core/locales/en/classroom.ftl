## The classroom page

class-title = Classroom
class-summary = Count, predict and find the formula
class-count = 1. Play and count
class-count-how = Win each tower in as few moves as you can, without help. Your best counts fill the table.
class-disks = Disks
class-best = Your best
class-prediction = Guess
class-graph = Moves for each tower
class-graph-spoken = A graph of the table above: moves against the number of disks.
class-predict = 2. Predict
class-predict-later = First win the towers of 1 to { $disks } disks.
class-question = Look for a pattern. How many moves do { $disks } disks take, at the least?
class-guess = Your guess
class-not-a-number = Type a whole number of moves.
class-reveal = Reveal
class-right = Right! { $disks } disks take { $moves } moves.
class-wrong = You said { $guess }, but { $disks } disks take { $moves }. How does each minimum in the table lead to the next?
class-formula = 3. Find the formula
class-formula-later = This opens after two predictions.
class-formula-question = Which of these gives the minimum for n disks?
class-formula-misses = For { $disks } disks, { $formula } gives { $value }, but the minimum is { $moves }. Try another.
class-formula-fits = That is it: it gives the minimum in every row.
class-formula-why = To move a tower, you move the smaller tower aside, then the largest disk, then the smaller tower again: double, plus one. Add 1 to each minimum and you get 2, 4, 8, 16…: the powers of two.
class-formula-legend = For the 64 disks of the legend, that makes { $moves } moves.
class-afresh = Next pupil
class-afresh-detail = This clears the table, the guesses and the formula. Records and games are kept.
class-afresh-confirm = Clear the table

## In place of a page that gives the minimum away

curtain-text = Discovery mode is on, so that you can find the fewest moves for yourself. This page gives the answers away.
curtain-lift = Show the answers
