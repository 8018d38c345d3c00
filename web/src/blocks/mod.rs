//! A view's blocks as HTML.

mod chips;
mod counts;
mod forms;
mod stage;
mod steps;
mod timeline;

pub(crate) use forms::form;
pub(crate) use stage::shortcuts;
pub(crate) use steps::StepKeeper;
pub(crate) use timeline::place_sliders;

use crate::widgets::{icon, translatable};
use tileproof_figure::Palette;
use tileproof_state::view::{Block, Button, Face, Form, Group, Icon, Style, Text};
use tileproof_state::{Action, Command};
use yew::prelude::*;
use yew::virtual_dom::{VList, VTag};

pub(crate) struct Writer<'a> {
    pub(crate) palette: &'a Palette,
    pub(crate) send: &'a Callback<Action>,
    /// Only the full page gives this, so its controls stay out of a figure's download.
    pub(crate) form: Option<fn(&Self, &Form) -> Html>,
    /// The address that opens a figure's scene in the full page.
    pub(crate) link: Option<&'a str>,
}

type Attributes<'a> = &'a [(&'static str, &'a str)];

/// An empty attribute is left out. Building elements here, not with a macro at each place, keeps the download small.
fn element(tag: &'static str, attributes: Attributes, children: Vec<Html>) -> Html {
    let mut element = VTag::new(tag);
    for &(name, value) in attributes.iter().filter(|(_, value)| !value.is_empty()) {
        element.add_attribute(name, value.to_owned());
    }
    element.add_children(children);
    element.into()
}

fn classed(tag: &'static str, class: &str, children: Vec<Html>) -> Html {
    element(tag, &[("class", class)], children)
}

fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

