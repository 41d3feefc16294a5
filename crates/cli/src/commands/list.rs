use anyhow::Result;
use serde_json::{Value, json};
use sharklab_counterexample::suite;
use sharklab_generator::Preset;
use sharklab_mistakes::Mistake;
use sharklab_variants::Variant;

use crate::Status;
use crate::output::{self, say};
use crate::subject::Subject;

/// List the variants, the presets and the mistakes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharklab list
  sharklab list --json")]
pub(crate) struct List {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn samples_catch(mistake: &'static Mistake) -> bool {
    suite::samples().iter().any(|grid| Subject::from(mistake).is_wrong_on(grid))
}

impl List {
    pub(crate) fn run(self) -> Result<Status> {
        if self.json {
            say!("{}", as_json());
            return Ok(Status::Done);
        }
        let yes_no = |yes| if yes { "yes" } else { "no" };
        let row = |cells: &[&str]| cells.iter().map(ToString::to_string).collect();
        let variants = Variant::ALL
            .iter()
            .map(|variant| row(&[variant.name(), yes_no(variant.is_right()), variant.summary()]));
        let presets = Preset::ALL.iter().map(|preset| row(&[preset.name(), preset.summary()]));
        let mistakes = Mistake::ALL
            .iter()
            .map(|mistake| row(&[mistake.name, yes_no(samples_catch(mistake)), mistake.symptom]));
        say!("{}\n", output::table(&["variant", "right", "how it searches"], variants));
        say!("{}\n", output::table(&["preset", "what it makes"], presets));
        say!("{}", output::table(&["mistake", "samples catch it", "what it does"], mistakes));
        Ok(Status::Done)
    }
}

fn as_json() -> Value {
    let variant = |variant: &Variant| json!({ "name": variant.name(), "right": variant.is_right(), "summary": variant.summary() });
    let preset = |preset: &Preset| json!({ "name": preset.name(), "summary": preset.summary() });
    let mistake = |mistake: &'static Mistake| {
        json!({
            "name": mistake.name,
            "symptom": mistake.symptom,
            "cause": mistake.cause,
            "fix": mistake.fix,
            "samples_catch": samples_catch(mistake),
        })
    };
    json!({
        "variants": Variant::ALL.iter().map(variant).collect::<Value>(),
        "presets": Preset::ALL.iter().map(preset).collect::<Value>(),
        "mistakes": Mistake::ALL.iter().map(mistake).collect::<Value>(),
    })
}
