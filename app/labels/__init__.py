"""Labels as files, for the browser, the API and the command line alike."""
