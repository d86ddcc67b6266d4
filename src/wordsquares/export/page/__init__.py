"""The page layout that both PDF and SVG draw. Lengths are in points, and y runs downwards."""
