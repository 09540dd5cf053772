// Upload, path and paste. Sizes are checked here: a message over 10 MiB would drop the
// connection to the kernel, and nothing would say why.
function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function render({ model, el }) {
  el.className = "momentum-source";
  const button = (textContent, onclick) =>
    add(el, "button", { textContent, onclick, className: "jupyter-button widget-button" });

  async function send(name, blob) {
    const buffers = blob.size > model.get("limit") ? [] : [await blob.arrayBuffer()];
    model.send({ name, size: blob.size }, undefined, buffers);
  }

  const file = add(el, "input", { type: "file", hidden: true });
  file.onchange = async () => {
    const [chosen] = file.files;
    if (chosen) await send(chosen.name, chosen).catch(() => model.send({ unreadable: chosen.name }));
    file.value = ""; // so that the same file can be chosen again, once it is mended
  };
  button("Upload a file", () => file.click()).classList.add("mod-primary");

  const path = add(el, "input", { placeholder: "or type a path", ariaLabel: "path" });
  const readPath = () => path.value.trim() && model.send({ path: path.value.slice(0, 4096) });
  path.addEventListener("keydown", (event) => event.key === "Enter" && readPath());
  button("Read path", readPath);

  const paste = add(el, "textarea", { placeholder: model.get("hint"), ariaLabel: "paste", rows: 1 });
  button("Read pasted", () => send("What you pasted", new Blob([paste.value])));
}

export default { render };
