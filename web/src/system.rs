//! Reports the browser's state, its life cycle and its keys.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use hanoi_core::boundary::{Event, SystemState};
use js_sys::Date;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, KeyboardEvent, MediaQueryList, Performance};

use crate::session::send;
use crate::{js, storage};

const DARK: &str = "(prefers-color-scheme: dark)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";
/// A browser's text size, until its user changes it.
const USUAL_FONT_SIZE: f64 = 16.0;

pub fn uptime() -> u64 {
    thread_local!(static CLOCK: Option<Performance> = window().performance());
    CLOCK.with(|clock| clock.as_ref().map_or(0, |clock| clock.now() as u64))
}

pub fn state() -> SystemState {
    let (now, style) = (Date::new_0(), window().get_computed_style(&js::root()).ok().flatten());
    let font_size = style.and_then(|style| style.get_property_value("font-size").ok());
    SystemState {
        locales: window()
            .navigator()
            .languages()
            .iter()
            .filter_map(|tag| tag.as_string())
            .collect(),
        dark: matches(DARK),
        reduced_motion: matches(REDUCED_MOTION),
        font_scale: font_size.map_or(1.0, |size| js_sys::parse_float(&size) / USUAL_FONT_SIZE)
            as f32,
        unix_ms: now.get_time() as i64,
        utc_offset_seconds: (now.get_timezone_offset() * -60.0) as i32,
        ..SystemState::default()
    }
}

/// The folder that this page came from.
pub fn site() -> String {
    let here = window().location().href().unwrap_or_default();
    web_sys::Url::new_with_base(".", &here).map(|url| url.href()).unwrap_or_default()
}

pub fn is_phone_or_tablet() -> bool {
    matches("(pointer: coarse)")
}

pub async fn until_seen() {
    if document().hidden() {
        js::either(|seen, _| document().set_onvisibilitychange(Some(seen))).await.ok();
    }
}

pub fn listen() {
    let report = || {
        send(Event::SystemChanged { system: state() });
        // Unlike the window's inner size, it stays the same under a pinch.
        let (width, height) = (js::root().client_width() as f32, js::root().client_height() as f32);
        send(Event::Resized { width, height });
    };
    report();
    for name in ["resize", "languagechange"] {
        EventListener::new(&window(), name, move |_| report()).forget();
    }
    for query in [DARK, REDUCED_MOTION].into_iter().filter_map(media) {
        EventListener::new(&query, "change", move |_| report()).forget();
    }
    let on_visibility = move |_: &_| {
        // Leaving may be the last chance, and coming back may follow the freeing of space.
        storage::retry();
        if document().hidden() {
            return send(Event::Background);
        }
        report();
        send(Event::Foreground);
    };
    EventListener::new(&document(), "visibilitychange", on_visibility).forget();
    EventListener::new(&window(), "keydown", |event| key(event.unchecked_ref())).forget();
}

pub fn keep_screen_on(on: bool) {
    thread_local! {
        static WANTED: Cell<bool> = const { Cell::new(false) };
        static LOCK: Cell<JsValue> = const { Cell::new(JsValue::UNDEFINED) };
    }
    if WANTED.replace(on) == on {
        return;
    }
    spawn_local(async move {
        let screen = js::get(&window(), "navigator.wakeLock");
        let new = if on { js::ask(&screen, "request", &[]).await.ok() } else { None };
        let new = new.unwrap_or_default();
        // The wish may have changed while the browser was answering.
        let spare = if WANTED.get() == on { LOCK.replace(new) } else { new };
        js::ask(&spare, "release", &[]).await.ok();
    });
}

fn key(event: &KeyboardEvent) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let typing = target.is_some_and(|it| matches!(it.closest(".field, dialog"), Ok(Some(_))));
    let (key, command) = (event.key(), event.ctrl_key() || event.meta_key());
    let character = match key.as_str() {
        "Escape" => "\u{1b}".to_owned(),
        typed if typed.trim().chars().count() == 1 => key,
        _ => return,
    };
    // A held key would lift and drop a disk over and over.
    if !typing && !event.alt_key() && (command || !event.repeat()) {
        send(Event::Key { character, command, shift: event.shift_key() });
    }
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

fn matches(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}
