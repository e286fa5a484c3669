//! The More tab: a way to everything that has no tab.

use serde::{Deserialize, Serialize};

use crate::boundary::{Glyph, Input};
use crate::tr;
use crate::ui::{Cx, Destination, IN_BROWSER, Screen, Ui};

pub struct More;

#[derive(Serialize, Deserialize)]
pub enum Action {
    Assessment,
    Players,
    Classroom,
    Backup,
    Settings,
    About,
}

impl Screen for More {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(tr!(text, "tab-more"));
        if !IN_BROWSER {
            ui.card("assessment");
            let (title, detail) = (tr!(text, "assess-title"), tr!(text, "more-assessment"));
            ui.rows(vec![ui.link(Glyph::Clipboard, title, detail, Action::Assessment)]);
        }
        ui.card("games");
        ui.rows(vec![
            ui.link(
                Glyph::People,
                tr!(text, "players-title"),
                tr!(text, "players-summary"),
                Action::Players,
            ),
            ui.link(
                Glyph::Chart,
                tr!(text, "class-title"),
                tr!(text, "class-summary"),
                Action::Classroom,
            ),
        ]);
        ui.card("app");
        ui.rows(vec![
            ui.link(
                Glyph::Settings,
                tr!(text, "settings-title"),
                tr!(text, "more-settings"),
                Action::Settings,
            ),
            ui.link(
                Glyph::Save,
                tr!(text, "backup-title"),
                tr!(text, "backup-summary"),
                Action::Backup,
            ),
            ui.link(Glyph::Info, tr!(text, "about-title"), tr!(text, "more-about"), Action::About),
        ]);
        if IN_BROWSER {
            ui.plain("assessment");
            ui.muted(tr!(text, "browser-no-assessment"));
        }
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        cx.go(match action {
            Action::Assessment => Destination::Assessment,
            Action::Players => Destination::Players,
            Action::Classroom => Destination::Classroom,
            Action::Backup => Destination::Backup,
            Action::Settings => Destination::Settings,
            Action::About => Destination::About,
        });
    }
}
