// Asks the kernel for the file only when the button is pressed, then hands it to the browser.
function render({ model, el }) {
  const button = el.appendChild(document.createElement("button"));
  button.className = "jupyter-button widget-button";
  button.textContent = model.get("label");
  let waiting = false; // other views of this widget hear the answer too

  const show = () => (button.disabled = model.get("disabled"));
  function save({ name }, [content]) {
    if (!waiting) return;
    waiting = false;
    const href = URL.createObjectURL(new Blob([content], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  button.onclick = () => {
    waiting = true;
    model.send({});
  };
  model.on("msg:custom", save);
  model.on("change:disabled", show);
  show();

  return () => {
    model.off("msg:custom", save);
    model.off("change:disabled", show);
  };
}

export default { render };
