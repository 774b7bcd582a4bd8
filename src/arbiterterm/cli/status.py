"""Exit statuses. Scripts rely on them."""

DONE = 0
DIFFERS = 1
REFUSED = 2
INTERRUPTED = 130  # These two are what a shell reports for SIGINT and SIGPIPE.
BROKEN_PIPE = 141
