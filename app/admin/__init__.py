"""Running the site: the models, the workers, failed jobs and the log."""
