//! A race: two players, a board each, and the best of three. This page sets it up.

mod boards;
mod contest;
mod river;
mod screen;

use std::ops::RangeInclusive;

use contest::Terms;
use screen::Race;
use serde::{Deserialize, Serialize};

use crate::boundary::{Area, Glyph, Input};
use crate::scene::avatar::{Animal, Avatar};
use crate::scene::land::Land;
use crate::scene::lettering::serif;
use crate::scene::scenery;
use crate::text::Localize;
use crate::tr;
use crate::ui::parts::{Resize, size_stepper};
use crate::ui::{Cx, Drawing, Layout, Screen, Shared, Ui};

const SIZES: RangeInclusive<u8> = 2..=8;
const HEAD_STARTS: [Option<usize>; 3] = [None, Some(0), Some(1)];
const LEADS_S: [u32; 8] = [3, 5, 10, 15, 20, 30, 45, 60];

pub struct RaceSetup(Terms);

#[derive(Serialize, Deserialize)]
pub enum Action {
    /// To the next animal.
    Change(bool),
    Resize(Resize),
    HeadStart,
    Lead,
    Start,
}

impl RaceSetup {
    pub fn new(shared: &Shared) -> Self {
        let own = shared.player.profile().avatar;
        Self(Terms {
            racers: [own, next_racer(own, own, shared)],
            disks: 3,
            head_start: None,
            lead_s: 10,
        })
    }
}

/// The players come first, and then the animals that nobody is.
fn next_racer(after: Avatar, rival: Avatar, shared: &Shared) -> Avatar {
    let mut all = Vec::from_iter(shared.player.roster.members.iter().map(|it| it.profile.avatar));
    let guests =
        Vec::from_iter(Animal::ALL.map(Avatar::from).into_iter().filter(|it| !all.contains(it)));
    all.extend(guests);
    let place = all.iter().position(|&it| it == after).unwrap_or(0);
    all.rotate_left(place + 1);
    all.into_iter().find(|&it| it != rival).unwrap_or(after)
}

impl Screen for RaceSetup {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, terms) = (ui.text, self.0);
        ui.title(tr!(text, "race-title"));
        ui.layout(Layout::Columns(1));
        ui.card("racers");
        ui.drawing("racers", 130.0 + 30.0 * ui.text_growth());
        ui.muted(tr!(text, "race-how"));
        ui.buttons(vec![
            ui.button(tr!(text, "race-start"), Action::Start).icon(Glyph::Play).primary(),
        ]);

        ui.card("terms");
        size_stepper(ui, terms.disks, SIZES, Action::Resize);
        let name = |racer: Option<usize>| {
            racer.map_or_else(|| tr!(text, "race-nobody"), |it| terms.racers[it].localize(&text))
        };
        ui.choice(
            tr!(text, "race-head-start"),
            &HEAD_STARTS,
            terms.head_start,
            name,
            Action::HeadStart,
        );
        if terms.head_start.is_some() {
            let place = LEADS_S.iter().position(|&lead| lead == terms.lead_s).unwrap_or(0);
            let (value, fraction) =
                (text.duration(terms.lead_s.into()), place as f64 / (LEADS_S.len() - 1) as f64);
            ui.slider(tr!(text, "race-lead"), value, fraction, LEADS_S.len() as u32, Action::Lead);
        }
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let terms = &mut self.0;
        match action {
            Action::Change(second) => {
                let (own, rival) = (usize::from(second), usize::from(!second));
                terms.racers[own] = next_racer(terms.racers[own], terms.racers[rival], cx.shared);
                cx.announce(terms.racers[own].localize(&cx.text));
            }
            Action::Resize(resize) => terms.disks = resize.apply(terms.disks, SIZES),
            Action::HeadStart => {
                terms.head_start = input.pick(&HEAD_STARTS).unwrap_or(terms.head_start)
            }
            Action::Lead => {
                terms.lead_s =
                    input.stop(LEADS_S.len() as u32).map_or(terms.lead_s, |it| LEADS_S[it as usize])
            }
            Action::Start => cx.push(Race::new(*terms, cx.now)),
        }
    }

    fn draw(&self, _: &str, drawing: &mut Drawing<Action>) {
        let (area, palette, text) = (drawing.area, drawing.palette, drawing.text);
        drawing.extend(scenery::landscape(
            area,
            104.0,
            80.0,
            &Land::of(0, palette.dark),
            palette.card,
        ));
        for (side, racer) in self.0.racers.into_iter().enumerate() {
            let half =
                Area::new(area.width / 2.0 * side as f32, 0.0, area.width / 2.0, area.height);
            let name = racer.localize(&text);
            drawing.extend(racer.marks((half.center().0, 66.0), 46.0, river::COLORS[side]));
            let (y, size) = (124.0 + 16.0 * drawing.font, 19.0 * drawing.font);
            drawing.write(half.inset(8.0, 0.0), y, &name, serif(size, palette.ink).centred());
            drawing.hotspot(half, tr!(text, "race-change", name = name), Action::Change(side == 1));
        }
    }
}
