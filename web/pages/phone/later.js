// What a phone fetches once it is seated: all that it can vote without.
// Importing main.js makes the bundler keep the whole first load in one file, which this part then shares.
import "./main.js";
import { Ending as classVote } from "../../games/class-vote/phone-ending.js";
import { Ending as insiders } from "../../games/insiders/phone-ending.js";
import { Ending as tipsters } from "../../games/tipsters/phone-ending.js";

export { stayAwake } from "../../shared/awake.js";
export { Screen as BuiltInSlide } from "./follow/built-in.js";
export { Screen as Experts } from "./follow/experts.js";
export { Screen as Recap } from "./follow/recap.js";
export { Screen as WrittenSlide } from "./follow/written.js";
export { NameForm } from "./name-form.js";
export { StudentId } from "./student-id.js";

/** @type {Record<string, unknown>} A duel keeps its own, as it tells of taps that were lost. */
export const ENDINGS = { "class-vote": classVote, insiders, tipsters };
