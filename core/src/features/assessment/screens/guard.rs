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
}

/// A press asks for the credential, whose answer comes back as `action`. True only for a yes.
pub fn is_examiner<A: Serialize>(input: &Input, action: A, cx: &mut Cx<A>) -> bool {
    if *input == Input::Press {
        let reply = cx.links().token(action);
        cx.effect(Effect::Authenticate { reason: tr!(cx.text, "assess-credential"), reply });
    }
    input.is_on()
}

impl Unlock {
    pub fn granted(now: u64) -> Self {
        Self(Arc::new(Mutex::new(State::Away {
            until: now.saturating_add(RETURN_MS),
            picker_open: false,
        })))
    }

    /// Each pause is now one that the examiner asked for, or with `false`, no longer is. Saving
    /// opens a picker for each file.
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
        Self { screen, unlock }
    }
}

impl<S: Confidential> Screen for Guarded<S> {
    type Action = S::Action;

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
        if action != S::UNLOCK {
            if self.unlock.holds() || S::outlasts_the_unlock(&action) {
                self.screen.act(action, input, cx);
            }
        } else if is_examiner(&input, S::UNLOCK, cx) {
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
        self.screen.wake(shared)
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { confidential: true, ..self.screen.flags() }
    }

    fn tick(&mut self, cx: &mut Cx<S::Action>) -> Changed {
        self.screen.tick(cx)
    }

    fn job_advanced(&mut self, cx: &mut Cx<S::Action>) {
        self.screen.job_advanced(cx);
    }

    fn frame(&mut self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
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
