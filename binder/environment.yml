# Binder reads this file and ignores the one at the top. It runs pip from this folder.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - anywidget=0.11.0
  - beautifulsoup4=4.15.0
  - ipywidgets=8.1.9
  - jupyterlab=4.6.4
  - numpy=2.5.4
  - openpyxl=3.1.5
  - pandas=3.0.6
  - plotly=7.1.0
  - psutil=7.2.2
  - scipy=1.18.1
  - vega_datasets=0.9.0
  - voila=0.5.11
  - pip
  - pip:
      - -e ..
