//! Reading a protocol's file, and asking what each unknown title in it is.

use std::io::ErrorKind;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::setup::Setup;
use crate::boundary::{Glyph, Input, ListRow, Tone};
use crate::features::assessment::files::protocols::{MAX_PROTOCOLS, OwnProtocols};
use crate::features::assessment::model::sheet::{self, Answer, Column, Sheet, SheetError, Unknown};
use crate::text::{Language, Localize, Text};
use crate::ui::{AnyScreen, Cx, Navigation, Running, Screen, Step, Ui};
use crate::{msg, tr};

pub enum ImportError {
    Unreadable(ErrorKind),
    Wrong(SheetError),
    NoRoom,
}

/// A file, and what has been said of its titles so far.
#[derive(Clone)]
pub struct File {
    pub name: String,
    pub bytes: Arc<[u8]>,
    pub answers: Vec<Answer>,
}

pub type Read = Result<(File, Sheet), ImportError>;

impl File {
    pub fn read(self, language: Language) -> Read {
        let sheet = sheet::read(&self.name, &self.bytes, language, &self.answers)
            .map_err(ImportError::Wrong)?;
        Ok((self, sheet))
    }
}

/// Asks about the next unknown title or, with none left, keeps the protocol and opens its page.
pub fn go_on<A: Serialize>(
    read: Read,
    open: fn(Box<dyn AnyScreen>) -> Navigation,
    cx: &mut Cx<A>,
) -> Result<(), ImportError> {
    let (file, Sheet { protocol, unknown }) = read?;
    let page: Box<dyn AnyScreen> = match unknown.into_iter().next() {
        Some(unknown) => {
            Box::new(Question { file, unknown, reading: None, problem: None, problems: 0 })
        }
        None => {
            let kept = cx.shared.with_kept(|own: &mut OwnProtocols| own.add(protocol));
            Box::new(Setup::new(kept.ok_or(ImportError::NoRoom)?))
        }
    };
    cx.navigate(open(page));
    Ok(())
}

/// Nothing is kept until every title is settled, since one could be a limit.
struct Question {
    file: File,
    unknown: Unknown,
    reading: Option<Running<Read>>,
    problem: Option<ImportError>,
    problems: u32,
}

#[derive(Serialize, Deserialize)]
struct Action(Option<Column>);

impl Screen for Question {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, Unknown { title, samples, is_row }) = (ui.text, &self.unknown);
        ui.title(tr!(text, "assess-import"));
        ui.card("question");
        ui.heading(tr!(
            text,
            "import-question",
            title = title.chars().take(100).collect::<String>()
        ));
        ui.muted(tr!(text, "import-samples", samples = samples.join(" · ")));
        if let Some(problem) = &self.problem {
            ui.notice(Tone::Problem, problem.localize(&text));
            ui.reveal("question", self.problems);
        }
        let (own, detail) = match is_row {
            true => (msg!("import-remark"), msg!("import-remark-detail")),
            false => (msg!("import-label"), msg!("import-label-detail")),
        };
        ui.rows(vec![ui.link(Glyph::Edit, text.get(own), text.get(detail), Action(None))]);
        ui.card("settings");
        ui.heading(tr!(text, "import-setting"));
        let is_possible = |column: &&Column| match is_row {
            true => column.can_be_a_row(),
            false => !matches!(column, Column::Number | Column::Start | Column::Goal),
        };
        let row = |&column: &Column| ListRow {
            title: text.get(column.title()),
            leads_on: true,
            action: Some(ui.token(Action(Some(column)))),
            ..ListRow::default()
        };
        ui.rows(Column::VARIANTS.iter().filter(is_possible).map(row).collect());
    }

    fn act(&mut self, Action(column): Action, _: Input, cx: &mut Cx<Action>) {
        let mut file = self.file.clone();
        file.answers.push((self.unknown.title.clone(), column));
        let language = cx.text.language();
        self.reading = Some(cx.start(move || Step::Last(file.clone().read(language))));
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        let Some(read) = self.reading.as_ref().and_then(|job| job.reports().pop()) else { return };
        (self.problem, self.problems) =
            (go_on(read, Navigation::Replace, cx).err(), self.problems.wrapping_add(1));
    }
}

impl Localize for ImportError {
    fn localize(&self, text: &Text) -> String {
        match self {
            Self::Unreadable(kind) => {
                tr!(text, "assess-import-unreadable", cause = kind.localize(text))
            }
            Self::Wrong(error) => error.localize(text),
            Self::NoRoom => tr!(text, "assess-import-full", most = MAX_PROTOCOLS),
        }
    }
}
