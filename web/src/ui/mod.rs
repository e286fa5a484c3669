//! Everything around a page: the tabs, as a bar or a rail, and messages about the whole app.

pub mod commands;
pub mod glyphs;
pub mod messages;

use gloo::utils::window;
use hanoi_core::boundary::{AppView, Event, Palette, TabStyle};
use web_sys::Element;
use yew::prelude::*;

use crate::js;
use crate::page::PageScreen;
use crate::session::{self, Shown, send};

#[component]
pub fn Shell() -> Html {
    let update = use_force_update();
    use_effect_with((), move |()| session::watch(Callback::from(move |()| update.force_update())));
    let shown = session::shown();
    let look = if let Some(Shown::App(view)) = &shown {
        Some((view.palette, view.language.clone()))
    } else {
        None
    };
    use_effect_with(look, |look| {
        look.iter().for_each(|(palette, language)| dress(palette, language))
    });
    match shown {
        Some(Shown::App(view)) => app(&view),
        Some(Shown::Displaced(prompt)) => {
            let reload = |_| drop(window().location().reload());
            html! {
                <main class="displaced">
                    <h1>{ prompt.title }</h1>
                    <p class="muted">{ prompt.text }</p>
                    <button class="command primary" onclick={reload}>{ prompt.cancel.label }</button>
                </main>
            }
        }
        None => Html::default(),
    }
}

/// The current tab's routes, from its root upwards.
pub fn stack(view: &AppView) -> &[u32] {
    view.tabs.iter().find(|tab| tab.id == view.current_tab).map_or(&[], |tab| &tab.stack)
}

fn app(view: &AppView) -> Html {
    let (stack, revision) = (stack(view), session::revision());
    let route = stack.last().copied().unwrap_or_default();
    let back_label = (stack.len() > 1 && !view.locked).then(|| view.back_label.clone());
    // A tab's root stays the same element through its sections, so that their switch keeps the focus.
    let key = if stack.len() > 1 { route.to_string() } else { format!("{:?}", view.current_tab) };
    let style = match view.tab_style {
        TabStyle::Bar | TabStyle::Hidden => "bar",
        TabStyle::Icons => "bar icons",
        TabStyle::Rail => "rail",
    };
    html! {
        <div class={classes!("shell", style)}>
            <main>
                <div class="alert" role="alert">{ view.alert.as_ref().map(messages::banner) }</div>
                <PageScreen {key} {route} {back_label} {revision} />
            </main>
            if view.tab_style != TabStyle::Hidden { { tabs(view) } }
            { view.prompt.as_ref().map(messages::prompt) }
        </div>
    }
}

fn tabs(view: &AppView) -> Html {
    html! {
        <nav>
            for tab in &view.tabs {
                <button aria-current={(tab.id == view.current_tab).then_some("page")}
                    onclick={let tab = tab.id; move |_| send(Event::SelectTab { tab })}
                >
                    <span class={classes!("pill", tab.badge.then_some("badge"))}>{ glyphs::icon(tab.icon) }</span>
                    <span class="label">{ &tab.label }</span>
                </button>
            }
        </nav>
    }
}

fn dress(palette: &Palette, language: &str) {
    let root = js::root();
    root.set_lang(language);
    root.style().set_property("color-scheme", if palette.dark { "dark" } else { "light" }).ok();
    for (name, value) in hanoi_core::browser::named_colors(palette) {
        root.style().set_property(&format!("--{name}"), &js::color(value)).ok();
    }
    js::by_id::<Element>("manifest").set_attribute("href", &format!("{language}.webmanifest")).ok();
    js::by_id::<Element>("theme").set_attribute("content", &js::color(palette.paper)).ok();
}
