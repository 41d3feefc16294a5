use sharklab_core::Grid;
use sharklab_mistakes::{Mistake, Outcome, Parameter, Rules};
use sharklab_trace::Trace;
use sharklab_variants::{Order, Solved, Solver, Variant};
use sharklab_words::Lang;

/// A variant or a mistake: something that hunts, and may be wrong.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    /// Its name on the command line.
    pub name: &'static str,
    /// `None` for a variant.
    pub mistake: Option<&'static Mistake>,
    variant: Option<Variant>,
    /// It matters only to a subject that [has](Self::has) that parameter.
    pub order: Order,
    /// It too matters only to such a subject. `None` leaves a mistake its default.
    pub cap: Option<usize>,
}

impl From<Variant> for Subject {
    fn from(variant: Variant) -> Self {
        let order = variant.order().unwrap_or(Order::ULRD);
        Self { name: variant.name(), variant: Some(variant), mistake: None, order, cap: None }
    }
}

impl From<&'static Mistake> for Subject {
    fn from(mistake: &'static Mistake) -> Self {
        let order = Order::ULRD;
        Self { name: mistake.name, variant: None, mistake: Some(mistake), order, cap: None }
    }
}

impl Subject {
    /// The variants, and then the mistakes.
    pub fn all() -> impl Iterator<Item = Self> {
        Variant::ALL.iter().copied().map(Self::from).chain(Mistake::ALL.iter().map(Self::from))
    }

    /// The mistake that it is, or that it makes.
    pub fn fault(&self) -> Option<&'static Mistake> {
        self.mistake
            .or_else(|| Mistake::named("first-found").filter(|_| self.has(Parameter::Order)))
    }

    /// Why it goes wrong, if it does.
    pub fn describe_fault(&self, lang: Lang) -> Option<String> {
        let fault = self.fault()?;
        Some(lang.mistakes_reason(self.name, fault.symptom(lang), fault.cause(lang)))
    }

    /// Why any of these go wrong, with each fault told once.
    pub fn describe_faults(subjects: &[Self], lang: Lang) -> Option<String> {
        let mut faults: Vec<String> =
            subjects.iter().filter_map(|subject| subject.describe_fault(lang)).collect();
        faults.dedup();
        (!faults.is_empty()).then(|| faults.join(" "))
    }

    /// Whether this parameter changes its hunt.
    pub fn has(&self, parameter: Parameter) -> bool {
        match self.variant {
            Some(variant) => parameter == Parameter::Order && variant.order().is_some(),
            None => self.mistake.and_then(Mistake::parameter) == Some(parameter),
        }
    }

    fn rules(&self) -> Rules {
        let rules = self.mistake.map_or(Rules::RIGHT, Mistake::rules).with_order(self.order);
        self.cap.map_or(rules, |cap| rules.with_cap(cap))
    }

    /// What it prints.
    pub fn outcome(&self, grid: &Grid) -> Outcome {
        match self.variant() {
            Some(variant) => Outcome::Answer(variant.answer(grid) as i64),
            None => self.rules().outcome(grid),
        }
    }

    /// Whether that is not the right answer.
    pub fn is_wrong_on(&self, grid: &Grid) -> bool {
        self.outcome(grid) != Self::from(Variant::FASTEST).outcome(grid)
    }

    /// Its hunt, search by search.
    pub fn trace(&self, grid: &Grid) -> Trace {
        self.variant().map_or_else(|| self.rules().trace(grid), |variant| variant.trace(grid))
    }
}

impl Solver for Subject {
    fn name(&self) -> &str {
        self.name
    }

    fn solve(&self, grids: &[&Grid]) -> Solved {
        Solved::by(grids, |grid| self.outcome(grid).answer())
    }

    fn variant(&self) -> Option<Variant> {
        Some(self.variant?.with_order(self.order))
    }
}
