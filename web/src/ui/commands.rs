//! Buttons.

use hanoi_core::boundary::{Command, CommandStyle, Glyph, Input};
use yew::prelude::*;

use super::glyphs::icon;
use crate::session::control;

pub fn row<'a>(commands: impl IntoIterator<Item = &'a Command>) -> Html {
    html! { <div class="buttons">{ for commands.into_iter().map(button) }</div> }
}

pub fn button(command: &Command) -> Html {
    let style = match command.style {
        CommandStyle::Primary => "command primary",
        CommandStyle::Tonal => "command",
        CommandStyle::Help => "command help",
        CommandStyle::Outlined => "command outlined",
        CommandStyle::Destructive => "command outlined destructive",
        CommandStyle::IconOnly => return icon_button(command, "command round", Glyph::More),
    };
    labelled(command, style)
}

/// A disabled one can still have the focus, which Undo would otherwise lose at the first move.
pub fn labelled(command: &Command, class: &'static str) -> Html {
    html! {
        <button {class} aria-disabled={(!command.enabled).then_some("true")} onclick={press(command)}>
            { command.icon.map(icon) }<span>{ &command.label }</span>
        </button>
    }
}

/// A command shown as its bare icon.
pub fn bare(command: &Command, fallback: Glyph) -> Html {
    icon_button(command, "round", fallback)
}

/// A value between a minus and a plus.
pub fn stepper(less: &Command, value: Html, more: &Command) -> Html {
    html! { <div class="stepper">{ bare(less, Glyph::Minus) }{ value }{ bare(more, Glyph::Plus) }</div> }
}

pub fn press<E>(command: &Command) -> Callback<E> {
    let action = command.enabled.then(|| command.action.clone());
    Callback::from(move |_| action.iter().for_each(|action| control(action, Input::Press)))
}

fn icon_button(command: &Command, class: &'static str, fallback: Glyph) -> Html {
    html! {
        <button {class} aria-label={command.label.clone()} title={command.label.clone()}
            aria-disabled={(!command.enabled).then_some("true")} onclick={press(command)}
        >
            { icon(command.icon.unwrap_or(fallback)) }
        </button>
    }
}
