//! Free play: rules, disks, the kind of puzzle and the length of its solution.

use hanoi_puzzle::{Puzzle, Variant};
use rand_chacha::rand_core::RngCore;
use serde::{Deserialize, Serialize};

use super::generation::Recipe;
use crate::boundary::{FieldKeyboard, Frame, Glyph, Input};
use crate::player::{Kind, Origin};
use crate::scene::Canvas;
use crate::text::Localize;
use crate::ui::parts::{Resize, puzzles, size_stepper, typed_number};
use crate::ui::{Cx, FieldText, Hidden, Layout, Running, Screen, Shared, Step, Ui};
use crate::{msg, tr};

pub struct Custom {
    recipe: Recipe,
    /// The slider's place, which outlasts a change of recipe.
    share: f64,
    length: FieldText,
    seed: u64,
    /// The last puzzle made, and the order that it filled.
    preview: Puzzle,
    filled: Option<Order>,
    making: Option<Running<(Order, Option<Puzzle>)>>,
    play_when_made: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Order {
    recipe: Recipe,
    moves: u32,
    seed: u64,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Rules,
    Kind,
    Resize(Resize),
    Slide,
    Type,
    Shuffle,
    Play,
}

impl Custom {
    /// Starts from the rules and size of this puzzle, if there is one.
    pub fn like(puzzle: Option<Puzzle>) -> Self {
        let puzzle = puzzle.unwrap_or_else(|| Puzzle::tower(Variant::Classic, 3));
        let recipe = Recipe::new(puzzle.variant(), puzzle.disks(), Kind::of(&puzzle));
        let (length, preview) = (FieldText::default(), puzzle);
        Self {
            recipe,
            share: 0.7,
            length,
            seed: 0,
            preview,
            filled: None,
            making: None,
            play_when_made: false,
        }
    }

    /// `None` while the field holds a length that is not possible.
    fn order(&self) -> Option<Order> {
        let longest = self.recipe.longest();
        let typed =
            || typed_number(self.length.as_str()).filter(|moves| (1..=longest).contains(moves));
        let moves = if self.recipe.kind() == Kind::Tower { longest } else { typed()? };
        Some(Order { recipe: self.recipe, moves, seed: self.seed })
    }

    fn slide_to(&mut self, share: f64) {
        self.share = share;
        let moves = 1.0 + (share * f64::from(self.recipe.longest() - 1)).round();
        self.length.set(moves.to_string());
    }

    fn change(&mut self, variant: Variant, disks: u8, kind: Kind) {
        self.recipe = Recipe::new(variant, disks, kind);
        self.slide_to(self.share);
    }

    /// Makes one puzzle at a time, so that dragging the slider leaves no queue of stale work.
    fn catch_up(&mut self, cx: &mut Cx<Action>) {
        let Some(order) = self.order() else { return };
        if self.filled == Some(order) {
            if std::mem::take(&mut self.play_when_made) {
                puzzles::play(self.preview, Origin::Free, cx);
            }
        } else if self.making.is_none() {
            let make = move || Step::Last((order, order.recipe.generate(order.moves, order.seed)));
            self.making = Some(cx.start(make));
        }
    }

    fn length_controls(&self, ui: &mut Ui<Action>) {
        let (text, longest, label) =
            (ui.text, self.recipe.longest(), tr!(ui.text, "custom-length"));
        if ui.shared.player.hides_answers() {
            let word = [msg!("custom-short"), msg!("custom-medium"), msg!("custom-long")]
                [(self.share * 2.0).round() as usize];
            return ui.slider(label, text.get(word), self.share, 0, Action::Slide);
        }
        let moves = self.order().map(|order| order.moves);
        let value = moves.map(|moves| tr!(text, "puzzle-moves", moves = moves)).unwrap_or_default();
        ui.slider(label, value, self.share, 0, Action::Slide);
        let possible = tr!(text, "custom-possible", longest = longest);
        let note = if moves.is_some() { Ok(possible) } else { Err(possible) };
        ui.field(
            tr!(text, "custom-exact"),
            &self.length,
            FieldKeyboard::Digits,
            note,
            Action::Type,
            None,
        );
    }
}

impl Screen for Custom {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, recipe, possible) = (ui.text, self.recipe, self.order().is_some());
        let (variant, disks, kind) = (recipe.variant(), recipe.disks(), recipe.kind());
        ui.title(tr!(text, "free-title"));
        ui.layout(Layout::Split);

        ui.card("preview");
        puzzles::figure("preview", &self.preview, ui);
        let shuffle = ui.button(tr!(text, "custom-shuffle"), Action::Shuffle).icon(Glyph::Shuffle);
        let play = ui.button(tr!(text, "puzzle-play"), Action::Play).icon(Glyph::Play).primary();
        ui.buttons(vec![shuffle.enabled(possible && kind != Kind::Tower), play.enabled(possible)]);

        ui.card("puzzle");
        size_stepper(ui, disks, kind.sizes(), Action::Resize);
        ui.choice(
            tr!(text, "custom-kind"),
            Kind::under(variant),
            kind,
            |kind| kind.localize(&text),
            Action::Kind,
        );
        if kind != Kind::Tower {
            self.length_controls(ui);
        } else if !ui.shared.player.hides_answers() {
            ui.muted(tr!(text, "custom-tower-takes", moves = recipe.longest()));
        }

        ui.card("rules");
        ui.choice(
            tr!(text, "rules-title"),
            &Variant::ALL,
            variant,
            |rules| rules.localize(&text),
            Action::Rules,
        );
        ui.muted(text.get(match variant {
            Variant::Classic => msg!("custom-classic"),
            Variant::Cyclic => msg!("play-rule-cyclic"),
            Variant::Row => msg!("play-rule-row"),
            Variant::FourPegs => msg!("custom-four-pegs"),
        }));
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let (variant, disks, kind) =
            (self.recipe.variant(), self.recipe.disks(), self.recipe.kind());
        self.play_when_made = matches!(action, Action::Play) && self.order().is_some();
        match action {
            Action::Rules => self.change(input.pick(&Variant::ALL).unwrap_or(variant), disks, kind),
            Action::Kind => {
                self.change(variant, disks, input.pick(Kind::under(variant)).unwrap_or(kind))
            }
            Action::Resize(resize) => self.change(variant, resize.apply(disks, kind.sizes()), kind),
            Action::Slide => self.slide_to(input.fraction().unwrap_or(self.share)),
            Action::Type => {
                self.length.typed(input);
                let steps = f64::from(self.recipe.longest().max(2) - 1);
                self.share =
                    self.order().map_or(self.share, |order| f64::from(order.moves - 1) / steps);
            }
            Action::Shuffle => self.seed = cx.shared.random.next_u64(),
            Action::Play => {}
        }
        self.catch_up(cx);
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        if self.filled.is_none() {
            self.seed = cx.shared.random.next_u64();
        }
        // Discovery mode has no field in which to mend an impossible length.
        if self.filled.is_none() || self.order().is_none() && cx.shared.player.hides_answers() {
            self.slide_to(self.share);
        }
        self.catch_up(cx);
    }

    fn hidden(&mut self, _: Hidden, _: &mut Cx<Action>) {
        self.play_when_made = false;
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        if let Some((order, puzzle)) = self.making.as_ref().and_then(|job| job.reports().pop()) {
            self.making = None;
            if let Some(puzzle) = puzzle {
                (self.preview, self.filled) = (puzzle, Some(order));
                self.catch_up(cx);
            }
        }
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(puzzles::frame(&self.preview, canvas, shared))
    }
}
