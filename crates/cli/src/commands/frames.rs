use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use sharklab_reader::read_frames;
use sharklab_render::{LARGEST_DRAWN_SIDE, MAX_FRAMES, Show};

use crate::encoding::encoding;
use crate::input::{self, Input};
use crate::input_error::InputError;
use crate::json::Streamed;
use crate::output;
use crate::picture::{self, Picture};
use crate::usage;
use crate::words::*;
use crate::{Status, values};

#[derive(clap::Args)]
#[command(about = lang().about_frames(), after_help = usage::examples(&[
    "sharklab frames dump.txt",
    "python3 main.py < grid.in | sharklab frames - -o dump.gif",
]))]
pub(crate) struct Frames {
    #[arg(help = lang().help_frames_file())]
    file: PathBuf,
    #[arg(long, alias = "meals", value_name = "A..B", value_parser = values::range)]
    #[arg(help = lang().help_frames_frames())]
    frames: Option<RangeInclusive<usize>>,
    #[arg(short, long, value_name = "PICTURE", value_parser = Picture::parser())]
    #[arg(help = lang().help_picture())]
    output: Option<Picture>,
    #[arg(long, conflicts_with = "frames", help = lang().help_json())]
    json: bool,
}

impl Frames {
    pub(crate) fn run(self) -> Result<Status> {
        let input = Input::open(&self.file)?;
        let name = input.name.clone();
        let (frames, notes) = read_frames(input, encoding(), LARGEST_DRAWN_SIDE, MAX_FRAMES)
            .map_err(|cause| InputError { name: name.clone(), cause })?;
        input::show_notes(&name, notes);
        let mut show = Show::dump(&picture::source_name(&name), &frames)?;
        if let Some(range) = self.frames {
            show = show.only(range)?;
        }
        if self.json {
            let grids = frames.iter().map(|frame| Streamed(|| frame.digits.chunks(frame.side)));
            output::say_json(&BTreeMap::from([("frames", grids.collect::<Vec<_>>())]))?;
        }
        picture::present(show, self.output.as_ref(), &self.file, !self.json)?;
        Ok(Status::Done)
    }
}
