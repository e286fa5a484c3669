import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: `${process.env.HANOI_OUTPUT}/results`,
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 15_000 },
  projects: [
    { name: "test", testMatch: "*.test.js" },
    { name: "bench", testMatch: "bench.js" },
  ],
  use: {
    baseURL: `${process.env.HANOI_SERVER}some/path/`,
    launchOptions: { executablePath: process.env.HANOI_CHROMIUM },
    viewport: { width: 393, height: 852 },
    deviceScaleFactor: 2,
    hasTouch: true,
    locale: "en-US",
    timezoneId: "UTC",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
  },
});
