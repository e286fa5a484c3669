//! The columns of a protocol, and the titles that they answer to.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::msg;
use crate::text::{Language, Message, Text};

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Column {
    Number,
    Item,
    Block,
    Start,
    Goal,
    Disks,
    Minimum,
    Practice,
    MoveLimit,
    TimeLimit,
    Attempts,
    Preview,
    Pass,
    InARow,
    StopExempt,
    Points,
    PointsByMoves,
    PointsByAttempt,
    CountViolations,
    ShowMoves,
    ShowClock,
    ShowMinimum,
    ShowProgress,
    HideNumbers,
    OneColour,
    AllowUndo,
    AllowHint,
    StopAfter,
    RandomOrder,
    Seed,
    Instructions,
}

/// What may follow the title of a time, and leave it in seconds.
const SECONDS: [&str; 9] =
    ["", "s", "sec", "secs", "seconds", "inseconds", "seg", "segundos", "emsegundos"];

impl Column {
    /// Its name in the manual, its title in the app, and the other titles that people give it.
    #[rustfmt::skip]
    fn titles(self) -> (&'static str, Message, &'static str) {
        match self {
            Self::Number => ("trial", msg!("assess-column-trial"), "trialnumber trialno"),
            Self::Item => ("item", msg!("assess-column-item"), "id itemid problem problemid problema desafio"),
            Self::Block => ("block", msg!("assess-column-block"), "blockid"),
            Self::Start => ("start", msg!("assess-column-start"), "initial startstate startposition initialstate initialposition posicaoinicial estadoinicial inicial"),
            Self::Goal => ("goal", msg!("assess-column-goal"), "end target goalstate goalposition endstate endposition objetivo objectivo posicaofinal estadofinal"),
            Self::Disks => ("disks", msg!("class-disks"), "discs ndisks numdisks numberofdisks numerodediscos"),
            Self::Minimum => ("minimum", msg!("assess-column-minimum"), "minmoves minimummoves optimal optimalmoves length minimodejogadas minimodemovimentos"),
            Self::Practice => ("practice", msg!("assess-practice"), "ispractice practise pratica"),
            Self::MoveLimit => ("move_limit", msg!("assess-column-move-limit"), "maxmoves maximummoves moveslimit movesallowed limitejogadas limitedemovimentos limitemovimentos maximodejogadas maximodemovimentos maxjogadas"),
            Self::TimeLimit => ("time_limit_s", msg!("assess-column-time-limit"), "maxtime maximumtime timeout timeallowed limitetempo tempolimite tempomaximo"),
            Self::Attempts => ("attempts", msg!("assess-column-attempts"), "maxattempts tries maxtries maximodetentativas"),
            Self::Preview => ("preview_s", msg!("assess-column-preview"), "previewtime exposure exposuretime tempodeexposicao"),
            Self::Pass => ("pass", msg!("assess-column-pass"), "passcriterion criterion criterio"),
            Self::InARow => ("in_a_row", msg!("assess-column-in-a-row"), "consecutive consecutivas seguidas"),
            Self::StopExempt => ("stop_exempt", msg!("assess-column-stop-exempt"), "exempt isento"),
            Self::Points => ("points", msg!("assess-column-points"), ""),
            Self::PointsByMoves => ("points_by_moves", msg!("assess-column-points-by-moves"), ""),
            Self::PointsByAttempt => ("points_by_attempt", msg!("assess-column-points-by-attempt"), ""),
            Self::CountViolations => ("count_violations", msg!("assess-column-count-violations"), ""),
            Self::ShowMoves => ("show_moves", msg!("assess-column-show-moves"), "mostrarjogadas"),
            Self::ShowClock => ("show_clock", msg!("assess-column-show-clock"), "showtime showtimer mostrarrelogio"),
            Self::ShowMinimum => ("show_minimum", msg!("assess-column-show-minimum"), "mostrarminimo"),
            Self::ShowProgress => ("show_progress", msg!("assess-column-show-progress"), "mostrarprogresso"),
            Self::HideNumbers => ("hide_numbers", msg!("assess-column-hide-numbers"), ""),
            Self::OneColour => ("one_colour", msg!("assess-column-one-colour"), "onecolor"),
            Self::AllowUndo => ("allow_undo", msg!("play-undo"), "permitirdesfazer"),
            Self::AllowHint => ("allow_hint", msg!("play-hint"), "allowhints permitirdica"),
            Self::StopAfter => ("stop_after", msg!("assess-stop-title"), "stopafterfailures stopafternfailures discontinue discontinueafter discontinuerule stoppingrule criteriodeinterrupcao regradeparada"),
            Self::RandomOrder => ("random_order", msg!("assess-column-random-order"), "shuffle randomize randomise"),
            Self::Seed => ("seed", msg!("assess-column-seed"), ""),
            Self::Instructions => ("instructions", msg!("assess-column-instructions"), "instruction instrucao"),
        }
    }

