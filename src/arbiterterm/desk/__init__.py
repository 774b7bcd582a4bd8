"""What an arbiter does: one function per action, one transaction each."""
