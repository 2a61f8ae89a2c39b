// The script of both the phone page and the entry page, which turns into it without fetching anything more.
import { pageId, url } from "../../shared/api.js";
import { render } from "../../shared/render.js";
import { html } from "../../vendor/preact.js";
import { askForCode } from "../entry/code-form.js";
import { Phone } from "./phone.js";

/** @param {string} code */
const showPhone = (code) => render(html`<${Phone} code=${code} />`, document.body);

/** @param {string} code */
function leaveEntryPage(code) {
  history.pushState(null, "", url(`join/${code}`));
  addEventListener("popstate", () => location.reload());
  document.title = "Sealed Majority";
  document.body.classList.remove("entry");
  document.body.replaceChildren();
  showPhone(code);
}

if (document.body.matches(".entry")) askForCode(document.forms[0]).then(leaveEntryPage);
else showPhone(pageId().toUpperCase());
