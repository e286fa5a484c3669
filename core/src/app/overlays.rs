//! What the app itself puts over any screen: alerts and modal questions.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::boundary::{Banner, Glyph, Prompt};
use crate::storage::StoreError;
use crate::text::Localize;
use crate::tr;
use crate::ui::{Links, Question, Shared};

/// The route in the tokens of the app's own buttons.
pub const ROUTE: u32 = 0;
/// More than this at once have one cause, and would only be a chore to dismiss.
const MAX_ALERTS: usize = 4;

#[derive(Default)]
pub struct Overlays {
    alerts: VecDeque<Alert>,
    pub question: Option<Question>,
    /// A link that the phone app could open. It is shown while there is no alert.
    pub offer: Option<String>,
}

#[derive(PartialEq)]
pub enum Alert {
    Store(StoreError),
    Shell { cause: String },
    FromScreen(String),
    JobPanicked,
    SaveResumed { saved: bool },
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    DismissAlert,
    OpenApp,
    Cancel,
    /// Over this route.
    LiftCurtain(u32),
    /// One of the current tab's sections.
    Section,
}

impl Overlays {
    /// Returns whether it is news.
    pub fn raise(&mut self, alert: Alert) -> bool {
        let same = |shown: &Alert| match (shown, &alert) {
            (
                Alert::Store(StoreError::Write { kind: a, .. }),
                Alert::Store(StoreError::Write { kind: b, .. }),
            ) => a == b,
            _ => *shown == alert,
        };
        let news = self.alerts.len() < MAX_ALERTS && !self.alerts.iter().any(same);
        if news {
            self.alerts.push_back(alert);
        }
        news
    }

    pub fn dismiss_alert(&mut self) {
        if self.alerts.pop_front().is_none() {
            self.offer = None;
        }
    }

    pub fn alert(&self, shared: &Shared) -> Option<Banner> {
        let links = Links::<Action>::new(ROUTE, shared);
        let dismiss = || {
            let button = links.button(tr!(links.text, "app-dismiss"), Action::DismissAlert);
            Some(button.icon_only(Glyph::Close))
        };
        let Some(alert) = self.alerts.front() else {
            return self.offer.as_ref().map(|_| Banner {
                buttons: vec![links.button(tr!(links.text, "browser-open-app"), Action::OpenApp)],
                dismiss: dismiss(),
                ..Banner::new(Glyph::Tower, tr!(links.text, "browser-offer"))
            });
        };
        let text = match alert {
            Alert::Store(error) => error.localize(&links.text),
            Alert::Shell { cause } => tr!(links.text, "app-effect-failed", cause = cause),
            Alert::FromScreen(words) => words.clone(),
            Alert::JobPanicked => tr!(links.text, "app-job-panicked"),
            Alert::SaveResumed { saved: true } => tr!(links.text, "app-save-resumed"),
            Alert::SaveResumed { saved: false } => tr!(links.text, "app-save-lost"),
        };
        let warning = *alert != Alert::SaveResumed { saved: true };
        let banner = Banner::new(if warning { Glyph::Warning } else { Glyph::Check }, text);
        Some(Banner { warning, dismiss: dismiss(), ..banner })
    }

    pub fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        let Question { title, text, choices } = self.question.as_ref()?;
        let links = Links::<Action>::new(ROUTE, shared);
        let cancel = links.button(tr!(links.text, "app-cancel"), Action::Cancel).outlined();
        Some(Prompt { title: title.clone(), text: text.clone(), choices: choices.clone(), cancel })
    }
}
