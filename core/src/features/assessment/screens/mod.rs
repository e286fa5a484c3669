//! The examiner's first page: a protocol to run, or the results of those already run.

mod charts;
mod exporter;
mod figures;
mod filing;
mod guard;
mod import;
mod listing;
mod notes_card;
mod participant;
mod replay;
mod report;
mod results;
mod setup;
mod sitting;
mod sitting_page;
mod table;
mod template;

use std::path::Path;

use guard::{Guarded, Unlock};
use import::{File, ImportError};
use results::Results;
use serde::{Deserialize, Serialize};
use setup::Setup;
pub use sitting::SittingScreen;
use template::Template;

use super::files::protocols::OwnProtocols;
use super::model::{BuiltIn, Protocol, sheet};
use super::words;
use crate::boundary::{Glyph, Input, ListRow, PickedFile, Tone};
use crate::storage::transfer::take_picked;
use crate::text::Localize;
use crate::tr;
use crate::ui::{Cx, Destination, Hidden, Navigation, Running, Screen, Shared, Step, Ui};

/// Rows of a table, and bars of a chart, shown at a time.
const PAGE_OF_TRIALS: usize = 30;

pub struct Assessment {
    built_in: Vec<Protocol>,
    importing: Option<Running<import::Read>>,
    problem: Option<ImportError>,
    imports: u32,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Open(String),
    Import,
    Template,
    Results,
}

impl Default for Assessment {
    fn default() -> Self {
        let built_in = BuiltIn::ALL.into_iter().filter_map(BuiltIn::protocol).collect();
        Self { built_in, importing: None, problem: None, imports: 0 }
    }
}

impl Assessment {
    fn rows(protocols: &[Protocol], ui: &Ui<Action>) -> Vec<ListRow> {
        let row = |protocol: &Protocol| {
            let (title, detail) = (
                words::protocol_title(&protocol.name, &ui.text),
                words::protocol_summary(protocol, &ui.text),
            );
            let icon = match BuiltIn::named(&protocol.name) {
                Some(BuiltIn::Towers) => Glyph::Tower,
                Some(BuiltIn::GradedA | BuiltIn::GradedB) => Glyph::Chart,
                Some(BuiltIn::Memory) => Glyph::Picture,
                None => Glyph::Clipboard,
            };
            ui.link(icon, title, detail, Action::Open(protocol.name.clone()))
        };
        protocols.iter().map(row).collect()
    }
}

fn own_protocols(shared: &Shared) -> &[Protocol] {
    shared.kept().map_or(&[], OwnProtocols::list)
}

impl Screen for Assessment {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(tr!(text, "assess-title"));
        ui.card("results");
        ui.rows(vec![ui.link(
            Glyph::Lock,
            tr!(text, "assess-results"),
            tr!(text, "assess-results-detail"),
            Action::Results,
        )]);

        ui.card("built-in");
        ui.heading(tr!(text, "assess-new"));
        ui.rows(Self::rows(&self.built_in, ui));

        ui.card("own");
        ui.heading(tr!(text, "assess-own"));
        let own = own_protocols(ui.shared);
        if !own.is_empty() {
            ui.rows(Self::rows(own, ui));
        }
        ui.muted(tr!(text, "assess-own-help"));

        ui.plain("import");
        if let Some(problem) = &self.problem {
            ui.notice(Tone::Problem, problem.localize(&text));
            ui.reveal("import", self.imports);
        }
        ui.buttons(vec![
            ui.button(tr!(text, "template-title"), Action::Template).icon(Glyph::Save),
            ui.button(tr!(text, "assess-import"), Action::Import).icon(Glyph::Open),
        ]);

        ui.plain("caution");
        ui.muted(tr!(text, "assess-caution"));
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match (action, input) {
            (Action::Open(name), _) => {
                if let Some(protocol) = self
                    .built_in
                    .iter()
                    .chain(own_protocols(cx.shared))
                    .find(|protocol| protocol.name == name)
                {
                    self.problem = None;
                    cx.push(Setup::new(protocol.clone()));
                }
            }
            (Action::Import, Input::Picked { mut files }) => {
                let language = cx.text.language();
                let Some(PickedFile { path, name }) = files.pop() else { return };
                let read = move || {
                    let bytes = take_picked(Path::new(&path))
                        .map_err(|it| ImportError::Unreadable(it.kind()))?;
                    File { name: name.clone(), bytes: bytes.into(), answers: Vec::new() }
                        .read(language)
                };
                self.importing = Some(cx.start(move || Step::Last(read())));
            }
            (Action::Template, _) => cx.push(Template::default()),
            (Action::Import, _) => {
                let way = vec![Destination::More, Destination::Assessment];
                cx.pick_file(sheet::MAX_BYTES, Action::Import, way);
            }
            (Action::Results, Input::Flag { on: true }) => {
                let unlock = Unlock::granted(cx.now);
                cx.push(Guarded::new(Results::new(unlock.clone(), cx.shared), unlock));
            }
            (Action::Results, Input::Press) => guard::ask_for_credential(Action::Results, cx),
            (Action::Results, _) => {}
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        cx.shared.with_kept(|_: &mut OwnProtocols| ());
    }

    fn hidden(&mut self, why: Hidden, _: &mut Cx<Action>) {
        // A late import would open its page in place of whatever covers this one.
        self.importing.take_if(|_| why == Hidden::Covered);
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        if let Some(read) = self.importing.as_ref().and_then(|job| job.reports().pop()) {
            (self.importing, self.imports) = (None, self.imports.wrapping_add(1));
            self.problem = import::go_on(read, Navigation::Push, cx).err();
        }
    }
}
