//! `hanoi-site SHELL.wasm TEMPLATES OUT` writes the site. `cargo xtask web` runs it.

mod files;
mod pages;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use files::Site;
use hanoi_core::text::Language;
use resvg::{tiny_skia, usvg};
use wasm_bindgen_cli_support::Bindgen;

const ICON: &str = include_str!("../../../ios/icon.svg");
const SERIF: &[u8] = include_bytes!("../../../core/fonts/NotoSerif-Bold.ttf");
/// Keeps the tower inside the circle that a launcher may cut its icon to.
const MASKED_ZOOM: f32 = 0.78;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, templates, out] = &arguments[..] else { bail!("give SHELL.wasm TEMPLATES OUT") };
    let template = |name: &str| fs::read_to_string(templates.join(name)).context(name.to_owned());
    let mut site = Site::in_folder(out)?;

    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.remove_name_section(true).remove_producers_section(true);
    let mut shell = bindgen.generate_output()?;
    site.add_hashed("app.wasm", &shell.wasm_mut().emit_wasm())?;
    site.add_hashed("shell.js", shell.js().as_bytes())?;
    site.add_hashed("serif.ttf", SERIF)?;
    site.add_hashed("icon-192.png", &icon(192, 1.0)?)?;
    site.add_hashed("icon-512.png", &icon(512, 1.0)?)?;
    site.add_hashed("icon-masked.png", &icon(512, MASKED_ZOOM)?)?;
    for script in ["start.js", "painter.js"] {
        site.add_hashed(script, site.fill(&template(script)?)?.as_bytes())?;
    }
    site.add_hashed(
        "style.css",
        site.fill(&(pages::colors() + &template("style.css")?))?.as_bytes(),
    )?;

    site.words.extend(pages::words());
    site.words.insert("head", site.fill(&template("head.html")?)?);
    for page in ["index.html", "privacy.html"] {
        site.add(page, site.fill(&template(page)?)?.as_bytes())?;
    }
    for language in Language::ALL {
        let manifest = site.fill(&pages::manifest(language))?;
        site.add(&format!("{}.webmanifest", language.tag()), manifest.as_bytes())?;
    }
    site.finish(&template("service-worker.js")?)
}

fn icon(side: u32, zoom: f32) -> Result<Vec<u8>> {
    let drawing = usvg::Tree::from_str(ICON, &usvg::Options::default())?;
    let mut picture = tiny_skia::Pixmap::new(side, side).context("an empty icon")?;
    let (scale, margin) =
        (side as f32 * zoom / drawing.size().width(), side as f32 * (1.0 - zoom) / 2.0);
    let place = tiny_skia::Transform::from_row(scale, 0.0, 0.0, scale, margin, margin);
    resvg::render(&drawing, place, &mut picture.as_mut());
    Ok(picture.encode_png()?)
}
