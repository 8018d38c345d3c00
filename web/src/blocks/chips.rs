//! Colours named in a sentence.

use super::{Writer, classed};
use tileproof_core::proof::{Names, Part, Sentence};
use tileproof_figure::Palette;
use yew::Html;
use yew::virtual_dom::{VList, VTag};

impl Writer<'_> {
    /// A colour has no name once the host page has made it another.
    pub(super) fn name_of(&self, colour: u8) -> Option<&'static str> {
        let fill = self.palette.class(colour.into());
        let is_ours =
            [Palette::LIGHT, Palette::DARK].iter().any(|own| own.class(colour.into()) == fill);
        Names::Screen.word(colour).filter(|_| is_ours)
    }

    /// A colour's name on that colour. The style adds its digit, out of a translator's reach.
    pub(super) fn chip(&self, colour: u8) -> Html {
        let (fill, mut chip) = (self.palette.class(colour.into()), VTag::new("span"));
        chip.add_attribute("class", "chip");
        // A page may forbid the attribute, but not the property.
        chip.add_property("style", format!("background:{fill};color:{}", Palette::ink_on(fill)));
        match self.name_of(colour) {
            Some(name) => {
                chip.add_attribute("data-digit", colour.to_string());
                chip.add_child(name.into());
            }
            None => chip.add_child(Names::Digits.of(colour).into()),
        }
        chip.into()
    }

    /// Text with its colours as chips.
    pub(super) fn sentence(&self, text: &str) -> Html {
        let sentence = Sentence::from(text);
        if sentence.parts().all(|part| matches!(part, Part::Words(_))) {
            return text.into();
        }
        let parts = sentence.parts().map(|part| match part {
            Part::Words(words) => words.into(),
            Part::Colour(colour) => self.chip(colour),
        });
        // A translator may reorder the parts, so new words replace them all.
        let mut whole = classed("span", "", parts.collect());
        if let Html::VTag(tag) = &mut whole {
            std::rc::Rc::make_mut(tag).key = Some(text.into());
        }
        VList::with_children(vec![whole], None).into()
    }

    /// The same as plain text, for a screen reader.
    pub(super) fn spoken(&self, text: &str) -> String {
        let mut spoken = String::new();
        for part in Sentence::from(text).parts() {
            match part {
                Part::Words(words) => spoken += words,
                Part::Colour(colour) => match self.name_of(colour) {
                    Some(name) => spoken += &format!("{name} ({colour})"),
                    None => spoken += &Names::Digits.of(colour),
                },
            }
        }
        spoken
    }
}
