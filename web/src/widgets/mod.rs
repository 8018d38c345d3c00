//! Controls that know nothing about games.

mod controls;
mod copyable;
mod dialog;
mod icons;
mod number;
mod select;
mod translatable;

pub(crate) use controls::{button, choice, field, icon_button, segmented};
pub(crate) use copyable::Copyable;
pub(crate) use dialog::Dialog;
pub(crate) use icons::icon;
pub(crate) use number::{NumberInput, enter_typing_on_press};
pub(crate) use select::select;
pub(crate) use translatable::translatable;
