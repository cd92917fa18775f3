import { vi } from "vitest";
import { linking } from "../form/link.ts";

/** Does the work as on a host that forbids generated code. */
export async function interpreting(work) {
  linking.generates = false;
  try {
    return await work();
  } finally {
    linking.generates = true;
  }
}

/** The text of every function that is generated during the work. */
export async function sourcesMadeBy(work) {
  const sources = [];
  const construct = (target, parts) => sources.push(parts.join()) && new target(...parts);
  vi.stubGlobal("Function", new Proxy(Function, { construct }));
  try {
    await work();
    return sources;
  } finally {
    vi.unstubAllGlobals();
  }
}
