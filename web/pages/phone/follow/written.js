// A slide from the lesson's own file.
import { LessonText, roomPictures } from "../../../shared/lesson/text.js";
import { html } from "../../../vendor/preact.js";
import { Following } from "./following.js";

/** @param {{view: import("../../../shared/types.js").View}} props */
export const Screen = ({ view }) =>
  html`<${Following} view=${view}><${LessonText} markup=${view.page} pictures=${roomPictures(view.code)} /><//>`;
