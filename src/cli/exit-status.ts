export const CHECK_FAILED = 1;
export const BAD_INPUT = 2;
export const INTERRUPTED = 130;
