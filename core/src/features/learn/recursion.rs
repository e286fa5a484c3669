//! The recursive program, a statement at a time, beside its board, its calls and its output.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::boards::{low_figure, tower_playback};
use super::call_tree;
use super::listing::{self, LISTINGS, Listing, printed};
use super::trace::{Activation, Moment, Statement, trace};
use crate::boundary::{
    ColumnStyle, Effect, FigureMap, Frame, Glyph, Input, Stat, TableHead, TableLine, Wake,
};
use crate::scene::Canvas;
use crate::text::{Message, Text};
use crate::ui::parts::{Metronome, Playback, PlaybackAction, Resize, size_stepper};
use crate::ui::{
    Changed, Cx, Drawing, Hidden, Key, Layout, Links, Screen, ScreenFlags, Shared, Ui,
};
use crate::{msg, tr};

const SIZES: RangeInclusive<u8> = 1..=5;
const TREE: &str = "tree";

pub struct Recursion {
    listing: Listing,
    /// Never empty.
    moments: Vec<Moment>,
    at: usize,
    playback: Playback,
    /// Its beats are statements.
    autoplay: Metronome,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Back,
    Forward,
    /// Starts autoplay, or pauses it.
    Run,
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
        Self {
            listing: LISTINGS[0],
            moments: trace(disks),
            at: 0,
            playback,
            autoplay: Metronome::default(),
        }
    }

    fn disks(&self) -> u8 {
        self.playback.solution().puzzle().disks()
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
        let Some(&Activation { n, src, dst, via, at, .. }) = self.moments[self.at].stack.last()
        else {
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

    /// The board and its buttons. Given a `height`, the board takes exactly that.
    fn board(&self, height: Option<f32>, ui: &mut Ui<Action>) {
        let (text, at, last) = (ui.text, self.at, self.last());
        ui.card("board");
        match height {
            Some(it) => ui.bleeding_figure("board", tr!(text, "player-board"), 2.0, it..=it),
            None => low_figure(ui),
        }
        let icon = |id: Message, glyph, action| ui.button(text.get(id), action).icon_only(glyph);
        let run = match self.autoplay.is_running() {
            true => icon(msg!("player-pause"), Glyph::Pause, Action::Run),
            false => icon(msg!("player-play"), Glyph::Play, Action::Run),
        };
        let forward = icon(msg!("learn-forward"), Glyph::Next, Action::Forward).enabled(at < last);
        let has_room = ui.shared.window.column_width() > 350.0 * ui.font_scale();
        ui.buttons(vec![
            icon(msg!("learn-back"), Glyph::Previous, Action::Back).enabled(at > 0),
            run,
            if has_room { forward.primary() } else { forward },
            icon(msg!("recursion-next-move"), Glyph::FastForward, Action::NextMove)
                .enabled(at < last),
        ]);
    }

    fn tree(&self, height: f32, ui: &mut Ui<Action>) {
        ui.card(TREE);
        ui.heading(tr!(ui.text, "recursion-tree"));
        ui.drawing(TREE, height);
        ui.muted(tr!(ui.text, "recursion-tree-note"));
    }

    fn step(&self, ui: &mut Ui<Action>) {
        let (text, call) = (ui.text, self.moments[self.at].stack.last());
        ui.plain("code");
        let lit = call.map(|call| self.listing.line_of(call.at));
        ui.block(listing::block(self.listing.function(ui.shared), lit, ui.shared));

        ui.card("step");
        ui.heading(tr!(text, "recursion-step", step = self.at + 1, steps = self.moments.len()));
        if let Some(&Activation { n, src, dst, via, .. }) = call {
            let pegs = [
                (src, msg!("listing-src")),
                (dst, msg!("listing-dst")),
                (via, msg!("listing-via")),
            ];
            let pegs = pegs.map(|(peg, name)| Stat::new(peg.to_string(), text.get(name)));
            ui.stats([Stat::new(n.to_string(), "n".to_owned())].into_iter().chain(pegs).collect());
        }
        ui.paragraph(self.narration(&text));
    }

    fn output(&self, ui: &mut Ui<Action>) {
        ui.card("output");
        ui.heading(tr!(ui.text, "recursion-output"));
        let moves = self.playback.solution().moves().take(self.playback.made() as usize);
        let lines = Vec::from_iter(moves.map(|step| printed(step, ui.shared)));
        match lines.is_empty() {
            true => ui.muted(tr!(ui.text, "recursion-no-output")),
            false => ui.block(listing::block(lines, None, ui.shared)),
        }
    }

    fn stack(&self, ui: &mut Ui<Action>) {
        let (text, stack) = (ui.text, &self.moments[self.at].stack);
        ui.card("stack");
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
        let (text, at) = (ui.text, self.at);
        // What the board and the tree can share, on a screen with room for both.
        let shared_height = ui.shared.window.columns_height().map(|height| height - 190.0);
        if let Some(height) = shared_height.filter(|&height| height >= 400.0) {
            ui.layout(Layout::Columns(2));
            self.board(Some(height * 0.52), ui);
            self.tree(height * 0.48, ui);
            self.step(ui);
            self.output(ui);
            self.stack(ui);
        } else {
            ui.layout(Layout::Split);
            self.board(None, ui);
            self.step(ui);
            self.tree(16.0 + 52.0 * f32::from(self.disks()), ui);
            self.stack(ui);
            self.output(ui);
        }

        ui.card("options");
        let name = |listing: Listing| listing.language.to_owned();
        ui.choice(tr!(text, "recursion-language"), &LISTINGS, self.listing, name, Action::Language);
        size_stepper(ui, self.disks(), SIZES, Action::Resize);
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
        ui.block(listing::block(self.listing.program(ui.shared), None, ui.shared));
        ui.buttons(vec![ui.button(tr!(text, "recursion-copy"), Action::Copy).icon(Glyph::Copy)]);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let was_running = self.autoplay.is_running();
        self.autoplay.stop();
        let target = match action {
            Action::Run if was_running => self.at,
            Action::Run => {
                self.go(if self.at == self.last() { 0 } else { self.at }, cx);
                return self.autoplay.start(cx.now);
            }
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
                let disks = resize.apply(self.disks(), SIZES);
                return *self = Self { listing: self.listing, ..Self::new(disks) };
            }
            Action::Copy => {
                return cx.effect(Effect::CopyText { text: self.listing.source(&cx.text) });
            }
        };
        self.go(target, cx);
        cx.announce(self.narration(&cx.text));
    }

    fn key(&mut self, key: Key, cx: &mut Cx<Action>) {
        let action = match self.playback.action_for(key) {
            Some(PlaybackAction::Play) => Action::Run,
            Some(PlaybackAction::Forward) => Action::Forward,
            Some(PlaybackAction::Back) => Action::Back,
            Some(PlaybackAction::Rewind) => Action::Restart,
            _ => return,
        };
        self.act(action, Input::Press, cx);
    }

    fn hidden(&mut self, _: Hidden, _: &mut Cx<Action>) {
        self.autoplay.stop();
    }

    fn wake(&self, _: &Shared) -> Wake {
        self.autoplay.wake()
    }

    fn tick(&mut self, cx: &mut Cx<Action>) -> Changed {
        if self.autoplay.take_due(cx.now) == 0 {
            return Changed::Nothing;
        }
        self.go(self.at + 1, cx);
        if self.at == self.last() {
            self.autoplay.stop();
            cx.announce(self.narration(&cx.text));
        }
        Changed::Everything
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { keep_screen_on: self.autoplay.is_running(), ..ScreenFlags::default() }
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(match figure {
            TREE => {
                Drawing::of(canvas, &Links::unrouted(shared), |it| self.draw(TREE, it)).into_frame()
            }
            _ => self.playback.frame(canvas, &shared.text()),
        })
    }

    fn figure_map(&self, figure: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        match figure {
            TREE => Drawing::of(canvas, links, |it| self.draw(TREE, it)).map,
            _ => self.playback.figure_map(canvas, &links.text),
        }
    }

    fn draw(&self, _: &str, drawing: &mut Drawing<Action>) {
        call_tree::draw(self.disks(), &self.moments[self.at], drawing);
    }
}
