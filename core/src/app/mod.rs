//! Routes events to screens, and gathers what they ask for into a reply.

mod browser;
mod curtain;
mod directory;
mod overlays;
mod routes;
mod sections;
mod terminal;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::mem;
use std::sync::mpsc::{self, Receiver, Sender};

use curtain::Curtain;
use overlays::{Action, Alert, Overlays};
use routes::Routes;

use crate::boundary::{
    AppView, Effect, Event, FigureMap, Folders, Frame, Input, Page, Reply, SystemState, Wake,
};
use crate::features::play::Play;
use crate::player::link::Site;
use crate::storage::Store;
use crate::tr;
use crate::ui::{
    Call, Changed, Destination, Hidden, Job, Key, Navigation, Outbox, Resume, ScreenFlags, Shared,
    Window, split_token,
};

/// The whole product behind one door. Time, locale, size and chance all come in as arguments,
/// so a list of events always replays to the same views.
pub struct App {
    shared: Shared,
    routes: Routes,
    overlays: Overlays,
    curtain: Curtain,
    outbox: Outbox,
    jobs: VecDeque<Job>,
    /// The routes whose jobs have panicked.
    panics: (Sender<u32>, Receiver<u32>),
    paused: bool,
    /// The route that was last told it is shown.
    in_view: Option<u32>,
}

impl App {
    /// Never fails: trouble with what is stored becomes an alert in the first reply.
    pub fn open(folders: &Folders, system: SystemState, seed: u64, now: u64) -> Self {
        Self::open_on(Store::new(folders), system, seed, now)
    }

    pub fn open_on(store: Store, system: SystemState, seed: u64, now: u64) -> Self {
        let shared = Shared::open(store, system, seed, now);
        let routes = Routes::new(&shared);
        let ((overlays, curtain, outbox, jobs), panics) = (Default::default(), mpsc::channel());
        Self {
            shared,
            routes,
            overlays,
            curtain,
            outbox,
            jobs,
            panics,
            paused: false,
            in_view: None,
        }
    }

    /// Makes shared links and QR codes point to the site at this address, unless it is empty.
    pub fn set_site(&mut self, address: &str) {
        self.shared.site = Site::at(address);
    }

    pub fn dispatch(&mut self, event: Event, now: u64) -> Reply {
        self.shared.now = now;
        let player = self.shared.player.id();
        let mut changed = self.handle(event);
        if self.shared.player.id() != player {
            // Their pages are about the last player's games.
            self.routes.close_other_tabs();
            self.routes.game = Play::new(&self.shared);
        }
        if self.settle() | self.collect_troubles() {
            changed = Changed::Everything;
        }
        for (route, job) in self.outbox.jobs.drain(..) {
            let panics = self.panics.0.clone();
            self.jobs.push_back(job.on_panic(move || _ = panics.send(route)));
        }
        let in_view = self.in_view.and_then(|route| self.routes.screen(route));
        Reply {
            wake: in_view.map_or(Wake::Never, |screen| screen.wake(&self.shared)),
            view: matches!(changed, Changed::Words | Changed::Everything).then(|| self.view()),
            redraw: matches!(changed, Changed::Figures | Changed::Everything),
            effects: mem::take(&mut self.outbox.effects),
        }
    }

    pub fn view(&self) -> AppView {
        let (text, flags) = (self.shared.text(), self.flags());
        AppView {
            palette: self.shared.palette(),
            language: text.language().tag().to_owned(),
            tabs: self.routes.tab_entries(&self.shared),
            current_tab: self.routes.current_tab(),
            tab_style: self.shared.window.tab_style(flags),
            locked: flags.locked,
            keep_screen_on: flags.keep_screen_on && !self.paused,
            confidential: flags.confidential,
            back_label: tr!(text, "app-back"),
            alert: self.overlays.alert(&self.shared),
            prompt: self.overlays.prompt(&self.shared),
        }
    }

    /// `None` if the route is not open.
    pub fn page(&self, route: u32) -> Option<Page> {
        let screen = self.routes.screen(route)?;
        let mut outline = screen.page(route, &self.shared);
        if self.is_covered(route) {
            outline = curtain::page(outline.title, route, &self.shared);
        }
        let room = self.shared.window.room(screen.flags());
        let mut page = outline.arrange(room);
        if let Some((names, chosen)) = self.routes.sections_of(route) {
            sections::add_switch(&mut page, &names, chosen, room.width, &self.shared);
        }
        Some(page)
    }

