// The exported page. Its address holds the puzzle's number, for reloads and links.
import { mountCollection } from "./collection.js";

const exported = JSON.parse(document.getElementById("data").textContent);
const addressed = () => Number(location.hash.slice(1)) - 1;

const collection = mountCollection(document.getElementById("puzzles"), exported.puzzles, {
  title: exported.title,
  start: addressed(),
  onShow(index) {
    try {
      if (exported.puzzles.length > 1) history.replaceState(null, "", `#${index + 1}`);
    } catch {
      // A sandboxed frame may not change its address.
    }
  },
});
addEventListener("hashchange", () => collection.show(addressed()));
