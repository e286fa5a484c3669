// Uses the site as a visitor would, and reads it by what it shows and says.
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";

export const WORKSPACE = new URL("../../", import.meta.url);
export const SIZES = { small: [320, 568], phone: [393, 852], tablet: [1280, 800], desktop: [1920, 1080] };
export const THREE_DISKS = "AC AB CB AC BA BC AC";

/** Every test fails on a console error or warning, and on a request to another origin. */
export const test = base.extend({
  visitor: async ({ context, page, baseURL }, use) => {
    const faults = [];
    context.on("console", (line) => ["error", "warning"].includes(line.type()) && faults.push(line.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    // The browser's PDF viewer loads its own parts.
    const isOwn = ({ origin, protocol }) => origin === new URL(baseURL).origin || protocol.startsWith("chrome");
    context.on("request", (it) => isOwn(new URL(it.url())) || faults.push(it.url()));
    await use(await Visitor.on(page, faults));
    expect([...new Set(faults)]).toEqual([]);
  },
});

export class Visitor {
  static async on(page, faults) {
    return Object.assign(new Visitor(), { page, faults, tools: await page.context().newCDPSession(page) });
  }

  async anotherTab() {
    return Visitor.on(await this.page.context().newPage(), this.faults);
  }

  async open(address = "./") {
    await this.page.goto(address);
    await this.page.locator(".page").waitFor();
  }

  /** A first visit, past the tutorial. */
  async start(address) {
    await this.open(address);
    await this.tap("Skip");
  }

  /** Lets the page catch up. A tour moves its own clock instead. */
  async pass() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  /** `null` if nothing in the page says it. Whole texts come before parts, and controls before words. */
  async seek(text, kinds = "*") {
    const found = await this.page.evaluateHandle(
      ([text, kinds]) => {
        const plain = (words) => (words ?? "").replace(/\s+/g, " ").trim();
        const said = (it) => [
          ...["aria-label", "aria-valuetext"].map((name) => it.getAttribute(name)),
          it.children.length === 0 || it.matches("button, label, p, li, .name") ? it.textContent : null,
          it.value,
          ...(it.matches("button, label") ? [...it.querySelectorAll("span")].map((part) => part.textContent) : []),
        ];
        const rank = (it) => {
          const texts = said(it).map((words) => plain(`${words ?? ""}`));
          if (!texts.some((words) => words.includes(plain(text)))) return Infinity;
          return (texts.includes(plain(text)) ? 0 : 2) + (it.matches("button, label") ? 0 : 1);
        };
        const all = [...(document.querySelector("dialog") ?? document.querySelector("#app")).querySelectorAll(kinds)];
        return all.filter((it) => rank(it) < Infinity).sort((a, b) => rank(a) - rank(b))[0] ?? null;
      },
      [text, kinds],
    );
    return found.asElement();
  }

  async find(text, kinds) {
    for (const deadline = Date.now() + 15_000; Date.now() < deadline; await this.pass(16)) {
      const found = await this.seek(text, kinds);
      if (found) return found;
    }
    throw new Error(`nothing says "${text}" in: ${await this.page.locator("#app").ariaSnapshot()}`);
  }

  async tap(text) {
    const control = await this.find(text, "button:not([aria-disabled]), label");
    await ((await this.page.evaluate(() => navigator.maxTouchPoints)) ? control.tap() : control.click());
    await this.pass(256);
  }

  async keys(keys) {
    for (const key of keys.replaceAll(" ", "").toLowerCase()) {
      await this.page.keyboard.press(key);
      await this.pass(32);
    }
  }

  async type(label, text) {
    await (await (await this.find(label, ".field label")).$("input, textarea")).fill(text);
    await this.pass(48);
  }

  /** The middle of each peg of the boards that can be played, from peg A of the first. */
  async pegs() {
    const pegs = this.page.locator(".figure button:not(.hotspot), .figure .grab[role=img]");
    await pegs.first().scrollIntoViewIfNeeded();
    const boxes = await pegs.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  }

  async touch(type, ...points) {
    await this.tools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((it, id) => ({ ...it, id })) });
    await this.pass(16);
  }

  /** Each pair of points is one finger's drag. They all go at once. */
  async drag(...drags) {
    await this.touch("touchStart", ...drags.map(([from]) => from));
    for (const part of [0.5, 1]) await this.touch("touchMove", ...drags.map(([from, to]) => between(from, to, part)));
    await this.touch("touchEnd");
    await this.pass(64);
  }

  /** Drags moves such as "AC AB" with a finger. */
  async moves(moves) {
    for (const move of moves.split(" ")) await this.drag(ends(move, await this.pegs()));
  }

  async movesShown(count) {
    await expect(this.page.locator(".stat", { hasText: "Moves" }).first().locator("b")).toHaveText(`${count}`);
  }

  async resize([width, height]) {
    await this.page.setViewportSize({ width, height });
    await this.page.waitForFunction((width) => innerWidth === width, width);
    await this.tell("resize");
  }

  async scaleFont(scale) {
    await this.tools.send("Page.setFontSizes", { fontSizes: { standard: 16 * scale } });
    await this.tell("resize");
  }

  async speak(tag) {
    await this.page.evaluate(
      (tag) => Object.defineProperty(navigator, "languages", { value: [tag], configurable: true }),
      tag,
    );
    await this.tell("languagechange");
  }

  /** Sends an event now that the browser would send in its own time. */
  async tell(event) {
    await this.page.evaluate((event) => dispatchEvent(new Event(event)), event);
    await this.pass(32);
  }

  /** Runs axe-core, and looks for text that spills out of its block. */
  async inspect(name) {
    await this.page.evaluate(() => Promise.allSettled(document.getAnimations().map((it) => it.finished)));
    // In a world of its own, where neither the security policy nor a tour's clock reaches it.
    const { frameTree } = await this.tools.send("Page.getFrameTree");
    const world = await this.tools.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id, worldName: "axe" });
    const run = (expression) =>
      this.tools.send("Runtime.evaluate", {
        expression,
        contextId: world.executionContextId,
        awaitPromise: true,
        returnByValue: true,
      });
    if (!(await run("!!window.axe")).result.value) await run(axe.source);
    const options = { resultTypes: ["violations"], preload: false };
    const { result } = await run(`axe.run(${JSON.stringify(options)}).then((it) => it.violations)`);
    for (const { id, impact, nodes } of result.value) {
      if (["serious", "critical"].includes(impact)) this.faults.push(`${name}: ${id}: ${nodes[0].html}`);
    }
    await this.lookForSpills(name);
  }

  async lookForSpills(name) {
    for (const text of await this.page.evaluate(spilled)) this.faults.push(`${name}: "${text}" spills`);
  }

  async shot(name) {
    await this.pass(608);
    await this.inspect(name);
    // A frame for the painting thread to paint, and one to show it.
    const frame = () => new Promise((done) => requestAnimationFrame(done));
    for (const painter of this.page.workers()) await painter.evaluate(frame).then(() => painter.evaluate(frame));
    await this.page.screenshot({ path: `${process.env.HANOI_OUTPUT}/pictures/${name}.png`, scale: "css" });
  }
}

export function ends(move, pegs) {
  return [...move].map((letter) => pegs[letter.charCodeAt(0) - "A".charCodeAt(0)]);
}

export function between(from, to, part) {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

function spilled() {
  const [texts, range] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), document.createRange()];
  const found = [];
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    const holder = parent.closest("button, .stat, .name, .segments label, .block, header");
    if (!holder || parent.closest(".sideways, .code, .unseen, .icons nav")) continue;
    range.selectNode(texts.currentNode);
    const [text, room] = [range.getBoundingClientRect(), holder.getBoundingClientRect()];
    const isOut = text.left < room.left - 1 || text.right > Math.min(room.right, innerWidth) + 1;
    if (isOut && text.width > 0 && texts.currentNode.data.trim()) found.push(texts.currentNode.data);
  }
  return found;
}
