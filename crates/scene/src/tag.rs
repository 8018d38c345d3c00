//! A scene as a pasted `<tile-proof>` tag, or as just the words inside one: `game=cover board=8x8`.

use crate::error::excerpt;
use crate::{AnyScene, Error};
use html_escape::decode_html_entities;
use quick_xml::Reader;
use quick_xml::events::Event;
use quick_xml::events::attributes::{AttrError, Attributes};
use tileproof_core::{Meter, finish};

const TAG: &str = "tile-proof";
const MOST_ATTRIBUTES: usize = 100;
const UNCLOSED: &str = "a quote or a tag is never closed";
/// Attributes of the element, or of any element, that say nothing about its scene.
const IGNORED: &str = "mode controls caption pupil projector theme app id class style lang dir hidden slot role tabindex";

/// An attribute's name and its value.
type Pair = (String, String);

/// The attributes of each element with this name.
pub fn start_tags(html: &str, name: &str) -> Result<Vec<Vec<Pair>>, Error> {
    let (mut reader, mut tags) = (Reader::from_str(html), Vec::new());
    // HTML is looser than XML in these ways.
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
        (false, true, true);
    loop {
        match reader.read_event().map_err(|_| Error::new(UNCLOSED))? {
            Event::Start(tag) | Event::Empty(tag)
                if tag.name().as_ref().eq_ignore_ascii_case(name) =>
            {
                tags.push(pairs(tag.html_attributes())?);
            }
            Event::Eof => return Ok(tags),
            _ => {}
        }
    }
}

fn pairs(mut attributes: Attributes) -> Result<Vec<Pair>, Error> {
    let mut pairs = Vec::new();
    for attribute in attributes.with_checks(false) {
        let attribute = attribute.map_err(|error| match error {
            AttrError::ExpectedValue(_) => Error::new("a value is missing after the last ="),
            _ => Error::new(UNCLOSED),
        })?;
        pairs.push((
            attribute.key.as_ref().to_ascii_lowercase(),
            decode_html_entities(&attribute.value).into(),
        ));
    }
    Ok(pairs)
}

/// Whether some text that is no JSON is a tag or its words, and not a link.
pub(crate) fn is_tag_or_words(text: &str) -> bool {
    let text = text.trim_start();
    let is_tag = text.starts_with('<') && text.to_ascii_lowercase().contains("<tile-proof");
    let key = text.split_once('=').map_or("", |(key, _)| key.trim_end());
    let is_key = |c: char| c.is_ascii_alphabetic() || c.is_whitespace();
    let is_query = text.contains("&s=") && !text.contains('#');
    is_tag || (key.len() > 1 && key.chars().all(is_key) && !is_query)
}

pub(crate) fn read(text: &str) -> Result<AnyScene, Error> {
    if !text.trim_start().starts_with('<') {
        return AnyScene::from_tag(&pairs(Attributes::html(text, 0))?);
    }
    match &start_tags(text, TAG)?[..] {
        [pairs] => AnyScene::from_tag(pairs),
        tags => Err(Error::new(format_args!("expected one <{TAG}> tag, but found {}", tags.len()))),
    }
}

impl AnyScene {
    /// Reads all the attributes of a `<tile-proof>` tag, and passes over those that only a page needs.
    #[doc(hidden)]
    pub fn from_tag(pairs: &[Pair]) -> Result<Self, Error> {
        let is_ignored = |name: &str| {
            IGNORED.split(' ').any(|ignored| ignored == name)
                || name.starts_with("data-")
                || name.starts_with("aria-")
        };
        if pairs.len() > MOST_ATTRIBUTES {
            return Err(Error::new(format_args!(
                "there may be at most {MOST_ATTRIBUTES} attributes"
            )));
        }
        let mut kept: Vec<(&str, &str)> = Vec::new();
        for (name, value) in pairs.iter().filter(|(name, _)| !is_ignored(name)) {
            if kept.iter().any(|(earlier, _)| earlier == name) {
                return Err(Error::new(format_args!("\"{}\" is given twice", excerpt(name))));
            }
            kept.push((name, value));
        }
        if let Some((name, _)) = kept.iter().find(|(name, value)| is_curly(name, value, pairs)) {
            return Err(Error::new("its quotes are typographic, and must be straight (\") ones")
                .within(excerpt(name)));
        }
        if let Some((name, _)) = kept.iter().find(|(name, value)| is_stray(name, value)) {
            return Err(Error::new(format_args!(
                "\"{}\" is no key=value word. A value with spaces needs quotes, as in holes=\"a1 h8\"",
                excerpt(name)
            )));
        }
        let mut take = |wanted| {
            let index = kept.iter().position(|(name, _)| *name == wanted)?;
            Some(kept.remove(index).1)
        };
        let [scene, src, overlay, played] = ["scene", "src", "overlay", "move"].map(&mut take);
        let mut scene = match (scene, src) {
            (_, Some(_)) => return Err(Error::new("src: give that file in place of the tag")),
            (Some(scene), _) if is_tag_or_words(scene) => {
                return Err(Error::new("scene: expected JSON or a link"));
            }
            (Some(scene), _) => {
                let mut scene = finish(Self::open_any(scene, &Meter::new(u64::MAX)))
                    .map_err(|error| error.within("scene"))?;
                scene.add_attributes(&kept).map(|()| scene)?
            }
            (None, _) => Self::from_attributes(&kept)?,
        };
        scene.show(overlay, played).map(|()| scene)
    }
}

/// A word left over from a value whose quotes are missing. A flag has no value either, but is all letters.
fn is_stray(name: &str, value: &str) -> bool {
    value.is_empty() && !name.chars().all(|c| c.is_ascii_alphabetic())
}

/// An author's own words may well open with such a quote. Then its partner is inside the value too.
fn is_curly(name: &str, value: &str, all: &[Pair]) -> bool {
    const CURLY: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];
    let is_prose = ["title", "statement", "names"].contains(&name);
    value.starts_with(CURLY) && (!is_prose || all.iter().any(|(name, _)| name.contains(CURLY)))
}
