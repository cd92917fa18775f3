export const FINDING_KINDS = ["house rule", "variant", "ranking", "cliff", "ceiling"] as const;

/** Something that a study's numbers show, in a sentence. */
export interface Finding {
  kind: (typeof FINDING_KINDS)[number];
  text: string;
  /** The metric whose chart shows it. */
  metric: string;
  /** From 0 to about 1, for ranking findings of one kind. */
  size: number;
}
