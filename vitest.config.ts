import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts"],
    exclude: ["src/build/**"],
    globalSetup: "src/testing/build-once.mjs",
    maxWorkers: 2,
    isolate: false,
    // Node runs the engine faster than the module runner does, which reads every import through a getter.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    // Tests are too short to earn back V8's usual inlining, whose compiling took a quarter of the processor's time.
    execArgv: ["--max-inlined-bytecode-size-cumulative=200", "--import", import.meta.resolve("tsx")],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
