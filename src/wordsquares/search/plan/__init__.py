"""From a request to a program for the kernel: each slot's words, a fill order, and indexes."""
