// Playing in real time, by each kind of input.
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { between, ends, SIZES, THREE_DISKS, test } from "./visitor.js";

const WON = "7 moves, the minimum";

test("a win by dragging a finger, with its sounds", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.heard = { state: this.context.state, loud: this.buffer.getChannelData(0).some((it) => it > 0.05) };
      start.call(this, when);
    };
  });
  await visitor.start();
  await visitor.moves(THREE_DISKS);
  await visitor.find(WON);
  await visitor.keys("+");
  const afterAMove = () => visitor.keys("AB BA").then(() => page.evaluate(() => window.heard));
  await expect.poll(afterAMove).toEqual({ state: "running", loud: true });
});

test("a win by taps", async ({ visitor, page }) => {
  await visitor.start();
  for (const move of THREE_DISKS.split(" ")) {
    for (const { x, y } of ends(move, await visitor.pegs())) await page.touchscreen.tap(x, y);
  }
  await visitor.find(WON);
});

test.describe("with a mouse", () => {
  test.use({ hasTouch: false, viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.25 });

  test("a win by drags and clicks, where the other button lifts nothing", async ({ visitor, page }) => {
    await visitor.start();
    const [first] = await visitor.pegs();
    await page.mouse.click(first.x, first.y, { button: "right" });
    for (const [turn, move] of THREE_DISKS.split(" ").entries()) {
      const [from, to] = ends(move, await visitor.pegs());
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      // Each drag strays over the toolbar on its way.
      await (turn % 2 ? page.mouse.up() : page.mouse.move(600, 10, { steps: 3 }));
      await page.mouse.move(to.x, to.y, { steps: 3 });
      if (turn % 2) await page.mouse.down();
      await page.mouse.up();
    }
    await visitor.find(WON);
  });

  test("repainting only what moved leaves the same pixels as painting it all", async ({ visitor, page }) => {
    await visitor.start();
    await visitor.keys("++++");
    const board = page.locator(".stage");
    const pixels = async () => PNG.sync.read(await board.screenshot()).data;
    await visitor.moves("AB AC BC");
    await visitor.drag(ends("AC", await visitor.pegs()));
    await visitor.keys("AB");
    await page.waitForTimeout(1500);
    const patched = await pixels();
    for (const width of [1000, 1280]) await visitor.resize([width, 800]).then(() => page.waitForTimeout(500));
    const whole = await pixels();
    // An edge that a patch cuts through is smoothed a little differently. A trail would be thousands.
    expect(patched.filter((level, place) => Math.abs(level - whole[place]) > 32).length).toBeLessThan(30);
  });
});

test("a win by keys, with an undo", async ({ visitor, page }) => {
  await visitor.start();
  await visitor.keys("AB");
  await visitor.movesShown(1);
  await page.keyboard.press("Control+z");
  await visitor.movesShown(0);
  await visitor.tap("Restart");
  await visitor.keys(THREE_DISKS);
  await visitor.find(WON);
});

test("a whole game by screen reader, from the first visit", async ({ visitor, page }) => {
  await visitor.open();
  await page.getByRole("button", { name: "Skip" }).press("Enter");
  const peg = (letter) => page.getByRole("button", { name: `Peg ${letter}` });
  await expect(peg("A")).toHaveAccessibleName("Peg A: disks 3, 2, 1, from the bottom up. Pick up disk 1");
  for (const [turn, [from, to]] of THREE_DISKS.split(" ").entries()) {
    await expect(peg(from)).toHaveAccessibleName(/Pick up/);
    await peg(from).press("Space");
    await expect(peg(from)).toBeFocused();
    await expect(peg(to)).toHaveAccessibleName(/Put disk/);
    // A screen reader clicks with no pointer.
    await peg(to).dispatchEvent("click");
    if (turn < 6) await expect(page.locator("[aria-live] p").last()).toContainText(`from ${from} to ${to}`);
  }
  await expect(page.locator("#news")).toContainText(WON);
  await expect(page.getByRole("img", { name: WON })).toBeAttached();
});

test("a racer can undo while the other is holding a disk", async ({ visitor, page }) => {
  await visitor.start();
  for (const way of ["Puzzles", "Race", "Start"]) await visitor.tap(way);
  await expect(() =>
    visitor.keys("ad").then(() => expect(page.getByLabel("Moves 1")).toBeAttached({ timeout: 300 })),
  ).toPass();
  await visitor.keys("as");
  const { x, y } = await page.getByRole("button", { name: "Undo · Turtle" }).boundingBox();
  const [holding, undoing] = [(await visitor.pegs())[3], { x: x + 20, y: y + 20 }];
  await visitor.touch("touchStart", holding);
  await visitor.touch("touchStart", holding, undoing);
  await visitor.tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [{ ...undoing, id: 1 }] });
  await visitor.find("Turtle · 0 rounds won · Moves 1");
  await visitor.find("Put disk 1");
});

test("a finger that the browser takes away puts its disk back", async ({ visitor }) => {
  await visitor.start();
  const [from, to] = ends("AC", await visitor.pegs());
  await visitor.touch("touchStart", from);
  for (const part of [0.5, 1]) await visitor.touch("touchMove", between(from, to, part));
  await visitor.touch("touchCancel");
  await visitor.find("Pick up disk 1");
  await visitor.movesShown(0);
});

test("the tutorial's hand moves, unless motion is reduced", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (call) => request((time) => call(time, window.asked++));
  });
  const framesAtFirst = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await visitor.open();
    await page.waitForTimeout(1000);
    await page.evaluate(() => Object.assign(window, { asked: 0 }));
    await page.waitForTimeout(2000);
    return page.evaluate(() => window.asked);
  };
  expect(await framesAtFirst("no-preference")).toBeGreaterThan(3);
  expect(await framesAtFirst("reduce")).toBe(0);
});

test("a zoomed page is laid out and painted afresh", async ({ visitor, page }) => {
  await visitor.start();
  await visitor.resize(SIZES.tablet);
  await expect(page.locator(".rail")).toBeVisible();
  const zoomed = { width: 320, height: 400, deviceScaleFactor: 4, mobile: false };
  await visitor.tools.send("Emulation.setDeviceMetricsOverride", zoomed);
  await expect(page.locator(".rail")).toBeHidden();
  const sharpness = () =>
    page.locator(".stage > canvas").evaluateAll((all) => all.map((it) => it.width / it.clientWidth));
  await expect.poll(sharpness).toEqual([4, 4]);
  await visitor.inspect("zoomed");
});
