//! Paints marks into a PDF. Paper has flat, opaque colours: a gradient takes its middle one.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Rect, Ref, Str, TextStr};

use super::font::{CAP_HEIGHT, FONTS, Font};
use super::{Paper, Sheet};
use crate::boundary::{Area, Ink, Mark, Outline, TextAnchor, TraceStep};
use crate::scene::theme::{WHITE, mix, with_alpha};
use crate::text::Language;

/// How far a quarter circle's handles reach, as a share of its radius.
const HANDLE: f32 = 0.552_285;

pub struct Pdf {
    file: pdf_writer::Pdf,
    next: Ref,
    tree: Ref,
    pages: Vec<Ref>,
    paper: Paper,
}

impl Pdf {
    pub fn new(title: &str, language: Language, paper: Paper) -> Self {
        let (mut file, mut next) = (pdf_writer::Pdf::new(), Ref::new(1));
        let tree = next.bump();
        file.catalog(next.bump()).pages(tree).lang(TextStr(language.tag()));
        file.document_info(next.bump()).title(TextStr(title));
        Self { file, next, tree, pages: Vec::new(), paper }
    }

    pub fn add(&mut self, sheet: &Sheet) {
        let mut content = Content::new();
        // Marks count down from the top.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, self.paper.area().height]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        sheet.marks.iter().for_each(|mark| paint(mark, &mut content));
        let (page, stream) = (self.next.bump(), self.next.bump());
        self.file.stream(stream, &deflate(&content.finish())).filter(Filter::FlateDecode);
        self.file.page(page).parent(self.tree).contents(stream);
        self.pages.push(page);
    }

    pub fn finish(self) -> Vec<u8> {
        let Self { mut file, mut next, tree, pages, paper } = self;
        let fonts = FONTS.map(|font| {
            let id = next.bump();
            font.embed(id, &mut next, &mut file);
            (Name(font.name.as_bytes()), id)
        });
        file.pages(tree)
            .count(pages.len() as i32)
            .kids(pages)
            .media_box(Rect::new(0.0, 0.0, paper.area().width, paper.area().height))
            .resources()
            .fonts()
            .pairs(fonts);
        file.finish()
    }
}

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 3)
}

fn paint(Mark { outline, fill, stroke }: &Mark, content: &mut Content) {
    let color = match fill {
        Some(Ink::Solid { color }) => Some(*color),
        Some(Ink::Linear { colors, .. }) => colors.get(colors.len() / 2).copied(),
        None => None,
    };
    if let Some([red, green, blue]) = color.map(on_white) {
        content.set_fill_rgb(red, green, blue);
    }
    if let Some(pen) = stroke {
        let ([red, green, blue], dashes) =
            (on_white(pen.color), (pen.dash > 0.0).then_some(pen.dash));
        content
            .set_stroke_rgb(red, green, blue)
            .set_line_width(pen.width)
            .set_dash_pattern(dashes, 0.0);
    }
    match outline {
        Outline::RoundRect { area, radius } => round_rect(*area, *radius, *radius, content),
        Outline::Oval { area } => round_rect(*area, area.width / 2.0, area.height / 2.0, content),
        Outline::Trace { steps } if steps.is_empty() => return,
        Outline::Trace { steps } => steps.iter().for_each(|step| {
            match *step {
                TraceStep::MoveTo { x, y } => content.move_to(x, y),
                TraceStep::LineTo { x, y } => content.line_to(x, y),
                TraceStep::CurveTo { x1, y1, x2, y2, x, y } => {
                    content.cubic_to(x1, y1, x2, y2, x, y)
                }
                TraceStep::Close => content.close_path(),
            };
        }),
        Outline::Caption { text, .. } if text.is_empty() => return,
        Outline::Caption { area, text, size, face, anchor } => {
            return write(text, *area, *size, Font::of(*face), *anchor, content);
        }
    }
    match (color, stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, Some(_)) => content.stroke(),
        (None, None) => content.end_path(),
    };
}

fn on_white(color: u32) -> [f32; 3] {
    let [_, channels @ ..] =
        mix(WHITE, with_alpha(color, 1.0), (color >> 24) as f32 / 255.0).to_be_bytes();
    channels.map(|channel| f32::from(channel) / 255.0)
}

/// `across` and `down` are its corners' radii.
fn round_rect(area: Area, across: f32, down: f32, content: &mut Content) {
    let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
    let (dx, dy) = (across * (1.0 - HANDLE), down * (1.0 - HANDLE));
    content
        .move_to(left + across, top)
        .line_to(right - across, top)
        .cubic_to(right - dx, top, right, top + dy, right, top + down)
        .line_to(right, bottom - down)
        .cubic_to(right, bottom - dy, right - dx, bottom, right - across, bottom)
        .line_to(left + across, bottom)
        .cubic_to(left + dx, bottom, left, bottom - dy, left, bottom - down)
        .line_to(left, top + down)
        .cubic_to(left, top + dy, left + dx, top, left + across, top)
        .close_path();
}

fn write(
    words: &str,
    area: Area,
    size: f32,
    font: &Font,
    anchor: TextAnchor,
    content: &mut Content,
) {
    let width = font.width(words, 1.0);
    let size = size.min(area.width / width).min(area.height / CAP_HEIGHT);
    let indent = (area.width - width * size)
        * match anchor {
            TextAnchor::Start => 0.0,
            TextAnchor::Middle => 0.5,
            TextAnchor::End => 1.0,
        };
    let glyphs: Vec<u8> = font.glyphs(words).flat_map(u16::to_be_bytes).collect();
    let baseline = area.center().1 + size * CAP_HEIGHT / 2.0;
    content
        .begin_text()
        .set_font(Name(font.name.as_bytes()), size)
        .set_text_matrix([1.0, 0.0, 0.0, -1.0, area.x + indent, baseline])
        .show(Str(&glyphs))
        .end_text();
}
