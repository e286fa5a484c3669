//! A pupil's or a group's page: what to do next, the table and its graph, and the result's code.

mod growth_chart;
pub mod join;
mod next_step;
mod table;

use serde::{Deserialize, Serialize};

use super::words::{self, group_name};
use crate::boundary::{Glyph, Input};
use crate::player::Origin;
use crate::player::games::is_worth_keeping;
use crate::player::lesson::{GroupResult, Lesson};
use crate::player::worksheet::{Formula, Stage, Worksheet};
use crate::text::Localize;
use crate::tr;
use crate::ui::parts::code_card::{CODE_CARD, CodeCard};
use crate::ui::parts::{puzzles, typed_number};
use crate::ui::{Cx, Destination, Drawing, FieldText, Layout, Screen, Shared, Ui};

#[derive(Default)]
pub struct LessonPage {
    guess: FieldText,
    guess_refused: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Play,
    AskForHelp,
    /// Each of these two holds a number of disks.
    ShowMinimum(u8),
    Predict(u8),
    Guess,
    Try(Formula),
    AskToClear,
    Clear,
    AskToLeave,
    Leave,
    AskForNewClass,
    NewClass,
}

/// Makes a group the player, and opens its page over its game.
pub fn hand_to<A: Serialize>(id: u32, cx: &mut Cx<A>) {
    if cx.shared.player.switch_to(id, cx.now) {
        cx.close_all();
        cx.go(Destination::Table);
    }
}

fn stage(shared: &Shared) -> Stage {
    shared.player.worksheet.stage(shared.player.lesson())
}

/// Only a group has one, from its first count.
fn result_card(shared: &Shared) -> Option<CodeCard> {
    let (player, text) = (&shared.player, shared.text());
    let (lesson, group) = (player.profile().lesson?, player.profile().avatar.number);
    let result = GroupResult::of(group, lesson, &player.worksheet);
    Some(CodeCard {
        title: tr!(text, "class-result-code"),
        code: result.code(lesson).filter(|_| !player.worksheet.best.is_empty())?,
        detail: group_name(group, &text),
        footer: tr!(text, "class-result-how"),
    })
}

impl LessonPage {
    fn predict(&mut self, disks: u8, cx: &mut Cx<Action>) {
        let Some(guess) = typed_number(self.guess.as_str()) else {
            self.guess_refused = true;
            return cx.announce(tr!(cx.text, "class-not-a-number"));
        };
        self.guess.set(String::new());
        let lesson = cx.shared.player.lesson();
        change(|sheet| sheet.predict(disks, guess, lesson), cx);
    }
}

fn change(change: impl FnOnce(&mut Worksheet), cx: &mut Cx<Action>) {
    cx.shared.player.worksheet.change(change);
    if let Some((_, words)) = next_step::news(cx.shared) {
        cx.announce(words);
    }
}

fn confirm(title: String, detail: String, action: Action, cx: &mut Cx<Action>) {
    let choice = cx.links().button(title.clone(), action).destructive();
    cx.ask(title, detail, vec![choice]);
}

fn ways_out(ui: &mut Ui<Action>) {
    let (text, player) = (ui.text, &ui.shared.player);
    ui.plain("ways-out");
    ui.buttons(if player.is_group() {
        vec![
            ui.button(tr!(text, "class-leave"), Action::AskToLeave).outlined(),
            ui.button(tr!(text, "class-new"), Action::AskForNewClass).outlined(),
        ]
    } else {
        let clear = ui.button(tr!(text, "class-clear"), Action::AskToClear).icon(Glyph::Restart);
        vec![clear.outlined().enabled(*player.worksheet != Worksheet::default())]
    });
}

impl Screen for LessonPage {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, player) = (ui.text, &ui.shared.player);
        ui.title(match player.is_group() {
            true => player.profile().avatar.localize(&text),
            false => tr!(text, "win-table"),
        });
        self.next_step(ui);
        let is_discovery = matches!(player.lesson(), Lesson::Discovery(_));
        ui.layout(Layout::Columns(1 + usize::from(is_discovery)));
        if is_discovery {
            ui.card("table");
            table::add(ui);
        }
        if is_discovery && !player.worksheet.best.is_empty() {
            ui.card("graph");
            ui.heading(tr!(text, "class-graph"));
            ui.figure("graph", tr!(text, "class-graph-spoken"), 1.6, 210.0..=280.0);
        }
        if result_card(ui.shared).is_some() {
            ui.plain("result");
            CodeCard::add(ui.shared.window.column_width() < 480.0, ui);
        }
        ways_out(ui);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let text = cx.text;
        match (action, stage(cx.shared)) {
            (Action::Play, Stage::Play(puzzle)) => match cx.shared.player.games.current() {
                game if game.puzzle() == puzzle && is_worth_keeping(game) => {
                    cx.go(Destination::Play)
                }
                _ => puzzles::play(puzzle, Origin::Free, cx),
            },
            (Action::AskForHelp, Stage::Play(puzzle)) => next_step::offer_help(&puzzle, cx),
            (Action::ShowMinimum(disks), Stage::Play(puzzle)) if disks == puzzle.disks() => {
                change(|sheet| sheet.shown = disks, cx);
            }
            (Action::Guess, _) => {
                self.guess_refused = false;
                self.guess.typed(input);
            }
            (Action::Predict(disks), Stage::Predict(asked)) if disks == asked => {
                self.predict(disks, cx)
            }
            (Action::Try(formula), Stage::Formula) => {
                change(|sheet| sheet.formula = Some(formula), cx)
            }
            (Action::AskToClear, _) => confirm(
                tr!(text, "class-clear"),
                tr!(text, "class-clear-detail"),
                Action::Clear,
                cx,
            ),
            (Action::AskToLeave, _) => confirm(
                tr!(text, "class-leave"),
                tr!(text, "class-leave-detail"),
                Action::Leave,
                cx,
            ),
            (Action::Clear, _) => {
                change(|sheet| *sheet = Worksheet::default(), cx);
                cx.replace(Self::default());
            }
            (Action::Leave, _) => {
                cx.shared.player.leave_lesson(cx.now);
                cx.close_all();
            }
            (Action::AskForNewClass, _) => words::ask_to_clear_groups(Action::NewClass, cx),
            (Action::NewClass, _) => {
                cx.shared.player.clear_groups();
                cx.close_all();
                cx.go(Destination::More);
                cx.go(Destination::Classroom);
            }
            _ => {}
        }
    }

    fn draw(&self, figure: &str, drawing: &mut Drawing<Action>) {
        let shared = drawing.links.shared;
        match figure {
            CODE_CARD => result_card(shared).into_iter().for_each(|card| card.draw(drawing)),
            _ => drawing.extend(growth_chart::marks(
                &table::rows(&shared.player),
                &drawing.canvas,
                &drawing.text,
            )),
        }
    }
}