    /// `None` if no open route has the figure.
    pub fn frame(
        &self,
        figure: &str,
        width: f32,
        height: f32,
        still_key: u64,
        now: u64,
    ) -> Option<Frame> {
        let (route, name) = split_token(figure).filter(|&(route, _)| !self.is_covered(route))?;
        self.routes.screen(route)?.frame(
            name,
            &self.shared.canvas(width, height, now, still_key),
            &self.shared,
        )
    }

    pub fn figure_map(&self, figure: &str, width: f32, height: f32) -> Option<FigureMap> {
        let (route, name) = split_token(figure).filter(|&(route, _)| !self.is_covered(route))?;
        let canvas = self.shared.canvas(width, height, self.shared.now, 0);
        Some(self.routes.screen(route)?.figure_map(name, &canvas, route, &self.shared))
    }

    /// The job that an `Effect::StartJob` announced.
    pub fn take_job(&mut self) -> Option<Job> {
        self.jobs.pop_front()
    }

    fn handle(&mut self, event: Event) -> Changed {
        match event {
            Event::SystemChanged { system } => {
                let language = self.shared.text().language();
                self.shared.set_system(system);
                // A question keeps the words that it was asked in.
                self.overlays.question.take_if(|_| self.shared.text().language() != language);
            }
            Event::Resized { width, height } => self.shared.window = Window::new(width, height),
            Event::Foreground | Event::Background => {
                self.paused = matches!(event, Event::Background);
                // Leaving may be the last chance, and coming back may follow the freeing of space.
                self.shared.retry_writes();
            }
            Event::Distracted => return self.call_in_view(Call::Distracted),
            Event::SelectTab { .. }
            | Event::Pop { .. }
            | Event::PickResumed { .. }
            | Event::Link { .. }
                if self.flags().locked => {}
            Event::SelectTab { tab } => self.routes.select(tab),
            Event::Link { url } => {
                for destination in [Destination::Puzzles, Destination::Link(url)] {
                    self.routes.navigate(
                        self.routes.top(),
                        Navigation::Go(destination),
                        &self.shared,
                    );
                }
            }
            Event::Pop { route } => self.routes.close(route),
            Event::Control { action, input } => self.control(&action, input),
            Event::Tick => return self.call_in_view(Call::Tick),
            Event::Touch { figure, finger } => {
                let Some(figure) = self.name_in_view(&figure) else { return Changed::Nothing };
                let canvas = self.shared.canvas(finger.width, finger.height, self.shared.now, 0);
                return self.call_in_view(Call::Touch { figure, finger, canvas });
            }
            Event::Painted { figure } => {
                return self
                    .name_in_view(&figure)
                    .map_or(Changed::Nothing, |_| self.call_in_view(Call::Painted));
            }
            Event::Key { character, command, shift } => {
                let character = character.chars().flat_map(char::to_lowercase).next();
                let key = character.map(|character| Key { character, command, shift });
                return key.map_or(Changed::Nothing, |key| self.key(key));
            }
            Event::PickResumed { resume, input } => self.resume_pick(&resume, input),
            Event::SaveResumed { saved } => {
                self.shared.store.clear_cache();
                self.overlays.raise(Alert::SaveResumed { saved });
            }
            Event::JobAdvanced => {
                for route in self.panics.1.try_iter() {
                    self.overlays.raise(Alert::JobPanicked);
                    self.routes.abandon(route, &self.shared);
                }
                for route in self.routes.open_routes() {
                    self.call(route, Call::JobAdvanced);
                }
            }
            Event::EffectFailed { cause } => drop(self.overlays.raise(Alert::Shell { cause })),
        }
        Changed::Everything
    }

    fn key(&mut self, key: Key) -> Changed {
        let escape = key.character == Key::ESCAPE;
        match self.overlays.question {
            Some(_) if escape => self.overlays.question = None,
            Some(_) => return Changed::Nothing,
            None if escape && self.routes.stack().len() > 1 && !self.flags().locked => {
                self.routes.close(self.routes.top());
            }
            None => return self.call_in_view(Call::Key(key)),
        }
        Changed::Everything
    }

