//! The questions about sizes, for the prover of every game. Each has its options as JSON after a space.

use serde_json::{Value, json};
use tileproof_core::Meter;
use tileproof_engine::sizes::{self, Request};
use tileproof_scene::{AnyScene, with_some_board};
use tileproof_worker::{News, Search};
use wasm_bindgen::prelude::*;

pub(super) fn search(kind: String, scene: String, effort: u32) -> Search {
    let news = News::default();
    let written = news.clone();
    let work = async move |_: &Meter| {
        let (kind, options) = kind.split_once(' ').unwrap_or((&kind, ""));
        let meter = Meter::new(u64::MAX);
        let scene = AnyScene::open_any(&with_some_board(&scene), &meter).await?;
        let watcher = |news: sizes::News| match news {
            _ if kind != "sizes-page" => {}
            sizes::News::Size(entry) => *written.borrow_mut() += &format!("{}\n", json!(entry)),
            sizes::News::Theorem(found) => *written.borrow_mut() += &(found.page() + "\n"),
        };
        let reply = reply(kind, &scene, options, effort, &watcher, &meter).await;
        js_sys::JSON::parse(&reply.map_err(|cause| JsError::new(&cause))?)
            .map_err(|_| JsError::new("the answer could not be read"))
    };
    Search::new(effort, work).with_news(news)
}

async fn reply(
    kind: &str,
    scene: &AnyScene,
    options: &str,
    effort: u32,
    watcher: &dyn Fn(sizes::News),
    meter: &Meter,
) -> Result<String, String> {
    let options = match serde_json::from_str(if options.is_empty() { "null" } else { options }) {
        Ok(Value::Object(options)) => options,
        Ok(Value::Null) => Default::default(),
        _ => return Err("options: expected an object, such as { squares: true, upTo: 20 }".into()),
    };
    let (mut request, mut size) = (Request { is_square: false, limit: None, effort }, [1, 1]);
    for (key, value) in options {
        let wrong = |wanted: &'static str| format!("{key}: expected {wanted}, but found {value}");
        let copy = value.clone();
        match key.as_str() {
            "squares" => {
                request.is_square = value.as_bool().ok_or_else(|| wrong("true or false"))?
            }
            "upTo" => {
                request.limit = serde_json::from_value(copy).map_err(|_| wrong("a whole number"))?
            }
            "size" if kind == "sizes-board" => {
                size = serde_json::from_value(copy).map_err(|_| wrong("two whole numbers"))?;
            }
            _ => return Err(format!("unknown option \"{key}\"; it must be one of: squares, upTo")),
        }
    }
    Ok(match kind {
        "sizes-outline" => sizes::outline(scene, request)?,
        "sizes-board" => {
            json!(sizes::resized(scene, request.is_square, size)?.to_fragment()).to_string()
        }
        "sizes-page" => sizes::find(scene, request, watcher, meter).await?.page(),
        _ => sizes::find(scene, request, watcher, meter).await?.json(),
    })
}
