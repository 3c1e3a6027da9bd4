// The server, and the little that this browser remembers.

/** The server speaks at least every ten seconds, so a longer silence means a dead connection. */
const SILENCE = 25_000;
const PATIENCE = 60_000;

const spare = new Map();

/** Where storage is turned off, it lasts as long as the page. */
export const kept = {
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(`llm-town/${key}`)) ?? spare.get(key);
    } catch {
      return spare.get(key);
    }
  },
  set(key, value) {
    try {
      if (value === undefined) localStorage.removeItem(`llm-town/${key}`);
      else localStorage.setItem(`llm-town/${key}`, JSON.stringify(value));
    } catch {
      spare.set(key, value);
    }
  },
};

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const newToken = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** An error with a `status`, which is 0 if the server was not reached. */
function refusal(status, detail) {
  const text = typeof detail === "string" ? detail : (detail?.[0]?.msg ?? "the server refused that");
  return Object.assign(new Error(`${text[0].toUpperCase()}${text.slice(1)}${/[.?]$/.test(text) ? "" : "."}`), { status });
}

export function client(token, base) {
  async function request(method, path, body, signal = AbortSignal.timeout?.(PATIENCE)) {
    const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...(body && { "Content-Type": "application/json" }) };
    const response = await fetch(base + path, { method, headers, signal, body: body && JSON.stringify(body) }).catch(() => {
      throw refusal(0, "the server cannot be reached");
    });
    if (!response.ok) throw refusal(response.status, (await response.json().catch(() => ({}))).detail);
    return response;
  }

  async function send(method, path = "", body = undefined) {
    const response = await request(method, path, body);
    return response.status === 204 ? null : response.json();
  }

  /** Hands each piece of news to `onNews` until the server says that it is `gone`, through any break. */
  async function follow(place, onNews, onConnection) {
    let stop = () => {};
    const wake = () => document.visibilityState === "visible" && stop();
    addEventListener("online", wake);
    addEventListener("offline", wake);
    document.addEventListener("visibilitychange", wake);
    for (let failures = 0; ; failures++) {
      const connection = new AbortController();
      stop = () => connection.abort();
      let watchdog = setTimeout(stop, SILENCE);
      try {
        const response = await request("GET", `/events?${new URLSearchParams(place())}`, undefined, connection.signal);
        const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
        for (let rest = "", piece; !(piece = await reader.read()).done; ) {
          clearTimeout(watchdog);
          watchdog = setTimeout(stop, SILENCE);
          const events = (rest + piece.value).split("\n\n");
          rest = events.pop();
          for (const news of events.map((event) => JSON.parse(event.slice("data: ".length)))) {
            if (news.gone) return news.gone;
            failures = 0;
            onConnection(true);
            // A fault in drawing is no broken connection, and must not be swallowed as one.
            queueMicrotask(() => onNews(news));
          }
        }
      } catch (error) {
        if ([401, 403].includes(error.status)) throw error;
      } finally {
        clearTimeout(watchdog);
      }
      if (failures > 0) onConnection(false);
      await new Promise((resolve) => {
        stop = resolve;
        setTimeout(resolve, Math.min(failures * 700, 3000) + Math.random() * 200);
      });
    }
  }

  return {
    send,
    follow,
    get: (path) => send("GET", path),
    post: (path, body) => send("POST", path, body),
    text: async (path) => (await request("GET", path)).text(),
    blob: async (path) => (await request("GET", path)).blob(),
  };
}
