//! A pane's scrolling column. It keeps its place while its page is covered.

use std::cell::RefCell;
use std::collections::BTreeMap;

use hanoi_core::boundary::Reveal;
use web_sys::HtmlElement;
use yew::prelude::*;

/// A route, and the place of one of its panes.
type Id = (u32, usize);

thread_local! {
    /// How far each is scrolled, and what it last revealed.
    static PLACES: RefCell<BTreeMap<Id, (i32, Option<Reveal>)>> = RefCell::default();
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: Id,
    pub reveal: Option<Reveal>,
    pub lead: Option<Html>,
    pub children: Html,
}

#[component]
pub fn Scroller(&Props { id, ref reveal, ref lead, ref children }: &Props) -> Html {
    let (column, first) = (use_node_ref(), use_node_ref());
    use_effect_with((id, column.clone()), |(id, column)| {
        let top = PLACES.with_borrow(|places| places.get(id).map_or(0, |place| place.0));
        column.cast::<HtmlElement>().inspect(|column| column.set_scroll_top(top));
    });
    let (elements, reveal) = ((column.clone(), first.clone()), reveal.clone());
    use_effect(move || {
        let Some(column) = elements.0.cast::<HtmlElement>() else { return };
        elements.1.cast().inspect(|lead| pin(lead, &column));
        let is_new = |places: &mut BTreeMap<_, (_, _)>| {
            std::mem::replace(&mut places.entry(id).or_default().1, reveal.clone()) != reveal
        };
        if let Some(Reveal { panel, .. }) =
            reveal.as_ref().filter(|_| PLACES.with_borrow_mut(is_new))
        {
            let found = column.query_selector(&format!("[data-panel='{panel}']:not(.pinned *)"));
            found.ok().flatten().inspect(|panel| panel.scroll_into_view());
        }
    });
    let onscroll = move |event: Event| {
        let top = event.target_unchecked_into::<HtmlElement>().scroll_top();
        PLACES.with_borrow_mut(|places| places.entry(id).or_default().0 = top);
    };
    html! {
        <div ref={column} class="scroller" tabindex="0" {onscroll}>
            if let Some(lead) = lead { <div ref={first}>{ lead.clone() }</div> }
            { children.clone() }
        </div>
    }
}

fn pin(lead: &HtmlElement, column: &HtmlElement) {
    let covered = Some(lead.offset_height()).filter(|height| height * 2 < column.client_height());
    lead.class_list().toggle_with_force("pinned", covered.is_some()).ok();
    // So that what takes the focus does not stop underneath it.
    column.style().set_property("scroll-padding-top", &format!("{}px", covered.unwrap_or(0))).ok();
}
