//! Portraits in rows, each a button.

use serde::Serialize;

use super::puzzles::joined;
use crate::boundary::Area;
use crate::scene::art;
use crate::scene::avatar::Avatar;
use crate::scene::draw::{circle, round_rect};
use crate::scene::lettering::{bold, sans};
use crate::scene::theme::GOLD;
use crate::ui::{Drawing, Ui};

const COLUMNS: usize = 3;

pub struct Portrait<A> {
    /// Without one, it is a plus.
    pub avatar: Option<Avatar>,
    pub name: String,
    pub detail: Option<String>,
    pub lit: bool,
    pub action: A,
}

/// Adds a figure for each row, so that a long list is drawn only as it comes into view.
pub fn add<A: Serialize>(portraits: usize, ui: &mut Ui<A>) {
    for row in 0..portraits.div_ceil(COLUMNS) {
        ui.plain(&format!("row-{row}"));
        ui.drawing(&row.to_string(), 104.0 + 40.0 * ui.text_growth());
    }
}

pub fn draw<A: Serialize>(
    figure: &str,
    portraits: impl Iterator<Item = Portrait<A>>,
    drawing: &mut Drawing<A>,
) {
    let (area, palette, font) = (drawing.area, drawing.palette, drawing.font);
    let (row, width) = (figure.parse::<usize>().unwrap_or(0), area.width / COLUMNS as f32);
    for (portrait, column) in portraits.skip(row.saturating_mul(COLUMNS)).zip(0..COLUMNS) {
        let tile = Area::new(width * column as f32, 0.0, width, area.height).inset(4.0, 2.5);
        let (center, radius) = ((tile.center().0, tile.y + 52.0), (tile.width * 0.38).min(40.0));
        drawing.card(tile, 20.0);
        if portrait.lit {
            drawing.add(round_rect(tile, 20.0).fill(palette.gold).stroke(GOLD, 2.5));
        }
        match portrait.avatar {
            Some(avatar) => drawing.extend(avatar.marks(center, radius, palette.card)),
            None => {
                drawing.add(circle(center, radius).fill(palette.tile).dashed(
                    palette.outline,
                    1.5,
                    5.0,
                ));
                drawing.extend(art::PLUS_ICON.icon(center, radius, palette.primary));
            }
        }
        let (words, y) = (tile.inset(6.0, 0.0), tile.y + 96.0 + 10.0 * font);
        let name_y = if portrait.detail.is_some() { y } else { y + 7.0 * font };
        drawing.write(words, name_y, &portrait.name, bold(15.0 * font, palette.ink).centred());
        if let Some(detail) = &portrait.detail {
            drawing.write(
                words,
                y + 18.0 * font,
                detail,
                sans(13.0 * font, palette.muted).centred(),
            );
        }
        drawing.hotspot(tile, joined([Some(portrait.name), portrait.detail]), portrait.action);
    }
}
