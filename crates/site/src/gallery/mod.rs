//! The gallery of problems, and the page that makes worksheets of them.

mod cards;
mod source;
mod worksheets;

pub use source::{Problem, read};

use crate::{File, escape};
use std::path::Path;

/// Builds both pages from the sources in a folder.
pub fn build(folder: &Path) -> Result<Vec<File>, String> {
    let problems = read(folder)?;
    Ok(vec![cards::page(&problems), worksheets::page(&problems)])
}

fn option(value: &str, label: &str) -> String {
    format!("<option value=\"{}\">{}</option>", escape(value), escape(label))
}
