// Keeps the whole site for use offline. A release is installed whole or not at all, and each of
// its scripts, styles and pictures has its contents' hash in its name, so two releases never mix.

// Each file's address and hash.
const FILES = "{{files}}".split(" ").map((file) => file.split("|"));
const PREFIX = `hanoi ${self.registration.scope} `;
const CACHE = `${PREFIX}{{release}}`;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function install() {
  // A file that is missing, or is another release's, fails the installation.
  const requests = FILES.map(([url, integrity]) => new Request(url, { integrity, cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

async function activate() {
  const older = [];
  for (const name of await caches.keys()) {
    if (!name.startsWith(PREFIX) || name === CACHE) continue;
    const isEmpty = (await (await caches.open(name)).keys()).length === 0;
    if (isEmpty) await caches.delete(name);
    else older.push(name);
  }
  // A page of the last release may still be loading.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(url, { cacheName: CACHE })) ?? (await caches.match(url)) ?? fetch(request);
}
