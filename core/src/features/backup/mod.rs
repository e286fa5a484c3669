//! The Backup page: games, records and settings to one file, and back.

pub mod file;

use std::io::Write;
use std::mem;
use std::path::PathBuf;

use file::{Backup, BackupError, FORMAT, Restoration};
use serde::{Deserialize, Serialize};

use crate::boundary::{Glyph, Input, Tone};
use crate::player::games::MOST_UNFINISHED;
use crate::player::settings::Settings;
use crate::text::{Localize, Text};
use crate::ui::parts::export::{Export, ExportAction, Progress, Written};
use crate::ui::{Cx, Destination, Running, Screen, Step, Ui};
use crate::{msg, tr};

#[derive(Default)]
pub struct BackupScreen {
    export: Export,
    restoring: Restoring,
}

#[derive(Default)]
enum Restoring {
    #[default]
    Idle,
    Checking(Running<Result<Restoration, BackupError>>),
    Checked(Box<Restoration>),
    /// The job reports the state that follows.
    Writing(Running<Restoring>),
    Done {
        left_out: usize,
    },
    NotSaved,
    Failed(BackupError),
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Export(ExportAction),
    Choose,
    Picked,
    Restore,
    Cancel,
}

impl From<ExportAction> for Action {
    fn from(action: ExportAction) -> Self {
        Self::Export(action)
    }
}

fn writer(cx: &mut Cx<Action>) -> impl FnMut() -> Written + use<> {
    let (store, player) = (cx.shared.store.clone(), &cx.shared.player);
    let name = format!("hanoi-backup-{}.txt", cx.shared.today());
    let (settings, mut wins) = (*player.settings, player.records.wins().to_vec());
    let (playing, mut shelf) = (player.games.current().clone(), player.games.shelved());
    move || {
        let shelved = shelf.by_ref().map(|(_, game)| game).collect();
        let backup =
            Backup { settings, wins: mem::take(&mut wins), playing: playing.clone(), shelved };
        let mut file = store.draft(&name, "text/plain")?;
        file.write_all(backup.text()?.as_bytes())?;
        Ok(Progress::Whole(vec![file]))
    }
}

impl BackupScreen {
    fn check(&mut self, path: PathBuf, cx: &mut Cx<Action>) {
        let (wins, mut shelf) =
            (cx.shared.player.records.wins().to_vec(), cx.shared.player.games.shelved());
        let mut games = vec![cx.shared.player.games.current().clone()];
        let check = move || {
            games.extend(shelf.by_ref().map(|(_, game)| game));
            Step::Last(Backup::take(&path).map(|backup| backup.beyond(&wins, &games)))
        };
        self.restoring = Restoring::Checking(cx.start(check));
    }

    fn restore(&mut self, found: Restoration, cx: &mut Cx<Action>) {
        let Restoration { settings, wins, playing, shelved } = found;
        cx.shared.change_settings(|own| {
            *own = Settings { guided: own.guided || settings.guided, ..settings }
        });
        let saved = cx.shared.player.records.extend(wins);
        self.restoring = match cx.shared.player.games.adopt(playing, shelved, cx.now) {
            Some(mut restored) => Restoring::Writing(cx.start(move || {
                let done = Restoring::Done { left_out: restored.left_out };
                Step::Last(if restored.write() && saved { done } else { Restoring::NotSaved })
            })),
            None => Restoring::NotSaved,
        };
    }

    fn restore_card(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.card("restore");
        ui.heading(tr!(text, "restore-title"));
        ui.paragraph(tr!(text, "restore-how"));
        if let Some((tone, words)) = self.restoring.news(&text) {
            ui.notice(tone, words);
        }
        let choose = ui.button(tr!(text, "restore-choose"), Action::Choose).icon(Glyph::Open);
        let cancel = ui.button(tr!(text, "app-cancel"), Action::Cancel).outlined();
        let restore =
            ui.button(tr!(text, "restore-now"), Action::Restore).icon(Glyph::Check).primary();
        ui.buttons(match self.restoring {
            Restoring::Checking(_) => vec![cancel],
            Restoring::Checked(_) => vec![cancel, restore],
            Restoring::Writing(_) => vec![choose.enabled(false)],
            _ => vec![choose],
        });
    }
}

impl Restoring {
    fn news(&self, text: &Text) -> Option<(Tone, String)> {
        Some(match self {
            Self::Idle | Self::Writing(_) => return None,
            Self::Checking(_) => (Tone::Info, tr!(text, "restore-checking")),
            Self::Checked(found) => (
                Tone::Info,
                tr!(text, "restore-found", wins = found.wins.count(), games = found.unfinished()),
            ),
            Self::Done { left_out: 0 } => (Tone::Success, tr!(text, "restore-done")),
            Self::Done { left_out } => {
                (Tone::Info, tr!(text, "restore-no-room", games = left_out, most = MOST_UNFINISHED))
            }
            Self::NotSaved => (Tone::Problem, tr!(text, "restore-not-saved")),
            Self::Failed(error) => {
                (Tone::Problem, tr!(text, "restore-refused", cause = error.localize(text)))
            }
        })
    }

    fn announce(&self, cx: &mut Cx<Action>) {
        // A restore may just have changed the language.
        if let Some((_, words)) = self.news(&cx.shared.text()) {
            cx.announce(words);
        }
    }
}

impl Screen for BackupScreen {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(tr!(text, "backup-title"));
        ui.card("save");
        ui.heading(tr!(text, "backup-make"));
        ui.paragraph(tr!(text, "backup-how"));
        self.export.show(msg!("backup-done"), true, ui);
        self.restore_card(ui);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match (action, input) {
            (Action::Export(action), input) => self.export.act(action, &input, cx, writer),
            (Action::Choose, _) => {
                let way = vec![Destination::More, Destination::Backup];
                cx.pick_file(FORMAT.max_bytes, Action::Picked, way);
            }
            (Action::Picked, Input::Picked { path, .. }) => self.check(path.into(), cx),
            (Action::Restore, _) => match mem::take(&mut self.restoring) {
                Restoring::Checked(found) => {
                    self.restore(*found, cx);
                    self.restoring.announce(cx);
                }
                other => self.restoring = other,
            },
            (Action::Cancel, _) => self.restoring = Restoring::Idle,
            (Action::Picked, _) => {}
        }
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        self.export.job_advanced(cx);
        if let Restoring::Checking(job) = &self.restoring
            && let Some(read) = job.reports().pop()
        {
            self.restoring = read.map(Box::new).map_or_else(Restoring::Failed, Restoring::Checked);
            self.restoring.announce(cx);
        }
        if let Restoring::Writing(job) = &self.restoring
            && let Some(next) = job.reports().pop()
        {
            self.restoring = next;
            self.restoring.announce(cx);
        }
    }
}

impl Localize for BackupError {
    fn localize(&self, text: &Text) -> String {
        match self {
            Self::Read(cause) => tr!(text, "backup-unreadable", cause = cause.localize(text)),
            Self::TooLarge => tr!(text, "backup-too-large", megabytes = FORMAT.max_bytes >> 20),
            Self::NotABackup => tr!(text, "backup-not-ours"),
            Self::Newer => tr!(text, "backup-newer"),
            Self::CutShort => tr!(text, "backup-cut-short"),
            Self::Damaged => tr!(text, "backup-damaged"),
        }
    }
}
