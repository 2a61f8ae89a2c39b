import { pageId, url } from "../../shared/api.js";
import { useRoom } from "../../shared/connection/use-room.js";
import { submitting } from "../../shared/fields.js";
import { useScreens } from "../../shared/game-kinds.js";
import { render } from "../../shared/render.js";
import { Standby } from "../../shared/teacher/notice.js";
import { useSite } from "../../shared/teacher/site.js";
import { useWakeLock } from "../../shared/use-wake-lock.js";
import { html } from "../../vendor/preact.js";
import { forgetNonce, remoteHello } from "./hello.js";
import { Remote } from "./remote.js";

const code = pageId().toUpperCase();
const RETRY_MS = 2_000;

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

/** @param {{hello: object}} props */
function RemotePage({ hello }) {
  const room = useRoom(code, hello);
  const site = useSite();
  const screens = useScreens(room, "remote");
  useWakeLock(room.view !== null && room.status !== "refused");
  if (room.status === "refused" && room.error?.code === "no_room") return html`<${AnotherCode} />`;
  if (room.status === "refused") {
    // The class has seen the old pin, so asking again makes a new one.
    const askAgain = () => {
      forgetNonce(code);
      location.reload();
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
      <p class="muted small">A browser where the room's teacher is <a href=${url("teach")}>signed in</a> needs no pin.</p>
    <//>`;
  }
  if (!room.view || !site || !screens) return html`<${Standby} title="Connecting…" />`;
  return html`<${Remote} room=${room} view=${room.view} site=${site} screens=${screens} />`;
}

async function open() {
  try {
    render(html`<${RemotePage} hello=${await remoteHello(code)} />`, document.body);
  } catch {
    render(html`<${Standby} title="Connecting…" />`, document.body);
    setTimeout(open, RETRY_MS);
  }
}

open();
