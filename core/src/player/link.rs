//! Links that open a code: in the app, or on its site.

use std::sync::Arc;

const SCHEME: &str = "hanoi:";

/// The address of the app's site, if it has one.
#[derive(Clone, Default)]
pub struct Site(Option<Arc<str>>);

impl Site {
    /// Empty for none.
    pub fn at(address: &str) -> Self {
        Self((!address.is_empty()).then(|| format!("{}/", address.trim_end_matches('/')).into()))
    }

    /// The site opens for anyone. The code is in the fragment, which no server is sent.
    pub fn link(&self, code: &str) -> String {
        self.0
            .as_ref()
            .map_or_else(|| to_app(code), |site| format!("{site}#{}", code.replace(' ', "")))
    }

    pub fn is_known(&self) -> bool {
        self.0.is_some()
    }

    pub fn privacy_policy(&self) -> Option<String> {
        self.0.as_ref().map(|site| format!("{site}privacy.html"))
    }
}

/// Such as `hanoi://48FPCK`.
pub fn to_app(code: &str) -> String {
    format!("{SCHEME}//{}", code.replace(' ', ""))
}

/// The code in a link of either kind, or in a message that holds one. Any other text is returned whole.
pub fn code_in(text: &str) -> &str {
    let lower = text.to_ascii_lowercase();
    let after = |start: &str| lower.find(start).map(|at| &text[at + start.len()..]);
    let address = after("https://").or_else(|| after("http://"));
    let on_site = address.and_then(|rest| rest.split_whitespace().next()?.split_once('#'));
    let Some(rest) = on_site.map(|(_, fragment)| fragment).or_else(|| after(SCHEME)) else {
        return text;
    };
    let rest = rest.trim_start_matches('/');
    rest.split(|end: char| end.is_whitespace() || "/?#&".contains(end)).next().unwrap_or(rest)
}
