"""What pages are drawn with. Lengths are in points, and y runs downwards."""
