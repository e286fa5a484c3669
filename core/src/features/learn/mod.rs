//! The Learn tab: the list of lessons, and the frame that they all share.

mod boards;
mod figures;
mod formula;
mod history;
mod lesson;
mod listing;
mod map;
mod questions;
mod recursion;
mod rules;
mod strategy;
mod trace;

use hanoi_puzzle::{Peg, Position};
pub use lesson::open;
use serde::Serialize;

use crate::boundary::{Frame, Glyph, Input, ListRow, Tone};
use crate::scene::Canvas;
use crate::ui::{AnyScreen, Cx, Destination, Screen, Shared, Ui};

/// A lesson's name, its icon, and how to begin it. Its title is the message `lesson-NAME`, and
/// its line in the list is `lesson-NAME-detail`.
type Entry = (&'static str, Glyph, fn() -> Box<dyn AnyScreen>);

/// In the order that they are taught. Each is given its title, and a way on to the next.
#[rustfmt::skip]
const LESSONS: &[Entry] = &[
    ("rules", Glyph::Tower, || Box::new(rules::Rules::new())),
    ("strategy", Glyph::Hint, || Box::new(strategy::Strategy::new(4))),
    ("recursion", Glyph::Keyboard, || Box::new(recursion::Recursion::new(3))),
    ("formula", Glyph::Calculator, || Box::new(formula::Formula { disks: 4 })),
    ("map", Glyph::Route, || Box::new(map::MapLesson::default())),
    ("history", Glyph::Calendar, || Box::new(history::History::new())),
    ("questions", Glyph::Info, || Box::new(questions::Questions::new())),
];

pub struct Learn;

impl Screen for Learn {
    /// A lesson's place in the list.
    type Action = usize;

    fn page(&self, ui: &mut Ui<usize>) {
        let text = ui.text;
        ui.title(text.get("tab-learn"));
        ui.card("lead");
        boards::low_figure(ui);
        ui.paragraph(text.get("learn-lead"));
        if ui.shared.settings().discovery {
            ui.notice(Tone::Info, text.get("learn-discovery"));
        }
        ui.card("lessons");
        let row = |(index, &(name, icon, _)): (usize, &Entry)| {
            let [title, detail] =
                ["", "-detail"].map(|part| text.get(&format!("lesson-{name}{part}")));
            ui.link(icon, title, detail, index)
        };
        ui.rows(LESSONS.iter().enumerate().map(row).collect());
    }

    fn act(&mut self, index: usize, _: Input, cx: &mut Cx<usize>) {
        if let Some((name, ..)) = LESSONS.get(index) {
            cx.go(Destination::Lesson(name));
        }
    }

    fn frame(&mut self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let halfway = Position::tower(5, Peg::B).with(5, Peg::C).with(1, Peg::A).with(2, Peg::A);
        Some(boards::board_at(halfway).frame(canvas, &shared.text().get("board-goal")))
    }
}

/// Rows that count from 1.
fn numbered(titles: impl IntoIterator<Item = String>) -> Vec<ListRow> {
    let row = |(number, title): (u8, String)| ListRow {
        lead: number.to_string(),
        title,
        ..ListRow::default()
    };
    (1..).zip(titles).map(row).collect()
}

/// Starts a card with the heading `ID-title` and the paragraph `ID`.
fn section<A: Serialize>(ui: &mut Ui<A>, id: &str) {
    ui.card(id);
    ui.heading(ui.text.get(&format!("{id}-title")));
    ui.paragraph(ui.text.get(id));
}
