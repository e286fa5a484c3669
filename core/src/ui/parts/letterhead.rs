//! The top of a printed page: the app's tower and name, and a code with its link.

use crate::boundary::{Area, Mark};
use crate::player::link::Site;
use crate::scene::draw::{Point, pill, round_rect};
use crate::scene::lettering::{bold, sans, serif};
use crate::scene::paper::{BLACK, Sheet};
use crate::scene::qr::qr;
use crate::text::Text;
use crate::tr;

pub const HEIGHT: f32 = 68.0;
const BOX_WIDTH: f32 = 160.0;

/// The app's sign, 28 points wide.
pub fn tower((x, y): Point, color: u32) -> [Mark; 4] {
    let parts = [(-6.0, 3.0, 18.0), (-5.0, 13.0, 6.0), (2.5, 20.0, 6.0), (10.0, 28.0, 6.0)];
    parts.map(|(down, width, height)| pill(Area::around((x, y + down), width, height)).fill(color))
}

/// Returns the room beside the code, whose upper half holds the name.
pub fn draw(code: Option<&str>, site: &Site, text: &Text, sheet: &mut Sheet) -> Area {
    let whole = Area { height: HEIGHT, ..sheet.area };
    let room = Area { width: whole.width - code.map_or(0.0, |_| BOX_WIDTH + 16.0), ..whole };
    let (x, y) = (whole.x + 14.0, whole.y + 17.0);
    sheet.marks.extend(tower((x, y), BLACK));
    sheet.write(
        Area::new(x + 24.0, 0.0, room.width - 38.0, 0.0),
        y,
        tr!(text, "app-name"),
        serif(22.0, BLACK),
    );
    if let Some(code) = code {
        let frame = Area::new(whole.right() - BOX_WIDTH, whole.y, BOX_WIDTH, HEIGHT);
        let square = Area::new(frame.right() - HEIGHT, frame.y, HEIGHT, HEIGHT).inset(2.0, 2.0);
        let words = Area::new(frame.x + 8.0, 0.0, square.x - frame.x - 10.0, 0.0);
        sheet.add(round_rect(frame, 7.0).stroke(BLACK, 1.0));
        sheet.write(words, frame.y + 19.0, tr!(text, "paper-code"), sans(9.0, BLACK).centred());
        sheet.write(words, frame.y + 42.0, code, bold(24.0, BLACK).centred());
        sheet.add(qr(&site.link(code), square).fill(BLACK));
    }
    room
}
