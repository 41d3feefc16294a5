// The arguments are the lab page, and a file of requests with the replies of the native code.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LAPTOP, PHONE, assertHangulFont, assertInView, assertNothingOverlapsOrHides, boxes, runInEachBrowser, runWithTouch, text, texts } from "../../render/tests/browser/harness.js";
import { startEngine } from "../src/script/engine.js";

const [lab, exchanges] = process.argv.slice(2);

const engine = await startEngine(readFileSync(lab, "utf8").match(/octet-stream">([^<]*)/)[1]);
for (const [{ ask, lang, ...details }, expected] of JSON.parse(readFileSync(exchanges, "utf8"))) {
  const outdated = `the page is out of date on ${ask} ${JSON.stringify(details)}: run crates/teaching/lab/build.sh`;
  if (expected.error) assert.throws(() => engine(ask, lang, details), { message: expected.error }, outdated);
  else assert.deepEqual(engine(ask, lang, details), expected, outdated);
}

const grid = async (page) => (await texts(page, "#cells button")).join("");
const answers = (page) => texts(page, "#answers tbody td:nth-child(2)");
const cell = (page, number) => page.locator("#cells button").nth(number);

async function paste(page, pasted) {
  await page.evaluate((value) => {
    document.getElementById("paste").open = true;
    document.getElementById("pasted").value = value;
  }, pasted);
  await page.click("#read");
}

/** Goes to a link in a page that is open, which is quicker than loading it. */
function follow(page, fragment) {
  return page.evaluate((hash) => new Promise((resolve) => {
    addEventListener("hashchange", () => resolve(), { once: true });
    location.hash = hash;
  }), fragment);
}

/** The shark is in the middle and two fish at the edges, so that the search ends with a long queue. */
function farApart(side) {
  const isOnAnEdge = (row, col) => (row === side - 1 && col === side / 2) || (row === side / 2 && col === side - 1);
  const digit = (row, col) => (row === side / 2 && col === side / 2 ? 9 : Number(isOnAnEdge(row, col)));
  return Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => digit(row, col)).join("")).join("/");
}

