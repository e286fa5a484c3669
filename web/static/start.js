// Starts the Rust shell. The build writes each file's name in place of its braces.
import start from "./{{shell.js}}";

try {
  await start({ module_or_path: new URL("{{app.wasm}}", import.meta.url) });
} catch (failure) {
  document.getElementById("cannot-start").hidden = false;
  throw failure;
}
// Without it the game still plays, but not offline.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
