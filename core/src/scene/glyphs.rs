//! The icons of the shells that have no set of their own.

use crate::boundary::{Glyph, GlyphPaths};

#[rustfmt::skip]
pub fn glyph_paths(glyph: Glyph) -> GlyphPaths {
    let (stroked, filled) = match glyph {
        Glyph::Back => ("M20 12H5M11 5.5 4.5 12l6.5 6.5", ""),
        Glyph::Tower => ("M12 3v3", "M9.5 7.5h5V9h-5zM7 12.5h10V14H7zM4 17.5h16v2H4z"),
        Glyph::Map => ("M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20", ""),
        Glyph::Route => ("M5.5 7v9.5a3.25 3.25 0 0 0 6.5 0v-9a3.25 3.25 0 0 1 6.5 0V17", "M5.5 5.5m-1.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0zM18.5 18.5m-1.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0z"),
        Glyph::Calculator => ("M7 3h10q2 0 2 2v14q0 2-2 2H7q-2 0-2-2V5q0-2 2-2zM9 7.5h6M9 12.5h.1M12 12.5h.1M15 12.5h.1M9 16.5h.1M12 16.5h.1M15 16.5h.1", ""),
        Glyph::Lesson => ("M21.5 9v6M6.5 13v3.5q5.5 4.5 11 0V13", "M12 4.5 21.5 9 12 13.5 2.5 9z"),
        Glyph::More => ("", "M5.5 12m-0.7 0a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0-1.4 0zM12 12m-0.7 0a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0-1.4 0zM18.5 12m-0.7 0a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0-1.4 0z"),
        Glyph::Menu => ("", "M12 5.5m-0.7 0a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0-1.4 0zM12 12m-0.7 0a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0-1.4 0zM12 18.5m-0.7 0a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0-1.4 0z"),
        Glyph::Plus => ("M12 5v14M5 12h14", ""),
        Glyph::Minus => ("M5 12h14", ""),
        Glyph::Restart => ("M5 13a7 7 0 1 0 7-7H9M11.5 3l-3 3 3 3", ""),
        Glyph::Undo => ("M4 8v6h6M4.5 13.5C9 7.5 17.5 8 20.5 16", ""),
        Glyph::Redo => ("M20 8v6h-6M19.5 13.5C15 7.5 6.5 8 3.5 16", ""),
        Glyph::Hint => ("M10 20.5h4", "M9.5 16.5v-2.4a5.7 5.7 0 1 1 5 0v2.4z"),
        Glyph::StepForward => ("M17.5 6.5v11", "M6.5 7l7 5-7 5z"),
        Glyph::StepBack => ("M6.5 6.5v11", "M17.5 7l-7 5 7 5z"),
        Glyph::FastForward => ("", "M4.5 7.5l6 4.5-6 4.5zM14 7.5l6 4.5-6 4.5z"),
        Glyph::Play => ("", "M8.5 6l10 6-10 6z"),
        Glyph::Pause => ("", "M7 6h2v12H7zM15 6h2v12h-2z"),
        Glyph::Previous => ("M14.5 6l-6 6 6 6", ""),
        Glyph::Next => ("M9.5 6l6 6-6 6", ""),
        Glyph::Close => ("M6 6l12 12M18 6 6 18", ""),
        Glyph::Check => ("M5 12.5l4.5 4.5L19 7.5", ""),
        Glyph::Warning => ("M12 4l9.5 16h-19zM12 10v4M12 17v.1", ""),
        Glyph::Info => ("M12 3a9 9 0 1 0 0 18 9 9 0 1 0 0-18zM12 11.5v5M12 8v.1", ""),
        Glyph::Shuffle => ("M3 7h3c5 0 5 10 10 10h4M3 17h3c5 0 5-10 10-10h4M18 4l3 3-3 3M18 14l3 3-3 3", ""),
        Glyph::Share => ("M17.5 5.5 6.5 12l11 6.5", "M17.5 5.5m-1.8 0a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0zM6.5 12m-1.8 0a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0zM17.5 18.5m-1.8 0a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0z"),
        Glyph::Print => ("M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z", ""),
        Glyph::Project => ("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", ""),
        Glyph::Save => ("M12 4v11M7.5 10.5 12 15l4.5-4.5M5 16v4h14v-4", ""),
        Glyph::Open => ("M3 19V5h6l2 2.5h8V11M3 19l3.5-8H22l-3.5 8z", ""),
        Glyph::Copy => ("M9 8h11v13H9zM5 16V4h10", ""),
        Glyph::Edit => ("M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5", ""),
        Glyph::Delete => ("M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5", ""),
        Glyph::Picture => ("M6 4h12q2 0 2 2v12q0 2-2 2H6q-2 0-2-2V6q0-2 2-2zM4 17l5-5 4 4 2.5-2.5L20 18", "M15.5 8.5m-0.7 0a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0-1.4 0z"),
        Glyph::Settings => ("M4 7h8M17 7h3M4 17h3M12 17h8M14.5 7m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0zM9.5 17m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0z", ""),
        Glyph::Star => ("", "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6L3.4 9.8l6-.8z"),
        Glyph::Calendar => ("M4 6h16v14H4zM4 10.5h16M8 3.5V6M16 3.5V6", "M15 15.5m-0.7 0a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0-1.4 0z"),
        Glyph::Chart => ("M4 4v16h16M8 15l3.5-4.5 3 2.5L19 7", ""),
        Glyph::Clipboard => ("M8.5 5H5v16h14V5h-3.5M9 3h6v4H9zM9 12h6M9 16h4", ""),
        Glyph::Keyboard => ("M2.5 6h19v12h-19zM8 14.5h8M6.5 10h.1M10 10h.1M14 10h.1M17.5 10h.1", ""),
        Glyph::Lock => ("M5.5 10.5h13V20h-13zM8.5 10.5v-3a3.5 3.5 0 0 1 7 0v3M12 14.5V16", ""),
        Glyph::People => ("M9 8.5m-3.3 0a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0zM3 20a6 5.5 0 0 1 12 0M15.5 5.4a3.3 3.3 0 0 1 0 6.2M18 15.2q3 1.6 3 4.8", ""),
    };
    GlyphPaths { stroked: stroked.to_owned(), filled: filled.to_owned() }
}
