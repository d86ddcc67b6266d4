"""The compiled search. It sees only integers; docs/search.md explains the method."""