await runInEachBrowser({
  async "it opens on the counterexample, with the rules"(open) {
    const page = await open(lab);
    assert.match(await text(page, "#rules"), /starts at size 2/);
    assert.deepEqual(await answers(page), ["7", "7", "7", "7", "wrong 9", "7"]);
    await assertInView(page, ".board, #story, #cells");
  },

  async "a grid is painted, resized and undone"(open) {
    const page = await open(lab, { fragment: "#grid=900/000/000" });
    await cell(page, 8).click();
    assert.deepEqual([await grid(page), (await answers(page))[0]], ["900000001", "4"]);
    await page.click("#brushes [data-digit='9']");
    await cell(page, 7).click();
    await cell(page, 7).focus();
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("3");
    assert.equal(await grid(page), "000030091");
    await page.selectOption("#side", "2");
    assert.equal(await grid(page), "0009");
    await page.click("#undo");
    assert.equal(await grid(page), "000030091");

    await page.click("#brushes [data-digit='6']");
    await cell(page, 0).hover();
    await page.mouse.down();
    await cell(page, 2).hover();
    await page.mouse.up();
    assert.equal(await grid(page), "666030091");
    await page.click("#undo");
    assert.equal(await grid(page), "000030091");
  },

  async "examples load, and a failure shrinks"(open) {
    const page = await open(lab);
    await page.selectOption("#examples", "sample 4");
    assert.equal((await answers(page))[4], "wrong 56");
    await page.click("#shrink");
    assert.equal(await text(page, "#message"), "Shrunk to 4×4 with 3 fish.");
    await page.keyboard.press("ArrowRight");
    assert.match(await text(page, "#counter"), /^Meal 2/);
    await page.selectOption("#examples", "charges-manhattan");
    assert.equal(await page.inputValue("#right"), "charges-manhattan");
    assert.match(await text(page, "#story"), /The mistake in charges-manhattan/);
    await page.selectOption("#examples", "ties");
    assert.equal((await grid(page)).length, 9);
  },

  async "a link brings back the whole view"(open) {
    const page = await open(lab);
    await page.selectOption("#left", "heap");
    await page.selectOption("#right-order", "DRUL");
    await page.click("#next-pop");
    await page.click("#next-pop");
    await page.click("#language");
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await page.click("#copy");
    assert.equal(await page.textContent("#copied"), "4\n2 9 0 1\n1 0 0 0\n0 0 0 0\n0 0 0 0\n");
    await page.click("#share");
    const shared = await open(lab, { fragment: new URL(await page.textContent("#copied")).hash });
    assert.equal(await text(shared, "#viewer"), await text(page, "#viewer"));
    assert.match(await text(shared, "#counter, h2"), /꺼낸 칸 2 .*heap.*naive DRUL/);
  },

  // The file was recorded from a released page, and must not change.
  async "a released link opens the same view"(open) {
    for (const released of JSON.parse(readFileSync(new URL("released-links.json", import.meta.url), "utf8"))) {
      const page = await open(lab, { fragment: released.link });
      await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
      await page.click("#share");
      const shown = new URLSearchParams(new URL(await page.textContent("#copied")).hash.slice(1));
      for (const field of ["grid", "left", "right"]) assert.equal(shown.get(field), released[field], released.link);
      assert.deepEqual((await text(page, "#counter")).match(/\d+/g).map(Number), released.counter, released.link);
      assert.equal(await page.getAttribute("html", "lang"), released.link.endsWith("ko") ? "ko" : "en");
      await page.close();
    }
  },

  async "bad input gets a message, changes nothing, and stays text"(open) {
    const page = await open(lab);
    const before = await grid(page);
    await paste(page, "2\n9 0\n0 7 <img src=x onerror=alert(one)>");
    assert.match(await text(page, "#paste-message"), /<img src=x/);
    await paste(page, "0 ".repeat(500_000));
    assert.match(await text(page, "#paste-message"), /too much text/);
    assert.deepEqual([await grid(page), await page.locator("img").count()], [before, 0]);
    await paste(page, "[[9, 1], [0, 1]]\nanswer: 77");
    assert.equal(await grid(page), "9101");
    assert.match(await text(page, "#message"), /given as 77, but the right one is 2/);

    for (const fragment of ["#grid=99/00", "#right=<img/src=x>", "#meal=-1", "#%E0%A4%A", `#grid=${"1".repeat(9000)}`]) {
      const linked = await open(lab, { fragment });
      assert.match(await text(linked, "#message"), /^This link cannot be read/, fragment.slice(0, 20));
      assert.deepEqual([await grid(linked), await linked.locator("img").count()], [before, 0]);
      await linked.close();
    }
    const mendable = await open(lab, { fragment: "#grid=99/00" });
    await mendable.waitForTimeout(600);
    assert.equal(new URL(mendable.url()).hash, "#grid=99/00");
    assert.equal(await text(await open(lab, { fragment: "#meal=999&pop=999" }), "#counter"), "End");
  },

  async "typed text outlasts a copy without a clipboard, and a reload"(open) {
    const page = await open(lab);
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await page.click("#paste summary");
    await page.locator("#pasted").pressSequentially("9 1, 0.");
    await page.click("#share");
    assert.match(await page.evaluate(() => String(getSelection())), /^file:.*#grid=2901/);
    await page.click("#copy");
    await page.reload();
    await page.waitForSelector(".board");
    assert.deepEqual([await page.inputValue("#pasted"), await page.isVisible("#pasted")], ["9 1, 0.", true]);
  },

  async "a typo in a large paste is marked and selected"(open) {
    const page = await open(lab);
    await paste(page, `20\n9 ${"0 ".repeat(248)}7 ${"0 ".repeat(150)}`);
    assert.match(await text(page, "#paste-message"), /0 0 ▶7◀ 0 0/);
    const selected = await page.evaluate(() => {
      const { value, selectionStart, selectionEnd } = document.activeElement;
      return value.slice(selectionStart, selectionEnd);
    });
    assert.equal(selected, "7");
  },

  async "the keys step after painting or picking, and a pick keeps the step"(open) {
    const page = await open(lab);
    await cell(page, 15).click();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Period");
    await page.keyboard.press("3");
    assert.deepEqual([await grid(page), await text(page, "#counter")], ["2901100000000001", "Meal 2 of 4, pop 1 of 9"]);
    await page.dispatchEvent("#left", "pointerdown");
    await page.focus("#left");
    await page.selectOption("#left", "heap");
    await page.keyboard.press("Period");
    assert.match(await text(page, "#counter"), /^Meal 2 of 4, pop 2 of/);
    assert.equal(await page.inputValue("#left"), "heap");
  },

  async "a right click paints nothing, and an arrow key on Load opens it"(open) {
    const page = await open(lab, { fragment: "#grid=900/000/000" });
    await page.evaluate(() => {
      document.oncontextmenu = () => false;
      HTMLSelectElement.prototype.showPicker = () => (window.hasOpened = true);
    });
    await cell(page, 4).click({ button: "right" });
    await page.focus("#examples");
    await page.keyboard.press("ArrowDown");
    assert.deepEqual([await grid(page), await page.evaluate(() => window.hasOpened)], ["900000000", true]);
  },

  async "it fits a phone, and so does every entry of its pickers, in both languages"(open) {
    for (const lang of ["en", "ko"]) {
      const page = await open(lab, { fragment: `#lang=${lang}`, viewport: PHONE });
      await assertHangulFont(page);
      const cutOff = await page.locator("#right").evaluate((picker) =>
        [...picker.options].map((option) => {
          picker.value = option.value;
          picker.dispatchEvent(new Event("change"));
          // A menu of only this entry takes the width that the entry needs.
          const alone = Object.assign(picker.cloneNode(), { style: "position: absolute; width: auto; font-weight: 600" });
          alone.add(new Option(option.text));
          const needed = picker.parentElement.appendChild(alone).offsetWidth;
          alone.remove();
          return needed > picker.offsetWidth ? `${option.text} needs ${needed} px of ${picker.offsetWidth}\n` : "";
        }),
      );
      assert.equal(cutOff.join(""), "");
    }
  },

  async "nothing overlaps, is cut off or hides"(open) {
    for (const [viewport, lang, side] of [PHONE, LAPTOP].flatMap((it) => ["en", "ko"].flatMap((lang) => [4, 14, 20].map((side) => [it, lang, side])))) {
      const page = await open(lab, { viewport });
      const [full, far] = [engine("preset", lang, { name: "feast", side, seed: 3 }).grid, farApart(side)];
      for (const view of [`${full}&left=distance-map&meal=999`, `${far}&right=manhattan-breaks-ties&pop=999`, `${far}&left=heap&pop=${side * 8}`, "99/00"]) {
        await follow(page, `#lang=${lang}&grid=${view}`);
        await assertNothingOverlapsOrHides(page, `${viewport.width} px, ${lang}, side ${side}, ${view.slice(-36)}`);
      }
      await page.close();
    }
  },

  async "a long size stays in the diamond, and long distances stay apart"(open) {
    const page = await open(lab);
    const drawn = () => page.locator(".board").first().evaluate((board) => board.drawn.texts);
    await follow(page, `#grid=${engine("preset", "en", { name: "feast", side: 20, seed: 3 }).grid}&meal=999`);
    const { size, width } = (await drawn()).find(({ text, isBold }) => isBold && text.length === 2);
    assert.ok(width / 2 + 0.36 * size <= 46, `${width} by ${size}`);
    const lane = (row) => (row % 2 === 0 ? "0".repeat(20) : row % 4 === 1 ? "0".padStart(20, "6") : "0".padEnd(20, "6"));
    await follow(page, `#grid=9${Array.from({ length: 20 }, (_, row) => lane(row)).join("/").slice(1)}`);
    const distances = (await drawn()).filter(({ text }) => text.length === 3);
    assert.ok(distances.length > 50 && distances.every(({ width }) => width <= 80));
  },

  async "typing a side passes through others, and loses no row"(open) {
    const page = await open(lab, { fragment: `#grid=9${Array(20).fill("3".repeat(20)).join("/").slice(1)}` });
    for (const side of ["10", "15"]) await page.selectOption("#side", side);
    assert.equal(await grid(page), "9".padEnd(225, "3"));
    await page.click("#undo");
    assert.equal((await grid(page)).length, 400);
  },

  async "undo brings back the step, and does nothing while it is dimmed"(open) {
    const page = await open(lab, { fragment: "#grid=902/300/101&pop=3" });
    await cell(page, 1).click();
    for (let presses = 0; presses < 2; presses++) {
      await page.click("#undo", { force: true });
      assert.deepEqual([await text(page, "#counter"), await page.getAttribute("#undo", "aria-disabled")], ["Meal 1 of 3, pop 3 of 6", "true"]);
    }
  },

  async "the first click after typing a cap counts"(open) {
    const page = await open(lab, { fragment: "#right=distance-cap" });
    await page.locator("#right ~ input").pressSequentially("12");
    await page.click("#next-pop");
    assert.match(await text(page, "#counter, #viewer h2"), /pop 1 of.*distance-cap 12/);
  },

  async "a paste comes into view, what it skips is told, and its error follows the language"(open) {
    const page = await open(lab, { viewport: PHONE });
    await paste(page, "902/300/101\n\nthen 9o2 3oo 1o1");
    await assertInView(page, "#cells, #message");
    assert.match(await text(page, "#message"), /^Read a 3×3 grid with 4 fish.*9o2/s);
    await paste(page, "2\n9 0\n0 7");
    await page.click("#language");
    assert.match(await text(page, "#paste-message"), /[가-힣].*▶7◀/s);
  },
});

const TOUCHED = "#workshop button, #workshop select, nav button, .board";

/** The lab on a phone, scrolled to its brushes. */
async function openWithTouch(open, fragment) {
  const page = await open(lab, { fragment, viewport: { width: 360, height: 740 } });
  await page.evaluate(() => document.getElementById("brushes").scrollIntoView());
  return page;
}

async function centreOf(page, selector, number = 0) {
  const { x, y, width, height } = (await boxes(page, selector))[number];
  return { x: x + width / 2, y: y + height / 2 };
}

/** Fingers land, move in steps, and lift. Each has a start and an end. */
async function gesture(page, fingers, steps = 20) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (part) => fingers.map(([from, to], id) => ({ id, x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }));
  await send("touchStart", at(0));
  for (let step = 1; step <= steps; step++) await send("touchMove", at(step / steps));
  await send("touchEnd", []);
}

