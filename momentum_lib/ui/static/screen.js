// Draws one view (sentence, figure, error) and updates it in place.
const slot = (globalThis.momentumPlotly ??= {});
slot.promise ??= new Promise((resolve) => (slot.resolve = resolve));

const CONFIG = { displayModeBar: false, doubleClick: "autosize", typesetMath: false };

function part(parent, tag, name) {
  const element = parent.appendChild(document.createElement(tag));
  element.className = `momentum-${name}`;
  return element;
}

// No line break inside "n = 5", and a true minus sign.
function typeset(text) {
  return text.replaceAll(" = ", "\u00a0=\u00a0").replace(/(?<=\s)-(?=\d)/g, "−");
}

function render({ model, el }) {
  const sentence = part(el, "p", "sentence");
  const plot = part(el, "div", "plot");
  const error = part(el, "pre", "error");
  sentence.setAttribute("aria-live", "polite");
  plot.setAttribute("role", "img");
  let width = 0;

  async function draw() {
    const view = model.get("view");
    sentence.textContent = typeset(view.sentence);
    error.textContent = view.error;
    plot.setAttribute("aria-label", view.sentence);
    plot.style.height = `${view.figure.layout.height}px`;
    plot.style.visibility = view.figure.data.length ? "" : "hidden";
    const Plotly = await slot.promise;
    if (!width || view !== model.get("view")) return;
    // Plotly writes into what it is given, and the model's copy must stay as it came.
    const { data, layout } = structuredClone(view.figure);
    await Plotly.react(plot, data, { ...layout, width }, CONFIG);
  }

  const sizes = new ResizeObserver(() => {
    if (!plot.clientWidth) return; // not on the page yet
    if (plot.clientWidth !== width) {
      width = plot.clientWidth;
      sentence.style.minHeight = "";
      draw();
    }
    // A sentence that once needed another line keeps it, so that the figure does not hop.
    sentence.style.minHeight = `${sentence.clientHeight}px`;
  });
  sizes.observe(plot);
  sizes.observe(sentence);
  model.on("change:view", draw);
  draw();

  return () => {
    sizes.disconnect();
    model.off("change:view", draw);
    slot.promise.then((Plotly) => Plotly.purge(plot));
  };
}

export default { render };
