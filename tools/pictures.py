"""The picture that stands in for an explorer where there is no kernel."""

from html import escape
from io import BytesIO

from PIL import Image
from playwright.sync_api import Browser
from plotly.offline import get_plotlyjs

from momentum_lib.ui import Explorer
from momentum_lib.ui.screen import Screen

WIDTH = 860
NOTICE = "This is only a picture. To move the controls, choose Run ▸ Run All Cells in JupyterLab."
PAGE = f"""<style>{Screen._css} body {{font: 14px system-ui, sans-serif; margin: 0}}</style>
<div class="momentum-explorer" style="width: {WIDTH}px">
  <div style="background: #eee; padding: 5px 8px; border-radius: 4px"><b>{NOTICE}</b></div>
  <div style="color: #555; padding: 5px 8px 0" id="settings"></div>
  <p class="momentum-sentence"></p><div id="plot"></div>
</div>"""
DRAW = """async ([view, settings]) => {
  document.querySelector("#settings").innerHTML = settings;
  document.querySelector("p").textContent = view.sentence;
  const plot = document.querySelector("#plot");
  const {data, layout} = view.figure;
  plot.style.height = `${layout.height}px`;
  plot.style.overflow = "hidden";
  layout.font.color = "#222";
  await Plotly.newPlot(plot, data, layout, {staticPlot: true});
}"""


class Camera:
    def __init__(self, browser: Browser) -> None:
        self.page = browser.new_page()
        self.page.set_content(PAGE)
        self.page.add_script_tag(content=get_plotlyjs())

    def picture(self, explorer: Explorer) -> bytes:
        """A PNG of the explorer as it stands."""
        phrases = (escape(phrase).replace(" ", "&nbsp;") for phrase in explorer.describe())
        self.page.evaluate(DRAW, [explorer.screen.view, " &nbsp;· ".join(phrases)])
        photo = Image.open(BytesIO(self.page.locator(".momentum-explorer").screenshot()))
        small = BytesIO()  # 256 colours take a third of the space
        photo.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE).save(small, "png")
        return small.getvalue()
