use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "pt-BR")]
    Brazilian,
    #[serde(rename = "pt-PT")]
    European,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Brazilian, Self::European];

    /// Its BCP 47 tag, which is also its folder in `core/locales/`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Brazilian => "pt-BR",
            Self::European => "pt-PT",
        }
    }

    /// Its name in its own words, so that someone lost in another language can find it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Brazilian => "Português (Brasil)",
            Self::European => "Português (Portugal)",
        }
    }

    /// Reads a BCP 47 tag or a POSIX locale such as `pt_PT.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        // As in CLDR, these regions take their Portuguese from Portugal, and all others from Brazil.
        const EUROPEAN: [&str; 12] =
            ["pt", "ao", "ch", "cv", "fr", "gq", "gw", "lu", "mo", "mz", "st", "tl"];
        let tag = tag.to_ascii_lowercase();
        let mut parts = tag.split(['-', '_', '.', '@']);
        match parts.next()? {
            "en" => Some(Self::English),
            "pt" if parts.take(2).any(|part| EUROPEAN.contains(&part)) => Some(Self::European),
            "pt" => Some(Self::Brazilian),
            _ => None,
        }
    }

    /// The first of the system's preferences that we speak, or else English.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::from_tag(tag.as_ref())).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::Language;
    use super::Language::*;

    #[test]
    fn the_first_language_we_speak_wins() {
        for (tags, language) in [
            (&["pt"][..], Brazilian),
            (&["pt-BR", "en"], Brazilian),
            (&["pt_PT.UTF-8"], European),
            (&["pt-Latn-AO"], European),
            (&["de-CH", "PT-mz", "en"], European),
            (&["en-PT", "pt-PT"], English),
            (&["ja"], English),
            (&[], English),
        ] {
            assert_eq!(Language::preferred(tags), language, "{tags:?}");
        }
    }
}
