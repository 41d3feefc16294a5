//! The cases have teeth: a search that keeps any one number in too few bits fails them.

use sharklab_compare::verify::{Family, overflows};
use sharklab_core::{Direction, Grid, Observer, Pos, Search, Shark, Target};
use sharklab_variants::{Variant, variant};

const SIZE: u8 = 0;
const ROW: u8 = 1;
const COLUMN: u8 = 2;
const DISTANCE: u8 = 3;
const INDEX: u8 = 4;
const QUEUE_POSITION: u8 = 5;
const SEARCH_NUMBER: u8 = 6;
/// It wraps to 1, since 0 marks a cell that was never reached, and it forgets to clear the marks.
const SEARCH_NUMBER_FROM_1: u8 = 7;
const LEVEL_LENGTH: u8 = 8;
const TIED_FISH: u8 = 9;

/// A level-order search that keeps `NUMBER` in `BITS` bits.
struct Narrow<const NUMBER: u8, const BITS: u32> {
    grid: Grid,
    marks: Vec<usize>,
    search: usize,
    queue: Vec<usize>,
}

impl<const NUMBER: u8, const BITS: u32> Narrow<NUMBER, BITS> {
    fn new(grid: &Grid) -> Self {
        let zeros = vec![0; grid.cells().len() + 1];
        Self { grid: grid.clone(), marks: zeros.clone(), search: 0, queue: zeros }
    }

    fn kept(number: u8, value: usize) -> usize {
        if number == NUMBER { value % (1 << BITS) } else { value }
    }

    fn pos(&self, index: usize) -> Pos {
        let Pos { row, col } = Pos::from_index(index, self.grid.side());
        Pos::new(Self::kept(ROW, row), Self::kept(COLUMN, col))
    }
}

impl<const NUMBER: u8, const BITS: u32> Search for Narrow<NUMBER, BITS> {
    fn next_fish(&mut self, shark: &Shark, _: &mut impl Observer) -> Option<Target> {
        let (side, mut shark) = (self.grid.side(), *shark);
        shark.size = Self::kept(SIZE, shark.size as usize) as u32;
        self.search = Self::kept(SEARCH_NUMBER, Self::kept(SEARCH_NUMBER_FROM_1, self.search) + 1);
        self.queue[0] = Self::kept(INDEX, shark.pos.index(side));
        self.marks[self.queue[0]] = self.search;

        let (mut head, mut tail, mut distance) = (0, 1, 0);
        while head < tail {
            distance = Self::kept(DISTANCE, distance + 1);
            let (end, mut tied) = (tail, Vec::new());
            for at in head..head + Self::kept(LEVEL_LENGTH, end - head) {
                let pos = self.pos(self.queue[at]);
                for next in Direction::ALL.into_iter().filter_map(|way| pos.step(way, side)) {
                    let index = next.index(side);
                    if shark.can_enter(self.grid[next]) && self.marks[index] != self.search {
                        self.marks[index] = self.search;
                        self.queue[tail] = Self::kept(INDEX, index);
                        tail = Self::kept(QUEUE_POSITION, tail + 1);
                        tied.extend(shark.can_eat(self.grid[next]).then_some(next));
                    }
                }
            }
            head = end;
            // The last fish found are the ones that are kept.
            let kept = tied.iter().rev().take(Self::kept(TIED_FISH, tied.len()));
            if let Some(&pos) = kept.min() {
                return Some(Target { pos, distance });
            }
        }
        None
    }

    fn remove_fish(&mut self, pos: Pos) {
        self.grid.remove_fish(pos);
    }
}

fn first_to_catch(variant: Variant) -> Option<String> {
    let catches = |family: &Family| family.run(&variant, &()).failure.is_some();
    overflows().into_iter().find(catches).map(|family| family.name)
}

macro_rules! planted {
    ($($test:ident: $number:ident in $bits:literal => $family:expr;)+) => {$(
        #[test]
        fn $test() {
            let narrow = variant!("narrow", "", Narrow::<$number, $bits>::new);
            assert_eq!(first_to_catch(narrow).as_deref(), $family);
        }
    )+};
}

planted! {
    with_bits_enough_the_search_is_right: INDEX in 30 => None;
    size_in_8_bits: SIZE in 8 => Some("large-shark");
    row_in_8_bits: ROW in 8 => Some("far-corners");
    column_in_8_bits: COLUMN in 8 => Some("far-corners");
    distance_in_8_bits: DISTANCE in 8 => Some("far-corners");
    distance_in_16_bits: DISTANCE in 16 => Some("long-swim");
    index_in_16_bits: INDEX in 16 => Some("far-corners");
    queue_position_in_16_bits: QUEUE_POSITION in 16 => Some("far-corners");
    level_length_in_8_bits: LEVEL_LENGTH in 8 => Some("far-corners");
    tied_fish_in_8_bits: TIED_FISH in 8 => Some("many-ties");
    search_number_in_16_bits: SEARCH_NUMBER in 16 => Some("many-searches");
    search_number_from_1_in_16_bits: SEARCH_NUMBER_FROM_1 in 16 => Some("many-searches");
}
