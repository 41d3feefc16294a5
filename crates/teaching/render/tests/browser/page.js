// Drives the pages that page.rs wrote into the folder named by the first argument.
import assert from "node:assert/strict";
import { join } from "node:path";
import { LAPTOP, PHONE, assertInView, assertNothingOverlapsOrHides, boxes, runInEachBrowser, text, texts } from "./harness.js";

const LIVE = "nav button:not([aria-disabled=true])";
const file = (name) => join(process.argv[2], `${name}.html`);
const boards = (page) => page.locator(".tracks .board").evaluateAll((all) => all.map((board) => board.drawn));
const letters = async (page) => (await boards(page)).map(({ texts }) => texts.map(({ text }) => text).join("").replace(/\d/g, ""));
/** The distances or old digits on each board. The plain texts before them are its axes. */
const numbers = async (page, side) =>
  (await boards(page)).map(({ texts }) => texts.filter(({ isBold }) => !isBold).slice(2 * side).map(({ text }) => text).join(""));
const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

await runInEachBrowser({
  async "it opens where the hunts part, and a file name stays text"(open) {
    const page = await open(file("sample-4"));
    assert.equal(await text(page, "#counter"), "Meal 7 of 35");
    assert.equal(await text(page, "#source"), "</script><img src=x onerror=alert(1)>&아기.in");
    assert.deepEqual([await page.locator("img").count(), await letters(page)], [0, ["bac", "bac"]]);
    assert.match(await page.textContent("#story"), /\(\d,\u00a0\d\)/);
  },

  async "the words and the counter follow the picture"(open) {
    const page = await open(file("sample-4"));
    assert.match(await text(page, "#story"), /^At meal 7/);
    await page.click("#next-meal");
    assert.match(await text(page, "#story"), /^They parted at meal 7/);
    await press(page, "ArrowLeft", "ArrowLeft");
    assert.equal(await text(page, "#story"), "So far they agree. They part at meal 7.");
    await press(page, "Shift+KeyD");
    assert.equal(await text(page, "#counter"), "Meal 7 of 35");
    assert.equal(await text(await open(file("picked")), "#counter, .caption strong"), "Meal 10 of 35 | Meal 10 | Meal 10");
  },

  async "it goes through the search on screen, by pops and by levels"(open) {
    const page = await open(file("counterexample"));
    await press(page, "ArrowDown");
    assert.deepEqual([await text(page, "#counter"), await numbers(page, 4)], ["Meal 1 of 3, level 0 of 2", ["", ""]]);
    await press(page, "Period", "Period", "Period");
    assert.equal(await text(page, "#counter"), "Meal 1 of 3, pop 3 of 4");
    await press(page, "Comma");
    const queue = "section + section .waiting";
    assert.deepEqual([await texts(page, queue), await numbers(page, 4)], [["(0,2)", "(1,1)"], ["1121", "1121"]]);
    assert.deepEqual(await texts(page, ".frontier .name"), ["This level", "Next level", "Queue"]);
    const [cornersOfTheShark, cornersOfAnArrow] = [4, 7];
    assert.equal((await boards(page))[1].corners, cornersOfTheShark + 4 * cornersOfAnArrow);
    await page.click("#next-pop");
    assert.match(await text(page, ".ending"), /^ \| It stops at the first fish that it meets, \(1, 0\). That is too early/);
    await press(page, "Period", "Period", "Period");
    assert.equal(await text(page, "#counter"), "Meal 2 of 3, pop 1 of 10");
  },

  async "a heap is shown in its own order"(open) {
    const page = await open(file("heaps"));
    await press(page, "Period", "Period");
    const rows = ["Queue(1,1)(1,0)(0,3)(1,2)", "Heap2:(0,3)2:(1,0)", "Heap1:(1,1)2:(0,3)2:(1,0)2:(1,2)"];
    assert.deepEqual(await texts(page, ".frontier .row"), rows);
  },

  async "space plays, and the focus stays at the end"(open) {
    const page = await open(file("sample-4"));
    await press(page, "ArrowLeft", "Space");
    assert.equal(await text(page, "#play"), "Pause");
    await page.waitForFunction(() => Number(document.getElementById("slider").value) > 6);
    await press(page, "Space");
    assert.equal(await text(page, "#play"), "Play");

    await page.locator("#slider").fill("34");
    await page.click("#next-meal");
    assert.deepEqual([await text(page, "#counter"), await page.getAttribute("#next-meal", "aria-disabled")], ["End", "true"]);
    assert.equal(await page.evaluate(() => document.activeElement.id), "next-meal");
  },

  async "space presses the button that has the focus"(open) {
    const page = await open(file("sample-4"));
    await page.focus("#next-meal");
    await press(page, "Space");
    assert.deepEqual(await texts(page, "#play, #counter"), ["Play", "Meal 8 of 35"]);
    await page.focus("#theme");
    await press(page, "Space");
    assert.deepEqual(await texts(page, "#theme, #play"), ["Light", "Play"]);
  },

  async "the keys scroll a report, and step only in a viewer that is in use and in sight"(open) {
    for (const key of ["ArrowDown", "Space"]) {
      const page = await open(file("report"));
      await press(page, key);
      await page.waitForFunction(() => scrollY > 0);
      assert.deepEqual(await texts(page, "#play, #counter"), ["Play", "Meal 7 of 35"]);
    }
    const page = await open(file("report"));
    await page.click("#story");
    await press(page, "ArrowRight");
    await page.evaluate(() => scrollTo(0, 0));
    await press(page, "ArrowRight");
    assert.equal(await text(page, "#counter"), "Meal 8 of 35");
  },

  async "a page of one meal plays through its pops"(open) {
    const page = await open(file("one-meal"));
    assert.match(await text(page, "#counter"), /^Meal 7 of 35, pop 1 of/);
    await page.click("#play");
    await page.waitForFunction(() => document.getElementById("counter").textContent === "Meal 7 of 35");
    assert.equal(await text(page, "#play"), "Play");
  },

  async "stepping moves no grid and no button, and each button fits a finger"(open) {
    for (const [name, viewport] of [["sample-4", PHONE], ["korean", PHONE], ["side-20", PHONE], ["korean", LAPTOP]]) {
      const page = await open(file(name), { viewport });
      const before = await boxes(page, "nav button, .board");
      for (const key of [...Array(8).fill("Period"), "ArrowDown", "ArrowRight", "ArrowRight", "Comma"]) {
        await press(page, key);
        assert.deepEqual(await boxes(page, "nav button, .board"), before, `${name} at ${await text(page, "#counter")}`);
      }
      assert.ok(viewport === LAPTOP || before.every(({ width, height }) => width >= 40 && height >= 40), name);
    }
  },

  async "no waiting cell is folded away"(open) {
    const page = await open(file("three-tied"));
    await press(page, "Comma", "Period");
    assert.deepEqual((await texts(page, "section:first-child .waiting.fish")).sort(), ["(3,6)", "(4,1)", "(5,2)"]);
  },

  async "a hunt without a meal says why, and dims the controls that can do nothing"(open) {
    const empty = await open(file("empty"));
    assert.equal(await text(empty, ".ending"), "No fish is smaller than the shark. The hunt ends.");
    assert.deepEqual(await texts(empty, LIVE), ["‹", "Level ›", "‹", "Pop ›", "Play"]);
    assert.ok(await empty.isDisabled("#slider"));
    const hangs = await open(file("hangs"));
    assert.match(await text(hangs, "section + section .ending"), /is cut off. It goes round for ever/);
    assert.deepEqual(await texts(hangs, LIVE), []);
  },

  async "on a page of one step, a control does something exactly if it is not dimmed"(open) {
    for (const name of ["hangs", "one-frame", "empty", "three-tied"]) {
      const page = await open(file(name));
      for (let number = 0; number < (await page.locator("nav button").count()); number++) {
        await page.reload();
        const [button, before] = [page.locator("nav button").nth(number), await page.innerHTML("#viewer:has(.board)")];
        const isDimmed = (await button.getAttribute("aria-disabled")) === "true";
        await button.click({ force: true });
        assert.equal((await page.innerHTML("#viewer")) === before, isDimmed, `${name}: button ${number}`);
      }
    }
    const page = await open(file("hangs"));
    const before = await page.innerHTML("#viewer");
    for (const key of ["Space", "KeyD", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Comma", "Period"]) {
      await press(page, key);
      assert.equal(await page.innerHTML("#viewer"), before, key);
    }
  },

  async "the keys still step after a click on the theme"(open) {
    const page = await open(file("sample-4"));
    await page.click("#theme");
    await press(page, "ArrowRight");
    assert.deepEqual(await texts(page, "#theme, #counter"), ["Light", "Meal 8 of 35"]);
  },

  async "an emptied cell has its old digit in the corner, and not where a fish would be"(open) {
    const page = await open(file("twin"), { viewport: PHONE });
    const { text, x, y } = await page.locator("#twin .board").evaluate((board) => board.drawn.texts.find(({ text }) => text === "3"));
    assert.ok(x < 25 && y < 145, `${text} is at ${x}, ${y}`);
  },

  async "a phone shows the controls and both grids"(open) {
    for (const name of ["sample-4", "korean", "dump", "long-name"]) {
      const page = await open(file(name), { viewport: PHONE });
      await page.click("#next-meal");
      await assertInView(page, "nav, .board");
      await assertNothingOverlapsOrHides(page, name);
    }
  },

  async "a laptop shows a legible pair of side 20, with its story"(open) {
    const page = await open(file("side-20"));
    await assertInView(page, ".board, #story");
    const sizes = (await boards(page)).flatMap(({ texts }) => texts.map(({ pixels }) => pixels));
    assert.ok(sizes.length > 400 && Math.min(...sizes) >= 10, `the smallest text has ${Math.min(...sizes)} px`);
    await press(page, "Period");
    await assertInView(page, ".frontier");
  },

  async "the theme outlasts a reload"(open) {
    const page = await open(file("dump"));
    const picture = () => page.locator(".board").evaluate((board) => board.toDataURL());
    const [light, lightPicture] = [await background(page), await picture()];
    await page.click("#theme");
    assert.notEqual(await picture(), lightPicture);
    const dark = await background(page);
    await page.reload();
    await page.waitForSelector(".board");
    assert.deepEqual([dark === light, await background(page)], [false, dark]);
  },

  async "a dump marks what changed"(open) {
    const page = await open(file("dump"));
    await press(page, "ArrowRight");
    assert.deepEqual([await text(page, "#counter"), await numbers(page, 3)], ["Frame 2 of 2", ["91"]]);
    assert.deepEqual(await texts(page, "nav button"), ["‹", "Frame ›", "Play"]);
  },

  async "the legend explains a twin's mark, if there is a twin"(open) {
    const lastKey = async (name) => (await texts(await open(file(name)), ".legend li")).at(-1);
    const changed = await lastKey("dump");
    assert.equal(await lastKey("twin"), changed);
    assert.notEqual(await lastKey("counterexample"), changed);
  },

  async "only names stay in English on a Korean page"(open) {
    const page = await open(file("korean"));
    await press(page, "ArrowUp");
    assert.equal(await text(page, "#counter"), "먹이 7 / 35, 거리 2 / 2");
    assert.deepEqual([...new Set((await page.innerText("body")).match(/[a-z-]{2,}/gi))].sort(), ["naive"]);
  },
});
