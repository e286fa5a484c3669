//! Paints the core's marks on a canvas: every figure on screen, and the shared picture.

use std::f64::consts::TAU;

use hanoi_core::boundary::{Area, Face, Ink, Mark, Outline, Pen, TextAnchor, TraceStep};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, OffscreenCanvas};

use crate::js::{self, Outcome, color};

/// Captions are set at this size and scaled, so that a browser's least font size cannot cut them.
const FONT_SIZE: f64 = 64.0;
const SERIF: &str = "bold 64px 'Hanoi Serif', serif";
/// The height of digits and capitals, which is what the eye centres.
const CAP_HEIGHT: f64 = 0.71;

pub struct Painter(pub CanvasRenderingContext2d);

impl Painter {
    /// Call it once for a canvas: Firefox refuses a worker's second request for a context.
    pub fn on(canvas: &HtmlCanvasElement) -> Outcome<Self> {
        Ok(Self(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into()))
    }

    /// Empties the canvas, and gives it `scale` pixels a unit.
    pub fn start(&self, (width, height): (f32, f32), scale: f32) -> Outcome<&Self> {
        let (canvas, pixels) = (self.0.canvas().ok_or(JsValue::NULL)?, |length: f32| {
            (length * scale).round().max(1.0)
        });
        canvas.set_width(pixels(width) as u32);
        canvas.set_height(pixels(height) as u32);
        self.0.set_line_cap("round");
        self.0.set_line_join("round");
        self.0.scale(scale.into(), scale.into()).map(|()| self)
    }

    pub fn paint<'a>(&self, marks: impl IntoIterator<Item = &'a Mark>) -> Outcome {
        let mut font = None;
        for Mark { outline, fill, stroke } in marks {
            fill.iter().try_for_each(|ink| self.load(ink))?;
            if let Outline::Caption { area, text, size, face, anchor } = outline {
                if font.replace(face) != Some(face) {
                    self.0.set_font(font_of(*face));
                }
                self.write(*area, text, f64::from(*size), *anchor)?;
                continue;
            }
            self.trace(outline)?;
            if fill.is_some() {
                self.0.fill();
            }
            stroke.iter().try_for_each(|pen| self.stroke(pen))?;
        }
        Ok(())
    }

    fn load(&self, ink: &Ink) -> Outcome {
        match *ink {
            Ink::Solid { color: solid } => self.0.set_fill_style_str(&color(solid)),
            Ink::Linear { x1, y1, x2, y2, ref colors } => {
                let shades =
                    self.0.create_linear_gradient(x1.into(), y1.into(), x2.into(), y2.into());
                for (index, &shade) in colors.iter().enumerate() {
                    shades.add_color_stop(
                        index as f32 / (colors.len() - 1).max(1) as f32,
                        &color(shade),
                    )?;
                }
                self.0.set_fill_style_canvas_gradient(&shades);
            }
        }
        Ok(())
    }

    fn stroke(&self, pen: &Pen) -> Outcome {
        self.0.set_stroke_style_str(&color(pen.color));
        self.0.set_line_width(pen.width.into());
        let dashes = if pen.dash > 0.0 { Array::of1(&pen.dash.into()) } else { Array::new() };
        self.0.set_line_dash(&dashes)?;
        self.0.stroke();
        Ok(())
    }

    fn trace(&self, outline: &Outline) -> Outcome {
        let brush = &self.0;
        brush.begin_path();
        match outline {
            Outline::RoundRect { area, radius } => {
                let [x, y, width, height] = sides(*area);
                brush.round_rect_with_f64(x, y, width, height, radius.max(0.0).into())?;
            }
            Outline::Oval { area } => {
                let [x, y, width, height] = sides(*area);
                let (across, down) = (width / 2.0, height / 2.0);
                brush.ellipse(x + across, y + down, across.abs(), down.abs(), 0.0, 0.0, TAU)?;
            }
            Outline::Trace { steps } => steps.iter().for_each(|step| match *step {
                TraceStep::MoveTo { x, y } => brush.move_to(x.into(), y.into()),
                TraceStep::LineTo { x, y } => brush.line_to(x.into(), y.into()),
                TraceStep::CurveTo { x1, y1, x2, y2, x, y } => {
                    let [x1, y1, x2, y2, x, y] = [x1, y1, x2, y2, x, y].map(f64::from);
                    brush.bezier_curve_to(x1, y1, x2, y2, x, y);
                }
                TraceStep::Close => brush.close_path(),
            }),
            Outline::Caption { .. } => {}
        }
        Ok(())
    }

    fn write(&self, area: Area, text: &str, size: f64, anchor: TextAnchor) -> Outcome {
        let (brush, [x, y, room, height]) = (&self.0, sides(area));
        let width = brush.measure_text(text)?.width();
        let scale = (size.min(height / CAP_HEIGHT) / FONT_SIZE).min(room / width);
        let indent = (room - width * scale)
            * match anchor {
                TextAnchor::Start => 0.0,
                TextAnchor::Middle => 0.5,
                TextAnchor::End => 1.0,
            };
        brush.save();
        brush.transform(scale, 0.0, 0.0, scale, x + indent, y + height / 2.0)?;
        brush.fill_text(text, 0.0, FONT_SIZE * CAP_HEIGHT / 2.0)?;
        brush.restore();
        Ok(())
    }
}

/// A canvas does not wait for its font.
pub async fn font_ready() {
    let global = js_sys::global();
    for fonts in ["fonts", "document.fonts"].map(|path| js::get(&global, path)) {
        js::ask(&fonts, "load", &[&SERIF.into()]).await.ok();
    }
}

/// A thread's first use of each font is slow, so the worker makes it while the app is opening.
pub fn warm_up() -> Outcome {
    let Painter(brush) = Painter::on(OffscreenCanvas::new(1, 1)?.unchecked_ref())?;
    [Face::Sans, Face::SansBold, Face::SerifBold].into_iter().try_for_each(|face| {
        brush.set_font(font_of(face));
        brush.fill_text("1", 0.0, 0.0)
    })
}

/// The marks as a PNG's blob.
pub async fn png(marks: &[Mark], width: f32, height: f32, scale: f32) -> Outcome<JsValue> {
    font_ready().await;
    let canvas: HtmlCanvasElement = js::create("canvas")?;
    Painter::on(&canvas)?.start((width, height), scale)?.paint(marks)?;
    let blob = js::either(|done, _| drop(canvas.to_blob(done))).await?;
    if blob.is_null() { Err("PNG".into()) } else { Ok(blob) }
}

pub fn sides(Area { x, y, width, height }: Area) -> [f64; 4] {
    [x, y, width, height].map(f64::from)
}

fn font_of(face: Face) -> &'static str {
    match face {
        Face::Sans => "64px Roboto, system-ui, sans-serif",
        Face::SansBold => "bold 64px Roboto, system-ui, sans-serif",
        Face::SerifBold => SERIF,
        Face::MonoBold => "bold 64px ui-monospace, Menlo, Consolas, monospace",
    }
}
