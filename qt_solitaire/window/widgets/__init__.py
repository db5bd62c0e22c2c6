"""What the dialogs are built from. Colours come from the palette and lengths from the font."""
