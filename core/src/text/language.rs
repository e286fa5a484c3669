use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    Default,
    EnumCount,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(into = "&str", try_from = "String")]
pub enum Language {
    #[default]
    English,
    Brazilian,
    European,
    Spanish,
    French,
    German,
    Polish,
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.tag()
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        Self::ALL.into_iter().find(|language| language.tag() == tag).ok_or(tag)
    }
}

impl Language {
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    fn tag_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::English => ("en", "English"),
            Self::Brazilian => ("pt-BR", "Português (Brasil)"),
            Self::European => ("pt-PT", "Português (Portugal)"),
            Self::Spanish => ("es", "Español"),
            Self::French => ("fr", "Français"),
            Self::German => ("de", "Deutsch"),
            Self::Polish => ("pl", "Polski"),
        }
    }

    /// Its BCP 47 tag, which is also its folder in `core/locales/`.
    pub fn tag(self) -> &'static str {
        self.tag_and_name().0
    }

    /// Its name in its own words, so that someone lost in another language can find it.
    pub fn own_name(self) -> &'static str {
        self.tag_and_name().1
    }

    /// Reads a BCP 47 tag or a POSIX locale such as `pt_PT.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        // As in CLDR, these regions take their Portuguese from Portugal, and all others from Brazil.
        const EUROPEAN: [&str; 12] =
            ["pt", "ao", "ch", "cv", "fr", "gq", "gw", "lu", "mo", "mz", "st", "tl"];
        let tag = tag.to_ascii_lowercase();
        let mut parts = tag.split(['-', '_', '.', '@']);
        match parts.next()? {
            "pt" if parts.take(2).any(|part| EUROPEAN.contains(&part)) => Some(Self::European),
            "pt" => Some(Self::Brazilian),
            other => other.to_owned().try_into().ok(),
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
            (&["it-CH", "PT-mz", "en"], European),
            (&["de-CH", "en"], German),
            (&["es-419"], Spanish),
            (&["pl_PL.UTF-8"], Polish),
            (&["en-PT", "pt-PT"], English),
            (&["ja"], English),
            (&[], English),
        ] {
            assert_eq!(Language::preferred(tags), language, "{tags:?}");
        }
    }
}
