//! `verify` on the table's variants. The workbench's tests have the ones that fail.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_right_variant_passes_and_naive_fails_as_expected() {
    let ran = Sandbox::new().run("verify --variant bitboard --variant naive --json", "");
    let [bitboard, naive] = &ran.says(0, "").json_lines()[..] else { panic!("{ran:?}") };
    let cases = sharklab_compare::verify::families();
    let grids: usize =
        cases.iter().flat_map(|family| family.batches()).map(|batch| batch.len()).sum();
    assert_eq!((&bitboard["failure"], &bitboard["grids"]), (&json!(null), &json!(grids)));
    assert_eq!(
        ["failure", "grid", "expected", "got"].map(|key| naive[key].clone()),
        [json!("wrong-meal"), json!([[9, 0, 0], [3, 0, 0], [1, 0, 1]]), json!(6), json!(6)]
    );
}
