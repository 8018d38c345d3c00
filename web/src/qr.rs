//! QR codes, for the Share dialog and for worksheets.

use qrcodegen::{QrCode, QrCodeEcc};

/// The side of a link's code in modules, and its dark modules as SVG path data. `None` if the link is too long.
pub(crate) fn qr_path(link: &str) -> Option<(i32, String)> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    Some((code.size(), dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect()))
}
