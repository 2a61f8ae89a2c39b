// Every kind of game is in the first load, so no vote ever waits for a download.
import * as classVote from "../../games/class-vote/phone.js";
import * as duel from "../../games/duel/phone.js";
import * as insiders from "../../games/insiders/phone.js";
import * as tipsters from "../../games/tipsters/phone.js";

/** @type {Record<string, import("../../shared/types.js").PhoneScreens>} */
export const GAMES = { "class-vote": classVote, duel, insiders, tipsters };
