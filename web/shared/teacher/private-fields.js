// Browsers write what is in a page's fields to disk, to restore the session and to suggest it to whoever types next.
import { options } from "../../vendor/preact.js";

const earlier = options.vnode;

options.vnode = (node) => {
  if (node.type === "input" || node.type === "textarea")
    Object.assign(node.props, { autocomplete: "off", ...node.props });
  earlier?.(node);
};
