import { stringify } from "csv-stringify/browser/esm/sync";
import type { Scalar } from "../../document/entry.ts";
import type { AxisInfo, Row, StreamedResults } from "../../study/results.ts";

type CsvField = Scalar | null | undefined;

const ROWS_AT_A_TIME = 200;

/** A spreadsheet would run text that starts like a formula. Numbers, negative ones too, are left alone. */
function inert(field: CsvField): string {
  const text = String(field ?? "");
  return typeof field === "string" && /^[=+\-@\t\r]/.test(text) && !/^[+-]?\d+$/.test(text) ? `'${text}` : text;
}

export function csvOf(records: CsvField[][]): string {
  return stringify(
    records.map((record) => record.map(inert)),
    { record_delimiter: "windows", quoted_match: /[\r\n]/ },
  );
}

/** A field of a row under its own name, or a heading with what goes under it. */
export type Column<R> = (keyof R & string) | [heading: string, fieldOf: (row: R) => CsvField];

export function tableCsv<R>(rows: readonly R[], columns: readonly Column<NoInfer<R>>[]): string {
  const record = (row: R) => columns.map((each) => (Array.isArray(each) ? each[1](row) : (row[each] as CsvField)));
  return csvOf([columns.map((each) => (Array.isArray(each) ? each[0] : each)), ...rows.map(record)]);
}

export function axisColumns(axes: readonly AxisInfo[]): Column<Pick<Row, "cell">>[] {
  return axes.map(({ key }) => [key, ({ cell }) => cell[key]]);
}

/** `results.csv`, in pieces so that a huge one is never all in memory. */
export function* resultsCsv({ axes, rows }: StreamedResults): Generator<string> {
  const keys = axes.map(({ key }) => key);
  let records: CsvField[][] = [
    ["variant", "maneuver", ...keys, "metric", "value", "low", "high", "sd", "trials", "method", "note"],
  ];
  for (const { variant, maneuver, cell, metric, value, low, high, sd, trials, method, note } of rows) {
    if (records.length === ROWS_AT_A_TIME) {
      yield csvOf(records);
      records = [];
    }
    records.push([
      variant,
      maneuver,
      ...keys.map((key) => cell[key]),
      metric,
      value,
      low,
      high,
      sd,
      trials,
      method,
      note,
    ]);
  }
  yield csvOf(records);
}
