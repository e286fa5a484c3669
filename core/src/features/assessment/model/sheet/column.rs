//! The columns of a protocol, and the titles that they answer to.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Start,
    Goal,
    MoveLimit,
    TimeLimit,
    Attempts,
    Preview,
    ShowMoves,
    ShowClock,
    AllowUndo,
    AllowHint,
    StopAfter,
}

impl Column {
    /// Its title in the manual.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
            Self::MoveLimit => "move_limit",
            Self::TimeLimit => "time_limit_s",
            Self::Attempts => "attempts",
            Self::Preview => "preview_s",
            Self::ShowMoves => "show_moves",
            Self::ShowClock => "show_clock",
            Self::AllowUndo => "allow_undo",
            Self::AllowHint => "allow_hint",
            Self::StopAfter => "stop_after",
        }
    }

    pub(super) fn titled(title: &str) -> Option<Self> {
        Some(match bare(title).as_str() {
            "start" | "inicio" | "incio" => Self::Start,
            "goal" | "meta" | "objetivo" => Self::Goal,
            "movelimit" | "limitejogadas" | "limitedejogadas" => Self::MoveLimit,
            "timelimits" | "timelimit" | "timelimitsec" | "timelimitseconds" | "limitetempos"
            | "limitedetempos" => Self::TimeLimit,
            "attempts" | "tentativas" => Self::Attempts,
            "previews" | "preview" | "previewsec" | "previewseconds" => Self::Preview,
            "showmoves" => Self::ShowMoves,
            "showclock" => Self::ShowClock,
            "allowundo" => Self::AllowUndo,
            "allowhint" | "allowhints" => Self::AllowHint,
            "stopafter" | "stopafterfailures" | "stopafternfailures" => Self::StopAfter,
            _ => return None,
        })
    }

    /// The column that an unknown title, such as `time_limit_min`, was surely meant to be.
    /// Passing over it would run the trials without their limit.
    pub(super) fn resembling(title: &str) -> Option<Self> {
        let title = bare(title);
        let stems = [
            ("movelimit", Self::MoveLimit),
            ("timelimit", Self::TimeLimit),
            ("preview", Self::Preview),
            ("stopafter", Self::StopAfter),
        ];
        stems.into_iter().find(|(stem, _)| title.starts_with(stem)).map(|(_, column)| column)
    }
}

/// Without case, spaces, punctuation or accented letters: "Início" is `incio` in any encoding.
fn bare(title: &str) -> String {
    title
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|letter| letter.to_ascii_lowercase())
        .collect()
}
