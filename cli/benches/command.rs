//! The `hanoi` command as a whole process, beside the textbook recursion.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Puzzle, Variant};
use wait4::Wait4;

/// Makes this program the textbook solver, so that both sides pay for a process.
const TEXTBOOK: &str = "textbook";
const BUFFERED_LINES: usize = (64 << 10) / 4;

fn main() -> io::Result<()> {
    if std::env::args().nth(1).as_deref() == Some(TEXTBOOK) {
        let mut textbook = Textbook { lines: [[0; 4]; BUFFERED_LINES], count: 0 };
        textbook.solve(28, b'A', b'C', b'B');
        textbook.flush();
        return Ok(());
    }

    for (place, output) in
        [("the null device", Stdio::null as fn() -> Stdio), ("a pipe", Stdio::piped)]
    {
        let mut recursion = Command::new(std::env::current_exe()?);
        let theirs = best_of(3, recursion.arg(TEXTBOOK).stdout(output()))?;
        let ours = best_of(3, hanoi("solve 28 --format short").stdout(output()))?;
        theirs.print(&format!("textbook, 28 disks, to {place}"), Some(28));
        ours.print(&format!("solve 28 --format short, to {place}"), Some(28));
        println!("  {:.1} times as fast", theirs.time.div_duration_f64(ours.time));
    }
    for format in ["text", "csv", "json"] {
        let arguments = format!("solve 24 --format {format}");
        let cost = best_of(3, hanoi(&arguments).stdout(Stdio::piped()))?;
        cost.print(&format!("{arguments}, to a pipe"), Some(24));
    }

    let folder = tempfile::tempdir()?;
    let list = folder.path().join("list");
    for format in ["short", "text", "csv", "json"] {
        best_of(1, hanoi(&format!("solve 22 --format {format}")).stdout(File::create(&list)?))?;
        let cost = best_of(3, hanoi("verify 22").arg(&list).stdout(Stdio::piped()))?;
        cost.print(&format!("verify 22, {format}"), Some(22));
    }

    // A child's peak counts what this process held when it started, so the list is not held here.
    let mut line = io::BufWriter::new(File::create(&list)?);
    for step in Solution::new(&Puzzle::tower(Variant::Classic, 20)).moves() {
        write!(line, "{}{}, ", step.from, step.to)?;
    }
    line.flush()?;
    best_of(3, hanoi("verify 20").arg(&list).stdout(Stdio::piped()))?
        .print("verify 20, on one line", Some(20));

    let class = tempfile::tempdir()?;
    let pupil = hanoi("solve 5").output()?.stdout;
    (0..1000)
        .try_for_each(|number| fs::write(class.path().join(format!("{number}.txt")), &pupil))?;
    best_of(3, hanoi("verify 5").arg(class.path()).stdout(Stdio::piped()))?
        .print("verify 5, a thousand files", None);

    for arguments in [
        "solve 64 --skip 1000000000000000000 --take 100",
        "solve BADCABDDCABACDB --pegs 4",
        "solve ACCBDABCADBBACA --pegs 4",
        "solve 64 --pegs 4",
    ] {
        best_of(9, hanoi(arguments).stdout(Stdio::piped()))?.print(arguments, None);
    }
    Ok(())
}

/// The recursion as a C programmer would write it, since `BufWriter` would slow it down.
struct Textbook {
    lines: [[u8; 4]; BUFFERED_LINES],
    count: usize,
}

impl Textbook {
    fn solve(&mut self, disks: u32, from: u8, to: u8, spare: u8) {
        if disks > 1 {
            self.solve(disks - 1, from, spare, to);
        }
        self.lines[self.count] = [from, b' ', to, b'\n'];
        self.count += 1;
        if self.count == BUFFERED_LINES {
            self.flush();
        }
        if disks > 1 {
            self.solve(disks - 1, spare, to, from);
        }
    }

    #[cold]
    fn flush(&mut self) {
        io::stdout().write_all(self.lines[..self.count].as_flattened()).expect("an open output");
        self.count = 0;
    }
}

fn hanoi(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.args(["--lang", "en"]).args(arguments.split(' '));
    command
}

struct Cost {
    time: Duration,
    processor: Duration,
    peak_bytes: u64,
}

/// The quickest of several runs, with the most memory that any took. A piped output is drained.
fn best_of(runs: u32, command: &mut Command) -> io::Result<Cost> {
    let mut best = Cost { time: Duration::MAX, processor: Duration::MAX, peak_bytes: 0 };
    let mut buffer = vec![0; 64 << 10];
    for _ in 0..runs {
        let start = Instant::now();
        let mut child = command.stderr(Stdio::null()).spawn()?;
        if let Some(mut pipe) = child.stdout.take() {
            while pipe.read(&mut buffer)? > 0 {}
        }
        let end = child.wait4()?;
        best.time = best.time.min(start.elapsed());
        best.processor = best.processor.min(end.rusage.utime + end.rusage.stime);
        best.peak_bytes = best.peak_bytes.max(end.rusage.maxrss);
        assert!(end.status.success(), "{command:?} failed");
    }
    Ok(best)
}

impl Cost {
    fn print(&self, name: &str, tower: Option<i32>) {
        let Cost { time, processor, peak_bytes } = self;
        let megabytes = *peak_bytes as f64 / 1e6;
        print!("{name:48} {time:>8.1?}  CPU {processor:>8.1?}  peak {megabytes:>4.1} MB");
        if let Some(disks) = tower {
            print!("  {:>7.0} million moves a second", 2f64.powi(disks) / time.as_secs_f64() / 1e6);
        }
        println!();
    }
}
