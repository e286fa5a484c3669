use encoding_rs::{Decoder, UTF_8};
use hanoi_puzzle::Puzzle;

use super::replay::{Replay, Stop};
use super::{ListError, MAX_LINE_BYTES, Report};

/// How much is decoded at a time, which bounds the memory that a large `feed` takes.
const CHUNK_BYTES: usize = 1 << 16;

/// Checks a whole list that is already in memory.
///
/// # Errors
/// As [`Checker::finish`].
pub fn check(puzzle: &Puzzle, list: &[u8]) -> Result<Report, ListError> {
    let mut checker = Checker::new(puzzle);
    checker.feed(list);
    checker.finish()
}

/// Checks a list as its bytes arrive: UTF-8, or UTF-16 with a byte-order mark.
pub struct Checker {
    decoder: Decoder,
    /// The beginning of a line whose end has not arrived.
    unfinished: String,
    /// Whether the last line ended in CR, so that an LF now is part of the same line end.
    after_cr: bool,
    replay: Replay,
    stop: Option<Stop>,
}

impl Checker {
    pub fn new(puzzle: &Puzzle) -> Checker {
        Checker {
            decoder: UTF_8.new_decoder(),
            unfinished: String::new(),
            after_cr: false,
            replay: Replay::new(puzzle),
            stop: None,
        }
    }

    /// Takes the next bytes, cut anywhere. Returns false once more would not change the answer.
    pub fn feed(&mut self, bytes: &[u8]) -> bool {
        for chunk in bytes.chunks(CHUNK_BYTES) {
            self.take(chunk, false);
        }
        self.stop.is_none()
    }

    /// # Errors
    /// If a line before the first bad move cannot be read, or the list is all words and no moves.
    pub fn finish(mut self) -> Result<Report, ListError> {
        self.take(&[], true);
        self.replay.report(self.stop)
    }

    fn take(&mut self, bytes: &[u8], last: bool) {
        if self.stop.is_none() {
            self.stop = self.take_lines(bytes, last).err();
        }
    }

    fn take_lines(&mut self, bytes: &[u8], last: bool) -> Result<(), Stop> {
        let text = &mut self.unfinished;
        let known = text.len();
        text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let _ = self.decoder.decode_to_string(bytes, text, last);

        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', &text.as_bytes()[known..]) {
            let end = known + end;
            let is_cr = text.as_bytes()[end] == b'\r';
            if is_cr || start < end || !self.after_cr {
                self.replay.line(&text[start..end])?;
            }
            (start, self.after_cr) = (end + 1, is_cr);
        }
        text.drain(..start);
        if last || text.len() > MAX_LINE_BYTES {
            self.replay.line(text)?;
        }
        Ok(())
    }
}
