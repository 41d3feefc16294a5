// What the Rust side computes and words. The viewer knows none of the rules, and no language.

/**
 * A cell, its distance, and how many pops are done when it joins the frontier and when it leaves.
 * Cells are numbered in reading order.
 * @typedef {[number, number, number, number]} Stay
 *
 * @typedef {object} Search
 * @property {Stay[]} reached The shark's cell and then the others, in the order of their pops.
 * @property {number} pops
 * @property {{name: string, stays: Stay[] | null}[]} rows The frontier. Null stands for `reached`.
 *
 * @typedef {object} Snapshot
 * @property {string} heading
 * @property {string} detail
 * @property {string} ending How its search ends.
 * @property {string | null} seconds How the meals so far add up.
 * @property {string} digits One for each cell.
 * @property {string} kinds For each cell: w(ater), e(dible), p(assable), b(locking) or s(hark).
 * @property {string} shark What is written on the shark.
 * @property {number[]} path
 * @property {Search} search
 * @property {number[]} tied In the order in which the search meets them.
 * @property {[number, number][]} changed Cells with their old digits.
 *
 * @typedef {"meal" | "level" | "pop"} Unit
 *
 * @typedef {object} Show
 * @property {number} side
 * @property {boolean} isHunt False for a dump.
 * @property {number | null} parting
 * @property {boolean} startsWithPops
 * @property {{counter: string, story: string[]}[]} stops
 * @property {{label: string, snapshots: Snapshot[]}[]} tracks Each has a snapshot for each stop. A label is empty if the title says it.
 * @property {Snapshot | null} twin
 * @property {string | null} note
 * @property {string | null} omission
 * @property {string} letters Marks for the tied fish.
 * @property {Record<string, string>} words The phrases, by their names in `sharklab-words`.
 */

/**
 * Where the reader is. Within a search, `step` counts levels or pops, and its last value is the
 * finished search.
 * @typedef {{index: number, unit: Unit, step: number}} Position
 */

export {};
