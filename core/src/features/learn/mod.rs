//! The Learn tab: the list of lessons, and the frame that they all share.

mod boards;
mod call_tree;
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

use crate::boundary::{Frame, Glyph, Input, ListRow};
use crate::scene::Canvas;
use crate::text::Message;
use crate::ui::{AnyScreen, Cx, Destination, Layout, Screen, Shared, Ui};
use crate::{msg, tr};

/// A lesson's name, its icon, its title and its line in the list, and how to begin it.
type Entry = (&'static str, Glyph, [Message; 2], fn() -> Box<dyn AnyScreen>);

/// In the order that they are taught. Each is given its title, and a way on to the next.
#[rustfmt::skip]
const LESSONS: &[Entry] = &[
    ("rules", Glyph::Tower, [msg!("lesson-rules"), msg!("lesson-rules-detail")],
        || Box::new(rules::Rules::new())),
    ("strategy", Glyph::Hint, [msg!("lesson-strategy"), msg!("lesson-strategy-detail")],
        || Box::new(strategy::Strategy::new(4))),
    ("recursion", Glyph::Keyboard, [msg!("lesson-recursion"), msg!("lesson-recursion-detail")],
        || Box::new(recursion::Recursion::new(3))),
    ("formula", Glyph::Calculator, [msg!("lesson-formula"), msg!("lesson-formula-detail")],
        || Box::new(formula::Formula::new())),
    ("map", Glyph::Route, [msg!("lesson-map"), msg!("lesson-map-detail")],
        || Box::new(map::MapLesson::default())),
    ("history", Glyph::Calendar, [msg!("lesson-history"), msg!("lesson-history-detail")],
        || Box::new(history::History::new())),
    ("questions", Glyph::Info, [msg!("lesson-questions"), msg!("lesson-questions-detail")],
        || Box::new(questions::Questions::new())),
];

pub struct Learn;

impl Screen for Learn {
    /// A lesson's place in the list.
    type Action = usize;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<usize>) {
        let text = ui.text;
        ui.title(tr!(text, "tab-learn"));
        ui.layout(Layout::Beside);
        ui.card("lead");
        boards::low_figure(ui);
        ui.paragraph(tr!(text, "learn-lead"));
        ui.card("lessons");
        let row = |(index, &(_, icon, words, _)): (usize, &Entry)| {
            let [title, detail] = words.map(|message| text.get(message));
            ui.link(icon, title, detail, index)
        };
        ui.rows(LESSONS.iter().enumerate().map(row).collect());
    }

    fn act(&mut self, index: usize, _: Input, cx: &mut Cx<usize>) {
        if let Some((name, ..)) = LESSONS.get(index) {
            cx.go(Destination::Lesson(name));
        }
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let halfway = Position::tower(5, Peg::B).with(5, Peg::C).with(1, Peg::A).with(2, Peg::A);
        Some(boards::board_at(halfway).frame(canvas, &tr!(shared.text(), "board-goal")))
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

/// Starts a card with a heading and a paragraph. A link can name its `id`.
fn section<A: Serialize>(ui: &mut Ui<A>, id: &str, heading: Message, paragraph: Message) {
    ui.card(id);
    ui.heading(ui.text.get(heading));
    ui.paragraph(ui.text.get(paragraph));
}
