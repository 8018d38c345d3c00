//! One argument as numbered steps.

use super::writer::Writer;
use crate::games::cover::argument::{Argument, Lie, Reason};
use crate::games::cover::{Cover, Gauge};
use crate::proof::{Light, Picture, Rung, Step, Way};
use alloc::{format, string::String, vec::Vec};

/// The sentences of an argument that follow its colouring.
#[derive(Default)]
pub(super) struct Parts {
    /// What one piece covers.
    pub(super) piece: String,
    /// How many pieces there are, if that matters.
    pub(super) supply: String,
    /// What the board has.
    pub(super) tally: String,
    /// Why the two clash.
    pub(super) clash: String,
}

impl Cover {
    /// The steps of an argument about this position. The last one closes with the `ending`, which
    /// says what has been shown.
    pub(crate) fn tell_argument(
        &self,
        argument: &Argument,
        picture: &Picture,
        ending: &str,
    ) -> Vec<Step> {
        let Argument { setting, region, counts, reason, .. } = argument;
        let mut writer = Writer { cover: self, setting, counts };
        let marked = match picture {
            Picture::Highlight(cells) => Light::Cells(cells.clone()),
            _ => Light::Nothing,
        };
        let mut steps = Vec::new();
        let mut add = |rung, text: String, light: &Light| {
            if !text.is_empty() {
                steps.push(Step::new(rung, text).lighting(light.clone()));
            }
        };
        if let Some(region) = region {
            let (text, cells) = writer.region(picture);
            add(Rung::Colouring, text, &Light::Cells(cells));
            writer.setting = region;
        }
        add(Rung::Colouring, writer.colouring(argument, picture), &marked);
        // These two speak of every piece, whether it fits or not.
        if !matches!(reason, Reason::NoRoom | Reason::DeadCell) {
            add(Rung::Move, writer.misfits().unwrap_or_default(), &marked);
        }

        let Parts { piece, supply, tally, clash } = writer.parts(reason, picture);
        let (ways, counted) =
            (writer.ways(argument, picture), writer.counted_light(reason, picture));
        let counted = counted.unwrap_or_else(|| marked.clone());
        add(Rung::Move, piece, if ways.is_empty() { &marked } else { &Light::Ways });
        add(Rung::Tally, supply, &marked);
        add(Rung::Tally, tally, &counted);
        add(Rung::Conclusion, format!("{clash} {ending}").trim().into(), &counted);
        if let Some(step) = steps.iter_mut().find(|step| step.light == Light::Ways) {
            step.ways = ways;
        }
        steps
    }
}

impl Writer<'_> {
    fn parts(&self, reason: &Reason, picture: &Picture) -> Parts {
        match *reason {
            // These have tellings of their own.
            Reason::Cases(_) | Reason::Refuted(_) => Parts::default(),
            Reason::NoRoom => self.no_room(),
            Reason::DeadCell => self.dead_cell(picture),
            Reason::Area { ref sizes, step } => self.area(sizes, step),
            Reason::Balanced { commonest, rarest } => self.balanced(commonest, rarest),
            Reason::OutOfRange { others, low, high } => self.out_of_range(others, low, high),
            Reason::OutOfStep { others, low, step } => self.out_of_step(others, low, step),
            Reason::Unpaired { others } => self.unpaired(others),
            Reason::Partners => self.partners(),
            Reason::Ratio { needs, per, is_exact } => self.ratio(needs, per, is_exact),
            Reason::Untouched => self.untouched(),
            Reason::Multiple { modulus } => self.multiple(modulus),
            Reason::Difference { modulus } => self.difference(modulus),
            Reason::Scores { ref scoring, ref owed, ref total, ref rest } => {
                self.scores(scoring, owed, [total, rest])
            }
        }
    }

    /// The cells that the tally counts, if it goes by colours or numbers.
    fn counted_light(&self, reason: &Reason, picture: &Picture) -> Option<Light> {
        let classes = &self.counts.classes;
        let counted = match (reason, picture) {
            (_, Picture::Numbers(numbers)) => {
                return Some(Light::Cells(numbers.iter().map(|entry| entry.0).collect()));
            }
            (&Reason::Balanced { commonest, rarest }, _) if classes.len() > 2 => {
                [commonest, rarest].iter().filter_map(|&at| classes.get(at)).collect()
            }
            (Reason::OutOfRange { .. } | Reason::OutOfStep { .. }, _) => {
                Vec::from_iter(classes.last())
            }
            _ => classes.iter().collect(),
        };
        let colours: Vec<u8> = counted.iter().flat_map(|class| class.colours.clone()).collect();
        (!colours.is_empty()).then_some(Light::Colours(colours))
    }

    fn ways(&self, argument: &Argument, picture: &Picture) -> Vec<Way> {
        let (gauge, kinds) = (argument.gauge(), &self.setting.kinds);
        let way = |lie: &Lie| {
            let shown: Vec<_> = lie.cells.iter().map(|&cell| Gauge::shown(picture, cell)).collect();
            let reading = gauge.as_ref()?.read(&shown)?;
            let label = match lie.kinds[..] {
                _ if kinds.len() == 1 => reading,
                [only] => format!("{}: {reading}", self.name(kinds.get(only)?).singular),
                _ => format!("{} kinds: {reading}", lie.kinds.len()),
            };
            let (cells, places) = (lie.cells.clone(), Some(lie.places));
            Some(Way { cells, is_move: false, label: label.into(), places })
        };
        self.counts.lies.iter().map(way).collect::<Option<_>>().unwrap_or_default()
    }
}
