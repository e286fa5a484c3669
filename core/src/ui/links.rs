//! Turns a screen's typed actions into the tokens that controls carry, and back to its route.

use std::marker::PhantomData;

use serde::Serialize;

use super::Shared;
use crate::boundary::{Command, CommandStyle, Glyph, ListRow};
use crate::text::Text;

pub struct Links<'a, A> {
    pub shared: &'a Shared,
    pub text: Text,
    route: u32,
    action: PhantomData<A>,
}

impl<'a, A: Serialize> Links<'a, A> {
    pub fn new(route: u32, shared: &'a Shared) -> Self {
        Self { shared, text: shared.text(), route, action: PhantomData }
    }

    /// For painting, which reads no token.
    pub fn unrouted(shared: &'a Shared) -> Self {
        Self::new(0, shared)
    }

    pub fn token(&self, action: impl Into<A>) -> String {
        self.address(&serde_json::to_string(&action.into()).unwrap_or_default())
    }

    /// The token of this screen's figure or action called `name`.
    pub fn address(&self, name: &str) -> String {
        format!("{}:{name}", self.route)
    }

    pub fn font_scale(&self) -> f32 {
        self.shared.canvas(1.0, 1.0, 0, 0).font_scale
    }

    /// How much drawn text grows, and so the figure that holds it. A tablet's is larger too.
    pub fn text_growth(&self) -> f32 {
        self.font_scale().clamp(if self.shared.window.is_tablet() { 1.3 } else { 1.0 }, 2.0)
    }

    /// Whether text is too large for a phone to fit a wide table, or a row of labelled buttons.
    pub fn has_large_font(&self) -> bool {
        self.font_scale() > 1.25
    }

    /// A tonal button. Restyle it with [`Command`]'s methods.
    pub fn button(&self, label: String, action: impl Into<A>) -> Command {
        Command {
            label,
            icon: None,
            style: CommandStyle::Tonal,
            enabled: true,
            action: self.token(action),
        }
    }

    /// A row that leads to another page.
    pub fn link(
        &self,
        icon: Glyph,
        title: String,
        detail: String,
        action: impl Into<A>,
    ) -> ListRow {
        ListRow {
            icon: Some(icon),
            title,
            detail,
            leads_on: true,
            action: Some(self.token(action)),
            ..ListRow::default()
        }
    }
}

/// The route that a token belongs to, and the rest of it.
pub fn split_token(token: &str) -> Option<(u32, &str)> {
    let (route, name) = token.split_once(':')?;
    Some((route.parse().ok()?, name))
}
