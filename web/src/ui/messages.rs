//! Banners, questions and menus.

use hanoi_core::boundary::{Banner, Command, Glyph, Prompt};
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::{commands, glyphs};

pub fn banner(banner: &Banner) -> Html {
    let has_headline = !banner.headline.is_empty();
    html! {
        <div class={classes!("banner", banner.warning.then_some("warning"), has_headline.then_some("headed"))}>
            <div class="first">
                { banner.disk.as_ref().map_or_else(|| glyphs::icon(banner.icon), glyphs::disk) }
                <p>{ if has_headline { &banner.headline } else { &banner.text } }</p>
                { banner.dismiss.as_ref().map(|it| commands::bare(it, Glyph::Close)) }
            </div>
            if has_headline && !banner.text.is_empty() { <p class="muted">{ &banner.text }</p> }
            if !banner.buttons.is_empty() { { commands::row(&banner.buttons) } }
        </div>
    }
}

pub fn prompt(prompt: &Prompt) -> Html {
    let mut choices: Vec<&Command> = prompt.choices.iter().collect();
    choices.insert(if choices.len() > 1 { choices.len() } else { 0 }, &prompt.cancel);
    html! {
        <Modal class="prompt" label={prompt.title.clone()} close={commands::press(&prompt.cancel)}>
            <h2>{ &prompt.title }</h2>
            if !prompt.text.is_empty() { <p class="muted">{ &prompt.text }</p> }
            { commands::row(choices) }
        </Modal>
    }
}

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub label: String,
    pub commands: Vec<Command>,
}

#[component]
pub fn Menu(MenuProps { label, commands }: &MenuProps) -> Html {
    let (place, button) = (use_state(|| None), use_node_ref());
    let open = {
        let (place, button) = (place.clone(), button.clone());
        move |_| {
            let corner = button.cast::<Element>().map(|it| it.get_bounding_client_rect());
            place.set(corner.map(|it| format!("--top:{}px;--right:{}px", it.bottom(), it.right())));
        }
    };
    let close = Callback::from({
        let place = place.clone();
        move |()| place.set(None)
    });
    html! {
        <>
            <button ref={button} class="round" aria-label={label.clone()} title={label.clone()}
                aria-haspopup="dialog" onclick={open}
            >
                { glyphs::icon(Glyph::Menu) }
            </button>
            if let Some(style) = (*place).clone() {
                <Modal class="menu" label={label.clone()} {style} close={close.clone()}>
                    <div onclick={close.reform(drop)}>
                        { for commands.iter().map(|command| commands::labelled(command, "item")) }
                    </div>
                </Modal>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ModalProps {
    class: &'static str,
    label: String,
    #[prop_or_default]
    style: String,
    /// Called by Escape, by a phone's Back, and by a touch outside.
    close: Callback<()>,
    children: Html,
}

#[component]
fn Modal(ModalProps { class, label, style, close, children }: &ModalProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>();
        dialog.iter().for_each(|dialog| drop(dialog.show_modal()));
        // Closing it gives the focus back, which removing it would not.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    let (backdrop, on_backdrop) = (dialog.clone(), close.clone());
    let onclick = move |click: MouseEvent| {
        if click.target_dyn_into() == backdrop.get() {
            on_backdrop.emit(());
        }
    };
    html! {
        <dialog ref={dialog} class={*class} aria-label={label.clone()} ~style={style.clone()}
            oncancel={close.reform(drop)} {onclick}
        >
            <div class="card">{ children.clone() }</div>
        </dialog>
    }
}
