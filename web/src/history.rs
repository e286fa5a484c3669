//! Keeps one entry of the browser's history for each step that Back can take, and opens the code
//! in the address's fragment.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::{history, window};
use hanoi_core::boundary::{AppView, Event};

use crate::session::{self, send};
use crate::system;

thread_local! {
    /// How many steps the current entry is from the first.
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    /// While the browser or the app is on its way to where the other is.
    static TRAVELLING: Cell<bool> = const { Cell::new(true) };
}

pub fn listen() {
    DEPTH.set(stored_depth().unwrap_or(0));
    arrive(false);
    let on_travel = |_: &_| {
        let (earlier, is_users) = (DEPTH.get(), !TRAVELLING.replace(true));
        // An entry with no depth is a new one, made by a link.
        DEPTH.set(stored_depth().unwrap_or(earlier + 1));
        arrive(is_users && DEPTH.get() < earlier);
    };
    EventListener::new(&window(), "popstate", on_travel).forget();
}

pub fn follow(view: &AppView) {
    let wanted = ways_back(view).len();
    if TRAVELLING.get() {
        return;
    }
    if wanted < DEPTH.get() {
        TRAVELLING.set(history().go_with_delta(wanted as i32 - DEPTH.get() as i32).is_ok());
    }
    while DEPTH.get() < wanted && history().push_state(&(DEPTH.get() + 1).into(), "").is_ok() {
        DEPTH.set(DEPTH.get() + 1);
    }
}

fn arrive(by_back: bool) {
    let location = window().location();
    let link = location.hash().is_ok_and(|hash| hash.len() > 1).then(|| location.href().ok());
    // Without its fragment, so that a reload goes on with the game and does not open it again.
    history()
        .replace_state_with_url(&DEPTH.get().into(), "", location.pathname().ok().as_deref())
        .ok();
    if let Some(url) = link.flatten() {
        if system::is_phone_or_tablet() {
            session::tell(|app| app.offer_phone_app(&url));
        }
        send(Event::Link { url });
    } else if by_back {
        let ways = session::with_app(|app| Some(ways_back(&app.view()))).unwrap_or_default();
        ways.into_iter().skip(DEPTH.get()).rev().for_each(send);
    }
    TRAVELLING.set(false);
    session::tell(|_| ());
}

/// What each Back does, from the last to the first.
fn ways_back(view: &AppView) -> Vec<Event> {
    let home = view.tabs.first().map(|tab| tab.id).filter(|&home| home != view.current_tab);
    let pops = crate::ui::stack(view).iter().skip(1).map(|&route| Event::Pop { route });
    home.map(|tab| Event::SelectTab { tab }).into_iter().chain(pops).collect()
}

fn stored_depth() -> Option<usize> {
    Some(history().state().ok()?.as_f64()? as usize)
}
