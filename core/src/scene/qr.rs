//! A QR code as one mark.

use qrcodegen::{QrCode, QrCodeEcc};

use super::draw::Trace;
use crate::boundary::{Area, Mark};

/// The modules of light ground that a scanner needs on each side.
const QUIET_ZONE: i32 = 4;

/// The dark modules, unpainted. `square` includes the quiet zone, and its ground must be light.
pub fn qr(words: &str, square: Area) -> Mark {
    let Ok(code) = QrCode::encode_text(words, QrCodeEcc::Medium) else {
        return Trace::default().mark();
    };
    let side = square.width / (code.size() + 2 * QUIET_ZONE) as f32;
    let corner = |x: i32, y: i32| {
        (square.x + (x + QUIET_ZONE) as f32 * side, square.y + (y + QUIET_ZONE) as f32 * side)
    };
    let mut trace = Trace::default();
    for y in 0..code.size() {
        // Outside the code, every module is light.
        let edges =
            (0..=code.size()).filter(|&x| code.get_module(x, y) != code.get_module(x - 1, y));
        for run in edges.collect::<Vec<_>>().chunks_exact(2) {
            let (from, to) = (run[0], run[1]);
            trace = trace
                .through([corner(from, y), corner(to, y), corner(to, y + 1), corner(from, y + 1)])
                .close();
        }
    }
    trace.mark()
}
