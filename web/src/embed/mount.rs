//! Yew never frees a root or its listeners, so a figure borrows a root and hands it on.

use super::article::{Article, Contents, Message};
use std::cell::RefCell;
use tileproof_figure::Viewport;
use web_sys::Element;
use yew::html::Scope;

thread_local! {
    static SPARE: RefCell<Vec<(Element, Scope<Article>)>> = const { RefCell::new(Vec::new()) };
}

/// Shows a figure until it is dropped.
pub(super) struct Mount {
    root: Element,
    article: Scope<Article>,
}

impl Mount {
    pub(super) fn new(parent: &Element, contents: Contents) -> Option<Self> {
        let (root, article) = SPARE.with_borrow_mut(Vec::pop).or_else(|| {
            let root = gloo::utils::document().create_element("div").ok()?;
            let article = Scope::clone(&yew::Renderer::with_root(root.clone()).render());
            Some((root, article))
        })?;
        parent.append_child(&root).ok()?;
        article.send_message(Message::Show(Some(contents)));
        Some(Self { root, article })
    }

    /// The view in which the board's camera rests, once it has been drawn.
    pub(super) fn on_screen(&self) -> Option<Viewport> {
        self.article.get_component()?.board.on_screen()
    }

    pub(super) fn send(&self, message: Message) {
        self.article.send_message(message);
    }
}

impl Drop for Mount {
    fn drop(&mut self) {
        self.send(Message::Show(None));
        self.root.remove();
        SPARE.with_borrow_mut(|spare| spare.push((self.root.clone(), self.article.clone())));
    }
}
