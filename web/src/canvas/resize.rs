//! Watches the canvas's size, in CSS pixels and in the screen's own.

use crate::browser::property;
use gloo::utils::window;
use tileproof_figure::kurbo::Size;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    Element, ResizeObserver, ResizeObserverBoxOptions, ResizeObserverEntry, ResizeObserverOptions,
    ResizeObserverSize,
};

/// Stops watching when dropped.
pub(super) struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn(js_sys::Array)>,
}

impl SizeWatch {
    /// Reports the CSS size and the bitmap size that matches it, except while hidden.
    pub(super) fn new(element: &Element, report: impl Fn(Size, Size) + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn(js_sys::Array)>::new(move |entries: js_sys::Array| {
            let entry: ResizeObserverEntry = entries.at(-1).unchecked_into();
            let size = Size::new(entry.content_rect().width(), entry.content_rect().height());
            if size.min_side() >= 1.0 {
                report(size, bitmap_size(&entry, size));
            }
        });
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        let options = ResizeObserverOptions::new();
        if has_device_pixel_box() {
            options.set_box(ResizeObserverBoxOptions::DevicePixelContentBox);
        }
        observer.observe_with_options(element, &options);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

const DEVICE_BOX: &str = "devicePixelContentBoxSize";

/// Safari lacks it, and throws if it is asked for.
fn has_device_pixel_box() -> bool {
    let prototype =
        property(&window(), "ResizeObserverEntry").and_then(|class| property(&class, "prototype"));
    prototype
        .is_some_and(|prototype| js_sys::Reflect::has(&prototype, &DEVICE_BOX.into()) == Ok(true))
}

fn bitmap_size(entry: &ResizeObserverEntry, size: Size) -> Size {
    let zoom = property(&entry.target(), "currentCSSZoom").and_then(|zoom| zoom.as_f64());
    let estimate = (size * window().device_pixel_ratio() * zoom.unwrap_or(1.0)).round();
    let exact = property(entry, DEVICE_BOX).map(|sizes| {
        let first: ResizeObserverSize =
            sizes.unchecked_into::<js_sys::Array>().get(0).unchecked_into();
        Size::new(first.inline_size(), first.block_size())
    });
    // Device emulation reports the real screen's pixels, which would blur the emulated one.
    exact.filter(|exact| (exact.width - estimate.width).abs() <= 2.0).unwrap_or(estimate)
}
