"""From a request to its squares: queries/ asks, plan/ prepares, and run/ drives kernel/."""
