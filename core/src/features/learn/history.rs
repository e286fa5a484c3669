//! Lucas, his legend, and how far its priests would have got.

use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{MAX_DISKS, Puzzle, Variant};
use serde::{Deserialize, Serialize};

use super::boards::board_at;
use super::figures::anagram;
use super::section;
use crate::boundary::{FigureMap, Frame, Glyph, Input, Stat, Wake};
use crate::calculator::{AGE_OF_UNIVERSE, Facts};
use crate::scene::Canvas;
use crate::scene::board::Board;
use crate::ui::parts::spoken_board;
use crate::ui::{Changed, Cx, Destination, Layout, Links, Screen, Shared, Ui};
use crate::{msg, tr};

/// The first moment of 1883, UTC.
const FIRST_MOVE: jiff::Timestamp = jiff::Timestamp::constant(-2_745_446_400, 0);
const NAMES: [&str; 2] = ["N. Claus de Siam", "Lucas d’Amiens"];

pub struct History {
    task: Solution,
    made: u128,
    board: Board,
    /// The board follows the clock only on request, so that reading costs no power.
    watching: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Watch(bool),
    Calculate,
}

impl History {
    pub fn new() -> Self {
        let task = Solution::new(&Puzzle::tower(Variant::Classic, MAX_DISKS));
        Self { board: board_at(task.puzzle().start()), task, made: 0, watching: false }
    }

    fn catch_up(&mut self, shared: &Shared) {
        let seconds = shared.timestamp().duration_since(FIRST_MOVE).as_secs();
        let before = std::mem::replace(&mut self.made, seconds.try_into().unwrap_or(0));
        if self.made == before + 1
            && let Some(step) = self.task.move_at(before)
        {
            self.board.play(step, shared.now);
        } else if self.made != before {
            self.board.jump(self.task.position_after(self.made));
        }
    }

    fn today(&self, ui: &mut Ui<Action>) {
        let (text, made) = (ui.text, self.made);
        ui.layout(Layout::Beside);
        ui.card("board");
        ui.bleeding_figure("board", tr!(text, "history-today-title"), 1.5, 200.0..=340.0);
        ui.card("today");
        ui.heading(tr!(text, "history-today-title"));
        ui.paragraph(tr!(text, "history-today", disks = MAX_DISKS));
        // Disk d first moves at move 2ᵈ⁻¹.
        let disks_moved = u128::BITS - made.leading_zeros();
        ui.stats(vec![
            Stat { value: text.number(made), label: tr!(text, "history-made"), prominent: true },
            Stat::new(disks_moved.to_string(), tr!(text, "history-moved", disks = MAX_DISKS)),
            Stat::new(text.duration(self.task.len() - made), tr!(text, "history-left")),
        ]);
        let (label, icon) = if self.watching {
            (msg!("player-pause"), Glyph::Pause)
        } else {
            (msg!("history-watch"), Glyph::Play)
        };
        ui.buttons(vec![ui.button(text.get(label), Action::Watch(!self.watching)).icon(icon)]);
    }
}

impl Screen for History {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, moves) = (ui.text, self.task.len());
        self.today(ui);

        ui.card("legend");
        ui.heading(tr!(text, "history-legend-title"));
        ui.paragraph(tr!(text, "history-legend", disks = MAX_DISKS));
        ui.paragraph(tr!(text, "history-retold"));
        let universes = (moves / AGE_OF_UNIVERSE + 5) / 10 * 10;
        ui.paragraph(tr!(text, "history-safe", time = text.duration(moves), times = universes));
        ui.buttons(vec![
            ui.button(tr!(text, "history-calculate"), Action::Calculate).icon(Glyph::Calculator),
        ]);

        section(ui, "history-lucas", msg!("history-lucas-title"), msg!("history-lucas"));
        let spoken = tr!(text, "history-anagram-spoken", alias = NAMES[0], name = NAMES[1]);
        ui.figure("anagram", spoken, 2.8, 100.0..=150.0);
        ui.paragraph(tr!(text, "history-anagram"));
        ui.paragraph(tr!(text, "history-prize", disks = MAX_DISKS));
        ui.stats(vec![Facts::new(Variant::Classic, MAX_DISKS).count(&text)]);

        section(ui, "history-science", msg!("history-science-title"), msg!("history-science"));
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Watch(watching) => self.watching = watching,
            Action::Calculate => cx.go(Destination::Calculate(MAX_DISKS)),
        }
        self.catch_up(cx.shared);
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        self.catch_up(cx.shared);
    }

    fn wake(&self, shared: &Shared) -> Wake {
        if !self.watching {
            return Wake::Never;
        }
        let into_second = shared.timestamp().as_millisecond().rem_euclid(1000) as u64;
        Wake::At { uptime_ms: shared.now.saturating_add(1000 - into_second) }
    }

    fn tick(&mut self, cx: &mut Cx<Action>) -> Changed {
        if !self.watching {
            return Changed::Nothing;
        }
        self.catch_up(cx.shared);
        Changed::Everything
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(match figure {
            "anagram" => anagram::frame(canvas, NAMES),
            _ => self.board.frame(canvas, &tr!(shared.text(), "board-goal")),
        })
    }

    fn figure_map(&self, figure: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        if figure == "anagram" {
            FigureMap::default()
        } else {
            spoken_board::watched(&self.board, self.board.goal(), canvas, &links.text)
        }
    }
}
