//! The journey's levels, a card a stretch. Nothing is locked.

use serde::{Deserialize, Serialize};

use crate::boundary::{Glyph, Input, ListRow, Stars, Tone};
use crate::player::games::is_worth_keeping;
use crate::player::journey::{LEVELS, STRETCH_LENGTH};
use crate::player::{Origin, journey};
use crate::text::Text;
use crate::tr;
use crate::ui::parts::puzzles;
use crate::ui::{Cx, Destination, Screen, Shared, Ui};

pub struct Journey;

#[derive(Serialize, Deserialize)]
pub struct PlayLevel(u16);

/// Such as "4 of 60 levels · 11 stars".
pub fn progress(shared: &Shared, text: &Text) -> String {
    let won: Vec<u8> = journey::stars(&shared.player.records).filter(|&stars| stars > 0).collect();
    if won.is_empty() {
        return tr!(text, "journey-invitation", levels = LEVELS);
    }
    let stars: u32 = won.iter().copied().map(u32::from).sum();
    puzzles::joined([
        Some(tr!(text, "journey-solved", solved = won.len(), levels = LEVELS)),
        shared.player.answer(tr!(text, "journey-stars", stars = stars)),
    ])
}

impl Screen for Journey {
    type Action = PlayLevel;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<PlayLevel>) {
        let (text, records) = (ui.text, &ui.shared.player.records);
        let next = journey::next_level(records);
        ui.title(tr!(text, "journey-title"));

        ui.card("progress");
        let solved = journey::stars(records).filter(|&stars| stars > 0).count();
        ui.progress(progress(ui.shared, &text), solved as f64 / f64::from(LEVELS));
        match next {
            Some(level) => {
                let label = tr!(text, "journey-play", level = level + 1);
                ui.buttons(vec![ui.button(label, PlayLevel(level)).icon(Glyph::Play).primary()]);
            }
            None => ui.notice(Tone::Success, tr!(text, "journey-complete")),
        }

        for (first, stretch) in
            (0..LEVELS).filter_map(|level| Some((level, journey::stretch_opened_by(level)?)))
        {
            ui.card(stretch.title.id());
            ui.heading(text.get(stretch.title));
            ui.muted(text.get(stretch.idea));
            ui.rows(
                (first..first + STRETCH_LENGTH).filter_map(|level| row(level, next, ui)).collect(),
            );
        }
    }

    fn act(&mut self, PlayLevel(level): PlayLevel, _: Input, cx: &mut Cx<PlayLevel>) {
        let current = cx.shared.player.games.current();
        if current.origin() == Origin::Level(level) && is_worth_keeping(current) {
            cx.go(Destination::Play);
        } else if let Some(game) = journey::game(level) {
            cx.play(game);
        }
    }
}

fn row(level: u16, next: Option<u16>, ui: &Ui<PlayLevel>) -> Option<ListRow> {
    let (puzzle, discovery) = (journey::puzzle(level)?, ui.shared.player.hides_answers());
    let stars = ui.shared.player.records.stars(&puzzle);
    Some(ListRow {
        title: puzzles::level_name(level, &ui.text),
        detail: puzzles::name(&puzzle, &ui.text),
        stars: ui.shared.player.answer(Stars::of_three(stars, &ui.text)),
        trail: if discovery && stars > 0 {
            tr!(ui.text, "journey-level-solved")
        } else {
            String::new()
        },
        lit: next == Some(level),
        action: Some(ui.token(PlayLevel(level))),
        ..ListRow::default()
    })
}
