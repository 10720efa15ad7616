"""Reading the runs of an existing store, for the command line and for tools like it."""
