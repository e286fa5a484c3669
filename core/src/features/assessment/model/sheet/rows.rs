//! A file as rows of cells, whichever way it was saved.

use csv::StringRecord;
use encoding_rs::UTF_8;

use super::{Place, SheetError, workbook};
use crate::text::{Language, spreadsheet};

/// A row that has something in it.
pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: usize,
    pub cells: StringRecord,
}

impl Row {
    pub fn get(&self, index: usize) -> &str {
        self.cells.get(index).unwrap_or_default()
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// A comment, or a row of sums.
    pub fn is_remark(&self) -> bool {
        let first = self.filled().next().map_or("", |(_, cell)| cell);
        let is_comment =
            first.starts_with("# ") || (first.starts_with('#') && self.filled().count() == 1);
        is_comment || first.trim_end_matches(':').eq_ignore_ascii_case("total")
    }

    pub fn place(&self, index: usize) -> Place {
        Place { row: self.number, index }
    }
}

/// The rows of the first sheet, or by the first separator, that gives a header.
pub fn with_header(
    bytes: &[u8],
    language: Language,
    is_header: &dyn Fn(&Row) -> bool,
) -> Result<Vec<Row>, SheetError> {
    if bytes.starts_with(b"PK\x03\x04") {
        let sheets = workbook::sheets(bytes)?;
        return sheets
            .into_iter()
            .find(|rows| rows.iter().any(is_header))
            .ok_or(SheetError::NoHeader);
    }
    // A byte-order mark overrides either.
    let encoding =
        if str::from_utf8(bytes).is_ok() { UTF_8 } else { spreadsheet::encoding(language) };
    let text = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let separator = [b',', b';', b'\t', b'|']
        .into_iter()
        .find(|&it| split(&text, it).any(|row| is_header(&row)));
    let rows = Vec::from_iter(split(&text, separator.ok_or(SheetError::NoHeader)?));
    // A quotation mark that is never closed takes in every row after it.
    match rows
        .last()
        .filter(|row| text.matches('"').count() % 2 == 1 && row.cells.as_slice().contains('\n'))
    {
        Some(row) => Err(SheetError::OpenQuote { row: row.number }),
        None => Ok(rows),
    }
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut number = 0;
    builder.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |cells| {
        // The reader passes over empty lines, which a spreadsheet counts.
        let from = cells
            .position()
            .and_then(|position| text.get(position.byte() as usize..))
            .unwrap_or_default();
        number += 1 + from.bytes().take_while(|&byte| byte == b'\n').count();
        (!cells.as_slice().is_empty()).then_some(Row { number, cells })
    })
}
