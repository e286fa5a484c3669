// Starts the Rust shell's painting thread, from the compiled program that the page sends it.
import { initSync } from "./{{shell.js}}";

self.fonts.add(new FontFace("Hanoi Serif", "url({{serif.ttf}})", { weight: "bold" }));
self.addEventListener("message", ({ data }) => initSync({ module: data }), { once: true });
