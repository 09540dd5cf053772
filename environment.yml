# The conda route, on Windows too:
#     conda env create -f environment.yml
#     conda activate momentum
#     momentum-course
name: momentum
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - anywidget>=0.9.18
  - beautifulsoup4>=4.12
  - ipywidgets>=8.1
  - jupyterlab>=4.4
  - numpy>=2.0
  - openpyxl>=3.1
  - pandas>=2.2
  - plotly>=6.0
  - psutil>=5.9
  - scipy>=1.13
  - vega_datasets>=0.9
  - voila>=0.5.11
  - pip
  - pip:
      - -e .
