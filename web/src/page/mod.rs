//! Any screen, as the core has arranged it.

mod blocks;
mod inputs;
mod lists;
mod scroller;

use gloo::utils::document;
use hanoi_core::boundary::{Event, Glyph, Margin, Pane, PaneBody, Panel, Reveal};
use scroller::Scroller;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::figure::figure;
use crate::session::{self, send};
use crate::ui::glyphs::icon;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub route: u32,
    /// With one, the page has a button that closes it.
    pub back_label: Option<String>,
    pub revision: u64,
}

#[component]
pub fn PageScreen(&Props { route, ref back_label, .. }: &Props) -> Html {
    let (page, heading) = (session::with_app(|app| app.page(route)), use_node_ref());
    let title = page.as_ref().map(|page| page.title.clone()).unwrap_or_default();
    use_effect_with(title, |title| {
        document()
            .set_title(&session::with_app(|app| Some(app.window_title(title))).unwrap_or_default());
    });
    // A screen reader then reads the new page from its start. The tabs keep a focus that they have.
    use_effect_with(heading.clone(), |heading| {
        let in_tabs = matches!(document().query_selector("nav :focus"), Ok(Some(_)));
        heading.cast::<HtmlElement>().filter(|_| !in_tabs).map(|it| it.focus());
    });
    let Some(page) = page else { return Html::default() };
    // The title lines up with the first panel.
    let indent = match page.panes.first().map(|pane| &pane.body) {
        Some(PaneBody::Scrolling { panels, .. }) => {
            panels.first().map_or(0.0, |it| it.margin.start)
        }
        _ => 0.0,
    };
    let class =
        classes!("page", page.full_screen.then_some("full"), back_label.as_ref().map(|_| "above"));
    html! {
        <div {class}>
            <header class={(!page.title_bar).then_some("unseen")} ~style={format!("--indent:{indent}px")}>
                if let Some(label) = back_label.clone().filter(|_| page.title_bar) {
                    <button class="round" aria-label={label.clone()} title={label}
                        onclick={move |_| send(Event::Pop { route })}
                    >
                        { icon(Glyph::Back) }
                    </button>
                }
                <h1 ref={heading} tabindex="-1">{ &page.title }</h1>
            </header>
            <div class="panes">
                { for page.panes.iter().enumerate().map(|(place, it)| pane(it, (route, place), &page.reveal)) }
            </div>
        </div>
    }
}

fn pane(pane: &Pane, id: (u32, usize), reveal: &Option<Reveal>) -> Html {
    let style = pane.width.map(|width| format!("flex:none;width:{width}px")).unwrap_or_default();
    let body = match &pane.body {
        PaneBody::Scrolling { lead, panels: rest } => html! {
            <Scroller {id} reveal={reveal.clone()} lead={lead.as_ref().map(panel)}>{ panels(rest) }</Scroller>
        },
        PaneBody::Stage { figure: token, description, inset } => {
            figure(token, description, "stage", format!("margin:{inset}px"))
        }
    };
    html! {
        <div class={classes!("pane", pane.width.map(|_| "side"))} ~{style}>
            { panels(&pane.head) }{ body }{ panels(&pane.foot) }
        </div>
    }
}

fn panels(panels: &[Panel]) -> Html {
    panels.iter().map(panel).collect()
}

fn panel(panel: &Panel) -> Html {
    let Margin { start, top, end, bottom } = panel.margin;
    html! {
        <div key={&*panel.id} class={classes!("panel", panel.card.then_some("card"))} data-panel={panel.id.clone()}
            ~style={format!("margin:{top}px {end}px {bottom}px {start}px")}
        >
            { for panel.blocks.iter().map(blocks::block) }
        </div>
    }
}
