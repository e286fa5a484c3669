## The list. A lesson called NAME has lesson-NAME and lesson-NAME-detail.

learn-lead = Short lessons, each with something to try. Take them in order, or start where you like.
learn-next = Next: { $lesson }
learn-all = Back to the lessons
learn-back = Step back
learn-forward = Forward
lesson-rules = The rules
lesson-rules-detail = Three rules, and a game in seven moves
lesson-strategy = The strategy
lesson-strategy-detail = How to solve a tower of any size
lesson-recursion = Recursion
lesson-recursion-detail = Follow a program, line by line
lesson-formula = The formula
lesson-formula-detail = Where the number of moves comes from
lesson-history = History and legend
lesson-history-detail = A false name, and the end of the world
lesson-questions = Common questions
lesson-questions-detail = Quick answers, and where to see more

## The rules

howto-aim-title = How to play
howto-aim = Take the whole tower from peg A to peg C, where the flag is. Peg B is a place to rest disks on the way.
howto-one = Move one disk at a time.
howto-top = Take only the top disk of a peg, and put it on another peg.
howto-size = Never put a disk on a smaller one.
howto-move = Move { $number } of { $moves }: disk { $disk }, from { $from } to { $to }
howto-why-1 = Disk 3 must reach C, but two disks are sitting on it. The smallest steps aside first.
howto-why-2 = Disk 2 may not go on top of disk 1, so it takes the empty peg.
howto-why-3 = Disk 1 climbs on to disk 2. That leaves C empty, ready for disk 3.
howto-why-4 = The way is clear! The largest disk crosses, and never has to move again.
howto-why-5 = Now it is disk 2’s turn to reach C. Disk 1 is in the way, so it steps aside.
howto-why-6 = Disk 2 is free, and lands on disk 3.
howto-why-7 = Only the smallest is left. It goes on top.
howto-done = Solved in { $moves } moves
howto-done-why = The whole tower is on C, and no rule was broken. Nobody can do it in fewer moves.
howto-try = Try it yourself

## The strategy

strategy-phases-title = Three phases
strategy-phases = The largest disk can cross only when all the others are out of its way. So every tower is solved in three phases. The shaded disks are the ones on the move.
strategy-aside = Move the { $smaller } smaller disks aside, to B
strategy-across = Move disk { $disks } across, to C
strategy-back = Move the { $smaller } smaller disks back on top of it
strategy-again = And how do you move { $smaller } disks at once? You don’t: they are a smaller tower, so use the same three phases on them. Keep going, and you come down to a single disk, which is easy.
strategy-round-title = A rule for your fingers
strategy-round = You can play a perfect game with no planning at all. Just take these two steps in turn.
strategy-small = Move the smallest disk one peg on, always the same way round: { $order }.
strategy-other = Make the only move that leaves the smallest disk alone.
strategy-parity = With an odd number of disks, the smallest goes first to C. With an even number, it goes first to B.
strategy-round-spoken = The smallest disk goes round { $order }. It is now on { $peg }.
strategy-try = Try it with { $disks } disks

## Recursion

