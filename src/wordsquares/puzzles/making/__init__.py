"""Making a batch: which squares to take, and what to tell the maker."""
