// Plays Android's tours, which docs/building.md describes, on a clock that moves only when told.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import readQr from "jsqr";
import { PNG } from "pngjs";
import { ends, SIZES, test, WORKSPACE } from "./visitor.js";

const inWorkspace = (path) => fileURLToPath(new URL(path, WORKSPACE));
const TOURS = inWorkspace("android/app/src/test/resources/tours");
// Assessment is not here, and `follow` reads marks, which only a shell can.
const isPlayable = (script) => !/^(unlock|follow)$/m.test(script);

for (const name of readdirSync(TOURS)) {
  const script = readFileSync(join(TOURS, name), "utf8");
  if (!isPlayable(script)) continue;
  test(name, async ({ visitor, baseURL }) => {
    const step = await steps(visitor, baseURL);
    for (const line of script.split("\n").filter((line) => /^\w/.test(line))) await test.step(line, () => step(line));
  });
}

async function steps(visitor, site) {
  const { page } = visitor;
  await page.clock.install({ time: "2027-01-15T10:29:00Z" });
  await page.clock.pauseAt("2027-01-15T10:30:00Z");
  await page.addInitScript(() => {
    // The seed is then 1, as on Android.
    Math.random = () => 2 ** -64;
    navigator.share = async ({ text, files }) => Object.assign(window, { shared: { text, file: files[0].name } });
  });
  visitor.pass = async (ms) => {
    await page.clock.runFor(ms);
    // A real frame too, in which figures learn their sizes.
    await page.evaluate(() => new Promise((done) => new ResizeObserver(done).observe(document.body)).then(() => {}));
  };
  const [downloads, pickers] = [[], []];
  page.on("download", (it) => downloads.push(it));
  page.on("filechooser", (it) => pickers.push(it));
  const next = async (queue) => {
    await expect.poll(() => visitor.pass(16).then(() => queue.length), { intervals: [20] }).toBeGreaterThan(0);
    return queue.shift();
  };
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  const verbs = {
    device: (size) => visitor.resize(SIZES[size] ?? size.split("x").map(Number)),
    dark: () => page.emulateMedia({ colorScheme: "dark" }).then(() => visitor.tell("resize")),
    light: () => page.emulateMedia({ colorScheme: "light" }).then(() => visitor.tell("resize")),
    font: (scale) => visitor.scaleFont(Number(scale)),
    language: (tag) => visitor.speak(tag),
    tap: (text) => visitor.tap(text),
    keys: (keys) => visitor.keys(keys),
    moves: (moves) => visitor.moves(moves),
    type: (label, text) => visitor.type(label, text.replaceAll("\\n", "\n")),
    submit: async (label) => (await (await visitor.find(label, ".field label")).$("input")).press("Enter"),
    async back() {
      await ((await page.$("dialog")) ? page.keyboard.press("Escape") : page.goBack());
      await visitor.pass(250);
    },
    async slide(label, fraction) {
      const slider = await visitor.find(label, "input[type=range]");
      const { width, height } = await slider.boundingBox();
      await slider.click({ position: { x: 6.5 + (width - 13) * Number(fraction), y: height / 2 } });
    },
    async race(...racers) {
      const [first, second] = racers.map((moves) => moves.split(" "));
      for (const [turn, move] of first.entries()) {
        const pegs = await visitor.pegs();
        await visitor.drag(ends(move, pegs), ends(second[turn], pegs.slice(3)));
      }
    },
    async link(url) {
      await page.goto(url.replace("hanoi://", `${site}#`));
      await visitor.pass(250);
      if (await visitor.seek("", ".alert button")) await page.locator(".alert .round").click();
    },
    async scan(url) {
      await visitor.pass(32);
      const read = ({ data, width, height }) => readQr(data, width, height)?.data;
      await expect
        .poll(async () => read(PNG.sync.read(await page.screenshot())))
        .toBe(url.replace("hanoi://", `${site}#`));
    },
    wait: (ms) => visitor.pass(Number(ms)),
    async away(ms) {
      await setHidden(true);
      await page.clock.fastForward(Number(ms));
      await setHidden(false);
    },
    kill: () => page.reload(),
    async pick(path) {
      const file = inWorkspace(path);
      const files = statSync(file).isDirectory() ? readdirSync(file).map((name) => join(file, name)) : [file];
      await (await next(pickers)).setFiles(files);
    },
    async saved(expected) {
      const download = await next(downloads);
      const contents = readFileSync(await download.path(), "utf8");
      if (expected !== basename(expected)) return expect(contents).toBe(readFileSync(inWorkspace(expected), "utf8"));
      expect([download.suggestedFilename(), contents.length > 0]).toEqual([expected, true]);
    },
    async shared(_, text) {
      const shared = () => visitor.pass(16).then(() => page.evaluate(() => window.shared));
      const link = expect.stringContaining(text.replace("hanoi://", `${site}#`));
      await expect.poll(shared).toEqual({ text: link, file: expect.stringMatching(/\.png$/) });
    },
    async still() {
      await page.evaluate(() => {
        const request = requestAnimationFrame;
        window.frameCount = 0;
        window.requestAnimationFrame = (call) => ++window.frameCount && request(call);
      });
      await visitor.pass(3000);
      expect(await page.evaluate(() => window.frameCount)).toBe(0);
    },
    expect: async (text) => (await visitor.find(text)).evaluate((it) => it.scrollIntoView({ block: "nearest" })),
    absent: async (text) => expect(await visitor.seek(text)).toBeNull(),
    shot: (name) => visitor.shot(name),
    page: (name) => visitor.shot(name),
    async shots(name) {
      const { width, height } = page.viewportSize();
      for (const [size, light] of [
        ["small", "dark"],
        ["desktop", "dark"],
        ["tablet", "light"],
        ["phone", "light"],
      ]) {
        for (const line of [light, `device ${size}`, `shot ${name}-${size}-${light}`]) await step(line);
      }
      for (const line of [
        "device 852x393",
        `shot ${name}-sideways`,
        "device 360x740",
        "font 2",
        `shot ${name}-font`,
        "font 1",
      ]) {
        await step(line);
      }
      await visitor.resize([width, height]);
    },
  };
  async function step(line) {
    const [, verb, rest] = line.match(/^(\S+) ?(.*)$/);
    if (verb.endsWith(":")) return verb === "alive:" && step(rest);
    await verbs[verb](...rest.split(" = "));
  }
  await visitor.open();
  return step;
}