recursion-step = Step { $step } of { $steps }
recursion-restart = Start again
recursion-test-more = A new call begins, with n = { $n }. That is not 0, so there is work to do.
recursion-test-none = A new call begins, with n = 0. There are no disks to move.
recursion-return = With nothing to do, this call returns at once. This is the base case.
recursion-first = { $smaller ->
    [0] First clear the way for disk { $n }. Nothing is on it, so this call will be a short one.
    [1] First clear the way for disk { $n }: the disk above it must go from { $src } to { $via }.
   *[other] First clear the way for disk { $n }: the { $smaller } disks above it must go from { $src } to { $via }.
}
recursion-move = The way is clear, so disk { $n } moves from { $src } to { $dst }.
recursion-second = { $smaller ->
    [0] Now cover disk { $n } with the smaller disks. There are none, so this call will be short.
    [1] Now cover disk { $n } again: the smaller disk must go from { $via } to { $dst }.
   *[other] Now cover disk { $n } again: the { $smaller } smaller disks must go from { $via } to { $dst }.
}
recursion-end = Every call has returned, and the stack is empty. Calls: { $calls }. Moves: { $moves }.
recursion-stack = Call stack
recursion-line = Line
recursion-tree = Call tree
recursion-tree-note = Calls with n = 0 are left out.
recursion-tree-spoken = Calls finished: { $done }. Waiting or running: { $open }. Still to come: { $ahead }.
recursion-output = Output
recursion-no-output = Nothing has been printed yet.
recursion-next-move = Skip to the next move
recursion-language = Programming language
recursion-idea-title = A function that calls itself
recursion-idea = The function hanoi moves n disks from the peg src (the source) to the peg dst (the destination), resting them on the peg via. Its last three statements are the three phases of the strategy. Two of them are the same task with one disk fewer, so the function simply calls itself. That is recursion.
recursion-idea-stack = Each call waits at its line until the call it made has returned. The waiting calls pile up like disks, with the newest on top: that pile is the call stack. It cannot grow for ever, because n goes down by one each time and stops at 0.
recursion-program = The whole program
recursion-program-lead = Run it on a computer, and it prints the moves for 3 disks.
recursion-copy = Copy the program
# Names in the programs: plain ASCII, and no keyword of any of their languages.
listing-src = src
listing-dst = dst
listing-via = via
listing-move = move
listing-disk = disk

## The formula

