//! The browser's shell: it shows what the core decides, as HTML controls and canvases.
#![forbid(unsafe_code)]

mod effects;
mod figure;
mod history;
mod js;
mod page;
mod session;
mod storage;
mod system;
mod ui;

use gloo::utils::window;
use hanoi_core::App;
use hanoi_core::boundary::Event;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

fn main() {
    if let Some(scope) = js_sys::global().dyn_ref() {
        return figure::worker::serve(scope);
    }
    figure::worker::start().unwrap_throw();
    spawn_local(async {
        // A tab that opens in the background must not take the game from the one in use.
        system::until_seen().await;
        let opened = storage::open().await;
        let seed = (js_sys::Math::random() * u64::MAX as f64) as u64;
        let mut app = App::open(&storage::folders(), system::state(), seed, system::uptime());
        app.set_site(&system::site());
        if let Err(error) = opened {
            app.storage_failed(storage::is_full(&error));
        }
        session::start(app);
        system::listen();
        session::send(Event::Foreground);
        history::listen();
        yew::Renderer::<ui::Shell>::with_root(js::by_id("app")).render();
        // After Yew's own, which the renderer sets.
        std::panic::set_hook(Box::new(|panic| {
            web_sys::console::error_1(&panic.to_string().into());
            window().alert_with_message(&session::last_words()).ok();
            window().location().reload().ok();
        }));
        effects::sounds::load().await.ok();
    });
}
