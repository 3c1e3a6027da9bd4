// Which screen an address means. A secret comes after the #, which browsers never send, and is put away at once.
//
//   /                      the host's first page, or the form for joining
//   /?room=CODE            a seat, or the host's desk
//   /?room=CODE&screen     the shared screen
//   /?room=CODE&replay     the replay of that room's game
//   /?replay=ID            the replay of a saved game

import { client, kept } from "./api.js";
import { showHome } from "./home.js";
import { showJoin, showMessage } from "./join.js";
import { Room } from "./room.js";
import { toast } from "./widgets.js";

const query = new URLSearchParams(location.search);
const secrets = new URLSearchParams(location.hash.slice(1));
const code = query.get("room")?.toUpperCase();

async function showReplay(path, token) {
  const page = await client(token, "/api").text(path);
  document.open();
  document.write(page);
  document.close();
}

async function start() {
  if (secrets.has("host")) kept.set("host", secrets.get("host"));
  if (secrets.has("screen")) kept.set(`screen/${code}`, secrets.get("screen"));
  if (secrets.has("host") || secrets.has("screen")) history.replaceState(null, "", location.pathname + location.search);

  const key = kept.get("host");
  if (!code) {
    if (query.has("replay")) return showReplay(`/games/${encodeURIComponent(query.get("replay"))}/replay`, key);
    return key && !query.has("join") ? showHome(key) : showJoin();
  }
  const token = query.has("screen") ? kept.get(`screen/${code}`) : (kept.get(`seat/${code}`) ?? key);
  if (!token) return showJoin(code);
  if (query.has("replay")) return showReplay(`/rooms/${encodeURIComponent(code)}/replay`, token);
  new Room(code, token);
}

// A refused request is told in one place, so that no button needs its own handling.
addEventListener("unhandledrejection", (event) => {
  if (event.reason.status === undefined) return;
  event.preventDefault();
  toast(event.reason.message);
});
addEventListener("hashchange", () => location.hash.startsWith("#host=") && location.reload());
start().catch((error) => showMessage("That did not open", error.message));
