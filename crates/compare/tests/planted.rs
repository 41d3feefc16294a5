//! `verify` catches a search that keeps any one number in too few bits, or makes a like assumption.

use sharklab_compare::verify::{families, overflows};
use sharklab_core::{Grid, Observer, Pos, Search, Shark, Target};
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
/// The queue is a ring, whose slots have this many bits.
const RING_SLOT: u8 = 10;
/// The queue is a ring of this many times N slots.
const RING_OF_SIDES: u8 = 11;
/// Ties go by `row << BITS | column`.
const TIE_KEY: u8 = 12;
/// It works the size out from the number of its searches.
const OWN_SIZE: u8 = 13;

/// A level-order search that keeps `NUMBER` in `BITS` bits.
struct Narrow<const NUMBER: u8, const BITS: u32> {
    grid: Grid,
    marks: Vec<usize>,
    search: usize,
    queue: Vec<usize>,
}

impl<const NUMBER: u8, const BITS: u32> Narrow<NUMBER, BITS> {
    fn new(grid: &Grid) -> Self {
        let zeros = || vec![0; grid.cells().len() + 1];
        Self { grid: grid.clone(), marks: zeros(), search: 0, queue: zeros() }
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
        if NUMBER == OWN_SIZE {
            shark.size = 2 + [2, 5, 9, 14, 20].partition_point(|&it| it <= self.search) as u32;
        }
        let slot = |at: usize| match NUMBER {
            RING_OF_SIDES => at % (BITS as usize * side),
            _ => Self::kept(RING_SLOT, at),
        };
        self.search = Self::kept(SEARCH_NUMBER, Self::kept(SEARCH_NUMBER_FROM_1, self.search) + 1);
        self.queue[0] = Self::kept(INDEX, shark.pos.index(side));
        self.marks[self.queue[0]] = self.search;

        let (mut head, mut tail, mut distance) = (0, 1, 0);
        while head < tail {
            distance = Self::kept(DISTANCE, distance + 1);
            let (end, mut tied) = (tail, Vec::new());
            for at in head..head + Self::kept(LEVEL_LENGTH, end - head) {
                let pos = self.pos(self.queue[slot(at)]);
                for next in pos.neighbours(side) {
                    let index = next.index(side);
                    if shark.can_enter(self.grid[next]) && self.marks[index] != self.search {
                        self.marks[index] = self.search;
                        self.queue[slot(tail)] = Self::kept(INDEX, index);
                        tail = Self::kept(QUEUE_POSITION, tail + 1);
                        tied.extend(shark.can_eat(self.grid[next]).then_some(next));
                    }
                }
            }
            head = end;
            // The last fish found are the ones that are kept.
            let kept = tied.iter().rev().take(Self::kept(TIED_FISH, tied.len()));
            let key_bits = if NUMBER == TIE_KEY { BITS } else { 16 };
            if let Some(&pos) = kept.min_by_key(|pos| pos.row << key_bits | pos.col) {
                return Some(Target { pos, distance });
            }
        }
        None
    }

    fn remove_fish(&mut self, pos: Pos) {
        self.grid.remove_fish(pos);
    }
}

/// Whether a family of this name catches it. `any` leaves out the large ones, to save time.
fn is_caught(variant: Variant, name: &str) -> bool {
    let mut chosen = if name == "any" { overflows() } else { families() };
    chosen.retain(|family| name == "any" || family.name == name);
    chosen.iter().any(|family| family.run(&variant, &()).failure.is_some())
}

macro_rules! planted {
    ($($test:ident: $number:ident in $bits:literal $(up to $side:literal)? => $family:literal;)+) => {$(
        #[test]
        fn $test() {
            let narrow = variant!("narrow", "", Narrow::<$number, $bits>::new);
            assert!(is_caught(narrow$(.with_max_side($side))?, $family));
        }
    )+};
}

#[test]
fn with_bits_enough_the_search_is_right() {
    assert!(!is_caught(variant!("wide", "", Narrow::<INDEX, 30>::new), "any"));
    assert!(!is_caught(variant!("rows", "", Narrow::<COLUMN, 5>::new).with_max_side(32), "any"));
}

planted! {
    size_in_8_bits: SIZE in 8 => "large-shark";
    size_in_16_bits: SIZE in 16 => "grown-shark";
    size_from_its_own_count: OWN_SIZE in 0 => "grown-shark";
    row_in_8_bits: ROW in 8 => "far-corners";
    row_in_12_bits: ROW in 12 => "large-sides";
    column_in_8_bits: COLUMN in 8 => "far-corners";
    column_in_11_bits: COLUMN in 11 => "large-sides";
    tie_key_with_10_bits_for_a_column: TIE_KEY in 10 => "large-sides";
    distance_in_8_bits: DISTANCE in 8 => "far-corners";
    distance_in_16_bits: DISTANCE in 16 => "long-swim";
    index_in_16_bits: INDEX in 16 => "far-corners";
    queue_position_in_16_bits: QUEUE_POSITION in 16 => "far-corners";
    ring_of_16_sides: RING_OF_SIDES in 16 => "wide-levels";
    ring_slot_in_16_bits: RING_SLOT in 16 => "wide-levels";
    level_length_in_8_bits: LEVEL_LENGTH in 8 => "far-corners";
    tied_fish_in_8_bits: TIED_FISH in 8 => "many-ties";
    search_number_in_16_bits: SEARCH_NUMBER in 16 => "many-searches";
    search_number_from_1_in_16_bits: SEARCH_NUMBER_FROM_1 in 16 => "many-searches";

    column_in_5_bits_at_side_33: COLUMN in 5 up to 33 => "far-corners";
    a_largest_side_is_tried_itself: INDEX in 19 up to 725 => "far-corners";
    distance_in_8_bits_at_side_21: DISTANCE in 8 up to 21 => "long-swim";
    ring_of_2_sides_at_side_20: RING_OF_SIDES in 2 up to 20 => "hardest";
    search_number_in_8_bits_at_side_20: SEARCH_NUMBER_FROM_1 in 8 up to 20 => "hardest";
}
