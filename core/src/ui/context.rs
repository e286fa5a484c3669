//! What a screen can do in answer to an event.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::{AnyScreen, Destination, Job, Links, Running, Screen, Shared, Step};
use crate::boundary::{Command, Effect, HapticKind};
use crate::player::Game;
use crate::player::games::MOST_UNFINISHED;
use crate::scene::sound::Sound;
use crate::text::Text;
use crate::tr;

/// What screens have asked of the app during one event.
#[derive(Default)]
pub struct Outbox {
    pub effects: Vec<Effect>,
    pub alerts: Vec<String>,
    /// Each of these two comes with the route that asked.
    pub jobs: Vec<(u32, Job)>,
    pub navigation: Vec<(u32, Navigation)>,
    pub question: Option<Question>,
}

pub enum Navigation {
    Go(Destination),
    Push(Box<dyn AnyScreen>),
    Replace(Box<dyn AnyScreen>),
    Close,
    CloseAll,
}

pub struct Question {
    pub title: String,
    pub text: String,
    pub choices: Vec<Command>,
}

/// How a later process gets a picked file to the screen that asked for it.
#[derive(Serialize, Deserialize)]
pub struct Resume {
    /// From a fresh launch to that screen.
    pub way: Vec<Destination>,
    pub action: String,
}

pub struct Cx<'a, A> {
    pub shared: &'a mut Shared,
    pub text: Text,
    /// The event's own timestamp.
    pub now: u64,
    route: u32,
    outbox: &'a mut Outbox,
    action: PhantomData<A>,
}

impl<'a, A: Serialize> Cx<'a, A> {
    pub fn new(route: u32, shared: &'a mut Shared, outbox: &'a mut Outbox) -> Self {
        Self { text: shared.text(), now: shared.now, route, shared, outbox, action: PhantomData }
    }

    /// Makes the buttons of a question, and the `reply` of an effect.
    pub fn links(&self) -> Links<'_, A> {
        Links::new(self.route, self.shared)
    }

    pub fn effect(&mut self, effect: Effect) {
        self.outbox.effects.push(effect);
    }

    pub fn sound(&mut self, sound: Sound, delay_ms: u32) {
        if self.shared.settings().sound {
            self.effect(Effect::Sound {
                index: sound.index(),
                delay_ms: self.after_flight(delay_ms),
            });
        }
    }

    pub fn haptic(&mut self, kind: HapticKind, delay_ms: u32) {
        if self.shared.settings().haptics {
            self.effect(Effect::Haptic { kind, delay_ms: self.after_flight(delay_ms) });
        }
    }

    pub fn announce(&mut self, text: String) {
        self.effect(Effect::Announce { text });
    }

    /// Shows a problem above every screen, until it is dismissed.
    pub fn alert(&mut self, text: String) {
        self.outbox.alerts.push(text);
    }

    /// Asks for a file, which comes as `action`. The system may end the process while the user
    /// chooses, so `way` leads from a fresh launch to this screen.
    pub fn pick_file(&mut self, max_bytes: u64, action: A, way: Vec<Destination>) {
        self.pick(false, max_bytes, action, way);
    }

    /// As [`Self::pick_file`], with `max_bytes` for all of them together.
    pub fn pick_files(&mut self, max_bytes: u64, action: A, way: Vec<Destination>) {
        self.pick(true, max_bytes, action, way);
    }

    fn pick(&mut self, several: bool, max_bytes: u64, action: A, way: Vec<Destination>) {
        let action = serde_json::json!(action).to_string();
        let reply = self.links().address(&action);
        let resume = serde_json::json!(Resume { way, action }).to_string();
        self.effect(Effect::PickFile { several, max_bytes, reply, resume });
    }

    /// Shows a modal question. The app adds Cancel, and closes it on any answer.
    pub fn ask(&mut self, title: String, text: String, choices: Vec<Command>) {
        self.outbox.question = Some(Question { title, text, choices });
    }

    /// Runs `work` on the shell's worker. Read its reports in [`Screen::job_advanced`].
    #[must_use = "dropping it cancels the job"]
    pub fn start<R: Send + 'static>(
        &mut self,
        work: impl FnMut() -> Step<R> + Send + 'static,
    ) -> Running<R> {
        let (job, running) = Job::new(work);
        self.outbox.jobs.push((self.route, job));
        self.effect(Effect::StartJob);
        running
    }

    /// Opens another feature's screen.
    pub fn go(&mut self, destination: Destination) {
        self.navigate(Navigation::Go(destination));
    }

    /// Opens one of this feature's own screens, above this one.
    pub fn push(&mut self, screen: impl Screen) {
        self.navigate(Navigation::Push(Box::new(screen)));
    }

    /// Opens a screen in this one's place.
    pub fn replace(&mut self, screen: impl Screen) {
        self.navigate(Navigation::Replace(Box::new(screen)));
    }

    /// Closes this screen, and any above it.
    pub fn close(&mut self) {
        self.navigate(Navigation::Close);
    }

    /// Takes every tab back to its root, and goes to the game.
    pub fn close_all(&mut self) {
        self.navigate(Navigation::CloseAll);
    }

    /// Puts a game into play and goes there. An unfinished game is shelved, not lost.
    pub fn play(&mut self, game: Game) {
        if self.begin(game) {
            self.go(Destination::Play);
        }
    }

    /// Puts a game into play, or tells the user why not and returns false.
    pub fn begin(&mut self, game: Game) -> bool {
        let begun = self.shared.player.games.begin(game, self.now);
        if !begun {
            self.alert(tr!(self.text, "unfinished-full", most = MOST_UNFINISHED));
        }
        begun
    }

    /// With reduced motion a disk does not fly, so nothing waits for it to land.
    fn after_flight(&self, delay_ms: u32) -> u32 {
        if self.shared.reduced_motion() { 0 } else { delay_ms }
    }

    pub fn navigate(&mut self, navigation: Navigation) {
        self.outbox.navigation.push((self.route, navigation));
    }
}
