// Finding one's way about, and files.
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { SIZES, THREE_DISKS, test, WORKSPACE } from "./visitor.js";

const LANGUAGES = readdirSync(new URL("core/locales", WORKSPACE));

test("every page that tabs, rows, drawn buttons and the menu lead to", async ({ visitor, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visitor.start();
  await visitor.keys(`${THREE_DISKS} + AB`);
  const seen = new Set();
  const place = () => page.evaluate(() => [document.querySelector("nav [aria-current]")?.textContent, history.state]);
  async function explore(ways = page.locator("button.entry:has(.onward), .hotspot"), before = async () => {}) {
    const [title, [tab, depth]] = [await page.title(), await place()];
    if (seen.has(title)) return;
    seen.add(title);
    await visitor.shot(`page-${title.split(" · ")[0]}`);
    await visitor.resize(SIZES.small);
    for (const tag of LANGUAGES) await visitor.speak(tag).then(() => visitor.lookForSpills(`${title}, in ${tag}`));
    await visitor.speak("en").then(() => visitor.resize(SIZES.phone));
    for (let index = 0; index < 12; index++) {
      await before();
      if (index >= (await ways.count())) return (await page.$("dialog")) && page.keyboard.press("Escape");
      await ways.nth(index).click();
      await visitor.pass();
      if (await page.$("dialog")) await visitor.inspect(`a question in ${title}`).then(() => visitor.tap("Cancel"));
      if ((await place())[0] !== tab) await page.locator("nav").getByText(tab).click();
      else if ((await place())[1] > depth) await explore().then(() => page.keyboard.press("Escape"));
      await page.waitForTimeout(100);
      if ((await page.title()) !== title) return;
    }
  }
  await explore(page.locator(".menu button:not([aria-disabled])"), () => visitor.tap("More options"));
  for (const tab of ["Puzzles", "Solve", "Calculator", "Check", "Learn", "More"]) {
    await visitor.tap(tab);
    await explore();
  }
  const titles = [...seen].map((it) => it.split(" · ")[0]);
  expect(titles).toEqual(expect.arrayContaining(["Journey", "Recursion", "Classroom", "About", "MIT", "Puzzle code"]));
});

test("More says that Assessment is on phones, and has no way to it", async ({ visitor }) => {
  await visitor.start();
  await visitor.tap("More");
  await visitor.find("Assessment is only in the phone app");
  expect(await visitor.seek("Assessment", "button")).toBeNull();
});

test("Back closes a page, then goes to the game, then leaves the site", async ({ visitor, page }) => {
  await page.goto("privacy.html");
  await visitor.start();
  for (const way of ["Learn", "Recursion", "More", "About", "MIT", "Back", "Apache-2.0"]) await visitor.tap(way);
  for (const title of [/^About/, /^More/]) {
    await page.goBack();
    await expect(page).toHaveTitle(title);
  }
  await page.goBack();
  await visitor.movesShown(0);
  // There is nothing to go forward to, and trying it costs no step.
  await page.goForward();
  await page.waitForFunction(() => history.state === 0);
  await page.goBack();
  await expect(page).toHaveURL(/privacy.html$/);
});

test("a page keeps its scroll under another, and a new one takes the focus", async ({ visitor, page }) => {
  await visitor.start();
  await visitor.resize([320, 400]);
  await visitor.tap("More");
  await page.getByRole("button", { name: "About" }).focus();
  await visitor.pass();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "About" })).toBeFocused();
  await page.goBack();
  await expect(page.getByRole("button", { name: "About" })).toBeInViewport();
  await expect(page.getByRole("button", { name: "Players" })).not.toBeInViewport();
});

test("typed and picked text stays text, and keys in a field are not the game's", async ({ visitor, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await visitor.start();
  for (const way of ["Solve", "Check"]) await visitor.tap(way);
  await page.getByRole("textbox", { name: "List of moves" }).pressSequentially("A C\nA B");
  await expect(page.getByRole("textbox", { name: "List of moves" })).toHaveValue("A C\nA B");
  const picker = page.waitForEvent("filechooser");
  await visitor.tap("Open files");
  const file = (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from("A C\n") });
  await (await picker).setFiles([file(markup), file("b.txt")]);
  await visitor.find(markup);
  await expect(page.locator("#app img")).toHaveCount(0);
});

test("a picture is saved, and is downloaded where the browser cannot share", async ({ visitor, page }) => {
  await visitor.start();
  for (const how of ["Save", "Share"]) {
    const download = page.waitForEvent("download");
    for (const way of ["More options", "Picture of the board", how]) await visitor.tap(way);
    const { width, height, data } = PNG.sync.read(readFileSync(await (await download).path()));
    expect([width, height]).toEqual([1600, 1200]);
    expect(new Set(new Uint32Array(data.buffer)).size).toBeGreaterThan(1000);
  }
});

test("Print opens the PDF in the browser's viewer", async ({ visitor, page, context }) => {
  await visitor.start();
  for (const way of ["More", "Classroom", "New class", "Get the code", "Worksheet"]) await visitor.tap(way);
  const opened = context.waitForEvent("page");
  await visitor.tap("Print");
  const viewer = await opened;
  await expect
    .poll(() => viewer.frames().map((it) => it.url()))
    .toContainEqual(expect.stringMatching(/^chrome-extension/));
  await viewer.waitForTimeout(1500);
  await viewer.screenshot({ path: `${process.env.HANOI_OUTPUT}/pictures/printing.png` });
  expect(page.isClosed()).toBe(false);
});
