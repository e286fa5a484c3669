//! A board as a PNG, to save, share or edit.

use hanoi_puzzle::{Position, Variant};
use serde::{Deserialize, Serialize};

use crate::boundary::{Effect, Glyph, Handover, Mark};
use crate::scene::Canvas;
use crate::scene::board::{Board, Setting};
use crate::text::Localize;
use crate::tr;
use crate::ui::{Cx, IN_BROWSER};

const WIDTH: f32 = 640.0;
const HEIGHT: f32 = 480.0;
const PIXELS_A_UNIT: f32 = 2.5;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum PictureAction {
    Ask,
    Save,
    Share,
    Edit,
}

/// Send [`PictureAction::Ask`] from a button, and pass every `PictureAction` here.
pub fn act<A: Serialize + From<PictureAction>>(
    action: PictureAction,
    variant: Variant,
    position: Position,
    goal: Position,
    cx: &mut Cx<A>,
) {
    let how = match action {
        PictureAction::Ask => return ask(cx),
        PictureAction::Save => Handover::Save,
        PictureAction::Share => Handover::Share,
        PictureAction::Edit => Handover::Edit,
    };
    let mut board = Board::new(variant, position, Setting::Scenery(0));
    board.set_goal(Some(goal));
    let canvas = Canvas { font_scale: 1.0, ..cx.shared.canvas(WIDTH, HEIGHT, cx.now, 0) };
    let frame = board.frame(&canvas, &tr!(cx.text, "board-goal"));
    let marks = frame.still.into_iter().flatten().chain(frame.moving).collect();
    hand_over(&format!("hanoi-{position}.png"), &canvas, marks, how, String::new(), cx);
}

/// Has the shell paint marks into a PNG, and hand it over with `text`.
pub fn hand_over<A: Serialize>(
    name: &str,
    canvas: &Canvas,
    marks: Vec<Mark>,
    how: Handover,
    text: String,
    cx: &mut Cx<A>,
) {
    let (Canvas { width, height, .. }, scale) = (*canvas, PIXELS_A_UNIT);
    match cx.shared.store.draft(name, "image/png") {
        Ok(draft) => cx.effect(Effect::Picture {
            file: draft.keep(),
            how,
            width,
            height,
            scale,
            marks,
            text,
        }),
        Err(error) => cx.alert(error.localize(&cx.text)),
    }
}

fn ask<A: Serialize + From<PictureAction>>(cx: &mut Cx<A>) {
    let (links, text) = (cx.links(), cx.text);
    let mut choices = vec![
        links.button(tr!(text, "export-save"), PictureAction::Save).icon(Glyph::Save),
        links.button(tr!(text, "export-share"), PictureAction::Share).icon(Glyph::Share),
    ];
    if !IN_BROWSER {
        choices
            .push(links.button(tr!(text, "picture-edit"), PictureAction::Edit).icon(Glyph::Edit));
    }
    cx.ask(tr!(text, "picture-title"), String::new(), choices);
}
