## Help for the `hanoi` command

cli-about = The Tower of Hanoi in a terminal: game, exact solver, checker and calculator
cli-usage = Usage
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-help = Show this help
cli-version = Show the version
cli-lang = en, de, es, fr, pl, pt-BR or pt-PT (default: the system’s language)
cli-start = A number of disks, for a tower on A, or each disk’s peg, largest first, such as ABB
cli-to = A position, or one peg for a tower there (default: a tower on the last peg)
cli-rules = classic, cyclic (only A to B to C to A) or row (only between neighbours)
cli-pegs = 3, or 4 with the classic rules
cli-solve = List the moves of a shortest solution
cli-solve-count = Print only the number of moves
cli-solve-skip = Leave out the first K moves
cli-solve-take = Stop after M moves
cli-solve-format = text (the default), short, csv or json
cli-at = Print the position after K moves of a shortest solution
cli-at-moves = The number of moves played
cli-verify = Check a list of moves: exit 0 if it solves, 1 if it does not, 2 if it cannot be read
cli-verify-file = Lists, folders of lists, or zips (default: standard input)
cli-verify-json = Print each verdict as a line of JSON
cli-verify-csv = Print a row for each list, as CSV for a gradebook
cli-verify-to = A position, one peg for a tower there, or “any” for a tower on any other peg (default: a tower on the last peg)

## Messages

cli-progress = { $done } of { $total } moves
cli-type-moves = Type one move a line, such as “A C”. End with Ctrl+D (on Windows, Ctrl+Z and Enter).
cli-four-pegs-classic = Four pegs are solved only under the classic rules.
cli-past-the-end = K can be at most { $moves }, the length of this solution.
cli-cannot-read = Cannot read { $file }: { $cause }
cli-cannot-write = Cannot write the output: { $cause }
cli-standard-input = standard input
cli-is-a-folder = it is a folder
cli-no-files = There are no files to check in that folder.
cli-try-any = To accept a tower on any other peg, add --to any.
cli-column-file = File
cli-column-verdict = Verdict
cli-column-moves = Moves
cli-column-excess = Excess
cli-column-bad-move = First bad move
cli-missing-argument = Missing: { $argument }.
cli-unknown-argument = “{ $argument }” was not expected here.
cli-bad-value = “{ $value }” is not a valid value for { $argument }.
cli-argument-too-long = An argument can be up to { $bytes } bytes long.
cli-keys-too-long = A line of keys can be up to { $megabytes } MB long. Send one move a line.
cli-unsaved = The latest changes to the game could not be saved, and are lost.
cli-see-help = For more information, try --help.
