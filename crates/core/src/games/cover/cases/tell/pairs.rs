//! Why the pieces come in pairs, in words.

use super::{Teller, Within, show_ways, way};
use crate::games::cover::cases::Pairing;
use crate::words::counted;
use alloc::{format, vec, vec::Vec};

impl Teller<'_> {
    pub(super) fn pairs(&mut self, Pairing { cells, notch, fillers }: &Pairing, within: &Within) {
        let (noun, mut inner) = (self.any(within), within.clone());
        inner.laid.push(cells.clone());
        let text = format!(
            "Each {noun} has a notch, which another must fill. Take one that lies {}. Its notch \
             is {}, which can be covered in {}.",
            self.on(cells),
            self.cell(*notch),
            counted(fillers.len() as u64, "way"),
        );
        self.say(&inner, text, vec![*notch]);
        inner.depth += 1;
        let mut ways = Vec::new();
        for ((filler, stranded), number) in fillers.iter().zip(1..) {
            let then = match *stranded {
                Some(cell) => self.out_of_reach(within, cell),
                None => {
                    ways.push(way([&cells[..], filler].concat(), format!("way {number}: a pair")));
                    "each fills the notch of the other".into()
                }
            };
            let text = format!(
                "Way {number}: if the second {noun} lies {}, then {then}.",
                self.on(filler)
            );
            inner.laid.push(filler.clone());
            self.say(&inner, text, Vec::from_iter(*stranded));
            inner.laid.pop();
        }
        let text = format!(
            "The same goes wherever the first {noun} lies: in a covering, the two fill each other's \
             notches. So a covering falls into pairs, of {} cells each.",
            2 * cells.len()
        );
        // The first piece is drawn within the light on a pair, and so sets off the second.
        inner.depth -= 1;
        show_ways(self.say(&inner, text, vec![]), ways, vec![]);
    }
}
