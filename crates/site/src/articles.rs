//! The articles: plain HTML with the public tags, as anyone could write it. This frames each one, and
//! holds its figures and phrases against the engine.

use crate::{File, Page, files_in, read_text};
use serde_json::Value;
use std::path::Path;
use tileproof_core::finish;
use tileproof_engine::solve;
use tileproof_scene::{AnyScene, cells_or_margin, start_tags};

type Tag = Vec<(String, String)>;

/// Builds the index, and a page for each `NAME.html` in a folder.
pub fn build(folder: &Path) -> Result<Vec<File>, String> {
    let (mut files, mut list) = (Vec::new(), String::new());
    for path in files_in(folder, "html")? {
        let within = |cause: String| format!("{}: {cause}", path.display());
        let (html, name) = (
            read_text(&path).map_err(within)?,
            path.file_stem().unwrap_or_default().to_string_lossy(),
        );
        check(&html).map_err(within)?;
        let between = |start, end| Some(html.split_once(start)?.1.split_once(end)?.0);
        let (title, lead) = between("<h1>", "</h1>")
            .zip(between("<p class=\"lead\">", "</p>"))
            .ok_or_else(|| within("expected an h1, and a p of the class lead".into()))?;
        list += &format!("<h2><a href=\"{name}/\">{title}</a></h2>\n<p>{lead}</p>\n");
        let (folder, assets) = (&format!("articles/{name}/"), &["article.css", "tileproof.js"]);
        files.push(Page { folder, title, assets, main: &html }.into_file());
    }
    let main = &format!(
        "<h1>Articles</h1>\n<p class=\"lead\">Short arguments in pictures. Each is written with the same two tags that you can put in a post of your own.</p>\n{list}"
    );
    files.push(
        Page { folder: "articles/", title: "Articles", assets: &["article.css"], main }.into_file(),
    );
    Ok(files)
}

fn value<'a>(tag: &'a Tag, name: &str) -> Option<&'a str> {
    tag.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
}

/// Refuses a figure that cannot be read or that states a wrong answer, and a phrase that points nowhere.
pub fn check(html: &str) -> Result<(), String> {
    let tags = |name| start_tags(html, name).map_err(|error| error.to_string());
    let mut figures = Vec::new();
    for (number, tag) in (1..).zip(tags("tile-proof")?) {
        let scene = check_figure(&tag).map_err(|cause| format!("figure {number}: {cause}"))?;
        figures.push((value(&tag, "id").map(String::from), scene));
    }
    for (number, tag) in (1..).zip(tags("tile-phrase")?) {
        let is_meant =
            |(id, _): &&(Option<String>, _)| id.is_some() && id.as_deref() == value(&tag, "for");
        let (_, scene) = figures
            .iter()
            .find(is_meant)
            .ok_or(format!("phrase {number}: for must name a figure"))?;
        let cells = cells_or_margin(value(&tag, "cells").unwrap_or_default(), scene.board());
        cells.map_err(|error| format!("phrase {number}: {error}"))?;
    }
    Ok(())
}

fn check_figure(tag: &Tag) -> Result<AnyScene, String> {
    let scene = AnyScene::from_tag(tag).map_err(|error| error.to_string())?;
    if !scene.listing().has_rules {
        return Ok(scene);
    }
    let solved = finish(solve(&scene.unspoilt()));
    let answer: Value = serde_json::from_str(&solved.json).map_err(|error| error.to_string())?;
    let stated = value(tag, "data-verdict").ok_or("a game needs a data-verdict for its start")?;
    let claims = [
        (Some(stated), solved.verdict.into()),
        (value(tag, "data-turns"), answer["turns"].to_string()),
    ];
    for (stated, found) in claims {
        if let Some(stated) = stated.filter(|&stated| stated != found) {
            return Err(format!("the article says {stated}, but the engine finds {found}"));
        }
    }
    Ok(scene)
}
