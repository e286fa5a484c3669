// Times the site with its threads slowed four times, to stand for a cheap phone.
import { between, ends, test } from "./visitor.js";

// Such a phone's 720 by 1520 pixels, less its browser's bars.
test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const MOVES = 60;
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const report = (name, figures) => console.log(`${name.padEnd(28)} ${figures}`);
const percentile = (all, part) => all.toSorted((a, b) => a - b)[Math.ceil(all.length * part) - 1].toFixed(1);
const slowDown = (visitor) => visitor.tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

/** The shortest solution's moves, such as "AC". */
function* solution(disks, from = "A", to = "C", spare = "B") {
  if (disks === 0) return;
  yield* solution(disks - 1, from, spare, to);
  yield from + to;
  yield* solution(disks - 1, spare, to, from);
}

/** Notes each display frame that this thread is free for. */
function noteFrames() {
  const request = requestAnimationFrame.bind(self);
  const tick = (time) => self.times.push(time) && request(tick);
  self.times = [];
  request(tick);
}

/** The browser slows only a page's own thread. This holds a worker up after each frame that it paints. */
function slowPainting(slowdown) {
  const [request, { port1, port2 }] = [requestAnimationFrame.bind(self), new MessageChannel()];
  const nothing = new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer);
  self.paintings = [];
  // It runs once the browser has turned the frame into pixels and sent them off.
  port2.onmessage = ({ data: start }) => {
    const slowed = (performance.now() - start) * slowdown;
    self.paintings.push({ ms: slowed, start: performance.timeOrigin + start });
    // Asleep, as this computer may lack the spare core that a phone has.
    Atomics.wait(nothing, 0, 0, start + slowed - performance.now());
  };
  self.requestAnimationFrame = (paint) => request(() => paint(port1.postMessage(performance.now())));
}

function frames(times) {
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  const late = gaps.filter((gap) => gap > FRAME_MS * 1.5).length;
  return `99% of frames within ${percentile(gaps, 0.99)} ms, ${late} of ${gaps.length} late`;
}

/** Drags a disk every 0.6 s on each board, with no pause between. */
async function timeDrags(name, visitor, disks, boards) {
  const { page, tools } = visitor;
  const [pegs, [painter]] = [await visitor.pegs(), page.workers()];
  const metrics = async () => (await tools.send("Performance.getMetrics")).metrics;
  const busyMs = async () => 1000 * (await metrics()).find((it) => it.name === "TaskDuration").value;
  await tools.send("Performance.enable");
  await slowDown(visitor);
  for (const thread of [page, painter]) await thread.evaluate(noteFrames);
  await painter.evaluate(slowPainting, SLOWDOWN);
  const earlier = await busyMs();
  for (const move of [...solution(disks)].slice(0, MOVES)) {
    const drags = boards.map((first) => ends(move, pegs.slice(first)));
    const lifted = (point, part) => ({ ...point, y: point.y - 60 * Math.sin(part * Math.PI) });
    const at = (part) => drags.map(([from, to], id) => ({ id, ...lifted(between(from, to, part), part) }));
    const touch = (type, touchPoints) => tools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [sent, start] = [[], performance.now()];
    for (let step = 0; step <= 35; step++) {
      sent.push(touch(step ? "touchMove" : "touchStart", at(step / 35)));
      await sleep(start + (step + 1) * FRAME_MS - performance.now());
    }
    await Promise.all([...sent, touch("touchEnd", [])]);
  }
  const busy = (await busyMs()) - earlier;
  const [times, [painterTimes, paintings]] = await Promise.all([
    page.evaluate(() => self.times),
    painter.evaluate(() => [self.times, self.paintings.map((it) => it.ms)]),
  ]);
  report(`${name}: page`, `${frames(times)}; busy ${(busy / times.length).toFixed(1)} ms a frame`);
  report(
    `${name}: painter`,
    `${frames(painterTimes)}; ${paintings.length} painted, in ${percentile(paintings, 0.5)} ms`,
  );
}

test("drags at 15 disks", async ({ visitor }) => {
  await visitor.start();
  await visitor.keys("+".repeat(12));
  await sleep(1500);
  await timeDrags("15 disks", visitor, 15, [0]);
  await visitor.movesShown(MOVES);
});

test("the race", async ({ visitor }) => {
  await visitor.start();
  for (const way of ["Puzzles", "Race", ...Array(3).fill("One disk more"), "Start"]) await visitor.tap(way);
  await sleep(4000);
  await timeDrags("the race", visitor, 6, [0, 3]);
  await visitor.find(`Buffalo · 0 rounds won · Moves ${MOVES}`);
});

test("a return visit", async ({ visitor, page }) => {
  await visitor.start();
  await visitor.keys("+++++ AC AB");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const times = [];
  for (let visit = 0; visit < 9; visit++) {
    // A new tab is a new process, which has compiled nothing.
    const tab = await visitor.anotherTab();
    await page.close();
    await tab.page.addInitScript(() => {
      const watch = new MutationObserver(() => {
        if (!document.querySelector(".stage .grab")) return;
        watch.disconnect();
        window.takesTouchesAt = performance.timeOrigin + performance.now();
      });
      watch.observe(document, { childList: true, subtree: true });
    });
    tab.page.on("worker", (painter) => painter.evaluate(slowPainting, SLOWDOWN));
    await slowDown(tab);
    await sleep(1000);
    await tab.page.goto("./");
    await sleep(2500);
    const [origin, touchable] = await tab.page.evaluate(() => [performance.timeOrigin, window.takesTouchesAt]);
    // The longest frame is the one with the whole board.
    const painted = await tab.page.workers()[0].evaluate(() => self.paintings.toSorted((a, b) => b.ms - a.ms)[0]);
    times.push(Math.max(touchable, painted.start + painted.ms) - origin);
    await tab.page.close();
  }
  report("a return visit is playable", `${percentile(times, 0.5)} ms, the slowest of 9: ${percentile(times, 1)}`);
});

test("idle", async ({ visitor, page, browser }) => {
  await visitor.start();
  for (const tab of ["Play", "Puzzles", "Solve", "Learn", "More"]) {
    await page.locator("nav").getByText(tab).tap();
    await sleep(6000);
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await sleep(3000);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const count = (name) => traceEvents.filter((it) => it.name === name).length;
    report(
      `3 s idle on ${tab}`,
      `${count("FireAnimationFrame")} frames, ${count("Paint")} paints, ${count("TimerFire")} timers`,
    );
  }
});
