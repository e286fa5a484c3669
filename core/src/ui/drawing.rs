//! A figure with words and buttons in it, which one function both paints and describes.

use std::hash::{Hash, Hasher};

use serde::Serialize;

use super::Links;
use crate::boundary::{
    Area, FigureMap, Frame, Hotspot, Ink, Mark, Outline, Palette, SpokenNode, TraceStep,
};
use crate::scene::Canvas;
use crate::scene::art::Art;
use crate::scene::draw::{pill, round_rect};
use crate::scene::legend::text_width;
use crate::scene::lettering::{Lettering, bold};
use crate::scene::theme::{CREAM, GILT, INK, RED, SHADE, WHITE, with_alpha};
use crate::text::Text;

/// The least size of anything that can be touched.
pub const TARGET: f32 = 48.0;

pub struct Drawing<'a, A> {
    pub links: &'a Links<'a, A>,
    pub canvas: Canvas,
    pub area: Area,
    pub palette: Palette,
    pub text: Text,
    /// How much text grows, from 1 to 2.
    pub font: f32,
    pub marks: Vec<Mark>,
    pub map: FigureMap,
}

/// One loud button a card: red on paper, and gold on red or dusk.
#[derive(Clone, Copy)]
pub enum Finish {
    Red,
    Gold,
    Card,
    /// Quiet, on dusk.
    Glass,
}

impl<'a, A: Serialize> Drawing<'a, A> {
    pub fn of(canvas: &Canvas, links: &'a Links<'a, A>, draw: impl FnOnce(&mut Self)) -> Self {
        let (area, palette, font) = (canvas.area(), canvas.palette, links.text_growth());
        let (marks, map) = Default::default();
        let mut drawing =
            Self { links, canvas: *canvas, area, palette, text: links.text, font, marks, map };
        draw(&mut drawing);
        drawing
    }

    /// All of it as the still layer, which crosses to the shell only when it differs.
    pub fn into_frame(self) -> Frame {
        let mut hasher = rustc_hash::FxHasher::default();
        self.marks.iter().for_each(|mark| hash(mark, &mut hasher));
        self.canvas.frame(hasher.finish(), || self.marks, Vec::new(), false)
    }

    pub fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    pub fn extend(&mut self, marks: impl IntoIterator<Item = Mark>) {
        self.marks.extend(marks);
    }

    /// One line across `column`, with its middle at `y`. It shrinks to fit.
    pub fn write(&mut self, column: Area, y: f32, words: impl Into<String>, style: Lettering) {
        self.add(style.line(column, y, words));
    }

    pub fn card(&mut self, area: Area, radius: f32) {
        self.add(round_rect(area.shifted(0.0, 2.0), radius).fill(with_alpha(SHADE, 0.1)));
        self.add(round_rect(area, radius).fill(self.palette.card).stroke(self.palette.line, 1.0));
    }

    /// What a screen reader says of an area.
    pub fn say(&mut self, area: Area, label: String) {
        self.map.nodes.push(SpokenNode { area, label, actions: Vec::new() });
    }

    pub fn hotspot(&mut self, area: Area, label: String, action: impl Into<A>) {
        self.map.hotspots.push(Hotspot { area, label, action: self.links.token(action) });
    }

    pub fn button(
        &mut self,
        area: Area,
        finish: Finish,
        icon: &Art,
        label: String,
        action: impl Into<A>,
    ) {
        let (face, ink) = self.face(area, finish);
        let size = (face.height * 0.35).max(15.0 * self.font).min(face.height * 0.45);
        let width = text_width(&label, size).min(face.width - size * 3.4).max(0.0);
        let (x, y) = face.center();
        let left = x - (width + size * 1.6) / 2.0;
        self.extend(icon.icon((left + size * 0.65, y), size * 1.3, ink));
        let column = Area::new(left + size * 1.6, 0.0, width, 0.0);
        self.write(column, y, &label, bold(size, ink).centred());
        self.hotspot(area, label, action);
    }

    /// Its label is only spoken.
    pub fn icon_button(
        &mut self,
        area: Area,
        finish: Finish,
        icon: &Art,
        label: String,
        action: impl Into<A>,
    ) {
        let (face, ink) = self.face(area, finish);
        self.extend(icon.icon(face.center(), face.height * 0.5, ink));
        self.hotspot(area, label, action);
    }

    /// Returns the raised part, and the colour of what stands on it.
    fn face(&mut self, area: Area, finish: Finish) -> (Area, u32) {
        let Palette { card, line, ink, .. } = self.palette;
        let ([top, bottom, lip], ink) = match finish {
            Finish::Red => (RED, CREAM),
            Finish::Gold => (GILT, INK),
            Finish::Card => ([card, card, line], ink),
            Finish::Glass => ([with_alpha(WHITE, 0.14), with_alpha(WHITE, 0.14), 0], CREAM),
        };
        let face = Area { height: area.height * 0.93, ..area };
        self.add(pill(face.shifted(0.0, area.height - face.height)).fill(lip));
        self.add(pill(face).shaded(&[top, bottom]));
        (face, ink)
    }
}

fn hash(Mark { outline, fill, stroke }: &Mark, hasher: &mut impl Hasher) {
    let mut numbers =
        |numbers: &[f32]| numbers.iter().for_each(|it| hasher.write_u32(it.to_bits()));
    match outline {
        Outline::RoundRect { area, .. }
        | Outline::Oval { area }
        | Outline::Caption { area, .. } => {
            numbers(&[area.x, area.y, area.width, area.height]);
        }
        Outline::Trace { steps } => steps.iter().for_each(|step| match *step {
            TraceStep::MoveTo { x, y }
            | TraceStep::LineTo { x, y }
            | TraceStep::CurveTo { x, y, .. } => numbers(&[x, y]),
            TraceStep::Close => {}
        }),
    }
    if let Outline::Caption { text, .. } = outline {
        text.hash(hasher);
    }
    match fill {
        Some(Ink::Solid { color }) => color.hash(hasher),
        Some(Ink::Linear { colors, .. }) => colors.hash(hasher),
        None => {}
    }
    stroke.map(|pen| pen.color).hash(hasher);
}
