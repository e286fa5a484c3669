//! Plays the core's sounds.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, AudioContext, AudioContextState};

use crate::js::{self, Outcome};

/// Every partial fits under it, and it is the quickest to make. Decoding resamples it.
const RATE: u32 = 22_050;
/// Even on a slow device, the first frame goes first.
const WAIT_MS: u32 = 700;

thread_local!(static BANK: RefCell<Option<(AudioContext, Vec<AudioBuffer>)>> = const { RefCell::new(None) });

pub async fn load() -> Outcome {
    TimeoutFuture::new(WAIT_MS).await;
    let (speaker, mut bank) = (AudioContext::new()?, Vec::new());
    // A browser lets sound start only from such an event.
    for name in ["pointerdown", "pointerup", "keydown"] {
        let speaker = speaker.clone();
        EventListener::new(&window(), name, move |_| _ = wake(&speaker)).forget();
    }
    let resting = speaker.clone();
    EventListener::new(&document(), "visibilitychange", move |_| drop(resting.suspend())).forget();
    for wav in hanoi_core::shell::sound_bank(RATE) {
        let decoded = speaker.decode_audio_data(&Uint8Array::from(wav.as_slice()).buffer())?;
        bank.push(JsFuture::from(decoded).await?.unchecked_into());
    }
    BANK.set(Some((speaker, bank)));
    Ok(())
}

pub fn play(index: u32, delay_ms: u32) -> Outcome {
    BANK.with_borrow(|bank| {
        // A screen reader's press is neither a pointer nor a key, so it is woken here too.
        let Some((speaker, bank)) = bank.as_ref().filter(|(speaker, _)| wake(speaker)) else {
            return Ok(());
        };
        let source = speaker.create_buffer_source()?;
        source.set_buffer(bank.get(index as usize));
        source.connect_with_audio_node(&speaker.destination())?;
        source.start_with_when(speaker.current_time() + f64::from(delay_ms) / 1000.0)
    })
}

/// Says whether it is, or is about to be, playing.
fn wake(speaker: &AudioContext) -> bool {
    speaker.state() == AudioContextState::Running
        || (js::has_been_used() && speaker.resume().is_ok())
}
