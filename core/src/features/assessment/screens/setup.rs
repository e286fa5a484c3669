//! One protocol: what it holds, and the form that starts a sitting of it.

use rand_chacha::rand_core::RngCore;
use serde::{Deserialize, Serialize};

use super::{PAGE_OF_TRIALS, SittingScreen};
use crate::boundary::{ColumnStyle, FieldKeyboard, Glyph, Input, TableHead, TableLine, Tone};
use crate::features::assessment::files::protocols::OwnProtocols;
use crate::features::assessment::files::sittings;
use crate::features::assessment::files::sittings::Sittings;
use crate::features::assessment::files::unsaved::UnsavedSitting;
use crate::features::assessment::model::{BuiltIn, MAX_STOP_AFTER, Protocol, SittingHeader};
use crate::features::assessment::words;
use crate::text::Text;
use crate::tr;
use crate::ui::parts::pager::{pager, window};
use crate::ui::{Cx, FieldText, Kept, Screen, Ui};

const MAX_CODE_CHARS: usize = 40;

pub struct Setup {
    protocol: Protocol,
    /// Columns of the file just imported that were passed over.
    ignored: Vec<String>,
    code: FieldText,
    tried: bool,
    unwritable: bool,
    first_listed: usize,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Code,
    StopAfter(u32),
    Turn(usize),
    Start,
    AskToRemove,
    Remove,
}

impl Setup {
    pub fn new(protocol: Protocol, ignored: Vec<String>) -> Self {
        Self {
            protocol,
            ignored,
            code: FieldText::default(),
            tried: false,
            unwritable: false,
            first_listed: 0,
        }
    }

    fn code(&self, text: &Text) -> Result<String, String> {
        let code = self.code.as_str().trim();
        if code.is_empty() {
            Err(tr!(text, "assess-code-missing"))
        } else if code.chars().nth(MAX_CODE_CHARS).is_some() {
            Err(tr!(text, "assess-code-long", most = MAX_CODE_CHARS))
        } else {
            Ok(code.replace(char::is_control, " "))
        }
    }

    fn start(&mut self, cx: &mut Cx<Action>) {
        self.tried = true;
        let Ok(participant) = self.code(&cx.text) else { return };
        let (sittings, started_unix_ms) =
            (Sittings::new(&cx.shared.store), cx.shared.timestamp().as_millisecond());
        let mut ids = std::iter::repeat_with(|| {
            sittings::id_from(cx.shared.random.next_u64() ^ started_unix_ms.cast_unsigned())
        });
        let header = SittingHeader {
            id: ids.find(|id| !sittings.has(id)).unwrap_or_default(),
            participant,
            started_unix_ms,
            utc_offset_seconds: cx.shared.utc_offset().seconds(),
            practice: self.protocol.practice(),
            protocol: self.protocol.clone(),
        };
        let last_is_saved = cx.shared.with_kept(UnsavedSitting::retry_writes);
        match last_is_saved.then(|| sittings.begin(header)).flatten() {
            Some(open) => cx.replace(SittingScreen::new(open)),
            None => self.unwritable = true,
        }
    }

    fn stop_rule(&self, ui: &mut Ui<Action>) {
        let (text, failures) = (ui.text, self.protocol.stop_after.unwrap_or(0));
        ui.card("stop");
        ui.heading(tr!(text, "assess-stop-title"));
        ui.muted(tr!(text, "assess-stop-rule", failures = failures));
        let less = ui
            .button(tr!(text, "assess-stop-sooner"), Action::StopAfter(failures.saturating_sub(1)));
        let more = ui
            .button(tr!(text, "assess-stop-later"), Action::StopAfter(failures.saturating_add(1)));
        ui.stepper(
            tr!(text, "assess-stop-value", failures = failures),
            less.icon_only(Glyph::Minus).enabled(failures > 0),
            more.icon_only(Glyph::Plus).enabled(failures < MAX_STOP_AFTER),
        );
    }

    fn trials(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        let total = self.protocol.trials.len();
        let shown = window(self.first_listed, PAGE_OF_TRIALS, total);
        let (titles, rows) = words::trial_table(&self.protocol, shown.clone(), &text);
        let style =
            |index| if matches!(index, 1 | 2) { ColumnStyle::Mono } else { ColumnStyle::Numbers };
        let columns = titles
            .into_iter()
            .enumerate()
            .map(|(index, title)| TableHead::new(title, style(index)));
        ui.card("trials");
        ui.heading(tr!(text, "assess-trials"));
        ui.table(
            columns.collect(),
            rows.into_iter().map(|cells| TableLine { cells, lit: false }).collect(),
        );
        pager(shown, PAGE_OF_TRIALS, total, Action::Turn, ui);
        ui.muted(tr!(text, "assess-notation"));
    }
}

impl Screen for Setup {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(words::protocol_title(&self.protocol.name, &text));
        ui.card("start");
        ui.paragraph(words::protocol_summary(&self.protocol, &text));
        if !self.ignored.is_empty() {
            ui.notice(Tone::Problem, words::ignored_columns(&self.ignored, &text));
        }
        let note = match self.code(&text) {
            Err(problem) if self.tried || !self.code.as_str().trim().is_empty() => Err(problem),
            _ => Ok(tr!(text, "assess-code-help")),
        };
        ui.field(
            tr!(text, "assess-code"),
            &self.code,
            FieldKeyboard::Capitals,
            note,
            Action::Code,
            None,
        );
        ui.notice(Tone::Info, tr!(text, "assess-hand-over"));
        if self.unwritable {
            ui.notice(Tone::Problem, tr!(text, "assess-unwritable"));
        }
        ui.buttons(vec![
            ui.button(tr!(text, "assess-start"), Action::Start).icon(Glyph::Play).primary(),
        ]);

        self.stop_rule(ui);
        self.trials(ui);
        if BuiltIn::named(&self.protocol.name).is_none() {
            ui.plain("remove");
            ui.buttons(vec![
                ui.button(tr!(text, "assess-remove"), Action::AskToRemove)
                    .icon(Glyph::Delete)
                    .destructive(),
            ]);
        }
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Code => self.code.typed(input),
            Action::StopAfter(failures) => {
                self.protocol.stop_after =
                    Some(failures).filter(|failures| (1..=MAX_STOP_AFTER).contains(failures))
            }
            Action::Turn(first) => self.first_listed = first,
            Action::Start => self.start(cx),
            Action::AskToRemove => {
                let remove = cx
                    .links()
                    .button(tr!(cx.text, "assess-remove-confirm"), Action::Remove)
                    .destructive();
                cx.ask(
                    tr!(cx.text, "assess-remove-question"),
                    tr!(cx.text, "assess-remove-detail"),
                    vec![remove],
                );
            }
            Action::Remove => {
                cx.shared.with_kept(|own: &mut OwnProtocols| own.remove(&self.protocol.name));
                cx.close();
            }
        }
    }
}