impl Writer<'_> {
    pub(crate) fn blocks(&self, blocks: &[Block]) -> Html {
        translatable(self.list(blocks))
    }

    fn list(&self, blocks: &[Block]) -> Html {
        VList::with_children(blocks.iter().map(|block| self.block(block)).collect(), None).into()
    }

    fn block(&self, block: &Block) -> Html {
        match block {
            Block::None => Html::default(),
            Block::Text(kind, words) => text(*kind, self.sentence(words)),
            Block::Sentences(sentences) => self.paragraphs(sentences),
            Block::Button(button) => self.button(button, self.face(&button.face, &button.name)),
            Block::Group(group, blocks) => self.group(*group, self.list(blocks)),
            Block::Held(name, face) => element(
                "span",
                &[("class", "held"), ("role", "img"), ("aria-label", name), ("title", name)],
                vec![self.face(face, name)],
            ),
            Block::Swatch(class) => self.chip(*class as u8),
            Block::Tally { rows, word } => self.tally(rows, word),
            Block::Lamps(counts) => self.lamps(*counts),
            Block::Progress(share) => {
                let percent = ((share * 100.0) as u32).to_string();
                element(
                    "progress",
                    &[
                        ("aria-label", "Share of the search's budget spent"),
                        ("max", "100"),
                        ("value", &percent),
                    ],
                    Vec::new(),
                )
            }
            Block::Timeline(timeline) => self.timeline(timeline),
            Block::Form(control) => self.form.map(|form| form(self, control)).unwrap_or_default(),
        }
    }

    /// A long argument is easier to follow with each step on a line of its own.
    fn paragraphs(&self, sentences: &[String]) -> Html {
        let is_long = sentences.iter().map(String::len).sum::<usize>() > 260;
        let span = |sentence| classed("span", "", vec![self.sentence(&format!("{sentence} "))]);
        classed(
            "p",
            if is_long { "prose steps" } else { "prose" },
            sentences.iter().map(span).collect(),
        )
    }

    /// A callback that sends a command.
    pub(crate) fn on(&self, command: &Command) -> Callback<()> {
        let command = command.clone();
        self.send.reform(move |()| Action::Command(command.clone()))
    }

    fn button(
        &self,
        Button { name, face, style, is_chosen, command }: &Button,
        contents: Html,
    ) -> Html {
        let class = match (face, style) {
            (Face::Step { .. }, _) => Some("step"),
            (Face::Icon(_), _) if is_chosen.is_none() => Some("square"),
            (Face::Prose { .. }, _) => Some("prose"),
            (_, Style::Plain | Style::Disabled) => None,
            (_, Style::Primary) => Some("primary"),
            (_, Style::Steady) => Some("primary steady"),
            (_, Style::Even) => Some("steady"),
            (_, Style::Snug) => Some("snug"),
            (_, Style::Held) => Some("held"),
        };
        let is_worded = matches!(face, Face::Label | Face::Prose { .. } | Face::Way(..));
        let name = (!is_worded).then(|| AttrValue::from(name.clone()));
        let tabindex = matches!(face, Face::Prose { is_tab_stop: false }).then_some("-1");
        // It is never really disabled, because that would drop the keyboard's focus.
        let is_disabled = match face {
            Face::Step { is_enabled, .. } => Some(flag(!is_enabled)),
            _ => (*style == Style::Disabled).then_some("true"),
        };
        let title = match face {
            Face::Swatch(class) => Some(self.describe_swatch(*class).into()),
            _ => name.clone(),
        };
        html! {
            <button {class} {tabindex} aria-label={name} {title} aria-pressed={is_chosen.map(flag)} aria-disabled={is_disabled}
                onclick={self.on(command).reform(|_| ())}>{contents}</button>
        }
    }

    fn face(&self, face: &Face, name: &str) -> Html {
        let parts = match face {
            Face::Label => return name.into(),
            Face::Prose { .. } => return self.sentence(&format!("{name} ")),
            Face::Way(picture, way) => self.way(picture, way, name),
            Face::Blank => Vec::new(),
            Face::Icon(picture) => return icon(*picture),
            Face::Step { icon: picture, .. } => {
                vec![icon(*picture), classed("span", "wide-only", vec![name.into()])]
            }
            Face::Swatch(class) => {
                let name = self.name_of(*class as u8).unwrap_or_default();
                vec![self.swatch(*class), classed("small", "", vec![name.into()])]
            }
            Face::Piece { paths: faces, fill, note } => {
                let mut paths = Vec::new();
                for ([edge, tiles], shade) in faces {
                    let fill = self.palette.shaded(*fill, *shade).to_string();
                    paths.push(element(
                        "path",
                        &[("class", "tiles"), ("d", tiles), ("fill", &fill)],
                        Vec::new(),
                    ));
                    paths.push(element("path", &[("class", "edge"), ("d", edge)], Vec::new()));
                }
                vec![
                    element(
                        "svg",
                        &[("class", "shape"), ("viewBox", "0 0 40 40"), ("aria-hidden", "true")],
                        paths,
                    ),
                    note.into(),
                ]
            }
        };
        VList::with_children(parts, None).into()
    }

    fn group(&self, group: Group, contents: Html) -> Html {
        let (mut tag, mut more) = ("div", [("", ""); 2]);
        let class = match group {
            Group::Loose => return contents,
            Group::Field(name) => {
                return classed(
                    "fieldset",
                    "",
                    vec![classed("legend", "", vec![name.into()]), contents],
                );
            }
            Group::OpenLink => return self.link.map(open_link).unwrap_or_default(),
            Group::Steps => return steps::list(contents),
            Group::Step { is_ahead: true, .. } => "ahead",
            Group::Step { .. } => "",
            Group::Ways => "ways",
            Group::Stepper => "row stepper",
            Group::Row => "row",
            Group::Column => "",
            Group::Foot => "row foot",
            Group::Segmented => "segmented",
            Group::Wide => "segmented wider",
            Group::Tight => "segmented small-type",
            Group::Card => "card",
            Group::Guess => "card guess",
            Group::Hint => "card hint",
            Group::Verdict { .. } => "card verdict",
            Group::Note => "note",
            Group::Caption { is_proof: true, .. } => "caption proved",
            Group::Caption { .. } => "caption",
            Group::Judgement => "card judgement",
            Group::Slip => "row slip",
            Group::Demo => "demo",
            Group::Proofs => "chips",
            Group::Pieces | Group::Palette => "tray",
            Group::Brushes => "brushes",
            Group::Nibs => "segmented nibs",
            Group::Preface => "preface",
            Group::Corner => "corner",
            Group::StepGrid => "step-grid",
            Group::Home => "home",
            Group::Tilings => "gallery",
            Group::Chooser => "chooser",
            Group::Listed => "listed",
            Group::Gap => "gap",
            Group::Cards => "cards",
            Group::Phrase => "",
            Group::Standing => "standing",
            Group::Total => "total",
            Group::Count => "card count",
        };
        match group {
            Group::Verdict { is_stale } | Group::Caption { is_stale, .. } => {
                more[0] = ("aria-busy", flag(is_stale))
            }
            Group::Proofs => more = [("role", "group"), ("aria-label", "Proofs")],
            Group::Pieces => more = [("role", "group"), ("aria-label", "Pieces")],
            Group::Count => more[0] = ("role", "status"),
            // It may scroll, which a keyboard must be able to do.
            Group::Preface => more[0] = ("tabindex", "0"),
            Group::Phrase => tag = "span",
            Group::Step { depth, .. } => {
                (tag, more[0]) =
                    ("li", ("data-depth", ["", "1", "2", "3", "4"][depth.min(4) as usize]))
            }
            Group::Ways => more = [("role", "group"), ("aria-label", "Every way")],
            _ => {}
        }
        element(tag, &[("class", class), more[0], more[1]], vec![contents])
    }
}

fn text(kind: Text, words: Html) -> Html {
    let (tag, class) = match kind {
        Text::Plain => return words,
        Text::Title => ("h1", ""),
        Text::Heading => ("h2", ""),
        Text::Statement => ("p", "prose statement"),
        Text::Readout => ("p", "aside readout"),
        Text::Rules => ("p", "prose rules"),
        Text::Prose => ("p", "prose"),
        Text::Aside => ("p", "aside"),
        Text::Note => ("p", "mark"),
        Text::Right => ("p", "mark right"),
        Text::Wrong | Text::Alert => ("p", "mark wrong"),
        Text::Room => ("span", "room"),
        Text::Strong => ("b", ""),
    };
    element(
        tag,
        &[("class", class), ("role", if kind == Text::Alert { "alert" } else { "" })],
        vec![words],
    )
}

fn open_link(address: &str) -> Html {
    let name = "Open in Tileproof";
    let attributes = [
        ("class", "square"),
        ("href", address),
        ("target", "_blank"),
        ("rel", "noopener"),
        ("aria-label", name),
        ("title", name),
    ];
    element("a", &attributes, vec![icon(Icon::OPEN)])
}
