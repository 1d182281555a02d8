/** Ask the server to act. A refusal is thrown, with the server's words. */
export async function act(action, fields = {}) {
  const response = await fetch(`/do/${action}`, { method: "POST", body: JSON.stringify(fields) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Call `show` with the scene now and after each change, until the server goes. */
export async function watch(show) {
  for (let seen = ""; ; ) {
    const response = await fetch(`/scene?seen=${seen}`).catch(() => null);
    if (!response?.ok) return;
    const scene = await response.json();
    show(scene);
    seen = scene.revision;
  }
}
