//! Turns bytes into numbered lines. A long list on one line comes out in parts.

use encoding_rs::{Decoder, UTF_8};

use super::MAX_LINE_BYTES;
use super::read::{WINDOW_BYTES, cuts};

pub(super) struct Lines {
    decoder: Decoder,
    /// The beginning of a line whose end has not arrived.
    unfinished: String,
    /// Whether that line is long, and has no place to cut it.
    is_solid: bool,
    /// Whether the last line ended in CR, so that an LF now is part of the same line end.
    after_cr: bool,
    number: u64,
}

impl Lines {
    /// The text is UTF-8, or UTF-16 with a byte-order mark.
    pub(super) fn new() -> Lines {
        let decoder = UTF_8.new_decoder();
        Lines { decoder, unfinished: String::new(), is_solid: false, after_cr: false, number: 1 }
    }

    /// Gives each line that these bytes complete, until `take` returns false.
    #[inline]
    pub(super) fn feed(
        &mut self,
        bytes: &[u8],
        last: bool,
        mut take: impl FnMut(u64, &str) -> bool,
    ) -> bool {
        let Lines { decoder, unfinished: text, is_solid, after_cr, number } = self;
        let known = text.len();
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let _ = decoder.decode_to_string(bytes, text, last);

        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', &text.as_bytes()[known..]) {
            let end = known + end;
            let is_cr = text.as_bytes()[end] == b'\r';
            if is_cr || start < end || !*after_cr {
                if end - start > WINDOW_BYTES {
                    let Some(taken) = take_parts(&text[start..end], is_solid, *number, &mut take)
                    else {
                        return false;
                    };
                    (start, *is_solid) = (start + taken, false);
                }
                if !take(*number, &text[start..end]) {
                    return false;
                }
                *number += 1;
            }
            (start, *after_cr) = (end + 1, is_cr);
        }
        let Some(taken) = take_parts(&text[start..], is_solid, *number, &mut take) else {
            return false;
        };
        text.drain(..start + taken);
        !(last || text.len() > MAX_LINE_BYTES) || take(*number, text)
    }
}

/// Gives parts of a long line until a short rest is left, and says how many bytes they had.
#[inline(never)]
fn take_parts(
    line: &str,
    is_solid: &mut bool,
    number: u64,
    take: &mut dyn FnMut(u64, &str) -> bool,
) -> Option<usize> {
    let mut rest = line;
    while rest.len() > WINDOW_BYTES && !*is_solid {
        let end = (0..=WINDOW_BYTES).rfind(|&end| rest.is_char_boundary(end)).unwrap_or(0);
        // The last pieces may be cut short, and the rest needs a few to show their pattern.
        match cuts(&rest[..end], false).iter().rev().nth(4) {
            Some(&cut) if !take(number, &rest[..cut]) => return None,
            Some(&cut) => rest = &rest[cut..],
            None => *is_solid = true,
        }
    }
    Some(line.len() - rest.len())
}
