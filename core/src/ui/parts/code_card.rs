//! A code, large enough to read across a room, with its link as a QR code.

use serde::Serialize;

use super::puzzles::joined;
use crate::boundary::Glyph;
use crate::boundary::{Area, Face, Input};
use crate::scene::draw::round_rect;
use crate::scene::lettering::{Lettering, sans, serif};
use crate::scene::qr::qr;
use crate::scene::theme::{CREAM, GOLD, INK, PALE_GOLD, WHITE, lacquer, with_alpha};
use crate::tr;
use crate::ui::Layout;
use crate::ui::{Cx, Drawing, Screen, ScreenFlags, Ui};

/// The name of its figure.
pub const CODE_CARD: &str = "code";

#[derive(Clone)]
pub struct CodeCard {
    pub title: String,
    pub code: String,
    /// What the code holds.
    pub detail: String,
    /// What to do with it.
    pub footer: String,
}

impl CodeCard {
    /// With `upright`, the QR code stands under the words, and not beside them.
    pub fn add<A: Serialize>(upright: bool, ui: &mut Ui<A>) {
        ui.drawing(CODE_CARD, if upright { 420.0 } else { 200.0 });
    }

    pub fn draw<A: Serialize>(&self, drawing: &mut Drawing<A>) {
        let area = drawing.area;
        drawing.add(round_rect(area, 22.0).shaded(&lacquer(&drawing.palette)));
        drawing.add(round_rect(area.inset(7.0, 7.0), 16.0).stroke(with_alpha(GOLD, 0.6), 1.2));
        let unit = area.height.min(area.width * 1.35) / 100.0;
        let inner = area.inset(14.0 + 2.0 * unit, 14.0 + 2.0 * unit);
        let (x, y) = inner.center();
        // The middles of the title, the code, the detail and the footer; and the size of small text.
        let (words, square, rows, small) = if area.width > area.height * 1.3 {
            let side = (inner.height * 0.82).min(inner.width * 0.45);
            let square = Area::new(inner.right() - side, y - side / 2.0 - 7.0 * unit, side, side);
            let words = Area { width: inner.width - side - 4.0 * unit, ..inner };
            let rows =
                [y - 28.0 * unit, y - 8.0 * unit, y + 12.0 * unit, inner.bottom() - 4.0 * unit];
            (words, square, rows, (4.5 * unit).max(14.0))
        } else {
            let square = Area::around((x, y + 11.0 * unit), 48.0 * unit, 48.0 * unit);
            (inner, square, [-40.0, -29.0, -18.0, 40.5].map(|down| y + down * unit), 3.6 * unit)
        };
        let large = (rows[2] - rows[0]) * 0.62;
        drawing.write(words, rows[0], &self.title, serif(small * 1.2, PALE_GOLD).centred());
        drawing.write(
            words,
            rows[1],
            &self.code,
            Lettering::new(Face::MonoBold, large, CREAM).centred(),
        );
        drawing.write(words, rows[2], &self.detail, sans(small, PALE_GOLD).centred());
        drawing.write(inner, rows[3], &self.footer, sans(small, CREAM).centred());
        drawing.add(round_rect(square, square.width * 0.06).fill(WHITE));
        drawing.add(qr(&drawing.links.shared.site.link(&self.code), square).fill(INK));
        let said = [&self.title, &self.code, &self.detail, &self.footer];
        drawing.say(area, joined(said.map(|words| Some(words.clone()))));
    }
}

/// As a screen, it fills the window, for a projector.
impl Screen for CodeCard {
    type Action = ();
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<()>) {
        ui.title(self.title.clone());
        ui.layout(Layout::Stage { figure: ui.address(CODE_CARD), description: String::new() });
        ui.plain("close");
        ui.buttons(vec![ui.button(tr!(ui.text, "app-back"), ()).icon(Glyph::Close)]);
    }

    fn act(&mut self, (): (), _: Input, cx: &mut Cx<()>) {
        cx.close();
    }

    fn draw(&self, _: &str, drawing: &mut Drawing<()>) {
        self.draw(drawing);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { immersive: true, keep_screen_on: true, ..ScreenFlags::default() }
    }
}
