import { pageId, url } from "../../shared/api.js";
import { useRoom } from "../../shared/connection/use-room.js";
import { useScreens } from "../../shared/game-kinds.js";
import { render } from "../../shared/render.js";
import { actAsHost } from "../../shared/teacher/as-host.js";
import { hostToken } from "../../shared/teacher/credentials.js";
import { Standby } from "../../shared/teacher/notice.js";
import { REHEARSAL_CLASS } from "../../shared/teacher/room-state.js";
import { useSite } from "../../shared/teacher/site.js";
import { useWakeLock } from "../../shared/use-wake-lock.js";
import { html, useEffect } from "../../vendor/preact.js";
import { Batched } from "./batched.js";
import { Projector } from "./projector.js";

const RETRY_MS = 2_000;
const code = pageId().toUpperCase();

/** @param {{reason?: string}} props */
const CannotOpen = ({ reason }) => html`<${Standby} title=${`Room ${code} cannot be opened here`}>
  <p role="alert">${reason}</p>
  <a class="button primary" href=${url("teach")}>Go to the teacher's page</a>
  <a href=${url(`join/${code}`)}>I am a student: join this room</a>
<//>`;

/** @param {{token: string}} props */
function RoomPage({ token }) {
  const room = useRoom(code, { type: "host", token });
  const site = useSite();
  const screens = useScreens(room, "projector");
  const welcomed = room.view !== null;
  useWakeLock(welcomed);
  useEffect(() => {
    const [rehearse, step] = location.hash.match(/^#(?:autoplay|rehearse)(?:=(\d+))?$/) ?? [];
    if (!welcomed || !rehearse) return;
    history.replaceState(history.state, "", location.pathname);
    room.send({ type: "rehearse", students: REHEARSAL_CLASS });
    if (step) room.send({ type: "go", step: Number(step) });
  }, [welcomed]);

  if (room.status === "refused") return html`<${CannotOpen} reason=${room.error?.message} />`;
  if (!room.view || !site || !screens) return html`<${Standby} title="Connecting…" />`;
  return html`<${Batched}><${Projector} room=${room} view=${room.view} site=${site} screens=${screens} token=${token} /><//>`;
}

async function open() {
  try {
    const token = await hostToken(code);
    actAsHost(code, token);
    render(html`<${RoomPage} token=${token} />`, document.body);
  } catch (/** @type {any} */ error) {
    render(html`<${CannotOpen} reason=${error.message} />`, document.body);
    if (!["bad_token", "no_room"].includes(error.code)) setTimeout(open, RETRY_MS);
  }
}

open();
