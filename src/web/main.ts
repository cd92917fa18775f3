// One script is both the page and its worker, so that the file holds the engine once.
if (typeof document === "undefined") {
  import("./worker/listen.ts").then(({ listen }) => listen());
} else {
  const script = document.currentScript!.textContent!;
  import("./app/start.tsx").then(({ start }) => start(script));
}
