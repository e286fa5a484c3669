//! Messages that the compiler checks: each id must exist, and be given exactly its arguments.

use std::cmp::Ordering;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Formats a message with named arguments: `tr!(text, "play-size", disks = 5)`.
///
/// Whole numbers are grouped as the language does it, so pass a year as a string.
///
/// ```
/// # use hanoi_core::{text::*, tr};
/// assert_eq!(tr!(Text::new(Language::English), "play-size", disks = 5_u8), "5 disks");
/// ```
///
/// A wrong id does not compile, and nor does a wrong or missing argument:
///
/// ```compile_fail
/// # use hanoi_core::{text::*, tr};
/// tr!(Text::new(Language::English), "play-sise", disks = 5_u8);
/// ```
/// ```compile_fail
/// # use hanoi_core::{text::*, tr};
/// tr!(Text::new(Language::English), "play-size", discs = 5_u8);
/// ```
/// ```compile_fail
/// # use hanoi_core::{text::*, tr};
/// tr!(Text::new(Language::English), "play-size");
/// ```
#[macro_export]
macro_rules! tr {
    ($text:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format(
            $crate::msg!($id $(, $name)*),
            &[$((stringify!($name), &$value as &dyn $crate::text::Argument)),*],
        )
    };
}

/// Names a message that has no arguments, to be chosen or kept before `Text::get` formats it.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident)*) => {{
        const MESSAGE: $crate::text::Message =
            $crate::text::Message::checked($id, &[$(stringify!($name)),*]);
        MESSAGE
    }};
}

/// A message, by the short key that the build gives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Message(&'static str);

impl Message {
    /// For [`msg!`], which calls it while compiling.
    #[doc(hidden)]
    pub const fn checked(id: &'static str, arguments: &[&str]) -> Self {
        let Some((key, wanted)) = find(id) else { panic!("core/locales/en has no such message") };
        assert!(arguments.len() == wanted.len(), "the message has another number of arguments");
        let mut index = 0;
        while index < wanted.len() {
            assert!(contains(arguments, wanted[index]), "the message's arguments have other names");
            index += 1;
        }
        Self(key)
    }

    pub(super) fn key(self) -> &'static str {
        self.0
    }
}

/// All of a language's messages, in Fluent's syntax.
pub(super) fn source(tag: &str) -> &'static str {
    SOURCES.iter().find(|(folder, _)| *folder == tag).map_or("", |(_, source)| source)
}

/// Its key and its arguments.
const fn find(id: &str) -> Option<(&'static str, &'static [&'static str])> {
    let (mut low, mut high) = (0, MESSAGES.len());
    while low < high {
        let middle = (low + high) / 2;
        match compare(id.as_bytes(), MESSAGES[middle].0.as_bytes()) {
            Ordering::Less => high = middle,
            Ordering::Greater => low = middle + 1,
            Ordering::Equal => return Some((MESSAGES[middle].1, MESSAGES[middle].2)),
        }
    }
    None
}

const fn contains(names: &[&str], name: &str) -> bool {
    match names {
        [first, rest @ ..] => {
            compare(first.as_bytes(), name.as_bytes()).is_eq() || contains(rest, name)
        }
        [] => false,
    }
}

/// The standard comparison cannot run while compiling.
const fn compare(a: &[u8], b: &[u8]) -> Ordering {
    match (a, b) {
        ([x, a @ ..], [y, b @ ..]) if *x == *y => compare(a, b),
        ([x, ..], [y, ..]) if *x < *y => Ordering::Less,
        ([], []) => Ordering::Equal,
        ([], _) => Ordering::Less,
        _ => Ordering::Greater,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn each_language_has_a_folder_and_each_folder_a_language() {
        let mut tags = Language::ALL.map(Language::tag);
        tags.sort_unstable();
        assert_eq!(Vec::from_iter(SOURCES.iter().map(|(folder, _)| *folder)), tags);
    }
}
