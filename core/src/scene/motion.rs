//! Animation is a function of the time.

/// How much of a span has passed, from 0 to 1.
pub fn progress(start: u64, duration: u32, now: u64) -> f32 {
    match now.checked_sub(start) {
        Some(elapsed) if elapsed < duration.into() => elapsed as f32 / duration as f32,
        Some(_) => 1.0,
        None => 0.0,
    }
}

pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}

pub fn ease_in_out(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}
