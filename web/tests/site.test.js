// The site as files on a host: offline, updates, links and its policies.
import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { THREE_DISKS, test } from "./visitor.js";

const served = (...path) => join(process.env.HANOI_SERVED, ...path);
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit it works with no network and no host, and can be installed", async ({
  visitor,
  page,
  context,
}) => {
  cpSync(served("some/path"), served("gone"), { recursive: true });
  await visitor.start("/gone/");
  await installed(page);
  const { installabilityErrors } = await visitor.tools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((it) => it.errorId !== "in-incognito")).toEqual([]);
  rmSync(served("gone"), { recursive: true });
  await visitor.tools.send("Network.clearBrowserCache");
  await context.setOffline(true);
  await visitor.open("/gone/index.html?from=chat");
  await visitor.keys(THREE_DISKS);
  await visitor.find("7 moves, the minimum");
  for (const way of ["More", "About"]) await visitor.tap(way);
  await page.getByRole("button", { name: "Privacy policy" }).click();
  await expect(page.getByRole("heading", { name: "Política de privacidade" }).first()).toBeVisible();
  await visitor.inspect("privacy");
  await page.screenshot({ path: `${process.env.HANOI_OUTPUT}/pictures/privacy.png`, scale: "css" });
});

test("an update arrives whole or not at all, and keeps the game", async ({ visitor, page }) => {
  const releases = async () => {
    await page.reload();
    await visitor.movesShown(1);
    return page.evaluate(() => [
      window.release ?? 1,
      +getComputedStyle(document.body).getPropertyValue("--release") || 1,
    ]);
  };
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      const hasEnded = () => !installing || ["activated", "redundant"].includes(installing.state);
      while (!hasEnded()) await new Promise((done) => setTimeout(done, 50));
    });
  cpSync(served("some/path"), served("changing"), { recursive: true });
  await visitor.start("/changing/");
  await visitor.keys("AC");
  await installed(page);

  // The host is caught halfway: it has the new worker and scripts, and the old page.
  for (const name of readdirSync(served("next")).filter((it) => it !== "index.html")) {
    cpSync(served("next", name), served("changing", name));
  }
  await update();
  expect(await releases()).toEqual([1, 1]);
  expect(visitor.faults.splice(0).filter((it) => !/integrity|digest|addAll|fetch/i.test(it))).toEqual([]);

  rmSync(served("changing"), { recursive: true });
  cpSync(served("next"), served("changing"), { recursive: true });
  await update();
  rmSync(served("changing"), { recursive: true });
  expect(await releases()).toEqual([2, 2]);
});

test("the security policy refuses a script or a style that is written into the page", async ({ visitor, page }) => {
  await visitor.open();
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.hasRun = true" }));
    document.body.setAttribute("style", "display: none");
  });
  expect(await page.evaluate(() => [window.hasRun, document.body.checkVisibility()])).toEqual([undefined, true]);
  await expect.poll(() => visitor.faults.filter((it) => it.includes("Content Security Policy")).length).toBe(2);
  visitor.faults.length = 0;
});

test("a link opens its puzzle on a first visit, offers the app, and is opened once", async ({ visitor, page }) => {
  await visitor.open("./#c922");
  await visitor.find("5 disks");
  await visitor.shot("link");
  await visitor.keys("AC");
  await visitor.tools.send("Page.enable");
  const leaving = new Promise((done) => visitor.tools.on("Page.frameRequestedNavigation", done));
  await visitor.tap("Open the app");
  expect((await leaving).url).toBe("hanoi://c922");
  visitor.faults.length = 0;
  await page.reload();
  await expect(page).toHaveURL(/path\/$/);
  await visitor.movesShown(1);
});

test.describe("on a computer", () => {
  test.use({ hasTouch: false, permissions: ["clipboard-read", "clipboard-write"] });

  test("a copied link opens for a friend, a mistyped one is explained", async ({ visitor, page, baseURL }) => {
    await visitor.open("./#48FPCK");
    await visitor.find("Cyclic");
    await expect(page.locator(".alert")).toBeEmpty();
    for (const way of ["More options", "Puzzle code", "Copy link"]) await visitor.tap(way);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${baseURL}#48FPCK`);
    await page.goto("./#48FPKC");
    await visitor.find("A character is wrong");
  });
});

test("a download that fails says so", async ({ visitor, page }) => {
  await page.route("**/*.wasm", (request) => request.abort());
  await page.goto("./");
  await expect(page.getByText("The game could not start").last()).toBeVisible();
  visitor.faults.length = 0;
});
