//! Many lists at once: finding them, and the table of their verdicts.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use hanoi_core::lists::{Mark, Source, is_clutter, summary};
use hanoi_core::text::{Localize, Text};
use hanoi_core::tr;
use textwrap::core::display_width;

/// The lists in a file, a zip, or a folder and those inside it.
pub fn sources(path: &Path, is_alone: bool) -> Vec<Source> {
    let name = path.to_string_lossy();
    if !path.is_dir() {
        return Source::all_in(path, &name, is_alone);
    }
    match contents(path) {
        Ok(paths) => paths.iter().flat_map(|path| sources(path, false)).collect(),
        Err(error) => vec![Source::refused(&name, error.into())],
    }
}

/// Leaves out links to folders, which can loop, and pipes and devices, which may never end.
fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let is_plain = entry.file_type()?.is_dir() || entry.path().is_file();
        paths.extend(
            (is_plain && !is_clutter(&entry.file_name().to_string_lossy())).then(|| entry.path()),
        );
    }
    paths.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    Ok(paths)
}

/// A row for each list, the count of those solved, and why any could not be read.
pub fn table(marks: &[Mark], text: &Text) -> String {
    let mut rows = vec![[
        tr!(text, "cli-column-file"),
        tr!(text, "cli-column-verdict"),
        tr!(text, "cli-column-moves"),
        tr!(text, "cli-column-excess"),
        tr!(text, "cli-column-bad-move"),
    ]];
    for mark in marks {
        let [moves, excess, bad] =
            mark.counts().map(|count| count.map_or("-".into(), |it| text.number(it)));
        rows.push([mark.title(), mark.verdict(text), moves, excess, bad]);
    }
    let widths = [0, 1, 2, 3, 4]
        .map(|column| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0));
    let mut lines = Vec::from_iter(rows.iter().map(|row| {
        let padded = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - display_width(cell));
            if column < 2 { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        Vec::from_iter(padded).join("  ")
    }));
    lines.extend([String::new(), summary(marks, text)]);
    lines.extend(marks.iter().filter_map(|mark| {
        Some(format!("{}: {}", mark.title(), mark.outcome.as_ref().err()?.localize(text)))
    }));
    lines.join("\n")
}
