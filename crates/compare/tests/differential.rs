//! Every variant on the cases of `sharklab verify`, under its own name.

use sharklab_bitboard::Bitboard;
use sharklab_compare::variant_tests;
use sharklab_compare::verify::families;
use sharklab_generator::{Preset, Recipe};
use sharklab_variants::{Failure, Variant, fastest_answers, variant};

macro_rules! right_variants {
    ($($module:ident: $name:literal),+) => {
        $(mod $module {
            super::variant_tests!(super::Variant::named($name).unwrap());
        })+

        #[test]
        fn no_right_variant_is_left_out() {
            let right = Variant::ALL.iter().filter(|variant| variant.is_right());
            assert_eq!(right.map(Variant::name).collect::<Vec<_>>(), [$($name),+]);
        }
    };
}

right_variants!(
    level_order: "level-order",
    heap: "heap",
    heap_frontier: "heap-frontier",
    distance_map: "distance-map",
    bitboard: "bitboard",
    bit_sliced: "bit-sliced"
);

/// Sides that get batches are mixed with sides that do not, and `bitboard` gets the last hunts.
#[test]
fn the_fastest_answers_are_right_and_in_order() {
    let recipe = Recipe::with_sides(Preset::Mixed, 15..=22).unwrap();
    let grids = Vec::from_iter((0..3000).map(|index| recipe.grid(6, index)));
    for count in [0, 1, 1300, 3000] {
        assert_eq!(fastest_answers(&grids[..count]), Variant::FASTEST.answers(&grids[..count]));
    }
}

mod bitboard_portable {
    use super::*;

    variant_tests!(variant!("portable", "", Bitboard::portable));
}

mod naive {
    use super::*;

    /// A 2×2 grid is too small for it, and so are two fish.
    #[test]
    fn fails_first_on_a_3x3_grid_with_three_fish() {
        let (grid, failure) = families()[0].run(&Variant::NAIVE, &()).failure.unwrap();
        assert!(matches!(failure, Failure::WrongMeal(wrong) if wrong.meal == 1));
        assert_eq!(grid.compact(), "900/300/101");
    }

    #[test]
    fn eats_each_fish_once_and_swims_a_real_path() {
        for grid in families()[1].batches().flatten() {
            let (mut left, mut from, mut size) = (grid.clone(), grid.shark(), 2);
            for meal in Variant::NAIVE.meals(&grid) {
                assert!((1..size).contains(&u32::from(left[meal.pos])), "{grid:?}");
                let straight = from.manhattan(meal.pos);
                assert!(meal.distance >= straight && (meal.distance - straight) % 2 == 0);
                left.remove_fish(meal.pos);
                (from, size) = (meal.pos, meal.size);
            }
        }
    }
}
