// What a t.me address does in Telegram's apps.

const SUPERGROUP_BASE = -1_000_000_000_000;

/** `kind` is "bot", "share", "message" or "outside". */
export function readLink(address, botUsername) {
  const { host, pathname, searchParams } = new URL(address);
  if (host !== "t.me") return { kind: "outside" };
  if (pathname === `/${botUsername}` && !searchParams.has("startgroup")) return { kind: "bot" };
  if (pathname === "/share/url") {
    const parts = ["url", "text"].map((name) => searchParams.get(name));
    return { kind: "share", text: parts.filter(Boolean).join("\n") };
  }
  const post = pathname.match(/^\/c\/(\d+)(?:\/\d+)?\/(\d+)$/);
  if (post) return { kind: "message", chatId: SUPERGROUP_BASE - post[1], messageId: Number(post[2]) };
  return { kind: "outside" };
}
