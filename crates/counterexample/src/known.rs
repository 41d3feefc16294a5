//! The grids that the problem and the manual refer to.

use sharklab_core::Grid;

use crate::paint::literal;

/// The default seed of every search for grids. The suite was built from it.
pub const SEED: u64 = 16236;

/// The six samples of Baekjoon problem 16236.
pub fn samples() -> [Grid; 6] {
    [
        "000/000/090",
        "001/000/090",
        "4321/0000/0090/1234",
        "543234/432345/329566/212345/321654/666666",
        "606061/000002/234566/000002/020000/393001",
        "111111/226223/225223/222463/000006/000009",
    ]
    .map(literal)
}

/// The two grids that teach the naive bug: one in open water, and then the smallest.
pub fn teaching_grids() -> [Grid; 2] {
    ["2901/1000/0000/0000", "902/300/101"].map(literal)
}
