//! The Backup page: games, records and settings to one file, and back.

pub mod file;
mod players;

use std::mem;
use std::path::PathBuf;

use file::{Backup, BackupError, FORMAT};
use players::{Part, Plan, Refusal};
use serde::{Deserialize, Serialize};

use crate::boundary::{Glyph, Input, Tone};
use crate::player::classes::MOST_CLASSES;
use crate::player::games::MOST_UNFINISHED;
use crate::player::roster::MOST_PLAYERS;
use crate::text::{Localize, Text};
use crate::ui::parts::export::{Export, ExportAction, Written, finished_file};
use crate::ui::{Cx, Destination, IN_BROWSER, Running, Screen, Step, Ui};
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
    Checking(Running<Result<Plan, BackupError>>),
    Checked(Plan),
    /// One player an event. The job reports whether it wrote all of that one's games.
    Writing {
        job: Running<bool>,
        rest: std::vec::IntoIter<Part>,
        left_out: LeftOut,
    },
    Done(LeftOut),
    NotSaved,
    Failed(BackupError),
}

/// What found no room.
#[derive(Default, Clone, Copy)]
struct LeftOut {
    players: usize,
    games: usize,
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
    let (store, settings) = (cx.shared.store.clone(), *cx.shared.settings());
    let name = format!("hanoi-backup-{}.txt", cx.shared.today());
    cx.shared.open_classes();
    let (mut read, mut classes) = (players::reader(cx.shared), cx.shared.classes().cloned());
    move || {
        let players = read().into_iter().map(|(_, it)| it).collect();
        let backup = Backup { settings, classes: classes.take().unwrap_or_default(), players };
        finished_file(&store, &name, "text/plain", backup.text()?.as_bytes())
    }
}

impl BackupScreen {
    fn check(&mut self, path: PathBuf, cx: &mut Cx<Action>) {
        let (player, mut read) = (&cx.shared.player, players::reader(cx.shared));
        let is_new = player.roster.members.len() == 1 && player.is_new();
        let check = move || {
            Step::Last(Backup::take(&path).map(|backup| players::plan(backup, &read(), is_new)))
        };
        self.restoring = Restoring::Checking(cx.start(check));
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
            Restoring::Writing { .. } => vec![choose.enabled(false)],
            _ => vec![choose],
        });
    }
}

impl Restoring {
    fn next_player(
        mut rest: std::vec::IntoIter<Part>,
        mut left_out: LeftOut,
        cx: &mut Cx<Action>,
    ) -> Self {
        while let Some(part) = rest.next() {
            match players::restore(part, cx.shared) {
                Ok(mut games) => {
                    left_out.games += games.left_out;
                    let job = cx.start(move || Step::Last(games.write()));
                    return Self::Writing { job, rest, left_out };
                }
                Err(Refusal::NoRoom) => left_out.players += 1,
                Err(Refusal::NotSaved) => return Self::NotSaved,
            }
        }
        Self::Done(left_out)
    }

    fn news(&self, text: &Text) -> Option<(Tone, String)> {
        Some(match self {
            Self::Idle | Self::Writing { .. } => return None,
            Self::Checking(_) => (Tone::Info, tr!(text, "restore-checking")),
            Self::Checked(Plan { parts, .. }) => {
                let wins: usize = parts.iter().map(|part| part.found.wins.count()).sum();
                let games: usize = parts.iter().map(|part| part.found.unfinished()).sum();
                let found = tr!(text, "restore-found", wins = wins, games = games);
                (
                    Tone::Info,
                    match parts.iter().filter(|part| part.owner.is_none()).count() {
                        0 => found,
                        added => format!(
                            "{found} {}",
                            tr!(text, "restore-adds-players", players = added)
                        ),
                    },
                )
            }
            Self::Done(LeftOut { players: 0, games: 0 }) => {
                (Tone::Success, tr!(text, "restore-done"))
            }
            Self::Done(LeftOut { players: 0, games }) => {
                (Tone::Info, tr!(text, "restore-no-room", games = games, most = MOST_UNFINISHED))
            }
            Self::Done(LeftOut { players, .. }) => (
                Tone::Info,
                tr!(text, "restore-no-room-players", players = players, most = MOST_PLAYERS),
            ),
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
        if IN_BROWSER {
            ui.paragraph(tr!(text, "browser-backup"));
        }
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
            (Action::Picked, Input::Picked { mut files }) => {
                if let Some(file) = files.pop() {
                    self.check(file.path.into(), cx);
                }
            }
            (Action::Restore, _) => match mem::take(&mut self.restoring) {
                Restoring::Checked(Plan { settings, classes, parts }) => {
                    if cx.shared.change_classes(|own| own.adopt(classes)) > 0 {
                        cx.alert(tr!(cx.text, "class-too-many", most = MOST_CLASSES));
                    }
                    cx.shared.change_settings(|own| *own = settings);
                    self.restoring =
                        Restoring::next_player(parts.into_iter(), LeftOut::default(), cx);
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
            self.restoring = read.map_or_else(Restoring::Failed, Restoring::Checked);
            self.restoring.announce(cx);
        }
        if let Restoring::Writing { job, rest, left_out } = &mut self.restoring
            && let Some(written) = job.reports().pop()
        {
            self.restoring = match written {
                true => Restoring::next_player(mem::take(rest), *left_out, cx),
                false => Restoring::NotSaved,
            };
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
