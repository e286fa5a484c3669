//! Reports the pointers that go down in a figure's grab areas.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use gloo::events::EventListener;
use hanoi_core::boundary::{Area, Event, Finger, TouchPhase};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent};

use crate::session::send;

/// A click this soon after a finger lifts is the same gesture.
const SAME_GESTURE_MS: f64 = 100.0;

#[wasm_bindgen]
extern "C" {
    /// A pointer's place with its fractions, which `web_sys` drops.
    type Place;
    #[wasm_bindgen(method, getter = clientX)]
    fn x(this: &Place) -> f64;
    #[wasm_bindgen(method, getter = clientY)]
    fn y(this: &Place) -> f64;
}

#[derive(Default)]
pub struct Touches {
    pub grabs: Vec<Area>,
    pub size: (f32, f32),
    /// The figure's place in the window. Asking for it makes the browser lay the page out, so it
    /// is kept through a drag, until the next render.
    pub corner: Option<(f64, f64)>,
    /// The last report of each pointer.
    fingers: BTreeMap<i32, Finger>,
    last_up: Option<f64>,
}

pub fn listen(
    touches: &Rc<RefCell<Touches>>,
    element: &Element,
    figure: &str,
) -> [EventListener; 4] {
    let phases = [
        ("pointerdown", TouchPhase::Down),
        ("pointermove", TouchPhase::Drag),
        ("pointerup", TouchPhase::Up),
        ("pointercancel", TouchPhase::Cancel),
    ];
    phases.map(|(name, phase)| {
        let (touches, touched, figure) = (touches.clone(), element.clone(), figure.to_owned());
        EventListener::new(element, name, move |event| {
            let finger = touches.borrow_mut().follow(event.unchecked_ref(), phase, &touched);
            finger
                .into_iter()
                .for_each(|finger| send(Event::Touch { figure: figure.clone(), finger }));
        })
    })
}

impl Touches {
    /// False for a click that only repeats a tap that has been reported.
    pub fn takes_click(&mut self, click: &MouseEvent) -> bool {
        click.detail() == 0
            || self.last_up.is_none_or(|up| click.time_stamp() - up >= SAME_GESTURE_MS)
    }

    /// Whether a finger that lifts from a button must press it here: a browser makes no click
    /// while another finger is down, as in a race.
    pub fn takes_tap(&mut self, up: &PointerEvent) -> bool {
        let id = up.pointer_id();
        let is_beside_another = !up.is_primary() || self.fingers.keys().any(|&other| other != id);
        let takes = is_beside_another && up.pointer_type() == "touch";
        if takes {
            self.last_up = Some(up.time_stamp());
        }
        takes
    }

    pub fn cancel(self, figure: &str) {
        for finger in self.fingers.into_values() {
            let finger = Finger { phase: TouchPhase::Cancel, ..finger };
            send(Event::Touch { figure: figure.to_owned(), finger });
        }
    }

    /// `None` for a pointer that is not the figure's.
    fn follow(
        &mut self,
        event: &PointerEvent,
        phase: TouchPhase,
        element: &Element,
    ) -> Option<Finger> {
        let (id, is_new) = (event.pointer_id(), phase == TouchPhase::Down);
        if !(if is_new { event.button() == 0 } else { self.fingers.contains_key(&id) }) {
            return None;
        }
        let (left, top) = self.corner.filter(|_| !is_new).unwrap_or_else(|| {
            let place = element.get_bounding_client_rect();
            *self.corner.insert((place.x(), place.y()))
        });
        let (at, (width, height)) = (event.unchecked_ref::<Place>(), self.size);
        let (x, y) = ((at.x() - left) as f32, (at.y() - top) as f32);
        let finger = Finger { id: id as u64, phase, x, y, width, height };
        if is_new {
            self.grabs.iter().find(|grab| grab.contains((x, y)))?;
            element.set_pointer_capture(id).ok();
        }
        if matches!(phase, TouchPhase::Down | TouchPhase::Drag) {
            self.fingers.insert(id, finger);
        } else {
            self.fingers.remove(&id);
            self.last_up = Some(event.time_stamp());
        }
        Some(finger)
    }
}
