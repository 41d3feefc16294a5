//! A way through the grid, spelt in the letters of its steps.

use sharklab_core::{Direction, Pos};

/// More letters than this cannot be compared at a glance.
const MOST_LETTERS: usize = 12;

/// The steps from the shark to a cell. A queue meets the cells of one level in the dictionary order
/// of their paths, with its direction order as the alphabet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path(Vec<Direction>);

impl Path {
    /// `None` unless each cell is next to the one before.
    pub(crate) fn through(cells: &[Pos]) -> Option<Self> {
        let step = |pair: &[Pos]| {
            Direction::ALL.into_iter().find(|&way| pair[0].step(way, usize::MAX) == Some(pair[1]))
        };
        cells.windows(2).map(step).collect::<Option<_>>().map(Self)
    }

    /// As in `LD` and `RR`. Long ones are cut down to the place where they part.
    pub(crate) fn spelt(paths: &[Self; 2]) -> [String; 2] {
        let shared = paths[0].0.iter().zip(&paths[1].0).take_while(|(a, b)| a == b).count();
        paths.each_ref().map(|Self(steps)| {
            let first = shared.saturating_sub(2).min(steps.len().saturating_sub(MOST_LETTERS));
            let end = steps.len().min(first + MOST_LETTERS);
            let letters: String = steps[first..end].iter().map(|step| step.letter()).collect();
            let dots = |is_cut: bool| if is_cut { "…" } else { "" };
            format!("{}{letters}{}", dots(first > 0), dots(end < steps.len()))
        })
    }
}

#[test]
fn long_paths_are_shown_where_they_part() {
    use Direction::{Down, Left, Right};
    assert_eq!(Path::spelt(&[Path(vec![Left, Down]), Path(vec![Right; 2])]), ["LD", "RR"]);
    let long = |turn| Path([vec![Down; 20], vec![turn; 20]].concat());
    assert_eq!(Path::spelt(&[long(Left), long(Right)]), ["…DDLLLLLLLLLL…", "…DDRRRRRRRRRR…"]);
}
