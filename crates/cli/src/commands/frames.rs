use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};
use sharklab_core::text::read_frames;
use sharklab_render::{MAX_FRAMES, MAX_SIDE, Show};

use crate::input::{self, Input, InputError};
use crate::output::say;
use crate::picture::{self, Picture};
use crate::{Status, values};

/// Show the grids that your own program printed, and what changed between them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharklab frames dump.txt
  python3 main.py < grid.in | sharklab frames - -o dump.gif")]
pub(crate) struct Frames {
    /// Grids with blank lines between them, or - for standard input
    file: PathBuf,
    /// Only these frames, counted from 1, with both ends
    #[arg(long, visible_alias = "meals", value_name = "A..B", value_parser = values::range)]
    frames: Option<RangeInclusive<usize>>,
    #[arg(short, long, value_name = "PICTURE", help = picture::HELP, value_parser = Picture::parser())]
    output: Option<Picture>,
    /// Print one JSON object
    #[arg(long, conflicts_with = "frames")]
    json: bool,
}

impl Frames {
    pub(crate) fn run(self) -> Result<Status> {
        let input = Input::open(&self.file)?;
        let name = input.name.clone();
        let (frames, notes) = read_frames(input, MAX_SIDE, MAX_FRAMES)
            .map_err(|cause| InputError { name: name.clone(), cause })?;
        input::show_notes(&name, notes);
        let mut show = Show::dump(&name, &frames)?;
        if let Some(range) = self.frames {
            show = show.only(range)?;
        }
        if self.json {
            let grids =
                frames.iter().map(|frame| frame.digits.chunks(frame.side).collect::<Value>());
            say!("{}", json!({ "frames": grids.collect::<Value>() }));
        }
        picture::present(&show, self.output.as_ref(), &self.file, !self.json)?;
        Ok(Status::Done)
    }
}
