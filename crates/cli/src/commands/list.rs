use anyhow::Result;
use serde_json::{Value, json};
use sharklab_counterexample::{Subject, samples};
use sharklab_generator::Preset;
use sharklab_mistakes::Mistake;
use sharklab_variants::Variant;

use crate::Status;
use crate::layout::{self, left};
use crate::output::say;
use crate::words::*;
use crate::{roster, usage};

#[derive(clap::Args)]
#[command(about = lang().about_list(), after_help = usage::examples(&[
    "sharklab list",
    "sharklab list --json",
]))]
pub(crate) struct List {
    #[arg(long, help = lang().help_json())]
    json: bool,
}

fn samples_catch(mistake: &'static Mistake) -> bool {
    samples().iter().any(|grid| Subject::from(mistake).is_wrong_on(grid))
}

impl List {
    pub(crate) fn run(self) -> Result<Status> {
        if self.json {
            say!("{}", as_json());
            return Ok(Status::Done);
        }
        let lang = lang();
        let yes_no = |yes| if yes { lang.yes() } else { lang.no() };
        let row = |cells: &[&str]| cells.iter().map(ToString::to_string).collect();

        let columns = [lang.variant(), lang.is_right(), lang.how_it_searches()].map(left);
        let variant = |variant: Variant| {
            let summary = variant.describe(lang).to_owned() + &roster::limits(variant);
            row(&[variant.name(), yes_no(variant.is_right()), &summary])
        };
        say!("{}\n", layout::table(&columns, roster::variants().map(variant)));

        let columns = [lang.preset(), lang.what_it_makes()].map(left);
        let preset = |preset: &Preset| row(&[preset.name(), preset.describe(lang)]);
        say!("{}\n", layout::table(&columns, Preset::ALL.iter().map(preset)));

        let columns = [lang.mistake(), lang.samples_catch_it(), lang.what_it_does()].map(left);
        let mistake = |mistake: &'static Mistake| {
            row(&[mistake.name, yes_no(samples_catch(mistake)), mistake.symptom(lang)])
        };
        say!("{}", layout::table(&columns, Mistake::ALL.iter().map(mistake)));
        Ok(Status::Done)
    }
}

fn as_json() -> Value {
    let lang = json_lang();
    let variant = |variant: Variant| {
        json!({
            "name": variant.name(),
            "right": variant.is_right(),
            "summary": variant.describe(lang),
        })
    };
    let preset =
        |preset: &Preset| json!({ "name": preset.name(), "summary": preset.describe(lang) });
    let mistake = |mistake: &'static Mistake| {
        json!({
            "name": mistake.name,
            "symptom": mistake.symptom(lang),
            "cause": mistake.cause(lang),
            "fix": mistake.fix(lang),
            "samples_catch": samples_catch(mistake),
        })
    };
    json!({
        "variants": roster::variants().map(variant).collect::<Value>(),
        "presets": Preset::ALL.iter().map(preset).collect::<Value>(),
        "mistakes": Mistake::ALL.iter().map(mistake).collect::<Value>(),
    })
}
