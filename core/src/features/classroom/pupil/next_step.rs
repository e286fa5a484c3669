//! The card that says what the lesson asks for now: to play, to predict, or to find the formula.

use hanoi_puzzle::Puzzle;

use super::{Action, LessonPage, stage};
use crate::boundary::{FieldKeyboard, Glyph, Tone};
use crate::player::lesson::Lesson;
use crate::player::worksheet::{Formula, Stage, minimum};
use crate::text::{Localize, Text};
use crate::tr;
use crate::ui::parts::puzzles;
use crate::ui::{Cx, Shared, Ui};

impl LessonPage {
    pub(super) fn next_step(&self, ui: &mut Ui<Action>) {
        let (text, stage, lesson) = (ui.text, stage(ui.shared), ui.shared.player.lesson());
        ui.card("step");
        ui.heading(match (stage, lesson) {
            (_, Lesson::Puzzle(_)) => lesson.localize(&text),
            (Stage::Play(_), _) => tr!(text, "class-count"),
            (Stage::Predict(_), _) => tr!(text, "class-predict"),
            (Stage::Formula | Stage::Done, _) => tr!(text, "class-formula"),
        });
        if let Some((tone, words)) = news(ui.shared) {
            ui.notice(tone, words);
        }
        match (stage, lesson) {
            (Stage::Play(puzzle), _) => play(&puzzle, ui),
            (Stage::Predict(disks), _) => self.ask_for_prediction(disks, ui),
            (Stage::Formula, _) => {
                ui.paragraph(tr!(text, "class-formula-question"));
                let button = |&it: &Formula| ui.button(it.notation().to_owned(), Action::Try(it));
                let pairs: Vec<Vec<_>> =
                    Formula::ALL.chunks(2).map(|pair| pair.iter().map(button).collect()).collect();
                pairs.into_iter().for_each(|pair| ui.buttons(pair));
            }
            (Stage::Done, Lesson::Discovery(_)) => {
                ui.display(Formula::Doubling.notation().to_owned());
                ui.paragraph(tr!(text, "class-formula-why"));
                ui.muted(tr!(text, "class-formula-legend", moves = minimum(64)));
            }
            (Stage::Done, Lesson::Puzzle(_)) => {}
        }
    }

    fn ask_for_prediction(&self, disks: u8, ui: &mut Ui<Action>) {
        let (text, player) = (ui.text, &ui.shared.player);
        let minima = player.worksheet.known_minima();
        ui.paragraph(tr!(text, "class-question", disks = disks));
        let counts = minima.iter().map(|&moves| text.number(moves.into()) + " → ");
        ui.display(counts.chain(["?".to_owned()]).collect());
        if player.lesson().unplayed().is_some_and(|unplayed| disks > unplayed) {
            ui.muted(tr!(text, "class-pattern-tip"));
        }
        let note = if self.guess_refused {
            Err(tr!(text, "class-not-a-number"))
        } else {
            Ok(String::new())
        };
        let (label, submit) = (tr!(text, "class-guess"), Some(Action::Predict(disks)));
        ui.field(label, &self.guess, FieldKeyboard::Digits, note, Action::Guess, submit);
        let confirm = ui.button(tr!(text, "class-confirm-guess"), Action::Predict(disks));
        ui.buttons(vec![confirm.icon(Glyph::Check).primary()]);
    }
}

fn play(puzzle: &Puzzle, ui: &mut Ui<Action>) {
    let (text, player) = (ui.text, &ui.shared.player);
    ui.paragraph(tr!(text, "class-count-how"));
    let play = ui.button(tr!(text, "win-next-size", disks = puzzle.disks()), Action::Play);
    let game = player.games.current();
    // Even a group that cannot finish needs a way on.
    let is_lost = game.puzzle() == *puzzle && game.history().len() as u128 > 2 * game.minimum();
    let has_tried = is_lost || player.worksheet.best.contains_key(&puzzle.disks());
    let stuck = has_tried.then(|| ui.button(tr!(text, "class-stuck"), Action::AskForHelp));
    ui.buttons(stuck.into_iter().chain([play.icon(Glyph::Play).primary()]).collect());
}

/// A tip first. The minimum itself takes a second press.
pub fn offer_help(puzzle: &Puzzle, cx: &mut Cx<Action>) {
    let (text, links) = (cx.text, cx.links());
    let again = links.button(tr!(text, "class-try-again"), Action::Play).primary();
    let show = links.button(tr!(text, "class-show-minimum"), Action::ShowMinimum(puzzle.disks()));
    cx.ask(puzzles::name(puzzle, &text), tr!(text, "class-tip"), vec![again, show]);
}

/// What came of the last thing done.
pub fn news(shared: &Shared) -> Option<(Tone, String)> {
    let (sheet, lesson, text) = (&shared.player.worksheet, shared.player.lesson(), &shared.text());
    if let Some(formula) = sheet.formula {
        return Some(verdict(formula, text));
    }
    if let Stage::Play(puzzle) = sheet.stage(lesson) {
        let disks = &puzzle.disks();
        let fewer = sheet.best.get(disks).map(|moves| tr!(text, "class-fewer", moves = moves));
        let test =
            || sheet.predictions.get(disks).map(|it| tr!(text, "class-test-guess", guess = it));
        if let Some(words) = fewer.or_else(test) {
            return Some((Tone::Info, words));
        }
    }
    let (disks, moves) = match lesson {
        Lesson::Puzzle(puzzle) => (puzzle.disks(), sheet.known_minimum(&puzzle)?),
        Lesson::Discovery(_) => {
            let minima = sheet.known_minima();
            (minima.len() as u8, *minima.last()?)
        }
    };
    let is_reached = sheet.best.get(&disks).is_some_and(|&best| u64::from(best) == moves);
    Some(match sheet.predictions.get(&disks) {
        Some(&guess) if u64::from(guess) == moves => {
            (Tone::Success, tr!(text, "class-right", disks = disks, moves = moves))
        }
        Some(&guess) => {
            (Tone::Info, tr!(text, "class-wrong", disks = disks, moves = moves, guess = guess))
        }
        None if is_reached => {
            (Tone::Success, tr!(text, "class-reached", disks = disks, moves = moves))
        }
        None => (Tone::Info, tr!(text, "class-shown", disks = disks, moves = moves)),
    })
}

fn verdict(formula: Formula, text: &Text) -> (Tone, String) {
    let Some((disks, value)) = formula.first_miss() else {
        return (Tone::Success, tr!(text, "class-formula-fits"));
    };
    let (formula, moves) = (formula.notation(), minimum(disks));
    (
        Tone::Problem,
        tr!(
            text,
            "class-formula-misses",
            formula = formula,
            disks = disks,
            value = value,
            moves = moves
        ),
    )
}
