// A tab for each chat, shown when the chats do not all fit on the screen.

const [tabs, chats] = ["tabs", "chats"].map((id) => document.getElementById(id));
const tabOf = new Map();

const showIfNeeded = () => (tabs.hidden = chats.scrollWidth <= chats.clientWidth);
new ResizeObserver(showIfNeeded).observe(chats);

const inSight = new IntersectionObserver(
  (entries) => {
    for (const { target, intersectionRatio } of entries) {
      tabOf.get(target).ariaCurrent = String(intersectionRatio >= 0.75);
    }
  },
  { root: chats, threshold: 0.75 },
);

export function addTab({ node, tab }) {
  tabOf.set(node, tab);
  tabs.append(tab);
  inSight.observe(node);
  showIfNeeded();
}
