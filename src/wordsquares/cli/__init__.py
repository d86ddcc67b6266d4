"""The command line: one file a command. Each imports the heavy parts only when it runs."""
