// What is kept, and what happens when it cannot be.
import { expect } from "@playwright/test";
import { test } from "./visitor.js";

test("a game, a player and a setting outlast a reload, and a tab that closes at once", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  });
  await visitor.start();
  for (const way of ["More", "Players", "New player", "Tiger", "Skip", "More", "More", "Settings", "Dark", "Play"]) {
    await visitor.tap(way);
  }
  await visitor.keys("AC AB");
  await page.waitForFunction(() => window.askedToPersist);
  await page.reload();
  await visitor.movesShown(2);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  for (const key of "cb") await page.keyboard.press(key);
  await page.close();

  const later = await visitor.anotherTab();
  await later.open();
  await later.movesShown(3);
  await later.tap("Puzzles");
  await later.find("Tiger is playing");
});

test("a write made as the page closes is never hurried, which would cut it short in WebKit", async ({
  visitor,
  page,
}) => {
  await visitor.start();
  await visitor.keys("AC");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      sessionStorage.wrote = "yes";
      return put.apply(this, given);
    };
    IDBTransaction.prototype.commit = () => sessionStorage.setItem("hurried", "yes");
  });
  await page.reload();
  await visitor.movesShown(1);
  expect(await page.evaluate(() => ({ ...sessionStorage }))).toEqual({ wrote: "yes" });
});

test("a game that fills several stored pages opens whole", async ({ visitor, page }) => {
  await visitor.start();
  await page.evaluate(async () => {
    for (let turn = 0; turn < 2500; turn++) {
      for (const key of "abba") dispatchEvent(new KeyboardEvent("keydown", { key }));
      if (turn % 50 === 0) await new Promise((done) => setTimeout(done));
    }
  });
  await page.reload();
  await visitor.movesShown("5,000");
  await expect(page.locator(".alert")).toBeEmpty();
});

test("a second tab takes the game over, and the first can take it back", async ({ visitor }) => {
  await visitor.start();
  await visitor.keys("AC");
  const second = await visitor.anotherTab();
  await second.open();
  await visitor.find("Open in another tab");
  await visitor.shot("displaced");
  await visitor.keys("CB");
  await second.keys("AB");
  await second.movesShown(2);
  await visitor.page.getByRole("button", { name: "Play here" }).click();
  await visitor.movesShown(2);
  await visitor.find("Peg B: disk 2");
  await second.find("Open in another tab");
});

test("a tab that opens in the background waits until it is seen", async ({ visitor }) => {
  await visitor.start();
  const { page } = await visitor.anotherTab();
  await page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }));
  await page.goto("./");
  await expect.poll(() => page.workers().length).toBe(1);
  await page.waitForTimeout(1000);
  await visitor.keys("AC");
  await visitor.movesShown(1);
  await page.evaluate(() => delete document.hidden && document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByLabel("Peg C, the goal: disk 1")).toBeAttached();
});

test("a tab that never hears of the second one still cannot write", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await visitor.start();
  await visitor.keys("AC");
  const second = await visitor.anotherTab();
  await second.open();
  await second.keys("AB CB");
  await visitor.movesShown(1);
  await visitor.keys("CA");
  await visitor.find("Open in another tab");
  await second.page.reload();
  await second.movesShown(3);
  await second.find("Peg B: disks 2, 1");
});

test("a browser that refuses storage says so, and still plays", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await visitor.start();
  await expect(page.getByRole("alert")).toContainText("not letting the site save");
  await visitor.keys("AC");
  await visitor.movesShown(1);
  await visitor.shot("unsaved");
});

test("a write that fails is told, and goes with the next one", async ({ visitor, page }) => {
  await visitor.start();
  await page.evaluate(() => {
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      (window.isFailing ? this.abort : commit).call(this);
    };
    window.isFailing = true;
  });
  // A new game is a new file, which the later write does not touch.
  await visitor.keys("AC AB + AB");
  await expect(page.getByRole("alert")).toContainText("not letting the site save");
  await page.evaluate(() => Object.assign(window, { isFailing: false }));
  await visitor.keys("AC");
  await page.reload();
  await visitor.movesShown(2);
  await visitor.tap("Puzzles");
  await visitor.find("2 moves made");
});

test("a full disk is told, and what was stored is still shown", async ({ visitor, page, baseURL }) => {
  await visitor.start();
  await visitor.keys("AC AB");
  await page.goto("privacy.html");
  await visitor.tools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 1 });
  // The browser goes on trusting the room that it last found.
  await expect(async () => {
    await visitor.open();
    await expect(page.getByRole("alert")).toContainText("no space left", { timeout: 1000 });
  }).toPass({ timeout: 120_000, intervals: [3000] });
  await visitor.movesShown(2);
});
