//! Words for the facts that libraries return. None of these names a command or a flag.

mod columns;
mod difference;
mod glosses;
mod grids;
mod judge;
mod lab;
mod ladder;
mod legend;
mod page;
mod pictures;
mod viewer;
mod wanted;

use crate::{Lang, Text, counts};

/// The phrases that can appear in a picture, whose font has only the Hangul that they need.
pub fn drawn_texts() -> impl Iterator<Item = Text> {
    let lists = [
        crate::catalogue::MISTAKE_TEXTS,
        counts::TEXTS,
        difference::TEXTS,
        ladder::TEXTS,
        legend::TEXTS,
        pictures::TEXTS,
    ];
    lists.into_iter().flatten().copied()
}

/// Phrases by their names. A script fills in the places, such as `{size}`, itself.
type Phrases = Vec<(&'static str, &'static str)>;

impl Lang {
    /// What the viewer's script says.
    pub fn viewer_phrases(self) -> Phrases {
        [self.named(viewer::NAMES, viewer::TEXTS), self.named(legend::NAMES, legend::TEXTS)]
            .concat()
    }

    /// What the lab's script says.
    pub fn lab_phrases(self) -> Phrases {
        let own = [self.named(lab::NAMES, lab::TEXTS), self.named(columns::NAMES, columns::TEXTS)];
        [own.concat(), self.viewer_phrases()].concat()
    }

    fn named(self, names: &[&'static str], texts: &[Text]) -> Phrases {
        names.iter().zip(texts).map(|(&name, text)| (name, text.get(self))).collect()
    }
}