formula-spoken = The moves for { $disks } as a row of bars. The largest disk’s single move is in the middle, with { $half } on each side.
formula-bars = Each bar is one move, and a taller bar is a larger disk. Add a disk: the whole picture appears twice, with one new move in the middle.
formula-count-title = A way that works
formula-count = Call T(n) the fewest moves for n disks. Zero disks need zero moves. Any other tower can be moved in three phases: n − 1 disks aside, the largest across, and n − 1 disks back. So T(n) is at most this:
formula-closed-title = The closed formula
formula-closed = Add 1 to each count and you get the powers of two: 1, 2, 4, 8, 16…
formula-induction = Induction proves it for every n. It holds for n = 0, since 2⁰ − 1 = 0. And if it holds for n − 1, the recurrence gives T(n) = 2 × (2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1.
formula-least-title = Why nothing is shorter
formula-least = The largest disk has to move at least once. Before its first move, all the others must be piled on the one peg it is not using: that takes at least T(n − 1) moves. After its last move, they must all come back on top of it: at least T(n − 1) more. So T(n) is at least this:
formula-recurrence-title = The recurrence
formula-recurrence = The two bounds meet. A rule like this, which gives each value from the one before, is called a recurrence.
formula-cost-title = Time and memory
formula-cost = The program does a little work for each move, so its time doubles with each disk: it is O(2ⁿ). Yet it needs very little memory, O(n). The stack never holds more than n + 1 frames, one for each call from n down to 0.
formula-moves = { $disks ->
    [1] move for 1 disk
   *[other] moves for { $disks } disks
}
formula-frames = stack frames
formula-further = Going further
formula-further-detail = The Master theorem and Mersenne numbers
formula-master-title = Why not the Master theorem?
formula-master = The Master theorem solves recurrences of the form T(n) = aT(n/b) + f(n), where each call gets a fraction of the problem, such as a half. Here each call gets all of it but one disk. No fixed b turns n/b into n − 1, so the theorem does not apply.
formula-mersenne-title = Mersenne numbers
formula-mersenne = Numbers of the form 2ⁿ − 1 are called Mersenne numbers, and are sequence A000225 in the On-Line Encyclopedia of Integer Sequences (OEIS). One can be prime only if n is prime: if d divides n, then 2ᵈ − 1 divides 2ⁿ − 1. Even a prime n is not enough.
formula-mersenne-primes = Up to { $disks } disks, the count is prime just for n = { $exponents }.
formula-calculate = Calculate any size

## History and legend

history-today-title = The priests’ tower today
history-today = In the legend, priests are moving a tower of { $disks } disks. Suppose they began on the first day of 1883, and have made one perfect move every second since. This is their board right now.
history-made = moves made
history-moved = of the { $disks } disks have ever moved
history-left = still to go
history-watch = Watch live
history-lucas-title = A professor who never was
history-lucas = The puzzle went on sale in Paris in 1883. Its box said that a Professor N. Claus de Siam had brought it from Tonkin, in today’s Vietnam, where the city of Hanoi stands. The leaflet claimed that it was played in China and Japan too.
history-anagram-spoken = The letters of “{ $alias }”, rearranged, spell “{ $name }”.
history-anagram = There was no such professor. Shuffle the letters of his name and you get Lucas d’Amiens: the real inventor was Édouard Lucas, a French mathematician born in Amiens.
history-prize = The leaflet offered a million francs, and more, to anyone who moved a tower of { $disks } levels by hand. The money was safe:
history-legend-title = The legend
history-legend = The leaflet of 1883 already told it, and Henri de Parville told it at greater length in 1884. In a temple at Benares, in India, the god Brahma set { $disks } disks of gold on one of three diamond needles. Day and night the priests move them, one by one, never a larger on a smaller. When the last move is made, the temple will turn to dust and the world will end.
history-retold = Later tellers name the temple as Kashi Vishwanath, and say that the task trains the minds of young monks. It is a made-up tale, but it gave the puzzle two more names: the Tower of Brahma, and the end-of-the-world puzzle.
history-safe = There is no need to worry. At one move a second the task takes { $time }, about { $times } times the age of the universe.
history-science-title = From toy to test
history-science = To solve the tower you must think several moves ahead, and keep your goals in mind while you work. So psychologists use it to study planning and working memory, and programmers meet it when they first learn recursion.
history-calculate = See how the time grows

## Common questions

question-rules = What are the rules?
question-rules-answer = Take the tower to the goal peg. Move one disk at a time, always the top one of its peg, and never put a disk on a smaller one.
question-rules-link = Watch a game
question-count = How many moves does it take?
question-count-answer = With n disks, at least 2ⁿ − 1. That is { $three } moves for 3 disks, { $five } for 5 and { $ten } for 10.
question-count-link = Calculate any size
question-why = Why 2ⁿ − 1?
question-why-answer = To move a tower, you move the tower above its largest disk twice, and that disk once. So each new disk doubles the count and adds one.
question-why-link = See the count grow
question-shorter = Can it be done in fewer moves?
question-shorter-answer = Not with three pegs: that is proved. A fourth peg does help, and brings 10 disks down from { $three } moves to { $four }.
question-shorter-link = Read the proof
question-strategy = What is the strategy?
question-strategy-answer = Move the smaller disks aside, move the largest across, then bring the smaller ones back on top. In practice, move the smallest disk every other turn, always the same way round.
question-strategy-link = See the three phases
question-cost = How much time and memory does the program need?
question-cost-answer = Its time doubles with each disk: O(2ⁿ). Its memory grows by just one stack frame a disk: O(n).
question-cost-link = Step through the program
question-long = How long would { $disks } disks take?
question-long-answer = At one move a second, with no rest and no mistakes, { $time }.
question-long-link = See the ruler of time
question-half = Can a half-solved board be finished?
question-half-answer = Always. Find the largest disk that is not on the goal peg, gather the smaller ones out of its way, move it, and repeat. Moves needed for the board below: { $moves }.
question-half-another = Another board
question-half-link = Solve this board
question-who = Who invented it?
question-who-answer = Édouard Lucas, a French mathematician, in 1883. He sold it under the false name N. Claus de Siam.
question-who-link = Read the history
question-legend = What is the legend?
question-legend-answer = Priests in a temple at Benares are moving { $disks } golden disks, and the world will end when they finish. It is only a story, made up to go with the puzzle.
question-legend-link = See the priests’ tower today
