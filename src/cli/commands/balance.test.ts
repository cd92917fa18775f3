import { join } from "node:path";
import { expect, test } from "vitest";
import { duelist, openDuelOf } from "../../testing/balance.ts";
import { contentsOf, folderWith, quintain } from "../../testing/command-line.ts";

const SIM = openDuelOf(duelist({ hp: 1 }), duelist({ hp: 1 }), ["called-shot"], {
  rules: { "called-shot.to_hit": 10 },
  sweep: { "red.count": [1, 2] },
  judge: { effort: 0.02 },
  trials: 400,
});

test("balance writes verdicts and charts, with the same bytes on one worker and on two", async () => {
  const folder = folderWith({ "duel.yaml": JSON.stringify(SIM) });
  const runs = await Promise.all(
    ["1", "2"].map((workers) =>
      quintain(
        "balance",
        join(folder, "duel.yaml"),
        "--workers",
        workers,
        "--out",
        join(folder, workers),
        "--format",
        "csv,svg",
      ),
    ),
  );
  expect(runs.map(({ status }) => status)).toEqual([0, 0]);
  expect(runs[0].stdout).toMatch(/Called Shot.*dominant/);
  const files = contentsOf(join(folder, "1"));
  expect(contentsOf(join(folder, "2"))).toEqual(files);
  const file = (ending) => files[Object.keys(files).find((path) => path.endsWith(ending))];
  expect(file("verdicts.csv")).toMatch(/,1,dominant,win,solved,[\s\S]*,2,.*,best found,/);
  for (const chart of ["verdicts.svg", "best-where.svg"]) expect(file(chart)).toMatch(/mark-rect role-mark[^>]*><path/);
}, 60_000);
