//! The process in which a variant runs, and its protocol.
//!
//! A request is a line of JSON and then the cells of its grids, a byte each. A reply is a line of JSON.

use std::io::{self, BufRead, Write};
use std::sync::mpsc;
use std::{process, thread};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sharklab_compare::{Examined, Test, examine};
use sharklab_core::{Grid, Pos};
use sharklab_variants::Failure;

use super::{guards, heap};
use crate::{Status, roster};

/// Each reply starts with this, since a variant may print lines of its own.
pub(super) const REPLY_PREFIX: &str = "\u{1}sharklab ";
/// The judge's limit. A queue that grows without end would otherwise take the machine's memory.
const MOST_BYTES: usize = 512 << 20;
/// A large grid, and the list of its right meals, get this much more.
const BYTES_FOR_A_CELL: usize = 128;

#[derive(Deserialize, Serialize)]
pub(super) struct Request {
    pub(super) variant: String,
    pub(super) test: Test,
    /// The side of each grid, and the index of the shark's cell.
    pub(super) grids: Vec<(usize, usize)>,
}

pub(crate) fn serve() -> Result<Status> {
    let (sender, requests) = mpsc::channel();
    // On a thread of its own, so that a variant that hangs does not outlive its supervisor.
    thread::spawn(move || {
        while let Ok(request) = read_request(&mut io::stdin().lock()) {
            _ = sender.send(request);
        }
        process::exit(0);
    });
    // The first reply says that it has started.
    reply(&Examined::default());
    for (Request { variant, test, .. }, grids) in requests {
        let variant = roster::variants().find(|it| it.name() == variant).context(variant)?;
        let cells: usize = grids.iter().map(|grid| grid.cells().len()).sum();
        heap::limit_to(MOST_BYTES + BYTES_FOR_A_CELL * cells);
        let mut examined = examine(&variant, &Vec::from_iter(&grids), test);
        if let Some(bytes) = guards::damaged_block() {
            examined.failure = Some((0, Failure::Overrun { bytes }));
        }
        reply(&examined);
    }
    Ok(Status::Done)
}

fn read_request(input: &mut impl BufRead) -> Result<(Request, Vec<Grid>)> {
    let mut line = String::new();
    input.read_line(&mut line)?;
    let request: Request = serde_json::from_str(&line)?;
    let read_grid = |&(side, shark): &(usize, usize)| {
        let mut cells = vec![0; side * side];
        input.read_exact(&mut cells)?;
        Ok(Grid::new(side, cells, Pos::from_index(shark, side))?)
    };
    let grids = request.grids.iter().map(read_grid).collect::<Result<_>>()?;
    Ok((request, grids))
}

/// If the supervisor has gone, the other thread is about to end this process.
fn reply(examined: &Examined) {
    let line = serde_json::to_string(examined).expect("a reply has only plain fields");
    _ = io::stdout().write_all(format!("{REPLY_PREFIX}{line}\n").as_bytes());
}
