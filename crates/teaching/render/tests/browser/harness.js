// Runs a set of tests in Chromium and then in Firefox. Any console message or request fails them.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const PHONE = { width: 360, height: 640 };
export const LAPTOP = { width: 1366, height: 660 };

function find(variable, names) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find(existsSync);
  assert.ok(path, `put ${names[0]} on the PATH, or name it in ${variable}`);
  return path;
}

const BROWSERS = {
  chromium: () =>
    chromium.launch({
      executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
      args: ["--disable-quic", "--disable-gpu"],
    }),
  // Later releases of Playwright send commands that Firefox ESR does not know, so its version is fixed.
  firefox: () => firefox.launch({ channel: "moz-firefox", executablePath: find("FIREFOX", ["firefox", "firefox-esr"]) }),
};

/** Makes each canvas keep the texts and the polygons that were drawn since it was last cleared. */
function recordDrawing() {
  const prototype = CanvasRenderingContext2D.prototype;
  const watch = (name, record) => {
    const original = prototype[name];
    prototype[name] = function (...values) {
      record(this, ...values);
      return original.apply(this, values);
    };
  };
  watch("setTransform", ({ canvas }) => (canvas.drawn = { texts: [], corners: 0 }));
  watch("lineTo", ({ canvas }) => canvas.drawn.corners++);
  watch("fillText", (context, text, x, y, widest) => {
    const pixels = (parseFloat(context.font.match(/[\d.]+px/)) * context.getTransform().a) / devicePixelRatio;
    const [size, width] = [parseFloat(context.font.match(/[\d.]+px/)), Math.min(context.measureText(text).width, widest ?? Infinity)];
    context.canvas.drawn.texts.push({ text, x, y, size, width, pixels, isBold: /bold|700/.test(context.font) });
  });
}

/** Each test gets `open(path, {fragment, viewport})`, which gives a page. */
export async function runInEachBrowser(tests) {
  await run(Object.keys(BROWSERS), {}, tests);
}

/** Likewise, on a touch screen. Only Chromium can be sent the swipes that scroll a page. */
export async function runWithTouch(tests) {
  await run(["chromium"], { hasTouch: true, isMobile: true }, tests);
}

async function run(browserNames, device, tests) {
  for (const browserName of browserNames) {
    const browser = await BROWSERS[browserName]();
    for (const [name, test] of Object.entries(tests)) {
      const problems = [];
      const context = await browser.newContext(device);
      const open = async (path, { fragment = "", viewport = LAPTOP } = {}) => {
        const page = await context.newPage();
        page.setDefaultTimeout(20_000);
        await page.setViewportSize(viewport);
        page.on("console", (message) => problems.push(message.text()));
        page.on("pageerror", (error) => problems.push(error.message));
        page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || problems.push(request.url()));
        await page.addInitScript(recordDrawing);
        await page.goto(pathToFileURL(path).href + fragment);
        await page.waitForSelector(".board");
        return page;
      };
      try {
        await test(open, browserName);
        assert.deepEqual(problems, []);
      } catch (error) {
        console.error(`${browserName}: ${name}:`, error);
        process.exitCode = 1;
      }
      await context.close();
    }
    await browser.close();
  }
}

/** With the spaces that keep a coordinate together made plain again. */
export async function texts(page, selector) {
  return (await page.locator(selector).allTextContents()).map((text) => text.replaceAll("\u00a0", " "));
}

export const text = async (page, selector) => (await texts(page, selector)).join(" | ");

/** Where these elements are on the screen. */
export function boxes(page, selector) {
  return page.locator(selector).evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x, y, width, height };
    }),
  );
}

export async function assertInView(page, selector) {
  const outside = await page.locator(selector).evaluateAll((elements) =>
    elements.map((element) => {
      const { top, left, bottom, right } = element.getBoundingClientRect();
      return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
    }),
  );
  assert.ok(outside.length > 0 && !outside.includes(true), `${selector} is in view`);
}

export async function assertNoSidewaysScroll(page) {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it fits the width");
}

/** No text or control lies over another, leaves its box or the window, or is scrolled out of an inner box. */
export async function assertNothingOverlapsOrHides(page, where) {
  const faults = await page.evaluate(() => {
    scrollTo(0, 0);
    const items = [...document.querySelectorAll("button, select, input, textarea, canvas")].map((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return { element, name: element.id || element.tagName, left, right, top, bottom };
    });
    const [walker, range] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), document.createRange()];
    for (let node; (node = walker.nextNode()); ) {
      range.selectNodeContents(node);
      // A font's box is taller than its letters.
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        items.push({ element: node.parentElement, name: node.data, left, right, top: top + height / 4, bottom: bottom - height / 4 });
      }
    }
    const shown = items.filter(({ element, left, right }) => right > left && element.checkVisibility());
    const faults = [];
    shown.forEach((item, index) => {
      for (let parent = item.element; parent; parent = parent.parentElement) {
        const [box, { display, overflowY }] = [parent.getBoundingClientRect(), getComputedStyle(parent)];
        const leavesItsWidth = item.left < box.left - 1 || item.right > box.right + 1;
        const isClipped = overflowY !== "visible" && (item.top < box.top - 1 || item.bottom > box.bottom + 1);
        if (display !== "contents" && (leavesItsWidth || isClipped)) faults.push(`${item.name} leaves its ${parent.tagName}`);
      }
      for (const other of shown.slice(0, index).filter(({ element }) => element !== item.element)) {
        const shared = (start, end) => Math.min(item[end], other[end]) - Math.max(item[start], other[start]);
        if (shared("left", "right") > 1 && shared("top", "bottom") > 1) faults.push(`${item.name} lies over ${other.name}`);
      }
    });
    return faults;
  });
  assert.deepEqual(faults, [], where);
  await assertNoSidewaysScroll(page);
}

/** The box that stands in for a missing letter is narrow, so text would fit here that does not on a phone. */
export async function assertHangulFont(page) {
  const width = await page.evaluate(() => {
    const context = document.createElement("canvas").getContext("2d");
    context.font = "100px system-ui, sans-serif";
    return context.measureText("상").width;
  });
  assert.ok(width > 85, "install a font with Hangul, such as Noto Sans CJK");
}
