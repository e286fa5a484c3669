//! The Calculator: how many moves a tower takes, and how long that is.

mod ruler;
mod sizes;

use std::ops::RangeInclusive;

use hanoi_puzzle::{MAX_DISKS, MAX_PLAYABLE_DISKS, Puzzle, Variant};
use ruler::Ruler;
use serde::{Deserialize, Serialize};
use sizes::Sizes;

use crate::boundary::{FigureMap, Frame, Glyph, Input};
use crate::calculator::Facts;
use crate::player::{Game, Origin};
use crate::scene::Canvas;
use crate::text::{Localize, Text};
use crate::ui::parts::{Resize, size_stepper};
use crate::ui::{Cx, Destination, Links, Screen, Shared, Ui};
use crate::{calculator, msg, tr};

const SIZES: RangeInclusive<u8> = 1..=MAX_DISKS;

pub struct Calculate {
    facts: Facts,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Resize(Resize),
    Size,
    AskRules,
    /// A place in [`Variant::ALL`].
    Rules(usize),
    Play,
    Solve,
    Table,
    Why,
}

impl Calculate {
    pub fn new(disks: u8) -> Self {
        Self { facts: Facts::new(Variant::Classic, disks) }
    }

    fn answer(&self, ui: &mut Ui<Action>) {
        let (text, facts, disks) = (ui.text, &self.facts, self.facts.disks());
        ui.card("answer");
        size_stepper(ui, disks, SIZES, Action::Resize);
        let fraction = f64::from(disks - 1) / f64::from(MAX_DISKS - 1);
        ui.slider(
            tr!(text, "calculate-size"),
            facts.difficulty(&text),
            fraction,
            MAX_DISKS.into(),
            Action::Size,
        );
        let times = facts.times(ui.shared.player.records.pace(), &text);
        ui.stats([facts.count(&text)].into_iter().chain(times).collect());
        let play = ui.button(tr!(text, "calculate-play"), Action::Play).icon(Glyph::Tower);
        let solve = ui.button(tr!(text, "calculate-solve"), Action::Solve).icon(Glyph::Route);
        ui.buttons(
            (disks <= MAX_PLAYABLE_DISKS).then_some(play).into_iter().chain([solve]).collect(),
        );
    }

    fn ask_rules(cx: &mut Cx<Action>) {
        let (links, text) = (cx.links(), cx.text);
        let button = |(index, rules): (usize, &Variant)| {
            links.button(rules.localize(&text), Action::Rules(index))
        };
        let choices = Variant::ALL.iter().enumerate().map(button).collect();
        cx.ask(tr!(text, "rules-title"), String::new(), choices);
    }

    fn ruler(&self, text: &Text) -> Ruler {
        let (variant, chosen) = (self.facts.variant(), self.facts.disks());
        let milestones = calculator::milestones(variant).into_iter();
        let mut labels: Vec<(u8, String)> =
            milestones.map(|(disks, name)| (disks, text.get(name))).collect();
        if variant == Variant::Classic {
            labels.push((MAX_DISKS, tr!(text, "ruler-legend")));
        }
        for disks in [chosen, MAX_DISKS] {
            if let Err(place) = labels.binary_search_by_key(&disks, |label| label.0) {
                labels.insert(place, (disks, text.duration(calculator::moves(variant, disks))));
            }
        }
        let playable = tr!(text, "ruler-playable", disks = MAX_PLAYABLE_DISKS);
        Ruler { labels, chosen, playable }
    }
}

impl Screen for Calculate {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, variant) = (ui.text, self.facts.variant());
        ui.title(tr!(text, "tab-calculator"));
        self.answer(ui);

        ui.card("rules");
        let rules = tr!(text, "calculate-rules-are", rules = variant.id());
        let (note, growth) = match variant {
            Variant::Classic => (msg!("calculate-classic-note"), msg!("ruler-classic")),
            Variant::Cyclic => (msg!("calculate-cyclic-note"), msg!("ruler-cyclic")),
            Variant::Row => (msg!("calculate-row-note"), msg!("ruler-row")),
            Variant::FourPegs => (msg!("calculate-four-pegs-note"), msg!("ruler-four-pegs")),
        };
        ui.rows(vec![ui.link(Glyph::Settings, rules, text.get(note), Action::AskRules)]);

        ui.card("ruler");
        ui.heading(text.get(growth));
        ui.muted(tr!(text, "ruler-lead"));
        let spoken = tr!(text, "ruler-spoken", disks = MAX_DISKS, playable = MAX_PLAYABLE_DISKS);
        ui.figure("ruler", spoken, 0.85, Ruler::heights(ui.font_scale()));

        if let Some((factors, verdict)) = self.facts.mersenne(&text) {
            ui.card("mersenne");
            ui.heading(tr!(text, "mersenne-title"));
            ui.stats(vec![factors]);
            ui.paragraph(verdict);
            ui.muted(tr!(text, "mersenne-lead"));
        }

        ui.card("more");
        ui.rows(vec![
            ui.link(
                Glyph::Chart,
                tr!(text, "sizes-title"),
                tr!(text, "sizes-detail", disks = MAX_DISKS),
                Action::Table,
            ),
            ui.link(
                Glyph::Lesson,
                tr!(text, "calculate-why"),
                tr!(text, "calculate-why-detail"),
                Action::Why,
            ),
        ]);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let (mut variant, mut disks) = (self.facts.variant(), self.facts.disks());
        match action {
            Action::Resize(resize) => disks = resize.apply(disks, SIZES),
            Action::Size => {
                disks = input.stop(MAX_DISKS.into()).map_or(disks, |stop| stop as u8 + 1)
            }
            Action::AskRules => Self::ask_rules(cx),
            Action::Rules(index) => variant = Variant::ALL.get(index).copied().unwrap_or(variant),
            Action::Play => {
                if let Some(game) = Game::new(Puzzle::tower(variant, disks), Origin::Free) {
                    cx.play(game);
                }
            }
            Action::Solve => cx.go(Destination::Solve(Puzzle::tower(variant, disks))),
            Action::Table => cx.push(Sizes { variant, chosen: disks }),
            Action::Why => cx.go(Destination::Lesson("formula")),
        }
        if (variant, disks) != (self.facts.variant(), self.facts.disks()) {
            self.facts = Facts::new(variant, disks);
            let (size, count) = (self.facts.size(&cx.text), self.facts.count(&cx.text));
            cx.announce(format!("{size}: {} {}", count.value, count.label));
        }
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(self.ruler(&shared.text()).frame(canvas))
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        let text = links.text;
        let speak =
            |disks: u8, label: &str| text.labelled(&tr!(text, "play-size", disks = disks), label);
        FigureMap { nodes: self.ruler(&text).nodes(canvas, speak), ..FigureMap::default() }
    }
}
