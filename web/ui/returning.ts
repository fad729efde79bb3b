// Other notebooks have kernels of their own, so a page looks again whenever the learner comes back to it.

import type { Link } from "./link";

/** Sends "refresh" when `element` comes into sight, or the window gets the focus. Returns what stops that. */
export function refreshOnReturn(link: Link, element: Element): () => void {
  const refresh = () => link.lost || link.send("refresh");
  const sight = new IntersectionObserver(([entry]) => entry.isIntersecting && refresh());
  sight.observe(element);
  window.addEventListener("focus", refresh);
  return () => {
    sight.disconnect();
    window.removeEventListener("focus", refresh);
  };
}
