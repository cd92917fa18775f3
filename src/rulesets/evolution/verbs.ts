export { makeAttack, opportunityAttack } from "./attacks.ts";
export { CRITICAL, contest, LOST, opposedCheck, skillCheck, WON } from "./contests.ts";
