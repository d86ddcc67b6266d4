const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  ban: "M12 4a8 8 0 100 16 8 8 0 000-16zM6.5 6.5l11 11",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  eraser: "M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M9 20h11",
  play: "M8 5l11 7-11 7z",
  stop: "M7 7h10v10H7z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  back: "M19 12H5M11 6l-6 6 6 6",
  next: "M5 12h14M13 6l6 6-6 6",
  piece: "M4 4h8v8h8v8H4zM4 12h8v8",
};

function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  return element;
}

export function icon(name) {
  const element = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true });
  element.append(svg("path", { d: PATHS[name] }));
  return element;
}
