"""Running a plan: cut into tasks, on threads or a cluster, with a checkpoint if asked."""
