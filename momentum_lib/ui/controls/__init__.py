"""What goes into an explorer: descriptions of sliders, menus and buttons."""
