use sharklab_core::Grid;
use sharklab_trace::Pick;
use sharklab_words::Lang;
use sharklab_words::catalogue::MistakeTexts;

use crate::{Rules, one_swim};

/// An entry of the catalogue.
#[derive(Debug)]
pub struct Mistake {
    /// Its name on the command line.
    pub name: &'static str,
    texts: &'static MistakeTexts,
    topic: Topic,
    witness: Witness,
    pub(crate) change: fn(&mut Rules),
}

/// Which rule a mistake changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    CutOff,
    Ties(Pick),
    Nine,
    Walls,
    Edible,
    Charge,
    Cap,
    Count,
    FirstSize,
}

/// A grid on which the mistake changes the outcome.
#[derive(Debug)]
pub(crate) enum Witness {
    /// A test proves by enumeration that no grid with a smaller side, or fewer fish, does.
    Smallest(&'static str),
    Small(&'static str),
    OneSwim(usize),
}

/// What a mistake can be given to vary it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// See [`Rules::with_order`].
    Order,
    /// See [`Rules::with_cap`].
    Cap,
}

impl Mistake {
    pub(crate) const fn new(
        texts: &'static MistakeTexts,
        topic: Topic,
        witness: Witness,
        change: fn(&mut Rules),
    ) -> Self {
        Self { name: texts.name, texts, topic, witness, change }
    }

    /// What the program does.
    pub fn symptom(&self, lang: Lang) -> &'static str {
        self.texts.symptom.get(lang)
    }

    /// What in the code makes it do so.
    pub fn cause(&self, lang: Lang) -> &'static str {
        self.texts.cause.get(lang)
    }

    /// How to mend it.
    pub fn fix(&self, lang: Lang) -> &'static str {
        self.texts.fix.get(lang)
    }

    /// Looks a mistake up.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|mistake| mistake.name == name)
    }

    /// The right rules with only this mistake, its parameter at the default.
    pub fn rules(&self) -> Rules {
        Rules::RIGHT.with(self)
    }

    /// Its parameter, if it has one.
    pub fn parameter(&self) -> Option<Parameter> {
        match self.topic {
            Topic::Ties(pick) if pick.follows_the_queue() => Some(Parameter::Order),
            Topic::Cap => Some(Parameter::Cap),
            _ => None,
        }
    }

    pub(crate) fn tie_rule(&self) -> Option<Pick> {
        if let Topic::Ties(pick) = self.topic { Some(pick) } else { None }
    }

    /// Whether one program can make both mistakes: they must change different rules.
    pub fn combines_with(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.topic) != std::mem::discriminant(&other.topic)
    }

    /// A small grid on which [`Self::rules`] give a wrong outcome.
    pub fn witness(&self) -> Grid {
        match self.witness {
            Witness::Smallest(text) | Witness::Small(text) => text.parse().ok(),
            Witness::OneSwim(length) => one_swim(length),
        }
        .expect("a test reads every witness")
    }

    /// Whether enumeration has proved that no smaller side, and then no fewer fish, would do.
    pub fn witness_is_smallest(&self) -> bool {
        matches!(self.witness, Witness::Smallest(_))
    }
}
