//! Paints every figure, on a second thread. On a slow device, painting a frame takes as long
//! as everything else in it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use gloo::events::EventListener;
use hanoi_core::boundary::Mark;
use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{
    DedicatedWorkerGlobalScope, HtmlCanvasElement, MessageEvent, Worker, WorkerOptions, WorkerType,
};
use yew::NodeRef;

use super::damage;
use super::painter::{self, Painter};
use crate::js::{self, Outcome};

#[derive(Serialize, Deserialize, Default, PartialEq)]
pub struct Picture {
    pub size: (f32, f32),
    pub scale: f32,
    pub marks: Vec<Mark>,
}

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
    static NEXT_ID: Cell<u32> = const { Cell::new(0) };
    static EASELS: RefCell<BTreeMap<u32, Easel>> = RefCell::default();
    /// True from the start, which holds the first frame back.
    static IS_FRAME_DUE: Cell<bool> = const { Cell::new(true) };
}

/// The page's end of one canvas. Each message is its id, and then the canvas, a picture or nothing.
#[derive(Default)]
pub struct Remote {
    pub canvas: NodeRef,
    /// Given with its first mark, as many have none.
    id: Option<u32>,
    sent: Picture,
}

/// The worker's end.
struct Easel {
    painter: Outcome<Painter>,
    shown: Picture,
    /// Only the latest waits, so a slow worker skips frames and never falls behind.
    next: Option<Picture>,
    _restoring: EventListener,
}

/// Runs this same program in a worker, where it calls [`serve`].
pub fn start() -> Outcome {
    let (script, options) = (js::get(&js::by_id("painter"), "href"), WorkerOptions::new());
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&script.as_string().unwrap_or_default(), &options)?;
    worker.post_message(&wasm_bindgen::module())?;
    WORKER.set(Some(worker));
    Ok(())
}

impl Remote {
    pub fn show(&mut self, picture: Picture) -> Outcome {
        if picture == self.sent || (self.id.is_none() && picture.marks.is_empty()) {
            return Ok(());
        }
        if self.id.is_none() {
            let canvas: HtmlCanvasElement = self.canvas.cast().ok_or(JsValue::NULL)?;
            let canvas = canvas.transfer_control_to_offscreen()?;
            self.id = Some(NEXT_ID.replace(NEXT_ID.get() + 1));
            self.post(&canvas, &Array::of1(&canvas))?;
        }
        let bytes = postcard::to_allocvec(&picture).map_err(|error| error.to_string())?;
        self.sent = picture;
        self.post(&Uint8Array::from(bytes.as_slice()), &Array::new())
    }

    fn post(&self, body: &JsValue, moved: &Array) -> Outcome {
        let Some(message) = self.id.map(|id| Array::of2(&id.into(), body)) else { return Ok(()) };
        WORKER.with_borrow(|worker| {
            worker.as_ref().ok_or(JsValue::NULL)?.post_message_with_transfer(&message, moved)
        })
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.post(&JsValue::NULL, &Array::new()).ok();
    }
}

pub fn serve(scope: &DedicatedWorkerGlobalScope) {
    let receive = |event: &web_sys::Event| {
        let message: Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
        let (id, body) = (message.get(0).as_f64().unwrap_or_default() as u32, message.get(1));
        EASELS.with_borrow_mut(|easels| {
            match (easels.get_mut(&id), body.dyn_into::<Uint8Array>()) {
                (Some(easel), Ok(bytes)) => easel.next = postcard::from_bytes(&bytes.to_vec()).ok(),
                (None, Err(canvas)) => {
                    _ = easels.insert(id, Easel::new(id, canvas.unchecked_into()))
                }
                _ => _ = easels.remove(&id),
            }
        });
        request_frame();
    };
    EventListener::new(scope, "message", receive).forget();
    wasm_bindgen_futures::spawn_local(async {
        painter::font_ready().await;
        painter::warm_up().ok();
        IS_FRAME_DUE.set(false);
        request_frame();
    });
}

fn request_frame() {
    thread_local!(static PAINT: Closure<dyn Fn()> = Closure::new(paint_all));
    if !IS_FRAME_DUE.replace(true) {
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        PAINT.with(|paint| scope.request_animation_frame(paint.as_ref().unchecked_ref())).ok();
    }
}

fn paint_all() {
    IS_FRAME_DUE.set(false);
    EASELS.with_borrow_mut(|easels| {
        let faults = easels.values_mut().filter_map(|easel| easel.paint().err());
        faults.for_each(|fault| web_sys::console::error_1(&fault));
    });
}

impl Easel {
    /// An offscreen canvas has all the members of a canvas that a painter uses.
    fn new(id: u32, canvas: HtmlCanvasElement) -> Self {
        // A browser that is short of memory may empty a canvas, and give it back later.
        let start_afresh = move |_: &_| {
            EASELS.with_borrow_mut(|easels| {
                let easel = easels.get_mut(&id)?;
                easel.next.get_or_insert(std::mem::take(&mut easel.shown));
                Some(())
            });
            request_frame();
        };
        let _restoring = EventListener::new(&canvas, "contextrestored", start_afresh);
        Self { painter: Painter::on(&canvas), shown: Picture::default(), next: None, _restoring }
    }

    fn paint(&mut self) -> Outcome {
        let Some(next) = self.next.take() else { return Ok(()) };
        let (earlier, now) = (std::mem::replace(&mut self.shown, next), &self.shown);
        let painter = self.painter.as_ref()?;
        if (earlier.size, earlier.scale) == (now.size, now.scale) {
            damage::repaint(painter, &earlier.marks, &now.marks, now.scale)
        } else {
            painter.start(now.size, now.scale)?.paint(&now.marks)
        }
    }
}
