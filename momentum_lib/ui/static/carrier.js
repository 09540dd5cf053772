// Unpacks plotly.js and hands it to the screens, which wait for it in the same slot.
const slot = (globalThis.momentumPlotly ??= {});
slot.promise ??= new Promise((resolve) => (slot.resolve = resolve));

async function unpack(gzipped) {
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = { exports: {} };
  new Function("module", "exports", await new Response(stream).text())(module, module.exports);
  return module.exports;
}

export default {
  initialize({ model }) {
    slot.unpacking ??= unpack(model.get("gzipped")).then(slot.resolve);
  },
};
