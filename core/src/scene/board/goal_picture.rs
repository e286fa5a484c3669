//! The goal as a small framed board.

use hanoi_puzzle::{Peg, Position, Variant};

use super::layout::Layout;
use super::{Board, Setting};
use crate::boundary::{Area, Face, Mark, TextAnchor};
use crate::scene::draw::{caption, circle, polygon, round_rect};
use crate::scene::miniature::Miniature;
use crate::scene::{Canvas, art};

/// The height that gives each disk of the tallest stack a readable number.
pub fn wanted_height(goal: Position, variant: Variant) -> f32 {
    let tallest = variant.pegs().iter().map(|&peg| goal.height(peg)).max().unwrap_or(1);
    62.0 + (f32::from(tallest) + 0.5) * 22.0
}

/// In an assessment it is the same on both sides, and its disks are numbered as the board's are.
pub fn paint(goal: Position, of: &Board, frame: Area, word: &str, canvas: &Canvas) -> Vec<Mark> {
    let (palette, variant, settled) = (canvas.palette, of.variant, of.settled());
    let is_plain = of.setting == Setting::Plain;
    let rim = if is_plain { palette.outline } else { palette.star };
    let size = (frame.height * 0.09).clamp(11.0, 20.0).min(frame.height * 0.16);
    let mut marks = vec![round_rect(frame, size * 1.3).fill(palette.card).stroke(rim, 1.8)];

    let title =
        Area::new(frame.x + size, frame.y + size * 0.35, frame.width - size * 2.0, size * 1.5);
    let (_, middle) = title.center();
    let (name, anchor) = match is_plain {
        true => (title, TextAnchor::Middle),
        false => {
            marks.extend(art::FLAG_ICON.icon(
                (title.x + size * 0.5, middle),
                size * 1.2,
                palette.primary,
            ));
            (
                Area::new(title.x + size * 1.4, title.y, title.width * 0.4, title.height),
                TextAnchor::Start,
            )
        }
    };
    marks.push(caption(name, word, size * 1.05, Face::SerifBold, anchor).fill(palette.ink));
    if let Some(settled) = settled.filter(|&settled| settled > 0) {
        let tick = (title.right() - size * 0.55, middle);
        let count = Area { width: (title.width - size * 1.5).max(0.0), ..title };
        let words = format!("{settled}/{}", goal.disks());
        marks.push(caption(count, words, size, Face::SansBold, TextAnchor::End).fill(palette.hint));
        marks.push(circle(tick, size * 0.55).fill(palette.hint));
        marks.extend(art::CHECK_ICON.icon(tick, size * 0.8, palette.card));
    }

    let top = title.bottom();
    let board = Area::new(frame.x, top, frame.width, frame.bottom() - top - size * 0.3);
    let (pegs, letters, ticked) = (variant.pegs(), Some(size * 0.9), settled.unwrap_or(0));
    let miniature = Miniature {
        position: goal,
        pegs,
        flag: None,
        letters,
        numbered: canvas.disk_numbers || !is_plain,
        ticked,
        arrow: None,
    };
    marks.extend(miniature.paint(board.inset(size * 0.6, 0.0), canvas));
    marks
}

/// The finished tower in a speech bubble over the flag, if the sky has room.
pub fn bubble(board: &Board, layout: &Layout, canvas: &Canvas) -> Vec<Mark> {
    let Some((goal, peg)) = board.goal.zip(board.flagged_peg()) else { return Vec::new() };
    let (x, tip) =
        (layout.peg_x(peg), layout.tip() - layout.flag_height() - layout.disk_height * 0.7);
    let size = (layout.pitch * 0.84).min(150.0).min(tip - 18.0);
    if size < 64.0 {
        return Vec::new();
    }
    let (frame, card) =
        (Area::new(x - size / 2.0, tip - 12.0 - size, size, size), canvas.palette.card);
    let pegs = &Peg::ALL[peg.index()..=peg.index()];
    let tower = Miniature {
        position: goal,
        pegs,
        flag: Some(peg),
        letters: None,
        numbered: false,
        ticked: 0,
        arrow: None,
    };
    let mut marks = vec![
        round_rect(frame, size * 0.24).fill(card).stroke(canvas.palette.line, 1.0),
        polygon([(x - 11.0, tip - 13.5), (x + 11.0, tip - 13.5), (x, tip)]).fill(card),
    ];
    marks.extend(tower.paint(frame.inset(size * 0.15, size * 0.11), canvas));
    marks
}
