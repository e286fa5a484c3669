//! Saving, sharing, printing and picking files.

use std::path::Path;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use hanoi_core::boundary::{Handover, OutgoingFile, PickedFile};
use hanoi_core::browser::files;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, HtmlInputElement, ShareData, Url};

use crate::js::{self, Outcome};
use crate::storage::CACHE;

/// How long a download or a PDF's tab has to read its file.
const URL_LIFE_MS: u32 = 600_000;

pub async fn hand_over(outgoing: &[OutgoingFile], how: Handover) -> Outcome<bool> {
    let take = |file: &OutgoingFile| {
        let bytes = files::read(Path::new(&file.path)).map_err(|error| error.to_string())?;
        named(file, &Uint8Array::from(bytes.as_slice()))
    };
    offer(outgoing.iter().map(take).collect::<Outcome<_>>()?, how, "").await
}

/// Takes it out of the core's cache, with these contents.
pub fn named(file: &OutgoingFile, contents: &JsValue) -> Outcome<File> {
    files::remove(Path::new(&file.path)).ok();
    let (name, kind) = (file.path.rsplit('/').next().unwrap_or_default(), FilePropertyBag::new());
    kind.set_type(&file.mime);
    File::new_with_blob_sequence_and_options(&Array::of1(contents), name, &kind)
}

/// What this browser can neither share nor show for printing is downloaded instead.
pub async fn offer(files: Vec<File>, how: Handover, text: &str) -> Outcome<bool> {
    let navigator = window().navigator();
    if how == Handover::Share {
        let shared = ShareData::new();
        js_sys::Reflect::set(&shared, &"files".into(), &files.iter().collect::<Array>())?;
        if !text.is_empty() {
            shared.set_text(text);
        }
        match js::ask(&navigator, "share", &[&shared]).await {
            Ok(_) => return Ok(true),
            Err(refusal) if js::get(&refusal, "name") == "AbortError" => return Ok(false),
            Err(_) => {}
        }
    }
    for file in files {
        let url = Url::create_object_url_with_blob(&file)?;
        let can_view = how == Handover::Print && js::get(&navigator, "pdfViewerEnabled") == true;
        if !can_view || window().open_with_url(&url)?.is_none() {
            let link: HtmlAnchorElement = js::create("a")?;
            link.set_href(&url);
            link.set_download(&file.name());
            link.click();
        }
        Timeout::new(URL_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    }
    Ok(true)
}

/// Copies up to `room` bytes in all. They replace the last files picked for the same `purpose`.
pub async fn pick(several: bool, mut room: u64, purpose: &str) -> Outcome<Vec<PickedFile>> {
    let picker: HtmlInputElement = js::by_id("picker");
    picker.set_multiple(several);
    picker.set_value("");
    picker.click();
    js::either(|chosen, _| picker.set_onchange(Some(chosen))).await?;

    let (folder, mut picked) = (format!("{CACHE}/incoming/{purpose}"), Vec::new());
    let chosen = picker.files().ok_or(JsValue::NULL)?;
    for file in (0..chosen.length()).filter_map(|index| chosen.get(index)).collect::<Vec<_>>() {
        let read = file.slice_with_f64_and_f64(0.0, room as f64)?.array_buffer();
        let bytes = Uint8Array::new(&JsFuture::from(read).await?).to_vec();
        room -= bytes.len() as u64;
        picked.push((file.name(), bytes));
    }
    if !picked.is_empty() {
        files::remove(Path::new(&folder)).ok();
    }
    let keep = |(index, (name, bytes))| {
        let path = format!("{folder}/{index}");
        files::load(path.clone().into(), bytes);
        PickedFile { path, name }
    };
    Ok(picked.into_iter().enumerate().map(keep).collect())
}
