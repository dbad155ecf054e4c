name: breadcrumbs
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ijava=1.4.0
  - openjdk=21.0.10
  - maven=3.9.16
  - jupyterlab=4.6.4
  - plotly=7.1.0  # for its JupyterLab extension, which draws the charts
  - nbgrader=0.9.5
  - nbconvert=7.17.2
