//! The manual's links lead somewhere, and every game has a page with the same headings.
#![cfg(test)]

use pulldown_cmark::{Event, Options, Parser, Tag};
use std::path::{Path, PathBuf};
use tileproof_scene::GAMES;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const GAME_HEADINGS: [&str; 7] =
    ["Rules", "Example", "Why it works", "Scene", "Answers", "What is checked", "Limits"];

fn read(page: &Path) -> String {
    std::fs::read_to_string(page).unwrap_or_else(|error| panic!("{}: {error}", page.display()))
}

fn pages_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { pages_under(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

fn relative_links(text: &str) -> Vec<String> {
    let address = |event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            Some(dest_url.into_string())
        }
        _ => None,
    };
    let links = Parser::new_ext(text, Options::ENABLE_TABLES).filter_map(address);
    links.filter(|link| !link.contains("://")).collect()
}

/// Each heading's line, with its `#` signs. A line in a code block is no heading.
fn headings(text: &str) -> Vec<&str> {
    let events = Parser::new(text).into_offset_iter();
    let starts = events.filter(|(event, _)| matches!(event, Event::Start(Tag::Heading { .. })));
    starts.map(|(_, span)| text[span].trim_end()).collect()
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
    words.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
}

#[test]
fn every_relative_link_leads_to_a_file_and_a_heading() {
    let mut pages = pages_under(&Path::new(ROOT).join("docs"));
    pages.push(Path::new(ROOT).join("README.md"));
    let (mut followed, mut broken) = (0, Vec::new());
    for page in &pages {
        for link in relative_links(&read(page)) {
            let (file, place) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_place = || headings(&read(&target)).iter().any(|each| anchor(each) == place);
            if !(target.exists() && (place.is_empty() || has_place())) {
                broken.push(format!("{}: {link}", page.display()));
            }
            followed += 1;
        }
    }
    assert!(broken.is_empty() && followed >= pages.len(), "{broken:#?}");
}

#[test]
fn every_game_has_a_page_that_follows_the_template() {
    let listed = relative_links(&read(&Path::new(ROOT).join("README.md")));
    for game in GAMES {
        let page = format!("docs/games/{}.md", game.name);
        let text = read(&Path::new(ROOT).join(&page));
        let all = headings(&text);
        let sections: Vec<&str> = all.iter().filter_map(|each| each.strip_prefix("## ")).collect();
        assert_eq!(all[0], format!("# {}", game.title));
        assert_eq!(sections, GAME_HEADINGS, "{page}");
        assert!(listed.contains(&page), "the README does not lead to {page}");
    }
}
