//! A figure's two canvases. They are painted directly, so that a drag renders no HTML.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::utils::window;

use super::worker::{Picture, Remote};
use crate::js::Outcome;
use crate::session;
use crate::system::uptime;

thread_local!(static SURFACES: RefCell<Vec<Weak<RefCell<Surface>>>> = RefCell::default());

#[derive(Default)]
pub struct Surface {
    figure: String,
    pub size: (f32, f32),
    pub still: Remote,
    pub moving: Remote,
    /// The core's name for the still marks, and the pixels to a unit that they were painted at.
    still_key: (u64, f32),
    is_stale: bool,
}

impl Surface {
    pub fn new(figure: &str) -> Rc<RefCell<Self>> {
        let surface = Rc::new(RefCell::new(Self { figure: figure.to_owned(), ..Self::default() }));
        SURFACES.with_borrow_mut(|all| all.push(Rc::downgrade(&surface)));
        surface
    }

    pub fn paint(&mut self) {
        self.send_frame().unwrap_or_else(|fault| web_sys::console::error_1(&fault));
        if self.is_stale {
            session::request_frame();
        }
    }

    /// Only an assessment awaits a frame, so none is ever reported as painted.
    fn send_frame(&mut self) -> Outcome {
        let (size, scale) = (self.size, window().device_pixel_ratio() as f32);
        let held = if self.still_key.1 == scale { self.still_key.0 } else { 0 };
        let frame =
            session::with_app(|app| app.frame(&self.figure, size.0, size.1, held, uptime()));
        self.is_stale = frame.as_ref().is_some_and(|frame| frame.animating);
        let Some(frame) = frame else { return Ok(()) };
        self.still_key = (frame.still_key, scale);
        frame
            .still
            .into_iter()
            .try_for_each(|marks| self.still.show(Picture { size, scale, marks }))?;
        self.moving.show(Picture { size, scale, marks: frame.moving })
    }
}

/// Asks for a new frame of every figure.
pub fn repaint_all() {
    for surface in on_screen() {
        surface.borrow_mut().is_stale = true;
        session::request_frame();
    }
}

/// Call it in a display frame.
pub fn paint_all() {
    on_screen().iter().filter(|it| it.borrow().is_stale).for_each(|it| it.borrow_mut().paint());
}

fn on_screen() -> Vec<Rc<RefCell<Surface>>> {
    SURFACES.with_borrow_mut(|all| {
        all.retain(|surface| surface.strong_count() > 0);
        all.iter().filter_map(Weak::upgrade).filter(|it| it.borrow().size.1 > 0.0).collect()
    })
}
