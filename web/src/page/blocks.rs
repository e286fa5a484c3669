//! The one place where each kind of block becomes HTML.

use hanoi_core::boundary::{Block, BlockKind, Command, CommandStyle, Emphasis, Glyph, Stat, Tone};
use yew::prelude::*;

use super::{inputs, lists};
use crate::figure::figure;
use crate::ui::commands;
use crate::ui::glyphs::icon;
use crate::ui::messages::{Menu, banner};

/// The class of its wrapper says how it is spaced.
pub fn block(Block { id, kind }: &Block) -> Html {
    let (class, content) = match kind {
        BlockKind::Heading { text } => ("heading", html! { <h2>{ text }</h2> }),
        BlockKind::Paragraph { text, emphasis } => {
            let class = match emphasis {
                Emphasis::Body => "body",
                Emphasis::Muted => "muted",
                Emphasis::Display => "display",
            };
            ("words", html! { <p {class}>{ text }</p> })
        }
        BlockKind::Stats { tiles } => {
            ("tiles", html! { <div class="stats">{ for tiles.iter().map(stat) }</div> })
        }
        BlockKind::Counters { stats, inline } => {
            let class = classes!("counters", inline.then_some("inline"));
            ("", html! { <div {class}>{ for stats.iter().map(stat) }</div> })
        }
        BlockKind::Figure { figure: token, description, aspect, min_height, max_height, bleed } => {
            let style = format!(
                "aspect-ratio:{aspect};min-height:{min_height}px;max-height:{max_height}px"
            );
            (if *bleed { "bleed" } else { "" }, figure(token, description, "inline", style))
        }
        BlockKind::Table { columns, lines } => ("wide", lists::table(columns, lines)),
        BlockKind::Code { lines, lit, large } => ("", lists::code(lines, *lit, *large)),
        BlockKind::Rows { rows } => ("wide row", lists::rows(rows)),
        BlockKind::Buttons { buttons } => ("tiles", commands::row(buttons)),
        BlockKind::Toggle { label, detail, on, action } => {
            ("row", inputs::toggle(label, detail, *on, action))
        }
        BlockKind::Choice { label, options, selected, action } => {
            ("", inputs::choice(label, options, *selected, action))
        }
        BlockKind::Slider { label, value, fraction, stops, action } => {
            ("", inputs::slider(label, value, *fraction, *stops, action))
        }
        BlockKind::Stepper { value, less, more } => {
            ("", commands::stepper(less, html! { <output class="name">{ value }</output> }, more))
        }
        BlockKind::Field { .. } => {
            ("", html! { <inputs::Field id={id.clone()} block={kind.clone()} /> })
        }
        BlockKind::Notice { text, tone } => {
            let (class, glyph) = match tone {
                Tone::Info => ("notice", Glyph::Info),
                Tone::Success => ("notice success", Glyph::Check),
                Tone::Problem => ("notice warning", Glyph::Warning),
            };
            ("", html! { <div {class} role="status">{ icon(glyph) }<p>{ text }</p></div> })
        }
        BlockKind::Progress { label, fraction } => {
            let (percent, name) =
                (format!("{:.0}", fraction * 100.0), if label.is_empty() { id } else { label });
            let bar = html! {
                <div class="progress" role="progressbar" aria-label={name.clone()} aria-valuenow={percent.clone()}
                    ~style={format!("--done:{percent}%")} />
            };
            ("", html! { <><p aria-hidden="true">{ label }</p>{ bar }</> })
        }
        BlockKind::Toolbar {
            lead,
            title,
            detail,
            less,
            more,
            status,
            buttons,
            menu_label,
            menu,
        } => {
            let name = html! {
                <div class="name" ~style={letters(title)}><b>{ title }</b>{ " " }<small>{ detail }</small></div>
            };
            let button = |it| match it {
                primary @ &Command { style: CommandStyle::Primary, .. } => {
                    commands::button(primary)
                }
                other => commands::bare(other, Glyph::More),
            };
            let bar = html! {
                <div class="toolbar">
                    { lead.as_ref().map(|it| commands::bare(it, Glyph::Map)) }
                    <div class="middle">
                        { match less.as_ref().zip(more.as_ref()) {
                            Some((less, more)) => commands::stepper(less, name, more),
                            None => name,
                        } }
                        <span class="status">{ status }</span>
                    </div>
                    <>{ for buttons.iter().map(button) }</>
                    <Menu label={menu_label.clone()} commands={menu.clone()} />
                </div>
            };
            ("", bar)
        }
        BlockKind::Message { banner: message } => ("", banner(message)),
    };
    html! { <div key={&**id} class={classes!("block", class)}>{ content }</div> }
}

fn stat(Stat { value, label, prominent }: &Stat) -> Html {
    let longest_word = label.split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
    let style = format!("{};--word:{longest_word}", letters(value));
    html! {
        <p class={classes!("stat", prominent.then_some("prominent"))} ~{style}>
            <b>{ value }</b>{ " " }<small>{ label }</small>
        </p>
    }
}

/// Lets the style sheet shrink a text that must not wrap.
fn letters(text: &str) -> String {
    format!("--letters:{}", text.chars().count().max(1))
}
