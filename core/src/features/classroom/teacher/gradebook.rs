//! A class's results as CSV, a row for each group.

use std::io;

use crate::player::classes::Class;
use crate::player::lesson::Lesson;
use crate::text::spreadsheet;
use crate::ui::Shared;
use crate::ui::parts::export::{Written, finished_file};

pub fn writer(class: Class, shared: &Shared) -> impl FnMut() -> Written + use<> {
    let (store, separator) =
        (shared.store.clone(), spreadsheet::separator(shared.text().language()));
    move || {
        let name = format!("hanoi-class-{}.csv", class.date);
        finished_file(&store, &name, "text/csv", &csv(&class, separator)?)
    }
}

fn csv(class: &Class, separator: u8) -> io::Result<Vec<u8>> {
    let (lesson, minima) = (class.lesson, class.lesson.minima());
    let mut titles = ["class", "date", "group"].map(String::from).to_vec();
    match lesson {
        Lesson::Discovery(last) => titles.extend((1..=last).map(|disks| format!("moves_{disks}"))),
        Lesson::Puzzle(_) => titles.push("moves".to_owned()),
    }
    titles.push("in_minimum".to_owned());
    titles.extend(
        lesson
            .unplayed()
            .into_iter()
            .flat_map(|disks| [format!("prediction_{disks}"), "formula".to_owned()]),
    );

    let cell = |count: &Option<u32>| count.map(|count| count.to_string()).unwrap_or_default();
    let rows = class.results.iter().map(|result| {
        let reached = result
            .best
            .iter()
            .zip(&minima)
            .filter(|&(best, &least)| best.map(u64::from) == Some(least));
        let mut row = vec![
            spreadsheet::as_text(class.name.trim()),
            class.date.to_string(),
            result.group.to_string(),
        ];
        row.extend(result.best.iter().map(cell));
        row.extend([
            reached.count().to_string(),
            cell(&result.prediction),
            u8::from(result.found_formula).to_string(),
        ]);
        row.resize(titles.len(), String::new());
        row
    });
    spreadsheet::table([titles.clone()].into_iter().chain(rows), separator)
}
