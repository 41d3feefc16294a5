//! Picks the phrases for a rule.

use sharklab_words::Lang;

use super::Rule;

impl Rule {
    /// Its name in reports and in JSON.
    pub fn name(self) -> &'static str {
        self.texts(Lang::English).0
    }

    /// What it says, in the problem's terms.
    pub fn statement(self, lang: Lang) -> &'static str {
        self.texts(lang).1
    }

    /// That a program breaks it, and what it says in the problem's terms.
    pub fn describe_breach(self, lang: Lang) -> String {
        lang.breaks_rule(self as usize + 1, Self::ALL.len(), self.name(), self.texts(lang).1)
    }

    /// The weaker claim, that a program fails on a grid which needs it.
    pub fn describe_need(self, lang: Lang) -> String {
        lang.needs_rule(self as usize + 1, Self::ALL.len(), self.name(), self.texts(lang).1)
    }

    /// Where programs that break it usually go wrong.
    pub fn places_to_look(self, lang: Lang) -> &'static str {
        self.texts(lang).2
    }

    fn texts(self, lang: Lang) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::NoFood => ("no-food", lang.rule_no_food(), lang.look_no_food()),
            Self::OneSwim => ("one-swim", lang.rule_one_swim(), lang.look_one_swim()),
            Self::EqualSize => ("equal-size", lang.rule_equal_size(), lang.look_equal_size()),
            Self::Walls => ("walls", lang.rule_walls(), lang.look_walls()),
            Self::NextMeal => ("next-meal", lang.rule_next_meal(), lang.look_next_meal()),
            Self::CutOff => ("cut-off", lang.rule_cut_off(), lang.look_cut_off()),
            Self::Growth => ("growth", lang.rule_growth(), lang.look_growth()),
            Self::Ties => ("ties", lang.rule_ties(), lang.look_ties()),
            Self::BigShark => ("big-shark", lang.rule_big_shark(), lang.look_big_shark()),
            Self::LongSwims => ("long-swims", lang.rule_long_swims(), lang.look_long_swims()),
        }
    }
}
