//! The cells of an `.xlsx` file, which is a zip of XML files, as text.

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use rawzip::{CompressionMethod, ZipArchive};

use super::SheetError;
use super::rows::Row;

/// For all the parts that are read, unpacked; and again for all the cells' text.
const MAX_UNPACKED: usize = 16 << 20;
/// A value further right than this is not part of a protocol.
const MAX_COLUMNS: usize = 256;
/// Stands for a date or a time, which is stored as a number of days and must not be read as one.
const DATE: &str = "0:00";

/// In the order in which they were made.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Vec<Row>>, SheetError> {
    let read = || {
        let mut parts = parts(bytes)?;
        parts.sort_by(|(one, _), (other, _)| (one.len(), one).cmp(&(other.len(), other)));
        let part = |name: &str| parts.iter().find(|part| part.0 == name).map_or("", |part| &part.1);
        let (strings, dates) =
            (strings(part("xl/sharedStrings.xml"))?, date_styles(part("xl/styles.xml"))?);
        let mut room = MAX_UNPACKED;
        let sheets = parts.iter().filter(|(name, _)| name.starts_with("xl/worksheets/"));
        sheets.map(|(_, xml)| rows(xml, &strings, &dates, &mut room)).collect::<Option<Vec<_>>>()
    };
    read().filter(|sheets| !sheets.is_empty()).ok_or(SheetError::NotAWorkbook)
}

fn parts(bytes: &[u8]) -> Option<Vec<(String, String)>> {
    let zip = ZipArchive::from_slice(bytes).ok()?;
    let (mut parts, mut room) = (Vec::new(), MAX_UNPACKED);
    for entry in zip.entries() {
        let entry = entry.ok()?;
        let name = String::from_utf8_lossy(entry.file_path().as_ref()).into_owned();
        if ["xl/worksheets/", "xl/sharedStrings", "xl/styles"].iter().any(|it| name.starts_with(it))
            && name.ends_with(".xml")
        {
            let packed = zip.get_entry(entry.wayfinder()).ok()?.data().to_vec();
            let xml = match entry.compression_method() {
                CompressionMethod::DEFLATE => decompress_to_vec_with_limit(&packed, room).ok()?,
                _ => packed,
            };
            room = room.checked_sub(xml.len()).filter(|_| rawzip::crc32(&xml) == entry.crc32())?;
            parts.push((name, String::from_utf8(xml).ok()?));
        }
    }
    Some(parts)
}

/// Calls `visit` with each element's name, its opening tag, and its text if it holds a value.
fn walk(xml: &str, visit: &mut dyn FnMut(&str, &BytesStart, &str) -> Option<()>) -> Option<()> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                name @ ("t" | "v" | "f") => {
                    let text = reader.read_text(tag.name()).ok()?;
                    visit(if name == "t" { "v" } else { name }, &tag, &unescape(&text).ok()?)?;
                }
                // The pronunciation of the text before it.
                "rPh" => _ = reader.read_to_end(tag.name()).ok()?,
                name => visit(name, &tag, "")?,
            },
            Event::Eof => return Some(()),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> String {
    tag.try_get_attribute(name).ok().flatten().map(|it| it.value.to_string()).unwrap_or_default()
}

fn strings(xml: &str) -> Option<Vec<String>> {
    let mut strings: Vec<String> = Vec::new();
    walk(xml, &mut |name, _, text| {
        match name {
            "si" => strings.push(String::new()),
            "v" => strings.last_mut()?.push_str(text),
            _ => {}
        }
        Some(())
    })?;
    Some(strings)
}

/// For each style of cell, whether it shows its number as a date or a time.
fn date_styles(xml: &str) -> Option<Vec<bool>> {
    let (mut formats, mut styles, mut in_cell_styles) =
        (rustc_hash::FxHashSet::default(), Vec::new(), false);
    formats.extend((14..=22).chain(45..=47).map(|id: u32| id.to_string()));
    walk(xml, &mut |name, tag, _| {
        match name {
            "numFmt" if attribute(tag, "formatCode").contains([':', 'y', 'Y', '/']) => {
                formats.insert(attribute(tag, "numFmtId"));
            }
            "xf" if in_cell_styles => styles.push(formats.contains(&attribute(tag, "numFmtId"))),
            "cellXfs" | "cellStyleXfs" => in_cell_styles = name == "cellXfs",
            _ => {}
        }
        Some(())
    })?;
    Some(styles)
}

/// `room` is how many more bytes the cells may take.
fn rows(xml: &str, strings: &[String], dates: &[bool], room: &mut usize) -> Option<Vec<Row>> {
    let mut rows: Vec<(usize, Vec<String>)> = Vec::new();
    let (mut next_column, mut kind, mut is_date) = (0, String::new(), false);
    walk(xml, &mut |name, tag, text| {
        match name {
            "row" => {
                let next = rows.last().map_or(1, |row| row.0.saturating_add(1));
                rows.push((attribute(tag, "r").parse().unwrap_or(next), Vec::new()));
                next_column = 0;
            }
            "c" => {
                let letters = attribute(tag, "r")
                    .into_bytes()
                    .into_iter()
                    .take_while(u8::is_ascii_uppercase)
                    .take(3);
                let column = letters
                    .map(|letter| usize::from(letter - b'A') + 1)
                    .reduce(|high, low| high * 26 + low);
                next_column = column.unwrap_or(next_column + 1);
                is_date = attribute(tag, "s")
                    .parse()
                    .is_ok_and(|style: usize| dates.get(style) == Some(&true));
                kind = attribute(tag, "t");
            }
            "v" | "f" if (1..=MAX_COLUMNS).contains(&next_column) && !text.is_empty() => {
                let value = match (&*kind, text.parse::<f64>()) {
                    // It stays if no program has worked it out, so that it is no empty cell.
                    ("" | "n", _) if name == "f" => format!("={text}"),
                    _ if name == "f" => return Some(()),
                    ("s", _) => strings.get(text.parse::<usize>().ok()?)?.clone(),
                    ("" | "n", Ok(_)) if is_date => DATE.to_owned(),
                    // Without the noise in its last digits. With a zero after three decimals, no mark is one of thousands.
                    ("" | "n", Ok(number)) if number.fract() != 0.0 => {
                        match format!("{number:.4}").trim_end_matches('0') {
                            short if short.len() - short.find('.')? == 4 => format!("{short}0"),
                            short => short.trim_end_matches('.').to_owned(),
                        }
                    }
                    _ => text.to_owned(),
                };
                let cells = &mut rows.last_mut()?.1;
                *room = room.checked_sub(
                    value.len() + next_column.saturating_sub(cells.len()) * size_of::<String>(),
                )?;
                cells.resize(cells.len().max(next_column), String::new());
                match &*kind {
                    "inlineStr" => cells[next_column - 1] += &value,
                    _ => cells[next_column - 1] = value,
                }
            }
            _ => {}
        }
        Some(())
    })?;
    let row = |(number, cells): (usize, Vec<String>)| Row {
        number,
        cells: cells.iter().map(|it| it.trim()).collect(),
    };
    Some(rows.into_iter().map(row).filter(|row| row.filled().next().is_some()).collect())
}
