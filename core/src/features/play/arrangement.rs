//! Where the parts of the game's screen go. No message or card ever resizes the board: they float
//! over its sky, or sit in the side panel.

use super::{Action, GameView};
use crate::boundary::{BlockKind, Margin, Pane, PaneBody, Panel, Victory};
use crate::tr;
use crate::ui::layout::{GAP, Size, centred, pane, scrolling};
use crate::ui::{Layout, Shared, Ui};

const PHONE_PANEL_WIDTH: f32 = 296.0;
const TABLET_PANEL_WIDTH: f32 = 320.0;
const WIN_CARD_WIDTH: f32 = 444.0;
/// About what the toolbar, the counters and the controls take from an upright board.
const UPRIGHT_CHROME_HEIGHT: f32 = 192.0;

enum Arrangement {
    Upright,
    /// A phone on its side: the board gets the whole height.
    Sideways,
    Tablet,
}

impl Arrangement {
    fn of(room: Size) -> Self {
        match () {
            () if room.width < 520.0 || room.width < room.height * 1.1 => Self::Upright,
            () if room.height < 540.0 => Self::Sideways,
            () => Self::Tablet,
        }
    }
}

/// Whether the board is too low to share with a long banner or a tall card.
pub fn is_cramped(shared: &Shared) -> bool {
    let room = shared.window.room(false);
    let upright = matches!(Arrangement::of(room), Arrangement::Upright);
    room.height - if upright { UPRIGHT_CHROME_HEIGHT } else { 0.0 } < 420.0
}

pub fn arrange(view: GameView, ui: &mut Ui<Action>) {
    let room = ui.shared.window.room(false);
    ui.title(view.title.clone());
    let panes = match Arrangement::of(room) {
        Arrangement::Upright => vec![upright(view, room, ui)],
        Arrangement::Sideways => sideways(view, room.width - PHONE_PANEL_WIDTH, ui),
        Arrangement::Tablet => tablet(view, room.width - TABLET_PANEL_WIDTH, ui),
    };
    ui.layout(Layout::Panes(panes));
}

fn upright(view: GameView, room: Size, ui: &mut Ui<Action>) -> Pane {
    let short = room.height < 400.0;
    let mut head = toolbar(&view, room.width, if short { 0.0 } else { 4.0 }, ui);
    head.extend(counters(&view, short, ui));

    advice(&view, ui);
    let mut floating = ui.take_panels(Margin { top: 4.0, ..centred(520.0, room.width) });
    let is_tall = view.victory.is_some() || view.banner.is_some_and(|it| it.dismiss.is_some());
    floating.extend(win_card(view.victory, centred(WIN_CARD_WIDTH, room.width), ui));
    if let Some(first) = floating.first_mut().filter(|_| is_tall && is_cramped(ui.shared)) {
        // It would hide the pegs, so it hides the counters instead.
        first.margin.top = if short { -20.0 } else { -54.0 };
    }

    ui.plain("controls");
    ui.block(BlockKind::Tiles { buttons: view.controls.into(), labelled: !short });
    let around = if short { 2.0 } else { 8.0 };
    let foot = ui.take_panels(Margin { top: around, bottom: around, ..centred(560.0, room.width) });
    Pane { head, foot, ..board(floating, ui) }
}

fn sideways(view: GameView, board_width: f32, ui: &mut Ui<Action>) -> Vec<Pane> {
    let mut head = toolbar(&view, PHONE_PANEL_WIDTH, 4.0, ui);
    head.extend(counters(&view, false, ui));
    advice(&view, ui);
    if view.banner.is_none() && view.speed.is_none() {
        ui.plain("recent");
        ui.rows(view.recent);
    }
    let body = scrolling(None, ui.take_panels(inset(GAP, 8.0)));
    ui.plain("controls");
    ui.block(BlockKind::Tiles { buttons: view.controls.into(), labelled: true });
    let foot = ui.take_panels(Margin { top: 8.0, ..inset(8.0, 8.0) });
    let floating = win_card(view.victory, at_start(320.0, board_width), ui);
    vec![board(floating, ui), Pane { width: Some(PHONE_PANEL_WIDTH), head, foot, ..body }]
}

