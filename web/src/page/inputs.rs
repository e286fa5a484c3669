//! The browser's own form controls.

use hanoi_core::boundary::{BlockKind, FieldKeyboard, Input};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::session::{control, sends};

/// Past this a pointer cannot feel the stops, and a key would hardly move it.
const MOST_STOPS: u32 = 1000;

pub fn toggle(label: &str, detail: &str, on: bool, action: &str) -> Html {
    html! {
        <label class="toggle">
            <span class="words"><span class="title">{ label }{ " " }</span><span class="detail">{ detail }</span></span>
            <input type="checkbox" role="switch" checked={on}
                onchange={sends(action, |event: Event| Input::Flag { on: field(&event).checked() })} />
        </label>
    }
}

pub fn choice(label: &str, options: &[String], selected: u32, action: &str) -> Html {
    html! {
        <div class="choice" role="radiogroup" aria-label={(!label.is_empty()).then(|| label.to_owned())}>
            if !label.is_empty() { <span class="title" aria-hidden="true">{ label }</span> }
            <div class="segments">
                for (option, index) in options.iter().zip(0..) {
                    <label>
                        <input type="radio" name={action.to_owned()} checked={index == selected}
                            onchange={sends(action, move |_| Input::Index { index })} />
                        <span>{ option }</span>
                    </label>
                }
            </div>
        </div>
    }
}

pub fn slider(label: &str, value: &str, fraction: f64, stops: u32, action: &str) -> Html {
    let (last, step) =
        if (2..=MOST_STOPS).contains(&stops) { (f64::from(stops - 1), "1") } else { (1.0, "any") };
    let moved = move |event: InputEvent| Input::Fraction {
        fraction: field(&event).value_as_number() / last,
    };
    html! {
        <div class="slider">
            <p aria-hidden="true"><span>{ label }</span>{ " " }<b>{ value }</b></p>
            <input type="range" min="0" max={last.to_string()} {step} value={(fraction * last).to_string()}
                aria-label={label.to_owned()} aria-valuetext={value.to_owned()}
                ~style={format!("--done:{}%", fraction * 100.0)} oninput={sends(action, moved)} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub id: String,
    pub block: BlockKind,
}

#[component]
pub fn Field(FieldProps { id, block }: &FieldProps) -> Html {
    let element = use_node_ref();
    let BlockKind::Field { label, text, revision, help, error, keyboard, action, submit } =
        block.clone()
    else {
        return Html::default();
    };
    use_effect_with((element.clone(), action.clone(), revision), move |(element, ..)| {
        element.cast::<HtmlInputElement>().inspect(|it| it.set_value(&text));
    });
    let (note, is_lines) = (format!("note-{id}"), keyboard == FieldKeyboard::Lines);
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !is_lines && !event.is_composing() {
            // A phone's keyboard would hide the answer.
            if crate::system::is_phone_or_tablet() {
                field(&event).blur().ok();
            }
            submit.iter().for_each(|action| control(action, Input::Press));
        }
    };
    html! {
        <div class="field">
            <label>
                <span>{ label }</span>
                <@{if is_lines { "textarea" } else { "input" }} ref={element} rows={is_lines.then_some("5")}
                    inputmode={(keyboard == FieldKeyboard::Digits).then_some("numeric")}
                    autocapitalize={if is_lines { "none" } else { "characters" }}
                    autocomplete="off" autocorrect="off" spellcheck="false"
                    aria-invalid={error.as_ref().map(|_| "true")} aria-describedby={note.clone()} {onkeydown}
                    oninput={sends(&action, |event: InputEvent| Input::Typed { text: field(&event).value() })} />
            </label>
            <p id={note} class={error.as_ref().map(|_| "error")} aria-live="polite">{ error.unwrap_or(help) }</p>
        </div>
    }
}

/// A text area has the members that are used here too.
fn field(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}
