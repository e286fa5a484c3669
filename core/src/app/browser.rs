//! What only a browser's shell has to tell the app, or to say. It shows with the next view.

use std::io::ErrorKind;

use super::App;
use super::overlays::{Alert, ROUTE};
use crate::boundary::Prompt;
use crate::player::{code, link};
use crate::storage::StoreError;
use crate::tr;
use crate::ui::Links;
use crate::ui::parts::puzzles::joined;

impl App {
    /// Offers to open this link's code in the phone app.
    pub fn offer_phone_app(&mut self, url: &str) {
        self.overlays.offer = code::read(url).is_ok().then(|| link::to_app(link::code_in(url)));
    }

    /// The browser has refused to store changes: for lack of room, if `full`.
    pub fn storage_failed(&mut self, full: bool) {
        self.overlays.raise(if full {
            Alert::Store(StoreError::Write { file: String::new(), kind: ErrorKind::StorageFull })
        } else {
            Alert::FromScreen(tr!(self.shared.text(), "browser-unsaved"))
        });
    }

    /// Shown in place of the app once another tab has taken over what is stored. Its one button
    /// starts the app again.
    pub fn displaced(&self) -> Prompt {
        let links = Links::<()>::new(ROUTE, &self.shared);
        Prompt {
            title: tr!(links.text, "browser-displaced-title"),
            text: tr!(links.text, "browser-displaced"),
            choices: Vec::new(),
            cancel: links.button(tr!(links.text, "browser-use-here"), ()).primary(),
        }
    }

    /// What a tab is called while it shows a page with this title.
    pub fn window_title(&self, page: &str) -> String {
        let name = tr!(self.shared.text(), "app-name");
        joined([(page != name).then(|| page.to_owned()), Some(name)])
    }

    /// Said before a reload. Ask in advance, as a panic there leaves nothing to ask.
    pub fn last_words(&self) -> String {
        tr!(self.shared.text(), "browser-fault")
    }
}
