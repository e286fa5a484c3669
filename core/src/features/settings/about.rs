//! The About page: what this is, what it does with data, and whose work it stands on.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::boundary::{Effect, Glyph, Input, ListRow};
use crate::tr;
use crate::ui::{Cx, IN_BROWSER, Screen, Ui};

pub struct About;

#[derive(Serialize, Deserialize)]
pub enum Action {
    Read(usize),
    Policy,
}

/// One licence's text, and the libraries that come under it.
#[derive(Deserialize)]
struct Notice {
    licence: String,
    users: Vec<String>,
    paragraphs: Vec<String>,
}

/// `cargo xtask notices` writes the files. Apple's review refuses an app that names Android.
#[cfg(target_os = "android")]
const LINKED: &str = include_str!("../../../notices/android.json");
#[cfg(target_family = "wasm")]
const LINKED: &str = include_str!("../../../notices/web.json");
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
const LINKED: &str = include_str!("../../../notices/ios.json");

static NOTICES: LazyLock<Vec<Notice>> =
    LazyLock::new(|| serde_json::from_str(LINKED).unwrap_or_default());

impl Screen for About {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(tr!(text, "about-title"));
        ui.card("app");
        ui.heading(tr!(text, "app-name"));
        ui.muted(tr!(text, "about-version", version = env!("CARGO_PKG_VERSION")));
        ui.paragraph(tr!(text, "about-licence"));
        ui.card("privacy");
        ui.heading(tr!(text, "about-privacy-title"));
        if IN_BROWSER {
            ui.paragraph(tr!(text, "about-privacy-site"));
        } else {
            ui.paragraph(tr!(text, "about-privacy"));
            ui.paragraph(tr!(text, "about-privacy-assessment"));
        }
        if ui.shared.site.is_known() {
            ui.buttons(vec![
                ui.button(tr!(text, "privacy-title"), Action::Policy).icon(Glyph::Lock),
            ]);
        }
        ui.card("notices");
        ui.heading(tr!(text, "about-notices"));
        let row = |(index, notice): (usize, &Notice)| ListRow {
            title: match notice.users.as_slice() {
                [first, _, _, ..] => {
                    tr!(text, "about-and-others", first = first, others = notice.users.len() - 1)
                }
                few => few.join(", "),
            },
            detail: notice.licence.clone(),
            leads_on: true,
            action: Some(ui.token(Action::Read(index))),
            ..ListRow::default()
        };
        ui.rows(NOTICES.iter().enumerate().map(row).collect());
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Read(index) => NOTICES.get(index).into_iter().for_each(|it| cx.push(it)),
            Action::Policy => {
                let policy = cx.shared.site.privacy_policy();
                policy.into_iter().for_each(|url| cx.effect(Effect::OpenLink { url }));
            }
        }
    }
}

impl Screen for &'static Notice {
    type Action = ();
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<()>) {
        ui.title(self.licence.clone());
        ui.card("users");
        ui.paragraph(self.users.join(", "));
        ui.card("text");
        self.paragraphs.iter().for_each(|paragraph| ui.muted(paragraph.clone()));
    }

    fn act(&mut self, (): (), _: Input, _: &mut Cx<()>) {}
}