fn tablet(view: GameView, board_width: f32, ui: &mut Ui<Action>) -> Vec<Pane> {
    let mut floating = toolbar(&view, board_width, GAP, ui);
    floating.extend(win_card(view.victory.clone(), at_start(WIN_CARD_WIDTH, board_width), ui));

    let margin = inset(20.0, 8.0);
    ui.plain("task");
    ui.heading(view.title.clone());
    let mut stats = view.stats.clone();
    stats.iter_mut().take(1).for_each(|moves| moves.prominent = true);
    ui.stats(stats);
    let mut panels = ui.take_panels(Margin { top: 20.0, ..margin });
    advice(&view, ui);
    if !view.recent.is_empty() {
        ui.plain("recent");
        ui.heading(tr!(ui.text, "play-recent"));
        ui.rows(view.recent);
    }
    panels.extend(ui.take_panels(Margin { top: 8.0, ..margin }));

    let [undo, redo, hint, step, auto] = view.controls;
    ui.plain("controls");
    [vec![hint], vec![undo, redo], vec![step, auto]].into_iter().for_each(|row| ui.buttons(row));
    let foot = ui.take_panels(Margin { top: 8.0, bottom: 20.0, ..margin });
    let side = Pane { width: Some(TABLET_PANEL_WIDTH), foot, ..scrolling(None, panels) };
    vec![board(floating, ui), side]
}

fn board(floating: Vec<Panel>, ui: &Ui<Action>) -> Pane {
    let (figure, description) = (ui.address("board"), String::new());
    pane(PaneBody::Stage { figure, description, inset: 0.0, floating })
}

fn toolbar(view: &GameView, width: f32, top: f32, ui: &mut Ui<Action>) -> Vec<Panel> {
    let (band, none) = (view.band.clone(), String::new());
    let narrow = width < 354.0 * ui.font_scale().min(1.3);
    let (detail, chip) = if narrow { (band, none) } else { (none, band) };
    ui.plain("toolbar");
    ui.block(BlockKind::Toolbar {
        value: view.size.clone(),
        detail,
        less: view.fewer.clone(),
        more: view.more.clone(),
        chip,
        buttons: vec![view.restart.clone()],
        menu_label: tr!(ui.text, "play-menu"),
        menu: view.menu.clone(),
    });
    ui.take_panels(Margin { start: GAP, top, end: 2.0, bottom: 0.0 })
}

fn counters(view: &GameView, inline: bool, ui: &mut Ui<Action>) -> Vec<Panel> {
    let around = if inline { 0.0 } else { 6.0 };
    ui.plain("counters");
    ui.block(BlockKind::Counters { stats: view.stats.clone(), inline });
    ui.take_panels(Margin { top: around, ..inset(GAP, around) })
}

fn advice(view: &GameView, ui: &mut Ui<Action>) {
    if let Some(banner) = view.banner.clone() {
        ui.plain("banner");
        ui.block(BlockKind::Message { banner });
    }
    if let Some(slider) = view.speed.clone() {
        ui.card("speed");
        ui.block(slider);
    }
}

fn win_card(victory: Option<Victory>, margin: Margin, ui: &mut Ui<Action>) -> Vec<Panel> {
    if let Some(victory) = victory {
        ui.plain("win");
        ui.block(BlockKind::Win { victory });
    }
    ui.take_panels(Margin { top: 4.0, ..margin })
}

fn inset(side: f32, bottom: f32) -> Margin {
    Margin { start: side, top: 0.0, end: side, bottom }
}

/// Keeps a card away from the last peg, where the finished tower usually stands.
fn at_start(most: f32, width: f32) -> Margin {
    Margin { end: (width - most).max(0.0) + GAP, ..inset(GAP, 0.0) }
}
