//! The More tab: a way to everything that has no tab.

use serde::{Deserialize, Serialize};

use crate::boundary::{Glyph, Input};
use crate::ui::parts::signposts;
use crate::ui::{Cx, Destination, Screen, Ui};

pub struct More;

#[derive(Serialize, Deserialize)]
pub enum Action {
    Assessment,
    NewGame,
    Records,
    Classroom,
    Backup,
    Settings,
    About,
}

impl Screen for More {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(text.get("tab-more"));
        ui.card("assessment");
        let (title, detail) = (text.get("assess-title"), text.get("more-assessment"));
        ui.rows(vec![ui.link(Glyph::Clipboard, title, detail, Action::Assessment)]);
        ui.card("games");
        ui.rows(vec![
            ui.link(Glyph::Plus, text.get("new-title"), text.get("new-summary"), Action::NewGame),
            signposts::records(ui, Action::Records),
            signposts::classroom(ui, Action::Classroom),
        ]);
        ui.card("app");
        ui.rows(vec![
            ui.link(
                Glyph::Settings,
                text.get("settings-title"),
                text.get("more-settings"),
                Action::Settings,
            ),
            ui.link(
                Glyph::Save,
                text.get("backup-title"),
                text.get("backup-summary"),
                Action::Backup,
            ),
            ui.link(Glyph::Info, text.get("about-title"), text.get("more-about"), Action::About),
        ]);
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        cx.go(match action {
            Action::Assessment => Destination::Assessment,
            Action::NewGame => Destination::NewGame,
            Action::Records => Destination::Records,
            Action::Classroom => Destination::Classroom,
            Action::Backup => Destination::Backup,
            Action::Settings => Destination::Settings,
            Action::About => Destination::About,
        });
    }
}
