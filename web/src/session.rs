//! The core's `App`, and what follows from each of its replies.

use std::cell::{Cell, RefCell};

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use hanoi_core::App;
use hanoi_core::boundary::{AppView, Event, Input, Prompt, Wake};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::system::uptime;
use crate::{effects, figure, history, storage, system};

const VIEW_WAIT_FRAMES: u8 = 2;

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
    static SHOWN: RefCell<(Option<Shown>, Callback<()>)> = RefCell::default();
    static REVISION: Cell<u64> = const { Cell::new(0) };
    /// The frames left until a view that a touch has changed is shown.
    static VIEW_WAIT: Cell<Option<u8>> = const { Cell::new(None) };
    static WAKE: Cell<Wake> = const { Cell::new(Wake::Never) };
    static ALARM: Cell<Option<Timeout>> = const { Cell::new(None) };
    static NEXT_FRAME: RefCell<Option<AnimationFrame>> = const { RefCell::new(None) };
    static LAST_WORDS: Cell<String> = const { Cell::new(String::new()) };
}

#[derive(Clone)]
pub enum Shown {
    App(Box<AppView>),
    /// Another tab has taken over.
    Displaced(Prompt),
}

pub fn start(app: App) {
    APP.set(Some(app));
}

/// `None` once another tab has taken over.
pub fn with_app<T>(call: impl FnOnce(&mut App) -> Option<T>) -> Option<T> {
    APP.with_borrow_mut(|app| call(app.as_mut()?))
}

pub fn send(event: Event) {
    let is_touch = matches!(event, Event::Touch { .. });
    let Some(reply) = with_app(|app| Some(app.dispatch(event, uptime()))) else { return };
    storage::save();
    match reply.view {
        // A disk must follow the finger at once. The counters can wait for a frame with less to do.
        Some(_) if is_touch => {
            VIEW_WAIT.set(VIEW_WAIT.get().or(Some(VIEW_WAIT_FRAMES)));
            request_frame();
        }
        view => view.into_iter().for_each(show_view),
    }
    if reply.redraw {
        figure::repaint_all();
    }
    if WAKE.replace(reply.wake) != reply.wake || reply.wake == Wake::NextFrame {
        set_alarm(reply.wake);
    }
    reply.effects.into_iter().for_each(|effect| spawn_local(effects::perform(effect)));
}

pub fn control(action: &str, input: Input) {
    send(Event::Control { action: action.to_owned(), input });
}

/// A listener that sends an action, with what `input` reads from its event.
pub fn sends<E>(action: &str, input: impl Fn(E) -> Input + 'static) -> Callback<E> {
    let action = action.to_owned();
    Callback::from(move |event| control(&action, input(event)))
}

/// Tells the app what only a browser has to tell, and shows what comes of it.
pub fn tell(news: impl FnOnce(&mut App)) {
    let view = with_app(|app| {
        news(app);
        Some(app.view())
    });
    view.into_iter().for_each(show_view);
}

/// Ends the app, so that it writes nothing more.
pub fn give_way() {
    if let Some(app) = APP.take() {
        system::keep_screen_on(false);
        show(Shown::Displaced(app.displaced()));
    }
}

pub fn shown() -> Option<Shown> {
    SHOWN.with_borrow(|(shown, _)| shown.clone())
}

pub fn watch(changed: Callback<()>) {
    SHOWN.with_borrow_mut(|(_, watcher)| *watcher = changed);
}

/// Rises whenever pages and figure maps may have changed.
pub fn revision() -> u64 {
    REVISION.get()
}

pub fn last_words() -> String {
    LAST_WORDS.take()
}

/// Only while something moves, so that an idle page costs nothing.
pub fn request_frame() {
    let on_frame = |_| {
        let finished = NEXT_FRAME.replace(None);
        if WAKE.get() == Wake::NextFrame {
            send(Event::Tick);
        }
        figure::paint_all();
        match VIEW_WAIT.take() {
            Some(0) => tell(|_| ()),
            Some(frames) => {
                VIEW_WAIT.set(Some(frames - 1));
                request_frame();
            }
            None => {}
        }
        drop(finished);
    };
    NEXT_FRAME
        .with_borrow_mut(|next| _ = next.get_or_insert_with(|| request_animation_frame(on_frame)));
}

fn set_alarm(wake: Wake) {
    let ring = || {
        // A timer can ring a little early, and the core then asks for the same time again.
        WAKE.set(Wake::Never);
        send(Event::Tick);
    };
    ALARM.set(match wake {
        Wake::At { uptime_ms } => {
            Some(Timeout::new(uptime_ms.saturating_sub(uptime()).min(i32::MAX as u64) as u32, ring))
        }
        Wake::NextFrame | Wake::Never => None,
    });
    if wake == Wake::NextFrame {
        request_frame();
    }
}

fn show_view(view: AppView) {
    VIEW_WAIT.set(None);
    LAST_WORDS.set(with_app(|app| Some(app.last_words())).unwrap_or_default());
    system::keep_screen_on(view.keep_screen_on);
    history::follow(&view);
    show(Shown::App(Box::new(view)));
}

fn show(new: Shown) {
    REVISION.set(revision() + 1);
    let watcher = SHOWN.with_borrow_mut(|(shown, watcher)| {
        *shown = Some(new);
        watcher.clone()
    });
    watcher.emit(());
}
