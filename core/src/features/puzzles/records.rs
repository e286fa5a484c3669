//! The Records page: the fewest moves and best time for each puzzle.

use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use super::record::RecordScreen;
use crate::boundary::{Input, ListRow, Stars, Stat};
use crate::player::records::Best;
use crate::player::{Kind, code, journey};
use crate::ui::parts::{pager, puzzles};
use crate::ui::{Cx, Screen, Ui};
use crate::{msg, tr};

const WINDOW: usize = 30;

#[derive(Default)]
pub struct RecordsScreen {
    first_shown: usize,
    turns: u32,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Open(Puzzle),
    Turn(usize),
}

impl Screen for RecordsScreen {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, records) = (ui.text, &ui.shared.player.records);
        let bests = records.bests();
        ui.title(tr!(text, "records-title"));

        ui.card("totals");
        let levels = journey::solved(0..journey::LEVELS, records);
        let (puzzles, dailies) = (bests.len(), records.dailies_solved());
        let totals = [
            (puzzles, tr!(text, "records-puzzles", count = puzzles)),
            (levels, tr!(text, "records-levels", count = levels)),
            (dailies, tr!(text, "records-dailies", count = dailies)),
        ];
        ui.stats(totals.map(|(count, label)| Stat::new(text.number(count as u128), label)).into());
        ui.muted(text.get(match bests.is_empty() {
            true => msg!("records-none"),
            false if ui.shared.player.hides_answers() => msg!("records-discovery"),
            false => msg!("records-how"),
        }));

        let is_tower = |(puzzle, _): &(Puzzle, Best)| {
            *puzzle == Puzzle::tower(puzzle.variant(), puzzle.disks())
        };
        let (mut towers, others): (Vec<_>, Vec<_>) = bests.into_iter().partition(is_tower);
        if !towers.is_empty() {
            towers.sort_by_key(|(puzzle, _)| (puzzle.variant(), puzzle.disks()));
            ui.card("towers");
            ui.heading(tr!(text, "records-towers"));
            ui.rows(towers.iter().map(|record| row(record, ui)).collect());
        }
        if !others.is_empty() {
            let shown = pager::window(self.first_shown, WINDOW, others.len());
            ui.card("others");
            ui.heading(tr!(text, "records-others"));
            ui.rows(others[shown.clone()].iter().map(|record| row(record, ui)).collect());
            pager::pager(shown, WINDOW, others.len(), Action::Turn, ui);
        }
        if self.turns > 0 {
            ui.reveal("others", self.turns);
        }
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Open(puzzle) => cx.push(RecordScreen::new(puzzle, cx.shared)),
            Action::Turn(first) => {
                (self.first_shown, self.turns) = (first, self.turns.wrapping_add(1))
            }
        }
    }
}

fn row(&(puzzle, best): &(Puzzle, Best), ui: &Ui<Action>) -> ListRow {
    // Another pupil's record may well be the minimum.
    let (text, open) = (&ui.text, !ui.shared.player.hides_answers());
    let moves = open.then(|| tr!(text, "puzzle-moves", moves = best.moves));
    // Puzzles of one kind and size share a name, so their codes tell them apart.
    let code = code::encode(&puzzle).filter(|_| Kind::of(&puzzle) != Kind::Tower);
    let date = best.ms_at.map(|at| text.date(at.date()));
    ListRow {
        title: puzzles::name(&puzzle, text),
        detail: puzzles::joined([moves, Some(text.exact_time(best.ms)), date, code]),
        stars: open.then(|| Stars::of_three(ui.shared.player.records.stars(&puzzle), text)),
        leads_on: true,
        action: Some(ui.token(Action::Open(puzzle))),
        ..ListRow::default()
    }
}
