//! The recursive program, a statement at a time, beside its call stack and its board.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::boards::{low_figure, tower_playback};
use super::listing::{LISTINGS, Listing};
use super::trace::{Activation, Moment, Statement, trace};
use crate::boundary::{
    BlockKind, ColumnStyle, Effect, FigureMap, Frame, Glyph, Input, TableHead, TableLine,
};
use crate::scene::Canvas;
use crate::text::{Message, Text};
use crate::ui::parts::{Playback, PlaybackAction, Resize, size_stepper};
use crate::ui::{Cx, Layout, Links, Screen, Shared, Ui};
use crate::{msg, tr};

const SIZES: RangeInclusive<u8> = 1..=5;

pub struct Recursion {
    listing: Listing,
    /// Never empty.
    moments: Vec<Moment>,
    at: usize,
    playback: Playback,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Back,
    Forward,
    NextMove,
    Restart,
    Language,
    Resize(Resize),
    Copy,
}

impl Recursion {
    pub fn new(disks: u8) -> Self {
        let mut playback = tower_playback(disks);
        playback.board_mut().set_hint(None);
        Self { listing: LISTINGS[0], moments: trace(disks), at: 0, playback }
    }

    fn last(&self) -> usize {
        self.moments.len() - 1
    }

    fn go(&mut self, at: usize, cx: &mut Cx<Action>) {
        self.at = at.min(self.last());
        let moment = &self.moments[self.at];
        let (before, made) = (self.playback.made(), u128::from(moment.moves_made));
        match made.abs_diff(before) {
            0 => {}
            1 if made > before => self.playback.act(PlaybackAction::Forward, &Input::Press, cx),
            1 => self.playback.act(PlaybackAction::Back, &Input::Press, cx),
            _ => self.playback.seek(made),
        }
        let arrow = self.playback.next_move().filter(|_| moment.is_at(Statement::Move));
        self.playback.board_mut().set_hint(arrow);
    }

    fn narration(&self, text: &Text) -> String {
        let Some(&Activation { n, src, dst, via, at }) = self.moments[self.at].stack.last() else {
            let calls = self.moments.iter().filter(|moment| moment.is_at(Statement::Test)).count();
            return tr!(
                text,
                "recursion-end",
                calls = calls,
                moves = self.playback.solution().len()
            );
        };
        match at {
            Statement::Test if n == 0 => tr!(text, "recursion-test-none"),
            Statement::Test => tr!(text, "recursion-test-more", n = n),
            Statement::Return => tr!(text, "recursion-return"),
            Statement::FirstCall => {
                tr!(text, "recursion-first", n = n, smaller = n - 1, src = src, via = via)
            }
            Statement::Move => tr!(text, "recursion-move", n = n, src = src, dst = dst),
            Statement::SecondCall => {
                tr!(text, "recursion-second", n = n, smaller = n - 1, via = via, dst = dst)
            }
        }
    }

    fn debugger(&self, ui: &mut Ui<Action>) {
        let (text, stack) = (ui.text, &self.moments[self.at].stack);
        ui.plain("code");
        let lit = stack.last().map(|call| self.listing.line_of(call.at));
        ui.block(BlockKind::Code { lines: self.listing.function(&ui.shared.palette()), lit });

        ui.card("stack");
        ui.heading(tr!(text, "recursion-step", step = self.at + 1, steps = self.moments.len()));
        ui.paragraph(self.narration(&text));
        let line = |(depth, call): (usize, &Activation)| TableLine {
            cells: vec![self.listing.call(call), (self.listing.line_of(call.at) + 1).to_string()],
            lit: depth == 0,
        };
        if !stack.is_empty() {
            let columns = vec![
                TableHead::new(tr!(text, "recursion-stack"), ColumnStyle::Mono),
                TableHead::new(tr!(text, "recursion-line"), ColumnStyle::Numbers),
            ];
            ui.table(columns, stack.iter().rev().enumerate().map(line).collect());
        }
    }
}

impl Screen for Recursion {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, at, last) = (ui.text, self.at, self.last());
        ui.layout(Layout::Split);
        ui.card("board");
        low_figure(ui);
        let button = |id: Message, action| ui.button(text.get(id), action);
        ui.transport(
            button(msg!("learn-back"), Action::Back).icon_only(Glyph::Previous).enabled(at > 0),
            button(msg!("learn-forward"), Action::Forward).icon(Glyph::Next).enabled(at < last),
            button(msg!("recursion-next-move"), Action::NextMove)
                .icon_only(Glyph::FastForward)
                .enabled(at < last),
        );

        self.debugger(ui);

        ui.card("options");
        let name = |listing: Listing| listing.language.to_owned();
        ui.choice(tr!(text, "recursion-language"), &LISTINGS, self.listing, name, Action::Language);
        size_stepper(ui, self.playback.solution().puzzle().disks(), SIZES, Action::Resize);
        let restart =
            ui.button(tr!(text, "recursion-restart"), Action::Restart).icon(Glyph::Restart);
        ui.buttons(vec![restart.enabled(at > 0)]);

        ui.card("idea");
        ui.heading(tr!(text, "recursion-idea-title"));
        ui.paragraph(tr!(text, "recursion-idea"));
        ui.paragraph(tr!(text, "recursion-idea-stack"));

        ui.card("program");
        ui.heading(tr!(text, "recursion-program"));
        ui.paragraph(tr!(text, "recursion-program-lead"));
        ui.block(BlockKind::Code { lines: self.listing.program(&ui.shared.palette()), lit: None });
        ui.buttons(vec![ui.button(tr!(text, "recursion-copy"), Action::Copy).icon(Glyph::Copy)]);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let target = match action {
            Action::Back => self.at.saturating_sub(1),
            Action::Forward => self.at + 1,
            Action::NextMove => {
                let mut ahead = self.at + 1..self.last();
                ahead.find(|&at| self.moments[at].is_at(Statement::Move)).unwrap_or(self.last())
            }
            Action::Restart => 0,
            Action::Language => {
                return self.listing = input.pick(&LISTINGS).unwrap_or(self.listing);
            }
            Action::Resize(resize) => {
                let disks = resize.apply(self.playback.solution().puzzle().disks(), SIZES);
                return *self = Self { listing: self.listing, ..Self::new(disks) };
            }
            Action::Copy => {
                return cx.effect(Effect::CopyText { text: self.listing.source.to_owned() });
            }
        };
        self.go(target, cx);
        cx.announce(self.narration(&cx.text));
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(self.playback.frame(canvas, &shared.text()))
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        self.playback.figure_map(canvas, &links.text)
    }
}
