import { pageId, url } from "../../shared/api.js";
import { useRoom } from "../../shared/connection/use-room.js";
import { submitting } from "../../shared/fields.js";
import { useScreens } from "../../shared/game-kinds.js";
import { render } from "../../shared/render.js";
import { save, savedNonce } from "../../shared/storage.js";
import { Standby } from "../../shared/teacher/notice.js";
import { useSite } from "../../shared/teacher/site.js";
import { useWakeLock } from "../../shared/use-wake-lock.js";
import { html } from "../../vendor/preact.js";
import { Remote } from "./remote.js";

const code = pageId().toUpperCase();
const NONCE = `remote:${code}`;

function AnotherCode() {
  const open = submitting((typed) => location.assign(url(`remote/${typed.code.replace(/[^a-z]/gi, "") || code}`)));
  return html`<${Standby} title="No such room">
    <p role="alert">No room has the code ${code}. Check it against the projector.</p>
    <form class="stack" onSubmit=${open}>
      <label class="field">The room's code
        <input name="code" required autocomplete="off" autocapitalize="characters" spellcheck=${false} />
      </label>
      <button class="primary big">Control that room</button>
    </form>
  <//>`;
}

function RemotePage() {
  const room = useRoom(code, { type: "remote", nonce: savedNonce(NONCE) });
  const site = useSite();
  const screens = useScreens(room, "remote");
  useWakeLock(room.view !== null && room.status !== "refused");
  if (room.status === "refused" && room.error?.code === "no_room") return html`<${AnotherCode} />`;
  if (room.status === "refused") {
    // The class has seen the old pin, so asking again makes a new one.
    const askAgain = () => {
      save(NONCE, null);
      room.retry();
    };
    return html`<${Standby} title="This phone is not in control">
      <p role="alert">${room.error?.message}</p>
      <button class="primary big" onClick=${askAgain}>Ask again</button>
    <//>`;
  }
  if (room.pin) {
    return html`<${Standby} title="Type this pin on the laptop">
      <p class="pin" translate="no">${room.pin.match(/.{1,4}/g)?.join(" ")}</p>
      <p>On the projector page, open <b>Controls</b>, then <b>Remote</b>.</p>
      <p class="muted">This phone then runs room ${code}.</p>
    <//>`;
  }
  if (!room.view || !site || !screens) return html`<${Standby} title="Connecting…" />`;
  return html`<${Remote} room=${room} view=${room.view} site=${site} screens=${screens} />`;
}

render(html`<${RemotePage} />`, document.body);
