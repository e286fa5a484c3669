//! The three phases, and the round that the smallest disk makes.

use std::ops::RangeInclusive;

use hanoi_puzzle::Peg;
use serde::{Deserialize, Serialize};

use super::boards::{low_figure, tower_playback, try_it};
use super::figures::round;
use super::numbered;
use crate::boundary::{FigureMap, Frame, Glyph, Input, Wake};
use crate::scene::Canvas;
use crate::text::Message;
use crate::ui::parts::{Playback, PlaybackAction, Resize, size_stepper};
use crate::ui::{Changed, Cx, Hidden, Layout, Links, Screen, ScreenFlags, Shared, Ui};
use crate::{msg, tr};

const SIZES: RangeInclusive<u8> = 3..=7;

pub struct Strategy {
    playback: Playback,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Playback(PlaybackAction),
    Phase(usize),
    Resize(Resize),
    Try,
}

impl Strategy {
    pub fn new(disks: u8) -> Self {
        let mut strategy = Self { playback: tower_playback(disks) };
        strategy.shade();
        strategy
    }

    fn disks(&self) -> u8 {
        self.playback.solution().puzzle().disks()
    }

    /// The moves made when each phase begins, and when the last ends.
    fn bounds(&self) -> [u128; 4] {
        let total = self.playback.solution().len();
        [0, total / 2, total / 2 + 1, total]
    }

    /// The phase of the next move, from 0.
    fn phase(&self) -> Option<usize> {
        self.bounds()[1..].iter().position(|&end| self.playback.made() < end)
    }

    /// Shades the disks that the next move's phase is about.
    fn shade(&mut self) {
        let disks = self.disks();
        let moving =
            self.phase().map(|phase| if phase == 1 { disks..=disks } else { 1..=disks - 1 });
        self.playback.board_mut().set_shaded(moving);
    }

    /// The pegs in the order that the smallest disk visits them.
    fn round(&self) -> [Peg; 3] {
        if self.disks() % 2 == 1 { [Peg::A, Peg::C, Peg::B] } else { [Peg::A, Peg::B, Peg::C] }
    }

    fn phases(&self, ui: &mut Ui<Action>) {
        let (text, disks, bounds) = (ui.text, self.disks(), self.bounds());
        ui.card("phases");
        ui.heading(tr!(text, "strategy-phases-title"));
        let mut rows = numbered([
            tr!(text, "strategy-aside", smaller = disks - 1),
            tr!(text, "strategy-across", disks = disks),
            tr!(text, "strategy-back", smaller = disks - 1),
        ]);
        for (phase, row) in rows.iter_mut().enumerate() {
            row.detail = tr!(text, "puzzle-moves", moves = bounds[phase + 1] - bounds[phase]);
            row.lit = self.phase() == Some(phase);
            row.action = Some(ui.token(Action::Phase(phase)));
        }
        ui.rows(rows);
        ui.paragraph(tr!(text, "strategy-phases"));
        ui.paragraph(tr!(text, "strategy-again", smaller = disks - 1));
        size_stepper(ui, disks, SIZES, Action::Resize);
    }

    fn practical_rule(&self, ui: &mut Ui<Action>) {
        let (text, [first, second, third]) = (ui.text, self.round());
        let order = format!("{first} → {second} → {third} → {first}").replace(' ', "\u{a0}");
        ui.card("round");
        ui.heading(tr!(text, "strategy-round-title"));
        ui.paragraph(tr!(text, "strategy-round"));
        let mut rows =
            numbered([tr!(text, "strategy-small", order = order), tr!(text, "strategy-other")]);
        if let Some(step) = self.playback.next_move() {
            rows[usize::from(step.disk != 1)].lit = true;
        }
        ui.rows(rows);
        let peg = self.playback.board().position().peg_of(1);
        ui.figure(
            "round",
            tr!(text, "strategy-round-spoken", order = order, peg = peg),
            2.0,
            140.0..=170.0,
        );
        ui.paragraph(tr!(text, "strategy-parity"));
        ui.buttons(vec![
            ui.button(tr!(text, "strategy-try", disks = self.disks()), Action::Try)
                .icon(Glyph::Tower),
        ]);
    }
}

impl Screen for Strategy {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        ui.layout(Layout::Split);
        ui.card("board");
        low_figure(ui);
        let button = |id: Message, action| ui.button(ui.text.get(id), Action::Playback(action));
        let run = if self.playback.is_running() {
            button(msg!("player-pause"), PlaybackAction::Pause).icon(Glyph::Pause)
        } else {
            button(msg!("player-play"), PlaybackAction::Play).icon(Glyph::Play)
        };
        let back = button(msg!("learn-back"), PlaybackAction::Back).icon_only(Glyph::Previous);
        let forward = button(msg!("learn-forward"), PlaybackAction::Forward).icon_only(Glyph::Next);
        ui.transport(
            back.enabled(self.playback.made() > 0),
            run,
            forward.enabled(self.phase().is_some()),
        );
        self.phases(ui);
        self.practical_rule(ui);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Playback(action) => self.playback.act(action, &input, cx),
            Action::Phase(phase) => self.playback.seek(self.bounds()[phase.min(2)]),
            Action::Resize(resize) => {
                self.playback = tower_playback(resize.apply(self.disks(), SIZES))
            }
            Action::Try => try_it(&self.playback, cx),
        }
        self.shade();
    }

    fn hidden(&mut self, _: Hidden, _: &mut Cx<Action>) {
        self.playback.pause();
        self.shade();
    }

    fn wake(&self, _: &Shared) -> Wake {
        self.playback.wake()
    }

    fn tick(&mut self, cx: &mut Cx<Action>) -> Changed {
        // Shading first keeps it on the disk that is about to fly.
        self.shade();
        let changed = self.playback.tick(cx);
        if !self.playback.is_running() {
            self.shade();
        }
        changed
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        if figure != "round" {
            return Some(self.playback.frame(canvas, &shared.text()));
        }
        let due = self.playback.next_move().is_some_and(|step| step.disk == 1);
        Some(round::frame(canvas, self.round(), self.playback.board().position().peg_of(1), due))
    }

    fn figure_map(&self, figure: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        if figure == "round" {
            FigureMap::default()
        } else {
            self.playback.figure_map(canvas, &links.text)
        }
    }

    fn flags(&self) -> ScreenFlags {
        self.playback.flags()
    }
}
