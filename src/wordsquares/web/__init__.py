"""The app: a local server over the library, and its static pages."""
