"""The second engine, for one or a few answers: arc consistency with restarts."""
