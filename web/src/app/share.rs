//! The dialog with the link, the pupil's link and their QR codes.

use crate::widgets::{Copyable, Dialog, choice, segmented};
use tileproof_state::Shared;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) shared: Shared,
    /// Whether "For pupils" is chosen. A pupil has no such choice.
    pub(super) is_for_pupils: Option<bool>,
    pub(super) on_choose: Callback<bool>,
    pub(super) site: AttrValue,
    pub(super) more: Html,
    pub(super) on_close: Callback<()>,
}

/// Warns that an address leads nowhere on anyone else's device.
pub(super) fn local_warning(site: &str) -> Html {
    let host = web_sys::Url::new(site).map(|url| url.hostname()).unwrap_or_default();
    let is_local = ["", "localhost", "[::1]", "0.0.0.0"].contains(&host.as_str())
        || host.starts_with("127.")
        || host.ends_with(".localhost");
    html! {
        if is_local {
            <p class="mark wrong">{"This copy runs on localhost, so this works on your computer only. Put the site on a web server first."}</p>
        }
    }
}

fn qr_code(link: &str) -> Html {
    let Some((side, dark)) = crate::qr_path(link) else {
        return html! { <p class="aside">{"This link is too long for a QR code."}</p> };
    };
    // Scanners need a margin of four modules.
    html! {
        <svg class="qr" viewBox={format!("-4 -4 {0} {0}", side + 8)} role="img" aria-label="QR code of the link"><path d={dark} /></svg>
    }
}

#[component]
pub(super) fn Share(
    Props { shared, is_for_pupils, on_choose, site, more, on_close }: &Props,
) -> Html {
    let audience = |name, wanted| {
        choice(name, *is_for_pupils == Some(wanted), on_choose.reform(move |()| wanted))
    };
    let about = match is_for_pupils {
        None => "This link opens the board with your moves and colouring.",
        Some(true) => {
            "This link, or a file saved from here, opens the puzzle at its start. The link also withholds hints, answers and ready-made colourings."
        }
        Some(false) => {
            "This link opens the board with its moves and colouring. The verdict waits until it is asked for."
        }
    };
    html! {
        <Dialog title="Share" on_close={on_close.clone()}>
            if is_for_pupils.is_some() { {segmented([audience("As it is now", false), audience("For pupils", true)])} }
            if let Some(link) = shared.fragment().map(|fragment| format!("{site}#{fragment}")) {
                <p class="prose">{about}</p>
                {qr_code(&link)}
                <Copyable name="Link" text={link} rows=2 />
                {local_warning(site)}
            } else {
                <p class="prose">{"This scene is too large for a link. Send it as a file."}</p>
            }
            {more.clone()}
        </Dialog>
    }
}
