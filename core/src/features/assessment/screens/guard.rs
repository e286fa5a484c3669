//! Keeps results behind the device's credential.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use crate::boundary::{Effect, FigureMap, Frame, Glyph, Input, Wake};
use crate::scene::Canvas;
use crate::tr;
use crate::ui::{Changed, Cx, Hidden, Links, Screen, ScreenFlags, Shared, Ui};

/// The credential's answer can arrive this long before the app is back in view.
const RETURN_MS: u64 = 5_000;
/// A share sheet or a file picker pauses the app too. Back within this time, it is still open.
const PICKER_MS: u64 = 60_000;

/// Results that are left open lock after this long. Scrolling does not reach the core.
const IDLE_MS: u64 = 5 * 60_000;

/// One unlocking, shared by the pages that it opens. It lapses once none of them is in view.
#[derive(Clone)]
pub struct Unlock(Arc<Mutex<State>>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    InView { picker_open: bool },
    Away { until: u64, picker_open: bool },
    Lapsed { in_view: bool },
}

/// A screen that shows or changes results.
pub trait Confidential: Screen<Action: PartialEq> {
    /// Set aside for the guard's button and the credential's answer.
    const UNLOCK: Self::Action;

    /// Whether this reply to an effect counts even if the page has locked meanwhile.
    fn outlasts_the_unlock(_action: &Self::Action) -> bool {
        false
    }
}

/// Shows its screen only while the pass holds.
pub struct Guarded<S> {
    screen: S,
    unlock: Unlock,
    /// When it was last shown or used.
    used_at: u64,
}

/// The answer comes back as `action`, with a flag that is on only for the examiner.
pub fn ask_for_credential<A: Serialize>(action: A, cx: &mut Cx<A>) {
    let reply = cx.links().token(action);
    cx.effect(Effect::Authenticate { reason: tr!(cx.text, "assess-credential"), reply });
}

impl Unlock {
    pub fn granted(now: u64) -> Self {
        Self(Arc::new(Mutex::new(State::Away {
            until: now.saturating_add(RETURN_MS),
            picker_open: false,
        })))
    }

    /// Each pause is now one that the examiner asked for, or with `false`, no longer is.
    pub fn set_picker_open(&self, expected: bool) {
        if let State::InView { picker_open } | State::Away { picker_open, .. } = &mut *self.state()
        {
            *picker_open = expected;
        }
    }

    fn holds(&self) -> bool {
        matches!(*self.state(), State::InView { .. })
    }

    fn change(&self, change: impl FnOnce(State) -> State) {
        let mut state = self.state();
        *state = change(*state);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<S: Confidential> Guarded<S> {
    pub fn new(screen: S, unlock: Unlock) -> Self {
        Self { screen, unlock, used_at: 0 }
    }
}

impl<S: Confidential> Screen for Guarded<S> {
    type Action = S::Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<S::Action>) {
        if self.unlock.holds() {
            return self.screen.page(ui);
        }
        let text = ui.text;
        ui.title(tr!(text, "assess-results"));
        ui.card("locked");
        ui.paragraph(tr!(text, "assess-locked"));
        ui.buttons(vec![
            ui.button(tr!(text, "assess-unlock"), S::UNLOCK).icon(Glyph::Lock).primary(),
        ]);
    }

    fn act(&mut self, action: S::Action, input: Input, cx: &mut Cx<S::Action>) {
        self.used_at = cx.now;
        if action != S::UNLOCK {
            // No picker is open while the page is being used, whatever became of its reply.
            self.unlock.set_picker_open(false);
            if self.unlock.holds() || S::outlasts_the_unlock(&action) {
                self.screen.act(action, input, cx);
            }
        } else if input == Input::Press {
            ask_for_credential(S::UNLOCK, cx);
        } else if input.is_on() {
            self.unlock.change(|state| match state {
                State::InView { .. } | State::Lapsed { in_view: true } => {
                    State::InView { picker_open: false }
                }
                _ => State::Away { until: cx.now.saturating_add(RETURN_MS), picker_open: false },
            });
        }
    }

    fn shown(&mut self, cx: &mut Cx<S::Action>) {
        self.unlock.change(|state| match state {
            State::Away { until, picker_open } if cx.now <= until => State::InView { picker_open },
            _ => State::Lapsed { in_view: true },
        });
        self.used_at = cx.now;
        self.screen.shown(cx);
    }

    fn hidden(&mut self, why: Hidden, cx: &mut Cx<S::Action>) {
        self.unlock.change(|state| match (state, why) {
            // Another page of the same unlock, if that is what covers it, is shown in this very instant.
            (State::InView { .. }, Hidden::Covered) => {
                State::Away { until: cx.now, picker_open: false }
            }
            (State::InView { picker_open: true }, Hidden::Paused) => {
                State::Away { until: cx.now.saturating_add(PICKER_MS), picker_open: true }
            }
            _ => State::Lapsed { in_view: false },
        });
        self.screen.hidden(why, cx);
    }

    fn wake(&self, shared: &Shared) -> Wake {
        let lock = Wake::At { uptime_ms: self.used_at.saturating_add(IDLE_MS) };
        if self.unlock.holds() { self.screen.wake(shared).min(lock) } else { Wake::Never }
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { confidential: true, ..self.screen.flags() }
    }

    fn tick(&mut self, cx: &mut Cx<S::Action>) -> Changed {
        // A replay that is playing is being watched.
        if self.screen.wake(cx.shared) != Wake::Never {
            self.used_at = cx.now;
        }
        if cx.now.saturating_sub(self.used_at) < IDLE_MS {
            return self.screen.tick(cx);
        }
        self.unlock.change(|_| State::Lapsed { in_view: true });
        self.screen.hidden(Hidden::Paused, cx);
        Changed::Everything
    }

    fn job_advanced(&mut self, cx: &mut Cx<S::Action>) {
        self.screen.job_advanced(cx);
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        self.unlock.holds().then(|| self.screen.frame(figure, canvas, shared))?
    }

    fn figure_map(&self, figure: &str, canvas: &Canvas, links: &Links<S::Action>) -> FigureMap {
        if self.unlock.holds() {
            self.screen.figure_map(figure, canvas, links)
        } else {
            FigureMap::default()
        }
    }
}
