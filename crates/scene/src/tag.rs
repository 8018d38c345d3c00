//! A scene as a pasted `<tile-proof>` tag, or as just the words inside one: `game=cover board=8x8`.

use crate::error::excerpt;
use crate::{AnyScene, Error};
use html5gum::{Token, Tokenizer};

const TAG: &str = "tile-proof";
/// Attributes of the element, or of any element, that say nothing about its scene.
const IGNORED: &str = "mode controls caption pupil projector theme app id class style lang dir hidden slot role tabindex";

/// An attribute's name and its value.
type Pair = (String, String);

/// The attributes of each element with this name, as a browser reads them.
pub fn start_tags(html: &str, name: &str) -> Result<Vec<Vec<Pair>>, Error> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut tags = Vec::new();
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::StartTag(tag) if &tag.name[..] == name.as_bytes() => {
                tags.push(
                    tag.attributes.iter().map(|(name, value)| (text(name), text(value))).collect(),
                );
            }
            Token::Error(error) if *error == html5gum::Error::DuplicateAttribute => {
                return Err(Error::new("an attribute is given twice"));
            }
            Token::Error(error) if *error == html5gum::Error::EofInTag => {
                return Err(Error::new("a quote or a tag is never closed"));
            }
            _ => {}
        }
    }
    Ok(tags)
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
    let is_tag = text.trim_start().starts_with('<');
    let html = if is_tag { text.into() } else { format!("<{TAG} {text} >") };
    // Outside quotes that sign would end the tag, and the rest would be dropped unseen.
    if !is_tag && Tokenizer::new(&html).any(|Ok(token)| matches!(token, Token::String(_))) {
        return Err(Error::new("a value with > in it needs quotes"));
    }
    match &start_tags(&html, TAG)?[..] {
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
                let mut scene =
                    Self::read(scene.as_bytes()).map_err(|error| error.within("scene"))?;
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
