//! A drawing by the core, with its touches, its buttons and what a screen reader finds in it.

mod damage;
mod painter;
mod surface;
mod touches;
pub mod worker;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use hanoi_core::boundary::{Area, FigureMap, Hotspot, Input, SpokenNode};
pub use painter::png;
use surface::Surface;
pub use surface::{paint_all, repaint_all};
use touches::Touches;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::{Callback, Component, Context, Html, NodeRef, Properties, html};

use crate::session::{self, control};

pub fn figure(figure: &str, description: &str, class: &'static str, style: String) -> Html {
    let (key, figure, description) = (figure, figure.to_owned(), description.to_owned());
    html! { <Figure {key} {figure} {description} {class} {style} revision={session::revision()} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    figure: String,
    description: String,
    class: &'static str,
    style: String,
    revision: u64,
}

type OnResize = Closure<dyn Fn()>;

struct Figure {
    element: NodeRef,
    surface: Rc<RefCell<Surface>>,
    touches: Rc<RefCell<Touches>>,
    observer: Option<(ResizeObserver, OnResize)>,
    listeners: Vec<EventListener>,
}

impl Component for Figure {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (element, touches, observer, listeners) = Default::default();
        Self {
            element,
            surface: Surface::new(&context.props().figure),
            touches,
            observer,
            listeners,
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { figure, description, class, style, .. }, surface) =
            (context.props(), self.surface.borrow());
        let map =
            |app: &mut hanoi_core::App| app.figure_map(figure, surface.size.0, surface.size.1);
        let map = (surface.size.1 > 0.0).then(|| session::with_app(map)).flatten();
        let FigureMap { grabs, nodes, hotspots, .. } = map.unwrap_or_default();
        let mut touches = self.touches.borrow_mut();
        (touches.grabs, touches.size, touches.corner) = (grabs.clone(), surface.size, None);
        let is_playable = nodes.iter().any(|node| !node.actions.is_empty());
        html! {
            <div ref={&self.element} class={yew::classes!("figure", *class)} ~style={style.clone()}>
                <canvas ref={&surface.still.canvas} aria-hidden="true" />
                <canvas ref={&surface.moving.canvas} aria-hidden="true" />
                if !description.is_empty() {
                    <div class="whole" role="img" aria-label={description.clone()} />
                }
                <>{ for grabs.iter().map(|&area| html! { <div class="grab" ~style={over(area)} /> }) }</>
                <>{ for nodes.iter().map(|node| self.spoken(node, is_playable, &grabs)) }</>
                <>{ for hotspots.iter().map(|hotspot| self.button(hotspot)) }</>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        let Some(element) = self.element.cast::<Element>().filter(|_| first_render) else { return };
        let (surface, link, measured) =
            (self.surface.clone(), context.link().clone(), element.clone());
        let on_resize = OnResize::new(move || {
            let size = (measured.client_width() as f32, measured.client_height() as f32);
            surface.borrow_mut().size = size;
            surface.borrow_mut().paint();
            link.send_message(());
        });
        let Ok(observer) = ResizeObserver::new(on_resize.as_ref().unchecked_ref()) else { return };
        observer.observe(&element);
        self.observer = Some((observer, on_resize));
        self.listeners.extend(touches::listen(&self.touches, &element, &context.props().figure));
    }

    fn destroy(&mut self, context: &Context<Self>) {
        self.observer.iter().for_each(|(observer, _)| observer.disconnect());
        self.surface.borrow_mut().size = (0.0, 0.0);
        self.touches.take().cancel(&context.props().figure);
    }
}

impl Figure {
    fn button(&self, Hotspot { area, label, action }: &Hotspot) -> Html {
        let onpointerup = self.presses(action, Touches::takes_tap);
        let onclick = self.presses(action, Touches::takes_click);
        html! { <button class="hotspot" ~style={over(*area)} aria-label={label.clone()} {onclick} {onpointerup} /> }
    }

    fn presses<E: 'static>(
        &self,
        action: &str,
        counts: fn(&mut Touches, &E) -> bool,
    ) -> Callback<E> {
        let (touches, action) = (self.touches.clone(), action.to_owned());
        Callback::from(move |event| {
            let is_press = counts(&mut touches.borrow_mut(), &event);
            if is_press {
                control(&action, Input::Press);
            }
        })
    }

    /// On a board every peg is a button, so that the focus stays on one that has just been emptied.
    fn spoken(&self, node: &SpokenNode, is_playable: bool, grabs: &[Area]) -> Html {
        let class = grabs.iter().any(|grab| grab.contains(node.area.center())).then_some("grab");
        if node.actions.is_empty() && !(is_playable && class.is_some()) {
            return html! { <div {class} role="img" ~style={over(node.area)} aria-label={node.label.clone()} /> };
        }
        let action = node.actions.first();
        let label =
            action.iter().fold(node.label.clone(), |label, it| format!("{label}. {}", it.label));
        let disabled = action.is_none().then_some("true");
        let onclick = action.map(|it| self.presses(&it.action, Touches::takes_click));
        html! { <button {class} ~style={over(node.area)} aria-label={label} aria-disabled={disabled} {onclick} /> }
    }
}

fn over(Area { x, y, width, height }: Area) -> String {
    format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px")
}
