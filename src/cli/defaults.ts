export const DEFAULT_BASELINE = "reports/baseline";
