//! Using controls, found by their labels. Each panics, showing the screen, if there is none.

use std::fs;

use hanoi_core::boundary::{BlockKind, Effect, Event, Input, PickedFile};

use crate::Device;

impl Device {
    pub fn control(&mut self, action: String, input: Input) {
        self.send(Event::Control { action, input });
    }

    /// Presses the enabled button with this label, or else the row with this title, or else the
    /// drawn button whose label is or starts with this.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let button =
            self.buttons().into_iter().find(|button| button.label == label && button.enabled);
        let row = || self.rows().into_iter().find(|row| row.title == label)?.action;
        let action = self.found(
            label,
            button.map(|button| button.action).or_else(row).or_else(|| self.hotspot(label)),
        );
        self.control(action, Input::Press);
    }

    pub fn can_press(&self, label: &str) -> bool {
        self.buttons().iter().any(|button| button.label == label && button.enabled)
            || self.hotspot(label).is_some()
    }

    fn hotspot(&self, label: &str) -> Option<String> {
        let is_it = |spoken: &str| spoken.split(" · ").next() == Some(label);
        Some(self.hotspots().into_iter().find(|hotspot| is_it(&hotspot.label))?.action)
    }

    #[track_caller]
    pub fn toggle(&mut self, wanted: &str) {
        self.use_block(wanted, |block| match block {
            BlockKind::Toggle { label, on, action, .. } if label == wanted => {
                Some((action, Input::Flag { on: !on }))
            }
            _ => None,
        });
    }

    /// Picks this option in the first choice that has it.
    #[track_caller]
    pub fn choose(&mut self, option: &str) {
        self.use_block(option, |block| match block {
            BlockKind::Choice { options, action, .. } => Some((
                action,
                Input::Index { index: options.iter().position(|name| name == option)? as u32 },
            )),
            _ => None,
        });
    }

    #[track_caller]
    pub fn slide(&mut self, wanted: &str, fraction: f64) {
        self.use_block(wanted, |block| match block {
            BlockKind::Slider { label, action, .. } if label == wanted => {
                Some((action, Input::Fraction { fraction }))
            }
            _ => None,
        });
    }

    #[track_caller]
    pub fn type_into(&mut self, wanted: &str, text: &str) {
        self.use_block(wanted, |block| match block {
            BlockKind::Field { label, action, .. } if label == wanted => {
                Some((action, Input::Typed { text: text.to_owned() }))
            }
            _ => None,
        });
    }

    /// Presses the keyboard's action key in a field.
    #[track_caller]
    pub fn submit(&mut self, wanted: &str) {
        self.use_block(wanted, |block| match block {
            BlockKind::Field { label, submit, .. } if label == wanted => {
                Some((submit?, Input::Press))
            }
            _ => None,
        });
    }

    /// Presses hardware keys, ignoring spaces.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.chars().filter(|key| *key != ' ') {
            self.send(Event::Key { character: key.to_string(), command: false, shift: false });
        }
    }

    #[track_caller]
    pub fn pick_file(&mut self, name: &str, bytes: &[u8]) {
        self.pick_files(&[(name, bytes)]);
    }

    /// Answers the latest request for files, copying no more of them than a shell would.
    #[track_caller]
    pub fn pick_files(&mut self, files: &[(&str, &[u8])]) {
        let (mut left, reply, _) = self.request_for_files(files.len());
        let copy = |&(name, bytes): &(&str, &[u8])| {
            let kept = &bytes[..bytes.len().min(left)];
            left -= kept.len();
            self.copy_in(name, kept)
        };
        let files = files.iter().map(copy).collect();
        self.control(reply, Input::Picked { files });
    }

    /// As [`Self::pick_file`], but the system ends the process while the picker is open.
    #[track_caller]
    pub fn pick_file_after_a_kill(&mut self, name: &str, bytes: &[u8]) {
        let (.., resume) = self.request_for_files(1);
        self.relaunch();
        let input = Input::Picked { files: vec![self.copy_in(name, bytes)] };
        self.send(Event::PickResumed { resume, input });
    }

    #[track_caller]
    fn request_for_files(&self, count: usize) -> (usize, String, String) {
        let request = self.effects.iter().rev().find_map(|effect| match effect.clone() {
            Effect::PickFile { several, max_bytes, reply, resume } if several || count == 1 => {
                Some((max_bytes as usize + 1, reply, resume))
            }
            _ => None,
        });
        self.found("a request for that many files", request)
    }

    fn copy_in(&self, name: &str, bytes: &[u8]) -> PickedFile {
        let incoming = self.folder("cache").join("incoming");
        fs::create_dir_all(&incoming).expect("the cache");
        let (_, path) =
            tempfile::NamedTempFile::new_in(incoming).expect("a copy").keep().expect("a copy");
        fs::write(&path, bytes).expect("a copy");
        PickedFile { path: path.to_string_lossy().into_owned(), name: name.to_owned() }
    }

    /// Takes the latest files handed over, as names and contents, and confirms that they arrived.
    #[track_caller]
    pub fn receive_files(&mut self) -> Vec<(String, Vec<u8>)> {
        let latest =
            self.effects.iter().rposition(|effect| matches!(effect, Effect::HandOver { .. }));
        let latest = self.found("files to hand over", latest);
        let Effect::HandOver { files, reply, .. } = self.effects.remove(latest) else {
            unreachable!()
        };
        let read = |path: &str| {
            (
                path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned(),
                fs::read(path).expect("a whole file"),
            )
        };
        let received = files.iter().map(|file| read(&file.path)).collect();
        self.control(reply, Input::Flag { on: true });
        received
    }

    /// Answers the latest request for the device's credential.
    #[track_caller]
    pub fn authenticate(&mut self, passed: bool) {
        let latest =
            self.effects.iter().rposition(|effect| matches!(effect, Effect::Authenticate { .. }));
        let latest = self.found("a request for the credential", latest);
        let Effect::Authenticate { reply, .. } = self.effects.remove(latest) else {
            unreachable!()
        };
        self.control(reply, Input::Flag { on: passed });
    }

    #[track_caller]
    fn use_block(&mut self, wanted: &str, find: impl Fn(BlockKind) -> Option<(String, Input)>) {
        let (action, input) = self.found(wanted, self.blocks().into_iter().find_map(find));
        self.control(action, input);
    }

    #[track_caller]
    pub(crate) fn found<T>(&self, wanted: &str, found: Option<T>) -> T {
        let Some(found) = found else {
            panic!("cannot find {wanted:?} on the screen:\n{}", self.words())
        };
        found
    }
}
