//! Makes a constant of `scene::art` from each SVG file in `art/`, so that no app carries a parser.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use usvg::tiny_skia_path::{PathSegment, Point};
use usvg::{Color, Group, Node, Paint, Transform, Tree};

type Outcome<T> = Result<T, Box<dyn Error>>;
/// Where a gradient starts and ends.
type Axis = [(f32, f32); 2];

pub fn code() -> Outcome<String> {
    let mut code = String::new();
    for file in crate::entries(Path::new("art"))? {
        let name = file.file_stem().unwrap_or_default().display().to_string();
        let shapes = shapes(&fs::read(&file)?).map_err(|error| format!("{name}.svg: {error}"))?;
        let name = name.replace('-', "_").to_uppercase();
        writeln!(code, "pub static {name}: Art = Art(&[\n{shapes}]);")?;
    }
    Ok(code)
}

fn shapes(svg: &[u8]) -> Outcome<String> {
    let (tree, mut code) = (Tree::from_data(svg, &usvg::Options::default())?, String::new());
    let centred =
        Transform::from_translate(-tree.size().width() / 2.0, -tree.size().height() / 2.0);
    write_group(tree.root(), centred, 1.0, &mut code)?;
    Ok(code)
}

fn write_group(group: &Group, outer: Transform, opacity: f32, code: &mut String) -> Outcome<()> {
    let (place, opacity) = (outer.pre_concat(group.transform()), opacity * group.opacity().get());
    for node in group.children() {
        let path = match node {
            Node::Group(inner) => {
                write_group(inner, place, opacity, code)?;
                continue;
            }
            Node::Path(path) => path,
            _ => return Err("only shapes can be drawn".into()),
        };
        let (colors, axis) = match path.fill() {
            Some(fill) => paint(fill.paint(), place, opacity * fill.opacity().get())?,
            None => Default::default(),
        };
        let stroke = match path.stroke() {
            Some(stroke) => {
                let (colors, _) = paint(stroke.paint(), place, opacity * stroke.opacity().get())?;
                Some((colors[0], stroke.width().get() * place.get_scale().0))
            }
            None => None,
        };
        let outline = path.data().clone().transform(place).ok_or("a shape has no size")?;
        let steps = steps(outline.segments());
        writeln!(
            code,
            "Shape {{ steps: &[{steps}], fill: &{colors:?}, axis: {axis:?}, stroke: {stroke:?} }},"
        )?;
    }
    Ok(())
}

/// The colours, and the ends of the line along which they are evenly spread.
fn paint(paint: &Paint, place: Transform, opacity: f32) -> Outcome<(Vec<u32>, Axis)> {
    let argb = |Color { red, green, blue }, own: f32| {
        u32::from_be_bytes([(opacity * own * 255.0).round() as u8, red, green, blue])
    };
    match paint {
        Paint::Color(color) => Ok((vec![argb(*color, 1.0)], Default::default())),
        Paint::LinearGradient(shade) => {
            let mut ends =
                [Point::from_xy(shade.x1(), shade.y1()), Point::from_xy(shade.x2(), shade.y2())];
            place.pre_concat(shade.transform()).map_points(&mut ends);
            let colors = shade.stops().iter().map(|stop| argb(stop.color(), stop.opacity().get()));
            Ok((colors.collect(), ends.map(|end| (end.x, end.y))))
        }
        _ => Err("only plain colours and linear gradients can be drawn".into()),
    }
}

fn steps(segments: impl Iterator<Item = PathSegment>) -> String {
    let curve = |a: Point, b: Point, end: Point| {
        let ((x1, y1), (x2, y2), (x, y)) = ((a.x, a.y), (b.x, b.y), (end.x, end.y));
        (
            format!(
                "CurveTo {{ x1: {x1:.2}, y1: {y1:.2}, x2: {x2:.2}, y2: {y2:.2}, x: {x:.2}, y: {y:.2} }}"
            ),
            end,
        )
    };
    let pull = |from: Point, to: Point| {
        Point::from_xy((from.x + 2.0 * to.x) / 3.0, (from.y + 2.0 * to.y) / 3.0)
    };
    let mut last = Point::zero();
    let step = |segment| {
        let code;
        (code, last) = match segment {
            PathSegment::MoveTo(to) => (format!("MoveTo {{ x: {:.2}, y: {:.2} }}", to.x, to.y), to),
            PathSegment::LineTo(to) => (format!("LineTo {{ x: {:.2}, y: {:.2} }}", to.x, to.y), to),
            PathSegment::QuadTo(via, to) => curve(pull(last, via), pull(to, via), to),
            PathSegment::CubicTo(one, other, to) => curve(one, other, to),
            PathSegment::Close => ("Close".to_owned(), last),
        };
        code
    };
    segments.map(step).collect::<Vec<_>>().join(", ")
}
