"""What an explorer leaves in a notebook's outputs. The kernel writes it and the server reads it."""

WIDGET = "application/vnd.jupyter.widget-view+json"

#: In the output's metadata: the process number and starting time of the kernel that made it.
KERNEL_KEY = "momentum_kernel"

#: The output's plain text, which shows wherever the widget cannot.
RUN_ME = "▶ An explorer lives here. To see it, choose Run ▸ Run All Cells in JupyterLab."
