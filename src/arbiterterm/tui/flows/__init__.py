"""What each command does: the dialogs that it opens and the desk action that it ends in."""
