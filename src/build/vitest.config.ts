import { defineConfig } from "vitest/config";

// These install from the registry and take minutes, so `npm test` leaves them to `.ci/run`.
export default defineConfig({ test: { include: ["src/build/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 } });
