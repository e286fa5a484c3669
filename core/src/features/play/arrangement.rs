//! Where the parts of the game's screen go. Nothing lies over the board: a card takes its room from
//! the sky, or sits beside it.

use super::banner::Remark;
use super::ceremony::Ceremony;
use super::{Action, BOARD, CEREMONY, GameView, PROGRESS, Play, view};
use crate::boundary::{BlockKind, Command, CommandStyle, Margin, Pane, Panel};
use crate::tr;
use crate::ui::layout::{GAP, Size, centred, scrolling};
use crate::ui::parts::puzzles::joined;
use crate::ui::{Layout, Screen, Ui};

const PHONE_PANEL_WIDTH: f32 = 296.0;
const TABLET_PANEL_WIDTH: f32 = 340.0;
/// In less height than this, a card would leave the disks too thin.
const ROOMY_HEIGHT: f32 = 660.0;

impl Play {
    pub(super) fn arrange(&self, ui: &mut Ui<Action>) {
        let (window, view) = (ui.shared.window, self.view(ui));
        let room = window.room(self.flags());
        ui.title(view.title.clone());
        let said = view.victory.as_ref().map(ToString::to_string).or_else(|| self.demo_words(ui));
        let board = ui.stage(BOARD, said.unwrap_or_default());
        let panes = match () {
            () if self.ceremony.is_some_and(Ceremony::has_begun) => {
                vec![ui.stage(CEREMONY, String::new())]
            }
            () if self.tutorial.is_some() => {
                ui.plain("progress");
                ui.drawing(PROGRESS, 60.0);
                vec![Pane { head: ui.take_panels(Margin::default()), ..board }]
            }
            () if window.is_sideways() => self.sideways(view, board, ui),
            () if room.width < 520.0 || room.width < room.height * 1.1 => {
                vec![self.upright(view, board, room, ui)]
            }
            () => tablet(view, board, ui),
        };
        ui.layout(Layout::Panes(panes));
    }

    fn upright(&self, view: GameView, board: Pane, room: Size, ui: &mut Ui<Action>) -> Pane {
        let is_pictured = ui.shared.player.games.current().puzzle().goal().tower_peg().is_none();
        let cramped = room.height
            < ROOMY_HEIGHT * ui.font_scale().min(1.1) + if is_pictured { 60.0 } else { 0.0 };
        let (mut head, has_card) = (Vec::new(), view.banner.is_some() || view.speed.is_some());
        // With too little sky, a card takes the place of the counters, and a hint that of the bar too.
        if !(cramped && matches!(self.remark, Some(Remark::Hint(_)))) {
            head = toolbar(&view, None, tools(&view), String::new(), ui);
        }
        if view.victory.is_none() && !(cramped && has_card) {
            let inline = room.height < 400.0;
            let around = if inline { 0.0 } else { 5.0 };
            ui.plain("counters");
            ui.block(BlockKind::Counters { stats: view.stats.clone(), inline });
            head.extend(ui.take_panels(Margin {
                top: around,
                bottom: around,
                ..centred(560.0, room.width)
            }));
        }
        advice(&view, ui);
        head.extend(ui.take_panels(Margin { top: 4.0, bottom: 2.0, ..centred(560.0, room.width) }));

        // Three labels do not fit in one row of a narrow screen.
        let terse = room.width < 360.0 * ui.font_scale().min(1.3) && view.controls.len() > 2;
        let shorten = |button: Command| match button.style {
            CommandStyle::Tonal if terse => button.style(CommandStyle::IconOnly),
            _ => button,
        };
        ui.plain("controls");
        ui.buttons(view.controls.into_iter().map(shorten).collect());
        let around = if room.height < 400.0 { 2.0 } else { 8.0 };
        let foot =
            ui.take_panels(Margin { top: around, bottom: around, ..centred(560.0, room.width) });
        Pane { head, foot, ..board }
    }

    /// One bar, and the rest is board.
    fn sideways(&self, mut view: GameView, board: Pane, ui: &mut Ui<Action>) -> Vec<Pane> {
        let is_brief = self.remark.as_ref().is_some_and(Remark::is_brief);
        let status = match view.banner.take_if(|_| is_brief) {
            Some(remark) => remark.text,
            None if view.victory.is_some() => String::new(),
            None => {
                joined(view.stats.iter().map(|stat| Some(format!("{} {}", stat.label, stat.value))))
            }
        };
        view.menu.insert(0, view.restart.clone());
        let buttons = view.controls.iter().chain(&view.pause).cloned().collect();
        let mut head = toolbar(&view, Some(view.way_out.clone()), buttons, status, ui);
        advice(&view, ui);
        if view.speed.is_none() && view.banner.is_none_or(|banner| banner.buttons.is_empty()) {
            head.extend(ui.take_panels(Margin { bottom: 0.0, ..inset(GAP) }));
            return vec![Pane { head, ..board }];
        }
        // Beside a tall card the bar would have too little width.
        let cards = ui.take_panels(Margin { top: 8.0, ..inset(8.0) });
        ui.plain("controls");
        ui.buttons(view.controls);
        let foot = ui.take_panels(inset(8.0));
        vec![board, Pane { width: Some(PHONE_PANEL_WIDTH), foot, ..scrolling(None, cards) }]
    }
}

fn tablet(view: GameView, board: Pane, ui: &mut Ui<Action>) -> Vec<Pane> {
    let head = toolbar(&view, None, tools(&view), String::new(), ui);
    let margin = inset(20.0);
    ui.plain("task");
    ui.heading(view.title.clone());
    let mut stats = view.stats.clone();
    stats.iter_mut().take(1).for_each(|moves| moves.prominent = true);
    ui.stats(stats);
    let mut panels = ui.take_panels(Margin { top: 20.0, ..margin });
    advice(&view, ui);
    if let recent @ [_, ..] = &view::recent_moves(ui)[..] {
        ui.plain("recent");
        ui.heading(tr!(ui.text, "play-recent"));
        ui.rows(recent.to_vec());
    }
    panels.extend(ui.take_panels(Margin { top: 8.0, ..margin }));

    let mut others = view.controls;
    let main = Vec::from_iter(others.pop());
    ui.plain("controls");
    [others, main].into_iter().filter(|row| !row.is_empty()).for_each(|row| ui.buttons(row));
    let foot = ui.take_panels(Margin { top: 8.0, bottom: 20.0, ..margin });
    let side = Pane { width: Some(TABLET_PANEL_WIDTH), foot, ..scrolling(None, panels) };
    vec![Pane { head, ..board }, side]
}

fn tools(view: &GameView) -> Vec<Command> {
    view.pause.iter().chain([&view.restart]).cloned().collect()
}

/// Where the size cannot be changed, the bar starts with the way out.
fn toolbar(
    view: &GameView,
    lead: Option<Command>,
    buttons: Vec<Command>,
    status: String,
    ui: &mut Ui<Action>,
) -> Vec<Panel> {
    let (less, more) = view.stepper.clone().unzip();
    let lead = lead.or_else(|| less.is_none().then(|| view.way_out.clone()));
    let start = if lead.is_some() { 4.0 } else { GAP };
    ui.plain("toolbar");
    ui.block(BlockKind::Toolbar {
        lead,
        title: view.name.clone(),
        detail: view.detail.clone(),
        less,
        more,
        status,
        buttons,
        menu_label: tr!(ui.text, "play-menu"),
        menu: view.menu.clone(),
    });
    ui.take_panels(Margin { start, top: 4.0, end: 2.0, bottom: 0.0 })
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

fn inset(side: f32) -> Margin {
    Margin { start: side, top: 0.0, end: side, bottom: 8.0 }
}
