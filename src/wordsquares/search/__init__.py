"""From a request to its squares: problem, order, program, tasks, threads."""
