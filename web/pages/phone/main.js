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
  const address = url(`join/${code}`);
  // The form is also shown at mistyped addresses, from which the styles' link to their font leads nowhere.
  if (new URL(".", location.href).href !== url("")) return location.assign(address);
  history.pushState(null, "", address);
  addEventListener("popstate", () => location.reload());
  document.title = "Sealed Majority";
  document.body.classList.remove("entry");
  document.body.replaceChildren();
  showPhone(code);
}

if (document.body.matches(".entry")) askForCode(document.forms[0]).then(leaveEntryPage);
else showPhone(pageId().toUpperCase());
