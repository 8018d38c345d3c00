//! Everything here is written from the list of games, so none can be left out.

use crate::read::Fields;
use crate::scene::Format;
use crate::{Error, Scene};
use tileproof_core::{Game, Meter};

/// A game as a menu or a message names it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    /// Its name in a scene.
    pub name: &'static str,
    /// The name of its type's module: the same, or for a branch of the game its `variant`.
    pub id: &'static str,
    /// Its name on a page.
    pub title: &'static str,
    /// In a game for two, the names of its sides.
    pub sides: Option<[&'static str; 2]>,
    /// Whether anything is played on it.
    pub has_rules: bool,
}

/// A game with a variant of [`AnyScene`]. Outside this crate it cannot be named.
pub trait Listed: Game {
    const LISTING: Listing;

    fn into_any(scene: Scene<Self>) -> AnyScene;
    fn from_any(any: AnyScene) -> Option<Scene<Self>>;
    fn within_any(any: &AnyScene) -> Option<&Scene<Self>>;
}

macro_rules! list_games {
    ($($Game:ident, $module:ident, $title:literal, $kind:ident;)*) => {
        $(use tileproof_core::$module::$Game;)*

        /// Every game, and then every branch.
        #[doc(hidden)]
        pub const LISTINGS: &[Listing] = &[$($Game::LISTING),*];

        /// Every game, in the order in which the page offers them.
        #[doc(hidden)]
        pub const GAMES: &[Listing] = LISTINGS.split_at(0 $(+ !$Game::IS_BRANCH as usize)*).0;

        /// A scene of any game.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant, reason = "a program holds only a few")]
        pub enum AnyScene {
            $(#[doc = concat!("A scene of [`", stringify!($Game), "`].")] $Game(Scene<$Game>),)*
        }

        /// A borrowed [`AnyScene`] that other crates can match without a catch-all arm.
        #[doc(hidden)]
        #[derive(Clone, Copy, Debug)]
        pub enum SceneRef<'a> {
            $($Game(&'a Scene<$Game>),)*
        }

        /// `with_scene!(any, scene => body)` runs the body on the `&Scene<G>` in an [`AnyScene`].
        #[doc(hidden)]
        #[macro_export]
        macro_rules! with_scene {
            ($any:expr, $scene:ident => $body:expr) => {
                match $any.view() {
                    $($crate::SceneRef::$Game($scene) => $body,)*
                }
            };
        }

        impl AnyScene {
            /// Sets the overlay by its name, and goes to a move by its number or `end`.
            #[doc(hidden)]
            pub fn show(&mut self, overlay: Option<&str>, played: Option<&str>) -> Result<(), Error> {
                match self {
                    $(Self::$Game(scene) => scene.show(overlay, played),)*
                }
            }

            /// Adds short attributes to a scene that is already whole.
            pub(crate) fn add_attributes(&mut self, all: &[(&str, &str)]) -> Result<(), Error> {
                match self {
                    $(Self::$Game(scene) => scene.add_attributes(all),)*
                }
            }

            #[doc(hidden)]
            pub fn view(&self) -> SceneRef<'_> {
                match self {
                    $(Self::$Game(scene) => SceneRef::$Game(scene),)*
                }
            }
        }

        /// A game, before there is a scene of it.
        #[derive(Clone, Copy)]
        pub(crate) enum Kind {
            $($Game,)*
        }

        impl Kind {
            /// In the order of [`LISTINGS`].
            pub(crate) const ALL: &[Self] = &[$(Self::$Game),*];

            pub(crate) async fn read_fields(
                self,
                fields: &Fields<'_>,
                meter: &Meter,
            ) -> Result<AnyScene, Error> {
                match self {
                    $(Self::$Game => Scene::from_fields::<true>(fields, meter).await.map(AnyScene::$Game),)*
                }
            }

            pub(crate) fn lengthen(self, fields: &Fields<'_>) -> Result<AnyScene, Error> {
                match self {
                    $(Self::$Game => Scene::from_short_json(fields).map(AnyScene::$Game),)*
                }
            }

            pub(crate) fn read_attributes(self, all: &[(&str, &str)]) -> Result<AnyScene, Error> {
                match self {
                    $(Self::$Game => Scene::from_attributes(all).map(AnyScene::$Game),)*
                }
            }
        }

        $(impl Listed for $Game {
            const LISTING: Listing = Listing {
                name: Self::NAME,
                id: stringify!($module),
                title: $title,
                sides: Self::SIDE_NAMES,
                has_rules: Self::HAS_RULES,
            };

            fn into_any(scene: Scene<Self>) -> AnyScene {
                AnyScene::$Game(scene)
            }

            fn from_any(any: AnyScene) -> Option<Scene<Self>> {
                if let AnyScene::$Game(scene) = any { Some(scene) } else { None }
            }

            fn within_any(any: &AnyScene) -> Option<&Scene<Self>> {
                if let AnyScene::$Game(scene) = any { Some(scene) } else { None }
            }
        })*
    };
}

tileproof_core::with_games!(list_games);
