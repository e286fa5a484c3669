//! Carries out what the core asks for.

mod files;
pub mod sounds;

use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use hanoi_core::boundary::{Effect, Event, HapticKind, Input};
use web_sys::Element;

use crate::js::{self, Outcome};
use crate::session::{self, control, send};

/// Long enough for a screen reader to have taken it.
const ANNOUNCEMENT_MS: u32 = 5000;

pub async fn perform(effect: Effect) {
    if let Err(failure) = attempt(effect).await {
        let words = js::get(&failure, "message").as_string().or_else(|| failure.as_string());
        send(Event::EffectFailed { cause: words.unwrap_or_else(|| format!("{failure:?}")) });
    }
}

async fn attempt(effect: Effect) -> Outcome {
    match effect {
        Effect::Sound { index, delay_ms } => drop(sounds::play(index, delay_ms)),
        Effect::Haptic { kind, delay_ms } => {
            TimeoutFuture::new(delay_ms).await;
            vibrate(kind);
        }
        Effect::Announce { text } => {
            // A new element each time, so that the same refusal is said twice.
            let line: Element = js::create("p")?;
            line.set_text_content(Some(&text));
            js::by_id::<Element>("news").append_child(&line)?;
            TimeoutFuture::new(ANNOUNCEMENT_MS).await;
            line.remove();
        }
        Effect::StartJob => {
            let mut job = session::with_app(|app| app.take_job());
            while job.is_some() {
                // There is one thread, so input and painting go between the slices.
                TimeoutFuture::new(0).await;
                job.take_if(|job| !job.step());
                send(Event::JobAdvanced);
            }
        }
        Effect::CopyText { text } => {
            js::ask(&js::get(&window(), "navigator.clipboard"), "writeText", &[&text.into()])
                .await?;
        }
        Effect::OpenLink { url } => window().location().assign(&url)?,
        Effect::HandOver { files, how, reply, .. } => {
            let given = files::hand_over(&files, how).await;
            control(&reply, Input::Flag { on: given == Ok(true) });
            given?;
        }
        Effect::Picture { file, how, width, height, scale, marks, text } => {
            let png = crate::figure::png(&marks, width, height, scale).await?;
            files::offer(vec![files::named(&file, &png)?], how, &text).await?;
        }
        Effect::PickFile { several, max_bytes, reply, .. } => {
            let files = files::pick(several, max_bytes + 1, &reply).await?;
            if !files.is_empty() {
                control(&reply, Input::Picked { files });
            }
        }
        Effect::Authenticate { reply, .. } => control(&reply, Input::Flag { on: false }),
    }
    Ok(())
}

fn vibrate(kind: HapticKind) {
    let ms = match kind {
        HapticKind::Lift => 5,
        HapticKind::Settle => 10,
        HapticKind::Refuse => 40,
        HapticKind::Win => 80,
    };
    if js::has_been_used() {
        js::call(&window().navigator(), "vibrate", &[&ms.into()]).ok();
    }
}
