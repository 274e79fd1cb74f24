// Reports the pointer, fingers, keys and files, as viewer.go reads them.

export function listen(canvas, report, density) {
  const reportAt = (kind, { clientX, clientY }, rest) => report({ kind, x: clientX * density(), y: clientY * density(), ...rest });
  listenToMouse(canvas, reportAt);
  listenToFingers(canvas, reportAt);
  listenToKeys(report);
  listenForFiles();
}

// Mouse events, unlike pointer events, tell of a second button while the first is down.
function listenToMouse(canvas, reportAt) {
  canvas.addEventListener("mousedown", event => reportAt("press", event, { button: event.button }));
  addEventListener("mouseup", event => reportAt("release", event, { button: event.button }));
  addEventListener("mousemove", event => reportAt(event.target === canvas || event.buttons ? "move" : "leave", event));
  canvas.addEventListener("mouseleave", event => event.buttons || reportAt("leave", event));
  canvas.addEventListener("contextmenu", event => event.preventDefault());
  canvas.addEventListener("wheel", event => {
    event.preventDefault();
    // A pinch on a touchpad comes as a fine wheel with Ctrl held.
    const notch = event.ctrlKey && Math.abs(event.deltaY) < 50 ? 16 : [100, 3, 1][event.deltaMode];
    reportAt("scroll", event, { amount: -event.deltaY / notch });
  }, { passive: false });
}

// One finger is the mouse's first button, and two pinch.
function listenToFingers(canvas, reportAt) {
  let finger, gap;
  const follow = event => {
    if (event.cancelable) event.preventDefault(); // or mouse events would follow
    const [first, second] = event.targetTouches;
    if (second || !first) {
      if (finger) reportAt("release", finger);
      if (!first) reportAt("leave", event.changedTouches[0]);
      finger = undefined;
    } else if (finger || event.type === "touchstart") {
      reportAt(finger ? "move" : "press", finger = { clientX: first.clientX, clientY: first.clientY });
    }
    const before = gap;
    gap = second && Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
    if (gap && before) {
      reportAt("pinch", { clientX: (first.clientX + second.clientX) / 2, clientY: (first.clientY + second.clientY) / 2 }, { amount: gap / before });
    }
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) canvas.addEventListener(type, follow, { passive: false });
}

function listenToKeys(report) {
  const held = new Map();
  const release = code => held.has(code) && (report({ kind: "keyup", key: held.get(code), code }), held.delete(code));
  addEventListener("keydown", event => {
    const { key = "", code } = event;
    if (event.isComposing || event.keyCode === 229) return;
    const command = event.metaKey || event.ctrlKey && !event.altKey, types = [...key].length === 1 && !command;
    report({ kind: "keydown", key, code, shift: event.shiftKey, command });
    held.set(code, key);
    if (types) report({ kind: "type", key });
    // The browser keeps its own shortcuts, apart from the one that saves.
    const saves = key === "s" || code === "KeyS" && key > "~";
    if (command ? saves : !event.altKey && /^(Tab|Backspace|F1|Arrow.*)$/.test(key) || types) event.preventDefault();
  });
  addEventListener("keypress", event => event.target.id === "text" && event.preventDefault()); // it has been reported
  addEventListener("keyup", event => release(event.code));
  addEventListener("blur", () => [...held.keys()].forEach(release));

  // Text that comes without keys (pasted, composed, or from a phone's keyboard) shows as a change in the field.
  const field = document.getElementById("text");
  let known = [];
  field.addEventListener("focus", () => { known = [...field.value = " "]; }); // something for Backspace to delete
  field.addEventListener("input", () => {
    const now = [...field.value];
    let same = 0;
    while (same < known.length && known[same] === now[same]) same++;
    known.slice(same).forEach(() => report({ kind: "keydown", key: "Backspace" }));
    now.slice(same, same + 4096).forEach(key => report({ kind: "type", key }));
    known = now.length ? now : [...field.value = " "];
  });
}

function listenForFiles() {
  async function upload(files) {
    // The program says in the game what was wrong with a file.
    for (const body of files) await fetch(`import?name=${encodeURIComponent(body.name)}`, { method: "POST", body }).catch(() => {});
  }
  addEventListener("dragover", event => event.preventDefault());
  addEventListener("drop", event => {
    event.preventDefault();
    upload([...event.dataTransfer.files]);
  });
  const chooser = document.getElementById("chooser");
  chooser.addEventListener("change", () => {
    upload([...chooser.files]);
    chooser.value = "";
  });
}