const swipe = (page, from, to, steps) => gesture(page, [[from, to]], steps);
const moved = ({ x, y }, right, down) => ({ x: x + right, y: y + down });
const WATER_12 = `9${Array(12).fill("0".repeat(12)).join("/").slice(1)}`;

/** A test that the gesture, made from the middle of an empty grid, paints nothing. */
const paintsNothing = (makeGesture) => async (open) => {
  const page = await openWithTouch(open, `#grid=${WATER_12}`);
  await makeGesture(page, await centreOf(page, "#cells"));
  assert.deepEqual([await grid(page), await page.getAttribute("#undo", "aria-disabled")], [WATER_12.replaceAll("/", ""), "true"]);
};

async function pinch(page, middle) {
  await gesture(page, [-1, 1].map((way) => [moved(middle, 25 * way, 0), moved(middle, 90 * way, 0)]));
  await page.waitForFunction(() => visualViewport.scale > 1.3);
}

await runWithTouch({
  "a pinch paints nothing": paintsNothing(pinch),

  "a pinch whose second finger lands late paints nothing": paintsNothing(async (page, middle) => {
    const session = await page.context().newCDPSession(page);
    const [first, second] = [{ id: 0, ...moved(middle, -40, 0) }, { id: 1, ...moved(middle, 40, 0) }];
    for (const [type, ...touchPoints] of [["touchStart", middle], ["touchMove", first], ["touchStart", first, second], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }),

  "a pan while zoomed paints nothing": paintsNothing(async (page, middle) => {
    await pinch(page, middle);
    const left = await page.evaluate(() => visualViewport.offsetLeft);
    await swipe(page, middle, moved(middle, -90, 0));
    await page.waitForFunction((left) => visualViewport.offsetLeft > left, left);
  }),

  "a slanted swipe paints nothing": paintsNothing(async (page, middle) => {
    for (const degrees of [60, 55, 50]) {
      const angle = (degrees * Math.PI) / 180;
      await swipe(page, middle, moved(middle, 120 * Math.sin(angle), -120 * Math.cos(angle)));
    }
  }),

  // A touch cannot be timed into a flick reliably, so this gives the events that Chromium then sends: no `click`.
  "a touch that stops a flick paints nothing": paintsNothing(async (page, middle) => {
    await page.evaluate(() => addEventListener("click", (event) => event.stopPropagation(), { capture: true }));
    await page.touchscreen.tap(middle.x, middle.y);
  }),

  async "a fast stroke paints every cell that it crosses"(open) {
    const page = await openWithTouch(open, `#grid=${WATER_12}`);
    await swipe(page, await centreOf(page, "#cells button", 12), await centreOf(page, "#cells button", 23), 2);
    assert.equal((await grid(page)).slice(11, 25), "01111111111110");
  },

  async "painting and stepping move nothing, and are in view together"(open) {
    for (const lang of ["en", "ko"]) {
      const page = await openWithTouch(open, `#grid=0900/0000/0000/0000&lang=${lang}`);
      await assertInView(page, "#cells, nav, .board");
      const before = await boxes(page, TOUCHED);
      const tap = async (selector, number) => {
        const { x, y } = await centreOf(page, selector, number);
        await page.touchscreen.tap(x, y);
        assert.deepEqual(await boxes(page, TOUCHED), before, `after a tap on ${selector}`);
      };
      // The hunt gains its first meal, then a tie at which the two sides part, and then more meals.
      for (const number of [3, 4, 15]) await tap("#cells button", number);
      await swipe(page, await centreOf(page, "#cells button", 8), await centreOf(page, "#cells button", 10));
      assert.deepEqual([await grid(page), await boxes(page, TOUCHED)], ["0901100011100001", before]);
      for (const button of [...Array(6).fill("#next-pop"), "#next-level", "#next-meal", "#undo", "#copy"]) await tap(button);
      assert.equal(await grid(page), "0901100000000001");
    }
  },

  async "a swipe up or down the grid scrolls, and does not paint"(open) {
    for (const side of ["8", "20"]) {
      const page = await openWithTouch(open, "#grid=0900/0000/0000/0000");
      await page.selectOption("#side", side);
      await page.evaluate(() => document.getElementById("brushes").scrollIntoView());
      await assertInView(page, side === "8" ? "#cells, nav, .board" : "#cells, nav");
      const [before, top] = [await grid(page), await page.evaluate(() => scrollY)];
      const start = await centreOf(page, "#cells button", side * (side - 1) + 1);
      await swipe(page, start, { x: start.x + 15, y: start.y - 120 });
      await page.waitForFunction((top) => scrollY > top + 50, top);
      assert.equal(await grid(page), before);
    }
  },
});