    pub fn name(self) -> &'static str {
        self.titles().0
    }

    pub fn title(self) -> Message {
        self.titles().1
    }

    /// Whether it holds for the whole protocol, and not for one trial.
    pub fn is_general(self) -> bool {
        matches!(self, Self::StopAfter | Self::RandomOrder | Self::Seed | Self::Instructions)
    }

    /// Whether a row of its own can give it for every trial.
    pub fn can_be_a_row(self) -> bool {
        use Column::{Block, Disks, Goal, Item, Minimum, Number, Start};
        !matches!(self, Number | Item | Block | Start | Goal | Disks | Minimum)
    }

    pub fn is_time(self) -> bool {
        matches!(self, Self::TimeLimit | Self::Preview)
    }
}

/// What the researcher said an unknown title is: a setting, or else their own label.
pub type Answer = (String, Option<Column>);

pub struct Titles<'a> {
    /// Each bare, and without a time's unit.
    known: Vec<(String, Column)>,
    answers: &'a [Answer],
}

impl<'a> Titles<'a> {
    pub fn new(languages: &[Language], answers: &'a [Answer]) -> Self {
        let mut known = Vec::new();
        for &column in Column::VARIANTS {
            let (name, title, others) = column.titles();
            let shown = languages.iter().map(|&language| Text::new(language).get(title));
            let stem = |title: &str| bare(title.trim_end_matches("_s").trim_end_matches("(s)"));
            known.extend(shown.map(|title| (stem(&title), column)));
            known.extend(
                [name].into_iter().chain(others.split_whitespace()).map(|it| (stem(it), column)),
            );
        }
        Self { known, answers }
    }

    pub fn column(&self, title: &str) -> Option<Column> {
        if let Some(&(_, answer)) = self.answers.iter().find(|(asked, _)| asked == title) {
            return answer;
        }
        let title = bare(title);
        let is_it = |(stem, column): &&(String, Column)| {
            title
                .strip_prefix(stem)
                .is_some_and(|unit| unit.is_empty() || column.is_time() && SECONDS.contains(&unit))
        };
        self.known.iter().find(is_it).map(|&(_, column)| column)
    }

    pub fn is_answered(&self, title: &str) -> bool {
        self.answers.iter().any(|(asked, _)| asked == title)
    }

    /// The time that an unknown title gives in another unit, as `time_limit_min` does.
    pub fn in_other_unit(&self, title: &str) -> Option<Column> {
        let title = bare(title);
        let is_unit = |rest: &str| {
            let unit = rest.trim_start_matches("in").trim_start_matches("em");
            ["ms", "mil", "min"].iter().any(|it| unit.starts_with(it)) || unit == "m"
        };
        let is_it = |(stem, column): &&(String, Column)| {
            column.is_time() && title.strip_prefix(stem).is_some_and(is_unit)
        };
        self.known.iter().find(is_it).map(|&(_, column)| column)
    }
}

/// In lower case, without spaces, punctuation or accents.
pub fn bare(title: &str) -> String {
    const ACCENTED: [(&str, char); 10] = [
        ("áàâãäą", 'a'),
        ("éèêëę", 'e'),
        ("íìîï", 'i'),
        ("óòôõö", 'o'),
        ("úùûü", 'u'),
        ("çć", 'c'),
        ("ł", 'l'),
        ("ñń", 'n'),
        ("ś", 's'),
        ("źż", 'z'),
    ];
    let plain = |letter: char| match letter.is_ascii() {
        true => letter,
        false => ACCENTED.iter().find(|(all, _)| all.contains(letter)).map_or(letter, |it| it.1),
    };
    title
        .to_lowercase()
        .replace('ß', "ss")
        .chars()
        .map(plain)
        .filter(char::is_ascii_alphanumeric)
        .collect()
}
