//! One protocol: what it holds, and the form that starts a sitting of it.

use rand_chacha::rand_core::RngCore;
use serde::{Deserialize, Serialize};

use super::listing::Listing;
use super::{PAGE_OF_TRIALS, SittingScreen};
use crate::boundary::{ColumnStyle, FieldKeyboard, Glyph, Input, TableHead, TableLine, Tone};
use crate::features::assessment::files::protocols::OwnProtocols;
use crate::features::assessment::files::sittings;
use crate::features::assessment::files::sittings::{OpenSitting, Sittings};
use crate::features::assessment::files::unsaved::UnsavedSitting;
use crate::features::assessment::model::participant::safe_code;
use crate::features::assessment::model::sheet::MAX_SEED;
use crate::features::assessment::model::{
    Apparatus, BuiltIn, MAX_STOP_AFTER, Protocol, SittingHeader,
};
use crate::features::assessment::words;
use crate::text::Text;
use crate::tr;
use crate::ui::parts::pager::{pager, window};
use crate::ui::{Cx, FieldText, Kept, Screen, Shared, Ui};

const MAX_CODE_CHARS: usize = 40;

pub struct Setup {
    protocol: Protocol,
    /// For telling a retest.
    listing: Listing,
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
    TryOut,
    AskToRemove,
    Remove,
}

impl Setup {
    pub fn new(protocol: Protocol) -> Self {
        Self {
            protocol,
            listing: Listing::default(),
            code: FieldText::default(),
            tried: false,
            unwritable: false,
            first_listed: 0,
        }
    }

    /// The code to store, and what to say of it. A known person keeps the spelling that they have.
    fn code(&self, text: &Text) -> Result<(String, String), String> {
        let typed = self.code.as_str().trim();
        if typed.is_empty() {
            return Err(tr!(text, "assess-code-missing"));
        } else if typed.chars().nth(MAX_CODE_CHARS).is_some() {
            return Err(tr!(text, "assess-code-long", most = MAX_CODE_CHARS));
        }
        let typed = typed.replace(char::is_control, " ");
        let safe = safe_code(&typed);
        let known =
            |code: &String| Some(self.listing.list.as_ref()?.of(code).last()?.participant.clone());
        Ok(match known(&typed).or_else(|| known(&safe)) {
            Some(code) => (code.clone(), tr!(text, "assess-code-retest", code = code)),
            None if safe != typed => (safe.clone(), tr!(text, "assess-code-prefixed", code = safe)),
            None => (typed, String::new()),
        })
    }

    fn header(&self, participant: String, cx: &mut Cx<Action>) -> SittingHeader {
        let (sittings, started_unix_ms) =
            (Sittings::new(&cx.shared.store), cx.shared.timestamp().as_millisecond());
        let mut chance = || cx.shared.random.next_u64() ^ started_unix_ms.cast_unsigned();
        let id =
            std::iter::repeat_with(|| sittings::id_from(chance())).find(|id| !sittings.has(id));
        let own_seed = || (chance() % u64::from(MAX_SEED + 1)) as u32;
        let seed = self.protocol.is_random().then(|| self.protocol.seed.unwrap_or_else(own_seed));
        let protocol = seed.into_iter().fold(self.protocol.clone(), Protocol::drawn);
        let window = cx.shared.window.size();
        SittingHeader {
            id: id.unwrap_or_default(),
            participant,
            started_unix_ms,
            utc_offset_seconds: cx.shared.utc_offset().seconds(),
            practice: protocol.usual_practice(),
            protocol,
            seed,
            apparatus: Some(Apparatus {
                app_version: env!("CARGO_PKG_VERSION").to_owned(),
                device: cx.shared.device().to_owned(),
                screen: [window.width, window.height].map(|side| side.round() as u32),
            }),
        }
    }

    /// With no lock, anyone could open the results.
    fn may_start(&self, shared: &Shared) -> bool {
        shared.has_screen_lock() && self.listing.list.is_some()
    }

    fn start(&mut self, cx: &mut Cx<Action>) {
        self.tried = true;
        let Ok((participant, _)) = self.code(&cx.text) else { return };
        let header = self.header(participant, cx);
        let last_is_saved = cx.shared.with_kept(UnsavedSitting::retry_writes);
        match last_is_saved.then(|| Sittings::new(&cx.shared.store).begin(header)).flatten() {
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
        let is_position = |title: &str| {
            [tr!(text, "assess-column-start"), tr!(text, "assess-column-goal")]
                .iter()
                .any(|it| it == title)
        };
        let columns = titles.into_iter().map(|title| {
            let style = if is_position(&title) { ColumnStyle::Mono } else { ColumnStyle::Numbers };
            TableHead::new(title, style)
        });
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
        words::protocol_notes(&self.protocol, &text).into_iter().for_each(|note| ui.muted(note));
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
        if let Some((_, news)) = self.code(&text).ok().filter(|(_, news)| !news.is_empty()) {
            ui.notice(Tone::Success, news);
        }
        match ui.shared.has_screen_lock() {
            true => ui.notice(Tone::Info, tr!(text, "assess-hand-over")),
            false => ui.notice(Tone::Problem, tr!(text, "assess-needs-lock")),
        }
        if self.unwritable {
            ui.notice(Tone::Problem, tr!(text, "assess-unwritable"));
        }
        ui.buttons(vec![
            ui.button(tr!(text, "assess-try-it"), Action::TryOut).outlined(),
            ui.button(tr!(text, "assess-start"), Action::Start)
                .icon(Glyph::Play)
                .primary()
                .enabled(self.may_start(ui.shared)),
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
            Action::Code => {
                let news =
                    |setup: &Self| setup.code(&cx.text).map(|(_, news)| news).unwrap_or_default();
                let before = news(self);
                self.code.typed(input);
                if let Some(news) =
                    Some(news(self)).filter(|news| !news.is_empty() && *news != before)
                {
                    cx.announce(news);
                }
            }
            Action::StopAfter(failures) => {
                self.protocol.stop_after =
                    Some(failures).filter(|failures| (1..=MAX_STOP_AFTER).contains(failures))
            }
            Action::Turn(first) => self.first_listed = first,
            Action::Start if self.may_start(cx.shared) => self.start(cx),
            Action::Start => {}
            Action::TryOut => {
                let header = self.header(String::new(), cx);
                cx.push(SittingScreen::new(OpenSitting::try_out(header)));
            }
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

    fn shown(&mut self, cx: &mut Cx<Action>) {
        self.listing.read_once(cx);
    }

    fn job_advanced(&mut self, _: &mut Cx<Action>) {
        self.listing.job_advanced();
    }
}