    fn resume_pick(&mut self, resume: &str, input: Input) {
        let Ok(Resume { way, action }) = serde_json::from_str(resume) else {
            return log::error!("a picked file has nowhere to go");
        };
        for destination in way {
            self.routes.navigate(self.routes.top(), Navigation::Go(destination), &self.shared);
        }
        self.settle();
        self.call(self.routes.top(), Call::Act { action: &action, input });
    }

    fn control(&mut self, token: &str, input: Input) {
        let Some((route, action)) = split_token(token) else { return };
        if route == overlays::ROUTE {
            return match serde_json::from_str(action) {
                Ok(Action::DismissAlert) => self.overlays.dismiss_alert(),
                Ok(Action::OpenApp) => {
                    let link = self.overlays.offer.take().map(|url| Effect::OpenLink { url });
                    self.outbox.effects.extend(link);
                }
                Ok(Action::Cancel) => self.overlays.question = None,
                Ok(Action::LiftCurtain(route)) if route != self.routes.top() => {}
                Ok(Action::LiftCurtain(_)) => self.curtain.lift(&self.routes),
                Ok(Action::Section) => {
                    if let (Input::Index { index }, [_]) = (input, self.routes.stack()) {
                        self.routes.show_section(index as usize);
                    }
                }
                Err(_) => log::error!("the app was sent an action that is not its own"),
            };
        }
        self.overlays
            .question
            .take_if(|question| question.choices.iter().any(|choice| choice.action == token));
        // The second tap of a double tap can land on a page that is already sliding away. Replies
        // to effects, on the other hand, may come for a page that is covered.
        let may_come_late =
            matches!(input, Input::Flag { .. } | Input::Picked { .. } | Input::Typed { .. });
        let is_on_top = route == self.routes.top() && !self.is_covered(route);
        if is_on_top || (may_come_late && !self.flags().locked) {
            self.call(route, Call::Act { action, input });
        }
    }

    /// Carries out navigation, and tells screens when they come into or out of view.
    /// Returns whether any did.
    fn settle(&mut self) -> bool {
        let mut moved = false;
        loop {
            for (from, navigation) in mem::take(&mut self.outbox.navigation) {
                self.routes.navigate(from, navigation, &self.shared);
            }
            self.curtain.follow(&self.routes);
            let top = Some(self.routes.top()).filter(|&top| !self.paused && !self.is_covered(top));
            if top == self.in_view {
                break;
            }
            if !self.paused && self.in_view.is_some() {
                self.overlays.question = None;
            }
            self.call_in_view(Call::Hidden(if self.paused {
                Hidden::Paused
            } else {
                Hidden::Covered
            }));
            self.in_view = top;
            self.call_in_view(Call::Shown);
            moved = true;
        }
        self.routes.drop_closed();
        if let Some(question) = self.outbox.question.take() {
            self.overlays.question = Some(question);
        }
        moved
    }

    fn collect_troubles(&mut self) -> bool {
        let mut news = false;
        for words in self.outbox.alerts.drain(..) {
            news |= self.overlays.raise(Alert::FromScreen(words));
        }
        for error in self.shared.store.take_troubles() {
            news |= self.overlays.raise(Alert::Store(error));
        }
        news
    }

    fn call(&mut self, route: u32, call: Call) -> Changed {
        let (covered, earlier) = (self.is_covered(route), self.outbox.effects.len());
        let Some(screen) = self.routes.screen_mut(route) else { return Changed::Nothing };
        let changed = screen.handle(call, route, &mut self.shared, &mut self.outbox);
        let is_spoken = |effect: &mut Effect| covered && matches!(effect, Effect::Announce { .. });
        self.outbox.effects.extract_if(earlier.., is_spoken).for_each(drop);
        changed
    }

    /// A figure's name, if it belongs to the screen in view.
    fn name_in_view<'a>(&self, figure: &'a str) -> Option<&'a str> {
        split_token(figure).filter(|(route, _)| Some(*route) == self.in_view).map(|(_, name)| name)
    }

    fn is_covered(&self, route: u32) -> bool {
        self.curtain.covers(route, &self.routes, &self.shared)
    }

    fn call_in_view(&mut self, call: Call) -> Changed {
        self.in_view.map_or(Changed::Nothing, |route| self.call(route, call))
    }

    fn flags(&self) -> ScreenFlags {
        self.routes.screen(self.routes.top()).map(|screen| screen.flags()).unwrap_or_default()
    }
}
