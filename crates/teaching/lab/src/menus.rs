//! All that the page lists and says, so that a new variant, preset or mistake appears by itself.

use serde_json::{Value, json};
use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_counterexample::{Subject, samples, teaching_grids};
use sharklab_generator::Preset;
use sharklab_mistakes::{Mistake, Parameter};
use sharklab_variants::{Order, Variant};
use sharklab_words::Lang;

pub(crate) fn menus(lang: Lang) -> Value {
    let subject = |subject: Subject, about: &str| {
        json!({
            "name": subject.name,
            "label": lang.glossed(subject.name),
            "about": about,
            "hasOrder": subject.has(Parameter::Order),
            "hasCap": subject.has(Parameter::Cap),
        })
    };
    let variants = Variant::ALL.iter().filter(|variant| variant.has_meals());
    let variants = variants.map(|&variant| subject(variant.into(), variant.describe(lang)));
    let mistakes =
        Mistake::ALL.iter().map(|mistake| subject(mistake.into(), mistake.symptom(lang)));
    json!({
        "words": lang.lab_phrases().into_iter().collect::<Value>(),
        "start": example("", &teaching_grids()[0], Some(Variant::NAIVE.name()))["view"],
        "subjects": [group(lang.lab_variants(), variants), group(lang.lab_mistakes(), mistakes)],
        "examples": examples(lang),
        "orders": Order::all().map(|order| order.to_string()).collect::<Value>(),
        "usualOrder": Order::ULRD.to_string(),
        "sides": JUDGE_SIDES.collect::<Value>(),
    })
}

fn group(label: &str, items: impl Iterator<Item = Value>) -> Value {
    json!({ "label": label, "items": items.collect::<Value>() })
}

/// A grid that shows a fault comes with the subject that has it.
fn example(label: &str, grid: &Grid, wrong: Option<&str>) -> Value {
    let mut view = json!({ "grid": grid.compact() });
    if let Some(wrong) = wrong {
        (view["left"], view["right"]) = (Variant::REFERENCE.name().into(), wrong.into());
    }
    json!({ "label": label, "view": view })
}

fn examples(lang: Lang) -> [Value; 4] {
    let lessons = [lang.lab_open_water(), lang.lab_smallest()].into_iter().zip(teaching_grids());
    let lessons = lessons.map(|(label, grid)| example(label, &grid, Some(Variant::NAIVE.name())));
    let samples =
        (1..).zip(samples()).map(|(number, grid)| example(&lang.lab_sample(number), &grid, None));
    let presets = Preset::ALL
        .iter()
        .map(|preset| json!({ "name": preset.name(), "label": lang.glossed(preset.name()), "about": preset.describe(lang) }));
    let witnesses = Mistake::ALL.iter().map(|mistake| {
        example(&lang.glossed(mistake.name), &mistake.witness(), Some(mistake.name))
    });
    [
        group(lang.lab_counterexamples(), lessons),
        group(lang.lab_samples(), samples),
        group(lang.lab_presets(), presets),
        group(lang.lab_witnesses(), witnesses),
    ]
}
