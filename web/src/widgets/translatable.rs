//! Text that stays current while a browser translates the page.

use std::rc::Rc;
use yew::virtual_dom::{VNode, VTag};

/// A translator swaps text nodes for its own, and Yew would go on writing to the old ones. So this
/// leaves Yew none: each text becomes the `textContent` of its element, or of a new `span` if it has
/// siblings. It does not reach into components, which call it on their own views.
pub(crate) fn translatable(mut html: VNode) -> VNode {
    rewrite(&mut html);
    html
}

fn rewrite(node: &mut VNode) {
    match node {
        VNode::VText(text) if text.text.is_empty() => *node = VNode::default(),
        VNode::VText(text) => {
            let mut span = VTag::new("span");
            span.add_property("textContent", &*text.text);
            *node = span.into();
        }
        VNode::VList(list) => Rc::make_mut(list).iter_mut().for_each(rewrite),
        VNode::VTag(tag) => {
            let tag = Rc::make_mut(tag);
            let Some(children) = tag.children_mut() else { return };
            let mut words = String::new();
            if gather(children, &mut words) && !words.is_empty() {
                *children = VNode::default();
                tag.add_property("textContent", words);
            } else {
                rewrite(children);
            }
        }
        _ => {}
    }
}

/// Tells whether a node is nothing but text, and appends that text.
fn gather(node: &VNode, words: &mut String) -> bool {
    match node {
        VNode::VText(text) => {
            words.push_str(&text.text);
            true
        }
        VNode::VList(list) => list.iter().all(|node| gather(node, words)),
        _ => false,
    }
}
